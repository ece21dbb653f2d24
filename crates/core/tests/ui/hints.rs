//! A hint, a step at a time.

use buscaminas_core::rules::Level;
use buscaminas_core::session::Board;
use buscaminas_core::solver::{Form, Pattern};
use buscaminas_core::text::Label;
use buscaminas_core::ui::{Action, Highlight, Role};

use crate::screen::FrontEnd;
use crate::support::{Home, cell, map};

/// Presses once, and gives the words and the marks.
fn ask(screen: &mut FrontEnd<'_>) -> (String, Highlight) {
    screen.perform(Action::Hint);
    (screen.status().words, screen.play.highlight(screen, screen.now()))
}

/// The board with a sign for each cell of the reason.
fn marks(screen: &FrontEnd<'_>, highlight: &Highlight) -> String {
    let size = screen.seen().size();
    let sign = |at| match highlight.reason.get(&at) {
        Some(Role::Number(label)) => label.map_or('#', Label::letter),
        Some(Role::KnownMine) => '+',
        Some(Role::Undecided) => 'x',
        Some(Role::Safe) => 'o',
        Some(Role::Mine) => '*',
        Some(Role::Wrong) | None => '.',
    };
    let signs: Vec<char> = size.coords().map(sign).collect();
    signs.chunks(size.cols()).map(String::from_iter).collect::<Vec<_>>().join(" ")
}

#[test]
fn each_press_tells_more_and_only_the_answer_takes_the_cursor() {
    let home = Home::new();
    let mut screen = FrontEnd::on(&home, map("*.* ... ..."));
    screen.script("probe 3 1").play.set_cursor(cell(3, 1));

    let (words, area) = ask(&mut screen);
    assert!(words.starts_with("There is a certain move in the marked area. Another hint"));
    assert!(area.area.is_some() && area.reason.is_empty() && area.pattern.is_none());

    let (words, numbers) = ask(&mut screen);
    assert_eq!(words, "Look at 1A, 2B and 1C. Pattern: 1-2-1. Another hint gives the answer.");
    assert_eq!(marks(&screen, &numbers), "... ABC ...");
    assert_eq!(numbers.pattern, Some((Pattern::OneTwoOne, Form::Plain)));
    assert_eq!((area.target, numbers.target, screen.play.cursor()), (None, None, cell(3, 1)));

    let (words, answer) = ask(&mut screen);
    assert_eq!((marks(&screen, &answer), screen.play.cursor()), ("*o* ABC ...".into(), cell(1, 2)));
    assert_eq!(ask(&mut screen).0, words, "the answer stays");

    screen.script("mark 1 1");
    assert!(ask(&mut screen).1.reason.is_empty(), "after a move it starts over");
}

#[test]
fn a_guess_is_announced_before_it_is_named() {
    let home = Home::new();
    let mut screen = FrontEnd::on(&home, map("..* ..."));
    let (words, first) = ask(screen.script("probe 1 1"));
    assert!(words.ends_with("Another hint gives the best guess.") && first.is_empty(), "{words}");
    assert!(ask(&mut screen).1.target.is_some());
}

#[test]
fn a_mine_that_the_reason_rests_on_is_marked_though_it_has_no_flag() {
    let home = Home::new();
    let mut screen = FrontEnd::on(&home, map("..*...*."));
    let (words, _) = ask(screen.script("probe 1 1, probe 1 4, mark 1 5"));
    assert!(words.starts_with("There is a wrong flag"), "{words}");
    ask(&mut screen);
    let (_, answer) = ask(&mut screen);
    assert_eq!(marks(&screen, &answer), "..+Ao...");
}

#[test]
fn the_area_holds_every_cell_of_the_reason_and_is_not_always_centred_on_it() {
    let home = Home::new();
    let mut screen = FrontEnd::on(&home, Board::Random(Level::Expert.spec()));
    screen.script("probe 8 15");
    let mut off_centre = 0;
    for _ in 0..12 {
        let Some(area) = ask(&mut screen).1.area else { break };
        let numbers = ask(&mut screen).1.reason;
        let answer = ask(&mut screen).1.reason;
        assert!(answer.keys().all(|&at| area.contains(at)), "{area:?} {answer:?}");
        off_centre += usize::from(!numbers.contains_key(&area.centre()));
        let is_mine = answer[&screen.play.cursor()] == Role::Mine;
        screen.perform(if is_mine { Action::Mark } else { Action::Probe });
    }
    assert!(off_centre > 0);
}

#[test]
fn a_sentence_is_cut_at_its_labels_and_nowhere_else() {
    assert_eq!(
        Label::split("1A, 3BV y así 2C."),
        [("1A", Some(0)), (", 3BV y así ", None), ("2C", Some(2)), (".", None)]
    );
}
