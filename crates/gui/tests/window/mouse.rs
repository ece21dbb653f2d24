//! The feel of the mouse, and of a finger.

use buscaminas_core::pointer::Input;
use buscaminas_core::rules::{Coord, Size, Spec};
use buscaminas_core::session::{Board, Phase};
use egui::PointerButton::{Middle, Primary, Secondary};
use egui::{
    Event, Modifiers, MouseWheelSource, MouseWheelUnit, TouchDeviceId, TouchId, TouchPhase, pos2,
    vec2,
};

use egui::accesskit::Role;
use egui_kittest::kittest::Queryable;

use crate::player::{Player, click, down, up};

const FIELD: &str = "*.. ... ..* *..";

fn two_notches() -> Event {
    Event::MouseWheel {
        unit: MouseWheelUnit::Line,
        delta: vec2(0.0, 2.0),
        phase: TouchPhase::Move,
        source: MouseWheelSource::Wheel,
        modifiers: Modifiers::NONE,
    }
}

fn huge() -> Player {
    let spec = Spec::new(Size::new(200, 200).unwrap(), 8000).unwrap();
    Player::launch(|launch| launch.request.board = Some(Board::Random(spec)))
}

#[test]
fn a_flag_goes_down_on_the_press_and_a_cell_opens_on_the_release() {
    let mut player = Player::on_map(FIELD);
    player.send([down(Secondary, player.cell(1, 1))]);
    assert_eq!(player.board(), "+.. ... ... ...");
    player.send([up(Secondary, player.cell(1, 1)), down(Primary, player.cell(1, 2))]);
    assert_eq!(player.board(), "+.. ... ... ...");
    assert!(player.harness.state().app().pointer().presses(Coord::new(0, 1)));
    player.wait(5.0);
    player.send([Event::PointerMoved(player.cell(4, 3)), up(Primary, player.cell(4, 3))]);
    assert_eq!(player.board(), "+.. ... ... ..1");
}

#[test]
fn releasing_off_the_board_cancels() {
    let mut player = Player::on_map(FIELD);
    player.send([down(Primary, player.cell(1, 1)), up(Primary, pos2(20.0, 300.0))]);
    assert_eq!(player.view().phase(), Phase::Ready);
}

#[test]
fn several_clicks_in_one_frame_all_count_in_order() {
    let mut player = Player::on_map(FIELD);
    let clicks =
        [(Secondary, 1, 1), (Primary, 1, 1), (Primary, 1, 2), (Primary, 2, 1), (Primary, 2, 2)];
    let events = clicks.map(|(button, row, col)| click(button, player.cell(row, col)));
    player.send(events.concat());
    assert_eq!(player.board(), "+1. 12. ... ...");
}

#[test]
fn the_one_and_a_half_click_flags_and_chords() {
    let mut player = Player::on_map("*.* ... ..* *..");
    player.click(2, 1);
    let (mine, number) = (player.cell(1, 1), player.cell(2, 1));
    player.send([down(Secondary, mine), Event::PointerMoved(number), down(Primary, number)]);
    player.send([up(Primary, number), up(Secondary, number)]);
    assert_eq!(player.board(), "+2. 13. 12. ...");
}

#[test]
fn ctrl_click_flags() {
    let mut player = Player::on_map(FIELD);
    let (pos, modifiers) = (player.cell(1, 1), Modifiers::CTRL);
    player.send([true, false].map(|pressed| Event::PointerButton {
        pos,
        button: Primary,
        pressed,
        modifiers,
    }));
    assert_eq!(player.board(), "+.. ... ... ...");
}

#[test]
fn a_long_touch_flags_and_a_tap_probes() {
    let mut player = Player::on_map(FIELD);
    let mut touch = |row, col, seconds| {
        let pos = player.cell(row, col);
        let finger = |phase| Event::Touch {
            device_id: TouchDeviceId(0),
            id: TouchId(0),
            phase,
            pos,
            force: None,
        };
        player.send([finger(TouchPhase::Start), down(Primary, pos)]);
        player.wait(seconds);
        player.send([finger(TouchPhase::End), up(Primary, pos)]);
    };
    touch(1, 1, 1.0);
    touch(1, 2, 0.0);
    assert_eq!(player.board(), "+1. ... ... ...");
}

#[test]
fn the_click_that_closes_a_menu_probes_nothing() {
    let mut player = Player::on_map(FIELD);
    player.choose("Menu");
    player.click(4, 1);
    assert!(!player.sees("Settings"));
    assert_eq!(player.view().phase(), Phase::Ready);
}

#[test]
fn a_middle_drag_pans_and_plays_no_move() {
    let mut player = huge();
    let from = player.cell(100, 100);
    let to = from + vec2(-52.0, 26.0);
    player.send([Event::PointerMoved(from)]);
    player.send([down(Middle, from), Event::PointerMoved(to), up(Middle, to)]);
    player.send([down(Middle, to)]);
    player.send([Event::PointerMoved(from)]);
    assert_eq!(player.cell(100, 100), from);
    player.send([Event::PointerMoved(to), up(Middle, to)]);
    assert_eq!(player.cell(100, 100), to);
    assert_eq!(player.harness.state().app().pointer().clicks().total(), 0);
}

#[test]
fn the_wheel_zooms_about_the_pointer_and_leaves_the_game_alone() {
    let mut player = huge();
    player.right_click(97, 104);
    let (flag, width) = (player.cell(97, 104), player.cell(97, 105).x - player.cell(97, 104).x);
    player.send([two_notches()]);
    assert!(player.cell(97, 105).x - player.cell(97, 104).x > 1.4 * width);
    assert!(player.cell(97, 104).distance(flag) < 1.5);
    assert!(player.sees("Row 97, column 104: flag"));
}

#[test]
fn a_slip_of_the_wheel_does_not_move_a_board_that_fits() {
    let mut player = Player::new();
    let corner = player.cell(1, 1);
    player.send([Event::PointerMoved(player.cell(9, 9))]);
    player.send([two_notches()]);
    assert_eq!(player.cell(1, 1), corner);
}

#[test]
fn a_click_on_a_board_of_dots_zooms_in_and_probes_nothing() {
    let mut player = huge();
    player.choose("Show the whole board");
    player.click(30, 170);
    assert_eq!(player.view().phase(), Phase::Ready);
    assert!(player.cell(30, 171).x - player.cell(30, 170).x > 20.0);
}

#[test]
fn a_scroll_bar_drags_the_board_and_probes_nothing() {
    let mut player = huge();
    let thumb = player.harness.get_all_by_role(Role::ScrollBar).next().unwrap().rect().center();
    let over_the_board = thumb + vec2(-400.0, -100.0);
    player.send([Event::PointerMoved(thumb)]);
    player.send([down(Primary, thumb)]);
    player.send([Event::PointerMoved(over_the_board)]);
    player.send([up(Primary, over_the_board)]);
    assert!(player.sees("Row 100, column 1: covered"));
    assert_eq!(player.view().phase(), Phase::Ready);
}

#[test]
fn the_pointer_s_path_goes_into_the_replay() {
    let mut player = Player::on_map(FIELD);
    player.click(1, 2);
    player.send([Event::PointerMoved(player.cell(4, 3))]);
    let last = *player.harness.state().app().replay().trail().last().unwrap();
    assert_eq!(
        (last.input, last.spot.cell(player.view().size())),
        (Input::Move, Some(Coord::new(3, 2)))
    );
}
