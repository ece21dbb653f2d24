//! Keeping every game in the store as it is played. What cannot be written at once waits, in
//! order, and is tried again at each move, twice a second, and on closing.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use super::{App, Notice, Now, Round};
use crate::pointer::Trace;
use crate::replay::{Format, Replay};
use crate::session::{Phase, Session};
use crate::store::{BoardKey, DiskFault, GameId, SaveState, Saved, Snapshot, StoreError};

const RETRY_INTERVAL: Duration = Duration::from_millis(500);
/// How long closing waits for a locked database.
const CLOSE_TIMEOUT: Duration = Duration::from_secs(5);
/// How long the first try at a checkpoint waits for other programs.
const CHECKPOINT_TIMEOUT: Duration = Duration::from_millis(100);

#[derive(Debug, Default)]
pub(super) struct Autosave {
    /// What must be written before the current game.
    waiting: VecDeque<Waiting>,
    /// When the current game last changed, if the store lacks that change.
    unsaved_since: Option<Now>,
    /// Whether an ending may still be missing from the main file.
    needs_checkpoint: bool,
    retry_at: Option<Instant>,
}

#[derive(Debug)]
enum Waiting {
    Game(Box<LeftGame>),
    Reveal(BoardKey),
}

/// A game that was left for another before it could be saved.
#[derive(Debug)]
struct LeftGame {
    session: Session,
    trail: Vec<Trace>,
    state: SaveState,
    changed: Now,
}

impl App {
    /// Stores the clock and whatever still waits. Call it before the program ends, and then show
    /// [`App::take_notices`], which tells of any game that could not be saved.
    pub fn close(&mut self, now: Now) {
        let is_behind = self.autosave.unsaved_since.is_some();
        if is_behind || !self.autosave.waiting.is_empty() {
            self.games.set_timeout(CLOSE_TIMEOUT);
        }
        self.note_clock(now);
        self.autosave.needs_checkpoint = true;
        if let Err(error) = self.flush(CHECKPOINT_TIMEOUT, now) {
            let current = (is_behind && self.game_id().is_none()).then(|| self.replay());
            self.abandon_unsaved(current, &error);
        }
    }

    /// The current game's number in the history, if the store holds all its moves.
    pub fn game_id(&self) -> Option<GameId> {
        self.round.save_state.id_if_holding(self.round.session.log().len())
    }

    /// The current game's number, however much of it is stored.
    pub(crate) fn game_in_hand(&self) -> Option<GameId> {
        self.round.save_state.id()
    }

    /// Whether games and settings are stored: see [`Launch::saves`](super::Launch::saves).
    pub fn saves(&self) -> bool {
        self.saves
    }

    /// Stores the current game, which has just changed.
    pub(super) fn save(&mut self, now: Now) {
        self.note_change(now);
        let timeout = match self.round.session.phase() {
            Phase::Ended(_) => CHECKPOINT_TIMEOUT,
            _ => Duration::ZERO,
        };
        // A failure has been told, and is tried again later.
        let _ = self.flush(timeout, now);
    }

    /// Stores the clock of a game that is about to be left.
    pub(super) fn save_clock(&mut self, now: Now) {
        self.note_clock(now);
        let _ = self.flush(Duration::ZERO, now);
    }

    /// Stores that `board` has been shown.
    pub(super) fn save_reveal(&mut self, board: BoardKey, now: Now) {
        if self.saves {
            self.autosave.waiting.push_back(Waiting::Reveal(board));
            let _ = self.flush(Duration::ZERO, now);
        }
    }

    /// Keeps a game that has been replaced, if the store lacks some of it.
    pub(super) fn keep_if_unsaved(&mut self, left: Round) {
        if let Some(changed) = self.autosave.unsaved_since.take() {
            let Round { session, trail, save_state: state, .. } = left;
            let game = LeftGame { session, trail, state, changed };
            self.autosave.waiting.push_back(Waiting::Game(Box::new(game)));
        }
    }

    /// Makes game `id` the current one, paused, if its latest moves are still waiting here.
    pub(super) fn resume_unsaved(&mut self, id: GameId, now: Now) -> bool {
        if self.round.save_state.id() == Some(id) && self.autosave.unsaved_since.is_some() {
            let clock = self.view(now).clock();
            self.round.session.suspend_at(clock);
            return true;
        }
        let waiting = &mut self.autosave.waiting;
        let is_it = |item: &Waiting| item.game().is_some_and(|game| game.state.id() == Some(id));
        let found = waiting.iter().position(is_it).and_then(|index| waiting.remove(index));
        let Some(Waiting::Game(game)) = found else { return false };
        let LeftGame { mut session, trail, state, changed } = *game;
        session.suspend_at(session.view(changed.since(self.origin)).clock());
        self.replace_round(Round { trail, save_state: state, ..Round::new(session) });
        self.note_change(now);
        true
    }

    /// Tries again to write what waits, if it is time. Says whether that is all done now.
    pub(super) fn retry_saving(&mut self, now: Now) -> bool {
        self.save_wake(now) == Some(Duration::ZERO) && self.flush(Duration::ZERO, now).is_ok()
    }

    pub(super) fn save_wake(&self, now: Now) -> Option<Duration> {
        self.autosave.retry_at.map(|due| due.saturating_duration_since(now.instant()))
    }

    fn note_change(&mut self, now: Now) {
        if self.saves && !self.is_untouched() && !self.round.is_play_test {
            let Round { session, save_state, .. } = &mut self.round;
            save_state.note_ending(session, now.calendar);
            self.autosave.needs_checkpoint |= session.game().ending().is_some();
            self.autosave.unsaved_since = Some(now);
        }
    }

    fn note_clock(&mut self, now: Now) {
        if self.round.session.phase() == Phase::Playing {
            self.note_change(now);
        }
    }

    /// Writes everything that waits, and tells the player when saving stops or starts working.
    fn flush(&mut self, checkpoint_timeout: Duration, now: Now) -> Result<(), StoreError> {
        let Autosave { waiting, unsaved_since, .. } = &self.autosave;
        let has_writes = unsaved_since.is_some() || !waiting.is_empty();
        let result = self.write_waiting().and_then(|()| self.checkpoint(checkpoint_timeout));
        let is_done = result.is_ok() && !self.autosave.needs_checkpoint;
        self.autosave.retry_at = (!is_done).then(|| now.instant() + RETRY_INTERVAL);
        match &result {
            Ok(()) if has_writes => self.notices.saving_works(),
            Ok(()) => {}
            Err(error) => self.notices.saving_fails(error),
        }
        result
    }

    fn write_waiting(&mut self) -> Result<(), StoreError> {
        while let Some(item) = self.autosave.waiting.front_mut() {
            match item {
                Waiting::Reveal(board) => self.games.reveal_board(*board)?,
                Waiting::Game(game) => {
                    let LeftGame { session, trail, state, changed } = &mut **game;
                    let (now, at) = (changed.since(self.origin), changed.calendar);
                    self.games.save(state, Snapshot { session, trail, now, at })?;
                }
            }
            self.autosave.waiting.pop_front();
        }
        if let Some(changed) = self.autosave.unsaved_since {
            let Round { session, trail, save_state, .. } = &mut self.round;
            let (now, at) = (changed.since(self.origin), changed.calendar);
            let saved = self.games.save(save_state, Snapshot { session, trail, now, at })?;
            self.autosave.unsaved_since = None;
            self.take_in(saved);
        }
        Ok(())
    }

    fn take_in(&mut self, Saved { forked, marked, bests }: Saved) {
        let session = &mut self.round.session;
        if marked {
            session.mark_as_seen();
        }
        if session.game().ending().is_some() && session.endings() == 1 {
            self.round.bests.extend(bests);
        }
        if forked {
            self.notices.push(Notice::Forked);
        }
    }

    fn checkpoint(&mut self, timeout: Duration) -> Result<(), StoreError> {
        if self.autosave.needs_checkpoint {
            match self.games.checkpoint(timeout) {
                // The game is saved, and a program that is only reading may be in the way.
                Err(error) if is_locked(&error) => {}
                result => self.autosave.needs_checkpoint = result.map(|()| false)?,
            }
        }
        Ok(())
    }

    /// Tells of the games that closing could not save. Behind a lock, the disk still takes files.
    fn abandon_unsaved(&mut self, current: Option<Replay>, error: &StoreError) {
        let waiting = std::mem::take(&mut self.autosave).waiting;
        let left = waiting.iter().filter_map(Waiting::game).map(LeftGame::replay);
        let replays: Vec<_> = left.chain(current).collect();
        if !replays.is_empty() {
            let export = |replay| self.store.export_replay(replay, Format::Ron).is_ok();
            let are_exported = is_locked(error) && replays.iter().all(export);
            let folder = self.store.replays_folder().ok().filter(|_| are_exported);
            self.notices.push(Notice::ClosedUnsaved { games: replays.len(), folder });
        }
    }
}

impl LeftGame {
    fn replay(&self) -> Replay {
        Replay { trail: self.trail.clone(), ..Replay::of(&self.session) }
    }
}

impl Waiting {
    fn game(&self) -> Option<&LeftGame> {
        if let Self::Game(game) = self { Some(game) } else { None }
    }
}

fn is_locked(error: &StoreError) -> bool {
    error.disk_fault() == Some(&DiskFault::Locked)
}
