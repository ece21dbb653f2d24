//! The three comforts, which are off until they are set.

use buscaminas_core::rules::Move;
use buscaminas_core::ui::{Action, Numeral};

use crate::screen::FrontEnd;
use crate::settings::set;
use crate::support::{Home, cell, map};

/// After a probe at 1 1 it shows `01.. 12.. ....`.
const CORNER: &str = "..*. .... *...";

fn with<'a>(home: &'a Home, comforts: &str) -> FrontEnd<'a> {
    let mut screen = FrontEnd::on(home, map(CORNER));
    comforts.split_whitespace().for_each(|name| set(&mut screen, name, "on"));
    screen.script("probe 1 1");
    screen
}

/// The board as it is drawn, with a letter for a faded number: `o` for 0, `a` for 1, `b` for 2.
fn drawn(screen: &FrontEnd) -> String {
    let (view, numerals) = (screen.seen(), screen.play.numerals(screen, screen.now()));
    let sign = |at| match numerals.at(at, view) {
        None => view.tile(at).symbol(),
        Some(Numeral::Faded(number)) => b"oab"[usize::from(number)].into(),
        Some(Numeral::Lacking(flags)) => (b'0' + flags).into(),
        Some(Numeral::Negative) => '-',
    };
    let signs: Vec<char> = view.size().coords().map(sign).collect();
    signs.chunks(view.size().cols()).map(String::from_iter).collect::<Vec<_>>().join(" ")
}

#[test]
fn by_default_nothing_flags_fades_or_counts() {
    let home = Home::new();
    let mut screen = with(&home, "");
    screen.script("probe 2 3").click(cell(1, 2));
    assert_eq!(screen.picture(), "01.. 121. ....");
    assert_eq!(drawn(screen.script("mark 1 3")), "01+. 121. ....");
}

#[test]
fn a_click_flags_only_what_its_number_alone_proves() {
    for chords in ["on", "off"] {
        let home = Home::new();
        let mut screen = with(&home, "click-flags");
        set(&mut screen, "click-chords", chords);
        screen.click(cell(1, 2));
        assert_eq!(screen.picture(), "01.. 12.. ....");
        screen.script("probe 2 3").click(cell(1, 2));
        assert_eq!(screen.picture(), "01+. 121. ....");
    }
}

#[test]
fn such_flags_cover_question_marks_and_replay_as_marks_made_by_hand() {
    let home = Home::new();
    let mut screen = with(&home, "click-flags question-marks");
    screen.script("probe 2 3, probe 3 2, probe 3 3, mark 1 3, mark 1 3");
    screen.perform(Action::Move(Move::Chord(cell(2, 2))));
    assert!(screen.picture().starts_with("01+. 1211 +100"), "{}", screen.picture());
    let replayed = screen.replay().session();
    assert_eq!(replayed.view(screen.seen().clock()).rows(), screen.seen().rows());
    assert_eq!(screen.seen().aid(), None);
}

#[test]
fn a_number_fades_once_it_has_its_flags_and_nothing_else_is_covered() {
    let home = Home::new();
    let mut screen = with(&home, "fade-numbers");
    assert_eq!(drawn(screen.script("mark 1 3")), "01+. 12.. ....");
    assert_eq!(drawn(screen.script("mark 2 3")), "01+. 12+. ....");
    assert_eq!(drawn(screen.script("mark 2 3, probe 2 3")), "0a+. 121. ....");
}

#[test]
fn numbers_count_down_past_zero_and_go_out_with_fading() {
    let home = Home::new();
    let mut screen = with(&home, "count-down");
    assert_eq!(drawn(screen.script("mark 1 3")), "00+. 11.. ....");
    assert_eq!(drawn(screen.script("mark 2 3")), "0-+. 10+. ....");
    set(&mut screen, "fade-numbers", "on");
    assert_eq!(drawn(screen.script("mark 2 3, probe 2 3")), "0o+. 110. ....");
}

#[test]
fn numbers_are_plain_while_a_hint_or_an_ending_speaks_of_them() {
    let home = Home::new();
    let mut screen = with(&home, "count-down");
    screen.script("mark 1 3").perform(Action::Hint);
    assert_eq!(drawn(&screen), screen.picture());
    screen.perform(Action::Cancel);
    assert_ne!(drawn(&screen), screen.picture());
    screen.script("mark 3 2, quit");
    assert_eq!(drawn(&screen), screen.picture());
}
