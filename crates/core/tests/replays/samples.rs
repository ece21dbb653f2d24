//! Real files from other programs, which lie outside the repository.

use std::fs;
use std::path::{Path, PathBuf};

use buscaminas_core::job::Progress;
use buscaminas_core::replay::{Format, Judgement, Loss, Outcome, Replay, Review};
use buscaminas_core::rules::{Census, Coord, greedy_zini};
use buscaminas_core::store::{self, Contents, Opened};
use serde_json::{Map, Value, json};

fn sample(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../shared/samples").join(name)
}

fn expected() -> Map<String, Value> {
    serde_json::from_slice(&fs::read(sample("expected.json")).unwrap()).unwrap()
}

pub(crate) fn replays() -> Vec<(String, Replay)> {
    let read = |name: String| {
        let replay = store::open(&sample(&name)).unwrap().replay().ok()?.clone();
        Some((name, replay))
    };
    let replays: Vec<_> = expected().into_iter().filter_map(|(name, _)| read(name)).collect();
    assert!(replays.len() >= 34);
    replays
}

fn describe(opened: &Opened) -> Value {
    if let Contents::Position(position) = &opened.contents {
        return json!({
            "format": opened.format.id(),
            "rows": position.size().rows(),
            "cols": position.size().cols(),
            "mines": position.mines(),
            "open_cells": position.numbers().as_slice().iter().flatten().count(),
        });
    }
    let map = opened.map().unwrap();
    let (layout, census) = (map.layout(), Census::of(map.layout()));
    let stats = opened.replay().ok().map(|replay| replay.stats().unwrap());
    json!({
        "format": opened.format.id(),
        "rows": layout.size().rows(),
        "cols": layout.size().cols(),
        "mines": layout.mines(),
        "mine_cells": layout.mine_cells().map(Coord::one_based).collect::<Vec<_>>(),
        "bbbv": census.bbbv,
        "openings": census.openings,
        "islands": census.islands,
        "greedy_zini": greedy_zini(layout),
        "first_click": map.start().filter(|_| stats.is_none()).map(Coord::one_based),
        "time_ms": stats.map(|stats| stats.time.as_millis()),
        "stored_time_ms": opened.stated_time.map(|time| time.as_millis()),
        "won": stats.map(|stats| stats.won()),
        "solved_bbbv": stats.map(|stats| stats.solved_bbbv),
        "left": stats.map(|stats| stats.clicks.left),
        "right": stats.map(|stats| stats.clicks.right),
        "double": stats.map(|stats| stats.clicks.double),
        "hit_mine": stats.map(|stats| stats.hit_mine()),
    })
}

#[test]
#[ignore = "needs ../shared"]
fn every_sample_has_its_expected_values_whatever_it_is_called() {
    assert!(expected().len() >= 49);
    for (name, mut expected) in expected() {
        let remarks = ["values_from", "agrees_with", "other_readings", "note"];
        expected
            .as_object_mut()
            .unwrap()
            .retain(|key, value| !value.is_null() && !remarks.contains(&key.as_str()));
        let bytes = fs::read(sample(&name)).unwrap();
        for called in [&name, "bare", "a.AVF", "a.evf", "a.mbf", "a.mvf", "a.ron"] {
            let mut found = describe(&store::open_bytes(&bytes, called.as_ref()).unwrap());
            found.as_object_mut().unwrap().retain(|_, value| !value.is_null());
            assert_eq!(found, expected, "{name} called {called}");
        }
    }
}

#[test]
#[ignore = "needs ../shared"]
fn every_sample_replay_survives_our_file_and_evf() {
    for (name, replay) in replays() {
        assert_eq!(Replay::from_ron(&replay.to_ron()).as_ref(), Ok(&replay), "{name}");

        let (evf, losses) = Format::Evf.write(&replay).unwrap();
        let back = store::open_bytes(&evf, name.as_ref()).unwrap();
        assert_eq!((&back.notices[..], back.stated_time), (&[][..], None), "{name}");
        let back = back.replay().unwrap();
        assert_eq!(back.player(), replay.player());
        let (before, mut after) = (replay.stats().unwrap(), back.stats().unwrap());
        if losses == [Loss::QuestionMarks] {
            assert!(after.clicks.right <= before.clicks.right, "{name}");
            after.clicks.right = before.clicks.right;
        }
        assert_eq!(after, before, "{name}");
    }
}

#[test]
#[ignore = "needs ../shared"]
fn every_small_sample_replay_is_reviewed_with_a_safe_first_click() {
    for (name, replay) in replays().into_iter().filter(|(_, replay)| replay.log().len() < 150) {
        let (review, stats) = (Review::of(&replay, &Progress::default()), replay.stats().unwrap());
        assert_eq!(review.moves[0].judgement, Judgement::Safe, "{name}");
        assert_eq!(review.outcome == Outcome::Won, stats.won(), "{name}");
        assert_eq!(review.postmortem.is_some(), stats.hit_mine(), "{name}");
    }
}

#[test]
#[ignore = "needs ../shared"]
fn half_of_a_binary_sample_is_called_cut_off() {
    for (name, _) in replays().into_iter().filter(|(name, _)| !name.ends_with(".rawvf")) {
        let bytes = fs::read(sample(&name)).unwrap();
        let error = store::open_bytes(&bytes[..bytes.len() / 2], "bare".as_ref()).unwrap_err();
        assert!(error.to_string().contains("ends too soon"), "{name}: {error}");
    }
}

#[test]
#[ignore = "needs ../shared"]
fn every_mvf_sample_is_won_in_the_time_that_it_states() {
    let all = fs::read(sample("mvf/expected.json")).unwrap();
    let all: Map<String, Value> = serde_json::from_slice(&all).unwrap();
    assert!(all.len() >= 4);
    for (name, expected) in all {
        let bytes = fs::read(sample(&format!("mvf/{name}"))).unwrap();
        let opened = store::open_bytes(&bytes, "bare".as_ref()).unwrap();
        let mut found = describe(&opened);
        // Release 0.97 can start its clock a hundredth before the first cell opens.
        let stated = found["stored_time_ms"].as_u64().or(found["time_ms"].as_u64());
        found["header_time_ms"] = stated.into();
        for (key, value) in expected.as_object().unwrap() {
            assert_eq!(&found[key], value, "{key} of {name}");
        }
        assert_eq!((opened.format.id(), &opened.notices[..]), ("mvf", &[][..]), "{name}");
        assert!(opened.replay().unwrap().player().starts_with("xxxxxx"), "{name}");
    }
}
