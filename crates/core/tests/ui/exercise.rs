//! Answers, right and wrong, and hints on the board of an exercise.

use buscaminas_core::rules::{Move, Tile, Way};
use buscaminas_core::text::Label;
use buscaminas_core::ui::learn::LearnAction;
use buscaminas_core::ui::{CursorMove, Role};

use crate::course::Student;
use crate::screen::told;
use crate::support::{Home, cell};

/// Plays, and gives the reply.
fn play(student: &mut Student<'_>, played: Move) -> String {
    student.perform(LearnAction::Move(played));
    student.page().reply.unwrap().words
}

/// The board: `v` is ticked, `!` a wrong answer, `m` a mine that shows it wrong, a letter a label.
fn picture(student: &Student<'_>) -> String {
    let board = student.board();
    let sign = |(at, tile): (_, &Tile)| match board.highlight.reason.get(&at) {
        _ if board.highlight.played == Some(at) => '!',
        _ if board.ticked.contains(&at) => 'v',
        Some(Role::KnownMine) => 'm',
        Some(Role::Number(label)) => label.map_or('#', Label::letter),
        _ => tile.symbol(),
    };
    let signs: Vec<char> = board.tiles.iter().map(sign).collect();
    signs.chunks(board.tiles.size().cols()).map(String::from_iter).collect::<Vec<_>>().join(" ")
}

#[test]
fn right_answers_are_ticked_or_flagged_and_counted_down() {
    let home = Home::new();
    let mut student = Student::on_page(&home, "1-2", 3);
    assert_eq!(picture(&student), ".2211. ...... ......");
    assert_eq!(play(&mut student, Move::Probe(cell(2, 5))), "Right. One more to find.");
    assert_eq!(play(&mut student, Move::Mark(cell(2, 2))), "Right! Nothing else is certain here.");
    assert_eq!(picture(&student), ".2211. .+..v. ......");
    assert!(!student.page().takes_answers());
}

#[test]
fn a_wrong_answer_shows_the_number_that_it_breaks_and_can_be_tried_again() {
    let home = Home::new();
    let mut student = Student::on_page(&home, "all-safe", 2);
    let reply = play(&mut student, Move::Mark(cell(1, 2)));
    assert_eq!(reply, "A mine in that cell would give 1A too many. Try again.");
    assert_eq!(picture(&student).replace('A', "1"), ".!111 ..1+1 ..111");
    play(&mut student, Move::Probe(cell(1, 2)));
    assert_eq!(picture(&student), ".v111 ..1+1 ..111");
}

#[test]
fn a_lucky_guess_is_wrong_too_and_shows_another_layout_that_fits() {
    let home = Home::new();
    let mut student = Student::on_page(&home, "1-1", 3);
    assert!(play(&mut student, Move::Probe(cell(2, 2))).starts_with("That cell is not certain"));
    let shown = picture(&student);
    assert!(shown.starts_with("11111 .!..m"), "{shown}");
    assert_eq!(student.board().highlight.reason.len(), student.board().mines_left.unwrap());
}

#[test]
fn a_hint_tells_more_each_time_and_builds_on_the_answers_given() {
    let home = Home::new();
    let mut student = Student::on_page(&home, "all-safe", 4);
    let hint = |student: &mut Student<'_>| {
        student.perform(LearnAction::Hint);
        student.page().reply.unwrap().words
    };
    assert!(hint(&mut student).contains("Pattern: all mines. Another hint gives the answer."));
    assert!(hint(&mut student).ends_with("Flag it."));
    play(&mut student, Move::Mark(cell(2, 2)));
    assert!(hint(&mut student).contains("Pattern: all safe."));

    // Only a larger board has an area worth pointing at.
    let mut student = Student::on_page(&home, "all-safe", 5);
    assert!(hint(&mut student).starts_with("There is a certain move in the marked area."));
}

#[test]
fn the_lesson_on_chords_takes_nothing_else() {
    let home = Home::new();
    let mut student = Student::on_page(&home, "chords", 2);
    assert!(play(&mut student, Move::Probe(cell(1, 3))).contains("use a chord here"));
    assert_eq!(picture(&student), "....1 ..1+1 ....1");
    play(&mut student, Move::Probe(cell(2, 3)));
    assert_eq!(picture(&student), "00111 001+1 00111");
}

#[test]
fn a_chord_without_its_flags_and_a_cell_off_the_board_are_refused() {
    let home = Home::new();
    let mut student = Student::on_page(&home, "1-1", 3);
    let mut refusal = |played| told(&student.perform(LearnAction::Move(played)));
    assert!(refusal(Move::Chord(cell(1, 1))).ends_with("A chord needs exactly 1."));
    assert_eq!(refusal(Move::Probe(cell(1, 1))), "");
    assert!(!refusal(Move::Mark(cell(9, 9))).is_empty());
    assert!(student.page().reply.is_none());
}

#[test]
fn a_forced_guess_is_right_only_where_the_risk_is_least() {
    let home = Home::new();
    let mut student = Student::on_page(&home, "guessing", 4);
    assert!(play(&mut student, Move::Probe(cell(1, 2))).starts_with("That cell has a 67% chance"));
    assert!(student.board().odds.is_none());
    assert_eq!(play(&mut student, Move::Probe(cell(4, 5))), "Right! At 5%, no cell has less risk.");
    assert!(student.board().odds.is_some() && student.board().ticked.is_empty());
}

#[test]
fn the_main_action_answers_at_the_cursor_and_then_goes_on() {
    let home = Home::new();
    let mut student = Student::on_page(&home, "1-1", 3);
    assert_eq!(student.board().cursor, Some(cell(3, 3)));
    student.perform(LearnAction::Cursor(CursorMove::Step(Way::Up)));
    student.perform(LearnAction::Probe);
    assert_eq!(picture(&student), "11111 ..v.. ..... .....");
    student.perform(LearnAction::Probe);
    assert_eq!(student.page().steps.unwrap().current, 4);
}
