//! A state in a word or two, with an icon so that colour never tells it alone.

use buscaminas_core::solver::{Fairness, Verdict};
use buscaminas_core::text::Text;
use egui::{Color32, Response, Sense, Ui, Widget, vec2};

use crate::art::Icon;
use crate::theme::{self, Theme};

const HEIGHT: f32 = 24.0;

/// Add it with `ui.add`.
#[must_use]
pub(crate) struct Chip {
    icon: Icon,
    words: String,
    /// That of the icon and the words.
    colour: Color32,
    /// In place of a tint of `colour`.
    fill: Option<Color32>,
}

impl Chip {
    pub(crate) fn new(icon: Icon, words: String, colour: Color32) -> Self {
        Self { icon, words, colour, fill: None }
    }

    /// Fills it with its colour, to stand out on a picture.
    pub(crate) fn solid(self, theme: &Theme) -> Self {
        Self { fill: Some(self.colour), colour: theme.card, ..self }
    }

    /// The solver's verdict on a map. A green tick is kept for a map that has been won.
    pub(crate) fn verdict(theme: &Theme, text: Text, verdict: &Verdict) -> Self {
        let (icon, colour) = match verdict.fairness() {
            Fairness::Solvable(_) => (Icon::LOGIC, theme.accent),
            Fairness::NeedsGuess => (Icon::DICE, theme.caution),
            Fairness::BadStart => (Icon::WARNING, theme.bad),
            Fairness::Unknown => (Icon::QUESTION, theme.faint_ink),
        };
        Self::new(icon, text.verdict_label(verdict), colour)
    }
}

impl Widget for Chip {
    fn ui(self, ui: &mut Ui) -> Response {
        let theme = Theme::of(ui);
        let words = ui.painter().layout_no_wrap(self.words.clone(), theme::bold(12.0), self.colour);
        let size = vec2((words.size().x + 37.0).ceil(), HEIGHT);
        let (rect, response) = ui.allocate_exact_size(size, Sense::hover());
        ui.painter().rect_filled(
            rect,
            theme.radius(12),
            self.fill.unwrap_or(theme.tint(self.colour)),
        );
        self.icon.paint(ui.painter(), rect.left_center() + vec2(15.0, 0.0), 14.0, self.colour);
        let corner = rect.left_center() + vec2(26.0, -words.size().y / 2.0);
        ui.painter().galley(corner, words, self.colour);
        super::name_label(&response, self.words);
        response
    }
}
