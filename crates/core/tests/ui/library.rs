//! The library, and other ways to choose a board.

use buscaminas_core::map::Map;
use buscaminas_core::rules::{Size, Tile};
use buscaminas_core::store::Overwrite;
use buscaminas_core::text::{Language, Text};
use buscaminas_core::ui::{self, CustomBoard, MapAction, MapList, Screen, Tone};

use crate::screen::{FrontEnd, WALL, shown};
use crate::support::{Home, cell, layout, map};

fn with_a_saved_map(home: &Home) -> (FrontEnd<'_>, MapList) {
    let map = Map::new(layout(WALL), Some(cell(1, 1))).unwrap();
    home.store().save_map(&map, Overwrite::Refuse).unwrap();
    let mut screen = FrontEnd::new(home, home.open());
    let list = MapList::load(&mut screen);
    (screen, list)
}

fn preview(list: &MapList) -> String {
    let tiles = Size::new(5, 5).unwrap().coords().map(|at| list.preview(&list.items()[0], at));
    let signs: Vec<char> = tiles.map(Tile::symbol).collect();
    signs.chunks(5).map(String::from_iter).collect::<Vec<_>>().join(" ")
}

#[test]
fn a_preview_shows_what_the_start_cell_opens_and_the_mines_only_on_request() {
    let home = Home::new();
    let (mut screen, mut list) = with_a_saved_map(&home);
    while list.items()[0].verdict().is_none() {
        list.look_at(0, &screen);
    }
    assert_eq!(preview(&list), "00000 11211 ..... ..... .....");
    assert_eq!(list.items()[0].fairness(screen.text()).tone, Tone::Plain);
    list.perform(MapAction::ShowMines, 0, &mut screen, home.now());
    assert_eq!(preview(&list), "00000 00000 0*0*0 00000 0000*");
}

#[test]
fn the_players_maps_come_first_and_only_they_are_edited_in_place_or_deleted() {
    let home = Home::new();
    let (mut screen, mut list) = with_a_saved_map(&home);
    let count = list.items().len();
    let mut edit = |index| shown(list.perform(MapAction::Edit, index, &mut screen, home.now()));
    assert!(matches!(edit(0), Some(Screen::EditMap { file: Some(_), .. })));
    assert!(matches!(edit(1), Some(Screen::EditMap { file: None, .. })));
    for _ in 0..2 {
        list.perform(MapAction::Delete, 0, &mut screen, home.now());
        assert_eq!(list.items().len(), count - 1);
    }
}

#[test]
fn a_board_that_is_opened_is_played_and_a_replay_is_watched() {
    let home = Home::new();
    let mut screen = FrontEnd::on(&home, map(WALL));
    let replay = screen.script("probe 1 1, quit").replay().to_ron();
    let mut open =
        |words| shown(ui::open(home.store().open_text(words), &mut screen, home.now()).unwrap());
    assert!(matches!(open(&replay), Some(Screen::Viewer(_))));
    assert!(matches!(open("*..\n..*"), Some(Screen::Play)));
    assert_eq!(screen.picture(), "... ...");
}

#[test]
fn a_custom_board_names_the_first_field_that_is_wrong() {
    let check = |fields| CustomBoard::check(fields, Text::new(Language::English));
    assert_eq!(check(["9", "x", "y"]), Err("Columns: type a whole number, such as 20.".into()));
    assert!(check(["9", "9", "99999999999999999999"]).unwrap_err().contains("too large"));
    assert!(check(["9", "9", "81"]).unwrap_err().contains("80"));
    let dense = check([" 10 ", "10", "30"]).unwrap();
    assert_eq!((dense.spec.mines(), dense.density.tone, dense.meter), (30, Tone::Caution, 1.0));
}
