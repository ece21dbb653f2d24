//! The history's side of `stats`: listing, exporting and deleting games.

use std::path::{Path, PathBuf};

use buscaminas_core::store::{self, Entry, GameId, Games};
use buscaminas_core::text::{Language, Text};
use buscaminas_core::tr;
use buscaminas_core::ui::HistoryFilter;
use serde::Serialize;
use serde_json::json;

use super::kind::Kind;
use super::performance::PerformanceKeys;
use crate::clock::now;
use crate::failure::{Failure, Result};
use crate::force::Force;
use crate::keyboard::Keyboard;
use crate::output::{Look, Output, Sheet, Table, palette};
use crate::parse::yes_or_no;

/// The width from which a row has room for both the day and the hour.
const ROOMY: usize = 96;

#[rustfmt::skip]
const CSV_KEYS: &[&str] = &[
    "game", "played", "played_at", "kind", "title", "rows", "cols", "mines", "win", "no_guess",
    "assisted", "status", "time_ms", "interactions", "logic", "guesses", "imported", "player",
    "bbbv", "solved_bbbv", "left", "right", "double", "bbbv_per_second", "efficiency", "no_flag",
    "path", "correctness", "throughput", "estimated_ms", "rqp", "stnb",
];

#[derive(Serialize)]
pub(super) struct EntryKeys {
    game: i64,
    played: String,
    played_at: u64,
    #[serde(flatten)]
    kind: Kind,
    status: &'static str,
    time_ms: u64,
    interactions: usize,
    bbbv: Option<usize>,
    #[serde(flatten)]
    performance: PerformanceKeys,
}

pub(super) fn keys(entry: &Entry) -> EntryKeys {
    EntryKeys {
        game: entry.id.0,
        played: Text::new(Language::English).moment(entry.played_at),
        played_at: super::unix_seconds(entry.played_at),
        kind: Kind::from(entry),
        status: entry.status.id(),
        time_ms: super::millis(entry.time),
        interactions: entry.interactions,
        bbbv: entry.performance.map(|game| game.bbbv),
        performance: entry.performance.map(Into::into).unwrap_or_default(),
    }
}

pub(super) fn csv(entries: &[Entry], out: &mut Output) -> Result {
    let sheet = Sheet::begin(CSV_KEYS, out)?;
    entries.iter().try_for_each(|entry| sheet.add(&keys(entry), out))
}

/// Prints the first `limit` games that `filter` lets through, and how many there are.
pub(super) fn table(
    filter: &HistoryFilter,
    limit: usize,
    games: &mut Games,
    out: &mut Output,
) -> Result {
    let last = last_played(games)?;
    let listing = filter.list(games, last)?;
    let entries = games.entries(&listing.games[..limit.min(listing.games.len())])?;
    out.lines(&lines(&entries, filter, &listing.summary(out.text), out.look, out.text))?;
    out.say_in(palette::FAINT, &tr!(out.text, "history-how"))
}

/// No game is in hand outside a game, but this one was not left for another.
pub(super) fn last_played(games: &mut Games) -> Result<Option<GameId>> {
    Ok(games.last_played()?.map(|entry| entry.id))
}

/// The games as a table, and then a blank line, the `summary` and what the table's sign means.
pub(crate) fn lines(
    entries: &[Entry],
    filter: &HistoryFilter,
    summary: &str,
    look: Look,
    text: Text,
) -> Vec<String> {
    let mut lines = Vec::new();
    if let Some(first) = entries.first() {
        let headings = [
            tr!(text, "heading-game"),
            tr!(text, "heading-played"),
            tr!(text, "heading-board"),
            tr!(text, "heading-result"),
        ];
        let names = filter.figures(first, text).map(|figure| figure.name);
        let mut table = Table::new([headings, names].concat());
        for entry in entries {
            let aid = if entry.assisted { "*" } else { "" };
            let words = [
                entry.id.to_string(),
                match look.screen() {
                    Some(screen) if screen.cols < ROOMY => {
                        text.day_or_hour(entry.played_at, now().today())
                    }
                    _ => text.moment(entry.played_at),
                },
                text.say(&entry.title),
                text.say(&entry.status) + aid,
            ];
            table.add([words, filter.figures(entry, text).map(|figure| figure.value)].concat());
        }
        lines = [table.lines(look), vec![String::new()]].concat();
    }
    lines.extend(look.wrap(palette::PLAIN, summary));
    if entries.iter().any(|entry| entry.assisted) {
        lines.extend(look.wrap(palette::FAINT, &tr!(text, "history-assisted")));
    }
    lines
}

pub(super) fn export(
    id: GameId,
    path: Option<&Path>,
    force: Force,
    games: &mut Games,
    out: &mut Output,
) -> Result {
    let path = path.map_or_else(|| PathBuf::from(format!("game-{id}.ron")), PathBuf::from);
    let losses = store::write_replay(&path, &games.replay(id)?, force.overwrite())?;
    super::convert::report_written(&path, &losses, out)
}

pub(super) fn delete(id: GameId, games: &mut Games, out: &mut Output) -> Result {
    games.delete(id)?;
    if out.look.json {
        out.json(&json!({ "deleted": 1 }))
    } else {
        out.say(&tr!(out.text, "history-deleted", id = id.0))
    }
}

/// Deletes every game and record, after asking if there is a `keyboard` to ask.
pub(super) fn clear(
    keyboard: Option<&mut Keyboard>,
    games: &mut Games,
    out: &mut Output,
) -> Result {
    let count = games.history_len()?;
    let question = tr!(out.text, "clear-question", count = count);
    delete_if_agreed(count, &question, keyboard, out, || games.clear())
}

/// Has `count` games deleted, after asking `question` if there is a `keyboard` to ask.
pub(super) fn delete_if_agreed(
    count: usize,
    question: &str,
    keyboard: Option<&mut Keyboard>,
    out: &mut Output,
    delete: impl FnOnce() -> Result<(), store::StoreError>,
) -> Result {
    let text = out.text;
    if let Some(keyboard) = keyboard.filter(|_| count > 0) {
        let question = format!("{question} > ");
        let answer = if out.look.json { None } else { keyboard.ask(&question, out)? };
        let answer = answer.ok_or_else(|| Failure::Unserved(tr!(text, "clear-unanswered")))?;
        if answer.ok().and_then(|answer| yes_or_no(&answer)) != Some(true) {
            return out.say(&tr!(text, "clear-done", count = 0));
        }
    }
    if count > 0 {
        delete()?;
    }
    if out.look.json {
        out.json(&json!({ "deleted": count }))
    } else {
        out.say(&tr!(text, "clear-done", count = count))
    }
}
