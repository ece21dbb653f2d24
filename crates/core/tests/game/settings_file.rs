//! The settings file, which players edit and programs share.

use std::fs;

use buscaminas_core::app::Notice;
use buscaminas_core::store::{Pace, Settings, StoreError, Theme};
use buscaminas_core::text::{Language, Text};

use crate::support::Home;

fn home_with(settings: &str) -> Home {
    let home = Home::new();
    fs::write(home.folder.path().join("settings.ron"), settings).unwrap();
    home
}

fn file(home: &Home) -> String {
    fs::read_to_string(home.folder.path().join("settings.ron")).unwrap()
}

fn words(notices: &[Notice]) -> Vec<String> {
    notices.iter().map(|notice| Text::new(Language::English).say(notice)).collect()
}

#[test]
fn a_slip_is_named_with_its_line_and_resets_nothing() {
    let slips = [
        ("theme: Dark,", "Line 3", "'Dark' means nothing here"),
        ("theme: dark", "Line 4", "Expected ','"),
        ("theme:", "Line 4", "'no_guess' means nothing here"),
        ("theme = dark,", "Line 3", "Expected ':'"),
        ("animations: yes,", "Line 3", "true/false"),
        ("board: (9, 9, 99),", "Line 3", "outside the limits"),
        ("bot_pace: slow,", "Line 3", "given twice"),
    ];
    for (slip, line, cause) in slips {
        let text =
            format!("Settings( // note: mine\n bot_pace: fast,\n {slip}\n no_guess: true,\n)\n");
        let home = home_with(&text);
        let mut player = home.open();
        assert_eq!((player.settings().bot_pace, player.settings().no_guess), (Pace::Fast, true));
        player.change_settings(|settings| settings.click_chords = false);
        let [notice] = &words(&player.take_notices())[..] else { panic!("one notice: {slip}") };
        assert!(notice.contains(line) && notice.contains(cause), "{notice}");
        assert_eq!(file(&home), text);
    }
}

#[test]
fn an_unknown_name_gets_a_notice_and_stays_in_the_file() {
    let home =
        home_with("Settings(\n them: dark,\n /* a: 1 */ music: (on: true),\n bot_pace: fast)");
    let mut player = home.open();
    let notices = words(&player.take_notices());
    let [typo, newer] = &notices[..] else { panic!("{notices:?}") };
    assert!(typo.contains("Line 2: 'them'") && newer.contains("Line 3: 'music'"), "{notices:?}");

    player.change_settings(|settings| settings.theme = Theme::Light);
    let saved = home.store().load_settings().unwrap();
    assert_eq!((saved.theme, saved.bot_pace), (Theme::Light, Pace::Fast));
    assert!(file(&home).ends_with("    them: dark,\n    music: (on: true),\n)\n"));
}

#[test]
fn an_empty_file_stands_for_the_defaults() {
    assert_eq!(home_with("\n").store().read_settings(), (Settings::default(), vec![]));
}

#[test]
fn programs_that_change_the_settings_at_once_lose_no_change() {
    let home = Home::new();
    let store = home.store();
    let grow = |side: usize| {
        for _ in 0..10 {
            store.change_settings(|saved| saved.window.get_or_insert_default()[side] += 1).unwrap();
        }
    };
    std::thread::scope(|scope| {
        scope.spawn(|| grow(0));
        grow(1);
    });
    assert_eq!(store.load_settings().unwrap().window, Some([10, 10]));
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
