//! `stats`: the records, and the way in to the history.

use std::path::PathBuf;

use buscaminas_core::store::{Entry, GameId, Games, Record, Restarts};
use buscaminas_core::tr;
use serde::Serialize;

use super::filter::Filter;
use super::kind::Kind;
use super::{history, patterns};
use crate::failure::Result;
use crate::force::Force;
use crate::keyboard::Keyboard;
use crate::output::{Output, Sheet, Table};

#[rustfmt::skip]
const CSV_KEYS: &[&str] = &[
    "kind", "title", "rows", "cols", "mines", "win", "no_guess", "assisted", "games", "wins",
    "win_rate", "streak", "best_streak", "best_time_ms", "fewest_interactions",
    "best_bbbv_per_second", "best_efficiency", "logic", "guesses", "imported", "player", "restarts",
];

/// The games listed under the records.
const LATEST_GAMES: usize = 5;

#[derive(Debug, clap::Args)]
pub(crate) struct Stats {
    #[arg(long, conflicts_with = "json")]
    csv: bool,
    #[arg(long)]
    history: bool,
    #[arg(long, value_name = "N", requires = "history")]
    limit: Option<usize>,
    #[command(flatten)]
    filter: Filter,
    #[arg(long, conflicts_with_all = ["history", "export", "clear"])]
    patterns: bool,
    #[arg(long, value_name = "NUMBER", conflicts_with_all = ["csv", "history", "clear"])]
    export: Option<u32>,
    #[arg(short, long, value_name = "FILE", requires = "export")]
    output: Option<PathBuf>,
    #[command(flatten)]
    force: Force,
    #[arg(long, value_name = "NUMBER")]
    #[arg(conflicts_with_all = ["csv", "history", "patterns", "export", "clear"])]
    delete: Option<u32>,
    #[arg(long, conflicts_with_all = ["csv", "history"])]
    clear: bool,
    #[arg(long, requires = "clear")]
    yes: bool,
}

#[derive(Serialize)]
struct Totals {
    games: usize,
    wins: usize,
    groups: Vec<GroupKeys>,
    #[serde(skip_serializing_if = "Option::is_none")]
    history: Option<Vec<history::EntryKeys>>,
}

#[derive(Serialize)]
struct GroupKeys {
    #[serde(flatten)]
    kind: Kind,
    games: usize,
    wins: usize,
    win_rate: f64,
    streak: usize,
    best_streak: usize,
    best_time_ms: Option<u64>,
    fewest_interactions: Option<usize>,
    best_bbbv_per_second: Option<f64>,
    best_efficiency: Option<f64>,
    restarts: usize,
}

impl Stats {
    pub(super) fn run(
        &self,
        games: &mut Games,
        keyboard: &mut Keyboard,
        out: &mut Output,
    ) -> Result {
        if let Some(number) = self.export {
            let id = GameId(number.into());
            return history::export(id, self.output.as_deref(), self.force, games, out);
        }
        if let Some(number) = self.delete {
            return history::delete(GameId(number.into()), games, out);
        }
        if self.clear {
            return history::clear((!self.yes).then_some(keyboard), games, out);
        }
        if self.patterns {
            return patterns::run(self.csv, games, out);
        }
        let limit = if self.history { self.limit.unwrap_or(usize::MAX) } else { LATEST_GAMES };
        let (filter, last) = (self.filter.load(games, out.text)?, history::last_played(games)?);
        let (records, restarts) = (games.records()?, games.restarts(last)?);
        let keys = |record| group_keys(record, &restarts);
        let mut for_scripts = || -> Result<Vec<Entry>> {
            let ids = filter.list_all(games, last, !self.filter.names_player())?;
            Ok(games.entries(&ids[..limit.min(ids.len())])?)
        };
        match (self.history, self.csv) {
            (true, true) => history::csv(&for_scripts()?, out),
            (false, true) => {
                let sheet = Sheet::begin(CSV_KEYS, out)?;
                records.iter().try_for_each(|record| sheet.add(&keys(record), out))
            }
            _ if out.look.json => {
                let entries = self.history.then(for_scripts).transpose()?;
                let played_here = records.iter().filter(|record| record.group.player.is_none());
                out.json(&Totals {
                    games: played_here.clone().map(|record| record.games).sum(),
                    wins: played_here.map(|record| record.wins).sum(),
                    groups: records.iter().map(keys).collect(),
                    history: entries.map(|entries| entries.iter().map(history::keys).collect()),
                })
            }
            _ if games.history_len()? == 0 && records.is_empty() => {
                out.say(&tr!(out.text, "stats-none"))
            }
            (true, false) => history::table(&filter, limit, games, out),
            (false, false) => {
                results(&records, &restarts, out)?;
                bests(&records, out)?;
                history::table(&filter, limit, games, out)
            }
        }
    }
}

fn group_keys(record: &Record, restarts: &Restarts) -> GroupKeys {
    GroupKeys {
        kind: Kind::from(&record.group),
        games: record.games,
        wins: record.wins,
        win_rate: record.win_rate(),
        streak: record.streak,
        best_streak: record.best_streak,
        best_time_ms: record.best_time.map(super::millis),
        fewest_interactions: record.fewest_interactions,
        best_bbbv_per_second: record.best_speed,
        best_efficiency: record.best_efficiency,
        restarts: restarts.of(&record.group),
    }
}

fn results(records: &[Record], restarts: &Restarts, out: &mut Output) -> Result {
    let text = out.text;
    let mut table = Table::new([
        tr!(text, "heading-results"),
        tr!(text, "records-games"),
        tr!(text, "heading-wins"),
        "%".into(),
        tr!(text, "records-streak"),
        tr!(text, "heading-longest"),
        tr!(text, "filter-restarts"),
    ]);
    for record in records {
        table.add([
            text.say(&record.group),
            record.games.to_string(),
            record.wins.to_string(),
            text.decimal(record.win_rate() * 100.0, 0),
            record.streak.to_string(),
            record.best_streak.to_string(),
            restarts.of(&record.group).to_string(),
        ]);
    }
    table.print_paragraph(out)
}

fn bests(records: &[Record], out: &mut Output) -> Result {
    let text = out.text;
    let mut table = Table::new([
        tr!(text, "do-records"),
        tr!(text, "figure-time"),
        tr!(text, "heading-interactions"),
        "3BV/s".into(),
        tr!(text, "figure-efficiency"),
    ]);
    for record in records.iter().filter(|record| record.best_time.is_some()) {
        let cells = [
            Some(text.say(&record.group)),
            record.best_time.map(|time| text.time(time)),
            record.fewest_interactions.map(|fewest| fewest.to_string()),
            record.best_speed.map(|speed| text.decimal(speed, 2)),
            record.best_efficiency.map(|share| text.percent(share, 0)),
        ];
        table.add(cells.map(|cell| cell.unwrap_or_else(|| "-".into())));
    }
    table.print_paragraph(out)
}
