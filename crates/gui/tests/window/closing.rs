//! Closing the window, which eframe does not draw while it is minimised.

use buscaminas_core::session::Phase;
use eframe::{App, Frame};
use egui::ViewportCommand::{self, CancelClose, Minimized};
use egui::{Key, RawInput, ViewportEvent, ViewportId};

use crate::player::Player;

/// Asks for the close as eframe does for a window minimised `seconds` ago, and gives the answer.
fn close_minimised(player: &mut Player, seconds: f64) -> Vec<ViewportCommand> {
    let ctx = player.harness.ctx.clone();
    let mut input = RawInput { time: Some(ctx.time() + seconds), ..RawInput::default() };
    input.viewports.entry(ViewportId::ROOT).or_default().events.push(ViewportEvent::Close);
    let window = player.harness.state_mut();
    window.raw_input_hook(&ctx, &mut input);
    let mut output = ctx.run_logic(&input, |ctx| window.logic(ctx, &mut Frame::_new_kittest()));
    output.viewport_commands.remove(&ViewportId::ROOT).unwrap_or_default()
}

#[test]
fn the_clock_counts_the_time_that_the_window_was_minimised() {
    let mut player = Player::on_map("*.. ... ...");
    player.click(2, 2);
    assert_eq!(close_minimised(&mut player, 90.0), []);
    player.harness.state_mut().on_exit(None);
    let player = player.restart();
    assert_eq!((player.view().phase(), player.view().clock().as_secs()), (Phase::Paused, 90));
}

#[test]
fn a_minimised_window_comes_back_to_ask_about_an_unsaved_draft_from_any_screen() {
    let mut player = Player::editing("*..");
    player.press(Key::Space);
    player.choose("Back to the game");
    let answer = close_minimised(&mut player, 0.0);
    assert!(answer.contains(&CancelClose) && answer.contains(&Minimized(false)), "{answer:?}");
    player.settle();
    player.choose("Discard them");
    assert!(!close_minimised(&mut player, 0.0).contains(&CancelClose));
}
