//! Paints the cells that a reason speaks of.

use buscaminas_core::rules::{Coord, Tile};
use buscaminas_core::text::Label;
use buscaminas_core::ui::{Highlight, Role};
use egui::{Align2, StrokeKind, vec2};

use super::{Canvas, Mark};
use crate::art::Sprite;
use crate::theme;

impl Canvas {
    /// Dims every cell that `highlight` leaves out, so that the eye finds the others.
    pub(crate) fn dim_around(&self, highlight: &Highlight) {
        let Highlight { reason, area, target, played, .. } = highlight;
        if let Some(area) = *area {
            return self.spotlight(area);
        }
        let pointed = [target.map(|(at, _)| at), *played];
        let is_lit = |at: &Coord| {
            reason.is_empty() || reason.contains_key(at) || pointed.contains(&Some(*at))
        };
        let shade = self.theme.card.gamma_multiply(0.45);
        let others = self.geometry.visible().coords().filter(|at| !is_lit(at));
        self.sprites(others.map(|at| (self.rect(at), Sprite::Wash, shade)));
    }

    /// Marks each cell of the reason in `highlight`, on a board that shows `tile`.
    pub(crate) fn reason(&self, highlight: &Highlight, tile: impl Fn(Coord) -> Tile) {
        let with = |role| highlight.reason.iter().filter(move |it| *it.1 == role).map(|it| *it.0);
        let is_bare = |&at: &Coord| tile(at).can_be_probed();
        for (mark, role) in [(Mark::Related, Role::Undecided), (Mark::KnownMine, Role::KnownMine)] {
            self.mark(
                if self.has_odds { Mark::Outlined } else { mark },
                with(role).filter(is_bare),
            );
        }
        self.mark(Mark::Safe, with(Role::Safe));
        self.mark(Mark::Danger, with(Role::Mine));
        self.mark(Mark::Suspect, with(Role::Wrong));
        self.mark(Mark::Wrong, with(Role::Wrong));
        // Last first, so that no frame lies on the tab of the number before it.
        for (&at, role) in highlight.reason.iter().rev() {
            if let Role::Number(label) = *role {
                self.number(at, label);
            }
        }
    }

    /// Frames a number in its label's colour, with the letter on a tab in the corner.
    fn number(&self, at: Coord, label: Option<Label>) {
        let (rect, side) = (self.rect(at), self.geometry.cell);
        let colour = theme::label_colour(label.map_or(0, Label::index));
        let (width, radius) =
            ((side / 13.0).clamp(1.5, 3.5), self.theme.radius((side * 0.16) as u8));
        let (tint, stroke) = (colour.gamma_multiply(0.1), (width, colour));
        self.painter.rect(rect.shrink(0.5), radius, tint, stroke, StrokeKind::Inside);
        let Some(label) = label.filter(|_| self.has_pictures()) else { return };
        let size = (side * 0.38).clamp(12.0, 19.0).round();
        // On a small cell the tab leans out, and leaves the digit clear.
        let corner =
            rect.right_top() + vec2(1.0, -1.0) * (size - side * 0.36).clamp(0.0, 4.0).round();
        let tab = Align2::RIGHT_TOP.anchor_size(corner, vec2(size * 0.92, size));
        self.painter.rect_filled(tab, self.theme.radius((size * 0.25) as u8), colour);
        let font = theme::bold(size * 0.82);
        self.painter.text(
            tab.center(),
            Align2::CENTER_CENTER,
            label.letter(),
            font,
            theme::ON_LABEL,
        );
    }
}
