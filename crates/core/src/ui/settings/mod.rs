//! The settings screen: one table that every front end lists.

mod row;
mod table;

use std::fmt;

use deunicode::deunicode;
use row::{AnyRow, OFF};

use super::{Message, Tone};
use crate::app::{App, Now};
use crate::rules::FirstProbe;
use crate::text::{Language, Say, Text};
use crate::tr;

/// One thing that the player can choose, and that is remembered. [`Say`] gives its label.
///
/// ```
/// use buscaminas_core::text::{Language, Text};
/// use buscaminas_core::ui::Setting;
///
/// let setting = Setting::named("first-probe").ok_or("no such setting")?;
/// let choices = setting.choices(Text::new(Language::English));
/// assert_eq!(choices[2].label, "May explode");
/// assert_eq!(choices[2].word(Language::English), "risky");
/// # Ok::<(), &str>(())
/// ```
#[derive(Clone, Copy)]
pub struct Setting(&'static dyn AnyRow);

/// One of the values of a [`Setting`] or of a [`Picker`](super::Picker).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Choice {
    /// What a menu calls it.
    pub label: String,
    words: [String; 2],
}

/// A heading over settings that belong together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Section {
    /// How the program looks and speaks.
    General,
    /// What spares the player's hands and eyes, and leaves the game as it is.
    Comforts,
    /// What a player who races the clock wants to see.
    Racing,
    /// How games are dealt and played.
    Rules,
}

/// One of the three programs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Program {
    /// The console.
    Console,
    /// The terminal UI.
    Terminal,
    /// The window.
    Window,
}

impl Setting {
    /// Every setting, section by section.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        table::TABLE.iter().flat_map(|&(_, rows)| rows).copied().map(Self)
    }

    /// The settings that make a difference to `program`.
    pub fn of(program: Program) -> impl Iterator<Item = Self> + Clone {
        Self::all().filter(move |setting| setting.0.programs().contains(&program))
    }

    /// The same, under their headings.
    pub fn sections(program: Program) -> impl Iterator<Item = (Section, Vec<Self>)> {
        table::TABLE.iter().map(move |&(section, rows)| {
            let ours = rows.iter().copied().filter(|row| row.programs().contains(&program));
            (section, ours.map(Self).collect())
        })
    }

    /// The setting that `word` names in either language, whatever its case and accents.
    pub fn named(word: &str) -> Option<Self> {
        Self::all().find(|setting| is_one_of(word, setting.0.words()))
    }

    /// What is typed for it.
    pub fn word(self, language: Language) -> &'static str {
        pick(self.0.words(), language)
    }

    /// Whether it changes how a game is dealt or played, and so may wait for the next one.
    pub fn is_game_option(self) -> bool {
        self.0.is_game_option()
    }

    /// Its values. Those of a switch are off and on, in that order: see [`Choice::is_switch`].
    pub fn choices(self, text: Text) -> Vec<Choice> {
        self.0.choices(text)
    }

    /// The place of its present value among the choices.
    pub fn chosen(self, app: &App) -> usize {
        self.0.chosen(app)
    }

    /// Gives it the value at `index`, at once and for good.
    pub fn choose(self, index: usize, app: &mut App, now: Now) {
        self.0.choose(index, app, now);
    }

    /// Why the options are not quite what the game on the board has, if they are not.
    pub fn caveat(app: &App) -> Option<Message> {
        let (text, options) = (app.text(), app.options());
        let words = if options.no_guess && options.first_probe != FirstProbe::Opening {
            tr!(text, "settings-no-guess-opens")
        } else {
            app.options_wait().then(|| tr!(text, "options-wait"))?
        };
        Some(Message::new(Tone::Caution, words))
    }
}

impl Choice {
    /// `words` are what is typed for it, in English and in Spanish.
    pub(super) fn new(label: String, words: [&str; 2]) -> Self {
        Self { label, words: words.map(Into::into) }
    }

    /// Whether `choices` are only off and on.
    pub fn is_switch(choices: &[Self]) -> bool {
        matches!(choices, [off, _] if off.words == OFF)
    }

    /// What is typed for it.
    pub fn word(&self, language: Language) -> &str {
        pick(self.words.each_ref().map(String::as_str), language)
    }

    /// Whether `word` names it in either language, whatever its case and accents.
    pub fn is_named(&self, word: &str) -> bool {
        is_one_of(word, self.words.each_ref().map(String::as_str))
    }
}

fn is_one_of(typed: &str, words: [&str; 2]) -> bool {
    let typed = deunicode(typed);
    words.iter().any(|word| deunicode(word).eq_ignore_ascii_case(&typed))
}

fn pick<T>([english, spanish]: [T; 2], language: Language) -> T {
    match language {
        Language::English => english,
        Language::Spanish => spanish,
    }
}

impl Say for Setting {
    fn say(&self, text: Text) -> String {
        self.0.label(text)
    }
}

impl Say for Section {
    fn say(&self, text: Text) -> String {
        match self {
            Self::General => tr!(text, "settings-general"),
            Self::Comforts => tr!(text, "settings-comforts"),
            Self::Racing => tr!(text, "settings-racing"),
            Self::Rules => tr!(text, "settings-rules"),
        }
    }
}

impl PartialEq for Setting {
    fn eq(&self, other: &Self) -> bool {
        self.0.words() == other.0.words()
    }
}

impl Eq for Setting {}

impl fmt::Debug for Setting {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.word(Language::English))
    }
}
