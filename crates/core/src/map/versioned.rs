//! RON files that carry a version: maps, drafts, settings and replays.
//!
//! Each is a struct with a `version: u32` field, which is read before anything else, so that a
//! file from a later release is refused as such and not as broken.

use std::fmt;

use ron::extensions::Extensions;
use ron::ser::PrettyConfig;
use serde::de::{self, Deserializer, IgnoredAny, MapAccess, Visitor};
use serde::{Deserialize, Serialize};

/// Why a RON file cannot be read. Its words give the cause and the place.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RonError(pub(crate) RonCause);

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum RonCause {
    /// A later release wrote it, in a version above the latest that this one knows.
    Newer { found: u32, known: u32 },
    /// It is damaged or mistyped. Lines and columns count from 1.
    Broken { line: usize, column: usize, fault: RonFault },
}

impl RonError {
    /// Whether the file is not broken, but comes from a later release.
    pub fn is_newer(&self) -> bool {
        matches!(self.0, RonCause::Newer { .. })
    }
}

/// What is wrong at one place in a RON file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum RonFault {
    /// The file stops early.
    CutOff,
    /// This sign or word is missing.
    Expected(&'static str),
    /// Text in quotes is missing.
    ExpectedText,
    /// A whole number is missing, or out of range.
    ExpectedNumber,
    /// A field or a value has a name that means nothing here.
    UnknownName {
        /// The name in the file.
        found: String,
        /// The names that are allowed.
        known: &'static [&'static str],
    },
    /// A field that is needed is not there.
    MissingField(&'static str),
    /// A field is there twice.
    RepeatedField(&'static str),
    /// The file holds another kind of thing, such as settings in place of a map.
    OtherKind {
        /// The name that the file starts with.
        found: String,
        /// The name that it should start with.
        wanted: &'static str,
    },
    /// A backslash in quotes starts no escape.
    BadEscape,
    /// Something follows the closing bracket.
    Trailing,
    /// A value is well formed, but outside its limits.
    OutOfLimits,
    /// Anything else that does not belong at this place.
    Unexpected,
}

/// Reads `text` unless its version is above `known`. `Some(..)` may be left out.
pub(crate) fn read<'a, T: Deserialize<'a>>(text: &'a str, known: u32) -> Result<T, RonError> {
    refuse_newer(text, known)?;
    options().from_str(text).map_err(|error| {
        RonError(RonCause::Broken {
            line: error.span.end.line,
            column: error.span.end.col,
            fault: fault(error.code),
        })
    })
}

/// Fails if `text` has a version above `known`, whatever else is wrong with it.
pub(crate) fn refuse_newer(text: &str, known: u32) -> Result<(), RonError> {
    let mut version = None;
    if let Ok(mut reader) = ron::Deserializer::from_str(text) {
        // This stops at the version, and so always ends in an error that says nothing.
        let _ = reader.deserialize_any(VersionFinder(&mut version));
    }
    match version {
        Some(found) if found > known => Err(RonError(RonCause::Newer { found, known })),
        _ => Ok(()),
    }
}

/// Writes `value` under its struct's name, with one line for each field and for each item of a
/// field's list.
pub(crate) fn write(value: &impl Serialize) -> String {
    let style = PrettyConfig::new().struct_names(true).new_line("\n").depth_limit(2);
    let text = options().to_string_pretty(value, style);
    text.expect("our files are plain structs, shallow enough for RON") + "\n"
}

fn options() -> ron::Options {
    ron::Options::default().with_default_extension(Extensions::IMPLICIT_SOME)
}

struct VersionFinder<'a>(&'a mut Option<u32>);

impl<'de> Visitor<'de> for VersionFinder<'_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a struct with a version")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut fields: A) -> Result<(), A::Error> {
        while let Some(name) = fields.next_key::<String>()? {
            if name == "version" {
                *self.0 = Some(fields.next_value()?);
                break;
            }
            fields.next_value::<IgnoredAny>()?;
        }
        Err(de::Error::missing_field("version"))
    }
}

fn fault(error: ron::Error) -> RonFault {
    use ron::Error;
    match error {
        Error::Eof | Error::UnclosedBlockComment => RonFault::CutOff,
        Error::ExpectedArray => RonFault::Expected("["),
        Error::ExpectedArrayEnd => RonFault::Expected("]"),
        Error::ExpectedComma => RonFault::Expected(","),
        Error::ExpectedMapColon => RonFault::Expected(":"),
        Error::ExpectedStringEnd => RonFault::Expected("\""),
        Error::ExpectedBoolean => RonFault::Expected("true/false"),
        Error::ExpectedStructLike | Error::ExpectedNamedStructLike(_) => RonFault::Expected("("),
        Error::ExpectedStructLikeEnd | Error::ExpectedOptionEnd => RonFault::Expected(")"),
        Error::ExpectedString => RonFault::ExpectedText,
        Error::ExpectedInteger | Error::IntegerOutOfBounds | Error::InvalidIntegerDigit { .. } => {
            RonFault::ExpectedNumber
        }
        Error::NoSuchStructField { expected, found, .. }
        | Error::NoSuchEnumVariant { expected, found, .. } => {
            RonFault::UnknownName { found, known: expected }
        }
        Error::MissingStructField { field, .. } => RonFault::MissingField(field),
        Error::DuplicateStructField { field, .. } => RonFault::RepeatedField(field),
        Error::ExpectedDifferentStructName { expected, found } => {
            RonFault::OtherKind { found, wanted: expected }
        }
        Error::InvalidEscape(_) => RonFault::BadEscape,
        Error::TrailingCharacters => RonFault::Trailing,
        Error::Message(_) => RonFault::OutOfLimits,
        _ => RonFault::Unexpected,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[derive(Debug, PartialEq, Serialize, Deserialize)]
    struct Note {
        version: u32,
        words: Option<String>,
    }

    #[test]
    fn what_is_written_is_read_back() {
        let note = Note { version: 1, words: Some("a \"ñ\"".into()) };
        assert_eq!(read(&write(&note), 1), Ok(note));
    }

    #[test]
    fn a_newer_file_is_refused_as_such_whatever_it_holds() {
        for text in ["Note(version: 2, words: <<", "(shape: Hex(3), version: 2)"] {
            assert_eq!(
                read::<Note>(text, 1),
                Err(RonError(RonCause::Newer { found: 2, known: 1 }))
            );
        }
    }

    #[test]
    fn a_mistake_has_a_line_a_column_and_a_cause() {
        let fault = RonFault::Expected(",");
        assert_eq!(
            read::<Note>("Note(\n  version: 1\n  words: \"\")", 1),
            Err(RonError(RonCause::Broken { line: 3, column: 3, fault }))
        );
    }
}
