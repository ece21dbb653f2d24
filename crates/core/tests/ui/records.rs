//! The records and the history.

use buscaminas_core::session::Phase;
use buscaminas_core::store::{GameId, Status};
use buscaminas_core::ui::{Action, Deletion, GameAction, History, Records, Screen, Tone};

use crate::screen::{FrontEnd, WALL, shown, told};
use crate::support::{Home, layout, map, random, secs};

#[test]
fn the_records_open_on_the_current_game_or_else_on_the_kind_played_most() {
    let home = Home::new();
    let mut screen = FrontEnd::on(&home, map("*.. ..."));
    let chosen = |screen: &mut FrontEnd| {
        let records = Records::load(screen);
        records.groups().get(records.chosen()).map(|record| record.games)
    };
    assert_eq!(Records::load(&mut screen).placeholder(screen.text()).unwrap().tone, Tone::Quiet);
    screen.script("probe 1 1");
    screen.play(map(WALL), home.now());
    screen.script("probe 3 2").perform(Action::Retry);
    screen.script("probe 3 2").play(map("*.. ..."), home.now());
    assert_eq!(chosen(&mut screen), Some(1));
    screen.play(random(4, 4, 2), home.now());
    assert_eq!(chosen(&mut screen), Some(2));
}

#[test]
fn a_groups_figures_and_best_times_are_those_of_its_wins() {
    let home = Home::new();
    let mut screen = FrontEnd::on(&home, map(".*."));
    screen.script("probe 1 2");
    assert!(Records::load(&mut screen).why_no_times(screen.text()).is_some());
    screen.perform(Action::Retry);
    screen.script("probe 1 1, probe 1 3");
    let records = Records::load(&mut screen);
    let values: Vec<_> = records.figures(screen.text()).into_iter().map(|it| it.value).collect();
    assert_eq!(values, ["2", "1 · 50%", "1.00 s", "1", "1", "2", "2.00", "100%"]);
    assert_eq!(Some(records.ranked()[0].game), screen.game_id());
}

#[test]
fn the_history_offers_what_suits_each_game_and_can_be_cleared() {
    let home = Home::new();
    let mut screen = FrontEnd::on(&home, map(WALL));
    screen.script("probe 1 1");
    home.wait(secs(10));
    screen.perform(Action::Retry);
    screen.script("probe 3 2");
    let mut history = History::load(&mut screen, home.now());
    history.look_at(0..20, &mut screen);
    let [lost, open] = [0, 1].map(|row| history.get(row).unwrap().clone());
    assert_eq!((history.len(), lost.status, history.get(2)), (2, Status::Lost, None));
    assert_eq!(GameAction::offered(&lost)[0], GameAction::Watch);
    assert_eq!(
        GameAction::offered(&open),
        [GameAction::Resume, GameAction::Watch, GameAction::Export]
    );

    let resumed = GameAction::Resume.perform(open.id, &mut screen, home.now());
    assert!(matches!(shown(resumed), Some(Screen::Play)));
    assert_eq!((screen.seen().phase(), screen.game_id()), (Phase::Playing, Some(open.id)));

    assert!(history.confirm_clear(&mut screen).question.starts_with("All 2 games"));
    history.delete(Deletion::All, &mut screen, home.now());
    assert!(history.is_empty() && history.placeholder(screen.text()).is_some());
}

#[test]
fn a_game_that_is_gone_is_named() {
    let home = Home::new();
    let mut screen = FrontEnd::on(&home, map(WALL));
    screen.script("probe 1 1");
    for action in GameAction::ALL {
        assert!(told(&action.perform(GameId(77), &mut screen, home.now())).contains("Game 77"));
    }
}

#[test]
fn a_group_won_only_by_first_probes_says_why_it_has_no_times() {
    let home = Home::new();
    let mut screen = FrontEnd::on(&home, map(".*"));
    screen.script("probe 1 1");
    let why = Records::load(&mut screen).why_no_times(screen.text()).unwrap();
    assert!(why.contains("won by its first probe sets no time"), "{why}");
}

#[test]
fn the_board_of_a_finished_game_is_edited_as_a_copy_or_played() {
    let home = Home::new();
    let mut screen = FrontEnd::on(&home, map(WALL));
    let game = screen.script("probe 3 2").game_id().unwrap();
    screen.perform(Action::Daily);
    let edited = shown(GameAction::EditBoard.perform(game, &mut screen, home.now()));
    assert!(
        matches!(edited, Some(Screen::EditMap { map, file: None }) if *map.layout() == layout(WALL))
    );
    GameAction::PlayBoard.perform(game, &mut screen, home.now());
    assert_eq!(screen.map().unwrap().layout(), &layout(WALL));
}
