//! Paints the board as it stood, with the move under discussion and the player's pointer.

use std::time::Duration;

use buscaminas_core::pointer::{Input, Spot, Trace};
use buscaminas_core::replay::Judgement;
use buscaminas_core::rules::{Coord, Move};
use buscaminas_core::session::View;
use buscaminas_core::text::Text;
use egui::{Color32, Pos2, Rect, Ui, Vec2, vec2};

use super::Viewer;
use super::commentary::Topic;
use crate::art::{self, Icon};
use crate::board::{Canvas, Mark, Placed};
use crate::theme::{Theme, rgb};

/// How much of the pointer's path shows behind it, and how long a click's ring lasts.
const TRAIL: Duration = Duration::from_millis(1500);
const RING: Duration = Duration::from_millis(350);
/// No cell, digit or mark has this colour.
const PATH: Color32 = rgb(0xe83e9c);

/// The board's share of `stage`, which keeps room for the numbers of rows and columns.
pub(super) fn less_rulers(stage: Rect) -> Rect {
    Rect::from_min_max(stage.min + vec2(14.0, 12.0), stage.max)
}

impl Viewer {
    pub(super) fn paint_field(&mut self, ui: &Ui, text: Text, placed: &Placed) {
        let step = self.playback.step();
        let last_move = self.playback.view().last_move().map(Move::cell);
        if std::mem::replace(&mut self.painted, step) != step {
            let spoken_of =
                self.topic().filter(|topic| topic.is_ahead).map(|topic| topic.judged.played.cell());
            spoken_of.or(last_move).into_iter().for_each(|at| self.board.reveal(at));
            ui.request_repaint();
        }
        let view = self.playback.view();
        let canvas = self.board.paint(ui, placed, |at| view.tile(at));
        placed.name_cells(ui, text, None, |at| view.tile(at));
        canvas.rulers(ui);
        canvas.mark(Mark::Start, view.start());
        paint_pointer(&canvas, self.playback.recent_trail(TRAIL), self.playback.time());
        match self.topic().filter(|topic| topic.judged.judgement != Judgement::Safe) {
            Some(topic) if !self.playback.is_playing() => {
                paint_topic(&canvas, Theme::of(ui), &topic, view);
            }
            // With no pointer to follow, a frame shows where the player is.
            _ if self.playback.replay().trail().is_empty() => canvas.mark(Mark::Cursor, last_move),
            _ => {}
        }
    }
}

fn paint_topic(canvas: &Canvas, theme: &Theme, topic: &Topic, view: View) {
    let bare = |at: &Coord| view.tile(*at).can_be_probed();
    let (played, judgement) = (topic.judged.played.cell(), topic.judged.judgement);
    if let Some(hint) = topic.postmortem.and_then(|postmortem| postmortem.missed.as_ref()) {
        canvas.evidence(hint, view);
    }
    canvas.mark(
        Mark::Safe,
        topic.postmortem.and_then(|postmortem| postmortem.missed_cell()).filter(bare),
    );
    let mark = if judgement == Judgement::ProvenMine { Mark::Danger } else { Mark::Doubt };
    canvas.mark(mark, Some(played).filter(bare));
    match judgement {
        Judgement::NeedlessGuess { safe, .. } if topic.postmortem.is_none() => {
            canvas.mark(Mark::Safe, Some(safe).filter(bare));
        }
        Judgement::ForcedGuess { bot: Some(bot), .. } if bot != played && bare(&bot) => {
            let (centre, side) = (canvas.geometry.cell_rect(bot).center(), canvas.geometry.cell);
            canvas.painter.circle(centre, side * 0.44, theme.accent, (1.5, theme.card));
            Icon::BOT.paint(&canvas.painter, centre, side * 0.62, theme.on_strong);
        }
        _ => {}
    }
    canvas.mark(Mark::Target, [played]);
}

fn paint_pointer(canvas: &Canvas, trail: &[Trace], now: Duration) {
    let place = |trace: &Trace| -> Option<Pos2> {
        (trace.spot != Spot::AWAY).then(|| canvas.geometry.point(Vec2::from(trace.spot.in_cells())))
    };
    let age = |trace: &Trace, span: Duration| {
        now.saturating_sub(trace.time).div_duration_f32(span).min(1.0)
    };
    for pair in trail.windows(2) {
        if let (Some(from), Some(to)) = (place(&pair[0]), place(&pair[1])) {
            let youth = 1.0 - age(&pair[1], TRAIL);
            canvas
                .painter
                .line_segment([from, to], (1.0 + 2.0 * youth, PATH.gamma_multiply(0.9 * youth)));
        }
    }
    for click in trail.iter().filter(|trace| matches!(trace.input, Input::Press(_) | Input::Flag)) {
        let age = age(click, RING);
        if let Some(centre) = place(click).filter(|_| age < 1.0) {
            canvas.painter.circle_stroke(
                centre,
                5.0 + 11.0 * age,
                (2.0, PATH.gamma_multiply(1.0 - age)),
            );
        }
    }
    trail.last().and_then(place).into_iter().for_each(|tip| art::paint_arrow(&canvas.painter, tip));
}
