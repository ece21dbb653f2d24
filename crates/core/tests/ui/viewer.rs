//! Watching a replay.

use buscaminas_core::session::Direction::{Backward, Forward};
use buscaminas_core::session::{Aid, Phase};
use buscaminas_core::solver::HintKind;
use buscaminas_core::ui::{Action, GameAction, Screen, Tone, Viewer, ViewerAction};

use crate::screen::{FrontEnd, WALL, shown, told, viewer};
use crate::support::{Home, cell, map, secs};

/// A game with a hint at 2 s, a needless guess at 3 s, and a fatal one at 5 s.
fn lost(home: &Home) -> (FrontEnd<'_>, Viewer) {
    let mut screen = FrontEnd::on(home, map(WALL));
    screen.script("probe 1 1, mark 3 2").perform(Action::Hint);
    screen.script("probe 5 1, mark 3 4, probe 5 5");
    let viewer = viewer(screen.perform(Action::Review), home.now());
    (screen, viewer)
}

#[test]
fn a_lost_game_opens_on_the_choice_that_lost_it() {
    let home = Home::new();
    let (screen, viewer) = lost(&home);
    let commentary = viewer.commentary(screen.text()).unwrap();
    assert!(commentary.message.words.starts_with("The next move, at (5,5), loses the game."));
    assert_eq!((commentary.message.tone, commentary.reason.is_some()), (Tone::Bad, true));
    let highlight = viewer.highlight();
    assert_eq!(highlight.played, Some(cell(5, 5)));
    assert_eq!(highlight.target.map(|(_, kind)| kind), Some(HintKind::Safe));
}

#[test]
fn a_hint_is_no_move() {
    let home = Home::new();
    let (mut screen, mut viewer) = lost(&home);
    viewer.perform(ViewerAction::End(Backward), &mut screen, home.now());
    let ways = [Forward; 6]
        .into_iter()
        .zip([1, 2, 3, 4, 5, 5])
        .chain([Backward; 6].into_iter().zip([4, 3, 2, 1, 0, 0]));
    for (way, played) in ways {
        viewer.perform(ViewerAction::Step(way), &mut screen, home.now());
        assert_eq!(
            (viewer.place(), viewer.playback().view().interactions()),
            ((played, 5), played)
        );
    }
}

#[test]
fn the_next_guess_is_shown_with_the_clock_at_which_it_was_made() {
    let home = Home::new();
    let (mut screen, mut viewer) = lost(&home);
    viewer.perform(ViewerAction::Before(2), &mut screen, home.now());
    for (way, time, at) in [(Forward, 3, (5, 1)), (Forward, 5, (5, 5)), (Backward, 3, (5, 1))] {
        viewer.perform(ViewerAction::Risk(way), &mut screen, home.now());
        assert_eq!(
            (viewer.playback().time(), viewer.focus()),
            (secs(time), Some(cell(at.0, at.1)))
        );
    }
    assert!(viewer.commentary(screen.text()).unwrap().message.words.starts_with("Coming next"));
}

#[test]
fn while_it_plays_the_next_guess_may_be_the_very_next_move() {
    let home = Home::new();
    let (mut screen, mut viewer) = lost(&home);
    for action in
        [ViewerAction::Risk(Backward), ViewerAction::Step(Backward), ViewerAction::Step(Forward)]
    {
        viewer.perform(action, &mut screen, home.now());
    }
    viewer.perform(ViewerAction::PlayOrPause, &mut screen, home.now());
    viewer.perform(ViewerAction::Risk(Forward), &mut screen, home.now());
    assert_eq!(viewer.focus(), Some(cell(5, 1)));
}

#[test]
fn it_plays_in_time_and_not_while_it_is_paused() {
    let home = Home::new();
    let (mut screen, mut viewer) = lost(&home);
    viewer.perform(ViewerAction::End(Backward), &mut screen, home.now());
    viewer.perform(ViewerAction::Faster, &mut screen, home.now());
    viewer.perform(ViewerAction::PlayOrPause, &mut screen, home.wait(secs(60)));
    viewer.update(home.wait(secs(1)));
    assert_eq!(viewer.playback().time(), secs(2));
    let effects = viewer.perform(ViewerAction::Export, &mut screen, home.now());
    assert!(matches!(shown(effects), Some(Screen::Export(_))) && !viewer.playback().is_playing());
}

#[test]
fn trying_again_goes_on_from_the_point_in_view() {
    let home = Home::new();
    let (mut screen, mut viewer) = lost(&home);
    let effects = viewer.perform(ViewerAction::TryAgain, &mut screen, home.now());
    assert!(matches!(shown(effects), Some(Screen::Play)));
    let view = screen.seen();
    assert_eq!(
        (view.phase(), view.interactions(), view.aid()),
        (Phase::Playing, 4, Some(Aid::Undo))
    );
}

#[test]
fn an_unfinished_games_board_stays_secret() {
    let home = Home::new();
    let mut screen = FrontEnd::on(&home, map(WALL));
    let game = screen.script("probe 1 1").game_id().unwrap();
    let mut viewer = viewer(GameAction::Watch.perform(game, &mut screen, home.now()), home.now());
    assert_eq!(viewer.figures(screen.text()), []);
    for action in [ViewerAction::TryAgain, ViewerAction::PlayBoard, ViewerAction::EditBoard] {
        let effects = viewer.perform(action, &mut screen, home.now());
        assert!(told(&effects).starts_with("This game is not over") && shown(effects).is_none());
    }
}
