//! Numbers with their names.

use buscaminas_core::ui::Figure;
use ratatui::layout::Constraint::Fill;
use ratatui::layout::{Layout, Rect};
use ratatui::text::Line;

use super::{Canvas, spread};
use crate::look::Tone;

impl Canvas<'_> {
    /// A figure's name and its value, at the two ends of a row `width` wide.
    pub(crate) fn figure(&self, Figure { name, value, .. }: Figure, width: u16) -> Line<'static> {
        spread(width, self.span(Tone::Faint, name), self.span(Tone::Strong, value).into())
    }

    /// Draws `figures` from the top of `area`, two to a row.
    pub(crate) fn figures_in_pairs(&mut self, area: Rect, figures: Vec<Figure>) {
        let halves = Layout::horizontal([Fill(1); 2]).spacing(3);
        let places = area.rows().flat_map(|row| row.layout::<2>(&halves));
        for (figure, place) in figures.into_iter().zip(places) {
            self.put(place, self.figure(figure, place.width));
        }
    }

    /// As many of `figures` as fit side by side in `width`.
    pub(crate) fn figures_in_line(&self, figures: Vec<Figure>, width: u16) -> Line<'static> {
        let mut line = Line::default();
        for Figure { name, value, .. } in figures {
            let figure = self.span(Tone::Faint, name + " ") + self.span(Tone::Strong, value + "  ");
            if line.width() + figure.width() <= usize::from(width) + 2 {
                line.extend(figure);
            }
        }
        line
    }
}
