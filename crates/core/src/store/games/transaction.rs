//! Running queries on a file that may be locked, damaged, replaced or out of room.

use std::path::Path;
use std::time::Duration;

use rusqlite::{Connection, Row, ToSql, TransactionBehavior};

use super::fault::Fault;
use super::{GameId, Games, connect, rescue, schema, unless_damaged};
use crate::store::StoreError;
use crate::store::disk::make_folder;
use crate::store::lock::{Lock, retry};

/// How long to wait for another program's lock. Once that has failed, nothing waits again until
/// a write has gone through.
pub(super) const TIMEOUT: Duration = Duration::from_millis(500);

/// A row that a list may have to skip.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum RowId {
    Game(i64),
    Group(i64),
}

/// A query for many rows, whose first column is the row's id.
pub(super) struct List<'a, T> {
    pub(super) select: &'a str,
    pub(super) params: &'a [&'a dyn ToSql],
    pub(super) id: fn(i64) -> RowId,
    pub(super) item: fn(&Row<'_>) -> rusqlite::Result<T>,
}

impl Games {
    /// Runs `query` on one snapshot, or gives the default if nothing was ever saved.
    pub(super) fn read<T: Default>(
        &mut self,
        query: impl Fn(&Connection) -> rusqlite::Result<T>,
    ) -> Result<T, StoreError> {
        let Some(path) = self.path.clone().ok().filter(|path| path.exists()) else {
            return Ok(T::default());
        };
        match self.transact(&path, TransactionBehavior::Deferred, &query) {
            Err(fault @ (Fault::Locked | Fault::Disk(_))) => {
                connect::open_untouched(&path).ok().and_then(|db| query(&db).ok()).ok_or(fault)
            }
            result => result,
        }
        .map_err(|fault| fault.into_error(&path, StoreError::Read))
    }

    /// The first `limit` sound rows of `list`. Damaged ones become warnings.
    pub(super) fn list<T>(
        &mut self,
        list: List<'_, T>,
        limit: usize,
    ) -> Result<Vec<T>, StoreError> {
        let (items, damaged) = self.read(|db| {
            let (mut items, mut damaged) = (Vec::new(), Vec::new());
            let mut select = db.prepare(list.select)?;
            let mut rows = select.query(list.params)?;
            while items.len() < limit
                && let Some(row) = rows.next()?
            {
                match unless_damaged((list.item)(row))? {
                    Some(item) => items.push(item),
                    None => damaged.push((list.id)(row.get(0)?)),
                }
            }
            Ok((items, damaged))
        })?;
        for id in damaged.into_iter().filter(|&id| self.skipped.insert(id)) {
            let path = self.path.clone()?;
            self.warnings.push(match id {
                RowId::Game(id) => StoreError::GameSkipped(path, GameId(id)),
                RowId::Group(_) => StoreError::RecordSkipped(path),
            });
        }
        Ok(items)
    }

    /// Runs `change` as one transaction: all of it is stored, or none.
    pub(super) fn write<T>(
        &mut self,
        change: impl Fn(&Connection) -> rusqlite::Result<T>,
    ) -> Result<T, StoreError> {
        let path = self.path.clone()?;
        if self.connection.as_ref().is_none_or(|open| !connect::is_current(open)) {
            self.connection = None;
            path.parent().map_or(Ok(()), make_folder)?;
        }
        let result = self.transact(&path, TransactionBehavior::Immediate, &change);
        let result = result.map_err(|fault| fault.into_error(&path, StoreError::Write))?;
        (self.timeout, self.has_logged) = (TIMEOUT, true);
        Ok(result)
    }

    /// Lets the next transaction wait this long for a lock.
    pub(crate) fn set_timeout(&mut self, timeout: Duration) {
        self.timeout = timeout;
    }

    /// Moves our writes from the write-ahead log to the main file, where they outlast a power cut
    /// or damage to the log.
    pub(crate) fn checkpoint(&mut self, timeout: Duration) -> Result<(), StoreError> {
        if self.has_logged {
            let path = self.path.clone()?;
            let attempt = || self.connected(&path, |db| checkpoint(db));
            retry(timeout, attempt, is_locked)
                .map_err(|fault| fault.into_error(&path, StoreError::Write))?;
            self.has_logged = false;
        }
        Ok(())
    }

    fn transact<T>(
        &mut self,
        path: &Path,
        behavior: TransactionBehavior,
        work: &impl Fn(&Connection) -> rusqlite::Result<T>,
    ) -> Result<T, Fault> {
        let transact = |connection: &mut Connection| {
            let db = connection.transaction_with_behavior(behavior)?;
            // A later release may have upgraded the file since it was opened.
            schema::version(&db)?;
            let result = work(&db)?;
            db.commit()?;
            Ok(result)
        };
        let timeout = self.timeout;
        let attempt = || match self.connected(path, transact) {
            Err(Fault::Suspect(_)) => {
                self.warnings.extend(rescue::replace_if_damaged(path)?);
                self.connected(path, transact)
            }
            result => result,
        };
        let result = retry(timeout, attempt, is_locked);
        if is_locked(&result) {
            self.timeout = Duration::ZERO;
        }
        result
    }

    /// Runs `work` on the file that is at `path` now, which no rescue replaces meanwhile.
    fn connected<T>(
        &mut self,
        path: &Path,
        work: impl FnOnce(&mut Connection) -> Result<T, Fault>,
    ) -> Result<T, Fault> {
        let _lock = Lock::shared(path).ok_or(Fault::Locked)?;
        let open = self.connection.take().filter(connect::is_current);
        let mut connection = open.map_or_else(|| connect::open(path), Ok)?;
        let result = work(&mut connection);
        if matches!(result, Ok(_) | Err(Fault::Locked)) {
            self.connection = Some(connection);
        }
        result
    }
}

fn is_locked<T>(result: &Result<T, Fault>) -> bool {
    matches!(result, Err(Fault::Locked))
}

/// The first pass does the slow syncing while other programs can still write. The second empties
/// the log, of which a damaged remainder would be played back over the newer main file.
fn checkpoint(db: &Connection) -> Result<(), Fault> {
    db.pragma_update(None, "wal_checkpoint", "PASSIVE")?;
    let is_blocked = db.query_row("PRAGMA wal_checkpoint(TRUNCATE)", [], |row| row.get(0))?;
    if is_blocked { Err(Fault::Locked) } else { Ok(()) }
}

#[cfg(test)]
mod tests {
    use crate::store::{DiskFault, Store, StoreError};

    #[test]
    fn a_full_disk_is_named_and_loses_nothing_saved() {
        let folder = tempfile::tempdir().unwrap();
        let mut games = Store::at(folder.path()).games();
        games.write(|db| db.execute_batch("CREATE TABLE notes AS SELECT 'kept' AS text")).unwrap();
        let overfill = "PRAGMA max_page_count = 1; INSERT INTO notes VALUES (zeroblob(1000000));";
        let error = games.write(|db| db.execute_batch(overfill)).unwrap_err();
        assert_eq!(error.disk_fault(), Some(&DiskFault::Full));
        let notes = games.read(|db| db.query_one("SELECT text FROM notes", [], |row| row.get(0)));
        assert_eq!(notes, Ok("kept".to_owned()));
    }

    #[test]
    fn a_query_that_fails_on_a_healthy_file_does_not_set_it_aside() {
        let folder = tempfile::tempdir().unwrap();
        let mut games = Store::at(folder.path()).games();
        let error = games.write(|db| db.execute_batch("not sql")).unwrap_err();
        assert!(matches!(error, StoreError::Write(_, DiskFault::Other(_))));
        assert_eq!(games.take_warnings(), []);
    }
}
