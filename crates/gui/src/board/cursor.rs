//! Moving the cursor by key.

use buscaminas_core::rules::{Coord, Size, Way};
use buscaminas_core::text::{Say, Text};
use buscaminas_core::tr;
use egui::Key;

use crate::keys::{Bindings, plain};

/// A move of the cursor.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum CursorMove {
    Step(Way),
    Leap(Way),
}

impl CursorMove {
    pub(crate) const KEYS: Bindings<Self> = &[
        (Self::Step(Way::Left), &[plain(Key::ArrowLeft)]),
        (Self::Step(Way::Up), &[plain(Key::ArrowUp)]),
        (Self::Step(Way::Down), &[plain(Key::ArrowDown)]),
        (Self::Step(Way::Right), &[plain(Key::ArrowRight)]),
        (Self::Leap(Way::Left), &[plain(Key::Home)]),
        (Self::Leap(Way::Right), &[plain(Key::End)]),
        (Self::Leap(Way::Up), &[plain(Key::PageUp)]),
        (Self::Leap(Way::Down), &[plain(Key::PageDown)]),
    ];

    /// Where it takes a cursor that is on `from`. It stops at the edge.
    pub(crate) fn end(self, size: Size, from: Coord) -> Coord {
        let (down, right) = match self {
            Self::Step(way) => way.offset(1),
            Self::Leap(way) => way.offset(Way::LEAP),
        };
        size.step(from, down, right)
    }
}

impl Say for CursorMove {
    fn say(&self, text: Text) -> String {
        match self {
            Self::Step(_) => tr!(text, "do-step"),
            Self::Leap(_) => tr!(text, "do-leap"),
        }
    }
}
