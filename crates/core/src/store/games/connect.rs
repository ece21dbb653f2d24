//! Opening the database file.

use std::fs;
use std::path::Path;
use std::time::Duration;

use rusqlite::{Connection, OpenFlags};

use super::fault::Fault;
use super::{rescue, schema};
use crate::store::disk::with_suffix;

/// The files that SQLite keeps beside the database: the write-ahead log and its index.
pub(super) const COMPANIONS: &[&str] = &["-wal", "-shm"];

/// Opens the database, making it or bringing it up to date if need be.
pub(super) fn open(path: &Path) -> Result<Connection, Fault> {
    match_permissions(path);
    let mut connection = Connection::open(path)?;
    // `Games` does the waiting, since SQLite would not wait for every kind of lock.
    connection.busy_timeout(Duration::ZERO)?;
    // A later release's file must be refused before anything is written to it.
    schema::version(&connection)?;
    // With the log, NORMAL loses nothing when the program is killed, and spares a sync each move.
    connection.execute_batch(
        "PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL; PRAGMA checkpoint_fullfsync = ON;",
    )?;
    schema::migrate(&mut connection, schema::VERSION)?;
    Ok(connection)
}

/// Opens the database for one read where [`open`] cannot, as even a reader normally writes beside
/// it. This takes no lock and writes nothing, so a file of an older version is migrated in memory.
pub(super) fn open_untouched(path: &Path) -> Result<Connection, Fault> {
    let has_log = with_suffix(path, "-wal").metadata().is_ok_and(|log| log.len() > 0);
    let mode = match (has_log, cfg!(windows)) {
        (false, _) => "immutable=1",
        (true, false) => "vfs=unix-none",
        (true, true) => "vfs=win32-none",
    };
    let bytes = path.as_os_str().as_encoded_bytes();
    let name = percent_encoding::percent_encode(bytes, percent_encoding::NON_ALPHANUMERIC);
    let flags = OpenFlags::SQLITE_OPEN_READ_ONLY | OpenFlags::SQLITE_OPEN_URI;
    let file = Connection::open_with_flags(format!("file:{name}?{mode}"), flags)?;
    file.set_db_config(rusqlite::config::DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, true)?;
    // This keeps the log's index in memory, in place of the `-shm` file.
    file.pragma_update(None, "locking_mode", "EXCLUSIVE")?;
    if schema::version(&file)? == schema::VERSION {
        return Ok(file);
    }
    let mut copy = Connection::open_in_memory()?;
    rescue::copy(&file, &mut copy)?;
    Ok(copy)
}

/// Whether `connection` can write, and its file has not been set aside or deleted.
pub(super) fn is_current(connection: &Connection) -> bool {
    !has_moved(connection) && connection.is_readonly("main") == Ok(false)
}

#[cfg(unix)]
fn has_moved(connection: &Connection) -> bool {
    let mut moved = 0;
    let asked = connection.file_control(Some("main"), rusqlite::FileControl::HasMoved(&mut moved));
    asked.is_err() || moved != 0
}

/// Windows lets nobody move a file that SQLite has open.
#[cfg(not(unix))]
fn has_moved(_: &Connection) -> bool {
    false
}

/// SQLite makes the companions of a read-only database read-only too, and leaves them so when the
/// database is writable again.
fn match_permissions(path: &Path) {
    let Ok(wanted) = path.metadata().map(|file| file.permissions()) else { return };
    for companion in COMPANIONS.iter().map(|suffix| with_suffix(path, suffix)) {
        if companion.metadata().is_ok_and(|file| file.permissions().readonly()) {
            // If this fails, so does the next write, which names the cause.
            let _ = fs::set_permissions(companion, wanted.clone());
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn seen(db: &Connection) -> i64 {
        db.query_row("SELECT count(*) FROM seen", [], |row| row.get(0)).unwrap()
    }

    #[test]
    fn a_file_is_read_untouched_with_its_log_or_without() {
        let folder = tempfile::Builder::new().prefix("100% #1").tempdir().unwrap();
        let path = folder.path().join("games.sqlite");
        let writer = open(&path).unwrap();
        writer.execute_batch("INSERT INTO seen VALUES (1)").unwrap();
        assert_eq!(seen(&open_untouched(&path).unwrap()), 1);

        drop(writer);
        let reader = open_untouched(&path).unwrap();
        assert_eq!(seen(&reader), 1);
        assert!(reader.execute_batch("DELETE FROM seen").is_err());
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    }
}
