//! The rules for guesses, which move hidden mines just before a move is played.
//!
//! The mines only ever move in ways that fit all that has been shown. So the last layout explains
//! the whole game, and a stored game is played again on it with no mine moving.

use std::time::Duration;

use super::Session;
use crate::job::Progress;
use crate::rules::{Coord, Dice, Game, Grid, GuessRule, Move, WinRule};
use crate::solver::{self, Assessment, MoveKind, NoLayout, Tracker, Wanted};

/// What a [`GuessRule`] made of a guess, or that it no longer holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Ruling {
    /// It was forced, so it survived.
    Saved,
    /// It was needless, so it exploded.
    Punished,
    /// It was forced, but exploded: the mine could not move and still fit what had been shown.
    Immovable,
    /// The position was too tangled to find a layout that saves it, so it was not played.
    Withheld,
    /// An ending was undone. It showed every mine, so none can move any more.
    Lifted,
}

impl Ruling {
    /// The fixed word for it in JSON.
    pub fn id(self) -> &'static str {
        match self {
            Self::Saved => "saved",
            Self::Punished => "punished",
            Self::Immovable => "immovable",
            Self::Withheld => "withheld",
            Self::Lifted => "lifted",
        }
    }
}

/// What a session remembers in order to rule on guesses.
#[derive(Clone, Debug, Default)]
pub(super) struct Referee {
    /// Whether the commands come from a log, whose layout is settled.
    pub(super) is_replaying: bool,
    /// The ruling on the latest command.
    pub(super) ruling: Option<Ruling>,
    /// The cells that a peek showed or an undo covered again, once there are any.
    glimpsed: Option<Grid<bool>>,
    /// Made when the strict rule first needs it.
    tracker: Option<Tracker>,
    /// How many cells were open each time that the tracker caught up.
    tracked: Vec<usize>,
}

impl Referee {
    /// The tracker, once it has taken in the cells that have opened since it was last used.
    fn track(&mut self, game: &Game) -> &mut Tracker {
        let tracker = self.tracker.get_or_insert_with(|| Tracker::new(game.size()));
        let news = &game.opened()[self.tracked.last().copied().unwrap_or(0)..];
        if !news.is_empty() {
            tracker.open(game.numbers(news));
            self.tracked.push(game.opened().len());
        }
        tracker
    }

    /// Notes that `cells` have been shown, so that no redraw changes them.
    pub(super) fn glimpse(&mut self, game: &Game, cells: impl Iterator<Item = Coord>) {
        let glimpsed = self.glimpsed.get_or_insert_with(|| Grid::filled(game.size(), false));
        cells.for_each(|at| glimpsed[at] = true);
    }

    /// Notes that the last move of `game` is about to be taken back.
    fn forget_move(&mut self, game: &Game) {
        self.glimpse(game, game.last_opened().iter().copied());
        let still_open = game.opened().len() - game.last_opened().len();
        while self.tracked.pop_if(|open| *open > still_open).is_some() {
            self.tracker.iter_mut().for_each(Tracker::undo);
        }
    }
}

impl Session {
    /// The rule in force. An ending shows every mine, so after one, even undone, none can move.
    pub(crate) fn guess_rule(&self) -> GuessRule {
        if self.endings() == 0 { self.setup.options.guesses } else { GuessRule::Luck }
    }

    /// Moves the mines, if need be, so that the legal move `played` has the result that the rule gives it.
    pub(super) fn rule_on(&mut self, played: Move) -> Option<Ruling> {
        let rule = self.guess_rule();
        if rule.is_luck() || self.referee.is_replaying {
            return None;
        }
        let (cells, layout) = (self.game.probed_by(played)?, self.game.layout()?);
        let explodes = cells.iter().any(|&at| layout.is_mine(at));
        let can_punish = rule == GuessRule::Strict && self.has_started();
        // Nobody is punished on an estimate.
        let is_punished =
            |guess: &Assessment| can_punish && guess.kind == MoveKind::NeedlessGuess && guess.exact;

        // A layout that gives the right result already is as good a draw as any other.
        if explodes {
            let guess = self.view(Duration::ZERO).knowledge().assess(&cells, &Progress::default());
            let guess = guess.ok()?;
            if !guess.is_forced() {
                return is_punished(&guess).then_some(Ruling::Punished);
            }
            Some(match self.redraw(&cells, Wanted::AllSafe) {
                Ok(()) => Ruling::Saved,
                Err(NoLayout::Impossible) => Ruling::Immovable,
                Err(NoLayout::TooTangled) => Ruling::Withheld,
            })
        } else if can_punish && is_punished(&self.assess_quickly(&cells)?) {
            self.redraw(&cells, Wanted::AnyMine).ok().map(|()| Ruling::Punished)
        } else {
            None
        }
    }

    /// Prepares for the last move, or giving up, to be taken back.
    pub(super) fn before_undo(&mut self) {
        let is_lifted = self.guess_rule() != self.setup.options.guesses;
        self.referee.ruling = (is_lifted && self.game.ending().is_some()).then_some(Ruling::Lifted);
        if !self.guess_rule().is_luck() {
            self.referee.forget_move(&self.game);
        }
    }

    /// Where mines move, flags win only once the numbers leave the mines nowhere else to be.
    /// Otherwise, flags that did not win would give away something that no redraw could keep to.
    pub(super) fn rule_on_flags(&mut self) {
        let options = self.setup.options;
        let may_win = !options.guesses.is_luck() && options.win == WinRule::Conjecture;
        if may_win && self.game.is_all_flagged() && self.game.ending().is_none() {
            let odds = self.view(Duration::ZERO).knowledge().probabilities(&Progress::default());
            if odds
                .is_ok_and(|odds| odds.iter().all(|(at, _)| odds.is_safe(at) || odds.is_mine(at)))
            {
                self.game.win_by_flags();
            }
        }
    }

    /// Assesses opening `cells`, without a look at the whole board if they are plainly safe.
    fn assess_quickly(&mut self, cells: &[Coord]) -> Option<Assessment> {
        let mut referee = std::mem::take(&mut self.referee);
        let knowledge = || self.view(Duration::ZERO).knowledge();
        let assessment = referee.track(&self.game).assess(cells, knowledge, &Progress::default());
        self.referee = referee;
        assessment.ok()
    }

    fn redraw(&mut self, cells: &[Coord], wanted: Wanted) -> Result<(), NoLayout> {
        let (game, glimpsed) = (&self.game, self.referee.glimpsed.as_ref());
        let is_shown = |at| game.is_open(at) || glimpsed.is_some_and(|glimpsed| glimpsed[at]);
        // The seed and the moves fix the game, whether or not it was resumed on the way.
        let seed = Dice::new(!self.setup.seed).seed().wrapping_add(game.interactions() as u64);
        let layout = game.layout().ok_or(NoLayout::Impossible)?;
        let layout = solver::redraw(layout, is_shown, (cells, wanted), &mut Dice::new(seed))?;
        self.game.lay(layout);
        Ok(())
    }
}
