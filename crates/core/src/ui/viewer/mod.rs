//! Watching a replay, with the review of each move.

mod action;
mod commentary;

use std::time::{Duration, Instant};

pub use action::ViewerAction;
pub use commentary::Commentary;

use super::{Disabled, Effect, Screen};
use crate::app::{App, Now};
use crate::job::Answer;
use crate::replay::{Judged, Playback, Replay, Review, Stats};
use crate::rules::{Coord, Move};
use crate::session::Direction::{Backward, Forward};

/// How long opening waits for the review, which is as a rule ready sooner.
const REVIEW_WAIT: Duration = Duration::from_millis(40);

/// A replay being watched, and its review.
#[derive(Debug)]
pub struct Viewer {
    playback: Playback,
    /// The playback's steps that are moves.
    moves: Vec<usize>,
    review: Answer<Review>,
    /// `None` if the game never got as far as a deal.
    stats: Option<Stats>,
    /// Whether the game can still be resumed, so that its mines must not be given away.
    is_secret: bool,
    /// When the playback was last moved on.
    clock: Instant,
    /// The cell that was last brought into view.
    revealed: Option<Coord>,
}

impl Viewer {
    /// Plays `replay` from its start. Any unfinished game on its board is then assisted.
    pub(super) fn new(replay: Replay, app: &mut App, now: Now) -> Self {
        app.reveal(&replay, now);
        let judged = replay.clone();
        let mut review = Answer::ask(app.waker(), move |progress| Review::of(&judged, progress));
        let (stats, mut playback) = (replay.stats(), Playback::new(replay));
        playback.set_playing(true);
        review.update(REVIEW_WAIT);
        let (moves, clock) = (playback.moves(), now.instant());
        Self { playback, moves, review, stats, is_secret: false, clock, revealed: None }
    }

    /// For a game of the history.
    pub(super) fn of_own_game(replay: Replay, app: &mut App, now: Now) -> Self {
        let viewer = Self::new(replay, app, now);
        Self { is_secret: viewer.playback.summary().is_none(), ..viewer }
    }

    /// For the game that has just ended. A lost one opens on the choice that lost it.
    pub(super) fn of_ending(app: &mut App, now: Now) -> Self {
        let mut viewer = Self::of_own_game(app.replay(), app, now);
        viewer.playback.seek_fatal_choice();
        viewer
    }

    pub(super) fn shown(self) -> Effect {
        Effect::Show(Screen::Viewer(Box::new(self)))
    }

    /// The board, the clock and the speed.
    pub fn playback(&self) -> &Playback {
        &self.playback
    }

    /// The review, once it is ready.
    pub fn review(&self) -> Option<&Review> {
        self.review.get()
    }

    /// How far the review has come, from 0 to 1, until it is ready.
    pub fn reviewing(&self) -> Option<f32> {
        self.review.fraction()
    }

    /// The moves that were not proven safe.
    pub fn risks(&self) -> impl Iterator<Item = &Judged> {
        self.review().into_iter().flat_map(Review::risks)
    }

    /// The moves played so far, and in all. A hint or a look at the probabilities is no move.
    pub fn place(&self) -> (usize, usize) {
        (self.moves.partition_point(|&step| step <= self.playback.step()), self.moves.len())
    }

    /// The cell of the risk ahead, or else that of the last move.
    pub fn focus(&self) -> Option<Coord> {
        let ahead = self.risk_ahead().map(|judged| judged.played);
        ahead.or(self.playback.view().last_move()).map(Move::cell)
    }

    /// Moves on by the time since the last call, and takes in the review. Call it before each
    /// frame and before [`Viewer::perform`], and keep drawing while the playback plays.
    pub fn update(&mut self, now: Now) -> Vec<Effect> {
        let before = std::mem::replace(&mut self.clock, now.instant());
        self.playback.advance(self.clock.saturating_duration_since(before));
        self.review.update(Duration::ZERO);
        let focus = self.focus();
        let is_new = std::mem::replace(&mut self.revealed, focus) != focus;
        focus.filter(|_| is_new).map(Effect::Reveal).into_iter().collect()
    }

    /// Whether `action` is enabled, or why not.
    pub fn check(&self, action: ViewerAction) -> Result<(), Disabled> {
        let speed = self.playback.speed();
        match action {
            ViewerAction::TryAgain | ViewerAction::PlayBoard | ViewerAction::EditBoard => {
                Disabled::Secret.unless(!self.is_secret)?;
                Disabled::NothingToDo.unless(self.stats.is_some())
            }
            ViewerAction::Lesson => self.highlight().lesson().map(drop),
            ViewerAction::Faster => Disabled::NothingToDo.unless(speed.faster() != speed),
            ViewerAction::Slower => Disabled::NothingToDo.unless(speed.slower() != speed),
            ViewerAction::Risk(_) => Disabled::NothingToDo.unless(self.risks().next().is_some()),
            _ => Ok(()),
        }
    }

    /// Performs `action`. If it is disabled, the effects tell the player why.
    pub fn perform(&mut self, action: ViewerAction, app: &mut App, now: Now) -> Vec<Effect> {
        let effect = match self.check(action) {
            Ok(()) => self.execute(action, app, now),
            Err(reason) => (!reason.is_obvious()).then(|| Effect::refusal(&reason, app)),
        };
        if let Some(Effect::Show(_)) = effect {
            self.playback.set_playing(false);
        }
        self.clock = now.instant();
        self.update(now).into_iter().chain(effect).collect()
    }

    fn execute(&mut self, action: ViewerAction, app: &mut App, now: Now) -> Option<Effect> {
        let (played, _) = self.place();
        let ahead = self.moves.get(played).copied().unwrap_or(usize::MAX);
        let risks = self.review.get().into_iter().flat_map(Review::risks).map(|judged| judged.step);
        let playback = &mut self.playback;
        let (time, tenth) = (playback.time(), playback.duration() / 10);
        let show = |screen| Some(Effect::Show(screen));
        match action {
            ViewerAction::PlayOrPause => playback.set_playing(!playback.is_playing()),
            ViewerAction::Step(Forward) => {
                playback.seek_step(ahead);
            }
            ViewerAction::Step(Backward) => {
                playback.seek_step(played.checked_sub(2).map_or(0, |index| self.moves[index]));
            }
            ViewerAction::Skip(Forward) => playback.seek(time.saturating_add(tenth)),
            ViewerAction::Skip(Backward) => playback.seek(time.saturating_sub(tenth)),
            ViewerAction::End(Forward) => playback.seek_step(usize::MAX),
            ViewerAction::End(Backward) => playback.seek_step(0),
            ViewerAction::Risk(Forward) => {
                // At rest, the choice before the very next move is in view already.
                let is_new = |&step: &usize| step > ahead || step == ahead && playback.is_playing();
                playback.seek_before(risks.filter(is_new).min()?);
            }
            ViewerAction::Risk(Backward) => {
                playback.seek_before(risks.filter(|&step| step < ahead).max()?);
            }
            ViewerAction::Seek(time) => playback.seek(time),
            ViewerAction::Before(step) => playback.seek_before(step),
            ViewerAction::Faster => playback.set_speed(playback.speed().faster()),
            ViewerAction::Slower => playback.set_speed(playback.speed().slower()),
            ViewerAction::TryAgain => {
                app.play_from(playback, now);
                return show(Screen::Play);
            }
            ViewerAction::Lesson => return show(Screen::Learn(self.highlight().lesson().ok()?)),
            ViewerAction::PlayBoard => {
                return Some(Effect::play(playback.replay().map()?, Vec::new(), app, now));
            }
            ViewerAction::EditBoard => {
                return Some(Effect::edit(playback.replay().map()?, None, app, now));
            }
            ViewerAction::Export => return show(Screen::Export(playback.replay().clone().into())),
            ViewerAction::Open => return show(Screen::Open),
            ViewerAction::Help => return show(Screen::Help),
            ViewerAction::Back => return show(Screen::Previous),
        }
        None
    }
}
