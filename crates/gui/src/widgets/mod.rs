//! The controls that every screen is built from. Each has a name for screen readers.

mod ask;
mod button;
mod chip;
mod choice;
mod field;
mod layers;
mod list;
mod page;
mod surface;
mod toasts;

pub(crate) use ask::{Reply, ask};
pub(crate) use button::{Button, fit, fitted_buttons};
pub(crate) use chip::Chip;
pub(crate) use choice::{Switch, segmented};
use egui::{Align, Color32, Layout, Rect, Response, RichText, Ui, UiBuilder};
pub(crate) use field::{field, progress_bar};
pub(crate) use layers::{MenuItem, menu, menu_rule, menu_with_id, pick, sheet};
pub(crate) use list::ListRow;
pub(crate) use page::{Page, column, empty_state, line, panel, scroll_by_keys, subheading, tiles};
pub(crate) use surface::{Depth, card, paint_bevel, paint_card, paint_focus};
pub(crate) use toasts::Toasts;

use crate::theme::{self, Theme};

/// The height of a button, a switch or a field.
pub(crate) const CONTROL_HEIGHT: f32 = 34.0;

/// The title of a screen or a sheet.
pub(crate) fn heading(ui: &mut Ui, words: impl Into<String>) -> Response {
    ui.label(RichText::new(words).font(theme::bold(19.0)))
}

/// Small, faint words that explain a control or head a group.
pub(crate) fn caption(ui: &mut Ui, words: impl Into<String>) -> Response {
    ui.label(RichText::new(words).size(12.5).color(Theme::of(ui).faint_ink))
}

/// The type size of [`prose`].
pub(crate) const PROSE_SIZE: f32 = 13.5;

/// Sentences run together, each in its colour, in `rect`. What does not fit can be scrolled to.
pub(crate) fn prose(ui: &mut Ui, rect: Rect, sentences: &[(String, Color32)]) {
    let mut job = egui::text::LayoutJob::default();
    for (words, colour) in sentences {
        let space = if job.is_empty() { "" } else { " " };
        job.append(
            &format!("{space}{words}"),
            0.0,
            egui::TextFormat::simple(theme::body(PROSE_SIZE), *colour),
        );
    }
    job.wrap.max_width = rect.width();
    let galley = ui.painter().layout_job(job);
    let spare = ((rect.height() - galley.size().y) / 2.0).max(0.0);
    let builder =
        UiBuilder::new().id_salt(galley.text()).max_rect(rect.with_min_y(rect.top() + spare));
    egui::ScrollArea::vertical().min_scrolled_height(0.0).show(&mut ui.new_child(builder), |ui| {
        let label = ui.label(galley);
        ui.accesskit_node_builder(label.id, |node| node.set_live(egui::accesskit::Live::Polite));
    });
}

/// A figure with its name underneath, read out as one.
pub(crate) fn figure(ui: &mut Ui, value: &str, name: &str) -> Response {
    let theme = Theme::of(ui);
    let top = ui.painter().layout_no_wrap(value.into(), theme::bold(15.0), theme.ink);
    let bottom = ui.painter().layout_no_wrap(name.into(), theme::body(11.5), theme.faint_ink);
    let size = egui::vec2(top.size().x.max(bottom.size().x), CONTROL_HEIGHT);
    let (rect, response) = ui.allocate_exact_size(size, egui::Sense::hover());
    ui.painter().galley(rect.min, top, Color32::PLACEHOLDER);
    ui.painter().galley(rect.min + egui::vec2(0.0, 19.0), bottom, Color32::PLACEHOLDER);
    name_label(&response, format!("{name}: {value}"));
    response
}

/// Gives painted words a name for screen readers.
pub(crate) fn name_label(response: &Response, name: String) {
    response.widget_info(|| egui::WidgetInfo::labeled(egui::accesskit::Role::Label, true, &name));
}

/// A row of controls that fills `rect` from the left, centred vertically.
pub(crate) fn row_from_left(ui: &mut Ui, rect: Rect) -> Ui {
    ui.new_child(UiBuilder::new().max_rect(rect).layout(Layout::left_to_right(Align::Center)))
}

/// A row of controls that fills `rect` from the right, centred vertically.
pub(crate) fn row_from_right(ui: &mut Ui, rect: Rect) -> Ui {
    ui.new_child(UiBuilder::new().max_rect(rect).layout(Layout::right_to_left(Align::Center)))
}

/// The buttons that end a sheet, from the right: the main one first.
pub(crate) fn button_row<R>(ui: &mut Ui, buttons: impl FnOnce(&mut Ui) -> R) -> R {
    ui.add_space(6.0);
    let size = egui::vec2(ui.available_width(), CONTROL_HEIGHT);
    ui.allocate_ui_with_layout(size, Layout::right_to_left(Align::Center), buttons).inner
}
