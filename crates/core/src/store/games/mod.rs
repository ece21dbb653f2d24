//! Games and records, in one SQLite file that any number of programs can share.
//!
//! Most modules here hold the queries on one subject. They run through `Games::read`, `Games::list`
//! and `Games::write` in `transaction`, and so know nothing of locks, damage or full disks. A new
//! table or column is a step in `schema`.

mod connect;
mod delete;
mod fault;
mod figures;
mod group;
mod history;
mod imports;
mod learning;
mod load;
mod mistakes;
mod overview;
mod records;
mod rescue;
mod save;
mod schema;
mod scores;
mod search;
mod seen;
mod studies;
mod trail;
mod transaction;
mod variant;
mod wins;

use std::collections::BTreeSet;
use std::path::PathBuf;
use std::time::{Duration, SystemTime};

pub use group::{Group, GroupBoard};
pub use history::{Entry, GameId, Status};
pub(super) use imports::Arrival;
pub(crate) use learning::PuzzleAnswer;
pub use learning::PuzzleResults;
pub use mistakes::{Mistake, MistakeCounts};
pub use overview::{Overview, PatternRecord};
pub use records::{Best, Record};
use rusqlite::Connection;
pub(crate) use save::{SaveState, Saved, Snapshot};
pub use scores::Score;
pub use search::Restarts;
pub(crate) use search::{BoardKind, Measure, Order, Search, Style, Whose};
pub(crate) use seen::BoardKey;
pub use variant::Variant;
pub use wins::{Win, Wins};

use super::{Store, StoreError};
use crate::map::label;
use crate::rules::FirstProbe;
use crate::solver::{Form, Pattern};

/// The player's games and records. The file is opened on first use, and made on the first save.
#[derive(Debug)]
pub struct Games {
    path: Result<PathBuf, StoreError>,
    connection: Option<Connection>,
    /// How long the next transaction waits for another program's lock.
    timeout: Duration,
    /// Whether the write-ahead log may hold writes of ours that the main file lacks.
    has_logged: bool,
    warnings: Vec<StoreError>,
    /// The damaged rows that have been reported.
    skipped: BTreeSet<transaction::RowId>,
}

impl Store {
    /// The games and records in this store.
    pub fn games(&self) -> Games {
        Games::at(self.data_folder().map(|folder| folder.join("games.sqlite")))
    }
}

impl Games {
    /// An empty history that cannot be written.
    pub(crate) fn none() -> Self {
        Self::at(Err(StoreError::NoHome))
    }

    /// The same file, for another thread.
    pub(crate) fn reopen(&self) -> Self {
        Self::at(self.path.clone())
    }

    fn at(path: Result<PathBuf, StoreError>) -> Self {
        Self {
            path,
            connection: None,
            timeout: transaction::TIMEOUT,
            has_logged: false,
            warnings: Vec::new(),
            skipped: BTreeSet::new(),
        }
    }

    /// The damage that was worked around since the last call: rows that were skipped, and files
    /// that were set aside. Each is given once.
    pub fn take_warnings(&mut self) -> Vec<StoreError> {
        std::mem::take(&mut self.warnings)
    }
}

/// A time as the database holds it.
fn millis(time: Duration) -> i64 {
    time.as_millis().try_into().unwrap_or(i64::MAX)
}

fn duration(millis: i64) -> Duration {
    Duration::from_millis(millis.try_into().unwrap_or_default())
}

fn unix_millis(moment: SystemTime) -> i64 {
    millis(moment.duration_since(SystemTime::UNIX_EPOCH).unwrap_or_default())
}

fn moment(unix_millis: i64) -> SystemTime {
    SystemTime::UNIX_EPOCH.checked_add(duration(unix_millis)).unwrap_or(SystemTime::UNIX_EPOCH)
}

/// The count in column `index`.
fn count(row: &rusqlite::Row<'_>, index: usize) -> rusqlite::Result<usize> {
    row.get::<_, u32>(index).map(|count| count as usize)
}

/// The pattern and the form in the first two columns.
fn kind(row: &rusqlite::Row<'_>) -> rusqlite::Result<(Pattern, Form)> {
    let pattern = sound(Pattern::from_id(row.get_ref(0)?.as_str()?))?;
    Ok((pattern, if row.get(1)? { Form::Reduced } else { Form::Plain }))
}

/// The imported player in column `index`, safe to print.
fn player(row: &rusqlite::Row<'_>, index: usize) -> rusqlite::Result<Option<String>> {
    Ok(row.get_ref(index)?.as_str_or_null()?.map(label))
}

fn first_probe_id(promise: FirstProbe) -> &'static str {
    match promise {
        FirstProbe::Opening => "opening",
        FirstProbe::Safe => "safe",
        FirstProbe::Risky => "risky",
    }
}

/// The promise in column `index`.
fn first_probe(row: &rusqlite::Row<'_>, index: usize) -> rusqlite::Result<FirstProbe> {
    let id = row.get_ref(index)?.as_str()?;
    sound(FirstProbe::ALL.into_iter().find(|&promise| first_probe_id(promise) == id))
}

/// The RON value in column `index`.
fn from_ron<T: serde::de::DeserializeOwned>(
    row: &rusqlite::Row<'_>,
    index: usize,
) -> rusqlite::Result<T> {
    sound(ron::from_str(row.get_ref(index)?.as_str()?).ok())
}

fn to_ron(value: &impl serde::Serialize) -> rusqlite::Result<String> {
    ron::to_string(value).map_err(|error| rusqlite::Error::ToSqlConversionFailure(error.into()))
}

/// Takes `None` to mean that the row being read is damaged.
fn sound<T>(value: Option<T>) -> rusqlite::Result<T> {
    value.ok_or_else(|| rusqlite::types::FromSqlError::InvalidType.into())
}

/// Each row of `select` that is not damaged, as `item` reads it.
fn sound_rows<T, C: FromIterator<T>>(
    db: &Connection,
    select: &str,
    params: impl rusqlite::Params,
    item: impl Fn(&rusqlite::Row<'_>) -> rusqlite::Result<T>,
) -> rusqlite::Result<C> {
    let mut select = db.prepare(select)?;
    let rows = select.query_map(params, |row| unless_damaged(item(row)))?;
    rows.filter_map(Result::transpose).collect()
}

/// Turns a row whose values make no sense into `None`, and leaves other errors as they are.
fn unless_damaged<T>(read: rusqlite::Result<T>) -> rusqlite::Result<Option<T>> {
    use rusqlite::Error;
    match read {
        Err(
            Error::FromSqlConversionFailure(..)
            | Error::IntegralValueOutOfRange(..)
            | Error::InvalidColumnType(..)
            | Error::Utf8Error(..),
        ) => Ok(None),
        read => read.map(Some),
    }
}
