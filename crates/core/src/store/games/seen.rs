//! Seeing the mines is help, wherever it happens: whatever shows or judges a board marks every
//! unfinished game on it as assisted. Unless the board is a map, later games on it are marked too.

use rusqlite::types::Assign;
use rusqlite::{Connection, ToSql};
use sha1::{Digest, Sha1};

use super::{GameId, Games};
use crate::map::Map;
use crate::replay::Replay;
use crate::rules::Size;
use crate::session::{Board, Command, Setup};
use crate::store::StoreError;

/// What the games on one board have in common. The numbers are stored, so they never change.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum BoardKey {
    /// A map, by its mines.
    Map(i64),
    /// A daily board by its date, or a random one by its seed, which is known before the deal.
    Dealt(i64),
}

impl BoardKey {
    pub(crate) fn of(setup: &Setup) -> Self {
        let dealt = |source: String| {
            Self::Dealt(digest(setup.board.size(), setup.board.mines(), source.as_bytes()))
        };
        match &setup.board {
            Board::Map(map) => Self::of_map(map),
            Board::Daily(date) => dealt(date.to_string()),
            Board::Random(_) | Board::Again { .. } => dealt(format!("seed {}", setup.seed)),
        }
    }

    pub(crate) fn of_map(map: &Map) -> Self {
        let layout = map.layout();
        Self::Map(digest(layout.size(), layout.mines(), &layout.to_bitmap()))
    }

    pub(super) fn is_map(self) -> bool {
        matches!(self, Self::Map(_))
    }

    /// Whether `command` in one game on this board is help in the others. A map is there to be
    /// played again, so merely opening its cells is not.
    pub(super) fn is_shown_by(self, command: Command) -> bool {
        match command {
            Command::Probe(_) | Command::Chord(_) => !self.is_map(),
            Command::Peek(_) | Command::Undo | Command::GiveUp | Command::TakeAid(_) => true,
            Command::Mark(_) | Command::Pause | Command::Resume | Command::QuestionMarks(_) => {
                false
            }
        }
    }
}

/// A number that is never negative, for the board of this shape whose mines come from `source`.
fn digest(size: Size, mines: usize, source: &[u8]) -> i64 {
    let shape = format!("{} {} {mines} ", size.rows(), size.cols());
    let digest = Sha1::new().chain_update(shape).chain_update(source).finalize();
    digest[..7].iter().fold(0, |number, &byte| number << 8 | i64::from(byte))
}

impl ToSql for BoardKey {
    fn to_sql(&self, to: Assign<'_>) -> rusqlite::Result<()> {
        let (Self::Map(number) | Self::Dealt(number)) = self;
        number.to_sql(to)
    }
}

impl Games {
    /// Notes that the player is shown the board of `replay`, or a judgement of it. Every
    /// unfinished game on that board is then assisted.
    pub fn reveal(&mut self, replay: &Replay) -> Result<(), StoreError> {
        self.reveal_board(BoardKey::of(&replay.setup))
    }

    /// As [`Games::reveal`], for a map.
    pub fn reveal_map(&mut self, map: &Map) -> Result<(), StoreError> {
        self.reveal_board(BoardKey::of_map(map))
    }

    pub(crate) fn reveal_board(&mut self, board: BoardKey) -> Result<(), StoreError> {
        let select = format!("SELECT 1 FROM games WHERE {TO_MARK}");
        let is_news = self.read(|db| db.prepare(&select)?.exists((board, None::<i64>)))?
            || !(board.is_map() || self.has_seen(board)?);
        if is_news { self.write(|db| reveal(db, board, None)) } else { Ok(()) }
    }

    /// Whether a new game on `board` is assisted.
    pub(crate) fn has_seen(&mut self, board: BoardKey) -> Result<bool, StoreError> {
        self.read(|db| has_seen(db, board))
    }
}

const TO_MARK: &str = "board = ? AND status = 'playing' AND NOT assisted AND id IS NOT ?";

/// Marks the games on `board`, except for the one that showed it.
pub(super) fn reveal(db: &Connection, board: BoardKey, by: Option<GameId>) -> rusqlite::Result<()> {
    db.prepare_cached(&format!("UPDATE games SET assisted = 1 WHERE {TO_MARK}"))?
        .execute((board, by.map(|id| id.0)))?;
    if !board.is_map() {
        db.prepare_cached("INSERT OR IGNORE INTO seen VALUES (?)")?.execute([board])?;
    }
    Ok(())
}

pub(super) fn has_seen(db: &Connection, board: BoardKey) -> rusqlite::Result<bool> {
    db.prepare_cached("SELECT 1 FROM seen WHERE board = ?")?.exists([board])
}
