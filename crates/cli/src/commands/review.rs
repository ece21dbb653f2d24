//! `review`: each probe of a game, judged by what could be known when it was made.

use std::path::PathBuf;
use std::time::Duration;

use buscaminas_core::replay::{self, Judged, Judgement, Postmortem, Replay};
use buscaminas_core::rules::{Coord, Move};
use buscaminas_core::store::{GameId, Store};
use buscaminas_core::text::{Naming, Text};
use buscaminas_core::tr;
use buscaminas_core::ui::Highlight;
use serde::Serialize;

use crate::failure::Result;
use crate::output::{Frame, Highlights, Meter, Output, palette};

#[derive(Debug, clap::Args)]
pub(crate) struct Review {
    #[arg(value_name = "FILE", required_unless_present = "game")]
    file: Option<PathBuf>,
    #[arg(long, value_name = "NUMBER", conflicts_with = "file")]
    game: Option<u32>,
    #[arg(long)]
    all: bool,
}

#[derive(Serialize)]
struct Reviewed {
    ending: &'static str,
    moves: Vec<JudgedMove>,
    missed: Option<[usize; 2]>,
    text: String,
}

#[derive(Serialize)]
struct JudgedMove {
    action: &'static str,
    cell: [usize; 2],
    time_ms: u64,
    #[serde(flatten)]
    worth: Worth,
    exact: bool,
    poor: bool,
    text: String,
}

#[derive(Serialize)]
#[serde(tag = "judgement", rename_all = "kebab-case")]
enum Worth {
    Safe,
    ForcedGuess { risk: f64, least_risk: f64, bot: Option<[usize; 2]> },
    NeedlessGuess { risk: f64, safe: [usize; 2] },
    ProvenMine,
}

impl Review {
    pub(super) fn run(&self, store: &Store, out: &mut Output) -> Result {
        let text = out.text;
        let replay = match &self.file {
            Some(path) => super::open(path, store, out)?.replay()?.clone(),
            None => {
                let id = GameId(self.game.unwrap_or_default().into());
                let replay = super::with_games(store, out, |games, _| Ok(games.replay(id)?))?;
                super::reveal(store, out, |games| games.reveal(&replay));
                replay
            }
        };
        let review = judge(&replay, out);
        if !out.look.json {
            return self.describe(&replay, &review, out);
        }
        let missed = review.postmortem.as_ref().and_then(Postmortem::missed_cell);
        out.json(&Reviewed {
            ending: review.outcome.id(),
            moves: review.moves.iter().map(|judged| judged_move(judged, text)).collect(),
            missed: missed.map(Coord::one_based),
            text: conclusion(&review, text),
        })
    }

    fn describe(&self, replay: &Replay, review: &replay::Review, out: &mut Output) -> Result {
        let (text, look, session) = (out.text, out.look, replay.session());
        let view = session.view(Duration::ZERO);
        let loss = review.postmortem.as_ref().map(|loss| Highlight::of_loss(loss, view));
        let highlights = Highlights::new(view, loss.unwrap_or_default());
        let focus = view.last_move().map(Move::cell).unwrap_or_default();
        let mood = palette::mood(view.ending());
        let frame = Frame::around(focus, view.size(), look);
        out.lines(&frame.draw(&text.say(&view.title()), mood, |at| highlights.cell(at, look)))?;

        out.say(&tally(review, text))?;
        for judged in &review.moves {
            let style = match judged.judgement {
                Judgement::Safe if !self.all => continue,
                Judgement::Safe => palette::PLAIN,
                Judgement::ForcedGuess { .. } => palette::CAUTION,
                Judgement::NeedlessGuess { .. } | Judgement::ProvenMine => palette::BAD,
            };
            out.say_in(style, &line(judged, text))?;
        }
        out.say(&conclusion(review, text.with_naming(Naming::Labels)))
    }
}

/// Reviews `replay`, with a progress bar if that takes long.
fn judge(replay: &Replay, out: &Output) -> replay::Review {
    Meter::new(&tr!(out.text, "task-thinking"), out.look)
        .watch(None, |progress| replay::Review::of(replay, progress))
}

/// The review without its board, for the game that the console has just shown.
pub(crate) fn in_words(review: &replay::Review, text: Text) -> String {
    let risks = review.risks().map(|judged| line(judged, text)).collect();
    [vec![tally(review, text)], risks, vec![conclusion(review, text)]].concat().join("\n")
}

fn tally(review: &replay::Review, text: Text) -> String {
    let (moves, risks) = (review.moves.len(), review.risks().count());
    tr!(text, "review-tally", moves = moves, safe = moves - risks)
}

fn line(judged: &Judged, text: Text) -> String {
    format!("{:>6}  {}", text.clock(judged.time), text.say(judged))
}

fn conclusion(review: &replay::Review, text: Text) -> String {
    match &review.postmortem {
        Some(postmortem) => {
            [vec![text.say(postmortem)], text.reasons(postmortem)].concat().join(" ")
        }
        None => format!("{}.", text.say(&review.outcome)),
    }
}

fn judged_move(judged: &Judged, text: Text) -> JudgedMove {
    JudgedMove {
        action: if let Move::Chord(_) = judged.played { "chord" } else { "probe" },
        cell: judged.played.cell().one_based(),
        time_ms: super::millis(judged.time),
        worth: match judged.judgement {
            Judgement::Safe => Worth::Safe,
            Judgement::ForcedGuess { risk, least_risk, bot, .. } => {
                Worth::ForcedGuess { risk, least_risk, bot: bot.map(Coord::one_based) }
            }
            Judgement::NeedlessGuess { risk, safe, .. } => {
                Worth::NeedlessGuess { risk, safe: safe.one_based() }
            }
            Judgement::ProvenMine => Worth::ProvenMine,
        },
        exact: judged.judgement.is_exact(),
        poor: judged.judgement.is_poor(),
        text: text.say(judged),
    }
}
