//! Boards with a fixed layout: an unchecked [`Draft`] becomes a valid [`Map`].
//! [`read()`] takes a board in any [`Format`].
//!
//! ```
//! use buscaminas_core::map::{Draft, Problem};
//! use buscaminas_core::rules::{Coord, Size};
//!
//! let mut draft = Draft::blank(Size::new(2, 3)?);
//! let corner = Coord::new(0, 0);
//! draft.mines[corner] = true;
//! draft.start = Some(corner);
//! assert_eq!(draft.validate(), Err(vec![Problem::StartOnMine(corner)]));
//!
//! draft.start = Some(Coord::new(1, 2));
//! assert!(draft.validate().is_ok());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod decode;
mod draft;
mod error;
mod format;
pub(crate) mod formats;
mod lines;
mod read;
pub(crate) mod versioned;

pub(crate) use decode::decode_text;
pub use draft::{Draft, Problem};
pub use error::{Loss, Notice, ReadError, WriteError};
pub(crate) use error::{Place, ReadFault};
pub use format::Format;
pub(crate) use read::{PositionReading, find_position, has_signature};
pub use read::{Reading, read, read_position};
pub use versioned::RonError;
pub(crate) use versioned::{RonCause, RonFault};

use crate::rules::{Coord, Layout};

/// The most characters in a map's name or author.
pub const MAX_LABEL: usize = 60;

/// A board that can be played: it has a safe cell, and its start cell, if any, is one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Map {
    name: String,
    author: String,
    layout: Layout,
    start: Option<Coord>,
}

impl Map {
    /// A map with no name or author.
    pub fn new(layout: Layout, start: Option<Coord>) -> Result<Self, Problem> {
        match Problem::of(&layout, start).first() {
            Some(&problem) => Err(problem),
            None => Ok(Self { name: String::new(), author: String::new(), layout, start }),
        }
    }

    /// Names the map, keeping at most [`MAX_LABEL`] characters of plain text on one line.
    pub fn with_name(self, name: &str) -> Self {
        Self { name: label(name), ..self }
    }

    /// Credits the map, keeping at most [`MAX_LABEL`] characters of plain text on one line.
    pub fn with_author(self, author: &str) -> Self {
        Self { author: label(author), ..self }
    }

    /// The name, which may be empty and is safe to print.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The author, who may be empty and is safe to print.
    pub fn author(&self) -> &str {
        &self.author
    }

    /// The mines and numbers.
    pub fn layout(&self) -> &Layout {
        &self.layout
    }

    /// The safe cell that the player is shown to begin with.
    pub fn start(&self) -> Option<Coord> {
        self.start
    }

    /// One line of text that holds the layout and the start cell.
    pub fn share_code(&self) -> String {
        formats::share::write(self)
    }

    /// A copy to edit.
    pub fn to_draft(&self) -> Draft {
        Draft {
            name: self.name.clone(),
            author: self.author.clone(),
            mines: self.layout.mine_grid(),
            start: self.start,
        }
    }
}

/// Makes one short line of `text`, without anything that could drive a terminal or reorder a line.
pub(crate) fn label(text: &str) -> String {
    let is_hidden = |c: char| {
        c.is_control()
            || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{feff}')
    };
    let words = text.split_whitespace().map(|word| word.replace(is_hidden, ""));
    let words: Vec<String> = words.filter(|word| !word.is_empty()).take(MAX_LABEL).collect();
    words.join(" ").chars().take(MAX_LABEL).collect::<String>().trim_end().into()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::sketch;

    #[test]
    fn a_name_is_one_short_line_of_plain_text() {
        let named = |name: &str| Map::new(sketch("*."), None).unwrap().with_name(name).name;
        assert_eq!(named(" El\n\tcañón \x1b[2J\u{202e} \x07"), "El cañón [2J");
        assert_eq!(named(&"ñ".repeat(500)), "ñ".repeat(MAX_LABEL));
    }
}
