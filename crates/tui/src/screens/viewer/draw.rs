//! What the viewer shows on the board, and says beside it.

use std::time::Duration;

use buscaminas_core::session::Direction::{Backward, Forward};
use buscaminas_core::text::{Naming, Text};
use buscaminas_core::tr;
use buscaminas_core::ui::{self, Viewer, ViewerAction};

use crate::bindings::viewer::KEYS;
use crate::board::{Scene, TextPane};
use crate::canvas::Canvas;
use crate::look::Tone;

/// How much of the pointer's path shows behind it.
const TRAIL: Duration = Duration::from_millis(500);

pub(super) fn scene(viewer: &Viewer, text: Text) -> Scene<'_> {
    let (playback, view) = (viewer.playback(), viewer.playback().view());
    let mut scene = Scene::of(view, text);
    scene.cursor = viewer.focus();
    if playback.is_playing() {
        let trail = playback.recent_trail(TRAIL);
        scene.near = trail.iter().filter_map(|trace| trace.spot.cell(view.size())).collect();
        scene.near.dedup();
        if let Some(pointer) = playback.recent_trail(Duration::ZERO).last() {
            scene.cursor = pointer.spot.cell(view.size());
        }
    }
    scene.point_out(viewer.highlight());
    scene
}

pub(super) fn words(viewer: &Viewer, text: Text) -> TextPane {
    let (mut pane, (step, steps)) = (TextPane::default(), viewer.place());
    let mut place = tr!(text, "watch-place", step = step, steps = steps);
    let player = viewer.playback().replay().player();
    if !player.is_empty() {
        place = format!("{player} · {place}");
    }
    match viewer.review().filter(|_| step == steps) {
        Some(review) => {
            pane.say(
                ui::Tone::from(review.outcome).into(),
                format!("{place} · {}", text.say(review)),
            );
        }
        None => pane.say(Tone::Faint, place),
    }
    if let Some(commentary) = viewer.commentary(text.with_naming(Naming::Marks)) {
        pane.say(commentary.message.tone.into(), commentary.message.words);
        commentary.reason.into_iter().for_each(|reason| pane.add(Tone::Faint, reason));
    }
    pane.meter = viewer.reviewing();
    if pane.meter.is_some() {
        pane.say(Tone::Faint, tr!(text, "viewer-reviewing"));
    }
    pane
}

pub(super) fn remind(viewer: &Viewer, canvas: &mut Canvas<'_>) {
    use ViewerAction::{Back, Faster, Help, Lesson, PlayOrPause, Risk, Slower, Step, TryAgain};

    let (text, is_playing) = (canvas.text, viewer.playback().is_playing());
    let reminders: [(&[_], _); 8] = [
        (&[PlayOrPause], if is_playing { tr!(text, "bar-pause") } else { tr!(text, "bar-run") }),
        (&[Step(Backward), Step(Forward)], tr!(text, "bar-step")),
        (&[Back], tr!(text, "bar-back")),
        (&[TryAgain], tr!(text, "bar-try-again")),
        (&[Risk(Forward)], tr!(text, "bar-next-risk")),
        (&[Lesson], tr!(text, "bar-lesson")),
        (&[Slower, Faster], tr!(text, "bar-speed")),
        (&[Help], tr!(text, "bar-help")),
    ];
    for (actions, label) in reminders {
        if actions.iter().any(|&action| viewer.check(action).is_ok()) {
            let keys: Vec<_> = actions.iter().map(|&action| KEYS.key(action)).collect();
            canvas.remind_of(&keys, label);
        }
    }
}
