//! Carrying what can still be read out of a damaged file. It learns the tables from `schema`, and
//! asks only that the first column of each is an indexed integer that is never negative.

use std::fs;
use std::path::Path;
use std::time::Duration;

use rusqlite::{Connection, OpenFlags, params_from_iter};

use super::fault::{Fault, unless_suspect};
use super::{GameId, connect, figures, load, schema};
use crate::store::StoreError;
use crate::store::disk::{remove_if_there, set_aside, with_suffix};
use crate::store::lock::Lock;

/// How often to try for a row beyond a damaged part of a table.
const MAX_SKIPS: i64 = 4096;

/// Sets the file aside for a new one with its readable games, and says so, if it is damaged.
pub(super) fn replace_if_damaged(path: &Path) -> Result<Option<StoreError>, Fault> {
    let _lock = Lock::exclusive(path).ok_or(Fault::Locked)?;
    // The file is judged afresh, under the lock: another program may just have replaced it.
    let old = Connection::open_with_flags(path, OpenFlags::SQLITE_OPEN_READ_ONLY)?;
    old.busy_timeout(Duration::ZERO)?;
    if unless_suspect(is_healthy(&old))? == Some(true) {
        return Ok(None);
    }
    // Without this, SQLite reads nothing of a file that is cut short or has a broken definition.
    unless_suspect(old.pragma_update(None, "writable_schema", true))?;

    let new_path = with_suffix(path, ".new");
    remove_if_there(&new_path)?;
    let mut new = Connection::open(&new_path)?;
    let incomplete = copy(&old, &mut new)?;
    let kept = tidy(&mut new, &incomplete)?;
    drop((old, new));

    let aside = set_aside(path, connect::COMPANIONS)?;
    fs::rename(new_path, path).map_err(|error| StoreError::Write(path.into(), error.into()))?;
    Ok(Some(match kept {
        0 => StoreError::GamesSetAside(aside),
        kept => StoreError::GamesRescued { aside, kept },
    }))
}

fn is_healthy(db: &Connection) -> Result<bool, Fault> {
    let mut model = Connection::open_in_memory()?;
    schema::migrate(&mut model, schema::version(db)?)?;
    for table in tables(&model)? {
        db.prepare(&table.select())?;
    }
    Ok(db.query_row("PRAGMA integrity_check(1)", [], |row| row.get::<_, String>(0))? == "ok")
}

/// Fills the empty database `new` with the rows that `old` can give, and brings it up to date.
/// Names the tables that lost rows.
pub(super) fn copy(old: &Connection, new: &mut Connection) -> Result<Vec<String>, Fault> {
    schema::migrate(new, unless_suspect(schema::version(old))?.unwrap_or_default())?;
    let db = new.transaction()?;
    // The numbers of lost games are not given out again.
    let select = "SELECT seq FROM sqlite_sequence WHERE name = 'games'";
    if let Some(last) = unless_suspect(old.query_row(select, [], |row| row.get::<_, u32>(0)))? {
        db.execute("INSERT INTO sqlite_sequence VALUES ('games', ?)", [last])?;
    }
    let mut incomplete = Vec::new();
    for table in tables(&db)? {
        if !table.copy(old, &db)? {
            incomplete.push(table.name);
        }
    }
    db.commit()?;
    schema::migrate(new, schema::VERSION)?;
    Ok(incomplete)
}

/// Deletes what is left of the games that did not come whole, and counts the others.
fn tidy(new: &mut Connection, incomplete: &[String]) -> rusqlite::Result<usize> {
    let db = new.transaction()?;
    let has_lost_records = incomplete.iter().any(|table| table == "groups");
    if has_lost_records {
        db.execute_batch("DELETE FROM groups; DELETE FROM scores;")?;
    }
    if incomplete.iter().any(|table| table == "sightings" || table == "mistakes") {
        db.execute_batch("DELETE FROM studied")?;
    }
    let ids: Vec<i64> = db
        .prepare("SELECT id FROM games ORDER BY played_at, id")?
        .query_map([], |row| row.get(0))?
        .collect::<Result<_, _>>()?;
    let mut kept = 0;
    for id in ids {
        let Some(game) = load::game(&db, GameId(id))? else {
            db.execute("DELETE FROM games WHERE id = ?", [id])?;
            continue;
        };
        if has_lost_records {
            let (session, first) = load::play(&game.replay, game.played_at);
            let player = game.player.as_deref();
            figures::store_kind(&db, GameId(id), &session, player)?;
            first.map(|first| first.count(&db, GameId(id), &session, player)).transpose()?;
        }
        kept += 1;
    }
    for table in tables(&db)?.iter().filter(|table| table.columns[0] == "game") {
        let name = &table.name;
        db.execute(&format!("DELETE FROM {name} WHERE game NOT IN (SELECT id FROM games)"), [])?;
    }
    db.commit()?;
    Ok(kept)
}

struct Table {
    name: String,
    columns: Vec<String>,
}

fn tables(db: &Connection) -> rusqlite::Result<Vec<Table>> {
    let table = |name: String| {
        let select = db.prepare(&format!("SELECT * FROM {name}"))?;
        Ok(Table { name, columns: select.column_names().map(Into::into).collect() })
    };
    db.prepare("SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT LIKE 'sqlite%'")?
        .query_map([], |row| table(row.get(0)?))?
        .collect()
}

impl Table {
    /// The query for the rows from a given key on.
    fn select(&self) -> String {
        let (name, key, columns) = (&self.name, &self.columns[0], self.columns.join(", "));
        format!("SELECT {columns} FROM {name} WHERE {key} >= ? ORDER BY {key}")
    }

    /// Copies the rows in order, stepping over damage. Says whether there was none.
    fn copy(&self, old: &Connection, new: &Connection) -> Result<bool, Fault> {
        let mut key = 0;
        for skips in 0..MAX_SKIPS {
            if unless_suspect(self.copy_from(&mut key, old, new))?.is_some() {
                return Ok(skips == 0);
            }
            key = key.saturating_add(1 + skips / 128);
        }
        Ok(false)
    }

    /// Copies the rows from `key` on, and leaves `key` at the last one that it reached.
    fn copy_from(&self, key: &mut i64, old: &Connection, new: &Connection) -> rusqlite::Result<()> {
        let width = self.columns.len();
        let places = vec!["?"; width].join(", ");
        let mut insert =
            new.prepare_cached(&format!("INSERT INTO {} VALUES ({places})", self.name))?;
        let mut select = old.prepare_cached(&self.select())?;
        let mut rows = select.query([*key])?;
        while let Some(row) = rows.next()? {
            *key = row.get::<_, i64>(0)?.max(*key);
            let values = (0..width).map(|index| row.get_ref(index));
            insert.execute(params_from_iter(values.collect::<Result<Vec<_>, _>>()?))?;
        }
        Ok(())
    }
}
