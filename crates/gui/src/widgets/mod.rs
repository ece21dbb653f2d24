//! The controls that every screen is built from. Each has a name for screen readers.

mod ask;
mod button;
mod chip;
mod choice;
mod field;
mod figure;
mod layer;
mod list;
mod menu;
mod messages;
mod page;
mod plot;
mod prose;
mod scroll;
mod sheet;
mod surface;
mod words;

pub(crate) use ask::{Reply, ask, confirm};
pub(crate) use button::{Button, fit, fitted_buttons};
pub(crate) use chip::Chip;
pub(crate) use choice::{Switch, segmented};
use egui::{Align, Layout, Rect, Ui, UiBuilder};
pub(crate) use field::{field, paragraph_field, progress_bar, type_into};
pub(crate) use figure::{figure, figure_in_words, tiles};
pub(crate) use layer::holds_the_keyboard;
pub(crate) use list::{ListRow, list_card};
pub(crate) use menu::{
    MenuItem, main_menu, menu, menu_caption, menu_rule, menu_with_id, open_main_menu, pick,
};
pub(crate) use messages::Messages;
pub(crate) use page::{Page, WIDE, centred_column, column, empty_state, panel};
pub(crate) use plot::{round_step, still_plot};
pub(crate) use prose::{PROSE_SIZE, fitted_prose, prose, prose_size, scrolled_prose};
pub(crate) use scroll::{SCROLL_KEYS, scroll_by_keys};
pub(crate) use sheet::{button_row, sheet};
pub(crate) use surface::{Depth, card, paint_bevel, paint_card, paint_emblem, paint_focus};
pub(crate) use words::{announce, caption, fault, heading, line, name_label, subheading};

/// The height of a button, a switch or a field.
pub(crate) const CONTROL_HEIGHT: f32 = 34.0;

/// A row of controls that fills `rect` from the left, centred vertically.
pub(crate) fn row_from_left(ui: &mut Ui, rect: Rect) -> Ui {
    ui.new_child(UiBuilder::new().max_rect(rect).layout(Layout::left_to_right(Align::Center)))
}

/// A row of controls that fills `rect` from the right, centred vertically.
pub(crate) fn row_from_right(ui: &mut Ui, rect: Rect) -> Ui {
    ui.new_child(UiBuilder::new().max_rect(rect).layout(Layout::right_to_left(Align::Center)))
}
