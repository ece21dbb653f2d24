//! Which maps the player has won.

use std::collections::HashMap;

use super::group::fingerprint;
use super::transaction::{List, RowId};
use super::{Games, count, sound};
use crate::map::Map;
use crate::rules::Size;
use crate::store::StoreError;

/// The best way in which a map has been won.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Win {
    /// Only in assisted games.
    Assisted,
    /// Without help.
    Unassisted,
}

/// The maps that have been won, as the records know them: whatever they are called.
#[derive(Clone, Debug, Default)]
pub struct Wins(HashMap<(Size, String), Win>);

impl Wins {
    /// How `map` has been won, if it has.
    pub fn of(&self, map: &Map) -> Option<Win> {
        self.0.get(&(map.layout().size(), fingerprint(map))).copied()
    }
}

impl Games {
    /// The maps that have been won.
    pub fn wins(&mut self) -> Result<Wins, StoreError> {
        // The unassisted wins come last, and so prevail.
        let select = "SELECT id, rows, cols, board, assisted FROM groups
             WHERE wins > 0 AND player IS NULL ORDER BY assisted DESC";
        let item = |row: &rusqlite::Row<'_>| {
            let size = sound(Size::new(count(row, 1)?, count(row, 2)?).ok())?;
            Ok(((size, row.get(3)?), if row.get(4)? { Win::Assisted } else { Win::Unassisted }))
        };
        let wins = self.list(List { select, params: &[], id: RowId::Group, item }, usize::MAX)?;
        Ok(Wins(wins.into_iter().collect()))
    }
}
