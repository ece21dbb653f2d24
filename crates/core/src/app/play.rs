//! The player's input on its way to the session.

use std::time::Duration;

use super::{App, Event, Now};
use crate::pointer::{Input, NumberClick, Pointer, Spot, Trace};
use crate::rules::{Coord, Move, Tile};
use crate::session::{Command, Phase, Refusal, View};

/// The pointer's path keeps about one point a frame.
const TRACE_INTERVAL: Duration = Duration::from_millis(15);
/// An hour of unbroken movement, which still fits a replay file.
const MAX_TRACES: usize = 240_000;

impl App {
    /// What the player may see.
    pub fn view(&self, now: Now) -> View<'_> {
        self.round.session.view(now.since(self.origin))
    }

    /// Carries out the player's command and stores it. This stops the bot.
    pub fn apply(&mut self, command: Command, now: Now) -> Result<(), Refusal> {
        self.stop_bot();
        if command == Command::Resume && self.round.session.phase() == Phase::Paused {
            self.catch_up(now);
        }
        let cells = command.as_move().map(|played| self.cells_to_flag(played)).unwrap_or_default();
        if cells.is_empty() {
            return self.carry_out(command, now);
        }
        // Each flag is a mark of its own, so the game is scored and stored as if played by hand.
        cells.into_iter().try_for_each(|at| self.flag(at, now))
    }

    /// Flags a covered cell, even one with a question mark.
    fn flag(&mut self, at: Coord, now: Now) -> Result<(), Refusal> {
        if self.view(now).tile(at) == Tile::Question {
            self.carry_out(Command::Mark(at), now)?;
        }
        self.carry_out(Command::Mark(at), now)
    }

    /// What the player's `click_flags` setting flags in place of `played`: the neighbours of a
    /// number that has no more covered cells than mines.
    pub(crate) fn cells_to_flag(&self, played: Move) -> Vec<Coord> {
        let view = self.round.session.view(Duration::ZERO);
        let (Move::Probe(at) | Move::Chord(at)) = played else { return Vec::new() };
        match view.tile(at) {
            Tile::Open(number) if self.settings.click_flags => {
                let around = view.size().neighbours(at);
                let covered = around.filter(|&near| !matches!(view.tile(near), Tile::Open(_)));
                let are_mines = covered.clone().count() == usize::from(number);
                covered.filter(|&near| are_mines && view.tile(near).can_be_probed()).collect()
            }
            _ => Vec::new(),
        }
    }

    /// Takes one mouse input at `spot`, and plays the move that it completes, if any.
    /// Use [`Spot::AWAY`] where something else hides the board under the pointer.
    pub fn mouse(
        &mut self,
        input: Input,
        spot: Spot,
        now: Now,
    ) -> Option<(Command, Result<(), Refusal>)> {
        self.trace(input, spot, now);
        let view = self.view(now);
        let over = spot.cell(view.size()).map(|at| (at, view.tile(at)));
        let command = self.pointer.feed(input, over)?.into();
        Some((command, self.apply(command, now)))
    }

    /// The mouse buttons' state, to draw the cells that they press.
    pub fn pointer(&self) -> &Pointer {
        &self.pointer
    }

    /// Where the player left off. Unlike the view, this knows it during a pause.
    pub(crate) fn last_move(&self) -> Option<Move> {
        self.round.session.game().last_move()
    }

    pub(super) fn carry_out(&mut self, command: Command, now: Now) -> Result<(), Refusal> {
        let time = now.since(self.origin);
        let (phase, logged) = (self.round.session.phase(), self.round.session.log().len());
        let outcome = self.round.change(|session| session.apply(command, time));
        let session = &self.round.session;
        if session.log().len() > logged || session.phase() != phase {
            self.save(now);
        }
        outcome?;
        match command {
            // Only the first help is logged, but each one shows the board to its other games.
            Command::TakeAid(_) => self.reveal_current(now),
            Command::Mark(_) if self.round.session.game().ending().is_none() => self.dismiss_tip(),
            // A hint's marks would hide what the peek shows.
            Command::Peek(_) => self.dismiss_tip(),
            Command::Probe(_)
            | Command::Mark(_)
            | Command::Chord(_)
            | Command::Undo
            | Command::GiveUp => {
                self.position_changed();
            }
            _ => {}
        }
        if command == Command::Undo {
            self.round.bests.clear();
            self.round.events.push(Event::Undone);
        }
        self.start_deal(now);
        Ok(())
    }

    pub(super) fn release_pointer(&mut self) {
        self.pointer.feed(Input::Cancel, None);
    }

    pub(super) fn sync_pointer(&mut self) {
        let chords = self.settings.click_chords;
        self.pointer.set_number_click(if chords {
            NumberClick::Chords
        } else {
            NumberClick::DoesNothing
        });
    }

    fn trace(&mut self, input: Input, spot: Spot, now: Now) {
        let view = self.view(now);
        let (phase, time) = (view.phase(), view.clock());
        let trail = &mut self.round.trail;
        let is_news = |last: &Trace| last.spot != spot && time >= last.time + TRACE_INTERVAL;
        let is_wanted = match (phase, input) {
            (Phase::Playing, Input::Move) => trail.last().is_none_or(is_news),
            // Every menu cancels, and a game played by keys must not get a pointer from that.
            (_, Input::Cancel) if trail.last().is_none_or(|last| last.input == input) => false,
            (Phase::Playing | Phase::Ready, _) => input != Input::Move,
            _ => false,
        };
        if is_wanted && trail.len() < MAX_TRACES {
            trail.push(Trace { time, input, spot });
        }
    }
}
