//! The ways in and out: files, pasted text and conversions.

use std::fs;
use std::path::PathBuf;
use std::time::{Instant, SystemTime};

use buscaminas_core::app::{App, FrontEnd, Launch, Now};
use buscaminas_core::map;
use buscaminas_core::replay::{Format, Loss, Playback};
use buscaminas_core::rules::Coord;
use buscaminas_core::session::{Aid, Command};
use buscaminas_core::store::{self, Contents, DiskFault, Overwrite, Store};
use tempfile::TempDir;

use crate::files::{GAME, eventful, sketch};
use crate::{assert_refused, open, replay};

/// A store in a new folder, and a replay file there.
fn store_with(name: &str) -> (TempDir, Store, PathBuf) {
    let folder = tempfile::tempdir().unwrap();
    let (store, path) = (Store::at(folder.path()), folder.path().join(name));
    fs::write(&path, GAME.rmv(1)).unwrap();
    (folder, store, path)
}

#[test]
fn content_decides_the_format_whatever_the_name() {
    let mut files = GAME.in_every_format().to_vec();
    files.push(("ron", eventful().to_ron().into()));
    files.push(("mine", b"3x1x1\n1HH".into()));
    files.push(("text", b"Replay (easy)\n*..\n..*".into()));
    files.push(("text", b"RawVF_Version: 5\n*..\n..*".into()));
    // This one also makes sense as the start of an EVF file.
    files.push(("mbf", b"\x04\x09\0\x04\x03\0\0\x05\0\0\x01\x01".into()));
    for (id, file) in files {
        for name in ["bare", "a.AVF", "a.evf", "a.rmv", "a.mbf", "a.ron", "a.txt", "a.mvf"] {
            assert_eq!(store::open_bytes(&file, name.as_ref()).unwrap().format.id(), id, "{name}");
        }
    }
}

#[test]
fn a_cut_off_text_replay_is_never_taken_for_a_typed_board() {
    // `Bo` would be a mine and a safe cell.
    for file in ["RawVF_Version: Rev5\nBo", "RawVF_Version: Rev5\nWidth: 2\nHeight: 2\nBoard:\n*0"]
    {
        assert_refused(file.as_bytes(), "a.txt", "ends too soon");
    }
}

#[test]
fn our_replay_file_opens_with_a_comment_or_another_editors_habits() {
    let text = format!("\u{feff}// My best game\n\n{}", eventful().to_ron()).replace('\n', "\r\n");
    assert_eq!(replay(text.as_bytes()), eventful());
    assert_eq!(
        replay(&text.encode_utf16().flat_map(u16::to_be_bytes).collect::<Vec<_>>()),
        eventful()
    );
    assert_refused(&text.as_bytes()[..200], "a.ron", "a.ron: Line");
}

#[test]
fn asking_for_the_wrong_kind_of_thing_gets_a_sentence() {
    let position = open(b"1x3/1\n1..").unwrap();
    assert!(matches!(position.contents, Contents::Position(_)));
    assert!(
        position.map().unwrap_err().to_string().starts_with("file: This is a game in progress")
    );
    let error = open(b"*..").unwrap().replay().unwrap_err().to_string();
    assert!(error.starts_with("file: This is a board, not a replay"));
}

#[test]
fn a_path_opens_however_it_was_pasted() {
    let (_folder, store, path) = store_with("Ana's año.rmv");
    let path = path.to_str().unwrap();
    let encoded = path.replace('\\', "/").replace(' ', "%20").replace('ñ', "%C3%B1");
    let uri = format!("file:///{}", encoded.trim_start_matches('/'));
    let mut pasted =
        vec![format!(" {path}\n"), format!("\"{path}\""), format!("{uri}\r\n{uri}2\r\n")];
    pasted.push(uri.replace("file://", "FILE://localhost"));
    if cfg!(unix) {
        pasted.push(format!("'{}' ", path.replace('\'', r"'\''")));
        pasted.push(path.replace(' ', r"\ ").replace('\'', r"\'"));
    }
    for text in pasted {
        assert_eq!(store.open_text(&text).unwrap().path, Some(path.into()), "{text}");
    }
    let missing = store.open_text(&format!("{uri}x")).unwrap_err();
    assert_eq!(missing.disk_fault(), Some(&DiskFault::NotFound));
    assert!(missing.to_string().contains("año.rmvx"));
}

#[test]
fn a_replay_can_be_pasted_whole_or_named_as_a_map() {
    let (_folder, store, path) = store_with("game");
    let text = String::from_utf8(GAME.rawvf()).unwrap();
    assert_eq!(store.open_text(&text.replace('\n', "\r")).unwrap().format.id(), "rawvf");
    for wanted in [&text, path.to_str().unwrap()] {
        assert_eq!(store.find_map(wanted).unwrap().map.layout(), &sketch(GAME.board));
    }
}

#[test]
fn the_output_extension_picks_the_format_and_losses_are_told() {
    let (folder, _, path) = store_with("game.rmv");
    let opened = store::open(&path).unwrap();
    let board_only = [Loss::Moves, Loss::Board(map::Loss::Start(Coord::new(0, 0)))];
    for (name, id, lost) in [
        ("a.ron", "ron", &[][..]),
        ("a.EVF", "evf", &[]),
        ("a.txt", "text", &board_only),
        ("a.mbf", "mbf", &board_only),
        ("a.mine", "mine", &board_only),
    ] {
        let out = folder.path().join(name);
        assert_eq!(store::convert(&opened, &out, Overwrite::Refuse).unwrap(), lost);
        let back = store::open(&out).unwrap();
        assert_eq!((back.format.id(), back.map().unwrap().layout()), (id, &sketch(GAME.board)));
        if lost.is_empty() {
            assert_eq!(back.replay().unwrap().stats(), opened.replay().unwrap().stats());
        }
        let again = store::convert(&opened, &out, Overwrite::Refuse).unwrap_err();
        assert_eq!(again.disk_fault(), Some(&DiskFault::Exists));
    }
}

#[test]
fn a_refused_conversion_writes_nothing() {
    let folder = tempfile::tempdir().unwrap();
    for (file, name, words) in [
        (eventful().to_ron().into(), "a.evf", "EVF has no undo"),
        (GAME.avf(), "a.avf", ".ron and .evf hold a game, and .txt, .mbf and .mine only its board"),
        (GAME.avf(), "bare", "the extension picks the format"),
        (b"*..".into(), "a.evf", "this is only a board"),
        (b"1x3/1\n1..".into(), "a.ron", "game in progress"),
    ] {
        let out = folder.path().join(name);
        let error = store::convert(&open(&file).unwrap(), &out, Overwrite::Allow).unwrap_err();
        assert!(error.to_string().contains(words), "{error}");
    }
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 0);
}

#[test]
fn a_file_from_a_later_release_is_not_replaced() {
    let (_folder, _, path) = store_with("game.ron");
    fs::write(&path, "Replay(version: 99)").unwrap();
    assert!(store::write_replay(&path, &eventful(), Overwrite::Allow).is_err());
    assert_eq!(fs::read(&path).unwrap(), b"Replay(version: 99)");
}

#[test]
fn a_file_is_newer_or_not_by_the_versions_of_its_own_kind() {
    let (_folder, _, path) = store_with("game.ron");
    fs::write(&path, "Map(version: 3)").unwrap();
    assert!(store::write_replay(&path, &eventful(), Overwrite::Allow).is_err());

    fs::write(&path, "Replay(version: 3)").unwrap();
    let map = map::read(b"*.", None).unwrap().map;
    assert_eq!(store::write_map(&path, &map, Overwrite::Allow), Ok(Vec::new()));
}

#[test]
fn each_export_gets_a_file_of_its_own() {
    let (_folder, store, _) = store_with("game");
    let game = replay(&GAME.avf());
    let paths = [(); 2].map(|()| store.export_replay(&game, Format::Evf).unwrap().0);
    assert_eq!(
        paths,
        ["game-1.evf", "game-2.evf"].map(|name| store.replays_folder().unwrap().join(name))
    );
    assert_eq!(store::open(&paths[1]).unwrap().replay().unwrap().stats(), game.stats());
}

#[test]
fn a_foreign_game_can_be_taken_up_from_any_move() {
    let (_folder, store, path) = store_with("game");
    let mut playback = Playback::new(store::open(&path).unwrap().replay().unwrap().clone());
    playback.seek_step(2);
    let now = Now::new(Instant::now(), SystemTime::UNIX_EPOCH);
    let mut app = App::start(store, Launch::new(FrontEnd::FullScreen), now).unwrap();
    app.play_from(&playback, now);
    for at in [Coord::new(0, 4), Coord::new(1, 4)] {
        app.apply(Command::Probe(at), now).unwrap();
    }
    assert_eq!(app.view(now).rows(), ["001+1", "00122", "0001+"]);
    assert_eq!(app.view(now).aid(), Some(Aid::Undo));
}
