//! Zooming and panning by key or button.

use buscaminas_core::rules::Way;
use buscaminas_core::text::{Say, Text};
use buscaminas_core::tr;
use egui::{Context, Key, vec2};

use super::{BoardView, ZOOM_STEP};
use crate::art::Icon;
use crate::keys::{Keymap, plain, shift};
use crate::widgets::Button;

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

pub(crate) const ZOOM_KEYS: Keymap<Zoom> = Keymap(&[
    (Zoom::In, &[plain(Key::Plus), plain(Key::Equals)]),
    (Zoom::Out, &[plain(Key::Minus)]),
    (Zoom::Whole, &[plain(Key::Num0)]),
    (Zoom::Pan(Way::Left), &[shift(Key::ArrowLeft)]),
    (Zoom::Pan(Way::Up), &[shift(Key::ArrowUp)]),
    (Zoom::Pan(Way::Down), &[shift(Key::ArrowDown)]),
    (Zoom::Pan(Way::Right), &[shift(Key::ArrowRight)]),
]);

impl Zoom {
    /// The ones that have a button, from left to right.
    pub(crate) fn buttons(text: Text) -> [(Self, Button); 3] {
        [(Self::Out, Icon::MINUS), (Self::Whole, Icon::FIT), (Self::In, Icon::PLUS)]
            .map(|(zoom, icon)| (zoom, ZOOM_KEYS.tool(text, zoom, icon)))
    }
}

impl BoardView {
    pub(crate) fn read_zoom_keys(&mut self, ctx: &Context) {
        ZOOM_KEYS.pressed(ctx, |_| true).into_iter().for_each(|zoom| self.look(zoom));
    }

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
