//! Keeping every game in the store as it is played.

use std::time::Duration;

use super::{App, Notice, Now, Round};
use crate::session::Phase;
use crate::store::{Best, Entry, GameId, Games, Group, Status, Store};

impl App {
    /// Stores the clock. Call it before the program ends; the moves are stored as they are made.
    pub fn close(&mut self, now: Now) {
        if self.round.session.phase() == Phase::Playing {
            self.save(now);
        }
    }

    /// The game played last, if it was left unfinished.
    pub fn left_unfinished(&mut self) -> Option<Entry> {
        let latest = self.games.history(0, 1);
        let latest = latest.map_err(|error| self.notices.trouble(error, Notice::GameNotSaved));
        latest.ok()?.pop().filter(|entry| entry.status == Status::Playing)
    }

    /// The current game's number in the history, if the store holds all its moves.
    pub fn game_id(&self) -> Option<GameId> {
        self.round.ledger.id_if_holding(self.round.session.log().len())
    }

    /// The unassisted records that this game's ending set.
    pub fn new_records(&self) -> &[Best] {
        &self.round.bests
    }

    /// Whether the current game is of the kind that `group` keeps records of.
    pub fn is_in(&self, group: &Group) -> bool {
        group.takes(self.round.session.view(Duration::ZERO))
    }

    /// The store, for its maps.
    pub fn store(&self) -> &Store {
        &self.store
    }

    /// The history and the records.
    pub fn games(&mut self) -> &mut Games {
        &mut self.games
    }

    pub(super) fn save(&mut self, now: Now) {
        if self.is_untouched() || self.round.is_play_test {
            return;
        }
        let Round { session, trail, ledger, bests, .. } = &mut self.round;
        let view = session.view(now.since(self.origin));
        let mut outcome = self.games.save(ledger, session, view, trail, now.calendar);
        if let Err(error) = &outcome
            && error.is_set_aside()
        {
            self.notices.push(Notice::SetAside(error.clone()));
            outcome = self.games.save(ledger, session, view, trail, now.calendar);
        }
        match outcome {
            Ok(saved) => {
                bests.extend(saved.bests);
                if saved.forked {
                    self.notices.push(Notice::Forked);
                }
            }
            Err(error) => self.notices.trouble(error, Notice::GameNotSaved),
        }
    }

    /// Takes the moves that another program made while this game was paused.
    pub(super) fn catch_up(&mut self, now: Now) {
        if let Some(id) = self.game_id()
            && self.games.has_moved_on(self.round.ledger).unwrap_or(false)
            && self.resume(id, now).is_ok()
        {
            self.notices.push(Notice::CaughtUp);
        }
    }
}
