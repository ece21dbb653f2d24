//! Writing a game move by move, and reading it back.

use std::time::{Duration, SystemTime};

use rusqlite::{OptionalExtension, Transaction, params};

use super::{Best, GameId, Games, Status, count, duration, millis, records, unix_millis};
use crate::pointer::{Spot, Trace};
use crate::replay::Replay;
use crate::replay::saved::{SavedCommand, SavedSetup, input_code, input_of_code};
use crate::rules::Layout;
use crate::session::{Aid, Board, Event, Session, Title, View};
use crate::store::StoreError;

/// How much of a running game the database holds.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Ledger {
    row: Option<Row>,
    /// Whether the records have this game's ending.
    counted: bool,
}

#[derive(Clone, Copy, Debug)]
struct Row {
    id: GameId,
    events: usize,
    traces: usize,
    has_layout: bool,
}

/// What a save brought about.
#[derive(Debug, Default)]
pub(crate) struct Saved {
    /// Another program had played on, so this game now has a row of its own.
    pub(crate) forked: bool,
    /// The records that its ending set.
    pub(crate) bests: Vec<Best>,
}

impl Ledger {
    /// The game's number, if the database holds all of its `events`.
    pub(crate) fn id_if_holding(self, events: usize) -> Option<GameId> {
        self.row.filter(|row| row.events == events).map(|row| row.id)
    }
}

impl Games {
    /// Stores what `ledger` says is missing of a game. After a failure it can be called again.
    pub(crate) fn save(
        &mut self,
        ledger: &mut Ledger,
        session: &Session,
        view: View<'_>,
        trail: &[Trace],
        at: SystemTime,
    ) -> Result<Saved, StoreError> {
        let snapshot = Snapshot { session, view, trail, at: unix_millis(at) };
        let (updated, saved) = self.write(|db| snapshot.store(db, *ledger))?;
        *ledger = updated;
        Ok(saved)
    }

    /// Whether another program has played on in the game that `ledger` follows.
    pub(crate) fn has_moved_on(&mut self, ledger: Ledger) -> Result<bool, StoreError> {
        let Some(row) = ledger.row else { return Ok(false) };
        Ok(self.read(|db| stored_events(db, row.id))?.is_some_and(|events| events > row.events))
    }

    /// A stored game, paused unless it is over, with its pointer path and its ledger.
    pub(crate) fn restore(
        &mut self,
        id: GameId,
    ) -> Result<(Session, Vec<Trace>, Ledger), StoreError> {
        let (replay, clock) = self.load(id)?;
        let mut session = replay.session();
        session.suspend_at(clock);
        let (events, traces) = (replay.log.len(), replay.trail.len());
        // If the rules did not take the log whole, its row is left alone and the game gets a new one.
        let row = Row { id, events, traces, has_layout: replay.layout.is_some() };
        let row = Some(row).filter(|_| session.log().len() == events);
        let ledger = Ledger { row, counted: session.endings() > 0 };
        Ok((session, replay.trail, ledger))
    }

    /// A stored game, to watch, review or export.
    pub fn replay(&mut self, id: GameId) -> Result<Replay, StoreError> {
        Ok(self.load(id)?.0)
    }

    fn load(&mut self, id: GameId) -> Result<(Replay, Duration), StoreError> {
        self.read(|db| load(db, id))?.ok_or(StoreError::NoSuchGame(id))
    }
}

/// A running game at the moment of saving.
struct Snapshot<'a> {
    session: &'a Session,
    view: View<'a>,
    trail: &'a [Trace],
    at: i64,
}

impl Snapshot<'_> {
    fn store(&self, db: &Transaction<'_>, mut ledger: Ledger) -> rusqlite::Result<(Ledger, Saved)> {
        let mut saved = Saved::default();
        let mut row = match ledger.row {
            None => self.insert(db)?,
            Some(row) => match stored_events(db, row.id)? {
                Some(events) if events == row.events => row,
                // Only the clock has moved here, which is not worth a copy of the game.
                _ if row.events == self.session.log().len() => return Ok((ledger, saved)),
                theirs => {
                    saved.forked = theirs.is_some();
                    self.insert(db)?
                }
            },
        };
        self.store_layout(db, &mut row)?;
        self.store_events(db, &mut row)?;
        self.store_state(db, row)?;
        if let Some(summary) = self.view.summary().filter(|_| !ledger.counted) {
            saved.bests = records::count_ending(db, row.id, self.session, summary, self.at)?;
            ledger.counted = true;
        }
        Ok((Ledger { row: Some(row), ..ledger }, saved))
    }

    fn setup(&self) -> rusqlite::Result<String> {
        to_ron(&SavedSetup::new(self.session.setup()))
    }

    fn insert(&self, db: &Transaction<'_>) -> rusqlite::Result<Row> {
        let daily =
            if let Title::Daily(date) = self.view.title() { Some(date.to_string()) } else { None };
        db.prepare_cached(
            "INSERT INTO games (setup, daily, played_at, status, time_ms, interactions, assisted, events)
             VALUES (?, ?, 0, '', 0, 0, 0, 0)",
        )?
        .execute(params![self.setup()?, daily])?;
        Ok(Row { id: GameId(db.last_insert_rowid()), events: 0, traces: 0, has_layout: false })
    }

    fn store_layout(&self, db: &Transaction<'_>, row: &mut Row) -> rusqlite::Result<()> {
        if let Some(layout) = self.session.game().layout().filter(|_| !row.has_layout) {
            let (bitmap, setup) = (layout.to_bitmap(), self.session.setup());
            if setup.aid.is_some() && !matches!(setup.board, Board::Map(_)) {
                mark_as_seen(db, &bitmap)?;
            }
            db.prepare_cached("INSERT INTO layouts VALUES (?, ?)")?
                .execute(params![row.id.0, bitmap])?;
            // Dealing can change the setup: a new seed, or an ordinary board after all.
            db.prepare_cached("UPDATE games SET setup = ? WHERE id = ?")?
                .execute(params![self.setup()?, row.id.0])?;
            row.has_layout = true;
        }
        Ok(())
    }

    fn store_events(&self, db: &Transaction<'_>, row: &mut Row) -> rusqlite::Result<()> {
        let mut insert = db.prepare_cached("INSERT INTO events VALUES (?, ?, ?, ?, ?)")?;
        for event in &self.session.log()[row.events..] {
            let command = to_ron(&SavedCommand::from(event.command))?;
            let trail = pack(&self.trail[row.traces..]);
            insert.execute(params![
                row.id.0,
                row.events as i64,
                millis(event.time),
                command,
                trail
            ])?;
            (row.events, row.traces) = (row.events + 1, self.trail.len());
        }
        Ok(())
    }

    fn store_state(&self, db: &Transaction<'_>, row: Row) -> rusqlite::Result<()> {
        let view = self.view;
        db.prepare_cached(
            "UPDATE games SET played_at = ?, status = ?, time_ms = ?, interactions = ?, assisted = ?, events = ?
             WHERE id = ?",
        )?
        .execute(params![
            self.at,
            Status::from(view.ending()).id(),
            millis(view.clock()),
            view.interactions() as i64,
            view.aid().is_some(),
            row.events as i64,
            row.id.0
        ])
        .map(drop)
    }
}

/// Playing a board again shows its mines, so any unfinished game on it becomes assisted too.
fn mark_as_seen(db: &Transaction<'_>, bitmap: &[u8]) -> rusqlite::Result<()> {
    const TWINS: &str =
        "status = 'playing' AND NOT assisted AND (SELECT bitmap FROM layouts WHERE game = id) = ?1";
    let aid = to_ron(&SavedCommand::Aid(Aid::Repeat))?;
    let log =
        format!("INSERT INTO events SELECT id, events, time_ms, ?2, x'' FROM games WHERE {TWINS}");
    db.execute(&log, params![bitmap, aid])?;
    db.execute(
        &format!("UPDATE games SET events = events + 1, assisted = 1 WHERE {TWINS}"),
        [bitmap],
    )
    .map(drop)
}

fn to_ron(value: &impl serde::Serialize) -> rusqlite::Result<String> {
    ron::to_string(value).map_err(|error| rusqlite::Error::ToSqlConversionFailure(error.into()))
}

fn stored_events(db: &Transaction<'_>, id: GameId) -> rusqlite::Result<Option<usize>> {
    db.prepare_cached("SELECT events FROM games WHERE id = ?")?
        .query_row([id.0], |row| count(row, 0))
        .optional()
}

/// A game and its clock, or `None` if it is not there or makes no sense.
fn load(db: &Transaction<'_>, id: GameId) -> rusqlite::Result<Option<(Replay, Duration)>> {
    let select =
        "SELECT setup, time_ms, bitmap FROM games LEFT JOIN layouts ON game = id WHERE id = ?";
    let game: Option<(String, i64, Option<Vec<u8>>)> =
        db.query_row(select, [id.0], |row| row.try_into()).optional()?;
    let events: Vec<(i64, String, Vec<u8>)> = db
        .prepare("SELECT time_ms, command, trail FROM events WHERE game = ? ORDER BY seq")?
        .query_map([id.0], |row| row.try_into())?
        .collect::<Result<_, _>>()?;
    Ok(game.and_then(|(setup, clock, bitmap)| {
        Some((assemble(&setup, bitmap, &events)?, duration(clock)))
    }))
}

fn assemble(
    setup: &str,
    bitmap: Option<Vec<u8>>,
    events: &[(i64, String, Vec<u8>)],
) -> Option<Replay> {
    let setup: SavedSetup = ron::from_str(setup).ok()?;
    let layout = match bitmap {
        Some(bitmap) => Some(Layout::from_bitmap(setup.size()?, &bitmap)?),
        None => None,
    };
    let event = |(time, command, _): &(i64, String, _)| {
        Some(Event {
            time: duration(*time),
            command: ron::from_str::<SavedCommand>(command).ok()?.into(),
        })
    };
    Some(Replay {
        setup: setup.restore(layout.as_ref())?,
        layout,
        log: events.iter().map(event).collect::<Option<_>>()?,
        trail: events.iter().flat_map(|(.., trail)| unpack(trail)).collect(),
        source: None,
    })
}

/// Nine bytes a point, big-endian: milliseconds (u32), x and y (i16), and the input's code.
fn pack(trail: &[Trace]) -> Vec<u8> {
    let mut bytes = Vec::new();
    for Trace { time, input, spot } in trail {
        bytes.extend(u32::try_from(time.as_millis()).unwrap_or(u32::MAX).to_be_bytes());
        bytes.extend(spot.x.to_be_bytes());
        bytes.extend(spot.y.to_be_bytes());
        bytes.push(input_code(*input));
    }
    bytes
}

fn unpack(bytes: &[u8]) -> impl Iterator<Item = Trace> {
    bytes.as_chunks().0.iter().map(|&[t0, t1, t2, t3, x0, x1, y0, y1, code]| Trace {
        time: Duration::from_millis(u32::from_be_bytes([t0, t1, t2, t3]).into()),
        input: input_of_code(code),
        spot: Spot { x: i16::from_be_bytes([x0, x1]), y: i16::from_be_bytes([y0, y1]) },
    })
}
