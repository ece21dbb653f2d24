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
mod logic;
mod pack;
mod read;
pub(crate) mod versioned;

pub(crate) use decode::decode_text;
pub use draft::{Draft, Problem};
pub use error::{Loss, Notice, ReadError, WriteError};
pub(crate) use error::{Place, ReadFault};
pub use format::Format;
pub(crate) use pack::read_pack;
pub(crate) use read::{PositionReading, find_position, has_signature};
pub use read::{Reading, read, read_position};
pub use versioned::RonError;
pub(crate) use versioned::{RonCause, RonFault};

use crate::rules::{Census, Coord, Layout, greedy_zini_beyond};

/// The most characters in a map's name or author.
pub const MAX_LABEL: usize = 60;
/// The most characters in a map's description.
pub const MAX_DESCRIPTION: usize = 200;

/// A board that can be played: its start cell and given cells are safe, and a cell is left to probe.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Map {
    name: String,
    author: String,
    description: String,
    layout: Layout,
    start: Option<Coord>,
    /// In reading order, each once.
    given: Vec<Coord>,
}

impl Map {
    /// A map with no name or author.
    pub fn new(layout: Layout, start: Option<Coord>) -> Result<Self, Problem> {
        match Problem::of(&layout, start).first() {
            Some(&problem) => Err(problem),
            None => {
                let [name, author, description] = Default::default();
                Ok(Self { name, author, description, layout, start, given: Vec::new() })
            }
        }
    }

    /// Has `cells` open from the start. A given zero opens its neighbours, as a probed one does.
    ///
    /// ```
    /// use buscaminas_core::map::{Map, Problem};
    /// use buscaminas_core::rules::{Coord, Layout, Size};
    ///
    /// // The board `*...`
    /// let map = Map::new(Layout::with_mines(Size::new(1, 4)?, [Coord::new(0, 0)]), None)?;
    /// assert!(map.clone().with_given([Coord::new(0, 1)]).is_ok());
    /// assert_eq!(map.with_given([Coord::new(0, 3)]), Err(Problem::NothingToProbe));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn with_given(self, cells: impl IntoIterator<Item = Coord>) -> Result<Self, Problem> {
        let mut given = Vec::from_iter(cells);
        given.sort_unstable();
        given.dedup();
        Problem::of_given(&self.layout, &given).map_or(Ok(Self { given, ..self }), Err)
    }

    /// Names the map, keeping at most [`MAX_LABEL`] characters of plain text on one line.
    pub fn with_name(self, name: &str) -> Self {
        Self { name: label(name), ..self }
    }

    /// Credits the map, keeping at most [`MAX_LABEL`] characters of plain text on one line.
    pub fn with_author(self, author: &str) -> Self {
        Self { author: label(author), ..self }
    }

    /// Describes the map, keeping at most [`MAX_DESCRIPTION`] characters of plain text on one line.
    pub fn with_description(self, description: &str) -> Self {
        Self { description: plain_line(description, MAX_DESCRIPTION), ..self }
    }

    /// The name, which may be empty and is safe to print.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The author, who may be empty and is safe to print.
    pub fn author(&self) -> &str {
        &self.author
    }

    /// What the author says about the map, which may be empty and is safe to print.
    pub fn description(&self) -> &str {
        &self.description
    }

    /// The mines and numbers.
    pub fn layout(&self) -> &Layout {
        &self.layout
    }

    /// The safe cell that the player is shown to begin with.
    pub fn start(&self) -> Option<Coord> {
        self.start
    }

    /// The cells that are open from the start, in reading order.
    pub fn given(&self) -> &[Coord] {
        &self.given
    }

    /// The work that the given cells leave to the player.
    pub fn census(&self) -> Census {
        Census::beyond(&self.layout, &self.given)
    }

    /// The [`greedy_zini`](crate::rules::greedy_zini) of what the given cells leave.
    pub fn greedy_zini(&self) -> usize {
        greedy_zini_beyond(&self.layout, &self.given)
    }

    /// The oldest version of our formats that can hold the map.
    pub(crate) fn version(&self) -> u32 {
        version_for(!self.given.is_empty(), &self.description)
    }

    /// One line of text that holds all of the map but its name and author.
    pub fn share_code(&self) -> String {
        formats::share::write(self)
    }

    /// A copy to edit.
    pub fn to_draft(&self) -> Draft {
        Draft {
            name: self.name.clone(),
            author: self.author.clone(),
            description: self.description.clone(),
            mines: self.layout.mine_grid(),
            start: self.start,
            given: self.given.iter().copied().collect(),
        }
    }
}

/// Given cells and descriptions came with version 2 of map files, share codes, drafts and replays.
fn version_for(has_given: bool, description: &str) -> u32 {
    if has_given || !description.is_empty() { 2 } else { 1 }
}

/// Makes a name of `text`: a [`plain_line`] of at most [`MAX_LABEL`] characters.
pub(crate) fn label(text: &str) -> String {
    plain_line(text, MAX_LABEL)
}

/// Makes one short line of `text`, without anything that could drive a terminal or reorder a line.
fn plain_line(text: &str, limit: usize) -> String {
    let is_hidden = |c: char| {
        c.is_control()
            || matches!(c, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{feff}')
            || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
    };
    let words = text.split_whitespace().map(|word| word.replace(is_hidden, ""));
    let words: Vec<String> = words.filter(|word| !word.is_empty()).take(limit).collect();
    words.join(" ").chars().take(limit).collect::<String>().trim_end().into()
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
