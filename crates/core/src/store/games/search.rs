//! Finding games in the history. A search reads each game's row once and sorts only numbers, so
//! any page of its result is then as near as the first.

use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::ops::Range;
use std::time::{Duration, SystemTime};

use rusqlite::{Row, ToSql};

use super::{
    GameId, Games, Group, Status, count, first_probe, millis, moment, sound_rows, unix_millis,
};
use crate::rules::{FirstProbe, Spec};
use crate::store::StoreError;

/// A game that is left unfinished within this time is a restart.
const RESTART: Duration = Duration::from_secs(10);

/// Which games to find, and in what order. A condition that is `None` takes every game.
#[derive(Clone, Debug, Default)]
pub(crate) struct Search {
    pub(crate) whose: Whose,
    pub(crate) board: Option<BoardKind>,
    pub(crate) status: Option<Status>,
    pub(crate) style: Option<Style>,
    pub(crate) played: Option<Range<SystemTime>>,
    pub(crate) order: Order,
    /// The game on the board, which has not been left.
    pub(crate) in_hand: Option<GameId>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) enum Whose {
    #[default]
    Anyone,
    PlayedHere,
    Imported,
    /// The imported games of the player with this name.
    Player(String),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum BoardKind {
    Random(Spec),
    Daily,
    Map,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Style {
    NoFlag,
    Flags,
    Unassisted,
    Assisted,
    NoGuess,
}

/// What games are sorted by. Ties come latest first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Order {
    pub(crate) by: Measure,
    pub(crate) is_rising: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Measure {
    #[default]
    Date,
    Time,
    Interactions,
    Bbbv,
    Speed,
    Efficiency,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Found {
    pub(crate) id: GameId,
    pub(crate) is_restart: bool,
}

/// How many games of each group were restarts: left unfinished within ten seconds.
#[derive(Clone, Debug, Default)]
pub struct Restarts(Vec<RestartCount>);

#[derive(Clone, Copy, Debug)]
struct RestartCount {
    group: i64,
    no_flag: bool,
    first_probe: FirstProbe,
    count: usize,
}

impl Restarts {
    /// Those of `group`.
    pub fn of(&self, group: &Group) -> usize {
        self.matching(group, |_, _| true)
    }

    /// Those that `takes` wants, by whether they had no flag and by their first probe.
    pub(crate) fn matching(
        &self,
        group: &Group,
        takes: impl Fn(bool, FirstProbe) -> bool,
    ) -> usize {
        let ours = self.0.iter().filter(|it| it.group == group.id);
        ours.filter(|it| takes(it.no_flag, it.first_probe)).map(|it| it.count).sum()
    }
}

impl Whose {
    pub(crate) fn name(&self) -> Option<&str> {
        if let Self::Player(name) = self { Some(name) } else { None }
    }
}

impl Measure {
    /// SQL for a whole number that sorts as the measure does.
    fn key(self) -> &'static str {
        match self {
            Self::Date => "played_at",
            Self::Time => "time_ms",
            Self::Interactions => "interactions",
            Self::Bbbv => "bbbv",
            Self::Speed => "solved_bbbv * 1000000000 / time_ms",
            Self::Efficiency => {
                "solved_bbbv * 1000000 / (left_clicks + right_clicks + double_clicks)"
            }
        }
    }

    /// Whether a game that was cut short could top the list by it.
    fn puts_wins_first(self) -> bool {
        !matches!(self, Self::Date | Self::Bbbv)
    }
}

impl Search {
    /// SQL for the conditions. Its one parameter, `?1`, is the player's name or null.
    fn condition(&self) -> String {
        let in_groups =
            |condition: &str| format!("group_id IN (SELECT id FROM groups WHERE {condition})");
        let board = self.board.map(|board| match board {
            BoardKind::Random(spec) => in_groups(&format!(
                "board = 'random' AND rows = {} AND cols = {} AND mines = {}",
                spec.size().rows(),
                spec.size().cols(),
                spec.mines()
            )),
            BoardKind::Daily => in_groups("board = 'daily'"),
            BoardKind::Map => in_groups("board NOT IN ('random', 'daily')"),
        });
        let style = self.style.map(|style| match style {
            Style::NoFlag => "no_flag".into(),
            Style::Flags => "NOT no_flag".into(),
            Style::Unassisted => "NOT assisted".into(),
            Style::Assisted => "assisted".into(),
            Style::NoGuess => in_groups("no_guess"),
        });
        let status = self.status.map(|status| format!("status = '{}'", status.id()));
        // The plus signs keep SQLite off its indexes, as reading the table through is quicker.
        let played = self.played.as_ref().map(|Range { start, end }| {
            format!("+played_at >= {} AND +played_at < {}", unix_millis(*start), unix_millis(*end))
        });
        let player = match self.whose {
            Whose::Anyone => "?1 IS NULL",
            Whose::Imported => "+player IS NOT ?1",
            Whose::PlayedHere | Whose::Player(_) => "+player IS ?1",
        };
        let conditions = [Some(player.into()), board, style, status, played];
        conditions.into_iter().flatten().collect::<Vec<_>>().join(" AND ")
    }
}

fn is_restart(in_hand: Option<GameId>) -> String {
    let spared = in_hand.map_or(0, |id| id.0);
    format!("status = 'playing' AND time_ms < {} AND id != {spared}", millis(RESTART))
}

impl Games {
    pub(crate) fn search(&mut self, search: &Search) -> Result<Vec<Found>, StoreError> {
        let Order { by, is_rising } = search.order;
        let select = format!(
            "SELECT id, {}, {}, {}, played_at FROM games WHERE {}",
            is_restart(search.in_hand),
            by.key(),
            if by.puts_wins_first() { "status != 'won'" } else { "0" },
            search.condition()
        );
        let keyed = |row: &Row<'_>| {
            let found = Found { id: GameId(row.get(0)?), is_restart: row.get(1)? };
            let key = row.get::<_, Option<i64>>(2)?.map(|key| if is_rising { key } else { !key });
            let latest = Reverse((row.get::<_, i64>(4)?, found.id));
            Ok(((row.get::<_, bool>(3)?, key.unwrap_or(i64::MAX), latest), found))
        };
        let player: &[&dyn ToSql] = &[&search.whose.name()];
        let mut games: Vec<_> = self.read(|db| sound_rows(db, &select, player, keyed))?;
        games.sort_unstable_by_key(|&(key, _)| key);
        Ok(games.into_iter().map(|(_, found)| found).collect())
    }

    /// Counts the restarts. The game `in_hand` is not one.
    pub fn restarts(&mut self, in_hand: Option<GameId>) -> Result<Restarts, StoreError> {
        let select = format!(
            "SELECT group_id, no_flag, first_probe, count(*) FROM games WHERE {} GROUP BY 1, 2, 3",
            is_restart(in_hand)
        );
        let counted = |row: &Row<'_>| {
            let (group, no_flag) = (row.get(0)?, row.get(1)?);
            Ok(RestartCount {
                group,
                no_flag,
                first_probe: first_probe(row, 2)?,
                count: count(row, 3)?,
            })
        };
        self.read(|db| sound_rows(db, &select, [], counted)).map(Restarts)
    }

    /// The kinds of board that the history has, each with the player of imported games.
    pub(crate) fn kinds(&mut self) -> Result<BTreeSet<(Option<String>, BoardKind)>, StoreError> {
        let select = format!("SELECT {} FROM groups", Group::COLUMNS);
        let kind = |row: &Row<'_>| {
            let Group { player, board, .. } = Group::read(row)?;
            Ok((player, board.kind()))
        };
        self.read(|db| sound_rows(db, &select, [], kind))
    }

    /// When the oldest game was played.
    pub(crate) fn first_played(&mut self) -> Result<Option<SystemTime>, StoreError> {
        let select = "SELECT min(played_at) FROM games";
        Ok(self
            .read(|db| db.query_row(select, [], |row| row.get::<_, Option<i64>>(0)))?
            .map(moment))
    }
}
