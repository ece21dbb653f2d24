//! Records. They are brought up to date as each game ends, so reading them costs the same
//! however long the history is.

use std::time::{Duration, SystemTime};

use rusqlite::{Connection, Row, params};
use sha1::{Digest, Sha1};

use super::load::StoredGame;
use super::transaction::{List, RowId};
use super::{
    GameId, Games, count, duration, from_ron, millis, moment, sound, to_ron, unix_millis,
    unless_damaged,
};
use crate::map::Map;
use crate::rules::{GuessRule, Size, Spec, WinRule};
use crate::session::{Board, MapName, Options, Session, Summary, Title, View};
use crate::solver::Grade;
use crate::store::StoreError;

/// The games that compete with each other.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Group {
    id: i64,
    /// The kind of board.
    pub board: GroupBoard,
    /// The rows and columns.
    pub size: Size,
    /// The number of mines.
    pub mines: usize,
    /// The win rule.
    pub win: WinRule,
    /// Whether the boards need no guess.
    pub no_guess: bool,
    /// The grade that such boards are dealt to have, if any.
    pub logic: Option<Grade>,
    /// The rule for guesses.
    pub guesses: GuessRule,
    /// Whether the player had help.
    pub assisted: bool,
}

/// The kind of board that a [`Group`] is played on.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum GroupBoard {
    /// A level or a custom board.
    Random(Spec),
    /// The daily boards.
    Daily,
    /// One map, known by its mines, start cell and given cells, under the name it was last played with.
    Map(MapName),
}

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

/// One win that can set records.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Score {
    /// The game.
    pub game: GameId,
    /// When it was won.
    pub ended_at: SystemTime,
    /// How long it took.
    pub time: Duration,
    /// Its interactions.
    pub interactions: usize,
    /// The 3BV that it cleared.
    pub solved_bbbv: usize,
    /// Its clicks, useless ones included.
    pub clicks: usize,
}

impl Group {
    /// Whether the game in `view` is of this kind. A map goes by its name, as a view has no mines.
    pub(crate) fn takes(&self, view: View<'_>) -> bool {
        let board = match view.title() {
            Title::Random(spec) => GroupBoard::Random(spec),
            Title::Daily(_) => GroupBoard::Daily,
            Title::Map(name) => GroupBoard::Map(name),
        };
        let (size, mines, assisted) = (view.size(), view.mines(), view.aid().is_some());
        let Options { win, no_guess, logic, guesses, .. } = view.options();
        *self == Self { id: self.id, board, size, mines, win, no_guess, logic, guesses, assisted }
    }
}

impl Record {
    /// The share of games won, from 0 to 1.
    pub fn win_rate(&self) -> f64 {
        self.wins as f64 / self.games.max(1) as f64
    }

    /// Adds a game, and names the records that it set.
    fn add(&mut self, summary: &Summary) -> Vec<Best> {
        let won = summary.ending.is_win();
        self.games += 1;
        self.wins += usize::from(won);
        self.streak = if won { self.streak + 1 } else { 0 };
        self.best_streak = self.best_streak.max(self.streak);
        if !is_ranked(summary) {
            return Vec::new();
        }
        let beaten = [
            (Best::Time, improve(&mut self.best_time, Some(summary.time), PartialOrd::lt)),
            (
                Best::Interactions,
                improve(&mut self.fewest_interactions, Some(summary.interactions), PartialOrd::lt),
            ),
            (Best::Speed, improve(&mut self.best_speed, summary.bbbv_per_second(), PartialOrd::gt)),
            (
                Best::Efficiency,
                improve(&mut self.best_efficiency, summary.efficiency(), PartialOrd::gt),
            ),
        ];
        beaten.into_iter().filter_map(|(best, beaten)| beaten.then_some(best)).collect()
    }
}

fn is_ranked(summary: &Summary) -> bool {
    summary.ending.is_win() && !summary.walkover
}

fn improve<T>(best: &mut Option<T>, new: Option<T>, beats: fn(&T, &T) -> bool) -> bool {
    let better = new.filter(|new| best.as_ref().is_none_or(|old| beats(new, old)));
    better.map(|new| *best = Some(new)).is_some()
}

const COLUMNS: &str = "id, board, rows, cols, mines, conjecture, no_guess, assisted, name, games, wins, \
                       streak, best_streak, best_time_ms, fewest_interactions, best_speed, best_efficiency, author, \
                       logic, guesses";

impl Games {
    /// The records of every group: unassisted first, and levels before other boards.
    pub fn records(&mut self) -> Result<Vec<Record>, StoreError> {
        let select = &format!("SELECT {COLUMNS} FROM groups");
        let list = List { select, params: &[], id: RowId::Group, item: record };
        let mut records = self.list(list, usize::MAX)?;
        records.sort_by_cached_key(|Record { group, .. }| {
            let is_level =
                matches!(group.board, GroupBoard::Random(spec) if spec.level().is_some());
            let rules = (group.no_guess, group.logic, group.guesses, group.win);
            (group.assisted, !is_level, group.board.clone(), rules)
        });
        Ok(records)
    }

    /// The group's fastest wins, fastest first.
    pub fn best_times(&mut self, group: &Group, limit: u32) -> Result<Vec<Score>, StoreError> {
        self.scores(group, "time_ms", limit)
    }

    /// The group's latest wins, in the order they were played.
    pub fn latest_wins(&mut self, group: &Group, limit: u32) -> Result<Vec<Score>, StoreError> {
        let mut scores = self.scores(group, "ended_at DESC, game DESC", limit)?;
        scores.reverse();
        Ok(scores)
    }

    fn scores(&mut self, group: &Group, order: &str, limit: u32) -> Result<Vec<Score>, StoreError> {
        let select = &format!(
            "SELECT game, ended_at, time_ms, interactions, solved_bbbv, clicks FROM scores
             WHERE group_id = ? AND ranked ORDER BY {order}"
        );
        let list = List { select, params: &[&group.id], id: RowId::Game, item: score };
        self.list(list, limit as usize)
    }
}

/// A game's first ending, which is the one that counts.
#[derive(Clone, Copy, Debug)]
pub(super) struct FirstEnding {
    summary: Summary,
    pub(super) is_assisted: bool,
    at: SystemTime,
}

impl FirstEnding {
    /// The ending that `session` stands at, if any.
    pub(super) fn of(session: &Session, at: SystemTime) -> Option<Self> {
        let view = session.view(Duration::ZERO);
        Some(Self { summary: *view.summary()?, is_assisted: view.aid().is_some(), at })
    }
}

/// Counts a stored game from its log, for records that have been lost.
pub(super) fn recount(db: &Connection, id: GameId, game: &StoredGame) -> rusqlite::Result<()> {
    let mut session = game.replay.session_after(0);
    for event in game.replay.log() {
        // A log holds the clicks that were refused, too.
        let _ = session.apply(event.command, event.time);
        if let Some(ending) = FirstEnding::of(&session, game.played_at) {
            return count_ending(db, id, &session, &ending).map(drop);
        }
    }
    Ok(())
}

/// Adds a game's first ending to its group, unless a copy of the game has ended before, and names
/// the unassisted records that it set.
pub(super) fn count_ending(
    db: &Connection,
    game: GameId,
    session: &Session,
    &FirstEnding { ref summary, is_assisted, at }: &FirstEnding,
) -> rusqlite::Result<Vec<Best>> {
    let mut counted_copies = db.prepare_cached(
        "SELECT 1 FROM games JOIN scores ON game = id
         WHERE origin = (SELECT origin FROM games WHERE id = ?)",
    )?;
    if counted_copies.exists([game.0])? {
        return Ok(Vec::new());
    }
    let mut record = find_or_add_group(db, session, is_assisted)?;
    let bests = record.add(summary);
    db.prepare_cached(
        "UPDATE groups SET games = ?, wins = ?, streak = ?, best_streak = ?, best_time_ms = ?,
         fewest_interactions = ?, best_speed = ?, best_efficiency = ? WHERE id = ?",
    )?
    .execute(params![
        record.games as i64,
        record.wins as i64,
        record.streak as i64,
        record.best_streak as i64,
        record.best_time.map(millis),
        record.fewest_interactions.map(|fewest| fewest as i64),
        record.best_speed,
        record.best_efficiency,
        record.group.id
    ])?;
    db.prepare_cached("INSERT INTO scores VALUES (?, ?, ?, ?, ?, ?, ?, ?)")?.execute(params![
        game.0,
        record.group.id,
        unix_millis(at),
        is_ranked(summary),
        millis(summary.time),
        summary.interactions as i64,
        summary.solved_bbbv as i64,
        summary.clicks.total() as i64
    ])?;
    Ok(if record.group.assisted { Vec::new() } else { bests })
}

fn find_or_add_group(
    db: &Connection,
    session: &Session,
    is_assisted: bool,
) -> rusqlite::Result<Record> {
    let view = session.view(Duration::ZERO);
    let (board, name, author) = match &session.setup().board {
        Board::Random(_) | Board::Again { .. } => ("random".into(), "", ""),
        Board::Daily(_) => ("daily".into(), "", ""),
        Board::Map(map) => (fingerprint(map), map.name(), map.author()),
    };
    let values = params![
        board,
        view.size().rows() as i64,
        view.size().cols() as i64,
        view.mines() as i64,
        view.options().win == WinRule::Conjecture,
        view.options().no_guess,
        to_ron(&view.options().logic)?,
        to_ron(&view.options().guesses)?,
        is_assisted,
        name,
        author
    ];
    let insert = |on_conflict: &str| {
        db.prepare_cached(&format!(
            "INSERT INTO groups
                 (board, rows, cols, mines, conjecture, no_guess, logic, guesses, assisted, name, author)
             VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)
             ON CONFLICT DO UPDATE SET {on_conflict} RETURNING {COLUMNS}"
        ))?
        .query_row(values, record)
    };
    let rename = "name = iif(excluded.name = '', name, excluded.name),
                  author = iif(excluded.name = '', author, excluded.author)";
    // A damaged group must not keep its games from being saved, so its counts start again.
    let mend = "name = excluded.name, author = excluded.author, games = 0, wins = 0, streak = 0,
                best_streak = 0, fewest_interactions = NULL";
    unless_damaged(insert(rename))?.map_or_else(|| insert(mend), Ok)
}

/// What tells a map from the others of its size. It is stored, so it never changes.
pub(super) fn fingerprint(map: &Map) -> String {
    let mut digest = Sha1::new().chain_update(map.layout().to_bitmap());
    map.start().iter().for_each(|start| digest.update(start.to_string()));
    map.given().iter().for_each(|given| digest.update(format!("+{given}")));
    data_encoding::HEXLOWER.encode(&digest.finalize())
}

fn record(row: &Row<'_>) -> rusqlite::Result<Record> {
    let mines = count(row, 4)?;
    let size = sound(Size::new(count(row, 2)?, count(row, 3)?).ok())?;
    let board = match row.get::<_, String>(1)?.as_str() {
        "random" => GroupBoard::Random(sound(Spec::new(size, mines).ok())?),
        "daily" => GroupBoard::Daily,
        _ => GroupBoard::Map(MapName::new(&row.get::<_, String>(8)?, &row.get::<_, String>(17)?)),
    };
    let win = if row.get(5)? { WinRule::Conjecture } else { WinRule::Classic };
    Ok(Record {
        group: Group {
            id: row.get(0)?,
            board,
            size,
            mines,
            win,
            no_guess: row.get(6)?,
            logic: from_ron(row, 18)?,
            guesses: from_ron(row, 19)?,
            assisted: row.get(7)?,
        },
        games: count(row, 9)?,
        wins: count(row, 10)?,
        streak: count(row, 11)?,
        best_streak: count(row, 12)?,
        best_time: row.get::<_, Option<i64>>(13)?.map(duration),
        fewest_interactions: row.get::<_, Option<u32>>(14)?.map(|fewest| fewest as usize),
        best_speed: row.get(15)?,
        best_efficiency: row.get(16)?,
    })
}

fn score(row: &Row<'_>) -> rusqlite::Result<Score> {
    Ok(Score {
        game: GameId(row.get(0)?),
        ended_at: moment(row.get(1)?),
        time: duration(row.get(2)?),
        interactions: count(row, 3)?,
        solved_bbbv: count(row, 4)?,
        clicks: count(row, 5)?,
    })
}
