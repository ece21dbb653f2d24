//! Reading a stored game back.

use std::time::{Duration, SystemTime};

use rusqlite::{Connection, OptionalExtension, Row};

use super::records::FirstEnding;
use super::{
    GameId, Games, count, duration, from_ron, moment, player, sound, trail, unless_damaged,
};
use crate::replay::Replay;
use crate::replay::saved::{SavedCommand, SavedSetup};
use crate::rules::Layout;
use crate::session::{Aid, Command, Event, Session, Setup};
use crate::store::StoreError;

pub(super) struct StoredGame {
    pub(super) replay: Replay,
    pub(super) clock: Duration,
    pub(super) played_at: SystemTime,
    pub(super) origin: i64,
    /// Whose it is, if it was imported.
    pub(super) player: Option<String>,
}

/// The game as it stands after its whole log, and its first ending.
pub(super) fn play(replay: &Replay, played_at: SystemTime) -> (Session, Option<FirstEnding>) {
    let (mut session, mut first) = (replay.session_after(0), None);
    for event in replay.log() {
        // A log holds the clicks that were refused, too.
        let _ = session.apply(event.command, event.time);
        first = first.or_else(|| FirstEnding::of(&session, played_at));
    }
    (session, first)
}

impl Games {
    /// A stored game, to export. To show or judge it, call [`Games::reveal`] as well.
    pub fn replay(&mut self, id: GameId) -> Result<Replay, StoreError> {
        Ok(self.load(id)?.replay)
    }

    pub(super) fn load(&mut self, id: GameId) -> Result<StoredGame, StoreError> {
        self.read(|db| game(db, id))?.ok_or(StoreError::NoSuchGame(id))
    }
}

/// `None` if the game is not there, or not whole.
pub(super) fn game(db: &Connection, id: GameId) -> rusqlite::Result<Option<StoredGame>> {
    let mut select = db.prepare_cached(
        "SELECT setup, bitmap, events, assisted, time_ms, played_at, origin, player, recording
         FROM games LEFT JOIN layouts ON layouts.game = id LEFT JOIN imports ON imports.game = id
         WHERE id = ?",
    )?;
    let read = |row: &Row<'_>| {
        let (setup, layout) = board(row, 0, 1)?;
        let mut replay = Replay { setup, layout, log: Vec::new(), trail: Vec::new(), source: None };
        match row.get_ref(8)?.as_blob_or_null()? {
            Some(recording) => replay = sound(replay.unpack(recording))?,
            None => read_events(db, id, &mut replay)?,
        }
        sound((replay.log.len() == count(row, 2)?).then_some(()))?;
        // With no help in the log, the game was marked from outside.
        if row.get(3)? && !replay.log.iter().any(is_help) {
            replay.setup.aid.get_or_insert(Aid::Repeat);
        }
        let (clock, played_at) = (duration(row.get(4)?), moment(row.get(5)?));
        Ok(StoredGame { replay, clock, played_at, origin: row.get(6)?, player: player(row, 7)? })
    };
    Ok(unless_damaged(select.query_row([id.0], read).optional())?.flatten())
}

/// The setup and the layout in the columns with these indexes.
pub(super) fn board(
    row: &Row<'_>,
    setup: usize,
    bitmap: usize,
) -> rusqlite::Result<(Setup, Option<Layout>)> {
    let saved: SavedSetup = from_ron(row, setup)?;
    let layout = match row.get_ref(bitmap)?.as_blob_or_null()? {
        Some(bitmap) => Some(sound(Layout::from_bitmap(sound(saved.size())?, bitmap))?),
        None => None,
    };
    Ok((sound(saved.restore(layout.as_ref()))?, layout))
}

fn read_events(db: &Connection, id: GameId, replay: &mut Replay) -> rusqlite::Result<()> {
    let mut select = db
        .prepare_cached("SELECT time_ms, command, trail FROM events WHERE game = ? ORDER BY seq")?;
    let mut rows = select.query([id.0])?;
    while let Some(row) = rows.next()? {
        let command = from_ron::<SavedCommand>(row, 1)?.into();
        replay.log.push(Event { time: duration(row.get(0)?), command });
        replay.trail.extend(trail::unpack(row.get_ref(2)?.as_blob()?));
    }
    Ok(())
}

fn is_help(event: &Event) -> bool {
    matches!(event.command, Command::Peek(_) | Command::Undo | Command::TakeAid(_))
}
