//! A number with its name underneath.

use buscaminas_core::ui::Figure;
use egui::{Color32, Sense, Ui, vec2};

use super::{CONTROL_HEIGHT, name_label, row_from_left};
use crate::theme::{self, Theme};

/// A screen reader says its number and its name as one.
pub(crate) fn figure(ui: &mut Ui, figure: Figure) {
    let (theme, words) = (Theme::of(ui), figure_in_words(&figure));
    let top = ui.painter().layout_no_wrap(figure.value, theme::bold(15.0), theme.ink);
    let bottom = ui.painter().layout_no_wrap(figure.name, theme::body(11.5), theme.faint_ink);
    let size = vec2(top.size().x.max(bottom.size().x), CONTROL_HEIGHT);
    let (rect, response) = ui.allocate_exact_size(size, Sense::hover());
    ui.painter().galley(rect.min, top, Color32::PLACEHOLDER);
    ui.painter().galley(rect.min + vec2(0.0, 19.0), bottom, Color32::PLACEHOLDER);
    name_label(&response, words);
    if let Some(explanation) = figure.explanation {
        response.on_hover_text(explanation);
    }
}

pub(crate) fn figure_in_words(figure: &Figure) -> String {
    format!("{}: {}", figure.name, figure.value)
}

/// `figures` in rows of `across` equal columns.
pub(crate) fn tiles(ui: &mut Ui, across: usize, figures: impl IntoIterator<Item = Figure>) {
    let mut figures = figures.into_iter().peekable();
    while figures.peek().is_some() {
        let (_, row) = ui.allocate_space(vec2(ui.available_width(), CONTROL_HEIGHT));
        for (index, tile) in figures.by_ref().take(across).enumerate() {
            let left = row.left() + (row.width() * index as f32 / across as f32).round();
            figure(&mut row_from_left(ui, row.with_min_x(left)), tile);
        }
    }
}
