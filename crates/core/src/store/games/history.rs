//! The list of games played.

use std::fmt;
use std::time::{Duration, SystemTime};

use rusqlite::Row;

use super::transaction::{List, RowId};
use super::{Games, count, duration, figures, from_ron, moment, player, sound};
use crate::replay::Performance;
use crate::replay::saved::SavedSetup;
use crate::rules::{Ending, GuessRule, Size, Spec, WinRule};
use crate::session::Title;
use crate::solver::Grade;
use crate::store::StoreError;

/// A stored game's number, which is never given out again.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct GameId(pub i64);

impl fmt::Display for GameId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// One game in the history.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Entry {
    /// The game's number.
    pub id: GameId,
    /// The board's name.
    pub title: Title,
    /// The rows and columns.
    pub size: Size,
    /// The number of mines.
    pub mines: usize,
    /// The win rule.
    pub win: WinRule,
    /// Whether the board needed no guess.
    pub no_guess: bool,
    /// The grade that such a board was dealt to have, if any.
    pub logic: Option<Grade>,
    /// The rule for guesses.
    pub guesses: GuessRule,
    /// When it was last played.
    pub played_at: SystemTime,
    /// Where it stands.
    pub status: Status,
    /// Its clock.
    pub time: Duration,
    /// Its interactions.
    pub interactions: usize,
    /// Whether the player had help.
    pub assisted: bool,
    /// Its 3BV, clicks and more, once it has ended.
    pub performance: Option<Performance>,
    /// Whose it is, if it was imported. The name may be empty, and is safe to print.
    pub player: Option<String>,
}

/// Where a game stands, in a word.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    /// It can be resumed.
    Playing,
    /// It was won.
    Won,
    /// A mine went off.
    Lost,
    /// The player gave up.
    Quit,
}

impl Status {
    /// The fixed word for it in JSON, CSV and the database.
    pub fn id(self) -> &'static str {
        match self {
            Self::Playing => "playing",
            Self::Won => "won",
            Self::Lost => "lost",
            Self::Quit => "quit",
        }
    }

    fn from_id(id: &str) -> Option<Self> {
        [Self::Playing, Self::Won, Self::Lost, Self::Quit]
            .into_iter()
            .find(|status| status.id() == id)
    }
}

impl From<Option<Ending>> for Status {
    fn from(ending: Option<Ending>) -> Self {
        match ending {
            None => Self::Playing,
            Some(Ending::Won(_)) => Self::Won,
            Some(Ending::Exploded { .. }) => Self::Lost,
            Some(Ending::GaveUp) => Self::Quit,
        }
    }
}

const COLUMNS: &str = "id, setup, played_at, status, time_ms, interactions, assisted, player";
const LATEST_FIRST: &str = "ORDER BY played_at DESC, id DESC";

fn select(clauses: &str) -> String {
    format!("SELECT {COLUMNS}, {} FROM games {clauses}", figures::COLUMNS)
}

impl Games {
    /// Up to `limit` games, latest first, after skipping `skip`.
    pub fn history(&mut self, skip: usize, limit: usize) -> Result<Vec<Entry>, StoreError> {
        let select = &select(&format!("{LATEST_FIRST} LIMIT -1 OFFSET ?"));
        let skip = i64::try_from(skip).unwrap_or(i64::MAX);
        self.list(List { select, params: &[&skip], id: RowId::Game, item: entry }, limit)
    }

    /// The games with these numbers, in that order, less any that is gone or damaged.
    pub fn entries(&mut self, ids: &[GameId]) -> Result<Vec<Entry>, StoreError> {
        let select =
            &select("JOIN (SELECT key, value FROM json_each(?)) ON id = value ORDER BY key");
        let ids = format!("{:?}", ids.iter().map(|id| id.0).collect::<Vec<_>>());
        self.list(List { select, params: &[&ids], id: RowId::Game, item: entry }, usize::MAX)
    }

    /// The number of games in the history, unfinished ones included.
    pub fn history_len(&mut self) -> Result<usize, StoreError> {
        self.read(|db| db.query_row("SELECT count(*) FROM games", [], |row| count(row, 0)))
    }

    /// The game that was played last here, as against imported.
    pub fn last_played(&mut self) -> Result<Option<Entry>, StoreError> {
        let select = &select(&format!("WHERE player IS NULL {LATEST_FIRST}"));
        Ok(self.list(List { select, params: &[], id: RowId::Game, item: entry }, 1)?.pop())
    }

    /// The unfinished game that was played last, passing over the game `in_hand`.
    pub fn last_unfinished(
        &mut self,
        in_hand: Option<GameId>,
    ) -> Result<Option<Entry>, StoreError> {
        let select = &select(&format!("WHERE status = 'playing' AND id IS NOT ? {LATEST_FIRST}"));
        let in_hand = in_hand.map(|id| id.0);
        Ok(self.list(List { select, params: &[&in_hand], id: RowId::Game, item: entry }, 1)?.pop())
    }
}

fn entry(row: &Row<'_>) -> rusqlite::Result<Entry> {
    let setup: SavedSetup = from_ron(row, 1)?;
    let (size, time) = (sound(setup.size())?, duration(row.get(4)?));
    Ok(Entry {
        id: GameId(row.get(0)?),
        title: sound(setup.title())?,
        size,
        mines: setup.mines,
        win: setup.win,
        no_guess: setup.no_guess,
        logic: setup.logic,
        guesses: setup.guesses,
        played_at: moment(row.get(2)?),
        status: sound(Status::from_id(row.get_ref(3)?.as_str()?))?,
        time,
        interactions: count(row, 5)?,
        assisted: row.get(6)?,
        player: player(row, 7)?,
        performance: figures::read(row, 8, Spec::new(size, setup.mines).ok(), time)?,
    })
}
