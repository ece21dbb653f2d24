//! Paints the game on the board widget, with whatever advice lies on it.

use buscaminas_core::app::App;
use buscaminas_core::rules::{Coord, Ending, Tile};
use buscaminas_core::session::{Phase, View};
use buscaminas_core::solver::{Hint, HintKind};
use egui::{CursorIcon, Ui, vec2};

use super::{Play, Steering};
use crate::art::Icon;
use crate::board::{Canvas, Mark, Placed};
use crate::env::Env;
use crate::theme::Theme;

impl Play {
    pub(super) fn paint_field(&mut self, ui: &Ui, env: &Env, placed: &Placed) {
        let view = env.view();
        let with_peek = |at| view.peeked(at).map_or_else(|| view.tile(at), Tile::from);
        let canvas = match view.peek() {
            Some(_) => self.board.paint(ui, placed, with_peek),
            None => self.board.paint(ui, placed, |at| view.tile(at)),
        };
        placed.name_cells(ui, env.text(), Some(self.cursor), with_peek);
        if view.phase() == Phase::Paused {
            return paint_pause(ui, &canvas, placed);
        }
        if let Some(odds) = env.app.odds() {
            let peeked = view.peek().map(|peek| peek.patch);
            let tile = |at| {
                if peeked.is_some_and(|patch| patch.contains(at)) {
                    Tile::Open(0)
                } else {
                    view.tile(at)
                }
            };
            canvas.odds(placed.response.id.with("odds"), tile, |at| odds.get(at));
        }
        canvas.mark(Mark::Start, view.start());
        // A hint's marks would hide what the peek shows.
        if !self.aiming && view.peek().is_none() {
            paint_advice(&canvas, &env.app, view);
        }
        let points_at_a_cell = env.app.tip().is_some_and(|tip| tip.target().is_some());
        if points_at_a_cell || matches!(view.ending(), Some(Ending::Exploded { .. })) {
            canvas.rulers(ui);
        }
        if self.aiming {
            canvas.spotlight(view.peek_patch(self.cursor));
        } else if view.ending().is_none() {
            self.paint_pointer(&canvas, env, placed);
        }
        if let Some(peek) = view.peek() {
            canvas.spotlight(peek.patch);
        }
        if self.steering == Steering::Keys && placed.response.has_focus() && view.ending().is_none()
        {
            canvas.mark(Mark::Cursor, [self.cursor]);
        }
    }

    fn paint_pointer(&self, canvas: &Canvas, env: &Env, placed: &Placed) {
        let (view, pointer) = (env.view(), env.app.pointer());
        let can_be_probed = |at: &Coord| view.tile(*at).can_be_probed();
        let hovered = placed.response.hover_pos().and_then(|point| placed.geometry.cell_at(point));
        canvas.mark(Mark::Hover, hovered.filter(can_be_probed));
        let near = view.size().block(self.cursor);
        canvas.mark(Mark::Pressed, near.filter(|&at| pointer.presses(at)).filter(can_be_probed));
    }
}

fn paint_advice(canvas: &Canvas, app: &App, view: View) {
    if let Some(tip) = app.tip() {
        if let Some(hint) = tip.hint().filter(|_| !app.shows_odds()) {
            // The reason can be checked only with all that its numbers touch in sight.
            let around = hint
                .numbers()
                .into_iter()
                .chain([hint.cell()])
                .flat_map(|at| view.size().block(at));
            let involved = [around.collect(), hint.known_mines(), hint.related_cells()];
            canvas.dim_all_but(involved.concat());
        }
        tip.hint().into_iter().for_each(|hint| canvas.evidence(hint, view));
        if let Some((cell, kind)) = tip.target() {
            let mark = match kind {
                HintKind::Safe => Mark::Safe,
                HintKind::Mine => Mark::Danger,
                HintKind::Guess => Mark::Doubt,
            };
            canvas.mark(mark, [cell]);
            canvas.mark(Mark::Target, [cell]);
        }
    }
    if let Some(Ending::Exploded { chord, .. }) = view.ending() {
        canvas.mark(Mark::Target, chord);
    }
    if let Some(postmortem) = app.postmortem() {
        canvas.mark(Mark::Evidence, postmortem.missed.iter().flat_map(Hint::numbers));
        // A crossed flag says that its cell was safe already.
        let bare = postmortem.missed_cell().filter(|&at| view.tile(at).can_be_probed());
        canvas.mark(Mark::Safe, bare);
    }
}

fn paint_pause(ui: &Ui, canvas: &Canvas, placed: &Placed) {
    let (theme, centre) = (Theme::of(ui), placed.geometry.shown_rect().center());
    canvas.veil();
    ui.painter().circle_filled(centre, 38.0, theme.accent);
    Icon::PLAY.paint(ui.painter(), centre + vec2(1.0, 0.0), 36.0, theme.on_strong);
    if placed.response.hovered() {
        ui.set_cursor_icon(CursorIcon::PointingHand);
    }
}
