//! A scripted learner finishes the whole course in the console and in the terminal UI.

use std::sync::LazyLock;
use std::time::{Instant, SystemTime};

use buscaminas_core::app::{App, FrontEnd, Launch, Now};
use buscaminas_core::rules::Move;
use buscaminas_core::store::Store;
use buscaminas_core::text::Naming;
use buscaminas_core::ui::learn::{Content, Learn, LearnAction, LessonId, Topic};
use buscaminas_tui::Driver;

use crate::learner::answer;

/// Every answer from the first lesson to the game that follows the last. `None` goes on.
static SCRIPT: LazyLock<Vec<Option<Move>>> = LazyLock::new(|| {
    let (home, now) = (tempfile::tempdir().unwrap(), Now::new(Instant::now(), SystemTime::now()));
    let mut app = start(&Store::at(home.path()));
    let (mut learn, mut script) = (Learn::new(Topic::Home, &mut app, now), Vec::new());
    while app.view(now).mines() != EXPERT_MINES {
        let played = match learn.content(Naming::Marks, &app) {
            Content::Page(page) if page.takes_answers() => page.board.as_ref().map(answer),
            _ => None,
        };
        let action = played.map_or(LearnAction::Probe, LearnAction::Move);
        learn.try_perform(action, &mut app, now).unwrap();
        script.push(played);
    }
    script
});
const EXPERT_MINES: usize = 99;

fn start(store: &Store) -> App {
    let now = Now::new(Instant::now(), SystemTime::now());
    App::start(store.clone(), Launch::new(FrontEnd::Console), now).unwrap()
}

#[track_caller]
fn assert_finished(store: &Store) {
    assert_eq!(start(store).finished_lessons().len(), LessonId::all().len());
}

#[test]
fn in_the_console_drawn_and_spoken() {
    let line = |played: &Option<Move>| match played {
        Some(Move::Probe(at)) => format!("{at}\n"),
        Some(Move::Mark(at)) => format!("m {at}\n"),
        Some(Move::Chord(at)) => format!("c {at}\n"),
        None => "\n".into(),
    };
    let lines: String = SCRIPT.iter().map(line).collect();
    for (option, language, ending) in
        [("--ascii", "en", "Mines: 99"), ("--screen-reader", "es", "99 minas")]
    {
        let home = tempfile::tempdir().unwrap();
        let (store, arguments) = (Store::at(home.path()), ["learn", option, "--lang", language]);
        let printed = buscaminas_cli::play_lines(store.clone(), &arguments, &lines).unwrap();
        assert!(printed.contains(ending), "{printed}");
        assert_eq!(printed.contains('|'), option == "--ascii");
        assert_finished(&store);
    }
}

#[test]
fn in_the_terminal_where_each_page_fits_80_by_24_in_the_longer_language() {
    let home = tempfile::tempdir().unwrap();
    let store = Store::at(home.path());
    let mut driver = Driver::start(store.clone(), &["--lang", "es"], (80, 24)).unwrap();
    driver.keys("t");
    for played in SCRIPT.iter() {
        assert!(!driver.screen().contains("más (1/"), "{driver:?}");
        match *played {
            Some(Move::Mark(at)) => driver.right_click(at),
            Some(Move::Probe(at) | Move::Chord(at)) => driver.click(at),
            None => driver.keys("\n"),
        }
    }
    assert_eq!(driver.view().mines(), EXPERT_MINES);
    assert_finished(&store);
}
