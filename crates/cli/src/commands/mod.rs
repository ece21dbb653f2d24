//! The commands other than `play`, one file each.

mod analyze;
mod batch;
mod convert;
pub(crate) mod filter;
mod generate;
pub(crate) mod history;
mod import;
mod inspect;
mod kind;
pub(crate) mod maps;
mod patterns;
mod performance;
mod puzzles;
pub(crate) mod review;
mod simulate;
mod stats;

use std::path::Path;
use std::time::{Duration, SystemTime};

use buscaminas_core::app::{FrontEnd, Launch};
use buscaminas_core::rules::Layout;
use buscaminas_core::store::{self, Games, Opened, Store, StoreError};
use buscaminas_core::text::{Say, Text};
use buscaminas_core::tr;
use serde::{Serialize, Serializer};

use crate::failure::{Failure, Result};
use crate::keyboard::Keyboard;
use crate::output::{Meter, Output};

#[derive(Debug, clap::Subcommand)]
pub(crate) enum Command {
    Maps,
    Stats(stats::Stats),
    Import(import::Import),
    Review(review::Review),
    Analyze(analyze::Analyze),
    Inspect(inspect::Inspect),
    Convert(convert::Convert),
    Generate(generate::Generate),
    Puzzles(puzzles::Puzzles),
    Simulate(simulate::Simulate),
}

impl Command {
    pub(crate) fn run(&self, store: &Store, keyboard: &mut Keyboard, out: &mut Output) -> Result {
        match self {
            Self::Maps => maps::run(store, out),
            Self::Stats(stats) => {
                with_games(store, out, |games, out| stats.run(games, keyboard, out))
            }
            Self::Import(import) => {
                with_games(store, out, |games, out| import.run(games, keyboard, out))
            }
            Self::Review(review) => review.run(store, out),
            Self::Analyze(analyze) => analyze.run(keyboard, out),
            Self::Inspect(inspect) => inspect.run(store, out),
            Self::Convert(convert) => convert.run(store, out),
            Self::Generate(generate) => generate.run(store, out),
            Self::Puzzles(puzzles) => puzzles.run(store, out),
            Self::Simulate(simulate) => simulate.run(out),
        }
    }
}

/// Opens a file, or else a map's name or a share code, and passes on what its reader noticed.
fn open(wanted: &Path, store: &Store, out: &mut Output) -> Result<Opened, StoreError> {
    let opened = match wanted.to_str() {
        Some(words) if !wanted.exists() => store.open_text(words)?,
        _ => store::open(wanted)?,
    };
    warn_about(wanted, &opened.notices, out);
    Ok(opened)
}

/// Runs `work` on the stored games, and passes on the damage that it met.
fn with_games<T>(
    store: &Store,
    out: &mut Output,
    work: impl FnOnce(&mut Games, &mut Output) -> Result<T>,
) -> Result<T> {
    let mut games = store.games();
    let outcome = work(&mut games, out);
    games.take_warnings().iter().for_each(|warning| out.warn(&out.text.say(warning)));
    outcome
}

/// Studies the games that are new. A disk that cannot take the studies still has the older ones.
fn study(games: &mut Games, out: &mut Output) {
    let meter = Meter::new(&tr!(out.text, "mistakes-searching"), out.look);
    if let Err(error) = meter.watch(None, |progress| games.study(progress)) {
        out.warn(&out.text.say(&error));
    }
}

/// Marks the unfinished games on a board that is about to be shown. A disk that cannot take the
/// mark must still let its games be read, so that is only a warning.
fn reveal(
    store: &Store,
    out: &mut Output,
    mark: impl FnOnce(&mut Games) -> Result<(), StoreError>,
) {
    if let Err(failure) = with_games(store, out, |games, _| Ok(mark(games)?)) {
        failure.message(out.text).inspect(|message| out.warn(message));
    }
}

fn warn_about(path: &Path, remarks: &[impl Say], out: &mut Output) {
    for remark in remarks {
        out.warn(&about_file(path, remark, out.text));
    }
}

fn about_file(path: &Path, remark: &impl Say, text: Text) -> String {
    tr!(text, "file-remark", path = path.display(), remark = text.say(remark))
}

/// Leaves the game options that mean nothing to a command out of its help.
fn hide(options: &'static [&str]) -> impl Fn(clap::Arg) -> clap::Arg {
    |arg| {
        let is_hidden = options.contains(&arg.get_id().as_str());
        arg.hide(is_hidden)
    }
}

/// Refuses the first of `options` that was given, as one that `command` has no use for.
fn refuse_given(command: &str, options: &[(&str, bool)], text: Text) -> Result {
    match options.iter().find(|(_, is_given)| *is_given) {
        Some(&(option, _)) => {
            Err(Failure::Misuse(tr!(text, "usage-conflict", arg = option, other = command)))
        }
        None => Ok(()),
    }
}

fn unix_seconds(moment: SystemTime) -> u64 {
    moment.duration_since(SystemTime::UNIX_EPOCH).unwrap_or_default().as_secs()
}

/// An unpredictable seed, short enough to type again.
fn fresh_seed() -> u64 {
    Launch::new(FrontEnd::Console).entropy >> 24
}

/// A layout's mines as a JSON list.
#[derive(Debug)]
struct MineCells<'a>(&'a Layout);

impl Serialize for MineCells<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0.mine_cells().map(|at| at.one_based()))
    }
}

/// A time as scripts get it.
fn millis(time: Duration) -> u64 {
    time.as_millis().try_into().unwrap_or(u64::MAX)
}
