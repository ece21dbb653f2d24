//! Fluent messages, built into the program and parsed on first use.

use std::fmt;
use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

use super::Language;
use crate::rules::Coord;

/// One crate's messages in every language. Make one with [`catalog!`](crate::catalog).
pub struct Catalog {
    english: Translation,
    spanish: Translation,
}

/// Builds a [`Catalog`](crate::text::Catalog) from `locales/en/NAME.ftl` and
/// `locales/es/NAME.ftl` in the calling crate, for each name given.
#[macro_export]
macro_rules! catalog {
    ($($name:literal),+ $(,)?) => {
        $crate::text::Catalog::new(
            &[$(include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/locales/en/", $name, ".ftl"))),+],
            &[$(include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/locales/es/", $name, ".ftl"))),+],
        )
    };
}

struct Translation {
    sources: &'static [&'static str],
    bundle: OnceLock<FluentBundle<FluentResource>>,
}

impl Catalog {
    /// A catalog of Fluent sources.
    pub const fn new(english: &'static [&'static str], spanish: &'static [&'static str]) -> Self {
        Self {
            english: Translation { sources: english, bundle: OnceLock::new() },
            spanish: Translation { sources: spanish, bundle: OnceLock::new() },
        }
    }

    pub(super) fn format(
        &self,
        language: Language,
        id: &str,
        args: &[(&str, Arg)],
    ) -> Option<String> {
        let translation = match language {
            Language::English => &self.english,
            Language::Spanish => &self.spanish,
        };
        let bundle = translation.bundle.get_or_init(|| parse(language, translation.sources));
        let pattern = bundle.get_message(id)?.value()?;
        let args: FluentArgs = args.iter().map(|(name, arg)| (*name, arg.to_fluent())).collect();
        Some(bundle.format_pattern(pattern, Some(&args), &mut Vec::new()).into_owned())
    }
}

impl fmt::Debug for Catalog {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Catalog")
    }
}

fn parse(language: Language, sources: &[&str]) -> FluentBundle<FluentResource> {
    let locale = language.code().parse::<unic_langid::LanguageIdentifier>().unwrap_or_default();
    let mut bundle = FluentBundle::new_concurrent(vec![locale]);
    // Terminals draw the isolation marks as junk.
    bundle.set_use_isolating(false);
    for &source in sources {
        // A test rejects broken files; a player is better served by the messages that did parse.
        let resource = FluentResource::try_new(source.into()).unwrap_or_else(|(parsed, _)| parsed);
        bundle.add_resource_overriding(resource);
    }
    bundle
}

/// A value for a message: a count, which selects the plural, or text, made [`printable`].
#[derive(Clone, Debug)]
pub struct Arg(Value);

#[derive(Clone, Debug)]
enum Value {
    Count(f64),
    Words(String),
}

impl Arg {
    fn to_fluent(&self) -> FluentValue<'_> {
        match &self.0 {
            Value::Count(count) => (*count).into(),
            Value::Words(words) => words.as_str().into(),
        }
    }
}

macro_rules! counts {
    ($($integer:ty),+) => {$(
        impl From<$integer> for Arg {
            fn from(count: $integer) -> Self {
                // Fluent's numbers are floats, which would round the digits of a huge value.
                let exact = (count as f64).abs() < 1e15;
                Self(if exact { Value::Count(count as f64) } else { Value::Words(count.to_string()) })
            }
        }
    )+};
}
counts!(u8, u16, u32, u64, usize, i32, i64, isize);

macro_rules! words {
    ($($text:ty),+) => {$(
        impl From<$text> for Arg {
            fn from(words: $text) -> Self {
                Self(Value::Words(printable(&words.to_string())))
            }
        }
    )+};
}
words!(&str, String, &String, char, Coord, std::path::Display<'_>);

/// Replaces whatever could drive a terminal or reorder a line, keeping only line breaks.
pub fn printable(text: &str) -> String {
    let replace = |c| match c {
        '\n' => c,
        '\t' => ' ',
        '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => char::REPLACEMENT_CHARACTER,
        _ if char::is_control(c) => char::REPLACEMENT_CHARACTER,
        _ => c,
    };
    text.chars().map(replace).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    static GREETING: Catalog = Catalog::new(&["hello = Hello, { $name }."], &[]);

    #[test]
    fn no_escape_sequence_passes_through_an_argument() {
        let args = [("name", Arg::from("\x1b[2J\u{9b}"))];
        let greeting = GREETING.format(Language::English, "hello", &args);
        assert_eq!(greeting.unwrap(), "Hello, \u{fffd}[2J\u{fffd}.");
    }
}
