//! The history's side of `stats`: listing, exporting and clearing games.

use std::path::{Path, PathBuf};
use std::time::UNIX_EPOCH;

use buscaminas_core::store::{self, Entry, GameId, Games};
use buscaminas_core::text::{Language, Text};
use buscaminas_core::tr;
use serde::Serialize;
use serde_json::json;

use super::kind::Kind;
use crate::failure::{Failure, Result};
use crate::force::Force;
use crate::keyboard::Keyboard;
use crate::output::{Look, Output, Sheet, Table, palette};
use crate::parse::yes_or_no;

#[rustfmt::skip]
const CSV_KEYS: &[&str] = &[
    "game", "played", "played_at", "kind", "title", "rows", "cols", "mines", "win", "no_guess",
    "assisted", "status", "time_ms", "interactions", "logic", "guesses",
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
}

pub(super) fn keys(entry: &Entry) -> EntryKeys {
    EntryKeys {
        game: entry.id.0,
        played: Text::new(Language::English).moment(entry.played_at),
        played_at: entry.played_at.duration_since(UNIX_EPOCH).unwrap_or_default().as_secs(),
        kind: Kind::from(entry),
        status: entry.status.id(),
        time_ms: super::millis(entry.time),
        interactions: entry.interactions,
    }
}

pub(super) fn csv(entries: &[Entry], out: &mut Output) -> Result {
    let sheet = Sheet::begin(CSV_KEYS, out)?;
    entries.iter().try_for_each(|entry| sheet.add(&keys(entry), out))
}

pub(super) fn table(entries: &[Entry], out: &mut Output) -> Result {
    out.lines(&lines(entries, out.look, out.text))?;
    out.say_in(palette::FAINT, &tr!(out.text, "history-how"))
}

/// The games as a table, and then a blank line and what its sign means.
pub(crate) fn lines(entries: &[Entry], look: Look, text: Text) -> Vec<String> {
    let mut table = Table::new([
        tr!(text, "heading-game"),
        tr!(text, "heading-played"),
        tr!(text, "heading-board"),
        tr!(text, "heading-result"),
        tr!(text, "figure-time"),
        tr!(text, "heading-interactions"),
    ]);
    for entry in entries {
        let aid = if entry.assisted { "*" } else { "" };
        table.add([
            entry.id.to_string(),
            text.moment(entry.played_at),
            text.say(&entry.title),
            text.say(&entry.status) + aid,
            text.time(entry.time),
            entry.interactions.to_string(),
        ]);
    }
    let mut lines = if entries.is_empty() {
        Vec::new()
    } else {
        [table.lines(look), vec![String::new()]].concat()
    };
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
