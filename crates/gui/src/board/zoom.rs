//! Zooming and panning by key or button.

use buscaminas_core::rules::Way;
use buscaminas_core::text::{Say, Text};
use buscaminas_core::tr;
use egui::{Key, vec2};

use super::{BoardView, ZOOM_STEP};
use crate::art::Icon;
use crate::keys::{Bindings, plain, shift};

/// Points that a key pans.
const PAN: f32 = 120.0;

/// A change in what can be seen of a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Zoom {
    In,
    Out,
    Whole,
    Pan(Way),
}

impl Zoom {
    pub(crate) const KEYS: Bindings<Self> = &[
        (Self::In, &[plain(Key::Plus), plain(Key::Equals)]),
        (Self::Out, &[plain(Key::Minus)]),
        (Self::Whole, &[plain(Key::Num0)]),
        (Self::Pan(Way::Left), &[shift(Key::ArrowLeft)]),
        (Self::Pan(Way::Up), &[shift(Key::ArrowUp)]),
        (Self::Pan(Way::Down), &[shift(Key::ArrowDown)]),
        (Self::Pan(Way::Right), &[shift(Key::ArrowRight)]),
    ];

    /// The ones that have a button, from left to right.
    pub(crate) const BUTTONS: [(Self, Icon); 3] =
        [(Self::Out, Icon::MINUS), (Self::Whole, Icon::FIT), (Self::In, Icon::PLUS)];
}

impl BoardView {
    pub(crate) fn look(&mut self, zoom: Zoom) {
        match zoom {
            Zoom::In => self.zoom(ZOOM_STEP),
            Zoom::Out => self.zoom(1.0 / ZOOM_STEP),
            Zoom::Whole => self.show_whole(),
            Zoom::Pan(way) => {
                let (down, right) = way.offset(1);
                self.pan(-PAN * vec2(right as f32, down as f32));
            }
        }
    }
}

impl Say for Zoom {
    fn say(&self, text: Text) -> String {
        match self {
            Self::In => tr!(text, "do-zoom-in"),
            Self::Out => tr!(text, "do-zoom-out"),
            Self::Whole => tr!(text, "do-zoom-whole"),
            Self::Pan(_) => tr!(text, "do-pan"),
        }
    }
}
