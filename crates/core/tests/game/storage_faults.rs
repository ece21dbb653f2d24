//! A store that fails never stops the game and never destroys a file.

use std::fs;
use std::path::PathBuf;
use std::time::Duration;

use buscaminas_core::app::Notice;
use buscaminas_core::job::Progress;
use buscaminas_core::store::{self, DiskFault, GameId, StoreError};
use rusqlite::Connection;

use crate::support::{Home, map};

const BOARD: &str = "..*.. ..*.. ..*..";

fn database(home: &Home) -> PathBuf {
    home.folder.path().join("games.sqlite")
}

#[test]
fn a_folder_that_cannot_be_written_is_mentioned_once_and_saving_catches_up_later() {
    let home = Home::new();
    // Permissions do not bind root, but a file in the folder's place binds everyone.
    fs::remove_dir(home.folder.path()).unwrap();
    fs::write(home.folder.path(), "").unwrap();
    let mut player = home.play(map(BOARD));
    player.moves("probe 1 1, mark 1 3, mark 2 3");
    assert!(matches!(player.take_notices()[..], [Notice::GameNotSaved(_)]));
    assert_eq!(player.game_id(), None);

    fs::remove_file(home.folder.path()).unwrap();
    player.moves("mark 3 3");
    assert_eq!(home.open().moves("resume").picture(), "02+.. 03+.. 02+..");
}

#[test]
fn a_damaged_database_is_set_aside_whole_and_a_new_one_takes_over() {
    let home = Home::new();
    let path = database(&home);
    for damage in ["first damage, long enough to be read as a header", "second damage"] {
        fs::write(&path, damage.repeat(50)).unwrap();
        let mut player = home.play(map(BOARD));
        player.moves("probe 1 1, mark 1 3");
        let [Notice::SetAside(StoreError::GamesSetAside(aside))] = &player.take_notices()[..]
        else {
            panic!("one notice")
        };
        assert_eq!(fs::read_to_string(aside).unwrap(), damage.repeat(50));
        assert_eq!(home.open().moves("resume").picture(), player.picture());
    }
    assert!(
        fs::read_to_string(path.with_extension("sqlite.damaged-1")).unwrap().starts_with("first")
    );
}

#[test]
fn a_database_from_a_later_release_is_named_and_left_untouched() {
    let home = Home::new();
    let path = database(&home);
    Connection::open(&path).unwrap().pragma_update(None, "user_version", 99).unwrap();
    let before = fs::read(&path).unwrap();

    let mut player = home.open();
    player.moves("probe 1 1");
    assert!(matches!(
        player.take_notices()[..],
        [Notice::GameNotSaved(StoreError::NewerGames { found: 99, .. })]
    ));
    assert!(player.games().clear().is_err());
    drop(player);
    assert_eq!(fs::read(&path).unwrap(), before);
}

/// Another program, in the middle of a write.
fn lock(home: &Home) -> Connection {
    let db = Connection::open(database(home)).unwrap();
    db.execute_batch("BEGIN IMMEDIATE").unwrap();
    db
}

fn totals(home: &Home) -> (usize, usize) {
    let records = home.store().games().records().unwrap();
    (records.iter().map(|it| it.games).sum(), records.iter().map(|it| it.wins).sum())
}

#[test]
fn games_wait_behind_a_lock_and_are_written_when_it_goes() {
    let home = Home::new();
    let mut player = home.play(map(BOARD));
    let first = player.moves("probe 1 1").game_id().unwrap();
    let other = lock(&home);
    player.moves("mark 1 3").new_game(home.now());
    player.moves("probe 1 3, undo").resume(first, home.now()).unwrap();
    assert_eq!(player.moves("resume").picture(), "02+.. 03... 02...");
    player.moves("probe 1 5");
    let locked = StoreError::Write(database(&home), DiskFault::Locked);
    assert_eq!(player.take_notices(), [Notice::GameNotSaved(locked)]);

    drop(other);
    let wake = player.next_wake(home.now()).unwrap();
    assert!(player.update(home.wait(wake)));
    assert_eq!(player.take_notices(), [Notice::SavingAgain]);
    assert_eq!(
        (totals(&home), player.games().history_len()),
        ((2, 1), Ok(2)),
        "an undone loss counts"
    );
    assert_eq!(player.next_wake(home.now()), None);
}

#[test]
fn closing_writes_a_win_that_had_to_wait() {
    let home = Home::new();
    let mut player = home.play(map(BOARD));
    player.moves("probe 1 1");
    let other = lock(&home);
    player.moves("probe 1 5").new_game(home.now());
    std::thread::scope(|scope| {
        scope.spawn(|| {
            std::thread::sleep(Duration::from_millis(50));
            drop(other);
        });
        player.close(home.now());
    });
    assert_eq!(totals(&home), (1, 1));
}

#[test]
fn a_game_that_is_still_locked_out_on_closing_is_kept_as_a_replay() {
    let home = Home::new();
    let mut player = home.play(map(BOARD));
    player.moves("probe 1 1");
    let _other = lock(&home);
    player.moves("probe 1 5").close(home.now());
    player.close(home.now());
    let [_, Notice::ClosedUnsaved { games: 1, folder: Some(folder), .. }] =
        &player.take_notices()[..]
    else {
        panic!("two notices")
    };
    let kept = store::open(&folder.join("game-1.ron")).unwrap();
    assert!(kept.replay().unwrap().stats().unwrap().won());
}

#[test]
fn a_finished_game_is_in_the_main_file_at_once() {
    let (home, copy) = (Home::new(), Home::new());
    let mut player = home.play(map(BOARD));
    player.moves("probe 1 1, probe 1 5");
    fs::copy(database(&home), database(&copy)).unwrap();
    assert_eq!(totals(&copy), (1, 1));
    assert_eq!(fs::read(home.folder.path().join("games.sqlite-wal")).unwrap(), []);
}

#[cfg(unix)]
#[test]
fn a_running_program_follows_to_the_file_that_takes_over() {
    let home = Home::new();
    let mut running = home.play(map(BOARD));
    running.moves("probe 1 1").close(home.now());
    fs::write(database(&home), "damage".repeat(50)).unwrap();
    // Its game gets the number, and the count of moves, that the running one had.
    let mut other = home.play(map(BOARD));
    assert!(matches!(other.moves("probe 1 5").take_notices()[..], [Notice::SetAside(_)]));

    running.moves("probe 1 5");
    assert_eq!((running.take_notices(), totals(&home)), (vec![], (1, 1)));
    assert_eq!(home.store().games().history_len(), Ok(2));
    assert!(!home.folder.path().join("games.sqlite.damaged-2").exists());
}

#[test]
fn a_log_index_left_read_only_is_made_writable_again() {
    let home = Home::new();
    home.play(map(BOARD)).moves("probe 1 1");
    let index = home.folder.path().join("games.sqlite-shm");
    fs::write(&index, [0; 32]).unwrap();
    let mut permissions = index.metadata().unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(&index, permissions).unwrap();

    let mut player = home.play(map(BOARD));
    assert_eq!(player.moves("probe 1 1").take_notices(), []);
    assert!(!index.metadata().unwrap().permissions().readonly());
}

/// A closed database with 60 won games, and the place of each of its pages in `table`.
fn with_sixty_wins(table: &str) -> (Home, Vec<usize>) {
    let home = Home::new();
    let mut player = home.play(map(BOARD));
    for _ in 0..60 {
        player.moves("probe 1 1, mark 1 3, probe 1 5").new_game(home.now());
    }
    drop(player);
    let places = pages(&home, table);
    (home, places)
}

fn pages(home: &Home, table: &str) -> Vec<usize> {
    let db = Connection::open(database(home)).unwrap();
    let select = "SELECT pgoffset FROM dbstat WHERE name = ? AND pagetype = 'leaf'";
    let mut select = db.prepare(select).unwrap();
    let places = select.query_map([table], |row| row.get::<_, u32>(0)).unwrap();
    places.map(|place| place.unwrap() as usize).collect()
}

fn wipe_page(home: &Home, place: usize) {
    let mut bytes = fs::read(database(home)).unwrap();
    bytes[place..place + 4096].fill(0);
    fs::write(database(home), bytes).unwrap();
}

#[test]
fn the_games_on_both_sides_of_a_damaged_page_are_carried_to_the_new_file() {
    let (home, pages) = with_sixty_wins("games");
    wipe_page(&home, pages[1]);
    let mut games = home.store().games();
    let ids: Vec<_> = games.history(0, 99).unwrap().iter().map(|entry| entry.id).collect();
    let [StoreError::GamesRescued { kept, .. }] = games.take_warnings()[..] else { panic!("one") };
    assert!(ids.len() == kept && (35..60).contains(&kept), "{kept}");
    assert_eq!((ids[0], ids[kept - 1]), (GameId(60), GameId(1)));
    assert!(ids.iter().all(|&id| games.replay(id).unwrap().log().len() == 3));
    assert_eq!(totals(&home), (60, 60), "the records were not damaged");
}

#[test]
fn damaged_records_are_counted_again_from_the_games() {
    let (home, pages) = with_sixty_wins("groups");
    let before = home.store().games().records().unwrap();
    wipe_page(&home, pages[0]);
    assert_eq!(home.store().games().records().unwrap(), before);
}

#[test]
fn lessons_and_studies_are_carried_to_the_new_file_or_made_again() {
    for damaged in ["groups", "mistakes", "sightings"] {
        let home = Home::new();
        let mut player = home.play(map(".*.*. ..... ....."));
        player.moves("probe 3 1, probe 1 2").finish_lesson("flags", home.now());
        drop(player);
        let learnt = || {
            let mut games = home.store().games();
            games.records().unwrap();
            games.study(&Progress::default()).unwrap();
            (games.finished_lessons(), games.sightings(), games.mistakes().unwrap())
        };
        let before = learnt();
        assert_eq!(before.2.len(), 1);
        for page in [pages(&home, damaged)[0], pages(&home, "groups")[0]] {
            wipe_page(&home, page);
        }
        assert_eq!(learnt(), before, "{damaged}");
        assert!(home.folder.path().join("games.sqlite.damaged-1").exists());
    }
}

#[test]
fn a_damaged_row_hides_no_other_and_stops_no_save() {
    let home = Home::new();
    for moves in ["probe 1 1, probe 1 5", "probe 1 1", "probe 1 5"] {
        home.play(map(BOARD)).moves(moves);
    }
    let damage =
        "UPDATE games SET setup = CAST(x'ff' AS TEXT) WHERE id = 3; UPDATE groups SET wins = -1";
    Connection::open(database(&home)).unwrap().execute_batch(damage).unwrap();

    let mut player = home.open();
    assert_eq!((player.game_id(), player.games().records()), (Some(GameId(2)), Ok(vec![])));
    assert_eq!(player.games().history(0, 9).unwrap().len(), 2);
    let path = || database(&home);
    let skipped = [StoreError::GameSkipped(path(), GameId(3)), StoreError::RecordSkipped(path())];
    assert_eq!(player.moves("resume, probe 1 5").take_notices(), skipped.map(Notice::Skipped));
    assert_eq!(totals(&home), (2, 2), "the damaged group is counted again");
}
