//! Bringing replays into the history.

use std::fs::{self, File};
use std::path::PathBuf;
use std::time::{Duration, Instant, SystemTime, UNIX_EPOCH};

use buscaminas_core::app::{App, FrontEnd, Launch, Now};
use buscaminas_core::job::Progress;
use buscaminas_core::map::Map;
use buscaminas_core::replay::Format;
use buscaminas_core::rules::Coord;
use buscaminas_core::session::{Board, Command};
use buscaminas_core::store::{GameId, Games, ImportEnding, ImportReport, Status, Store};
use tempfile::TempDir;

use crate::files::{GAME, Game, PLAYED_AT, eventful, sketch};
use crate::replay;

/// It probes a mine that the numbers prove.
const LOST: Game = Game { events: "0 lc 8 8, 0 lr 8 8, 900 lc 56 8, 950 lr 56 8", ..GAME };
const UNFINISHED: Game = Game { events: "0 lc 8 8, 0 lr 8 8, 700 mv 9 9", ..GAME };

/// A history, and a folder to import into it.
struct Archive {
    root: TempDir,
    games: Games,
}

impl Archive {
    fn new() -> Self {
        let root = tempfile::tempdir().unwrap();
        fs::create_dir_all(root.path().join("replays/2007")).unwrap();
        Self { games: Store::at(root.path().join("home")).games(), root }
    }

    fn add(&self, name: &str, bytes: impl AsRef<[u8]>) -> PathBuf {
        let path = self.root.path().join("replays").join(name);
        fs::write(&path, bytes).unwrap();
        path
    }

    /// Adds a file that has no date but its own.
    fn add_of_day(&self, name: &str, game: Game, day: u64) {
        let file = File::options().write(true).open(self.add(name, game.rawvf())).unwrap();
        file.set_modified(UNIX_EPOCH + Duration::from_hours(24 * day)).unwrap();
    }

    fn import(&mut self) -> ImportReport {
        self.games.import(&[self.root.path().join("replays")], &Progress::default())
    }

    /// The games imported, and those that were there already.
    fn counts(&mut self) -> (usize, usize) {
        let report = self.import();
        assert_eq!((report.ending, report.bad_files), (ImportEnding::Finished, Vec::new()));
        (report.imported, report.duplicates)
    }

    /// Each record's player, games and wins.
    fn records(&mut self) -> Vec<(String, usize, usize)> {
        let records = self.games.records().unwrap().into_iter();
        records.map(|it| (it.group.player.unwrap(), it.games, it.wins)).collect()
    }
}

#[test]
fn a_game_comes_whole_with_its_date_player_and_pointer_path() {
    let mut archive = Archive::new();
    archive.add("2007/a.evf", GAME.evf(4));
    archive.add("own.ron", eventful().to_ron());
    assert_eq!(archive.counts(), (2, 0));

    let [own, entry] = &archive.games.history(0, 9).unwrap()[..] else { panic!("not two") };
    assert_eq!(entry.played_at, UNIX_EPOCH + Duration::from_secs(PLAYED_AT.into()));
    assert_eq!((entry.player.as_deref(), entry.status), (Some("Ana"), Status::Won));
    assert_eq!(entry.performance, replay(&GAME.evf(4)).performance());
    assert_eq!(archive.games.replay(entry.id), Ok(replay(&GAME.evf(4))));
    assert_eq!((archive.games.replay(own.id), own.assisted), (Ok(eventful()), true));
}

#[test]
fn a_game_is_stored_once_whatever_its_format_and_however_often_it_comes() {
    let mut archive = Archive::new();
    for (index, (extension, file)) in GAME.in_every_format().into_iter().enumerate() {
        archive.add(&format!("{index}.{extension}"), file);
    }
    archive.add("converted.ron", replay(&GAME.avf()).to_ron());
    assert_eq!(archive.counts(), (1, 8));
    archive.add("same board.avf", LOST.avf());
    assert_eq!(archive.counts(), (1, 9));
}

#[test]
fn a_game_played_here_is_not_brought_back_and_an_imported_one_is_not_played_on() {
    let mut archive = Archive::new();
    let start = Instant::now();
    let at = |second| Now::new(start + Duration::from_secs(second), SystemTime::now());
    let store = Store::at(archive.root.path().join("home"));
    let mut app = App::start(store, Launch::new(FrontEnd::Console), at(0)).unwrap();
    app.play(Board::Map(Map::new(sketch(".*."), None).unwrap()), at(0));
    app.apply(Command::Probe(Coord::new(0, 0)), at(1)).unwrap();
    app.apply(Command::Probe(Coord::new(0, 2)), at(3)).unwrap();
    let own = archive.games.replay(GameId(1)).unwrap();
    archive.add("own.ron", own.to_ron());
    archive.add("own.evf", Format::Evf.write(&own).unwrap().0);
    archive.add("unfinished.avf", UNFINISHED.avf());
    assert_eq!(archive.counts(), (1, 2));

    assert_eq!(archive.games.last_unfinished(None), Ok(None));
    assert!(app.resume(GameId(2), at(4)).unwrap_err().to_string().contains("was imported"));
    assert_eq!(archive.games.remove_imported(None), Ok(1));
    assert_eq!(archive.games.replay(GameId(1)), Ok(own));
}

#[test]
fn bad_replays_are_named_and_other_files_only_counted() {
    let mut archive = Archive::new();
    archive.add("a.avf", "");
    archive.add("b", &GAME.rmv(1)[..60]);
    archive.add("c.mvr", [0, 1, 2, 200]);
    archive.add("d.avf", GAME.avf());
    archive.add("map.txt", "*..");
    archive.add("photo.png", b"\x89PNG\r\n\x1a\n\0\0");
    archive.add("settings.ron", "(version: 1)");
    archive.add("no probe.evf", Game { events: "0 mv 8 8", ..GAME }.evf(4));
    archive.add(".hidden.avf", LOST.avf());
    let report = archive.import();
    assert_eq!((report.imported, report.other_files, report.bad_files.len()), (1, 4, 3));
    assert!(report.bad_files[1].to_string().contains("b: This RMV replay ends too soon"));
}

#[test]
fn a_cancelled_import_says_so_and_can_be_run_again() {
    let mut archive = Archive::new();
    let (file, progress) = (archive.add("a.avf", GAME.avf()), Progress::default());
    progress.cancel();
    let report = archive.games.import(&[file], &progress);
    assert_eq!((report.imported, report.ending), (0, ImportEnding::Cancelled));
    assert_eq!(archive.counts(), (1, 0));
}

#[test]
fn a_history_that_cannot_be_written_ends_the_import_with_the_cause() {
    let mut archive = Archive::new();
    archive.add("a.avf", GAME.avf());
    fs::write(archive.root.path().join("home"), "a file").unwrap();
    let report = archive.import();
    assert!(matches!((report.imported, report.ending), (0, ImportEnding::Failed(_))));
}

#[test]
fn each_player_has_records_apart_and_can_be_removed_alone() {
    let mut archive = Archive::new();
    archive.add("a.avf", GAME.avf());
    archive.add("b.avf", Game { player: b"Bo", ..LOST }.avf());
    assert_eq!(archive.counts(), (2, 0));
    assert_eq!(archive.records(), [("Ana".into(), 1, 1), ("Bo".into(), 1, 0)]);

    assert_eq!(archive.games.remove_imported(Some("Ana")), Ok(1));
    assert_eq!(archive.records(), [("Bo".into(), 1, 0)]);
    assert_eq!(archive.counts(), (1, 1));
    assert_eq!(archive.games.remove_imported(None), Ok(2));
    assert_eq!((archive.games.history_len(), archive.records()), (Ok(0), Vec::new()));
}

#[test]
fn a_streak_goes_by_the_dates_and_not_by_the_names_of_the_files() {
    let mut archive = Archive::new();
    archive.add_of_day("a.rawvf", GAME, 2);
    archive.add_of_day("b.rawvf", LOST, 1);
    archive.import();
    assert_eq!(archive.games.records().unwrap()[0].streak, 1);
}

#[test]
fn a_game_competes_only_with_those_of_its_mode() {
    for (mode, assisted, no_guess) in [(0, false, false), (1, true, false), (5, false, true)] {
        let mut archive = Archive::new();
        archive.add("a.evf", Game { mode, ..GAME }.evf(4));
        archive.import();
        let record = archive.games.records().unwrap().remove(0);
        let found = (record.group.assisted, record.group.no_guess, record.wins);
        assert_eq!(found, (assisted, no_guess, 1), "mode {mode}");
    }
}

#[test]
fn imported_games_are_studied_for_their_patterns_and_mistakes() {
    let mut archive = Archive::new();
    archive.add("a.avf", GAME.avf());
    archive.add("b.avf", LOST.avf());
    archive.import();
    archive.games.study(&Progress::default()).unwrap();
    let sightings = archive.games.sightings().unwrap();
    let (seen, missed) = sightings.values().fold((0, 0), |n, it| (n.0 + it.seen, n.1 + it.missed));
    assert!(seen > 0 && missed > 0, "{sightings:?}");
    assert!(archive.games.mistakes().unwrap().iter().any(|mistake| mistake.game == GameId(2)));

    archive.games.remove_imported(None).unwrap();
    assert!(archive.games.sightings().unwrap().is_empty());
}
