use buscaminas_core::session::Phase;
use crossterm::event::MouseButton::{Left, Middle, Right};
use crossterm::event::MouseEventKind::{self, Down, Drag, ScrollDown, Up};
use crossterm::event::{Event, KeyModifiers, MouseEvent};
use ratatui::layout::Position;

use crate::support::{Player, cell};

fn act(player: &mut Player, row: usize, col: usize, events: &[MouseEventKind]) {
    let place = player.place(cell(row, col));
    events.iter().for_each(|&kind| player.mouse(kind, place));
}

#[test]
fn a_flag_goes_down_on_the_press_and_a_cell_opens_where_the_button_comes_up() {
    let mut player = Player::on_meadow();
    act(&mut player, 4, 1, &[Down(Right)]);
    assert_eq!(player.view().rows()[3], "+....");
    act(&mut player, 4, 1, &[Up(Right)]);
    act(&mut player, 4, 4, &[Down(Left)]);
    act(&mut player, 4, 3, &[Drag(Left), Up(Left)]);
    assert_eq!(player.view().rows()[3], "+.1..");
}

#[test]
fn a_release_off_the_board_or_after_losing_the_focus_cancels() {
    let mut player = Player::on_meadow();
    act(&mut player, 4, 1, &[Down(Left)]);
    player.mouse(Up(Left), Position::ORIGIN);
    act(&mut player, 4, 1, &[Down(Left)]);
    player.send(Event::FocusLost);
    act(&mut player, 4, 1, &[Up(Left)]);
    assert_eq!(player.view().interactions(), 1);
}

#[test]
fn a_middle_click_presses_the_covered_neighbours_and_then_chords() {
    let mut player = Player::on_meadow();
    player.right_click(cell(4, 1));
    act(&mut player, 3, 2, &[Down(Middle)]);
    assert_eq!([1, 2, 3, 4].map(|col| player.sign(4, col)), ["⚑", "·", "·", "█"]);
    act(&mut player, 3, 2, &[Up(Middle)]);
    assert_eq!(player.view().rows()[3], "+11..");
}

#[test]
fn a_click_with_ctrl_flags() {
    let mut player = Player::on_meadow();
    let Position { x: column, y: row } = player.place(cell(4, 1));
    for kind in [Down(Left), Up(Left)] {
        player.send(Event::Mouse(MouseEvent {
            kind,
            column,
            row,
            modifiers: KeyModifiers::CONTROL,
        }));
    }
    assert_eq!(player.view().rows()[3], "+....");
}

#[test]
fn the_wheel_and_a_middle_drag_scroll_and_a_click_never_does() {
    let mut player = Player::new(&["--rows", "100", "--cols", "100"]);
    player.keys("KH");
    act(&mut player, 5, 5, &[ScrollDown]);
    player.sees("rows 4–20, columns 1–38");
    act(&mut player, 10, 10, &[Down(Middle)]);
    act(&mut player, 9, 8, &[Drag(Middle), Up(Middle)]);
    player.right_click(cell(21, 40));
    player.sees("rows 5–21, columns 3–40");
    assert_eq!((player.sign(21, 40), player.view().interactions()), ("⚑", 1));
}

#[test]
fn the_key_reminder_and_the_menu_take_clicks() {
    let mut player = Player::new(&[]);
    player.click_on("menu");
    player.click_on("Expert");
    assert_eq!((player.view().mines(), player.view().interactions()), (99, 0));
    player.click_on("quit");
    assert!(player.has_quit);
}

#[test]
fn a_peek_from_the_menu_waits_for_its_cell() {
    let mut player = Player::on_meadow();
    player.click_on("menu");
    player.click_on("Assistance");
    player.click_on("Peek");
    assert!(player.view().peek().is_none());
    player.click(cell(4, 1));
    assert!(player.view().peek().is_some() && player.view().ending().is_none());
}

#[test]
fn the_click_that_picks_the_pause_from_the_menu_does_not_end_it() {
    let mut player = Player::new(&["--level", "expert"]);
    player.click_on("menu");
    player.click_on("This game");
    player.click_on("Pause");
    assert_eq!(player.view().phase(), Phase::Paused);
}
