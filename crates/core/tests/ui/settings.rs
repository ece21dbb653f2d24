//! The one table of settings.

use buscaminas_core::app;
use buscaminas_core::rules::FirstProbe;
use buscaminas_core::store::Theme;
use buscaminas_core::text::Language;
use buscaminas_core::ui::{Choice, Program, Setting};

use crate::screen::FrontEnd;
use crate::support::Home;

pub(crate) fn set(screen: &mut FrontEnd, name: &str, value: &str) {
    let (setting, now) = (Setting::named(name).unwrap(), screen.now());
    let index = setting.choices(screen.text()).iter().position(|choice| choice.is_named(value));
    setting.choose(index.unwrap(), screen, now);
}

#[test]
fn every_value_of_every_setting_holds_at_once_and_after_a_restart() {
    let home = Home::new();
    let mut player = home.open();
    for setting in Setting::all() {
        for index in (0..setting.choices(player.text()).len()).rev() {
            setting.choose(index, &mut player, home.now());
            assert_eq!(
                [setting.chosen(&player), setting.chosen(&home.open())],
                [index; 2],
                "{setting:?}"
            );
        }
    }
}

#[test]
fn each_word_names_one_setting_and_every_theme_and_language_is_on_offer() {
    let text = Home::new().open().text();
    for setting in Setting::all() {
        for &language in Language::ALL {
            assert_eq!(Setting::named(setting.word(language)), Some(setting));
        }
    }
    let choices = |name| Setting::named(name).unwrap().choices(text);
    assert_eq!(
        [choices("theme").len(), choices("language").len()],
        [Theme::ALL.len(), Language::ALL.len() + 1]
    );
    assert!(
        Choice::is_switch(&choices("flags-win")) && !Choice::is_switch(&choices("first-probe"))
    );
    let has_reader =
        |program| Setting::of(program).any(|it| Some(it) == Setting::named("screen-reader"));
    assert_eq!([Program::Console, Program::Window].map(has_reader), [true, false]);
}

#[test]
fn choosing_what_the_command_line_gave_makes_it_last() {
    let home = Home::new();
    let risky = |request: &mut app::Request| request.first_probe = Some(FirstProbe::Risky);
    let mut screen = FrontEnd::new(&home, home.launch(app::FrontEnd::Console, risky));
    set(&mut screen, "expansion", "off");
    assert_eq!(home.open().options().first_probe, FirstProbe::Opening);
    set(&mut screen, "primer-sondeo", "arriesgado");
    assert_eq!(home.open().options().first_probe, FirstProbe::Risky);
}

#[test]
fn an_option_that_is_not_in_force_says_why() {
    let home = Home::new();
    let mut screen = FrontEnd::new(&home, home.open());
    set(&mut screen, "first-probe", "safe");
    assert_eq!(Setting::caveat(&screen), None);
    set(screen.script("probe 5 5, pause"), "expansion", "off");
    assert_eq!(Setting::caveat(&screen).unwrap().words, "This applies from the next game on.");
    set(&mut screen, "no-guess", "on");
    assert!(Setting::caveat(&screen).unwrap().words.starts_with("Without guessing"));
}
