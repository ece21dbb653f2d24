//! The three front ends play one and the same game, each through its own real input.

use buscaminas_core::app::{FrontEnd, Launch};
use buscaminas_core::rules::{Coord, Move};
use buscaminas_core::session::{Board, View};
use buscaminas_core::store::{Status, Store};
use buscaminas_gui::Window;
use buscaminas_tui::Driver;
use egui::{Event, Key, Modifiers, PointerButton};
use egui_kittest::Harness;

/// Plays the moves in one front end, and tells what it then shows.
type Play = fn(&Store, Start, &[Move]) -> Seen;

const FRONT_ENDS: [Play; 3] = [console, terminal, window];

#[derive(Clone, Copy)]
enum Start {
    Classroom,
    Resume,
}

#[derive(Debug, PartialEq)]
struct Seen {
    board: Vec<String>,
    status: String,
    interactions: usize,
}

impl From<View<'_>> for Seen {
    fn from(view: View<'_>) -> Self {
        let status = Status::from(view.ending()).id().into();
        Self { board: view.rows(), status, interactions: view.interactions() }
    }
}

fn console(store: &Store, start: Start, moves: &[Move]) -> Seen {
    let line = |played: &Move| match *played {
        Move::Probe(at) => format!("probe {at}\n"),
        Move::Mark(at) => format!("mark {at}\n"),
        Move::Chord(at) => format!("chord {at}\n"),
    };
    let arguments: &[&str] = match start {
        Start::Classroom => &["--json", "--map", "classroom"],
        Start::Resume => &["--json", "--resume"],
    };
    let lines: String = moves.iter().map(line).collect();
    let printed = buscaminas_cli::play_lines(store.clone(), arguments, &lines).unwrap();
    let last: serde_json::Value =
        serde_json::from_str(printed.lines().nth(moves.len()).unwrap()).unwrap();
    Seen {
        board: serde_json::from_value(last["board"].clone()).unwrap(),
        status: last["status"].as_str().unwrap().into(),
        interactions: last["interactions"].as_u64().unwrap() as usize,
    }
}

fn terminal(store: &Store, start: Start, moves: &[Move]) -> Seen {
    let (words, first_keys): (&[&str], _) = match start {
        Start::Classroom => (&["--map", "classroom"], ""),
        Start::Resume => (&[], "p"),
    };
    let mut driver = Driver::start(store.clone(), words, (80, 24)).unwrap();
    driver.keys(first_keys);
    for played in moves {
        driver.walk_to(played.cell());
        driver.keys(if let Move::Mark(_) = played { "f" } else { " " });
    }
    driver.view().into()
}

fn window(store: &Store, start: Start, moves: &[Move]) -> Seen {
    let mut launch = Launch::new(FrontEnd::FullScreen);
    if let Start::Classroom = start {
        launch.request.board = Some(Board::Map(store.find_map("classroom").unwrap().map));
    }
    let window = Window::new(store.clone(), launch).unwrap();
    let mut harness = Harness::new_ui_state(|ui, window: &mut Window| window.show(ui), window);
    if let Start::Resume = start {
        harness.key_press(Key::P);
    }
    harness.run_steps(3);
    for played in moves {
        let pos = harness.state().cell_centre(played.cell()).unwrap();
        let button = match played {
            Move::Probe(_) => PointerButton::Primary,
            Move::Mark(_) => PointerButton::Secondary,
            Move::Chord(_) => PointerButton::Middle,
        };
        let click = [true, false].map(|pressed| Event::PointerButton {
            pos,
            button,
            pressed,
            modifiers: Modifiers::NONE,
        });
        harness.input_mut().events.extend([Event::PointerMoved(pos)].into_iter().chain(click));
        harness.run_steps(2);
    }
    harness.state().view().into()
}

/// A game on `classroom` with a wrong flag, a chord that does nothing, one that works, and a mine.
fn script() -> Vec<Move> {
    let at = |row, col| Coord::from_one_based(row, col).unwrap();
    vec![
        Move::Mark(at(8, 1)),
        Move::Probe(at(2, 2)),
        Move::Probe(at(5, 8)),
        Move::Chord(at(3, 6)),
        Move::Mark(at(2, 6)),
        Move::Chord(at(3, 6)),
        Move::Probe(at(5, 5)),
    ]
}

fn ending() -> Seen {
    let board = [
        "*.....10", ".2*.1+10", "....1110", ".*..1100", "....@100", "*....211", "...*..*.",
        "x*.....*",
    ];
    Seen { board: board.map(Into::into).into(), status: "lost".into(), interactions: 6 }
}

#[test]
fn one_script_gives_the_same_board_ending_and_interactions_everywhere() {
    for front_end in FRONT_ENDS {
        let home = tempfile::tempdir().unwrap();
        assert_eq!(front_end(&Store::at(home.path()), Start::Classroom, &script()), ending());
    }
}

#[test]
fn one_game_is_handed_from_each_front_end_to_the_next() {
    for first in 0..FRONT_ENDS.len() {
        let home = tempfile::tempdir().unwrap();
        let (store, moves) = (Store::at(home.path()), script());
        let turn = |turn: usize| FRONT_ENDS[(first + turn) % FRONT_ENDS.len()];
        turn(0)(&store, Start::Classroom, &moves[..2]);
        turn(1)(&store, Start::Resume, &moves[2..5]);
        assert_eq!(turn(2)(&store, Start::Resume, &moves[5..]), ending());
        assert_eq!(store.games().history_len(), Ok(1));
    }
}
