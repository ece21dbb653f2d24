//! A game told again as the events of a classic mouse, for a format that stores nothing else.

use std::time::Duration;

use super::evf::{Held, INPUTS};
use super::recording::{RawEvent, Recording};
use crate::pointer::Button::{Left, Right};
use crate::pointer::Input::{self, Press, Release};
use crate::pointer::{Spot, Trace};
use crate::replay::Replay;
use crate::rules::{Layout, Move, Tile};
use crate::session::{Clicks, Event};

const PROBE: &[Input] = &[Press(Left), Release(Left)];
const MARK: &[Input] = &[Press(Right), Release(Right)];
const CHORD: &[Input] = &[Press(Left), Press(Right), Release(Right), Release(Left)];

/// The events that play `replay`, which has no undo, with question marks off.
pub(super) struct Retelling {
    pub(super) traces: Vec<Trace>,
    pub(super) had_question_marks: bool,
}

impl Retelling {
    /// The pointer's own events if they tell the whole game, and otherwise clicks made up for
    /// each move: a key, a left click on a number or a Shift chord has no event of its own.
    pub(super) fn of(replay: &Replay, layout: &Layout) -> Self {
        let script = Script::of(replay);
        let traces = if script.is_told_by(&replay.trail, layout) {
            replay.trail.clone()
        } else {
            script.acted_out(replay, layout)
        };
        Self { traces, had_question_marks: script.had_question_marks }
    }
}

/// The moves to tell, and the clicks that they should come to.
struct Script {
    moves: Vec<(Duration, Move)>,
    clicks: Clicks,
    /// The game's time. No event may come after it.
    end: Duration,
    had_question_marks: bool,
    is_decided: bool,
}

impl Script {
    fn of(replay: &Replay) -> Self {
        let mut session = replay.session_after(0);
        let (mut moves, mut left_out, mut had_question_marks) = (Vec::new(), 0, false);
        let (mut latest, mut is_decided) = (Duration::ZERO, false);
        for &Event { time, command } in &replay.log {
            let played = command.as_move();
            let tile = played.map(|played| session.game().tile(played.cell()));
            let logged = session.log().len();
            let _ = session.apply(command, time);
            let (Some(played), Some(event)) = (played, session.log().get(logged)) else { continue };
            latest = latest.max(event.time);
            is_decided = session.game().ending().is_some();
            had_question_marks |= session.game().tile(played.cell()) == Tile::Question;
            // With question marks off, the click that made one has already cleared the cell.
            match (played, tile) {
                (Move::Mark(_), Some(Tile::Question)) => left_out += 1,
                _ => moves.push((latest, played)),
            }
        }
        let mut clicks = session.clicks();
        clicks.right = clicks.right.saturating_sub(left_out);
        let end = session.view(replay.duration()).clock();
        moves.iter_mut().for_each(|(time, _)| *time = end.min(*time));
        Self { moves, clicks, end, had_question_marks, is_decided }
    }

    fn is_told_by(&self, trail: &[Trace], layout: &Layout) -> bool {
        let mut held = Held::default();
        let is_classic = |trace: &Trace| INPUTS.contains(&trace.input) && held.follow(trace.input);
        let is_same = |heard: Replay| {
            let moves = heard.log.iter().map(|event| (event.time, event.command));
            moves.eq(self.moves.iter().map(|&(time, played)| (time, played.into())))
                && heard.duration() == self.end
                && heard.source.is_some_and(|source| source.clicks == self.clicks)
        };
        trail.is_sorted_by_key(|trace| trace.time)
            && trail.iter().all(is_classic)
            && heard(trail, layout).is_some_and(is_same)
    }

    /// Clicks for each move, with the pointer's path between them.
    fn acted_out(&self, replay: &Replay, layout: &Layout) -> Vec<Trace> {
        let moved = |trace: &Trace| Trace { input: Input::Move, ..*trace };
        let mut path = replay.trail.iter().map(moved).peekable();
        let (mut traces, mut before_last_move) = (Vec::<Trace>::new(), 0);
        for &(time, played) in &self.moves {
            traces.extend(std::iter::from_fn(|| path.next_if(|trace| trace.time <= time)));
            let spot = traces.last().map(|last| last.spot);
            let spot = spot.filter(|spot| spot.cell(layout.size()) == Some(played.cell()));
            let spot = spot.unwrap_or(Spot::centre_of(played.cell()));
            let inputs = match played {
                Move::Probe(_) => PROBE,
                Move::Mark(_) => MARK,
                Move::Chord(_) => CHORD,
            };
            before_last_move = traces.len();
            traces.extend(inputs.iter().map(|&input| Trace { time, input, spot }));
        }
        let still_open = if self.is_decided { before_last_move } else { traces.len() };
        if !self.is_decided {
            traces.extend(path.filter(|trace| trace.time <= self.end));
            traces.extend(traces.last().map(|last| Trace { time: self.end, ..moved(last) }));
        }
        let wasted = self.wasted_clicks(&traces, replay.trail.len(), layout);
        let time = self.moves.last().map(|&(time, _)| time).unwrap_or_default();
        traces.splice(
            still_open..still_open,
            wasted.map(|input| Trace { time, input, spot: Spot::AWAY }),
        );
        traces
    }

    /// The clicks that made no move, such as those off the board. They count in the efficiency.
    /// There cannot be more of them than the `recorded` events.
    fn wasted_clicks(
        &self,
        traces: &[Trace],
        recorded: usize,
        layout: &Layout,
    ) -> impl Iterator<Item = Input> + use<> {
        let told =
            heard(traces, layout).and_then(|it| it.source).map_or(self.clicks, |it| it.clicks);
        let missing = |wanted: usize, told| wanted.saturating_sub(told).min(recorded);
        let left = PROBE.repeat(missing(self.clicks.left, told.left));
        left.into_iter().chain(MARK.repeat(missing(self.clicks.right, told.right)))
    }
}

/// The game that a reader makes of `traces`.
fn heard(traces: &[Trace], layout: &Layout) -> Option<Replay> {
    let event = |it: &Trace| RawEvent::Mouse(it.time.as_millis() as i64, it.input, it.spot);
    let events = traces.iter().map(event).collect();
    Some(Recording { events, ..Recording::on(layout.clone()) }.play().ok()?.replay)
}
