//! The feel of the mouse, through the app as the window and the terminal UI use it.

use buscaminas_core::pointer::Button::{Left, Middle, Right};
use buscaminas_core::pointer::Input::{self, Cancel, Flag, Move, Press, Release, ShiftPress};
use buscaminas_core::pointer::Spot;
use buscaminas_core::rules::Size;

use crate::support::{Home, Player, cell, map, secs};

const OFF: (usize, usize) = (9, 9);

/// `*.* ...` with (2,1) open: a 1 whose mine is at (1,1).
fn beside_a_one(home: &Home) -> Player<'_> {
    let mut player = home.play(map("*.* ..."));
    player.moves("probe 2 1");
    player
}

fn feed(home: &Home, player: &mut Player<'_>, inputs: &[(Input, (usize, usize))]) {
    for &(input, (row, col)) in inputs {
        player.mouse(input, Spot::centre_of(cell(row, col)), home.wait(secs(1)));
    }
}

#[track_caller]
fn check(inputs: &[(Input, (usize, usize))], expected: &str) {
    let home = Home::new();
    let mut player = beside_a_one(&home);
    feed(&home, &mut player, inputs);
    assert_eq!(player.picture(), expected);
}

/// With the mine flagged, `inputs` on the number must chord, and do nothing else.
#[track_caller]
fn check_chords(inputs: &[Input]) {
    let mut all = vec![(Flag, (1, 1))];
    all.extend(inputs.iter().map(|&input| (input, (2, 1))));
    check(&all, "+2. 12.");
}

#[test]
fn a_flag_goes_down_on_the_press() {
    check(&[(Press(Right), (1, 1))], "+.. 1..");
    check(&[(Press(Right), (1, 1)), (Release(Right), (1, 2))], "+.. 1..");
}

#[test]
fn a_cell_opens_on_the_release_wherever_the_press_was() {
    check(&[(Press(Left), (1, 1))], "... 1..");
    check(&[(Press(Left), (1, 1)), (Move, OFF), (Release(Left), (2, 3))], "... 1.1");
}

#[test]
fn releasing_off_the_board_cancels() {
    check(&[(Press(Left), (1, 1)), (Release(Left), OFF)], "... 1..");
}

#[test]
fn every_way_of_chording_chords() {
    check_chords(&[Press(Left), Release(Left)]);
    check_chords(&[Press(Middle), Release(Middle)]);
    check_chords(&[ShiftPress, Release(Left)]);
    for (first, second) in [(Left, Right), (Right, Left)] {
        check_chords(&[Press(first), Press(second), Release(first)]);
        check_chords(&[Press(first), Press(second), Release(second)]);
    }
}

#[test]
fn the_one_and_a_half_click_flags_and_then_chords() {
    check(&[(Press(Right), (1, 1)), (Press(Left), (2, 1)), (Release(Left), (2, 1))], "+2. 12.");
}

#[test]
fn the_left_button_left_over_from_a_chord_opens_nothing() {
    let inputs = [
        (Press(Left), (2, 1)),
        (Press(Right), (2, 1)),
        (Release(Right), (2, 1)),
        (Release(Left), (1, 1)),
    ];
    check(&inputs, "... 1..");
}

#[test]
fn a_pan_cancels_the_middle_chord_and_the_next_one_works() {
    let pan =
        [(Flag, (1, 1)), (Press(Middle), (2, 1)), (Cancel, (2, 1)), (Release(Middle), (2, 1))];
    check(&pan, "+.. 1..");
    check_chords(&[Press(Middle), Cancel, Release(Middle), Press(Middle), Release(Middle)]);
}

#[test]
fn the_click_that_chords_can_be_switched_off() {
    let home = Home::new();
    let mut player = beside_a_one(&home);
    player.change_settings(|settings| settings.click_chords = false);
    feed(&home, &mut player, &[(Flag, (1, 1)), (Press(Left), (2, 1)), (Release(Left), (2, 1))]);
    assert_eq!(player.picture(), "+.. 1..");
}

#[test]
fn a_held_button_presses_one_cell_and_a_held_chord_its_block() {
    let pressed = |inputs: &[_]| {
        let home = Home::new();
        let mut player = beside_a_one(&home);
        feed(&home, &mut player, inputs);
        let size = Size::new(2, 3).unwrap();
        size.coords()
            .map(|at| if player.pointer().presses(at) { '#' } else { '.' })
            .collect::<String>()
    };
    assert_eq!(pressed(&[(Move, (1, 2))]), "......");
    assert_eq!(pressed(&[(Press(Left), (1, 1)), (Move, (1, 3))]), "..#...");
    assert_eq!(pressed(&[(Press(Left), (2, 1))]), "##.##.");
    assert_eq!(pressed(&[(Press(Middle), (1, 3))]), ".##.##");
    assert_eq!(pressed(&[(Press(Left), (1, 3)), (Move, OFF)]), "......");
}

#[test]
fn a_spot_just_left_of_the_board_is_off_it() {
    let size = Size::new(2, 3).unwrap();
    assert_eq!(Spot::from_cells(-0.01, 0.5).cell(size), None);
    assert_eq!(Spot::from_cells(2.99, 1.99).cell(size), Some(cell(2, 3)));
    assert_eq!(Spot::AWAY.cell(size), None);
}

#[test]
fn the_pointers_path_is_stored_with_the_game() {
    let home = Home::new();
    let mut player = beside_a_one(&home);
    feed(&home, &mut player, &[(Move, (1, 3)), (Press(Left), (2, 3)), (Release(Left), (2, 3))]);
    let id = player.game_id().unwrap();
    let stored = home.store().games().replay(id).unwrap();
    assert_eq!(
        stored.trail().iter().map(|trace| trace.input).collect::<Vec<_>>(),
        [Move, Press(Left), Release(Left)]
    );
    assert_eq!(stored, player.replay());
}
