//! The editor, with boards as sketches.

use buscaminas_core::editor::{Brush, Edit, Editor, Flip, Symmetry, Turn};
use buscaminas_core::map::{Draft, Problem};
use buscaminas_core::rules::{Coord, Dice, Layout, Size};

use crate::{draw, sketch};

fn open(rows: &str) -> Editor {
    Editor::new(sketch(rows).to_draft())
}

fn board(editor: &Editor) -> String {
    draw(&editor.draft().mines, editor.draft().start)
}

fn size(rows: usize, cols: usize) -> Size {
    Size::new(rows, cols).expect("the sides are small")
}

#[track_caller]
fn check(before: &str, edit: Edit, after: &str) {
    let mut editor = open(before);
    assert!(editor.apply(edit));
    assert_eq!(board(&editor), after);
    assert!(editor.undo() && !editor.can_undo());
    assert_eq!(board(&editor), before);
    assert!(editor.redo());
    assert_eq!(board(&editor), after);
}

#[test]
fn the_start_cell_moves_with_the_mines() {
    check("**. ..S", Edit::Flip(Flip::LeftRight), ".** S..");
    check("**. ..S", Edit::Flip(Flip::TopBottom), "..S **.");
    check("**. ..S", Edit::Rotate(Turn::Clockwise), ".* .* S.");
    check("**. ..S", Edit::Rotate(Turn::Anticlockwise), ".S *. *.");
    check("**. ..S", Edit::Shift { down: -1, right: 1 }, "S.. .**");
}

#[test]
fn resizing_keeps_what_fits() {
    check("*. .S", Edit::Resize(size(3, 3)), "*.. .S. ...");
    check("*.* ..S", Edit::Resize(size(2, 2)), "*. ..");
}

#[test]
fn clearing_and_replacing_are_one_step_each() {
    check("*.* .S.", Edit::Clear, "... .S.");
    check("*.S", Edit::Start(None), "*..");
    check("*.S", Edit::Replace(sketch(".**").layout().clone(), Some(Coord::new(0, 0))), "S**");
}

#[test]
fn scattering_spares_the_start_cell() {
    check("S.. ... ...", Edit::Scatter { mines: 5, seed: 1 }, "S.* ..* ***");
    check("S. ..", Edit::Scatter { mines: 99, seed: 1 }, "S* **");
}

#[test]
fn an_edit_that_changes_nothing_is_no_step() {
    let mut editor = open("*.*");
    assert!(!editor.apply(Edit::Flip(Flip::LeftRight)));
    assert!(!editor.apply(Edit::Start(Some(Coord::new(5, 5)))));
    editor.begin_stroke(Coord::new(0, 0), Brush::Place);
    editor.end_stroke();
    assert!(!editor.can_undo() && !editor.has_unsaved_changes() && editor.revision() == 0);
}

#[test]
fn a_fast_stroke_leaves_no_gaps_and_is_one_step() {
    let mut editor = open("..... .*... .....");
    editor.begin_stroke(Coord::new(0, 0), Brush::Place);
    editor.extend_stroke(Coord::new(2, 2));
    editor.extend_stroke(Coord::new(2, 40));
    assert_eq!(board(&editor), "*.... .*... ..***");
    assert!(editor.has_unsaved_changes() && editor.undo());
    assert_eq!(board(&editor), "..... .*... .....");
}

#[test]
fn a_mirror_repeats_the_brush_but_not_on_its_own_axis() {
    let mut editor = open("... ... ...");
    editor.set_symmetry(Symmetry::Both);
    editor.toggle(Coord::new(0, 0));
    editor.toggle(Coord::new(1, 1));
    assert_eq!((board(&editor).as_str(), editor.mines()), ("*.* .*. *.*", 5));
    editor.set_symmetry(Symmetry::TopBottom);
    editor.toggle(Coord::new(0, 2));
    assert_eq!(board(&editor), "*.. .*. *..");
}

#[test]
fn a_mine_on_the_start_cell_is_a_problem() {
    let mut editor = open("S.");
    editor.toggle(Coord::new(0, 0));
    assert_eq!(editor.problems(), [Problem::StartOnMine(Coord::new(0, 0))]);
}

#[test]
fn typing_is_one_step_that_stops_at_a_save() {
    let mut editor = Editor::default();
    for name in ["A", "A ", "A b"] {
        editor.apply(Edit::Name(name.into()));
    }
    editor.mark_saved();
    editor.apply(Edit::Name("A bc".into()));
    assert!(editor.has_unsaved_changes() && editor.undo() && !editor.has_unsaved_changes());
    assert_eq!(editor.draft().name, "A b");
    assert!(editor.undo() && editor.has_unsaved_changes());
    assert_eq!(editor.draft().name, "");
}

#[test]
fn a_different_edit_after_undo_is_not_the_saved_one() {
    let mut editor = open("...");
    editor.toggle(Coord::new(0, 0));
    editor.mark_saved();
    editor.undo();
    editor.toggle(Coord::new(0, 1));
    assert!(editor.has_unsaved_changes() && !editor.can_redo());
    assert!(Editor::unsaved(Draft::default()).has_unsaved_changes());
}

#[test]
fn numbers_and_figures_follow_any_run_of_edits_and_undo_retraces_it() {
    let dice = &mut Dice::new(3);
    let mut editor = Editor::default();
    let first = editor.draft().clone();
    for _ in 0..1500 {
        let (before, revision) = (editor.draft().clone(), editor.revision());
        let at = Coord::new(dice.below(9) as usize, dice.below(9) as usize);
        match dice.below(12) {
            0 => editor.set_symmetry(Symmetry::ALL[at.row() % 4]),
            1 | 2 => editor.begin_stroke(at, editor.brush_at(at)),
            3 | 4 => editor.extend_stroke(at),
            5 => _ = editor.undo(),
            6 => _ = editor.redo(),
            7 => _ = editor.apply(Edit::Resize(size(at.row() + 1, at.col() + 1))),
            8 => _ = editor.apply(Edit::Rotate(Turn::Clockwise)),
            9 => _ = editor.apply(Edit::Start(Some(at))),
            10 => _ = editor.apply(Edit::Author(at.to_string())),
            _ => _ = editor.apply(Edit::Scatter { mines: at.row(), seed: dice.seed() }),
        }
        let layout = Layout::new(&editor.draft().mines);
        assert_eq!(editor.mines(), layout.mines());
        assert!(layout.size().coords().all(|at| editor.content(at) == Some(layout.content(at))));
        assert_eq!(editor.problems(), editor.draft().validate().err().unwrap_or_default());
        assert!(*editor.draft() == before || editor.revision() > revision);
    }
    while editor.undo() {}
    assert_eq!((editor.draft(), editor.has_unsaved_changes()), (&first, false));
}
