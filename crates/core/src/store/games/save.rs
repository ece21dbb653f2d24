//! Writing a game move by move.

use std::time::{Duration, SystemTime};

use rusqlite::{Connection, OptionalExtension, params};

use super::records::FirstEnding;
use super::{
    Best, BoardKey, GameId, Games, Status, figures, from_ron, millis, seen, to_ron, trail,
    unix_millis, unless_damaged,
};
use crate::pointer::Trace;
use crate::replay::saved::{SavedCommand, SavedSetup};
use crate::session::{Session, View};
use crate::store::StoreError;

/// How much of a running game the database holds.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct SaveState {
    row: Option<Row>,
    ending: Count,
}

/// Whether the records have a game's first ending.
#[derive(Clone, Copy, Debug, Default)]
enum Count {
    #[default]
    NotEnded,
    /// It is kept here, as an undo may take it from the session before it can be saved.
    Waiting(FirstEnding),
    Counted,
}

#[derive(Clone, Copy, Debug)]
struct Row {
    id: GameId,
    origin: i64,
    board: BoardKey,
    events: usize,
    traces: usize,
    /// The revision of the layout that is stored, if one is.
    layout: Option<usize>,
}

/// A running game at the moment of saving.
#[derive(Clone, Copy)]
pub(crate) struct Snapshot<'a> {
    pub(crate) session: &'a Session,
    pub(crate) trail: &'a [Trace],
    /// The time to give the session.
    pub(crate) now: Duration,
    pub(crate) at: SystemTime,
}

/// What a save brought about.
#[derive(Debug, Default)]
pub(crate) struct Saved {
    /// Another program had played on, so this game now has a row of its own.
    pub(crate) forked: bool,
    /// The game is stored as assisted, whatever its session says.
    pub(crate) marked: bool,
    /// The records that its ending set.
    pub(crate) bests: Vec<Best>,
}

impl SaveState {
    /// The game's number, if the database holds any of it.
    pub(crate) fn id(&self) -> Option<GameId> {
        self.row.map(|row| row.id)
    }

    /// The game's number, if the database holds all of its `events`.
    pub(crate) fn id_if_holding(&self, events: usize) -> Option<GameId> {
        self.row.filter(|row| row.events == events).map(|row| row.id)
    }

    /// Keeps the game's ending for the next save to count, if it is the first.
    pub(crate) fn note_ending(&mut self, session: &Session, at: SystemTime) {
        if let Count::NotEnded = self.ending
            && let Some(ending) = FirstEnding::of(session, at)
        {
            self.ending = Count::Waiting(ending);
        }
    }
}

impl Games {
    /// Stores what `state` says is missing of a game. After a failure it can be called again.
    pub(crate) fn save(
        &mut self,
        state: &mut SaveState,
        game: Snapshot<'_>,
    ) -> Result<Saved, StoreError> {
        let (updated, saved) = self.write(|db| game.store(db, *state))?;
        *state = updated;
        Ok(saved)
    }

    /// Whether another program has played on in the game that `state` follows.
    pub(crate) fn has_moved_on(&mut self, state: &SaveState) -> Result<bool, StoreError> {
        let Some(row) = state.row else { return Ok(false) };
        Ok(self.read(|db| row.stored(db))?.is_some_and(|stored| stored.is_ahead_of(row)))
    }

    /// A stored game to play on, paused unless it is over, with its pointer path.
    pub(crate) fn restore(
        &mut self,
        id: GameId,
    ) -> Result<(Session, Vec<Trace>, SaveState), StoreError> {
        let game = self.load(id)?;
        if game.player.is_some() {
            return Err(StoreError::Imported(id));
        }
        let mut session = game.replay.session();
        session.suspend_at(game.clock);
        // If the rules did not take the log whole, the counts differ, so a move makes a new row.
        let row = Row {
            id,
            origin: game.origin,
            board: BoardKey::of(session.setup()),
            events: session.log().len(),
            traces: game.replay.trail.len(),
            layout: session.game().layout_revision().filter(|_| game.replay.layout.is_some()),
        };
        let ending = if session.endings() > 0 { Count::Counted } else { Count::NotEnded };
        Ok((session, game.replay.trail, SaveState { row: Some(row), ending }))
    }
}

/// A game's row as it is now, which another program may have changed.
struct Stored {
    events: i64,
    is_assisted: bool,
    is_over: bool,
}

impl Stored {
    fn is_ahead_of(&self, row: Row) -> bool {
        self.events > row.events as i64
    }
}

impl Row {
    /// `None` if the row is gone. The origin tells it from a stranger in a file that was replaced.
    fn stored(self, db: &Connection) -> rusqlite::Result<Option<Stored>> {
        db.prepare_cached(
            "SELECT events, assisted, status != 'playing' FROM games WHERE id = ? AND origin = ?",
        )?
        .query_row([self.id.0, self.origin], |row| {
            Ok(Stored { events: row.get(0)?, is_assisted: row.get(1)?, is_over: row.get(2)? })
        })
        .optional()
    }

    /// Whether the commands that another program has added to this row showed the board.
    fn was_shown_since(self, db: &Connection) -> rusqlite::Result<bool> {
        let mut select = db.prepare("SELECT command FROM events WHERE game = ? AND seq >= ?")?;
        let mut rows = select.query([self.id.0, self.events as i64])?;
        while let Some(row) = rows.next()? {
            let command = unless_damaged(from_ron::<SavedCommand>(row, 0))?;
            if command.is_some_and(|command| self.board.is_shown_by(command.into())) {
                return Ok(true);
            }
        }
        Ok(false)
    }
}

impl Snapshot<'_> {
    fn store(&self, db: &Connection, state: SaveState) -> rusqlite::Result<(SaveState, Saved)> {
        let news = &self.session.log()[state.row.map_or(0, |row| row.events)..];
        let mut saved = Saved::default();
        let mut row = match state.row {
            None => {
                let row = self.insert(db, None)?;
                saved.marked = seen::has_seen(db, row.board)?;
                row
            }
            Some(row) => match row.stored(db)? {
                Some(stored) if stored.events == row.events as i64 => {
                    saved.marked = stored.is_assisted;
                    row
                }
                // Only the clock has moved here, which is not worth a copy of the game.
                Some(stored) if stored.is_ahead_of(row) && news.is_empty() => {
                    return Ok((state, saved));
                }
                Some(stored) => {
                    saved.forked = stored.is_ahead_of(row);
                    saved.marked =
                        stored.is_assisted || stored.is_over || row.was_shown_since(db)?;
                    self.insert(db, Some(row.origin))?
                }
                None => self.insert(db, Some(row.origin))?,
            },
        };
        self.store_layout(db, &mut row)?;
        self.store_events(db, &mut row)?;
        self.store_state(db, row, saved.marked)?;
        figures::store(db, row.id, self.session, self.trail)?;
        let is_over = self.view().ending().is_some();
        if news.iter().any(|event| is_over || row.board.is_shown_by(event.command)) {
            seen::reveal(db, row.board, Some(row.id))?;
        }
        let mut ending = state.ending;
        if let Count::Waiting(mut first) = ending {
            first.is_assisted |= saved.marked;
            saved.bests = first.count(db, row.id, self.session, None)?;
            ending = Count::Counted;
        }
        Ok((SaveState { row: Some(row), ending }, saved))
    }

    fn view(&self) -> View<'_> {
        self.session.view(self.now)
    }

    fn setup(&self) -> rusqlite::Result<String> {
        to_ron(&SavedSetup::new(self.session.setup()))
    }

    /// An empty row for a copy of the game with this `origin`, or else for a new game.
    fn insert(&self, db: &Connection, origin: Option<i64>) -> rusqlite::Result<Row> {
        let board = BoardKey::of(self.session.setup());
        let (id, origin) = db
            .prepare_cached(
                "INSERT INTO games
                     (setup, board, origin, played_at, status, time_ms, interactions, assisted, events)
                 VALUES (?, ?, coalesce(?, random()), 0, '', 0, 0, 0, 0) RETURNING id, origin",
            )?
            .query_row(params![self.setup()?, board, origin], |row| row.try_into())?;
        figures::store_kind(db, GameId(id), self.session, None)?;
        Ok(Row { id: GameId(id), origin, board, events: 0, traces: 0, layout: None })
    }

    fn store_layout(&self, db: &Connection, row: &mut Row) -> rusqlite::Result<()> {
        let game = self.session.game();
        if let Some(layout) = game.layout().filter(|_| row.layout != game.layout_revision()) {
            db.prepare_cached("INSERT OR REPLACE INTO layouts VALUES (?, ?)")?
                .execute(params![row.id.0, layout.to_bitmap()])?;
            // Dealing can change the setup: a new seed, or an ordinary board after all.
            (row.board, row.layout) = (BoardKey::of(self.session.setup()), game.layout_revision());
            db.prepare_cached("UPDATE games SET setup = ?, board = ? WHERE id = ?")?
                .execute(params![self.setup()?, row.board, row.id.0])?;
            figures::store_kind(db, row.id, self.session, None)?;
        }
        Ok(())
    }

    fn store_events(&self, db: &Connection, row: &mut Row) -> rusqlite::Result<()> {
        let mut insert = db.prepare_cached("INSERT INTO events VALUES (?, ?, ?, ?, ?)")?;
        for event in &self.session.log()[row.events..] {
            let command = to_ron(&SavedCommand::from(event.command))?;
            let trail = trail::pack(&self.trail[row.traces..]);
            insert.execute((row.id.0, row.events as i64, millis(event.time), command, trail))?;
            (row.events, row.traces) = (row.events + 1, self.trail.len());
        }
        Ok(())
    }

    fn store_state(&self, db: &Connection, row: Row, is_marked: bool) -> rusqlite::Result<()> {
        let view = self.view();
        db.prepare_cached(
            "UPDATE games SET played_at = ?, status = ?, time_ms = ?, interactions = ?, assisted = ?, events = ?
             WHERE id = ?",
        )?
        .execute(params![
            unix_millis(self.at),
            Status::from(view.ending()).id(),
            millis(view.clock()),
            view.interactions() as i64,
            is_marked || view.aid().is_some(),
            row.events as i64,
            row.id.0
        ])
        .map(drop)
    }
}
