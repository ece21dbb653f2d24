//! Settings, the custom board, and trouble with the disk.

use std::fs;
use std::rc::Rc;

use buscaminas_core::rules::{Size, Spec};
use buscaminas_core::session::{Phase, Title};
use buscaminas_core::store::Theme;
use egui::{Key, Modifiers};
use tempfile::TempDir;

use crate::player::Player;

#[test]
fn the_theme_and_the_language_change_at_once_and_leave_the_game_alone() {
    let mut player = Player::on_map("*.. ... ...");
    player.click(2, 2);
    player.right_click(1, 1);
    player.press_with(Modifiers::COMMAND, Key::Comma);
    player.choose("Dark");
    assert!(player.harness.ctx.global_style().visuals.dark_mode);
    player.choose("Español");
    player.choose("Cerrar");
    assert!(player.sees("Fila 1, columna 1: bandera"));
    assert_eq!(player.board(), "+.. .1. ...");

    let player = Player::launch_in(player.home, |launch| launch.language = None);
    assert_eq!(player.harness.state().app().settings().theme, Theme::Dark);
    assert!(player.sees("Tu partida está en pausa"));
}

#[test]
fn the_look_follows_the_system_until_one_is_chosen() {
    let mut player = Player::new();
    for system in [egui::Theme::Dark, egui::Theme::Light] {
        player.harness.input_mut().system_theme = Some(system);
        player.settle();
        assert_eq!(
            player.harness.ctx.global_style().visuals.dark_mode,
            system == egui::Theme::Dark
        );
    }
}

#[test]
fn animations_can_be_turned_off() {
    let moves_after_a_probe = |player: &mut Player| {
        player.press(Key::N);
        player.wait(5.0);
        player.press(Key::Space);
        player.harness.ctx.requested_repaint_last_pass()
    };
    let mut player = Player::new();
    assert!(moves_after_a_probe(&mut player));
    player.press_with(Modifiers::COMMAND, Key::Comma);
    player.choose("Animations");
    player.press(Key::Escape);
    player.send([egui::Event::PointerGone]);
    assert!(!moves_after_a_probe(&mut player));
}

#[test]
fn a_custom_board_is_checked_as_it_is_typed() {
    let mut player = Player::new();
    player.press(Key::Num4);
    for (field, typed, answer) in [
        ("Rows", "x", "Rows: type a whole number"),
        ("Rows", " 5 ", "of the cells are mines"),
        ("Columns", "8", "of the cells are mines"),
        ("Mines", "10", "25.0% of the cells"),
    ] {
        player.fill(field, typed);
        assert!(player.sees(answer), "{typed}");
    }
    player.press(Key::Enter);
    let wanted = Title::Random(Spec::new(Size::new(5, 8).unwrap(), 10).unwrap());
    assert_eq!((player.view().title(), player.view().phase()), (wanted, Phase::Ready));
}

#[test]
fn a_damaged_settings_file_is_set_aside_with_a_notice() {
    let home = Rc::new(TempDir::new().unwrap());
    fs::write(home.path().join("settings.ron"), "Settings(((").unwrap();
    let mut player = Player::launch_in(home, |_| {});
    assert!(player.sees("settings.ron"));
    player.click(1, 1);
    assert_eq!(player.view().interactions(), 1);
    player.choose("Dismiss");
    assert!(!player.sees("settings.ron"));
}
