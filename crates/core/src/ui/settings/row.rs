//! A row of the table of settings, and the kinds of value that it can hold.

use super::{Choice, Program};
use crate::app::{App, Now};
use crate::rules::{FirstProbe, GuessRule, WinRule};
use crate::session::Options;
use crate::solver::Grade;
use crate::store::{CellSize, Pace, Settings, Theme};
use crate::text::{Language, Text, capitalised};
use crate::tr;
use crate::ui::Luck;

/// What is typed for something, in English and in Spanish.
pub(super) type Words = [&'static str; 2];

pub(super) const OFF: Words = ["off", "no"];
const ON: Words = ["on", "sí"];

pub(super) struct Row<T> {
    pub words: Words,
    pub label: fn(Text) -> String,
    /// The programs that it makes a difference to.
    pub programs: &'static [Program],
    pub place: Place<T>,
}

/// Where a setting is kept.
pub(super) enum Place<T> {
    Saved(fn(&mut Settings) -> &mut T),
    /// Among the options of the next game, which are remembered too.
    Game(fn(Options) -> T, fn(&mut Options, T)),
    Other(fn(&App) -> T, fn(&mut App, T, Now)),
}

/// A [`Row`] of any type.
pub(super) trait AnyRow: Sync {
    fn words(&self) -> Words;
    fn label(&self, text: Text) -> String;
    fn programs(&self) -> &[Program];
    fn is_game_option(&self) -> bool;
    fn choices(&self, text: Text) -> Vec<Choice>;
    fn chosen(&self, app: &App) -> usize;
    fn choose(&self, index: usize, app: &mut App, now: Now);
}

impl<T: Value> AnyRow for Row<T> {
    fn words(&self) -> Words {
        self.words
    }

    fn label(&self, text: Text) -> String {
        (self.label)(text)
    }

    fn programs(&self) -> &[Program] {
        self.programs
    }

    fn is_game_option(&self) -> bool {
        matches!(self.place, Place::Game(..))
    }

    fn choices(&self, text: Text) -> Vec<Choice> {
        T::ALL.iter().map(|&(value, words)| Choice::new(value.label(text), words)).collect()
    }

    fn chosen(&self, app: &App) -> usize {
        let chosen = match self.place {
            Place::Saved(field) => *field(&mut app.settings().clone()),
            Place::Game(get, _) => get(app.options()),
            Place::Other(get, _) => get(app),
        };
        T::ALL.iter().position(|&(value, _)| value == chosen).unwrap_or_default()
    }

    fn choose(&self, index: usize, app: &mut App, now: Now) {
        let Some(&(value, _)) = T::ALL.get(index) else { return };
        match self.place {
            Place::Saved(field) => app.change_settings(|settings| *field(settings) = value),
            Place::Game(_, set) => app.choose_option(|options| set(options, value), now),
            Place::Other(_, set) => set(app, value, now),
        }
    }
}

pub(super) trait Value: Copy + PartialEq + 'static {
    /// Every value, in menu order.
    const ALL: &[(Self, Words)];

    fn label(self, text: Text) -> String;
}

impl Value for bool {
    const ALL: &[(Self, Words)] = &[(false, OFF), (true, ON)];

    fn label(self, text: Text) -> String {
        if self { tr!(text, "switch-on") } else { tr!(text, "switch-off") }
    }
}

impl Value for WinRule {
    const ALL: &[(Self, Words)] = &[(Self::Classic, OFF), (Self::Conjecture, ON)];

    fn label(self, text: Text) -> String {
        (self == Self::Conjecture).label(text)
    }
}

impl Value for Option<Language> {
    const ALL: &[(Self, Words)] = &[
        (None, ["auto", "auto"]),
        (Some(Language::English), ["en", "en"]),
        (Some(Language::Spanish), ["es", "es"]),
    ];

    fn label(self, text: Text) -> String {
        self.map_or_else(
            || tr!(text, "settings-system-language"),
            |language| language.own_name().into(),
        )
    }
}

impl Value for Theme {
    const ALL: &[(Self, Words)] = &[
        (Self::System, ["system", "sistema"]),
        (Self::Light, ["light", "claro"]),
        (Self::Dark, ["dark", "oscuro"]),
        (Self::Classic, ["classic", "clásico"]),
    ];

    fn label(self, text: Text) -> String {
        text.say(&self)
    }
}

impl Value for Pace {
    const ALL: &[(Self, Words)] = &[
        (Self::Slow, ["slow", "lento"]),
        (Self::Normal, ["normal", "normal"]),
        (Self::Fast, ["fast", "rápido"]),
    ];

    fn label(self, text: Text) -> String {
        text.say(&self)
    }
}

impl Value for CellSize {
    const ALL: &[(Self, Words)] = &[
        (Self::Fit, ["fit", "ajustado"]),
        (Self::Small, ["small", "pequeño"]),
        (Self::Medium, ["medium", "mediano"]),
        (Self::Large, ["large", "grande"]),
    ];

    fn label(self, text: Text) -> String {
        match self {
            Self::Fit => tr!(text, "cell-size-fit"),
            Self::Small => tr!(text, "cell-size-small"),
            Self::Medium => tr!(text, "cell-size-medium"),
            Self::Large => tr!(text, "cell-size-large"),
        }
    }
}

impl Value for FirstProbe {
    const ALL: &[(Self, Words)] = &[
        (Self::Opening, ["opening", "apertura"]),
        (Self::Safe, ["safe", "seguro"]),
        (Self::Risky, ["risky", "arriesgado"]),
    ];

    fn label(self, text: Text) -> String {
        text.say(&self)
    }
}

impl Value for Luck {
    const ALL: &[(Self, Words)] = &[
        (Self::Classic, ["classic", "clásico"]),
        (Self::Fair, ["fair", "justo"]),
        (Self::Strict, ["strict", "estricto"]),
        (Self::NoGuess, ["no-guess", "sin-adivinar"]),
    ];

    fn label(self, text: Text) -> String {
        text.say(&self)
    }
}

impl Value for GuessRule {
    const ALL: &[(Self, Words)] = &[
        (Self::Luck, ["luck", "clásico"]),
        (Self::Fair, ["fair", "justo"]),
        (Self::Strict, ["strict", "estricto"]),
    ];

    fn label(self, text: Text) -> String {
        match self {
            Self::Luck => tr!(text, "settings-guesses-luck"),
            Self::Fair => tr!(text, "settings-guesses-fair"),
            Self::Strict => tr!(text, "settings-guesses-strict"),
        }
    }
}

impl Value for Option<Grade> {
    const ALL: &[(Self, Words)] = &[
        (None, ["any", "cualquiera"]),
        (Some(Grade::Easy), ["easy", "fácil"]),
        (Some(Grade::Medium), ["medium", "medio"]),
        (Some(Grade::Hard), ["hard", "difícil"]),
        (Some(Grade::Evil), ["evil", "diabólico"]),
    ];

    fn label(self, text: Text) -> String {
        match self {
            Some(grade) => capitalised(&text.say(&grade)),
            None => tr!(text, "settings-logic-any"),
        }
    }
}
