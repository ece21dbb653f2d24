//! Importing a folder from a screen.

use std::fs;
use std::time::Duration;

use buscaminas_core::app::App;
use buscaminas_core::ui::{self, Effect, Import, ImportAction, Screen};

use crate::screen::WALL;
use crate::support::{Home, map};

const GAME: &str = "Width: 3\nHeight: 1\nMines: 1\nBoard:\n0*0\n0.0 lc (8 8)\n0.0 lr (8 8)";

fn start(folder: &std::path::Path, app: &mut App, home: &Home) -> Box<Import> {
    let read = app.store().open_text(folder.to_str().unwrap());
    match ui::open(read, app, home.now()).unwrap().pop() {
        Some(Effect::Show(Screen::Import(import))) => import,
        other => panic!("{other:?}"),
    }
}

#[test]
fn an_opened_folder_is_imported_and_a_few_of_its_bad_files_are_named() {
    let (home, folder) = (Home::new(), tempfile::tempdir().unwrap());
    fs::write(folder.path().join("game.rawvf"), GAME).unwrap();
    (1..=5).for_each(|bad| fs::write(folder.path().join(format!("{bad}.avf")), [52]).unwrap());
    let app: &mut App = &mut home.play(map(WALL));
    let mut import = start(folder.path(), app, &home);
    assert_eq!(import.actions(), [ImportAction::Stop]);

    import.update(Duration::MAX, app);
    let told: Vec<_> = import.messages(app.text()).into_iter().map(|it| it.words).collect();
    assert_eq!(told[..2], ["1 game was imported.", "5 files could not be read."]);
    assert!(told[4].contains("3.avf") && told[5].starts_with("And 2 more."), "{told:?}");
    let effects = import.perform(import.actions()[0], app);
    assert!(matches!(effects[..], [.., Effect::Show(Screen::ImportedGames)]));
}

#[test]
fn an_import_that_ended_early_says_why_and_offers_the_rest() {
    let (home, folder) = (Home::new(), tempfile::tempdir().unwrap());
    fs::write(folder.path().join("game.rawvf"), GAME).unwrap();
    let app: &mut App = &mut home.play(map(WALL));
    let obstacle = app.store().data_folder().unwrap().join("games.sqlite");
    fs::create_dir_all(&obstacle).unwrap();
    let mut import = start(folder.path(), app, &home);
    import.update(Duration::MAX, app);
    assert!(import.messages(app.text())[2].words.contains("games.sqlite"));
    assert_eq!(import.actions()[0], ImportAction::Again);

    fs::remove_dir(obstacle).unwrap();
    import.perform(ImportAction::Again, app);
    import.update(Duration::MAX, app);
    assert_eq!(app.games().imported_len(None), Ok(1));
}
