//! Every setting that the player can choose. A new one is a row here, and shows up everywhere.

use super::Program::{self, Console, Terminal, Window};
use super::Section;
use super::row::{AnyRow, Place, Row};
use crate::app::App;
use crate::rules::WinRule;
use crate::session::Options;
use crate::solver::Grade;
use crate::text::Language;
use crate::tr;
use crate::ui::Luck;

const EVERYWHERE: &[Program] = &[Console, Terminal, Window];

pub(super) static TABLE: &[(Section, &[&dyn AnyRow])] = &[
    (Section::General, GENERAL),
    (Section::Comforts, COMFORTS),
    (Section::Rules, RULES),
    (Section::Racing, RACING),
];

static GENERAL: &[&dyn AnyRow] = &[
    &Row {
        words: ["theme", "tema"],
        label: |text| tr!(text, "settings-theme"),
        programs: &[Terminal, Window],
        place: Place::Saved(|settings| &mut settings.theme),
    },
    &Row {
        words: ["language", "idioma"],
        label: |text| tr!(text, "settings-language"),
        programs: EVERYWHERE,
        place: Place::Other(language, |app, language, _| app.set_language(language)),
    },
    &Row {
        words: ["screen-reader", "lector"],
        label: |text| tr!(text, "settings-screen-reader"),
        programs: &[Console],
        place: Place::Saved(|settings| &mut settings.screen_reader),
    },
    &Row {
        words: ["bot-pace", "ritmo"],
        label: |text| tr!(text, "settings-bot-pace"),
        programs: &[Terminal, Window],
        place: Place::Saved(|settings| &mut settings.bot_pace),
    },
    &Row {
        words: ["animations", "animaciones"],
        label: |text| tr!(text, "settings-animations"),
        programs: &[Window],
        place: Place::Saved(|settings| &mut settings.animations),
    },
    &Row {
        words: ["sound", "sonido"],
        label: |text| tr!(text, "settings-sound"),
        programs: &[Window],
        place: Place::Saved(|settings| &mut settings.sound),
    },
];

static COMFORTS: &[&dyn AnyRow] = &[
    &Row {
        words: ["click-chords", "clic-despeja"],
        label: |text| tr!(text, "settings-click-chords"),
        programs: &[Terminal, Window],
        place: Place::Saved(|settings| &mut settings.click_chords),
    },
    &Row {
        words: ["click-flags", "clic-marca"],
        label: |text| tr!(text, "settings-click-flags"),
        programs: EVERYWHERE,
        place: Place::Saved(|settings| &mut settings.click_flags),
    },
    &Row {
        words: ["fade-numbers", "atenuar"],
        label: |text| tr!(text, "settings-fade-numbers"),
        programs: EVERYWHERE,
        place: Place::Saved(|settings| &mut settings.fade_numbers),
    },
    &Row {
        words: ["count-down", "descontar"],
        label: |text| tr!(text, "settings-count-down"),
        programs: EVERYWHERE,
        place: Place::Saved(|settings| &mut settings.count_down),
    },
];

static RULES: &[&dyn AnyRow] = &[
    // The other two have a control for it in plain sight.
    &Row {
        words: ["luck", "azar"],
        label: |text| tr!(text, "settings-luck"),
        programs: &[Console],
        place: Place::Game(Luck::of, |options, luck| luck.apply(options)),
    },
    &Row {
        words: ["no-guess", "sin-adivinar"],
        label: |text| tr!(text, "settings-no-guess"),
        programs: EVERYWHERE,
        place: Place::Game(|options| options.no_guess, |options, value| options.no_guess = value),
    },
    &Row {
        words: ["logic", "lógica"],
        label: |text| tr!(text, "settings-logic"),
        programs: EVERYWHERE,
        place: Place::Game(|options| options.logic.filter(|_| options.no_guess), set_logic),
    },
    &Row {
        words: ["guesses", "adivinar"],
        label: |text| tr!(text, "settings-guesses"),
        programs: EVERYWHERE,
        place: Place::Game(|options| options.guesses, |options, value| options.guesses = value),
    },
    &Row {
        words: ["first-probe", "primer-sondeo"],
        label: |text| tr!(text, "settings-first-probe"),
        programs: EVERYWHERE,
        place: Place::Game(
            |options| options.first_probe,
            |options, value| options.first_probe = value,
        ),
    },
    &Row {
        words: ["expansion", "expansión"],
        label: |text| tr!(text, "settings-expansion"),
        programs: EVERYWHERE,
        place: Place::Game(|options| options.expansion, |options, value| options.expansion = value),
    },
    &Row {
        words: ["question-marks", "interrogaciones"],
        label: |text| tr!(text, "settings-question-marks"),
        programs: EVERYWHERE,
        place: Place::Game(
            |options| options.question_marks,
            |options, value| options.question_marks = value,
        ),
    },
    &Row::<WinRule> {
        words: ["flags-win", "ganar-marcando"],
        label: |text| tr!(text, "settings-flags-win"),
        programs: EVERYWHERE,
        place: Place::Game(|options| options.win, |options, value| options.win = value),
    },
];

static RACING: &[&dyn AnyRow] = &[
    &Row {
        words: ["cell-size", "casillas"],
        label: |text| tr!(text, "settings-cell-size"),
        programs: &[Terminal, Window],
        place: Place::Saved(|settings| &mut settings.cell_size),
    },
    &Row {
        words: ["mines-left", "minas-restantes"],
        label: |text| tr!(text, "settings-mines-left"),
        programs: EVERYWHERE,
        place: Place::Other(
            |app| app.settings().counts_mines_left(),
            |app, on, _| app.change_settings(|settings| settings.mines_left = Some(on)),
        ),
    },
    &Row {
        words: ["fine-clock", "décimas"],
        label: |text| tr!(text, "settings-fine-clock"),
        programs: &[Terminal, Window],
        place: Place::Saved(|settings| &mut settings.fine_clock),
    },
    &Row {
        words: ["live-figures", "cifras"],
        label: |text| tr!(text, "settings-live-figures"),
        programs: EVERYWHERE,
        place: Place::Saved(|settings| &mut settings.live_figures),
    },
];

/// The language in use, which the command line may have chosen, or `None` if it is the system's.
fn language(app: &App) -> Option<Language> {
    let spoken = app.text().language();
    (app.settings().language.is_some() || spoken != Language::of_system()).then_some(spoken)
}

/// Whoever picks a grade wants boards that have one.
fn set_logic(options: &mut Options, logic: Option<Grade>) {
    options.logic = logic;
    options.no_guess |= logic.is_some();
}
