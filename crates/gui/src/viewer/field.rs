//! Paints the board as it stood, with the move under discussion and the player's pointer.

use std::time::Duration;

use buscaminas_core::pointer::{Input, Spot, Trace};
use buscaminas_core::replay::{Judged, Judgement};
use buscaminas_core::ui::Viewer;
use egui::{Color32, Pos2, Ui, Vec2};

use crate::art;
use crate::board::{Canvas, Mark};
use crate::theme::rgb;

/// How much of the pointer's path shows behind it, and how long a click's ring lasts.
const TRAIL: Duration = Duration::from_millis(1500);
const RING: Duration = Duration::from_millis(350);
/// No cell, digit or mark has this colour.
const PATH: Color32 = rgb(0xe83e9c);

/// `judged` is the move under discussion.
pub(super) fn paint_marks(ui: &Ui, canvas: &Canvas, viewer: &Viewer, judged: Option<&Judged>) {
    let (playback, highlight) = (viewer.playback(), viewer.highlight());
    let view = playback.view();
    canvas.rulers(ui);
    canvas.mark(Mark::Start, view.start());
    paint_pointer(canvas, playback.recent_trail(TRAIL), playback.time());
    // With no pointer to follow, a frame shows where the player is.
    if highlight.is_empty() && playback.replay().trail().is_empty() {
        canvas.mark(Mark::Cursor, viewer.focus());
    }
    canvas.reason(&highlight, |at| view.tile(at));
    canvas.better_move(highlight.target);
    let is_mine = judged.is_some_and(|judged| judged.judgement == Judgement::ProvenMine);
    let bare = highlight.played.filter(|&at| view.tile(at).can_be_probed());
    canvas.mark(if is_mine { Mark::Danger } else { Mark::Doubt }, bare);
    canvas.mark(Mark::Target, highlight.played);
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
