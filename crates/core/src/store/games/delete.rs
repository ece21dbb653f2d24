//! Deleting games, with all that was worked out from them.

use rusqlite::{Connection, ToSql};

use super::{GameId, Games, records, sound_rows};
use crate::store::StoreError;

/// The tables whose rows each belong to one `game`.
const PARTS: &[&str] =
    &["layouts", "events", "imports", "scores", "studied", "sightings", "mistakes"];

impl Games {
    /// Deletes one game. The records become what they would have been without it.
    pub fn delete(&mut self, id: GameId) -> Result<(), StoreError> {
        let is_there =
            self.read(|db| db.prepare("SELECT 1 FROM games WHERE id = ?")?.exists([id.0]))?;
        if !is_there {
            return Err(StoreError::NoSuchGame(id));
        }
        self.write(|db| delete_where(db, "id = ?", &[&id.0]).map(drop))
    }

    /// Deletes every game and every record, with the mistakes found in them. Lessons and the
    /// puzzle rating stay.
    pub fn clear(&mut self) -> Result<(), StoreError> {
        self.write(|db| {
            let mut tables = PARTS.iter().chain(&["games", "groups", "seen"]);
            tables.try_for_each(|table| db.execute_batch(&format!("DELETE FROM {table}")))
        })
    }
}

/// Deletes the rows of `games` that meet `condition`, and counts them. Their boards stay seen.
pub(super) fn delete_where(
    db: &Connection,
    condition: &str,
    params: &[&dyn ToSql],
) -> rusqlite::Result<usize> {
    let theirs = format!("WHERE game IN (SELECT id FROM games WHERE {condition})");
    let select = format!("SELECT DISTINCT group_id FROM scores {theirs}");
    let groups: Vec<i64> = sound_rows(db, &select, params, |row| row.get(0))?;
    for table in PARTS {
        db.execute(&format!("DELETE FROM {table} {theirs}"), params)?;
    }
    groups.into_iter().try_for_each(|group| records::recount(db, group))?;
    let deleted = db.execute(&format!("DELETE FROM games WHERE {condition}"), params)?;
    db.execute_batch(
        "DELETE FROM groups
         WHERE games = 0 AND id NOT IN (SELECT group_id FROM games WHERE group_id NOT NULL)",
    )?;
    Ok(deleted)
}
