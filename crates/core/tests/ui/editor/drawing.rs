//! Drawing a map, the solver's verdict on it, and trying it out.

use buscaminas_core::editor::{Edit, Flip, Symmetry, Turn};
use buscaminas_core::map;
use buscaminas_core::pointer::Button;
use buscaminas_core::rules::{Size, Way};
use buscaminas_core::ui::editor::{Dialog, DraftStatus, EditorAction as Action, Tool};
use buscaminas_core::ui::{CursorMove, Effect, Screen};

use super::{Author, asked, english, said};
use crate::support::{Home, cell, layout};

const COIN_TOSS: &str = "...... ...... ...... ....** .....* ......";

#[test]
fn a_stroke_has_no_gaps_and_its_figures_follow_before_it_ends() {
    let home = Home::new();
    let mut author = Author::editing(&home, ".... ....");
    author.editor.press(cell(1, 1), Button::Left);
    author.editor.point_at(cell(1, 9));
    author.settle();
    assert_eq!(author.draft(), "**** ....");
    let values = author.editor.figures(english()).into_iter().map(|figure| figure.value);
    assert!(values.eq(["4", "50.0%", "4", "0"]));
    author.editor.release();
    author.editor.point_at(cell(2, 1));
    assert!(author.editor.check(Action::Redo).is_err());
    author.perform(Action::Undo);
    assert_eq!(author.draft(), ".... ....");
    assert!(
        author.editor.check(Action::Redo).is_ok() && author.editor.check(Action::Undo).is_err()
    );
}

#[test]
fn a_press_on_a_mine_or_with_the_right_button_removes() {
    let home = Home::new();
    let mut author = Author::editing(&home, "**.*");
    for (col, button) in
        [(1, Button::Left), (2, Button::Right), (3, Button::Right), (4, Button::Middle)]
    {
        author.editor.press(cell(1, col), button);
    }
    assert_eq!(author.draft(), "...*");
}

#[test]
fn the_drawing_flips_turns_shifts_and_clears_with_its_start_cell() {
    let home = Home::new();
    let mut author = Author::editing(&home, "*.. ...");
    for (action, draft) in [
        (Action::StartHere, "*.. .S."),
        (Action::Flip(Flip::LeftRight), "..* .S."),
        (Action::Flip(Flip::TopBottom), ".S. ..*"),
        (Action::Shift(Way::Right), "..S *.."),
        (Action::Rotate(Turn::Clockwise), "*. .. .S"),
        (Action::Clear, ".. .. .S"),
    ] {
        author.perform(action);
        assert_eq!(author.draft(), draft, "{action:?}");
    }
}

#[test]
fn the_start_tool_is_used_once_or_cancelled() {
    let home = Home::new();
    let mut author = Author::editing(&home, "...");
    for action in [Action::Toggle, Action::Cancel] {
        author.perform(Action::Tool(Tool::Start));
        assert!(author.editor.check(Action::Cancel).is_ok());
        author.perform(action);
        assert_eq!((author.draft(), author.editor.tool()), (".S.".into(), Tool::Mines));
    }
    assert!(author.editor.check(Action::Cancel).is_err());
}

#[test]
fn the_mirrors_come_round_in_turn() {
    let home = Home::new();
    let mut author = Author::editing(&home, "...");
    for wanted in Symmetry::ALL.into_iter().cycle().skip(1).take(4) {
        author.perform(Action::NextMirror);
        assert_eq!(author.editor.editor().symmetry(), wanted);
    }
}

#[test]
fn the_cursor_stays_on_a_board_that_shrinks() {
    let home = Home::new();
    let mut author = Author::editing(&home, "... ... ...");
    author.perform(Action::Cursor(CursorMove::Leap(Way::Right)));
    let effects = author.editor.edit(Edit::Resize(Size::new(1, 2).unwrap()));
    assert!(matches!(effects[..], [Effect::Reveal(at)] if at == cell(1, 2)));
    author.perform(Action::Toggle);
    assert_eq!(author.draft(), ".*");
}

#[test]
fn the_numbers_of_an_edit_are_checked_before_it_is_made() {
    let home = Home::new();
    let mut author = Author::editing(&home, "*. .*");
    let mut fill = |action, typed: &str| {
        let Some(Dialog::Edit(mut form)) = asked(author.perform(action)) else { panic!() };
        form.fields().last_mut().unwrap().typed = typed.into();
        author.editor.submit(&form, english()).map(|_| author.draft())
    };
    assert!(fill(Action::Resize, "1001").unwrap_err().contains("1 to 1000 columns"));
    assert!(fill(Action::Resize, "x").unwrap_err().starts_with("Columns: type a whole number"));
    assert_eq!(fill(Action::Resize, " 3").unwrap(), "*.. .*.");
    assert!(fill(Action::Scatter, "6").unwrap_err().contains("takes 1 to 5 mines"));
    assert_eq!(fill(Action::Scatter, "5").unwrap().matches('*').count(), 5);
}

#[test]
fn a_coin_toss_is_found_and_mended_in_one_undo_step() {
    let home = Home::new();
    let mut author = Author::editing(&home, COIN_TOSS);
    assert_eq!(author.editor.status(), DraftStatus::NoStart);
    author.editor.edit(Edit::Start(Some(cell(1, 1))));
    author.settle();
    let before = author.draft();
    assert!(author.editor.status().explanation(english()).contains("the 2 marked cells"));
    assert!(author.editor.undecided().unwrap()[cell(6, 6)]);

    assert!(said(&author.perform(Action::MoveMines)).contains("solvable after moving"));
    assert!(english().say(&author.editor.status()).starts_with("Solvable"));
    assert!(
        author.editor.undecided().is_none() && author.editor.check(Action::MakeSolvable).is_err()
    );
    assert_eq!(author.draft().matches('*').count(), 3);
    author.perform(Action::Undo);
    assert_eq!(author.draft(), before);
}

#[test]
fn a_start_cell_is_found_or_its_lack_is_told() {
    let home = Home::new();
    let mut author = Author::editing(&home, "*... .... ....");
    assert!(said(&author.perform(Action::FindStart)).starts_with("Logic clears this map from"));
    assert_eq!(english().say(&author.editor.status()), "Solvable, easy");

    let mut author = Author::editing(&home, "*. ..");
    assert!(said(&author.perform(Action::FindStart)).starts_with("No start cell turned up"));
    assert_eq!(author.draft(), "*. ..");
}

#[test]
fn an_edit_or_leaving_drops_what_a_search_finds() {
    let stops: [fn(&mut Author); 2] = [
        |author| author.editor.leave(),
        |author| drop(author.editor.edit(Edit::Flip(Flip::LeftRight))),
    ];
    for stop in stops {
        let home = Home::new();
        let mut author = Author::editing(&home, COIN_TOSS);
        author.editor.perform(Action::MakeSolvable, &mut author.app, home.now());
        stop(&mut author);
        let before = author.draft();
        assert_eq!((said(&author.settle()), author.draft()), (String::new(), before));
    }
}

#[test]
fn a_test_plays_the_draft_and_leaves_no_history() {
    let home = Home::new();
    let mut author = Author::with_changes(&home);
    assert!(matches!(author.perform(Action::Test)[..], [Effect::Show(Screen::Play)]));
    assert_eq!(author.app.moves("probe 1 1").picture(), "@*.");
    assert_eq!((author.draft(), author.app.games().history_len()), ("**.".into(), Ok(0)));
}

#[test]
fn a_start_cell_on_a_mine_is_explained_and_goes_nowhere() {
    let home = Home::new();
    let mut author = Author::editing(&home, ".*.");
    author.perform(Action::StartHere);
    assert_eq!(english().say(&author.editor.status()), "Cannot be played");
    for action in [Action::Test, Action::Save, Action::CopyCode] {
        let effects = author.perform(action);
        assert!(effects.len() == 1 && said(&effects).contains("The start cell (1,2) holds a mine"));
    }
}

#[test]
fn the_share_code_holds_the_draft() {
    let home = Home::new();
    let effects = Author::with_changes(&home).perform(Action::CopyCode);
    let Effect::CopyCode(code) = &effects[0] else { panic!() };
    assert_eq!(map::read(code.as_bytes(), None).unwrap().map.layout(), &layout("**."));
}
