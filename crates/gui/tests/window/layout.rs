//! What must be seen whole, without scrolling, in the wordier language.

use buscaminas_core::session::Board;
use buscaminas_core::text::Language;
use egui::{Event, Key, Rect};
use egui_kittest::kittest::Queryable;

use crate::player::{Player, SIZES, SMALLEST, sketch};

fn in_spanish(rows: &str, size: [f32; 2]) -> Player {
    let mut player = Player::launch(|launch| {
        launch.language = Some(Language::Spanish);
        launch.request.board = Some(Board::Map(sketch(rows)));
    });
    player.resize(size);
    player
}

fn is_inside(place: Rect, size: [f32; 2]) -> bool {
    Rect::from_min_size(egui::Pos2::ZERO, size.into()).shrink(14.0).contains_rect(place)
}

#[test]
fn the_longest_verdict_of_a_loss_needs_no_scrolling() {
    for size in SIZES {
        let mut player = in_spanish("..*.. .....", size);
        player.click(1, 1);
        player.click(2, 4);
        player.click(2, 3);
        player.right_click(1, 5);
        player.click(2, 4);
        player.until(|player| player.sees("Un error"));
        assert!(player.sees("se apoyó en una bandera equivocada"));
        assert!(is_inside(player.place_of("Un error"), size), "{size:?}");
    }
}

#[test]
fn what_an_ending_has_no_room_for_is_in_its_tooltip() {
    let mut player = in_spanish("..*..", SMALLEST);
    player.click(1, 1);
    player.wait(1.0);
    player.click(1, 3);
    player.until(|player| player.sees("Un error"));
    assert!(!player.sees("Estimado"));
    // A tooltip wants a move after the last click, and then a rest. The clock moves only when told.
    player.wait(1.0);
    player.send([Event::PointerMoved(player.place_of("Un error").center())]);
    player.wait(1.0);
    player.wait(1.0);
    assert!(player.sees("Estimado"));
}

#[test]
fn a_loss_has_its_banner_and_a_figure_clear_of_its_buttons() {
    let mut player = in_spanish("..*..", [780.0, 480.0]);
    player.click(1, 1);
    player.click(1, 3);
    assert!(player.sees("¡BOOM!"));
    let undo = player.harness.get_by_label("Deshacer").rect();
    assert!(player.place_of("Tiempo: ").right() < undo.left());
}

#[test]
fn the_invitation_to_find_the_safe_move_has_its_words_at_the_first_size() {
    let mut player = in_spanish("..*..", SIZES[2]);
    player.click(1, 1);
    player.click(1, 3);
    player.until(|player| player.sees("Buscar la jugada segura"));
    assert!(player.place_of("Buscar la jugada segura").width() > 100.0);
}

#[test]
fn a_win_keeps_its_time_beside_a_new_record_in_the_smallest_window() {
    let mut player = in_spanish("..*.", SMALLEST);
    player.click(1, 1);
    player.wait(2.0);
    player.click(1, 4);
    assert!(player.sees("récord") && is_inside(player.place_of("Tiempo:"), SMALLEST));
}

#[test]
fn the_whole_menu_fits_the_smallest_window() {
    let mut player = in_spanish("*..", SMALLEST);
    player.press(Key::F10);
    assert!(is_inside(player.place_of("Cómo se juega"), SMALLEST));
}

#[test]
fn a_narrow_editor_explains_its_tools() {
    let mut player = Player::editing("...");
    player.resize(SMALLEST);
    assert!(player.sees("Click or drag to draw mines"));
    player.press(Key::Space);
    assert!(player.sees("Mines: 1"));
    player.choose("Start");
    assert!(player.sees("Click the cell where the player will begin"));
}

#[test]
fn cells_too_small_for_their_chances_say_how_to_read_them() {
    let mut player = Player::on_map(&format!(".*{}*", ".".repeat(27)));
    player.resize(SMALLEST);
    player.click(1, 1);
    player.press(Key::O);
    player.until(|player| player.sees("Zoom in to read the chances"));
    (0..3).for_each(|_| player.press(Key::Plus));
    assert!(player.sees("Each figure is the chance of a mine"));
}
