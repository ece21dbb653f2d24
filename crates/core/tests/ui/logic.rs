//! Choosing how hard the logic of a board is.

use buscaminas_core::app::FrontEnd::FullScreen;
use buscaminas_core::app::NoBoardChoice;
use buscaminas_core::job::Progress;
use buscaminas_core::rules::{Level, Move, Spec};
use buscaminas_core::session::{Board, Title};
use buscaminas_core::solver::Grade;
use buscaminas_core::ui::{Action, Subject};

use crate::screen::{FrontEnd, told};
use crate::support::{Home, cell, random};

fn asking_for(home: &Home, board: Board, grade: Option<Grade>) -> FrontEnd<'_> {
    let player = home.launch(FullScreen, |request| {
        (request.board, request.no_guess, request.logic) = (Some(board), Some(true), grade);
    });
    FrontEnd::new(home, player)
}

#[test]
fn a_graded_game_has_its_grade_and_keeps_it_when_resumed() {
    let home = Home::new();
    let mut screen = asking_for(&home, random(9, 9, 10), Some(Grade::Hard));
    let map = screen.script("probe 5 5").replay().map().unwrap();
    assert_eq!(map.verdict(&Progress::default()).unwrap().grade(), Some(Grade::Hard));
    drop(screen);

    let resumed = home.open();
    assert_eq!(resumed.replay().map(), Some(map));
    assert_eq!([resumed.seen().options().logic, resumed.options().logic], [Some(Grade::Hard); 2]);
}

#[test]
fn each_grade_has_its_own_records() {
    let home = Home::new();
    for grade in [None, Some(Grade::Medium), Some(Grade::Hard)] {
        asking_for(&home, random(9, 9, 10), grade).script("probe 5 5").perform(Action::GiveUp);
    }
    let records = home.open().games().records().unwrap();
    let grades = Vec::from_iter(records.iter().map(|record| record.group.logic));
    assert_eq!(grades, [None, Some(Grade::Medium), Some(Grade::Hard)]);
}

#[test]
fn the_evil_board_brings_evil_logic_until_another_size_is_chosen() {
    let home = Home::new();
    let mut screen = FrontEnd::new(&home, home.open());
    screen.perform(Action::Evil);
    screen.perform(Action::NewGame);
    let mut screen = FrontEnd::new(&home, home.open());
    assert_eq!(screen.seen().title(), Title::Random(Spec::EVIL));
    assert_eq!(screen.seen().options().logic, Some(Grade::Evil));

    screen.perform(Action::Level(Level::Beginner));
    assert_eq!([screen.seen().options().logic, home.open().options().logic], [None; 2]);
}

#[test]
fn an_impossible_grade_offers_the_choice() {
    let home = Home::new();
    let mut screen = asking_for(&home, random(3, 4, 1), Some(Grade::Evil));
    let status = screen.script("probe 1 1").status();
    assert_eq!(status.subject, Subject::NoBoard);
    assert!(status.words.contains("exactly evil"), "{}", status.words);
    screen.perform(Action::Choose(NoBoardChoice::Ordinary));
    assert_eq!((screen.seen().interactions(), screen.seen().options().logic), (1, None));
}

#[test]
fn crowded_edges_are_told() {
    let home = Home::new();
    let mut screen = asking_for(&home, random(16, 30, 300), None);
    let effects = screen.perform(Action::Move(Move::Probe(cell(8, 15))));
    assert!(told(&effects).contains("crowd along its edges"));
}
