//! Which sounds are asked for.

use buscaminas_core::rules::Move;
use buscaminas_core::ui::learn::LearnAction;
use buscaminas_core::ui::{Action, Effect, Sound};

use crate::course::Student;
use crate::screen::{FrontEnd, WALL, told};
use crate::support::{Home, cell, map};

fn heard(effects: Vec<Effect>) -> Vec<Sound> {
    let sound = |effect| if let Effect::Sound(sound) = effect { Some(sound) } else { None };
    effects.into_iter().filter_map(sound).collect()
}

fn play(screen: &mut FrontEnd<'_>, played: Move) -> Vec<Sound> {
    heard(screen.perform(Action::Move(played)))
}

#[test]
fn sound_starts_off_and_its_switch_is_remembered() {
    let home = Home::new();
    let mut screen = FrontEnd::on(&home, map(WALL));
    assert_eq!(play(&mut screen, Move::Probe(cell(1, 1))), []);
    assert_eq!(told(&screen.perform(Action::Sound)), "Sound is on.");
    assert!(FrontEnd::on(&home, map(WALL)).settings().sound);
    assert_eq!(told(&screen.perform(Action::Sound)), "Sound is off.");
    assert_eq!(play(&mut screen, Move::Mark(cell(3, 2))), []);
}

#[test]
fn a_move_makes_one_sound_however_much_it_opens() {
    let home = Home::new();
    let mut screen = FrontEnd::on(&home, map(WALL));
    screen.perform(Action::Sound);
    assert_eq!(play(&mut screen, Move::Probe(cell(1, 1))), [Sound::Open]);
    assert_eq!(play(&mut screen, Move::Mark(cell(3, 2))), [Sound::Flag]);
    assert_eq!(play(&mut screen, Move::Chord(cell(2, 1))), [Sound::Chord]);
    assert_eq!(play(&mut screen, Move::Chord(cell(2, 3))), [], "a refused move");
}

#[test]
fn an_ending_takes_the_place_of_its_move() {
    for (col, sound) in [(1, Sound::Win), (4, Sound::Explosion)] {
        let home = Home::new();
        let mut screen = FrontEnd::on(&home, map("...*"));
        screen.perform(Action::Sound);
        assert_eq!(play(&mut screen, Move::Probe(cell(1, col))), [sound]);
    }
}

#[test]
fn a_lesson_tells_right_from_wrong_and_gives_hints_in_silence() {
    let home = Home::new();
    let mut student = Student::on_page(&home, "all-safe", 2);
    student.screen.perform(Action::Sound);
    let mut hear = |action| heard(student.perform(action));
    assert_eq!(hear(LearnAction::Move(Move::Mark(cell(1, 2)))), [Sound::Wrong]);
    assert_eq!(hear(LearnAction::Hint), []);
    assert_eq!(hear(LearnAction::Move(Move::Probe(cell(1, 2)))), [Sound::Right]);
}
