//! The tables, as the steps that build them. `PRAGMA user_version` counts the steps taken.

use rusqlite::{Connection, TransactionBehavior};

use super::fault::Fault;
use super::{BoardKey, figures, load, unless_damaged};

type Step = fn(&Connection) -> rusqlite::Result<()>;

/// The step to each version from the one before. A released step never changes.
const STEPS: &[Step] = &[
    |db| db.execute_batch(include_str!("schema.sql")),
    key_the_boards,
    |db| db.execute_batch(include_str!("schema-3.sql")),
    |db| db.execute_batch(include_str!("schema-4.sql")),
    |db| db.execute_batch(include_str!("schema-5.sql")),
];

/// The version that this release writes.
pub(super) const VERSION: u32 = STEPS.len() as u32;

/// The file's version, unless it is above [`VERSION`].
pub(super) fn version(db: &Connection) -> Result<u32, Fault> {
    let version: i32 = db.prepare_cached("PRAGMA user_version")?.query_row([], |row| row.get(0))?;
    match version.cast_unsigned() {
        newer if newer > VERSION => Err(Fault::Newer(newer)),
        known => Ok(known),
    }
}

/// Takes the steps that the file lacks for version `wanted`: all of them, or none.
pub(super) fn migrate(connection: &mut Connection, wanted: u32) -> Result<(), Fault> {
    if version(connection)? >= wanted {
        return Ok(());
    }
    let db = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
    // Another program may have migrated since the version was read.
    for (step, reached) in STEPS.iter().zip(1..=wanted).skip(version(&db)? as usize) {
        step(&db)?;
        db.pragma_update(None, "user_version", reached)?;
    }
    // This reads games as the present release does, and so can be no step.
    if wanted == VERSION {
        figures::fill_missing(&db)?;
    }
    Ok(db.commit()?)
}

fn key_the_boards(db: &Connection) -> rusqlite::Result<()> {
    let mut select = db.prepare(
        "SELECT id, setup, bitmap, status = 'playing' FROM games LEFT JOIN layouts ON game = id
         WHERE status = 'playing' OR daily IS NOT NULL",
    )?;
    let read = |row: &rusqlite::Row<'_>| {
        let (setup, layout) = load::board(row, 1, 2)?;
        Ok((row.get(0)?, BoardKey::of(&setup), layout.is_some(), row.get(3)?))
    };
    let games: Vec<Option<(i64, BoardKey, bool, bool)>> =
        select.query_map([], |row| unless_damaged(read(row)))?.collect::<Result<_, _>>()?;

    db.execute_batch(include_str!("schema-2.sql"))?;
    for (id, board, is_dealt, is_unfinished) in games.into_iter().flatten() {
        if is_unfinished {
            db.execute("UPDATE games SET board = ? WHERE id = ?", (board, id))?;
        }
        if is_dealt && !board.is_map() {
            db.execute("INSERT OR IGNORE INTO seen VALUES (?)", [board])?;
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_migration_that_fails_leaves_the_file_as_it_was() {
        let mut db = Connection::open_in_memory().unwrap();
        migrate(&mut db, 1).unwrap();
        db.execute_batch("CREATE TABLE games_by_origin (in_the_way)").unwrap();
        assert!(migrate(&mut db, VERSION).is_err());
        assert_eq!(version(&db).unwrap(), 1);
        assert!(db.prepare("SELECT daily FROM games").is_ok());
    }
}
