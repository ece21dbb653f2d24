//! The comforts that change how a number looks: fading, and counting down.

use crate::rules::{Coord, Tile};
use crate::session::View;
use crate::store::Settings;

/// How the numbers of a board are drawn. By default, each is drawn as it is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Numerals {
    fade: bool,
    count_down: bool,
}

/// What is drawn in place of a number. It trusts the flags, and so tells nothing of the mines.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Numeral {
    /// This number, faintly: it has all its flags, and no other covered neighbour.
    Faded(u8),
    /// The flags that it still lacks. A 0 is written out, unlike that of an empty cell.
    Lacking(u8),
    /// A minus sign: it has too many flags.
    Negative,
}

impl Numerals {
    pub(super) fn new(settings: &Settings) -> Self {
        Self { fade: settings.fade_numbers, count_down: settings.count_down }
    }

    /// What to draw at `at`, unless that is simply its tile.
    #[inline]
    pub fn at(self, at: Coord, view: View<'_>) -> Option<Numeral> {
        let tile = (self.fade || self.count_down).then(|| view.tile(at))?;
        let Tile::Open(number @ 1..) = tile else { return None };
        let mut around = view.size().neighbours(at).map(|near| view.tile(near));
        let flags = around.clone().map(|tile| u8::from(tile == Tile::Flag)).sum();
        if self.fade && flags == number && !around.any(Tile::can_be_probed) {
            Some(Numeral::Faded(if self.count_down { 0 } else { number }))
        } else {
            (self.count_down && flags > 0)
                .then(|| number.checked_sub(flags).map_or(Numeral::Negative, Numeral::Lacking))
        }
    }
}
