//! What menus and sheets have in common: they lie above a screen, and take its input.

use egui::Ui;

use super::{Depth, paint_bevel};
use crate::theme::{Relief, Theme};

/// Whether the keyboard is in the menu or sheet that `ui` belongs to.
pub(crate) fn holds_the_keyboard(ui: &Ui) -> bool {
    let focused = ui.memory(|memory| memory.focused()).and_then(|id| ui.read_response(id));
    focused.is_some_and(|control| control.layer_id == ui.layer_id())
}

/// Raises a menu or a sheet in the classic look.
pub(super) fn paint_bevelled_edge(ui: &Ui) {
    let (theme, area) = (Theme::of(ui), ui.memory(|memory| memory.area_rect(ui.layer_id().id)));
    if let Some(area) = area.filter(|_| theme.relief == Relief::Bevelled) {
        paint_bevel(ui.painter(), area, 3.0, Depth::Raised, theme.card);
    }
}
