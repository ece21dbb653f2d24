//! What a player who races the clock sees: the scoreboard, and an ending's figures.

use std::time::Duration;

use buscaminas_core::session::Board;
use buscaminas_core::store::Theme;
use buscaminas_core::ui::{Action, Figure, Scoreboard, Screen, Setting};

use crate::screen::{FrontEnd, shown};
use crate::support::{Home, cell, map};

/// An opening and four lone cells.
const BOARD: &str = "...*.*.*.*.";

fn in_words(figures: &[Figure]) -> String {
    figures.iter().map(|it| format!("{} {}", it.name, it.value)).collect::<Vec<_>>().join(", ")
}

fn ending(board: Board, moves: &str) -> String {
    let home = Home::new();
    let mut screen = FrontEnd::on(&home, board);
    screen.script(moves);
    in_words(&screen.play.ending(&screen, home.now()).unwrap().figures)
}

fn scoreboard(screen: &FrontEnd) -> Scoreboard {
    Scoreboard::of(screen.seen(), screen.settings(), screen.text())
}

fn set(name: &str, index: usize, screen: &mut FrontEnd) {
    let now = screen.now();
    Setting::named(name).unwrap().choose(index, screen, now);
}

#[test]
fn an_ending_gives_the_pace_and_after_a_loss_the_estimated_time() {
    assert_eq!(
        ending(map(".*."), "probe 1 1, mark 1 2, probe 1 3"),
        "Time 2.00 s, 3BV 2/2, 3BV/s 1.00, Efficiency 67%"
    );
    assert_eq!(
        ending(map(BOARD), "probe 1 1, probe 1 5, probe 1 6"),
        "Time 2.00 s, 3BV 2/5, 3BV/s 1.00, Efficiency 67%, Estimated 5.00 s"
    );
}

#[test]
fn a_lesson_or_a_puzzle_ends_simply_and_counts_found_mines_only_for_one_who_flags() {
    let lesson = Board::Map(Home::new().store().find_map("first-steps").unwrap().map);
    let start = lesson.start().unwrap().one_based();
    let moves = format!("probe {} {}, quit", start[0], start[1]);
    assert_eq!(ending(lesson, &moves), "Time 1.00 s, Interactions 1");
    assert!(ending(map("o*.*."), "mark 1 2, probe 1 4").ends_with("Mines found 1/2"));
}

#[test]
fn every_figure_is_one_step_further_with_its_explanation_but_only_after_the_end() {
    let home = Home::new();
    let mut screen = FrontEnd::on(&home, map(BOARD));
    screen.click(cell(1, 1));
    assert!(!screen.is_enabled(Action::Figures));
    screen.script("mark 1 4, mark 1 5, mark 1 5").click(cell(1, 6));
    let Some(Screen::Figures(figures)) = shown(screen.perform(Action::Figures)) else { panic!() };
    assert_eq!(
        in_words(&figures[5..]),
        "Clicks 5, Correctness 40%, Throughput 0.50, Path 80, ZiNi 5, RQP 9.00"
    );
    assert!(figures.iter().all(|figure| figure.explanation.is_some()));
}

#[test]
fn only_the_ranking_boards_have_an_stnb() {
    let home = Home::new();
    let mut screen = FrontEnd::on(&home, map(BOARD));
    screen.perform(Action::RANKING_BEGINNER);
    let game = screen.script("probe 4 4, quit").replay().performance().unwrap();
    let (solved, all) = (game.solved_bbbv as f64, game.bbbv as f64);
    assert_eq!(game.stnb(), Some(36.0 * (solved / all).sqrt() * solved));
    screen.perform(Action::Level(buscaminas_core::rules::Level::Beginner));
    assert_eq!(screen.script("probe 4 4, quit").replay().performance().unwrap().stnb(), None);
}

#[test]
fn the_classic_theme_counts_the_mines_left_unless_the_player_says_otherwise() {
    let home = Home::new();
    let mut screen = FrontEnd::on(&home, map(".*.."));
    assert_eq!(scoreboard(screen.script("mark 1 1, mark 1 3")).mines_left, None);
    screen.change_settings(|settings| settings.theme = Theme::Classic);
    assert_eq!(scoreboard(&screen).mines_left, Some(-1));
    set("mines-left", 0, &mut screen);
    assert_eq!(scoreboard(&screen).mines_left, None);
}

#[test]
fn the_finer_clock_shows_tenths_and_wakes_for_each() {
    let home = Home::new();
    let mut screen = FrontEnd::on(&home, map(BOARD));
    screen.script("probe 1 1");
    let now = home.wait(Duration::from_millis(7270));
    let clock =
        |screen: &FrontEnd| (scoreboard(screen).clock, screen.next_wake(now).unwrap().as_millis());
    assert_eq!(clock(&screen), ("0:07".into(), 730));
    set("fine-clock", 1, &mut screen);
    assert_eq!(clock(&screen), ("0:07.2".into(), 30));
}

#[test]
fn live_figures_are_the_same_whatever_lies_under_the_covered_cells() {
    // The 1 is a lone cell on the first board, and borders an opening on the second.
    let live =
        [".*..*.", "*....*"].into_iter().zip(["probe 1 3", "probe 1 2"]).map(|(board, probe)| {
            let home = Home::new();
            let mut screen = FrontEnd::on(&home, map(board));
            assert_eq!(scoreboard(&screen).live, []);
            set("live-figures", 1, &mut screen);
            in_words(&scoreboard(screen.script(probe).script("mark 1 6")).live)
        });
    assert_eq!(live.collect::<Vec<_>>(), ["3BV 1, 3BV/s 1.00, Efficiency 50%, Clicks 2"; 2]);
}

#[test]
fn an_opening_takes_in_the_live_3bv_of_the_numbers_that_it_reaches() {
    let home = Home::new();
    let mut screen = FrontEnd::on(&home, map("*...*.*."));
    set("live-figures", 1, &mut screen);
    let mut bbbv = |moves| scoreboard(screen.script(moves)).live.remove(0).value;
    assert_eq!(["probe 1 2, probe 1 4", "probe 1 3", "probe 1 6"].map(&mut bbbv), ["2", "1", "2"]);
}
