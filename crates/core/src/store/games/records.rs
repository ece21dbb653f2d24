//! Records. They are brought up to date as each game ends, so reading them costs the same
//! however long the history is.

use std::time::{Duration, SystemTime};

use rusqlite::{Connection, Row, params};

use super::transaction::{List, RowId};
use super::{
    GameId, Games, Group, Score, count, duration, group, millis, scores, sound_rows, unless_damaged,
};
use crate::rules::Spec;
use crate::session::Session;
use crate::store::StoreError;

/// What the player has done in one [`Group`]. Only a game's first ending counts.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Record {
    /// The games that this is about.
    pub group: Group,
    /// The games that ended.
    pub games: usize,
    /// The games won.
    pub wins: usize,
    /// The wins since the last loss.
    pub streak: usize,
    /// The longest run of wins.
    pub best_streak: usize,
    /// The fastest win.
    pub best_time: Option<Duration>,
    /// The fewest interactions in a win.
    pub fewest_interactions: Option<usize>,
    /// The highest 3BV a second in a win.
    pub best_speed: Option<f64>,
    /// The highest 3BV a click in a win.
    pub best_efficiency: Option<f64>,
}

/// A record that a game has just set.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Best {
    /// The fastest win.
    Time,
    /// The fewest interactions.
    Interactions,
    /// The highest 3BV a second.
    Speed,
    /// The highest efficiency.
    Efficiency,
}

impl Record {
    /// The record that `scores`, in the order played, add up to.
    pub(crate) fn of<'a>(group: Group, scores: impl IntoIterator<Item = &'a Score>) -> Self {
        let mut record = Self {
            group,
            games: 0,
            wins: 0,
            streak: 0,
            best_streak: 0,
            best_time: None,
            fewest_interactions: None,
            best_speed: None,
            best_efficiency: None,
        };
        for score in scores {
            record.add(score);
        }
        record
    }

    /// The share of games won, from 0 to 1.
    pub fn win_rate(&self) -> f64 {
        self.wins as f64 / self.games.max(1) as f64
    }

    /// Adds a game, and names the records that it set.
    fn add(&mut self, score: &Score) -> Vec<Best> {
        self.games += 1;
        self.wins += usize::from(score.won);
        self.streak = if score.won { self.streak + 1 } else { 0 };
        self.best_streak = self.best_streak.max(self.streak);
        if !score.is_ranked {
            return Vec::new();
        }
        let beaten = [
            (Best::Time, improve(&mut self.best_time, Some(score.time), PartialOrd::lt)),
            (
                Best::Interactions,
                improve(&mut self.fewest_interactions, Some(score.interactions), PartialOrd::lt),
            ),
            (Best::Speed, improve(&mut self.best_speed, score.bbbv_per_second(), PartialOrd::gt)),
            (
                Best::Efficiency,
                improve(&mut self.best_efficiency, score.efficiency(), PartialOrd::gt),
            ),
        ];
        beaten.into_iter().filter_map(|(best, beaten)| beaten.then_some(best)).collect()
    }

    fn read(row: &Row<'_>) -> rusqlite::Result<Self> {
        Ok(Self {
            group: Group::read(row)?,
            games: count(row, 13)?,
            wins: count(row, 14)?,
            streak: count(row, 15)?,
            best_streak: count(row, 16)?,
            best_time: row.get::<_, Option<i64>>(17)?.map(duration),
            fewest_interactions: row.get::<_, Option<u32>>(18)?.map(|fewest| fewest as usize),
            best_speed: row.get(19)?,
            best_efficiency: row.get(20)?,
        })
    }

    fn store(&self, db: &Connection) -> rusqlite::Result<()> {
        db.prepare_cached(&format!(
            "UPDATE groups SET ({TOTALS}) = (?, ?, ?, ?, ?, ?, ?, ?) WHERE id = ?"
        ))?
        .execute(params![
            self.games as i64,
            self.wins as i64,
            self.streak as i64,
            self.best_streak as i64,
            self.best_time.map(millis),
            self.fewest_interactions.map(|fewest| fewest as i64),
            self.best_speed,
            self.best_efficiency,
            self.group.id
        ])
        .map(drop)
    }
}

fn improve<T>(best: &mut Option<T>, new: Option<T>, beats: fn(&T, &T) -> bool) -> bool {
    let better = new.filter(|new| best.as_ref().is_none_or(|old| beats(new, old)));
    better.map(|new| *best = Some(new)).is_some()
}

const TOTALS: &str = "games, wins, streak, best_streak, best_time_ms, fewest_interactions, \
                      best_speed, best_efficiency";

fn select(condition: &str) -> String {
    format!("SELECT {}, {TOTALS} FROM groups WHERE {condition}", Group::COLUMNS)
}

impl Games {
    /// The records of every group: those played here before the imported, the unassisted first,
    /// and named boards before others.
    pub fn records(&mut self) -> Result<Vec<Record>, StoreError> {
        let select = &select("games != 0");
        let list = List { select, params: &[], id: RowId::Group, item: Record::read };
        let mut records = self.list(list, usize::MAX)?;
        records.sort_by_cached_key(|Record { group, .. }| {
            let is_named = group.board.spec().is_some_and(|spec| Spec::NAMED.contains(&spec));
            let rules = (group.no_guess, group.logic, group.guesses, group.win);
            (group.player.clone(), group.assisted, !is_named, group.board.clone(), rules)
        });
        Ok(records)
    }
}

/// A game's first ending, before it is counted.
#[derive(Clone, Copy, Debug)]
pub(super) struct FirstEnding {
    pub(super) score: Score,
    pub(super) is_assisted: bool,
}

impl FirstEnding {
    /// The ending that `session` stands at, if any.
    pub(super) fn of(session: &Session, at: SystemTime) -> Option<Self> {
        let is_assisted = session.view(Duration::ZERO).aid().is_some();
        Some(Self { score: Score::of(session, at)?, is_assisted })
    }

    /// Adds it to its group, unless a copy of the game has ended before, and names the unassisted
    /// records that it set. An imported game has a `player`.
    pub(super) fn count(
        self,
        db: &Connection,
        game: GameId,
        session: &Session,
        player: Option<&str>,
    ) -> rusqlite::Result<Vec<Best>> {
        let mut counted_copies = db.prepare_cached(
            "SELECT 1 FROM games JOIN scores ON game = id
             WHERE origin = (SELECT origin FROM games WHERE id = ?)",
        )?;
        if counted_copies.exists([game.0])? {
            return Ok(Vec::new());
        }
        let group = group::find_or_add(db, session, self.is_assisted, player)?;
        let score = Score { game, ..self.score };
        score.insert(db, group)?;
        let stored = db.prepare_cached(&select("id = ?"))?.query_row([group], Record::read);
        let Some(mut record) = unless_damaged(stored)? else {
            // A damaged group must not keep its games from being saved.
            return recount(db, group).map(|()| Vec::new());
        };
        let bests = record.add(&score);
        record.store(db)?;
        Ok(if self.is_assisted { Vec::new() } else { bests })
    }
}

/// Counts a group afresh, once its scores have changed other than by a latest game.
pub(super) fn recount(db: &Connection, group: i64) -> rusqlite::Result<()> {
    let groups: Vec<_> = sound_rows(db, &select("id = ?"), [group], Group::read)?;
    let scores = scores::of_group(db, group)?;
    groups.into_iter().try_for_each(|group| Record::of(group, &scores).store(db))
}
