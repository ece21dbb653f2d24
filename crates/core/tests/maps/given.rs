//! Given cells and descriptions, in files and in the editor.

use buscaminas_core::editor::{Brush, Edit, Editor, Flip, Layer, Turn};
use buscaminas_core::map::{self, Format, Loss, MAX_DESCRIPTION, Map, Problem};
use buscaminas_core::rules::{Coord, Size};

use crate::{assert_refused, sketch};

fn file(map: &Map) -> String {
    String::from_utf8(Format::Ron.write(map).unwrap()).unwrap()
}

#[test]
fn version_2_is_written_only_when_needed_and_read_back_whole() {
    let longest = "💣".repeat(MAX_DESCRIPTION);
    for (map, version) in [
        (sketch("S*. ..."), 1),
        (sketch("S*o o.."), 2),
        (sketch(".*. ...").with_description("Mira el \"1\": ¿qué sabes?"), 2),
        (sketch("o*. ...").with_description(&longest), 2),
    ] {
        assert!(file(&map).contains(&format!("version: {version},")));
        assert!(map.share_code().starts_with(&format!("BM{version}-")));
        for written in [file(&map), map.share_code()] {
            assert_eq!(map::read(written.as_bytes(), None).unwrap().map, map);
        }
    }
}

#[test]
fn a_code_with_a_mistyped_version_is_refused() {
    assert_refused(sketch("S*. ...").share_code().replace("BM1", "BM2"), "typing error");
    assert_refused(sketch("S*o ...").share_code().replace("BM2", "BM1"), "typing error");
}

#[test]
fn other_formats_say_what_they_leave_out() {
    let map = sketch("o*. ...").with_description("Look");
    for format in [Format::Text, Format::Mbf, Format::Mine] {
        assert_eq!(format.losses(&map), [Loss::Given, Loss::Description]);
    }
}

#[test]
fn a_description_is_one_line_of_plain_text() {
    let map = sketch("*.").with_description("One\n\ttwo \x1b[2J\u{202e}\u{200f} { $three }");
    assert_eq!(map.description(), "One two [2J { $three }");
}

#[test]
fn a_file_that_cannot_be_taken_as_it_is_says_why() {
    assert_refused(r#"Map(version: 1, board: ["o*."])"#, "needs 'version: 2'");
    assert_refused(r#"Map(version: 2, board: ["o.*"])"#, "nothing is left to play");
    let long = "a".repeat(MAX_DESCRIPTION + 1);
    assert_refused(format!(r#"Map(version: 2, description: "{long}", board: ["*."])"#), "is 200");
}

#[test]
fn only_a_safe_cell_can_be_given() {
    for at in [Coord::new(0, 0), Coord::new(1, 0)] {
        assert_eq!(sketch("*..").with_given([at]), Err(Problem::GivenNotSafe(at)));
    }
}

fn check_edit(before: &str, edit: impl FnOnce(&mut Editor), after: &str) {
    let mut editor = Editor::new(sketch(before).to_draft());
    edit(&mut editor);
    assert_eq!(editor.draft(), &sketch(after).to_draft());
    assert_eq!(editor.mines(), after.matches('*').count());
    assert!(editor.undo() && !editor.has_unsaved_changes());
    assert_eq!(editor.draft(), &sketch(before).to_draft());
}

#[test]
fn given_cells_move_with_the_mines() {
    let apply = |edit| move |editor: &mut Editor| _ = editor.apply(edit);
    check_edit("o*. ..o", apply(Edit::Flip(Flip::LeftRight)), ".*o o..");
    check_edit("o*. ...", apply(Edit::Rotate(Turn::Clockwise)), ".o .* ..");
    check_edit("o*. ..o", apply(Edit::Shift { down: 0, right: 1 }), ".o* o..");
    check_edit("o*. ..o", apply(Edit::Resize(Size::new(2, 2).unwrap())), "o* ..");
    check_edit("o*. ..o", apply(Edit::Clear), "... ...");
}

#[test]
fn a_mine_takes_the_place_of_a_given_cell_but_not_the_other_way_round() {
    let across = |layer, brush| {
        move |editor: &mut Editor| {
            editor.begin_stroke_on(layer, Coord::new(0, 0), brush);
            editor.extend_stroke(Coord::new(0, 2));
        }
    };
    check_edit("o*. ...", across(Layer::Mines, Brush::Place), "*** ...");
    check_edit("o*. ...", across(Layer::Given, Brush::Place), "o*o ...");
    check_edit("o*o ...", across(Layer::Given, Brush::Remove), ".*. ...");
}
