//! Given cells, by hand and by the solver.

use buscaminas_core::editor::Edit;
use buscaminas_core::map::Problem;
use buscaminas_core::pointer::Button;
use buscaminas_core::ui::editor::{DraftStatus, EditorAction as Action, Tool};

use super::{Author, english, said};
use crate::support::{Home, cell};

#[test]
fn the_tool_gives_cells_and_the_verdict_needs_no_start_cell() {
    let home = Home::new();
    let mut author = Author::editing(&home, ".*..");
    author.perform(Action::Tool(Tool::Given));
    author.editor.press(cell(1, 1), Button::Left);
    author.editor.point_at(cell(1, 3));
    author.editor.release();
    author.settle();
    assert_eq!(author.draft(), "o*o.");
    assert_eq!(english().say(&author.editor.status()), "Solvable, easy");
}

#[test]
fn a_mine_cannot_be_given_and_neither_can_the_whole_board() {
    let home = Home::new();
    let mut author = Author::editing(&home, "*..");
    author.editor.point_at(cell(1, 1));
    assert!(said(&author.perform(Action::GiveHere)).contains("(1,1) is not one"));
    author.editor.point_at(cell(1, 3));
    author.perform(Action::GiveHere);
    assert_eq!(author.editor.status(), DraftStatus::Unplayable(Problem::NothingToProbe));
}

#[test]
fn each_way_of_solving_shows_what_it_changed_until_the_next_edit() {
    let home = Home::new();
    let mut author = Author::editing(&home, "...* ....");
    author.editor.edit(Edit::Start(Some(cell(1, 1))));
    assert!(said(&author.perform(Action::MakeSolvable)).contains("No mine has moved"));
    assert_eq!(author.draft(), "S..* ...o");
    assert_eq!(author.editor.mended().unwrap().given, [cell(2, 4)]);
    author.perform(Action::Undo);
    assert_eq!((author.draft().as_str(), author.editor.mended()), ("S..* ....", None));

    let mut author = Author::editing(&home, "..*.* ..*.. ....* ..... *...*");
    author.editor.edit(Edit::Start(Some(cell(3, 1))));
    author.perform(Action::MoveMines);
    let (mended, mines) = (author.editor.mended().unwrap(), &author.editor.editor().draft().mines);
    assert!(mines[mended.moved_to[0]] && !mines[mended.moved_from[0]] && mended.given.is_empty());
}
