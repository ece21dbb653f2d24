//! The stored games, and the current game's place among them.

use std::time::Duration;

use super::{App, Notice, Now};
use crate::map::Map;
use crate::replay::{Performance, Replay};
use crate::rules::Tile;
use crate::solver::Position;
use crate::store::{Best, BoardKey, Entry, Games, Group, Status, Store};

impl App {
    /// The store, for its maps.
    pub fn store(&self) -> &Store {
        &self.store
    }

    /// The history and the records.
    pub fn games(&mut self) -> &mut Games {
        &mut self.games
    }

    /// The game played last, if it was left unfinished.
    pub fn left_unfinished(&mut self) -> Option<Entry> {
        let latest = self.games.last_played().map_err(|error| self.notices.saving_fails(&error));
        latest.ok()?.filter(|entry| entry.status == Status::Playing)
    }

    /// The unassisted records that this game's ending set.
    pub fn new_records(&self) -> &[Best] {
        &self.round.bests
    }

    /// How the current game was played, once it has ended. It is asked every frame, and so leaves
    /// out the pointer's path.
    pub(crate) fn pace(&self) -> Option<Performance> {
        Performance::at_ending(&self.round.session, &[])
    }

    /// Whether the current game is of the kind that `group` keeps records of.
    pub fn is_in(&self, group: &Group) -> bool {
        group.takes(self.round.session.view(Duration::ZERO))
    }

    /// Notes that the player is shown the board of `replay`, or a judgement of it. Every
    /// unfinished game on that board is then assisted, here and in any other program.
    pub fn reveal(&mut self, replay: &Replay, now: Now) {
        self.reveal_board(BoardKey::of(&replay.setup), now);
    }

    /// As [`App::reveal`], for a map.
    pub(crate) fn reveal_map(&mut self, map: &Map, now: Now) {
        self.reveal_board(BoardKey::of_map(map), now);
    }

    /// As [`App::reveal`], if `position` is the game in hand, give or take a few cells.
    pub(crate) fn reveal_position(&mut self, position: &Position, now: Now) {
        let game = self.round.session.game();
        if game.size() != position.size() {
            return;
        }
        let digits = position.numbers().iter().filter_map(|(at, &number)| {
            number.filter(|&number| number > 0).map(|number| game.tile(at) == Tile::Open(number))
        });
        let (all, same) = digits.fold((0, 0), |(all, same), it| (all + 1, same + usize::from(it)));
        // A few digits of an unrelated board agree by chance.
        if same >= 3 && 4 * same >= 3 * all && game.ending().is_none() {
            self.reveal_board(BoardKey::of(self.round.session.setup()), now);
        }
    }

    pub(super) fn reveal_current(&mut self, now: Now) {
        if self.round.session.game().layout().is_some() && !self.round.is_play_test {
            self.save_reveal(BoardKey::of(self.round.session.setup()), now);
        }
    }

    fn reveal_board(&mut self, board: BoardKey, now: Now) {
        let session = &mut self.round.session;
        if board == BoardKey::of(session.setup()) {
            if session.game().ending().is_none() {
                session.mark_as_seen();
            } else if self.game_id().is_none() && !self.round.is_play_test {
                // Its ending waits to be saved, and will show the board then. It came first.
                return;
            }
        }
        self.save_reveal(board, now);
    }

    /// Takes the moves that another program made while this game was paused.
    pub(super) fn catch_up(&mut self, now: Now) {
        if let Some(id) = self.game_id()
            && self.games.has_moved_on(&self.round.save_state).unwrap_or(false)
            && self.resume(id, now).is_ok()
        {
            self.notices.push(Notice::CaughtUp);
        }
    }
}
