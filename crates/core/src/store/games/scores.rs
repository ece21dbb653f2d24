//! Each game's first ending, which is the one that counts.

use std::collections::BTreeMap;
use std::time::{Duration, SystemTime};

use rusqlite::{Connection, Row, params};

use super::{
    GameId, Games, Group, count, duration, first_probe, first_probe_id, millis, moment, sound_rows,
    unix_millis, unless_damaged,
};
use crate::rules::FirstProbe;
use crate::session::{Session, per_second};
use crate::store::StoreError;

/// A game's first ending.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Score {
    /// The game.
    pub game: GameId,
    /// When it ended.
    pub ended_at: SystemTime,
    /// Whether it was won.
    pub won: bool,
    /// Whether it can set records, as every win can that took more than its first probe.
    pub is_ranked: bool,
    /// How long it took.
    pub time: Duration,
    /// Its interactions.
    pub interactions: usize,
    /// Its board's 3BV.
    pub bbbv: usize,
    /// The 3BV that it cleared.
    pub solved_bbbv: usize,
    /// Its clicks, useless ones included.
    pub clicks: usize,
    /// Whether no flag was placed.
    pub no_flag: bool,
    /// What was promised about its first probe.
    pub first_probe: FirstProbe,
}

impl Score {
    /// The ending that `session` stands at, if any. It has no game's number until it is stored.
    pub(super) fn of(session: &Session, ended_at: SystemTime) -> Option<Self> {
        let view = session.view(Duration::ZERO);
        let summary = view.summary()?;
        Some(Self {
            game: GameId(0),
            ended_at,
            won: summary.ending.is_win(),
            is_ranked: summary.ending.is_win() && !summary.walkover,
            time: duration(millis(summary.time)),
            interactions: summary.interactions,
            bbbv: summary.census.bbbv,
            solved_bbbv: summary.solved_bbbv,
            clicks: summary.clicks.total(),
            no_flag: summary.no_flag,
            first_probe: view.options().first_probe,
        })
    }

    /// Solved 3BV a second, unless no time passed.
    pub fn bbbv_per_second(&self) -> Option<f64> {
        per_second(self.solved_bbbv, self.time)
    }

    /// Solved 3BV a click, unless there was no click.
    pub fn efficiency(&self) -> Option<f64> {
        (self.clicks > 0).then(|| self.solved_bbbv as f64 / self.clicks as f64)
    }

    pub(super) fn insert(&self, db: &Connection, group: i64) -> rusqlite::Result<()> {
        db.prepare_cached(&format!(
            "INSERT INTO scores ({COLUMNS}, group_id) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)"
        ))?
        .execute(params![
            self.game.0,
            unix_millis(self.ended_at),
            self.won,
            self.is_ranked,
            millis(self.time),
            self.interactions as i64,
            self.bbbv as i64,
            self.solved_bbbv as i64,
            self.clicks as i64,
            self.no_flag,
            first_probe_id(self.first_probe),
            group
        ])
        .map(drop)
    }
}

const COLUMNS: &str = "game, ended_at, won, ranked, time_ms, interactions, bbbv, solved_bbbv, \
                       clicks, no_flag, first_probe";

impl Games {
    /// Every ending, under its group's id and in the order played.
    pub(crate) fn scores_by_group(&mut self) -> Result<BTreeMap<i64, Vec<Score>>, StoreError> {
        self.read(|db| {
            let mut groups = BTreeMap::<i64, Vec<_>>::new();
            let mut select = db.prepare(&format!("SELECT {COLUMNS}, group_id FROM scores"))?;
            let mut rows = select.query([])?;
            while let Some(row) = rows.next()? {
                groups.entry(row.get(11)?).or_default().extend(unless_damaged(score(row))?);
            }
            groups.values_mut().for_each(|scores| sort_as_played(scores));
            Ok(groups)
        })
    }

    /// The group's fastest wins, fastest first.
    pub fn best_times(&mut self, group: &Group, limit: u32) -> Result<Vec<Score>, StoreError> {
        let mut wins = self.latest_wins(group, u32::MAX)?;
        wins.sort_by_key(|win| win.time);
        wins.truncate(limit as usize);
        Ok(wins)
    }

    /// The group's latest wins, in the order they were played.
    pub fn latest_wins(&mut self, group: &Group, limit: u32) -> Result<Vec<Score>, StoreError> {
        let mut wins = self.read(|db| of_group(db, group.id))?;
        wins.retain(|score| score.is_ranked);
        wins.drain(..wins.len().saturating_sub(limit as usize));
        Ok(wins)
    }
}

pub(super) fn of_group(db: &Connection, group: i64) -> rusqlite::Result<Vec<Score>> {
    let select = format!("SELECT {COLUMNS} FROM scores WHERE group_id = ?");
    let mut scores: Vec<_> = sound_rows(db, &select, [group], score)?;
    sort_as_played(&mut scores);
    Ok(scores)
}

fn sort_as_played(scores: &mut [Score]) {
    scores.sort_unstable_by_key(|score| (score.ended_at, score.game));
}

fn score(row: &Row<'_>) -> rusqlite::Result<Score> {
    Ok(Score {
        game: GameId(row.get(0)?),
        ended_at: moment(row.get(1)?),
        won: row.get(2)?,
        is_ranked: row.get(3)?,
        time: duration(row.get(4)?),
        interactions: count(row, 5)?,
        bbbv: count(row, 6)?,
        solved_bbbv: count(row, 7)?,
        clicks: count(row, 8)?,
        no_flag: row.get(9)?,
        first_probe: first_probe(row, 10)?,
    })
}
