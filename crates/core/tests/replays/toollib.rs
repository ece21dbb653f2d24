//! The EVF files that we write, as the community's reference library reads them.

use std::process::{Command, Stdio};

use buscaminas_core::replay::{Format, Replay};
use buscaminas_core::rules::Coord;
use buscaminas_core::store::{self, Overwrite};
use serde_json::{Value, json};

use crate::files::{GAME, Game};
use crate::{replay, samples, writing};

fn figures(game: &Replay) -> Value {
    let (stats, map) = (game.stats().unwrap(), game.map().unwrap());
    json!({
        "player": game.player(),
        "mine_cells": map.layout().mine_cells().map(Coord::one_based).collect::<Vec<_>>(),
        "bbbv": stats.census.bbbv,
        "openings": stats.census.openings,
        "islands": stats.census.islands,
        "greedy_zini": stats.greedy_zini,
        "time_ms": stats.time.as_millis(),
        "won": stats.won(),
        "solved_bbbv": stats.solved_bbbv,
        "clicks": [stats.clicks.left, stats.clicks.right, stats.clicks.double],
        "useful_clicks": game.performance().unwrap().useful_clicks,
    })
}

/// Where we give no figure, such as a speed with no time, ms_toollib makes one up.
fn assert_rates_agree(name: &str, game: &Replay, theirs: &Value) {
    let ours = game.performance().unwrap();
    let rates = [
        ("path", ours.path()),
        ("bbbv_per_second", ours.bbbv_per_second()),
        ("efficiency", ours.efficiency()),
        ("correctness", ours.correctness()),
        ("throughput", ours.throughput()),
        ("estimated", ours.estimated_time().map(|time| time.as_secs_f64())),
        ("rqp", ours.rqp()),
        ("stnb", ours.stnb()),
    ];
    for (key, ours) in rates.into_iter().filter_map(|(key, ours)| Some((key, ours?))) {
        let theirs = theirs[key].as_f64().unwrap_or(f64::NAN);
        assert!((ours - theirs).abs() < 0.001, "{name}: {key} is {ours}, not {theirs}");
    }
    assert_eq!(ours.stnb().is_some(), theirs["stnb"].as_f64() > Some(0.0), "{name}");
}

fn assert_toollib_agrees(games: &[(String, Replay)]) {
    let folder = tempfile::tempdir().unwrap();
    let mut python = Command::new(std::env::var_os("PYTHON").unwrap_or("python3".into()));
    python.args(["-c", include_str!("toollib.py")]).stderr(Stdio::inherit());
    for (name, game) in games {
        let path = folder.path().join(format!("{name}.evf"));
        store::write_replay(&path, game, Overwrite::Refuse).unwrap();
        python.arg(path);
    }
    let output = python.output().expect("PYTHON, or else python3, is an interpreter");
    let mut lines = str::from_utf8(&output.stdout).unwrap().lines();
    for (name, game) in games {
        let line = lines.next().unwrap_or_else(|| panic!("ms_toollib did not read {name}"));
        // What was written differs from `game` by its question marks.
        let written = replay(&Format::Evf.write(game).unwrap().0);
        let mut theirs: Value = serde_json::from_str(line).unwrap();
        let rates = theirs.as_object_mut().unwrap().remove("rates").unwrap();
        assert_eq!(theirs, figures(&written), "{name}");
        assert_rates_agree(name, &written, &rates);
    }
}

#[test]
#[ignore = "needs Python with ms_toollib"]
fn ms_toollib_reads_our_own_games_as_we_do() {
    let games = (0..200).map(|seed| (format!("own-{seed}"), writing::random_game(seed)));
    assert_toollib_agrees(&games.collect::<Vec<_>>());
}

#[test]
#[ignore = "needs Python with ms_toollib"]
fn ms_toollib_reads_unusual_games_as_we_do() {
    let events = [
        GAME.events,
        "0 lc 56 8, 0 lr 56 8",
        "0 rc 56 8, 0 rr 56 8, 0 lc 56 8, 0 lr 56 8, 0 lc 8 8, 0 lr 8 8, 9 mv 9 9",
        // Were this flag on a mine, ms_toollib would count more useful clicks than clicks.
        "0 rc 72 8, 0 rr 72 8, 0 rc 72 8, 0 rr 72 8, 0 mc 8 8, 0 mr 8 8, 0 lc 8 8, 0 lr 8 8",
        "0 lc 8 8, 0 lr 8 8, 3 rc 8 8, 4 rr 8 8, 5 lc -9 8, 6 lr -9 8, 7 sc 8 8, 8 lr 8 8",
        "0 lc 8 8, 0 lr 8 8, 1 mc 8 8, 2 mr -5 8, 3 mc 8 8, 4 mr 8 8, 5 lr 8 8, 6 rr 8 8",
    ];
    let game =
        |(events, number)| (format!("odd-{number}"), replay(&Game { events, ..GAME }.rawvf()));
    let mut games: Vec<_> = events.into_iter().zip(0..).map(game).collect();
    games.extend(
        (0..=10).map(|mode| (format!("mode-{mode}"), replay(&Game { mode, ..GAME }.evf(4)))),
    );
    assert_toollib_agrees(&games);
}

#[test]
#[ignore = "needs ../shared, and Python with ms_toollib"]
fn ms_toollib_reads_every_converted_sample_as_we_do() {
    assert_toollib_agrees(&samples::replays());
}
