//! The one control for luck, and what the play screen says of a ruling.

use buscaminas_core::app;
use buscaminas_core::rules::GuessRule;
use buscaminas_core::session::{Command, Ruling};
use buscaminas_core::solver::Grade;
use buscaminas_core::ui::{Action, Luck, LuckControl, Play, Screen, Subject};

use crate::screen::{FrontEnd, WALL, shown, told};
use crate::settings::set;
use crate::support::{Home, cell, map, random};

fn control(screen: &FrontEnd) -> LuckControl {
    screen.play.luck(screen, screen.now()).unwrap()
}

/// The game `01. 01.`, with its mine at 1 3.
fn before_a_fatal_toss(home: &Home, luck: Luck) -> FrontEnd<'_> {
    let mut screen = FrontEnd::on(home, random(2, 3, 1));
    screen.perform(Action::Luck(luck));
    while !screen.script("probe 1 1").replay().map().unwrap().layout().is_mine(cell(1, 3)) {
        screen.perform(Action::NewGame);
    }
    screen
}

#[test]
fn each_answer_sets_the_game_at_once_and_is_remembered() {
    use GuessRule::{Fair, Strict};
    let home = Home::new();
    let mut screen = FrontEnd::new(&home, home.open());
    assert!(matches!(shown(screen.perform(Action::ChooseLuck)), Some(Screen::Luck)));
    for (luck, wanted) in [
        (Luck::Strict, (false, Strict)),
        (Luck::NoGuess, (true, GuessRule::Luck)),
        (Luck::Fair, (false, Fair)),
        (Luck::Classic, (false, GuessRule::Luck)),
    ] {
        let said = told(&screen.perform(Action::Luck(luck)));
        assert!(said.ends_with(&luck.explain(screen.text())), "{said}");
        for options in [screen.seen().options(), home.open().options()] {
            assert_eq!((options.no_guess, options.guesses), wanted);
        }
        assert_eq!((control(&screen).chosen, control(&screen).is_in_force), (luck, true));
    }
}

#[test]
fn a_rare_combination_from_the_settings_is_named_and_outlasts_its_own_answer() {
    let home = Home::new();
    let mut screen = FrontEnd::new(&home, home.open());
    set(&mut screen, "logic", "hard");
    assert_eq!((control(&screen).chosen, &*control(&screen).label), (Luck::NoGuess, "Logic: hard"));
    set(&mut screen, "guesses", "strict");
    screen.perform(Action::Luck(Luck::NoGuess));
    assert_eq!(control(&screen).label, "Logic: hard, strict");
    assert_eq!(screen.seen().options().logic, Some(Grade::Hard));
    screen.perform(Action::Luck(Luck::Fair));
    assert_eq!((&*control(&screen).label, screen.seen().options().logic), ("Fair guesses", None));
}

#[test]
fn the_control_follows_a_resumed_game_without_remembering_it() {
    let home = Home::new();
    home.launch(app::FrontEnd::Console, |request| request.no_guess = Some(true)).moves("probe 5 5");
    let screen =
        FrontEnd::new(&home, home.launch(app::FrontEnd::FullScreen, |it| it.resume = true));
    assert_eq!((control(&screen).chosen, screen.settings().no_guess), (Luck::NoGuess, false));
}

#[test]
fn the_control_promises_nothing_that_this_game_cannot_keep() {
    let home = Home::new();
    let mut screen = FrontEnd::new(&home, home.open());
    let chosen = screen.script("probe 5 5").perform(Action::Luck(Luck::Fair));
    assert!(told(&chosen).ends_with("This applies from the next game on."));
    assert!(!control(&screen).is_in_force);
    let resumed = Play::default().update(&mut home.open(), home.now());
    assert!(told(&resumed).starts_with("This game keeps to \"Classic luck\"."));

    screen.perform(Action::NewGame);
    let retried = screen.script("probe 5 5").perform(Action::Retry);
    assert!(told(&retried).starts_with("This game keeps to \"Classic luck\"."));
}

#[test]
fn the_control_is_not_offered_on_a_board_that_it_cannot_change() {
    let home = Home::new();
    let mut screen = FrontEnd::on(&home, map(WALL));
    assert_eq!(screen.play.luck(&screen, home.now()), None);
    assert!(told(&screen.perform(Action::ChooseLuck)).contains("never move"));
    screen.perform(Action::Daily);
    assert_eq!(screen.play.luck(&screen, home.now()), None);
}

#[test]
fn a_saved_guess_is_told_until_the_next_move() {
    let home = Home::new();
    let mut screen = FrontEnd::on(&home, random(6, 6, 30));
    screen.perform(Action::Luck(Luck::Fair));
    set(&mut screen, "first-probe", "risky");
    let mine = screen.replay().map().unwrap().layout().mine_cells().next().unwrap();
    screen.apply(Command::Probe(mine), home.now()).unwrap();
    assert_eq!(screen.status().subject, Subject::Ruling(Ruling::Saved));
    assert!(screen.status().words.starts_with("Saved!"));
    assert_eq!(screen.script("mark 6 6").status().subject, Subject::Progress);
}

#[test]
fn after_an_ending_is_undone_the_mines_are_said_to_stay() {
    let home = Home::new();
    let mut screen = before_a_fatal_toss(&home, Luck::Fair);
    let words = screen.script("quit, undo").status().words;
    assert_eq!(words, "You have seen the mines, so they no longer move.");
    screen.script("probe 1 3");
    let card = screen.play.ending(&screen, home.now()).unwrap();
    assert!(card.notes[0].words.contains("this mine could not move"));
}
