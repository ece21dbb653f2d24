//! Files as each version of each format wrote them. They must open, whole, in every later release,
//! so they are never written again: a new version adds new ones.

use std::fs;

use buscaminas_core::replay::Replay;
use buscaminas_core::rules::{FirstProbe, GuessRule, Level, WinRule};
use buscaminas_core::session::{Aid, Refusal};
use buscaminas_core::solver::Grade;
use buscaminas_core::store::{CellSize, GameId, KeptDraft, Pace, Status, Theme};
use buscaminas_core::text::{Language, Text};

use crate::support::{Home, cell, daily, layout, picture, secs};

/// The board of the unfinished game, which the database and the replay file both hold.
const UNFINISHED: &str = "01.... 01.... 01.... 22.... ...... .....?";

fn home_with(name: &str, bytes: &[u8]) -> Home {
    let home = Home::new();
    let path = home.folder.path().join(name);
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(path, bytes).unwrap();
    home
}

/// The same five games, in each version of the database.
fn with_games() -> [Home; 2] {
    let files: [&[u8]; 2] =
        [include_bytes!("frozen/games-1.sqlite"), include_bytes!("frozen/games-2.sqlite")];
    files.map(|bytes| home_with("games.sqlite", bytes))
}

#[test]
fn the_history_opens_and_every_game_replays_to_its_result() {
    for home in with_games() {
        let (mut games, text) = (home.store().games(), Text::new(Language::English));
        let history = games.history(0, 99).unwrap();
        let listed: Vec<_> =
            history.iter().map(|entry| (text.say(&entry.title), entry.status)).collect();
        let expected = [
            ("6×6, 8 mines", Status::Playing),
            ("6×6, 8 mines", Status::Quit),
            ("Daily board 2027-03-14", Status::Quit),
            ("Cañón", Status::Lost),
            ("Cañón", Status::Won),
        ];
        assert_eq!(listed, expected.map(|(title, status)| (title.to_owned(), status)));
        for entry in history {
            let session = games.replay(entry.id).unwrap().session();
            let view = session.view(entry.time);
            assert_eq!(
                (view.ending().into(), view.interactions()),
                (entry.status, entry.interactions)
            );
        }
    }
}

#[test]
fn the_records_open() {
    for home in with_games() {
        let mut games = home.store().games();
        let records = games.records().unwrap();
        let canyon = records.iter().find(|record| record.wins > 0).unwrap();
        assert_eq!((records.len(), canyon.games, canyon.best_time), (3, 2, Some(secs(2))));
        assert_eq!(games.best_times(&canyon.group, 9).unwrap().len(), 1);
    }
}

#[test]
fn the_unfinished_game_resumes_and_goes_on() {
    for home in with_games() {
        let mut player = home.open();
        player.moves("resume");
        assert_eq!(player.picture(), UNFINISHED);
        assert_eq!(
            (player.seen().check_peek(), player.replay().trail().len()),
            (Err(Refusal::PeekSpent), 2)
        );
        player.moves("quit");
        assert_eq!((player.take_notices(), player.games().history_len()), (vec![], Ok(5)));
    }
}

#[test]
fn the_boards_that_were_seen_stay_seen() {
    for home in with_games() {
        assert_eq!(home.play(daily()).seen().aid(), Some(Aid::Repeat));
    }
}

#[test]
fn an_unfinished_game_of_version_1_is_marked_when_its_board_is_shown() {
    let [home, _] = with_games();
    let db = rusqlite::Connection::open(home.folder.path().join("games.sqlite")).unwrap();
    db.execute("UPDATE games SET assisted = 0", []).unwrap();
    let mut games = home.store().games();
    let unfinished = games.last_unfinished(None).unwrap().unwrap();
    let replay = games.replay(unfinished.id).unwrap();
    games.reveal(&replay).unwrap();
    assert!(!unfinished.assisted && games.last_unfinished(None).unwrap().unwrap().assisted);
}

#[test]
fn a_file_of_version_1_is_read_while_it_cannot_be_migrated() {
    let [home, _] = with_games();
    let other = rusqlite::Connection::open(home.folder.path().join("games.sqlite")).unwrap();
    other.execute_batch("BEGIN IMMEDIATE").unwrap();
    assert_eq!(home.open().moves("resume").picture(), UNFINISHED);
}

#[test]
fn the_replay_file_opens() {
    let replay = Replay::from_ron(include_str!("frozen/replay-1.ron")).unwrap();
    let session = replay.session();
    let view = session.view(replay.duration());
    assert_eq!(
        (picture(view).as_str(), view.aid(), replay.trail().len()),
        (UNFINISHED, Some(Aid::Repeat), 2)
    );
}

#[test]
fn the_settings_open() {
    let home = home_with("settings.ron", include_bytes!("frozen/settings-1.ron"));
    let settings = home.store().load_settings().unwrap();
    assert_eq!((settings.language, settings.theme), (Some(Language::Spanish), Theme::Classic));
    assert_eq!((settings.board, settings.first_probe), (Level::Expert.spec(), FirstProbe::Safe));
    assert_eq!((settings.win, settings.bot_pace), (Some(WinRule::Conjecture), Pace::Fast));
    assert_eq!([settings.no_guess, settings.question_marks], [true; 2]);
    assert_eq!([settings.expansion, settings.click_chords, settings.animations], [false; 3]);
    assert_eq!(settings.window, Some([900, 700]));
}

#[test]
fn the_settings_that_were_added_to_version_1_open() {
    let home = home_with("settings.ron", include_bytes!("frozen/settings-1-more-keys.ron"));
    let (settings, slips) = home.store().read_settings();
    assert_eq!(slips, []);
    assert_eq!((settings.logic, settings.guesses), (Some(Grade::Evil), GuessRule::Strict));
    assert_eq!((settings.cell_size, settings.mines_left), (CellSize::Large, Some(true)));
    assert_eq!([settings.click_flags, settings.fade_numbers, settings.count_down], [true; 3]);
    assert_eq!([settings.fine_clock, settings.live_figures], [true; 2]);
    assert_eq!([settings.sound, settings.screen_reader], [true; 2]);
}

#[test]
fn the_map_file_and_its_share_code_open() {
    let home = home_with("canyon.ron", include_bytes!("frozen/map-1.ron"));
    let open = |wanted: &str| home.store().find_map(wanted).unwrap().map;
    let map = open(home.folder.path().join("canyon.ron").to_str().unwrap());
    assert_eq!((map.name(), map.author(), map.start()), ("Cañón", "Me", Some(cell(2, 1))));
    assert_eq!(map.layout(), &layout("..* ..."));
    assert_eq!(open("BM1-0102G13F73Q0P"), map.with_name("").with_author(""));
}

#[test]
fn the_editors_draft_comes_back_though_it_cannot_be_played() {
    let home = home_with("drafts/1.ron", include_bytes!("frozen/draft-1.ron"));
    let KeptDraft { draft, file, .. } = home.store().draft_slot().recover().unwrap().unwrap();
    assert_eq!((draft.name.as_str(), draft.author.as_str()), ("Half ", "Me"));
    assert_eq!((draft.mines, draft.start), (layout("..* ...").mine_grid(), Some(cell(1, 3))));
    assert_eq!(file, Some("/maps/cañón.ron".into()));
}

#[test]
fn a_map_with_given_cells_opens_from_its_file_its_code_its_replay_and_the_history() {
    let home = home_with("games.sqlite", include_bytes!("frozen/games-2-given.sqlite"));
    let open = |wanted: &str| home.store().find_map(wanted).unwrap().map;
    let map = open(include_str!("frozen/map-2.ron"));
    assert_eq!((map.name(), map.description()), ("Cañón", "What does the 1 tell you?"));
    assert_eq!((map.layout(), map.given()), (&layout("..*. ...."), &[cell(1, 2)][..]));

    let code = "BM2-0103A1JNV8C5T20S3FCNSJ0X38CMG3283MCNP6R83SDXTKY420G9CXVM68";
    assert_eq!(open(code).with_name("Cañón").with_author("Me"), map);
    let replay = Replay::from_ron(include_str!("frozen/replay-2.ron")).unwrap();
    assert_eq!((replay.map().as_ref(), replay.log().len()), (Some(&map), 1));
    let mut player = home.open();
    assert_eq!(player.moves("resume").picture(), "01.. 01..");
    assert_eq!(player.map(), Some(map));
}

#[test]
fn a_draft_comes_back_with_its_given_cells_and_description() {
    let home = home_with("drafts/1.ron", include_bytes!("frozen/draft-2.ron"));
    let draft = home.store().draft_slot().recover().unwrap().unwrap().draft;
    assert_eq!((draft.description.as_str(), draft.given.len()), ("Find the word.", 15));
    assert!(draft.given.contains(&cell(4, 1)));
}

#[test]
fn games_and_records_keep_their_rule_for_guesses_and_their_grade() {
    let home = home_with("games.sqlite", include_bytes!("frozen/games-4.sqlite"));
    let mut player = home.open();
    let group = player.games().records().unwrap().remove(0).group;
    assert_eq!((group.logic, group.guesses), (Some(Grade::Hard), GuessRule::Strict));

    let file = Replay::from_ron(include_str!("frozen/replay-3.ron")).unwrap().session();
    for view in [player.moves("resume").seen(), file.view(secs(0))] {
        assert_eq!((&*picture(view), view.guess_rule()), ("1.... .....", GuessRule::Fair));
    }
}

#[test]
fn what_was_learnt_opens() {
    let home = home_with("games.sqlite", include_bytes!("frozen/games-3.sqlite"));
    let mut player = home.open();
    assert!(player.finished_lessons().iter().eq(["numbers"]));

    let overview = player.games().overview(std::time::UNIX_EPOCH).unwrap();
    assert!(overview.skills.iter().map(|skill| skill.rating()).eq([552, 501]));
    assert_eq!((overview.best_streak, overview.mistakes.waiting, overview.unstudied), (2, 1, 0));
    let wall = overview.patterns.iter().find(|record| record.games.missed > 0).unwrap();
    assert_eq!((wall.pattern.id(), wall.puzzles.tried), ("1-2-1", 1));
    let puzzle = player.games().mistakes().unwrap()[0].puzzle().unwrap();
    assert_eq!(puzzle.mine_cells(), [cell(1, 2), cell(1, 4)]);
}

#[test]
fn older_games_get_their_figures_from_their_logs() {
    for home in with_games() {
        let mut games = home.store().games();
        for entry in games.history(0, 99).unwrap() {
            let played = games.replay(entry.id).unwrap().performance();
            assert_eq!(entry.performance, played.filter(|_| entry.status != Status::Playing));
        }
        let canyon = games.records().unwrap().into_iter().find(|it| it.wins > 0).unwrap();
        let win = games.best_times(&canyon.group, 1).unwrap()[0];
        let played = games.replay(win.game).unwrap().performance().unwrap();
        assert_eq!((win.bbbv, win.no_flag), (played.bbbv, played.no_flag));

        // Deleting counts a group afresh, from what the migration kept of each ending.
        games.delete(GameId(2)).unwrap();
        let canyon = games.records().unwrap().into_iter().find(|it| it.wins > 0).unwrap();
        assert_eq!((canyon.games, canyon.wins, canyon.best_time), (1, 1, Some(secs(2))));
    }
}

#[test]
fn figures_restarts_and_an_imported_game_come_back() {
    let home = home_with("games.sqlite", include_bytes!("frozen/games-5.sqlite"));
    let mut games = home.store().games();
    let entries = games.entries(&[1, 2, 3, 4].map(GameId)).unwrap();
    let figures = entries.iter().map(|entry| {
        entry.performance.map(|it| (it.solved_bbbv, it.bbbv, it.clicks.total(), it.no_flag))
    });
    assert_eq!(
        figures.collect::<Vec<_>>(),
        [Some((3, 3, 4, false)), None, Some((1, 3, 2, true)), Some((2, 2, 2, true))]
    );
    let imported = games.replay(GameId(4)).unwrap();
    assert_eq!((imported.player(), imported.performance()), ("Ana", entries[3].performance));

    let (records, restarts) = (games.records().unwrap(), games.restarts(None).unwrap());
    let groups = records.iter().map(|it| (it.group.player.as_deref(), restarts.of(&it.group)));
    assert_eq!(groups.collect::<Vec<_>>(), [(None, 1), (Some("Ana"), 0)]);
}

/// It fails when a format gains a version, which then needs a frozen file of its own.
#[test]
fn the_version_after_the_last_frozen_one_is_refused_by_name() {
    let home = home_with("games.sqlite", include_bytes!("frozen/games-5.sqlite"));
    let db = rusqlite::Connection::open(home.folder.path().join("games.sqlite")).unwrap();
    db.pragma_update(None, "user_version", 6).unwrap();
    let settings = home_with("settings.ron", b"Settings(version: 2)");
    let draft = home_with("drafts/1.ron", b"Draft(version: 3)");
    let refusals = [
        (home.store().games().history_len().err(), "version 6"),
        (settings.store().load_settings().err(), "version 2"),
        (draft.store().draft_slot().recover().err(), "version 3"),
        (home.store().open_text("Map(\n    version: 3,\n)").err(), "version 3"),
        (home.store().open_text("Replay(\n    version: 4,\n)").err(), "version 4"),
        (home.store().open_text("BM3-0000000000").err(), "version 3"),
    ];
    for (error, version) in refusals {
        let words = error.unwrap().to_string();
        assert!(words.contains(version) && words.contains("Buscaminas"), "{words}");
    }
}
