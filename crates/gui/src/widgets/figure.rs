//! A number with its name underneath.

use egui::{Color32, Response, Sense, Ui, Widget, vec2};

use super::{CONTROL_HEIGHT, name_label, row_from_left};
use crate::theme::{self, Theme};

/// Add it with `ui.add`, or several with [`tiles`]. A screen reader says it as one.
#[must_use]
pub(crate) struct Figure {
    value: String,
    name: String,
    explanation: Option<String>,
}

impl Figure {
    pub(crate) fn new(name: impl Into<String>, value: impl ToString) -> Self {
        Self { value: value.to_string(), name: name.into(), explanation: None }
    }

    /// Shows a dash while there is no value.
    pub(crate) fn optional(name: impl Into<String>, value: Option<impl ToString>) -> Self {
        Self::new(name, value.map_or_else(|| "–".into(), |value| value.to_string()))
    }

    /// Gives it a tooltip.
    pub(crate) fn explained(self, explanation: String) -> Self {
        Self { explanation: Some(explanation), ..self }
    }

    pub(crate) fn in_words(&self) -> String {
        format!("{}: {}", self.name, self.value)
    }
}

impl Widget for Figure {
    fn ui(self, ui: &mut Ui) -> Response {
        let (theme, words) = (Theme::of(ui), self.in_words());
        let top = ui.painter().layout_no_wrap(self.value, theme::bold(15.0), theme.ink);
        let bottom = ui.painter().layout_no_wrap(self.name, theme::body(11.5), theme.faint_ink);
        let size = vec2(top.size().x.max(bottom.size().x), CONTROL_HEIGHT);
        let (rect, response) = ui.allocate_exact_size(size, Sense::hover());
        ui.painter().galley(rect.min, top, Color32::PLACEHOLDER);
        ui.painter().galley(rect.min + vec2(0.0, 19.0), bottom, Color32::PLACEHOLDER);
        name_label(&response, words);
        match self.explanation {
            Some(explanation) => response.on_hover_text(explanation),
            None => response,
        }
    }
}

/// `figures` in rows of `across` equal columns.
pub(crate) fn tiles(ui: &mut Ui, across: usize, figures: impl IntoIterator<Item = Figure>) {
    let mut figures = figures.into_iter().peekable();
    while figures.peek().is_some() {
        let (_, row) = ui.allocate_space(vec2(ui.available_width(), CONTROL_HEIGHT));
        for (index, figure) in figures.by_ref().take(across).enumerate() {
            let left = row.left() + (row.width() * index as f32 / across as f32).round();
            row_from_left(ui, row.with_min_x(left)).add(figure);
        }
    }
}
