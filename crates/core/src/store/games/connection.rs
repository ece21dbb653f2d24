//! Opening the database, bringing its schema up to date, and what to do when it fails.

use std::path::Path;
use std::time::Duration;

use rusqlite::{Connection, ErrorCode, OpenFlags, Transaction, TransactionBehavior};

use super::Games;
use crate::store::disk::{make_folder, set_aside};
use crate::store::{DiskFault, StoreError};

/// The step to each version from the one before. `PRAGMA user_version` counts the steps taken.
const MIGRATIONS: &[&str] = &[include_str!("schema.sql")];

/// How long to wait for another program's write, which takes well under a millisecond.
const BUSY_PATIENCE: Duration = Duration::from_secs(5);

#[derive(Debug)]
enum Fault {
    Sqlite(rusqlite::Error),
    Newer(u32),
}

impl From<rusqlite::Error> for Fault {
    fn from(error: rusqlite::Error) -> Self {
        Self::Sqlite(error)
    }
}

impl Games {
    /// Runs `query` on one snapshot, or gives the default if nothing was ever saved.
    pub(super) fn read<T: Default>(
        &mut self,
        query: impl FnOnce(&Transaction<'_>) -> rusqlite::Result<T>,
    ) -> Result<T, StoreError> {
        if self.connection.is_none() && !self.path.as_ref().is_ok_and(|path| path.exists()) {
            return Ok(T::default());
        }
        self.transact(TransactionBehavior::Deferred, query)
    }

    /// Runs `change` as one transaction: all of it is stored, or none.
    pub(super) fn write<T>(
        &mut self,
        change: impl FnOnce(&Transaction<'_>) -> rusqlite::Result<T>,
    ) -> Result<T, StoreError> {
        if self.connection.is_none() {
            self.path.clone()?.parent().map_or(Ok(()), make_folder)?;
        }
        self.transact(TransactionBehavior::Immediate, change)
    }

    fn transact<T>(
        &mut self,
        behavior: TransactionBehavior,
        work: impl FnOnce(&Transaction<'_>) -> rusqlite::Result<T>,
    ) -> Result<T, StoreError> {
        let path = self.path.as_ref().map_err(Clone::clone)?;
        let attempt = || -> Result<T, Fault> {
            let connection = match &mut self.connection {
                Some(connection) => connection,
                closed => closed.insert(open_as_allowed(path)?),
            };
            let transaction = connection.transaction_with_behavior(behavior)?;
            // A later release may have upgraded the file since it was opened.
            check_version(&transaction, MIGRATIONS)?;
            let result = work(&transaction)?;
            transaction.commit()?;
            Ok(result)
        };
        attempt().map_err(|fault| {
            self.connection = None;
            explain(fault, path)
        })
    }
}

/// Opens the database, for reading only if its folder allows no more.
fn open_as_allowed(path: &Path) -> Result<Connection, Fault> {
    open(path, MIGRATIONS).or_else(|fault| match &fault {
        Fault::Sqlite(error) if is_denied(error) => open_unchanging(path).ok_or(fault),
        _ => Err(fault),
    })
}

/// Even a reader makes lock files beside the database, unless it is told that nothing will change.
fn open_unchanging(path: &Path) -> Option<Connection> {
    let escaped = path.to_str()?.replace('%', "%25").replace('?', "%3f").replace('#', "%23");
    let flags = OpenFlags::SQLITE_OPEN_READ_ONLY | OpenFlags::SQLITE_OPEN_URI;
    let connection =
        Connection::open_with_flags(format!("file:{escaped}?immutable=1"), flags).ok()?;
    (check_version(&connection, MIGRATIONS).ok()? == MIGRATIONS.len()).then_some(connection)
}

fn is_denied(error: &rusqlite::Error) -> bool {
    use ErrorCode::{CannotOpen, PermissionDenied, ReadOnly};
    matches!(error.sqlite_error_code(), Some(ReadOnly | PermissionDenied | CannotOpen))
}

fn open(path: &Path, migrations: &[&str]) -> Result<Connection, Fault> {
    let mut connection = Connection::open(path)?;
    connection.busy_timeout(BUSY_PATIENCE)?;
    let version = check_version(&connection, migrations)?;
    use_write_ahead_log(&connection)?;
    // With the log, this loses nothing when the program is killed, and spares a sync each move.
    connection.pragma_update(None, "synchronous", "NORMAL")?;
    if version < migrations.len() {
        let transaction = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
        // Another program may have migrated while this one waited for the lock.
        for migration in &migrations[check_version(&transaction, migrations)?..] {
            transaction.execute_batch(migration)?;
        }
        transaction.pragma_update(None, "user_version", migrations.len() as u32)?;
        transaction.commit()?;
    }
    Ok(connection)
}

fn check_version(connection: &Connection, migrations: &[&str]) -> Result<usize, Fault> {
    let version: i32 =
        connection.prepare_cached("PRAGMA user_version")?.query_row([], |row| row.get(0))?;
    match version.cast_unsigned() {
        newer if newer as usize > migrations.len() => Err(Fault::Newer(newer)),
        known => Ok(known as usize),
    }
}

/// SQLite does not wait for the lock that this switch needs, so programs that start together
/// on a new file must take turns here.
fn use_write_ahead_log(connection: &Connection) -> rusqlite::Result<()> {
    const TURNS: u32 = 500;
    let switch = || connection.pragma_update(None, "journal_mode", "WAL");
    for _ in 1..TURNS {
        match switch() {
            Err(error) if error.sqlite_error_code() == Some(ErrorCode::DatabaseBusy) => {
                std::thread::sleep(BUSY_PATIENCE / TURNS);
            }
            outcome => return outcome,
        }
    }
    switch()
}

/// Words a fault, and sets a damaged file aside so that the next save starts a sound one.
fn explain(fault: Fault, path: &Path) -> StoreError {
    let error = match fault {
        Fault::Sqlite(error) => error,
        Fault::Newer(found) => {
            return StoreError::NewerGames {
                path: path.into(),
                found,
                known: MIGRATIONS.len() as u32,
            };
        }
    };
    let fault = match error.sqlite_error_code() {
        Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase) => {
            return set_aside(path, &["-wal", "-shm"])
                .map_or_else(|error| error, StoreError::GamesSetAside);
        }
        Some(ErrorCode::DiskFull) => DiskFault::Full,
        _ if path.is_dir() => DiskFault::Folder,
        _ if is_denied(&error) => DiskFault::Denied,
        _ => DiskFault::Other(error.to_string()),
    };
    StoreError::Write(path.into(), fault)
}

#[cfg(test)]
mod tests {
    use super::*;

    const FIRST: &str = "CREATE TABLE notes (text TEXT); INSERT INTO notes VALUES ('kept');";

    fn notes(connection: &Connection, columns: &str) -> rusqlite::Result<String> {
        connection.query_row(&format!("SELECT {columns} FROM notes"), [], |row| row.get(0))
    }

    #[test]
    fn an_old_file_takes_only_the_migrations_it_lacks() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("games.sqlite");
        drop(open(&path, &[FIRST]).unwrap());
        let upgraded =
            open(&path, &[FIRST, "ALTER TABLE notes ADD mood TEXT DEFAULT ' and new';"]).unwrap();
        assert_eq!(notes(&upgraded, "text || mood").unwrap(), "kept and new");
        assert!(matches!(open(&path, &[FIRST]), Err(Fault::Newer(2))));
    }

    #[test]
    fn a_migration_that_fails_leaves_the_file_as_it_was() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("games.sqlite");
        drop(open(&path, &[FIRST]).unwrap());
        assert!(open(&path, &[FIRST, "DELETE FROM notes; not sql;"]).is_err());
        assert_eq!(notes(&open(&path, &[FIRST]).unwrap(), "text").unwrap(), "kept");
    }

    #[test]
    fn a_file_that_cannot_change_is_read_without_making_others() {
        let folder = tempfile::Builder::new().prefix("100% #1").tempdir().unwrap();
        let path = folder.path().join("games.sqlite");
        open(&path, MIGRATIONS).unwrap().execute_batch(FIRST).unwrap();
        let reader = open_unchanging(&path).unwrap();
        assert_eq!(notes(&reader, "text").unwrap(), "kept");
        assert!(is_denied(&reader.execute_batch("DELETE FROM notes").unwrap_err()));
        assert_eq!(std::fs::read_dir(folder.path()).unwrap().count(), 1);
    }

    #[test]
    fn a_full_disk_is_named_and_loses_nothing_saved() {
        let folder = tempfile::tempdir().unwrap();
        let mut games = crate::store::Store::at(folder.path()).games();
        games.write(|db| db.execute_batch(FIRST)).unwrap();
        let overfill = "PRAGMA max_page_count = 1; INSERT INTO notes VALUES (zeroblob(1000000));";
        let error = games.write(|db| db.execute_batch(overfill)).unwrap_err();
        assert_eq!(error.disk_fault(), Some(&DiskFault::Full));
        assert_eq!(games.read(|db| notes(db, "group_concat(text)")).unwrap(), "kept");
    }
}
