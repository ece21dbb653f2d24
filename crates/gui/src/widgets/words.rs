//! Titles, captions and single lines, and what a screen reader makes of them.

use egui::accesskit::{Live, Role};
use egui::{Color32, FontId, Label, Rect, Response, RichText, Ui, WidgetInfo};

use super::row_from_left;
use crate::theme::{self, Theme};

/// The title of a screen or a sheet.
pub(crate) fn heading(ui: &mut Ui, words: impl Into<String>) -> Response {
    ui.label(RichText::new(words).font(theme::bold(19.0)))
}

/// The title of a part of a screen.
pub(crate) fn subheading(ui: &mut Ui, words: impl Into<String>) -> Response {
    ui.label(RichText::new(words).font(theme::bold(14.0)))
}

/// Small, faint words that explain a control or head a group.
pub(crate) fn caption(ui: &mut Ui, words: impl Into<String>) -> Response {
    ui.label(RichText::new(words).size(12.5).color(Theme::of(ui).faint_ink))
}

/// What is wrong with what the player typed or asked for.
pub(crate) fn fault(ui: &mut Ui, words: impl Into<String>) -> Response {
    ui.label(RichText::new(words).color(Theme::of(ui).bad))
}

/// One line of words at the left of `rect`, cut short if need be.
pub(crate) fn line(
    ui: &mut Ui,
    rect: Rect,
    words: &str,
    font: FontId,
    colour: Color32,
) -> Response {
    row_from_left(ui, rect)
        .add(Label::new(RichText::new(words).font(font).color(colour)).truncate())
}

/// Gives painted words a name for screen readers.
pub(crate) fn name_label(response: &Response, name: String) {
    response.widget_info(|| WidgetInfo::labeled(Role::Label, true, &name));
}

/// Makes a screen reader say `label` whenever it changes.
pub(crate) fn announce(label: &Response) {
    label.ctx.accesskit_node_builder(label.id, |node| node.set_live(Live::Polite));
}
