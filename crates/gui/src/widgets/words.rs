//! Titles, captions and sentences.

use egui::{Color32, FontId, Label, Rect, Response, RichText, Ui, UiBuilder};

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

/// Gives painted words a name for screen readers.
pub(crate) fn name_label(response: &Response, name: String) {
    response.widget_info(|| egui::WidgetInfo::labeled(egui::accesskit::Role::Label, true, &name));
}
