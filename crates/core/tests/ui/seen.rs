//! Each screen that shows or judges a board makes the unfinished games on it assisted.

use buscaminas_core::app::{App, Now};
use buscaminas_core::map::Map;
use buscaminas_core::store::{GameId, Overwrite};
use buscaminas_core::ui::{self, Action, GameAction, MapAction, MapList, Play};

use crate::screen::WALL;
use crate::support::{Home, layout, map};

/// Whether `look` marks the game in hand, and the other unfinished game on its map.
fn marks(look: impl FnOnce(&mut App, Now)) -> [bool; 2] {
    let home = Home::new();
    home.store().save_map(&Map::new(layout(WALL), None).unwrap(), Overwrite::Refuse).unwrap();
    home.play(map(WALL)).moves("probe 1 1");
    let mut player = home.play(map(WALL));
    look(player.moves("probe 1 1"), home.now());
    let other = player.games().history(1, 1).unwrap().remove(0);
    [player.seen().aid().is_some(), other.assisted]
}

#[test]
fn watching_an_unfinished_game_is_help_and_exporting_it_is_on_the_players_honour() {
    let perform = |action: GameAction| marks(|app, now| _ = action.perform(GameId(1), app, now));
    assert_eq!([GameAction::Watch, GameAction::Export].map(perform), [[true; 2], [false; 2]]);
}

#[test]
fn editing_or_sharing_the_map_in_play_is_help() {
    for action in [Action::EditBoard, Action::CopyCode] {
        assert_eq!(marks(|app, now| _ = Play::default().perform(action, app, now)), [true; 2]);
    }
}

#[test]
fn opening_a_maps_file_in_the_editor_is_help() {
    let open = |app: &mut App, now| {
        let file = app.store().open_text(&WALL.replace(' ', "\n")).unwrap();
        ui::open_to_edit(&file, app, now).unwrap();
    };
    assert_eq!(marks(open), [true; 2]);
}

#[test]
fn seeing_a_maps_mines_in_the_library_is_help() {
    for action in [MapAction::Edit, MapAction::CopyCode, MapAction::ShowMines] {
        assert_eq!(
            marks(|app, now| _ = MapList::load(app).perform(action, 0, app, now)),
            [true; 2]
        );
    }
}
