//! Paints the game on the board widget, with whatever advice lies on it.

use buscaminas_core::rules::{Coord, Ending, Tile};
use buscaminas_core::session::Phase;
use buscaminas_core::solver::HintKind;
use buscaminas_core::ui::Highlight;
use egui::{CursorIcon, Ui, vec2};

use super::PlayScreen;
use crate::art::Icon;
use crate::board::{Canvas, Mark, Placed};
use crate::env::Env;
use crate::theme::Theme;

impl PlayScreen {
    pub(super) fn paint_field(&mut self, ui: &Ui, env: &Env, placed: &Placed) {
        let (view, numerals) = (env.view(), self.state.numerals(&env.app, env.now));
        let with_peek = |at| view.peeked(at).map_or_else(|| view.tile(at), Tile::from);
        let mut canvas = match view.peek() {
            Some(_) => self.board.paint(ui, placed, with_peek),
            None => {
                self.board.paint_with(ui, placed, |at| view.tile(at), |at| numerals.at(at, view))
            }
        };
        placed.name_cells(ui, env.text(), Some(self.state.cursor()), with_peek);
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
        let highlight = self.state.highlight(&env.app, env.now);
        match view.ending() {
            None => paint_hint(&canvas, env, &highlight),
            Some(_) => paint_loss(&canvas, env, &highlight),
        }
        if !highlight.is_empty() || matches!(view.ending(), Some(Ending::Exploded { .. })) {
            canvas.rulers(ui);
        }
        if let Some(patch) = self.state.aim(&env.app, env.now) {
            canvas.spotlight(patch);
        } else if view.ending().is_none() {
            self.paint_pointer(&canvas, env, placed);
        }
        if let Some(peek) = view.peek() {
            canvas.spotlight(peek.patch);
        }
        if !self.state.follows_pointer() && placed.response.has_focus() && view.ending().is_none() {
            canvas.mark(Mark::Cursor, [self.state.cursor()]);
        }
    }

    fn paint_pointer(&self, canvas: &Canvas, env: &Env, placed: &Placed) {
        let (view, pointer) = (env.view(), env.app.pointer());
        let can_be_probed = |at: &Coord| view.tile(*at).can_be_probed();
        canvas.mark(Mark::Hover, placed.hovered().filter(can_be_probed));
        let near = view.size().block(self.state.cursor());
        canvas.mark(Mark::Pressed, near.filter(|&at| pointer.presses(at)).filter(can_be_probed));
    }
}

fn paint_hint(canvas: &Canvas, env: &Env, highlight: &Highlight) {
    if !env.app.shows_odds() || highlight.area.is_some() {
        canvas.dim_around(highlight);
    }
    canvas.reason(highlight, |at| env.view().tile(at));
    // A guess or a first probe has no reason to mark.
    if let Some((cell, kind)) = highlight.target.filter(|_| highlight.reason.is_empty()) {
        canvas.mark(if kind == HintKind::Guess { Mark::Doubt } else { Mark::Safe }, [cell]);
        canvas.mark(Mark::Target, [cell]);
    }
}

fn paint_loss(canvas: &Canvas, env: &Env, highlight: &Highlight) {
    canvas.mark(Mark::Target, highlight.played);
    canvas.reason(highlight, |at| env.view().tile(at));
    canvas.better_move(highlight.target);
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
