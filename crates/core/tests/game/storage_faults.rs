//! A store that fails never stops the game and never destroys a file.

use std::fs;

use buscaminas_core::app::Notice;
use buscaminas_core::store::{Settings, StoreError, Theme};

use crate::support::{Home, map};

const BOARD: &str = "..*.. ..*.. ..*..";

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
    let path = home.folder.path().join("games.sqlite");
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
    let path = home.folder.path().join("games.sqlite");
    rusqlite::Connection::open(&path).unwrap().pragma_update(None, "user_version", 99).unwrap();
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

#[test]
fn damaged_settings_are_set_aside_and_the_game_starts_with_the_defaults() {
    let home = Home::new();
    fs::write(home.folder.path().join("settings.ron"), "Settings(theme: pur").unwrap();
    let mut player = home.open();
    let [Notice::SetAside(StoreError::SettingsSetAside(aside))] = &player.take_notices()[..] else {
        panic!("one notice")
    };
    assert_eq!(fs::read_to_string(aside).unwrap(), "Settings(theme: pur");
    assert_eq!(player.settings(), &Settings::default());
    assert_eq!(home.open().take_notices(), []);
}

#[test]
fn settings_from_a_later_release_are_never_overwritten() {
    let home = Home::new();
    let (path, later) =
        (home.folder.path().join("settings.ron"), "Settings(version: 2, theme: neon)");
    fs::write(&path, later).unwrap();
    let mut player = home.open();
    player.change_settings(|settings| settings.theme = Theme::Dark);
    assert_eq!(player.settings().theme, Theme::Dark);
    assert!(matches!(player.take_notices()[..], [Notice::SettingsNotSaved(StoreError::Ron(..))]));
    assert_eq!(fs::read_to_string(path).unwrap(), later);
}

#[test]
fn settings_edited_in_notepad_read_like_clean_ones() {
    let home = Home::new();
    let edited =
        "\u{feff}Settings(\r\n  version: 1,\r\n  theme: dark, // easier at night\r\n)\r\n\r\n";
    fs::write(home.folder.path().join("settings.ron"), edited).unwrap();
    assert_eq!(home.store().load_settings().unwrap().theme, Theme::Dark);
}
