//! What happened to the game, so that the play screen does not have to compare two views to find out.

use super::{App, Round};
use crate::rules::{Ending, Move};
use crate::session::Session;

/// Something that happened to the game, whether the player, the bot or background work caused it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// Another game is on the board: a new one, or a stored one taken up.
    Began,
    /// A move changed the board.
    Moved(Move),
    /// A move, or giving up, was taken back.
    Undone,
    /// The game ended.
    Ended(Ending),
    /// [`App::tip`] has a new answer.
    Hinted,
}

impl App {
    /// What has happened to the current game since the last call, in order.
    pub fn take_events(&mut self) -> Vec<Event> {
        let mut events = std::mem::take(&mut self.round.events);
        events.extend(std::mem::take(&mut self.round.coach.has_new_tip).then_some(Event::Hinted));
        events
    }
}

impl Round {
    /// Changes the session, and notes the move and the ending that come of it.
    pub(super) fn change<T>(&mut self, change: impl FnOnce(&mut Session) -> T) -> T {
        let (moves, endings) = (self.session.game().interactions(), self.session.endings());
        let outcome = change(&mut self.session);
        let game = self.session.game();
        let moved = game.last_move().filter(|_| game.interactions() > moves);
        let ended = game.ending().filter(|_| self.session.endings() > endings);
        self.events.extend(moved.map(Event::Moved).into_iter().chain(ended.map(Event::Ended)));
        outcome
    }
}
