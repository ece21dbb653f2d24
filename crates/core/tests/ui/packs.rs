//! Packs of maps: what is won, and what comes next.

use std::fs;

use buscaminas_core::map::Map;
use buscaminas_core::store::{Overwrite, Win};
use buscaminas_core::text::{Language, Text};
use buscaminas_core::ui::{self, Action, MapAction, MapItem, MapList, Play};

use crate::support::{Home, Player, layout};

/// Each is won by probing its two corners.
fn maps() -> [Map; 3] {
    [(".*.", "1 Monday"), (".**.", "2 Tuesday"), (".***.", "10 Friday")]
        .map(|(rows, name)| Map::new(layout(rows), None).unwrap().with_name(name))
}

fn home_with_a_pack() -> Home {
    let home = Home::new();
    for map in maps() {
        home.store().save_map_in("Week 1", &map, Overwrite::Refuse).unwrap();
    }
    home
}

/// Wins, takes the first offer of the ending, and gives that offer with the ending's notes.
fn win(home: &Home, app: &mut Player) -> (Action, String) {
    app.set_language(Some(Language::English));
    let last = app.seen().size().cols();
    app.moves(&format!("probe 1 1, probe 1 {last}"));
    let card = Play::default().ending(app, home.now()).unwrap();
    Play::default().perform(card.next[0], app, home.now());
    (card.next[0], card.notes.into_iter().map(|note| note.words).collect())
}

#[test]
fn each_win_offers_the_next_map_and_the_library_counts_them() {
    let home = home_with_a_pack();
    let mut app = home.open();
    MapList::load(&mut app).perform(MapAction::Play, 0, &mut app, home.now());
    let (offer, notes) = win(&home, &mut app);
    assert!(offer == Action::NextMap && notes.contains("Next: 2 Tuesday."), "{notes}");

    let list = MapList::load(&mut app);
    assert_eq!(Text::new(Language::English).say(&list.shelves()[0]), "week-1 · 1 of 3 won");
    let wins: Vec<_> = list.items()[..3].iter().map(MapItem::win).collect();
    assert_eq!(wins, [Some(Win::Unassisted), None, None]);

    app.moves("mark 1 1, undo");
    assert_eq!(win(&home, &mut app).0, Action::NextMap);
    assert_eq!(MapList::load(&mut app).items()[1].win(), Some(Win::Assisted));
    let (offer, notes) = win(&home, &mut app);
    assert!(offer == Action::Library && notes.contains("last map of the pack"), "{notes}");
}

#[test]
fn a_loss_does_not_offer_the_next_map() {
    let home = home_with_a_pack();
    let mut app = home.open();
    MapList::load(&mut app).perform(MapAction::Play, 0, &mut app, home.now());
    app.moves("probe 1 2");
    assert!(!Play::default().ending(&app, home.now()).unwrap().next.contains(&Action::NextMap));
    assert_eq!(MapList::load(&mut app).items()[0].win(), None);
}

#[test]
fn a_game_that_is_resumed_is_still_in_its_pack() {
    let home = home_with_a_pack();
    let mut app = home.open();
    MapList::load(&mut app).perform(MapAction::Play, 1, &mut app, home.now());
    app.moves("probe 1 1");
    drop(app);
    assert_eq!(home.open().next_map(), Some(&maps()[2]));
}

#[test]
fn a_text_of_share_codes_is_a_pack_wherever_it_lies() {
    let home = Home::new();
    let path = home.folder.path().join("homework.txt");
    fs::write(&path, maps().map(|map| map.share_code()).join("\n")).unwrap();
    let mut app = home.open();
    ui::open(home.store().open_text(path.to_str().unwrap()), &mut app, home.now()).unwrap();
    assert_eq!(app.map(), Some(maps()[0].clone().with_name("homework 1")));
    assert_eq!(app.next_map(), Some(&maps()[1].clone().with_name("homework 2")));
}
