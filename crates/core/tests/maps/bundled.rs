//! The maps that come with the game keep their promises.

use std::collections::BTreeSet;
use std::path::Path;
use std::time::Duration;

use buscaminas_core::job::Progress;
use buscaminas_core::map::{Format, Map};
use buscaminas_core::rules::{Census, Coord, Ending};
use buscaminas_core::session::{Board, Command, Options, Session, Setup};
use buscaminas_core::solver::{Difficulty, verdict};
use buscaminas_core::store::Store;
use buscaminas_core::text::{Language, Text};
use buscaminas_maps::{AUTHOR, Bundled, MAPS};

fn bundled(id: &str) -> Map {
    let ron = MAPS.iter().find(|map| map.id == id).expect("the map is bundled").ron;
    buscaminas_core::map::read(ron.as_bytes(), None).expect("the map is sound").map
}

#[test]
fn every_file_is_listed_and_written_as_the_editor_would() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../maps");
    let files = folder.read_dir().unwrap().map(|entry| entry.unwrap().path());
    let files = files.filter(|path| path.extension() == Some("ron".as_ref()));
    assert_eq!(files.count(), MAPS.len());
    for Bundled { id, ron, .. } in MAPS {
        assert_eq!(
            Format::Ron.write(&bundled(id)).unwrap(),
            ron.replace('\r', "").as_bytes(),
            "{id}"
        );
    }
}

#[test]
fn every_map_has_its_own_title_and_a_blurb_in_each_language() {
    let folder = tempfile::tempdir().unwrap();
    let store = Store::at(folder.path());
    let mut blurbs = BTreeSet::new();
    for entry in store.library().maps {
        assert_eq!(entry.map.author(), AUTHOR);
        assert_eq!(Text::new(Language::English).map_name(&entry.map), entry.map.name());
        for text in Language::ALL.iter().map(|&language| Text::new(language)) {
            assert_eq!(store.find_map(&text.map_name(&entry.map)).unwrap().map, entry.map);
            blurbs.insert(text.map_blurb(&entry.map).unwrap());
        }
    }
    assert_eq!(blurbs.len(), MAPS.len() * Language::ALL.len());
}

#[test]
fn logic_alone_clears_every_map_but_the_classroom_and_has_work_to_do() {
    for id in MAPS.iter().map(|map| map.id).filter(|&id| id != "classroom") {
        let map = bundled(id);
        let (layout, start) = (map.layout(), map.start().unwrap());
        let difficulty = match id {
            "first-steps" => Difficulty::Easy,
            "head-count" => Difficulty::Tricky,
            _ => Difficulty::Medium,
        };
        assert_eq!(
            verdict(layout, start, &Progress::default()).difficulty(),
            Some(difficulty),
            "{id}"
        );
        assert!(layout.is_zero(start) && Census::of(layout).bbbv >= 8, "{id}");
    }
}

fn played(map: Map, commands: impl IntoIterator<Item = Command>) -> Session {
    let mut session = Session::new(Setup::new(Board::Map(map), Options::default(), 0));
    for command in commands {
        session.apply(command, Duration::ZERO).expect("the move is legal");
    }
    session
}

#[test]
fn a_lesson_shows_its_pattern_at_the_first_probe() {
    for (id, pattern) in
        [("one-one", "11"), ("one-two", "12"), ("one-two-one", "121"), ("one-two-two-one", "1221")]
    {
        let map = bundled(id);
        let first = Command::Probe(map.start().unwrap());
        let rows = played(map, [first]).view(Duration::ZERO).rows();
        let column = |col: usize| rows.iter().map(|row| &row[col..=col]).collect::<String>();
        let mut lines = rows.iter().cloned().chain((0..rows[0].len()).map(column));
        assert!(lines.any(|line| line.contains(pattern)), "{id}: {rows:?}");
    }
}

#[test]
fn the_classroom_explodes_on_the_fifth_interaction() {
    let cell = |row, col| Coord::from_one_based(row, col).unwrap();
    let layout = bundled("classroom").layout().clone();
    assert_eq!((layout.size().rows(), layout.size().cols(), layout.mines()), (8, 8, 10));
    assert!(layout.is_mine(cell(2, 6)) && layout.is_zero(cell(5, 8)));

    let probes = [cell(2, 2), cell(5, 6), cell(5, 8)].map(Command::Probe);
    let last = [Command::Mark(cell(2, 6)), Command::Probe(cell(5, 5))];
    let session = played(bundled("classroom"), probes.into_iter().chain(last));
    let game = session.view(Duration::ZERO);
    assert_eq!(game.ending(), Some(Ending::Exploded { mine: cell(5, 5), chord: None }));
    assert_eq!(game.interactions(), 5);
}
