//! Replies for scripts: one object each.

use std::collections::BTreeMap;

use buscaminas_core::app::App;
use buscaminas_core::rules::{Coord, Tile};
use buscaminas_core::session::{Phase, Ruling, View};
use buscaminas_core::solver::{Form, HintKind, Pattern};
use buscaminas_core::store::{Best, Status};
use buscaminas_core::text::{Language, Naming, Text};
use buscaminas_core::tr;
use buscaminas_core::ui::{EndingCard, Play, Setting};
use serde::Serialize;

use super::reply::{Reply, SaveState};
use super::{ending, help, settings, spoken};
use crate::clock::now;
use crate::failure::Result;
use crate::output::{Look, Output, odds};

#[derive(Serialize)]
struct State {
    status: &'static str,
    interactions: usize,
    mines: usize,
    flags: usize,
    board: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    start: Option<[usize; 2]>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    paused: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    ruling: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    summary: Option<Summary>,
    #[serde(flatten)]
    answer: Option<Answer>,
}

/// What answers the line, where more than the board does.
#[derive(Serialize)]
#[serde(rename_all = "snake_case")]
enum Answer {
    Error(String),
    Hint {
        cell: [usize; 2],
        kind: &'static str,
        pattern: Option<&'static str>,
        reduced: bool,
        text: String,
    },
    Peek {
        cell: [usize; 2],
        board: Vec<String>,
    },
    Text(String),
    Position(String),
    Code(String),
    Game(i64),
    Next {
        cell: [usize; 2],
        text: String,
    },
    Settings(BTreeMap<&'static str, String>),
    #[serde(untagged)]
    Odds {
        probabilities: Vec<Vec<Option<f64>>>,
        exact: bool,
    },
}

#[derive(Serialize)]
struct Summary {
    found: usize,
    unfound: usize,
    assisted: bool,
    records: Vec<&'static str>,
    verdict: Option<&'static str>,
    poor: bool,
    missed: Option<[usize; 2]>,
    text: String,
}

pub(super) fn show(app: &App, play: &Play, reply: &Reply, out: &mut Output) -> Result {
    let view = app.view(now());
    out.json(&State {
        status: match reply {
            Reply::Left(SaveState::Saved(_) | SaveState::Untouched) => "saved",
            _ => Status::from(view.ending()).id(),
        },
        interactions: view.interactions(),
        mines: view.mines(),
        flags: view.flags(),
        board: view.rows(),
        start: view.start().map(Coord::one_based),
        paused: view.phase() == Phase::Paused,
        ruling: view.ruling().map(Ruling::id),
        summary: play
            .ending_with(Naming::Coordinates, app, now())
            .map(|card| summary(card, app, view, out.text)),
        answer: answer(app, view, play.cursor(), reply, out.text),
    })
}

fn answer(app: &App, view: View, cursor: Coord, reply: &Reply, text: Text) -> Option<Answer> {
    Some(match reply {
        Reply::Error(why) => Answer::Error(why.clone()),
        Reply::Left(SaveState::NotSaved) => Answer::Error(tr!(text, "left-not-saved")),
        Reply::Left(SaveState::Saved(id)) => Answer::Game(id.0),
        Reply::Hint => hint(app, text)?,
        Reply::Peeked => peek(view)?,
        Reply::Text(sentences) => Answer::Text(sentences.clone()),
        Reply::Position(position) => Answer::Position(position.clone()),
        Reply::Code(code) => Answer::Code(code.clone()),
        Reply::Odds(_) => {
            let chances = app.odds()?;
            Answer::Odds {
                probabilities: odds::rows(chances, view.size()),
                exact: chances.is_exact(),
            }
        }
        Reply::NextNumber => {
            Answer::Next { cell: cursor.one_based(), text: spoken::describe(cursor, view, text) }
        }
        Reply::Settings => {
            let english = Language::English;
            let entry =
                |setting: Setting| (setting.word(english), settings::value(setting, app, english));
            Answer::Settings(Setting::all().map(entry).collect())
        }
        Reply::Help(topic) => Answer::Text(help::page(*topic, Look::PLAIN, text).join("\n")),
        Reply::Page(lines) => Answer::Text(lines.join("\n")),
        Reply::Left(SaveState::Untouched | SaveState::Over | SaveState::Off)
        | Reply::Visit(_)
        | Reply::Began
        | Reply::Board
        | Reply::Ending
        | Reply::Changed(_)
        | Reply::Paused => return None,
    })
}

fn hint(app: &App, text: Text) -> Option<Answer> {
    let tip = app.tip()?;
    let Some((cell, kind)) = tip.target() else { return Some(Answer::Text(text.say(tip))) };
    let kind = match kind {
        HintKind::Safe => "safe",
        HintKind::Mine => "mine",
        HintKind::Guess => "guess",
    };
    let pattern = tip.hint().and_then(|hint| hint.pattern()).map(Pattern::id);
    let reduced = tip.hint().is_some_and(|hint| hint.form() == Form::Reduced);
    Some(Answer::Hint { cell: cell.one_based(), kind, pattern, reduced, text: text.say(tip) })
}

fn peek(view: View) -> Option<Answer> {
    let patch = view.peek()?.patch;
    let symbol = |row, col| Some(Tile::from(view.peeked(Coord::new(row, col))?).symbol());
    let board = patch.rows().map(|row| patch.cols().map(|col| symbol(row, col)).collect());
    Some(Answer::Peek { cell: patch.top_left().one_based(), board: board.collect::<Option<_>>()? })
}

fn summary(card: EndingCard, app: &App, view: View, text: Text) -> Summary {
    let (summary, postmortem) = (card.summary, app.postmortem());
    let sentences: Vec<_> = ending::messages(card, view.options().win, text)
        .into_iter()
        .map(|message| message.words)
        .collect();
    Summary {
        found: summary.found_mines,
        unfound: summary.unfound_mines,
        assisted: view.aid().is_some(),
        records: app.new_records().iter().filter_map(|&best| record_key(best)).collect(),
        verdict: postmortem.map(|postmortem| postmortem.outcome().id()),
        poor: postmortem.is_some_and(|postmortem| postmortem.judgement.is_poor()),
        missed: postmortem.and_then(|postmortem| postmortem.missed_cell()).map(Coord::one_based),
        text: sentences.join(" "),
    }
}

/// The key under which `stats` gives a record.
fn record_key(best: Best) -> Option<&'static str> {
    match best {
        Best::Time => Some("best_time_ms"),
        Best::Interactions => Some("fewest_interactions"),
        Best::Speed => Some("best_bbbv_per_second"),
        Best::Efficiency => Some("best_efficiency"),
        _ => None,
    }
}
