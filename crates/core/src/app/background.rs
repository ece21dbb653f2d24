//! Work that runs beside the game, and when a front end must look at it again.

use std::time::Duration;

use super::{App, Notice, Now};
use crate::job::{Answer, Waker};
use crate::session::Phase;
use crate::solver::{self, NoBoard};

/// How long a first probe waits for its board. Nearly every deal is done by then, so the player
/// sees no dealing state and loses no click.
const DEAL_TIMEOUT: Duration = Duration::from_millis(30);
/// How often a progress bar is worth drawing.
const PROGRESS_INTERVAL: Duration = Duration::from_millis(100);

/// Background work that the player is waiting for.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Work {
    /// What it is.
    pub task: Task,
    /// How far it has come, from 0 to 1.
    pub fraction: f32,
}

/// The kinds of [`Work`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Task {
    /// Finding a no-guess board.
    Dealing,
    /// Working out a hint, the probabilities, or why the game was lost.
    Thinking,
}

/// What the player can do when no board without guessing was found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoBoardChoice {
    /// Search again, from another seed.
    TryAgain,
    /// Play an ordinary board, this once.
    Ordinary,
    /// Take the first probe back.
    Cancel,
}

impl NoBoardChoice {
    /// Every choice, the likeliest first.
    pub const ALL: [Self; 3] = [Self::TryAgain, Self::Ordinary, Self::Cancel];
}

/// How often a finer clock, or a live speed, changes.
const TENTH: Duration = Duration::from_millis(100);

impl App {
    /// Takes in finished work, lets the bot move, and saves what had to wait.
    /// Says whether anything changed.
    pub fn update(&mut self, now: Now) -> bool {
        self.wait(Duration::ZERO, now)
    }

    /// As [`App::update`], but first waits up to `timeout` for the [`App::work`] in hand, or
    /// for the bot to choose.
    pub fn wait(&mut self, timeout: Duration, now: Now) -> bool {
        self.finish_deal(timeout, now)
            | self.round.coach.update(timeout)
            | self.update_bot(timeout, now)
            | self.retry_saving(now)
    }

    /// What the player is waiting for, if anything.
    pub fn work(&self) -> Option<Work> {
        let dealing =
            self.round.deal.fraction().map(|fraction| Work { task: Task::Dealing, fraction });
        dealing
            .or_else(|| Some(Work { task: Task::Thinking, fraction: self.round.coach.fraction()? }))
    }

    /// Abandons the [`App::work`] in hand. Cancelling a deal takes the first probe back.
    pub fn cancel_work(&mut self) {
        self.round.deal = Answer::None;
        self.round.session.cancel_deal();
        self.round.coach.cancel();
        self.stop_bot();
    }

    /// Answers [`Phase::NoBoard`].
    pub fn choose(&mut self, choice: NoBoardChoice, now: Now) {
        let time = now.since(self.origin);
        self.round.change(|session| match choice {
            NoBoardChoice::TryAgain => session.redeal(self.dice.seed(), time),
            NoBoardChoice::Ordinary => session.settle_for_ordinary(time),
            NoBoardChoice::Cancel => session.cancel_deal(),
        });
        self.after_deal(now);
        self.start_deal(now);
    }

    /// How long the screen stays right if nothing happens, or `None` if it does for good.
    pub fn next_wake(&self, now: Now) -> Option<Duration> {
        let progress = self.work().map(|_| PROGRESS_INTERVAL);
        let view = self.view(now);
        let is_fine = self.settings.fine_clock || self.settings.live_figures;
        let tenth = (is_fine && view.phase() == Phase::Playing)
            .then(|| TENTH - Duration::new(0, view.clock().subsec_nanos() % TENTH.subsec_nanos()));
        [view.next_tick(), tenth, progress, self.bot_wake(now), self.save_wake(now)]
            .into_iter()
            .flatten()
            .min()
    }

    /// What a screen's own background jobs wake the front end with.
    pub(crate) fn waker(&self) -> &Waker {
        &self.waker
    }

    pub(super) fn start_deal(&mut self, now: Now) {
        if let Answer::None = self.round.deal
            && let Some((setup, first)) = self.round.session.pending_deal()
        {
            self.round.deal = Answer::ask(&self.waker, move |progress| setup.deal(first, progress));
            self.finish_deal(DEAL_TIMEOUT, now);
        }
    }

    fn finish_deal(&mut self, timeout: Duration, now: Now) -> bool {
        self.round.deal.update_or(timeout, Err(NoBoard::Failed));
        let Some(dealt) = self.round.deal.take() else { return false };
        if dealt.as_ref().is_ok_and(solver::has_crowded_edges) {
            self.notices.push(Notice::CrowdedEdges);
        }
        let time = now.since(self.origin);
        self.round.change(|session| session.finish_deal(dealt, time));
        self.after_deal(now);
        true
    }

    fn after_deal(&mut self, now: Now) {
        self.round.deal = Answer::None;
        self.save(now);
        self.position_changed();
    }
}

#[cfg(test)]
mod tests {
    use std::time::{Instant, SystemTime};

    use super::*;
    use crate::app::{FrontEnd, Launch, Round};
    use crate::rules::{Coord, Level};
    use crate::session::{Board, Command, Options, Phase, Session, Setup};
    use crate::store::Store;

    #[test]
    fn a_deal_that_panics_ends_the_wait_and_offers_the_choice() {
        let (home, now) =
            (tempfile::tempdir().unwrap(), Now::new(Instant::now(), SystemTime::now()));
        let mut app =
            App::start(Store::at(home.path()), Launch::new(FrontEnd::Console), now).unwrap();
        let options = Options { no_guess: true, ..Options::default() };
        let mut session =
            Session::new(Setup::new(Board::Random(Level::Beginner.spec()), options, 1));
        session.apply(Command::Probe(Coord::new(4, 4)), Duration::ZERO).unwrap();
        app.round = Round::new(session);
        app.round.deal = Answer::ask(&app.waker, |_| panic!("a bug"));

        assert!(app.wait(Duration::MAX, now));
        assert_eq!((app.work(), app.view(now).phase()), (None, Phase::NoBoard(NoBoard::Failed)));
        app.choose(NoBoardChoice::Ordinary, now);
        assert_eq!(app.view(now).phase(), Phase::Playing);
    }
}
