//! `review`: each probe of a game, judged by what could be known when it was made.

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::time::Duration;

use buscaminas_core::job::Progress;
use buscaminas_core::replay::{self, Judged, Judgement, Postmortem, Replay};
use buscaminas_core::rules::{Coord, Move};
use buscaminas_core::store::{self, GameId, Store};
use buscaminas_core::text::{Naming, Text};
use buscaminas_core::tr;
use buscaminas_core::ui::Highlight;
use serde::Serialize;

use crate::failure::Result;
use crate::output::{Frame, Highlights, Meter, Output, Sheet, palette};

#[rustfmt::skip]
const CSV_KEYS: &[&str] = &[
    "file", "player", "ending", "safe_moves", "forced_guesses", "poor_guesses", "needless_guesses",
    "proven_mines", "text",
];

#[derive(Debug, clap::Args)]
pub(crate) struct Review {
    #[arg(value_name = "FILE", required_unless_present = "game")]
    files: Vec<PathBuf>,
    #[arg(long, value_name = "NUMBER", conflicts_with = "files")]
    game: Option<u32>,
    #[arg(long)]
    all: bool,
    #[arg(long, conflicts_with_all = ["json", "all"])]
    csv: bool,
}

#[derive(Serialize)]
struct Reviewed {
    file: Option<String>,
    player: String,
    ending: &'static str,
    safe_moves: usize,
    forced_guesses: usize,
    poor_guesses: usize,
    needless_guesses: usize,
    proven_mines: usize,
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
        let sheet = self.csv.then(|| Sheet::begin(CSV_KEYS, out)).transpose()?;
        if let Some(number) = self.game {
            let id = GameId(number.into());
            let replay = super::with_games(store, out, |games, _| Ok(games.replay(id)?))?;
            super::reveal(store, out, |games| games.reveal(&replay));
            return self.print(None, &replay, sheet.as_ref(), out);
        }
        let named: HashSet<&Path> = self.files.iter().map(PathBuf::as_path).collect();
        let mut other_files = 0;
        let outcome = super::batch::for_each_file(&self.files, out, |path, out| {
            let opened = if named.contains(path) {
                super::open(path, store, out)?
            } else if let Some(opened) = store::open_if_replay(path)? {
                super::warn_about(path, &opened.notices, out);
                opened
            } else {
                other_files += 1;
                return Ok(());
            };
            self.print(Some(path), opened.replay()?, sheet.as_ref(), out)
        });
        if other_files > 0 {
            out.warn(&tr!(out.text, "import-other-files", count = other_files));
        }
        outcome
    }

    fn print(
        &self,
        file: Option<&Path>,
        replay: &Replay,
        sheet: Option<&Sheet>,
        out: &mut Output,
    ) -> Result {
        let is_alone = file.is_none_or(|file| self.files == [file]);
        // Where there are many, the bar is that of the files.
        let review = match is_alone {
            true => judge(replay, out),
            false => replay::Review::of(replay, &Progress::default()),
        };
        let keys = || keys(file, replay, &review, out.text);
        match (sheet, file) {
            (Some(sheet), _) => sheet.add(&Reviewed { moves: Vec::new(), ..keys() }, out),
            _ if out.look.json => out.json(&keys()),
            (None, Some(file)) if !is_alone => {
                out.file_heading(file)?;
                self.describe(replay, &review, out)?;
                out.line("")
            }
            (None, _) => self.describe(replay, &review, out),
        }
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
                _ => palette::tone(judged.into()),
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

fn keys(file: Option<&Path>, replay: &Replay, review: &replay::Review, text: Text) -> Reviewed {
    let count =
        |is: fn(Judgement) -> bool| review.moves.iter().filter(|it| is(it.judgement)).count();
    Reviewed {
        file: file.map(|file| file.to_string_lossy().into()),
        player: replay.player().into(),
        ending: review.outcome.id(),
        safe_moves: count(|it| it == Judgement::Safe),
        forced_guesses: count(|it| matches!(it, Judgement::ForcedGuess { .. })),
        poor_guesses: count(|it| it.is_poor()),
        needless_guesses: count(|it| matches!(it, Judgement::NeedlessGuess { .. })),
        proven_mines: count(|it| it == Judgement::ProvenMine),
        moves: review.moves.iter().map(|judged| judged_move(judged, text)).collect(),
        missed: review.postmortem.as_ref().and_then(Postmortem::missed_cell).map(Coord::one_based),
        text: conclusion(review, text),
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
