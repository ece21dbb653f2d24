//! What the rules for guesses cost: `cargo bench -p buscaminas-core --bench guesses`.
//!
//! It prints percentiles, which `divan` does not. Each probe is timed on a few copies of its game,
//! and the least time counts, so that a busy machine does not show in the tail.

#![allow(clippy::unwrap_used, clippy::print_stdout)]

use std::time::{Duration, Instant, SystemTime};

use buscaminas_core::app::{App, FrontEnd, Launch, Now};
use buscaminas_core::job::Progress;
use buscaminas_core::rules::{Coord, GuessRule, Level, Size, Spec};
use buscaminas_core::session::{Board, Command, Options, Ruling, Session, Setup, View};
use buscaminas_core::store::Store;

const RULES: [GuessRule; 3] = [GuessRule::Luck, GuessRule::Fair, GuessRule::Strict];
const NOW: Duration = Duration::ZERO;
const TRIES: usize = 3;

fn main() {
    println!("{:<46}{:>8}{:>11}{:>11}{:>11}", "", "probes", "median", "99%", "most");
    RULES[1..].iter().copied().for_each(expert);
    RULES.into_iter().for_each(million_cells);
}

fn report(name: &str, rule: GuessRule, mut times: Vec<Duration>) {
    times.sort_unstable();
    let Some(last) = times.len().checked_sub(1) else { return };
    let [median, high, most] = [50, 99, 100].map(|percent| times[last * percent / 100]);
    let name = format!("{name}, {rule:?}");
    println!("{name:<46}{:>8}{median:>11.1?}{high:>11.1?}{most:>11.1?}", times.len());
}

fn start(spec: Spec, rule: GuessRule, seed: u64) -> Session {
    let mut options = Options::default();
    options.guesses = rule;
    let mut session = Session::new(Setup::new(Board::Random(spec), options, seed));
    session.apply(Command::Probe(spec.size().centre()), NOW).unwrap();
    session
}

/// The cells that are proven safe, and one that is a guess.
fn choices(view: View<'_>) -> (Vec<Coord>, Option<Coord>) {
    let odds = view.knowledge().probabilities(&Progress::default()).unwrap();
    let safe = odds.iter().filter(|&(_, risk)| risk == 0.0).map(|(at, _)| at);
    let guesses = odds.iter().filter(|&(_, risk)| risk > 0.0 && risk < 1.0);
    (safe.collect(), guesses.max_by(|a, b| a.1.total_cmp(&b.1)).map(|(at, _)| at))
}

fn timed<T>(work: impl FnOnce() -> T) -> Duration {
    let start = Instant::now();
    work();
    start.elapsed()
}

/// What probing `at` would take, and the ruling on it.
fn trial(session: &Session, at: Coord) -> (Duration, Option<Ruling>) {
    let once = |_| {
        let mut copy = session.clone();
        (timed(|| copy.apply(Command::Probe(at), NOW)), copy.view(NOW).ruling())
    };
    (0..TRIES).map(once).min_by_key(|&(time, _)| time).unwrap()
}

/// Whole games by a player who opens every safe cell, and otherwise the riskiest.
fn expert(rule: GuessRule) {
    let (mut all, mut saved, mut needless) = (Vec::new(), Vec::new(), Vec::new());
    for seed in 0..300 {
        let mut session = start(Level::Expert.spec(), rule, seed);
        while session.view(NOW).ending().is_none() {
            let (mut cells, guess) = choices(session.view(NOW));
            match guess {
                Some(guess) if cells.is_empty() => cells.push(guess),
                Some(guess) => needless.push(trial(&session, guess).0),
                None => {}
            }
            for at in cells {
                let (time, ruling) = trial(&session, at);
                if session.apply(Command::Probe(at), NOW).is_ok() {
                    all.push(time);
                    saved.extend((ruling == Some(Ruling::Saved)).then_some(time));
                }
            }
        }
    }
    report("expert, every probe", rule, all);
    report("expert, a saved guess", rule, saved);
    report("expert, a needless guess", rule, needless);
}

/// Safe probes, in the rules alone and then as a front end makes them, each one stored.
fn million_cells(rule: GuessRule) {
    let spec = Spec::new(Size::new(1000, 1000).unwrap(), 160_000).unwrap();
    let (mut session, mut cells, mut times) = (start(spec, rule, 1), Vec::new(), Vec::new());
    while cells.len() < 20_000 {
        let (safe, _) = choices(session.view(NOW));
        assert!(!safe.is_empty(), "this seed comes to a guess too soon");
        for at in safe {
            if session.view(NOW).tile(at).can_be_probed() {
                times.push(timed(|| session.apply(Command::Probe(at), NOW)));
                cells.push(at);
            }
        }
    }
    report("1,000×1,000, a safe probe", rule, times);
    let guess = choices(session.view(NOW)).1.unwrap();
    report("1,000×1,000, a needless guess", rule, vec![trial(&session, guess).0]);

    let (folder, now) = (tempfile::tempdir().unwrap(), Now::new(Instant::now(), SystemTime::now()));
    let mut launch = Launch::new(FrontEnd::FullScreen);
    let request = &mut launch.request;
    (request.board, request.guesses, request.seed) =
        (Some(Board::Random(spec)), Some(rule), Some(1));
    let mut app = App::start(Store::at(folder.path()), launch, now).unwrap();
    app.apply(Command::Probe(spec.size().centre()), now).unwrap();
    let stored = cells.into_iter().map(|at| timed(|| app.apply(Command::Probe(at), now).unwrap()));
    report("1,000×1,000, a safe probe, stored", rule, stored.collect());
}
