//! The player's preferences, which the three programs share.

use serde::{Deserialize, Serialize};

use crate::language::Language;
use crate::rules::{FirstProbe, GuessRule, Spec, WinRule};
use crate::solver::Grade;

pub(super) const VERSION: u32 = 1;

/// The player's preferences. The fields' names are the keys of the file, where a missing one has
/// its default.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Settings {
    version: u32,
    /// The language, or `None` to follow the system.
    pub language: Option<Language>,
    /// The colours.
    pub theme: Theme,
    /// The random board played last.
    #[serde(with = "stored_board")]
    pub board: Spec,
    /// What a random board promises about the first probe.
    pub first_probe: FirstProbe,
    /// Whether random boards can be cleared by logic alone.
    pub no_guess: bool,
    /// The grade of such boards, or `None` for any.
    pub logic: Option<Grade>,
    /// What becomes of a guess on a random board.
    pub guesses: GuessRule,
    /// The win rule, or `None` for each program's own default.
    pub win: Option<WinRule>,
    /// Whether a zero opens its neighbours.
    pub expansion: bool,
    /// Whether marking a flag turns it into a question mark.
    pub question_marks: bool,
    /// Whether a left click on a number chords.
    pub click_chords: bool,
    /// Whether clicking or chording a number flags its covered neighbours, if all must be mines.
    pub click_flags: bool,
    /// Whether a number with nothing left to do fades.
    pub fade_numbers: bool,
    /// Whether a number shows the flags that it still lacks.
    pub count_down: bool,
    /// How large the game's cells are.
    pub cell_size: CellSize,
    /// Whether the counter shows the mines less the flags, or `None` to follow the theme.
    pub mines_left: Option<bool>,
    /// Whether the running clock shows tenths of a second.
    pub fine_clock: bool,
    /// Whether 3BV/s and efficiency are shown during a game.
    pub live_figures: bool,
    /// Whether the window animates.
    pub animations: bool,
    /// Whether the window plays sounds.
    pub sound: bool,
    /// How fast the bot plays.
    pub bot_pace: Pace,
    /// The window's width and height, in points.
    pub window: Option<[u16; 2]>,
    /// Whether the console speaks in sentences, and draws no board.
    pub screen_reader: bool,
}

/// The colours of the window and the terminal UI.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Theme {
    /// Light or dark, as the system or the terminal is.
    #[default]
    System,
    /// Light.
    Light,
    /// Dark.
    Dark,
    /// Grey and bevelled.
    Classic,
}

impl Theme {
    /// Every theme, in menu order.
    pub const ALL: &[Self] = &[Self::System, Self::Light, Self::Dark, Self::Classic];
}

/// How large the game's cells are, unless the player zooms.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum CellSize {
    /// As large as lets the board fit.
    #[default]
    Fit,
    /// That of the classic programs.
    Small,
    /// Half as large again.
    Medium,
    /// Larger still.
    Large,
}

/// How fast the bot plays.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Pace {
    /// Slowly enough to think along.
    Slow,
    /// Like a practised player.
    #[default]
    Normal,
    /// A blur.
    Fast,
}

impl Pace {
    /// Every pace, slowest first.
    pub const ALL: [Self; 3] = [Self::Slow, Self::Normal, Self::Fast];
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            version: VERSION,
            language: None,
            theme: Theme::default(),
            board: Spec::DEFAULT,
            first_probe: FirstProbe::default(),
            no_guess: false,
            logic: None,
            guesses: GuessRule::default(),
            win: None,
            expansion: true,
            question_marks: false,
            click_chords: true,
            click_flags: false,
            fade_numbers: false,
            count_down: false,
            cell_size: CellSize::default(),
            mines_left: None,
            fine_clock: false,
            live_figures: false,
            animations: true,
            sound: false,
            bot_pace: Pace::default(),
            window: None,
            screen_reader: false,
        }
    }
}

/// Rows, columns and mines, or `None` to follow the default board.
mod stored_board {
    use serde::de::Error;
    use serde::{Deserialize, Deserializer, Serialize, Serializer};

    use crate::rules::{Size, Spec};

    pub(super) fn serialize<S: Serializer>(spec: &Spec, to: S) -> Result<S::Ok, S::Error> {
        let counts = (spec.size().rows(), spec.size().cols(), spec.mines());
        (*spec != Spec::DEFAULT).then_some(counts).serialize(to)
    }

    pub(super) fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<Spec, D::Error> {
        let spec = |(rows, cols, mines)| Spec::new(Size::new(rows, cols).ok()?, mines).ok();
        let spec = Option::deserialize(from)?.map_or(Some(Spec::DEFAULT), spec);
        spec.ok_or_else(|| D::Error::custom("no such board"))
    }
}

impl Settings {
    /// Whether the counter shows the mines less the flags, as it does in the Classic theme unless
    /// the player says otherwise.
    pub(crate) fn counts_mines_left(&self) -> bool {
        self.mines_left.unwrap_or(self.theme == Theme::Classic)
    }

    pub(super) fn with_current_version(self) -> Self {
        Self { version: VERSION, ..self }
    }
}
