//! Everything a player reads, in English and Spanish.
//!
//! The modules below this one answer with plain enums, which it words through [`Say`]; those above
//! it word their own. Messages are [Fluent](https://projectfluent.org) files under `locales/`. A
//! front end adds its own with [`catalog!`](crate::catalog) and looks any of them up with
//! [`tr!`](crate::tr).
//!
//! ```
//! use buscaminas_core::rules::Level;
//! use buscaminas_core::text::{Language, Text};
//! use buscaminas_core::tr;
//!
//! let text = Text::new(Language::Spanish);
//! assert_eq!(text.say(&Level::Expert), "Experto");
//! assert_eq!(tr!(text, "count-mines", count = 1), "1 mina");
//! ```

mod banner;
mod bundled;
mod catalog;
mod disproof;
mod editor;
mod fairness;
mod hint;
mod history;
mod import;
mod label;
mod luck;
mod map;
mod map_formats;
mod numbers;
mod odds;
mod pattern;
mod replay_formats;
mod review;
mod rules;
mod session;
mod store;

pub use banner::Banner;
pub use catalog::{Arg, Catalog, printable};
pub use label::Label;
pub use odds::whole_percent;

pub use crate::language::Language;

static CORE: Catalog = crate::catalog!(
    "analysis", "args", "controls", "screens", "history", "session", "bundled", "disproof",
    "editor", "fairness", "hint", "import", "learn", "luck", "map", "odds", "pattern", "practice",
    "racing", "replay", "review", "rules", "store"
);

/// Words things in one language. It is cheap to copy.
#[derive(Clone, Copy, Debug)]
pub struct Text {
    language: Language,
    front_end: Option<&'static Catalog>,
    naming: Naming,
}

/// How a reason names the numbers and cells that it speaks of.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Naming {
    /// All by row and column, for someone who does not see the board.
    #[default]
    Coordinates,
    /// Numbers by their [`Label`], and cells by row and column, for someone who must type them.
    Labels,
    /// Numbers by their [`Label`], and cells by the marks on the board.
    Marks,
}

/// Something that can be put into words for a player.
pub trait Say {
    /// The words, in the language of `text`.
    fn say(&self, text: Text) -> String;
}

impl Text {
    /// The core's messages in `language`.
    pub fn new(language: Language) -> Self {
        Self { language, front_end: None, naming: Naming::Coordinates }
    }

    /// Adds a front end's own messages.
    pub fn with(self, catalog: &'static Catalog) -> Self {
        Self { front_end: Some(catalog), ..self }
    }

    /// Words reasons with `naming`, and not by coordinates.
    pub fn with_naming(self, naming: Naming) -> Self {
        Self { naming, ..self }
    }

    pub(crate) fn naming(self) -> Naming {
        self.naming
    }

    /// The language spoken.
    pub fn language(self) -> Language {
        self.language
    }

    /// Puts `subject` into words.
    pub fn say(self, subject: &impl Say) -> String {
        subject.say(self)
    }

    /// The message `id` with its arguments filled in, or `id` itself if there is none.
    /// [`tr!`](crate::tr) is the short way to call it.
    pub fn message(self, id: &str, args: &[(&str, Arg)]) -> String {
        let mut catalogs = self.front_end.into_iter().chain([&CORE]);
        catalogs
            .find_map(|catalog| catalog.format(self.language, id, args))
            .unwrap_or_else(|| id.into())
    }
}

/// A sentence may open with a name, which is written for the middle of one.
pub(crate) fn capitalised(sentence: &str) -> String {
    let mut letters = sentence.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// Looks a message up: `tr!(text, "count-mines", count = 3)`.
///
/// The id is a literal so that a test can check every use against both languages.
#[macro_export]
macro_rules! tr {
    ($text:expr, $id:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $text.message($id, &[$((stringify!($name), $crate::text::Arg::from($value))),*])
    };
}

/// Makes errors of types that implement [`Say`], displayed in English, so each is worded once.
macro_rules! errors {
    ($($error:ty),+ $(,)?) => {$(
        impl std::fmt::Display for $error {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.write_str(&$crate::text::Text::new($crate::text::Language::English).say(self))
            }
        }

        impl std::error::Error for $error {}
    )+};
}
pub(crate) use errors;
