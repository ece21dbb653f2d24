//! The player's own mistakes as puzzles, and when each returns.

use std::time::{Duration, SystemTime};

use rusqlite::{Connection, Row};

use super::{
    BoardKey, GameId, Games, count, from_ron, millis, moment, sound, sound_rows, to_ron,
    unix_millis,
};
use crate::map;
use crate::rules::Coord;
use crate::solver::Puzzle;
use crate::store::StoreError;

/// A mistake that has not yet been solved often enough to count as learnt.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Mistake {
    /// The game that it was made in.
    pub game: GameId,
    /// When that game was played.
    pub played_at: SystemTime,
    /// How many times it has been solved.
    pub solved: usize,
    position: String,
    flags: Vec<Coord>,
}

/// How many mistakes there are at each stage.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct MistakeCounts {
    /// Those that are new, or have returned.
    pub due: usize,
    /// Those that will return.
    pub waiting: usize,
    /// When the first of those does.
    pub next_return: Option<SystemTime>,
    /// Those that have been solved often enough.
    pub learnt: usize,
}

impl Mistake {
    /// How many times a mistake is solved before it stops returning.
    pub(crate) const SOLVES: usize = 2;
    /// How many days after a try it returns.
    pub(crate) const DAYS_AWAY: u64 = 3;

    /// The part of the board where it was made. There is none if its row is damaged.
    pub fn puzzle(&self) -> Option<Puzzle> {
        let (position, _) = map::read_position(self.position.as_bytes()).ok()?;
        Puzzle::new(position, &self.flags)
    }
}

/// A puzzle shows a part of a layout, so it waits while its own game is unfinished again, or
/// another game on that board is unfinished and can still set a record.
const MAY_SHOW: &str = "game NOT IN (SELECT id FROM games WHERE status = 'playing')
    AND mistakes.board NOT IN
        (SELECT board FROM games WHERE status = 'playing' AND NOT assisted AND board IS NOT NULL)";

impl Games {
    /// The mistakes of the studied games that are not yet learnt, latest first.
    pub fn mistakes(&mut self) -> Result<Vec<Mistake>, StoreError> {
        self.read(|db| select(db, i64::MAX, "game DESC, seq DESC"))
    }

    /// The mistakes to practise at `now`: those that have returned, and then the latest.
    pub(crate) fn due_mistakes(&mut self, now: SystemTime) -> Result<Vec<Mistake>, StoreError> {
        self.read(|db| select(db, unix_millis(now), "due_at = 0, due_at, game DESC, seq DESC"))
    }

    /// How many mistakes there are at each stage, at `now`.
    pub(crate) fn mistake_counts(&mut self, now: SystemTime) -> Result<MistakeCounts, StoreError> {
        let select = format!(
            "SELECT count(*) FILTER (WHERE solved < ?1 AND due_at <= ?2),
                    count(*) FILTER (WHERE solved < ?1 AND due_at > ?2),
                    min(due_at) FILTER (WHERE solved < ?1 AND due_at > ?2),
                    count(*) FILTER (WHERE solved >= ?1)
             FROM mistakes WHERE {MAY_SHOW}"
        );
        self.read(|db| {
            db.query_row(&select, (Mistake::SOLVES as i64, unix_millis(now)), |row| {
                Ok(MistakeCounts {
                    due: count(row, 0)?,
                    waiting: count(row, 1)?,
                    next_return: row.get::<_, Option<i64>>(2)?.map(moment),
                    learnt: count(row, 3)?,
                })
            })
        })
    }

    /// Notes a try at `mistake`, which then stays away for a few days.
    pub(crate) fn answer_mistake(
        &mut self,
        mistake: &Mistake,
        is_solved: bool,
        at: SystemTime,
    ) -> Result<(), StoreError> {
        let away = millis(Duration::from_hours(24 * Mistake::DAYS_AWAY));
        // Solving it in two programs at once counts as once.
        let update = "UPDATE mistakes SET solved = solved + ?1, due_at = ?2 + ?3
             WHERE position = ?4 AND due_at <= ?2";
        let values = (is_solved, unix_millis(at), away, &mistake.position);
        self.write(|db| db.execute(update, values).map(drop))
    }
}

/// Adds the mistake at event `seq` of `game`, unless the same puzzle is there already.
pub(super) fn add(
    db: &Connection,
    game: GameId,
    seq: usize,
    board: BoardKey,
    puzzle: &Puzzle,
) -> rusqlite::Result<()> {
    let flags: Vec<_> = puzzle.flags().iter().map(|at| at.one_based()).collect();
    db.prepare_cached(
        "INSERT OR IGNORE INTO mistakes (game, seq, board, position, flags) VALUES (?, ?, ?, ?, ?)",
    )?
    .execute((game.0, seq as i64, board, puzzle.position().to_string(), to_ron(&flags)?))
    .map(drop)
}

fn select(db: &Connection, due_by: i64, order: &str) -> rusqlite::Result<Vec<Mistake>> {
    let select = format!(
        "SELECT game, played_at, solved, position, flags FROM mistakes JOIN games ON id = game
         WHERE solved < ? AND due_at <= ? AND {MAY_SHOW} ORDER BY {order}"
    );
    sound_rows(db, &select, (Mistake::SOLVES as i64, due_by), mistake)
}

fn mistake(row: &Row<'_>) -> rusqlite::Result<Mistake> {
    let flags = from_ron::<Vec<[usize; 2]>>(row, 4)?.into_iter();
    Ok(Mistake {
        game: GameId(row.get(0)?),
        played_at: moment(row.get(1)?),
        solved: count(row, 2)?,
        position: row.get(3)?,
        flags: sound(flags.map(|[row, col]| Coord::from_one_based(row, col)).collect())?,
    })
}
