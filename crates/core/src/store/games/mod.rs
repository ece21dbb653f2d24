//! Games and records, in one SQLite file that any number of programs can share.

mod connection;
mod history;
mod records;
mod save;
mod variant;

use std::path::PathBuf;
use std::time::{Duration, SystemTime};

pub use history::{Entry, GameId, Status};
pub use records::{Best, Group, GroupBoard, Record, Score};
use rusqlite::Connection;
pub(crate) use save::Ledger;
pub use variant::Variant;

use super::{Store, StoreError};

/// The player's games and records. The file is opened on first use, and made on the first save.
#[derive(Debug)]
pub struct Games {
    path: Result<PathBuf, StoreError>,
    connection: Option<Connection>,
}

impl Store {
    /// The games and records in this store.
    pub fn games(&self) -> Games {
        Games {
            path: self.data_folder().map(|folder| folder.join("games.sqlite")),
            connection: None,
        }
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
