//! Studying each finished game once, and what the studies add up to.

use std::collections::BTreeMap;

use rusqlite::{Connection, Row};

use super::{BoardKey, GameId, Games, count, duration, kind, load, millis, mistakes, sound_rows};
use crate::job::Progress;
use crate::replay::{Sightings, Study};
use crate::solver::{Form, Pattern};
use crate::store::StoreError;

/// A finished game that is not studied as it now stands, and its count of events.
type Pending = (GameId, i64);

impl Games {
    /// Studies the finished games that have not been, latest first, for [`Games::sightings`] and
    /// [`Games::mistakes`]. It can take long. If it is cancelled, what it has done is kept.
    pub fn study(&mut self, progress: &Progress) -> Result<(), StoreError> {
        self.study_latest(usize::MAX, progress).map(drop)
    }

    /// As [`Games::study`], for the latest so many. Says how many that leaves.
    pub(crate) fn study_latest(
        &mut self,
        most: usize,
        progress: &Progress,
    ) -> Result<usize, StoreError> {
        let all = self.unstudied()?;
        let (pending, left) = all.split_at(most.min(all.len()));
        for (done, &game) in (1..).zip(pending) {
            // A damaged game has nothing to teach, and is not tried again.
            let replay = self.read(|db| load::game(db, game.0))?.map(|stored| stored.replay);
            let study = replay.map(|it| (BoardKey::of(&it.setup), Study::of(&it, progress)));
            if progress.is_cancelled() {
                break;
            }
            self.write(|db| store(db, game, study.as_ref()))?;
            progress.report(done, pending.len() as u64);
        }
        Ok(left.len())
    }

    pub(super) fn unstudied(&mut self) -> Result<Vec<Pending>, StoreError> {
        let select = "SELECT id, games.events FROM games LEFT JOIN studied ON game = id
             WHERE status != 'playing' AND studied.events IS NOT games.events ORDER BY id DESC";
        let row = |row: &Row<'_>| Ok((GameId(row.get(0)?), row.get(1)?));
        self.read(|db| sound_rows(db, select, [], row))
    }

    /// How each pattern has fared in the games that are studied.
    pub fn sightings(&mut self) -> Result<BTreeMap<(Pattern, Form), Sightings>, StoreError> {
        let select = "SELECT pattern, reduced, sum(seen), sum(missed), total(time_ms)
             FROM sightings GROUP BY pattern, reduced";
        let sightings = |row: &Row<'_>| {
            let time = duration(row.get::<_, f64>(4)? as i64);
            Ok((kind(row)?, Sightings { seen: count(row, 2)?, missed: count(row, 3)?, time }))
        };
        self.read(|db| sound_rows(db, select, [], sightings))
    }
}

fn store(
    db: &Connection,
    (id, events): Pending,
    study: Option<&(BoardKey, Study)>,
) -> rusqlite::Result<()> {
    // The game may have been deleted or played on meanwhile.
    let note = "INSERT OR REPLACE INTO studied SELECT id, events FROM games
         WHERE id = ? AND events = ?";
    let is_current = db.prepare_cached(note)?.execute((id.0, events))? > 0;
    let Some((board, study)) = study.filter(|_| is_current) else { return Ok(()) };

    let mut insert =
        db.prepare_cached("INSERT OR REPLACE INTO sightings VALUES (?, ?, ?, ?, ?, ?)")?;
    for (&(pattern, form), &Sightings { seen, missed, time }) in &study.sightings {
        let (pattern, is_reduced) = (pattern.id(), form == Form::Reduced);
        insert.execute((id.0, pattern, is_reduced, seen as i64, missed as i64, millis(time)))?;
    }
    study.mistakes.iter().try_for_each(|(seq, puzzle)| mistakes::add(db, id, *seq, *board, puzzle))
}
