//! Scrolling a page with the keyboard.

use buscaminas_core::text::{Say, Text};
use buscaminas_core::tr;
use egui::style::ScrollAnimation;
use egui::{Key, Ui, vec2};

use crate::keys::{Keymap, plain};

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Scroll {
    PageUp,
    PageDown,
    ToTop,
    ToBottom,
}

pub(crate) const SCROLL_KEYS: Keymap<Scroll> = Keymap(&[
    (Scroll::PageUp, &[plain(Key::PageUp)]),
    (Scroll::PageDown, &[plain(Key::PageDown)]),
    (Scroll::ToTop, &[plain(Key::Home)]),
    (Scroll::ToBottom, &[plain(Key::End)]),
]);

impl Say for Scroll {
    fn say(&self, text: Text) -> String {
        match self {
            Self::PageUp | Self::PageDown => tr!(text, "page-scroll"),
            Self::ToTop | Self::ToBottom => tr!(text, "page-scroll-ends"),
        }
    }
}

/// Lets the paging keys move the scroll area that `ui` lies in.
pub(crate) fn scroll_by_keys(ui: &Ui) {
    let page = ui.clip_rect().height() * 0.9;
    let top = ui.memory(|memory| memory.top_modal_layer());
    if top.is_some_and(|top| top != ui.layer_id()) || ui.text_edit_focused() {
        return;
    }
    let events = ui.input(|input| input.events.clone());
    for scroll in events.iter().filter_map(|event| SCROLL_KEYS.action(event, |_| true)) {
        let points = match scroll {
            Scroll::PageUp => page,
            Scroll::PageDown => -page,
            Scroll::ToTop => 1e9,
            Scroll::ToBottom => -1e9,
        };
        ui.scroll_with_delta_animation(vec2(0.0, points), ScrollAnimation::none());
    }
}
