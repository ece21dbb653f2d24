//! The player's preferences, which the three programs share.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::disk::{read_text_if_there, save_versioned, set_aside};
use super::{Store, StoreError};
use crate::language::Language;
use crate::map::versioned;
use crate::rules::{FirstProbe, Size, Spec, WinRule};

const VERSION: u32 = 1;

/// The player's preferences. A field missing from the file has its default.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Settings {
    /// The language, or `None` to follow the system.
    pub language: Option<Language>,
    /// The colours.
    pub theme: Theme,
    /// The random board played last.
    pub board: Spec,
    /// What a random board promises about the first probe.
    pub first_probe: FirstProbe,
    /// Whether random boards can be cleared by logic alone.
    pub no_guess: bool,
    /// The win rule, or `None` for each program's own default.
    pub win: Option<WinRule>,
    /// Whether a zero opens its neighbours.
    pub expansion: bool,
    /// Whether marking a flag turns it into a question mark.
    pub question_marks: bool,
    /// Whether a left click on a number chords.
    pub click_chords: bool,
    /// Whether the window animates.
    pub animations: bool,
    /// How fast the bot plays.
    pub bot_pace: Pace,
    /// The window's width and height, in points.
    pub window: Option<[u16; 2]>,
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
        SettingsFile::default().into()
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Settings", default)]
struct SettingsFile {
    version: u32,
    language: Option<Language>,
    theme: Theme,
    /// Rows, columns and mines; `None` follows the default board.
    board: Option<(usize, usize, usize)>,
    first_probe: FirstProbe,
    no_guess: bool,
    win: Option<WinRule>,
    expansion: bool,
    question_marks: bool,
    click_chords: bool,
    animations: bool,
    bot_pace: Pace,
    window: Option<[u16; 2]>,
}

impl Default for SettingsFile {
    fn default() -> Self {
        Self {
            version: VERSION,
            language: None,
            theme: Theme::default(),
            board: None,
            first_probe: FirstProbe::default(),
            no_guess: false,
            win: None,
            expansion: true,
            question_marks: false,
            click_chords: true,
            animations: true,
            bot_pace: Pace::default(),
            window: None,
        }
    }
}

impl From<SettingsFile> for Settings {
    fn from(file: SettingsFile) -> Self {
        let spec = |(rows, cols, mines)| Spec::new(Size::new(rows, cols).ok()?, mines).ok();
        Self {
            language: file.language,
            theme: file.theme,
            board: file.board.and_then(spec).unwrap_or(Spec::DEFAULT),
            first_probe: file.first_probe,
            no_guess: file.no_guess,
            win: file.win,
            expansion: file.expansion,
            question_marks: file.question_marks,
            click_chords: file.click_chords,
            animations: file.animations,
            bot_pace: file.bot_pace,
            window: file.window,
        }
    }
}

impl From<&Settings> for SettingsFile {
    fn from(settings: &Settings) -> Self {
        let (size, mines) = (settings.board.size(), settings.board.mines());
        Self {
            version: VERSION,
            language: settings.language,
            theme: settings.theme,
            board: (settings.board != Spec::DEFAULT).then_some((size.rows(), size.cols(), mines)),
            first_probe: settings.first_probe,
            no_guess: settings.no_guess,
            win: settings.win,
            expansion: settings.expansion,
            question_marks: settings.question_marks,
            click_chords: settings.click_chords,
            animations: settings.animations,
            bot_pace: settings.bot_pace,
            window: settings.window,
        }
    }
}

impl Store {
    /// The saved settings, or the defaults if there are none. A damaged file is set aside, so
    /// that its error comes once; one from a later release is left as it is.
    pub fn load_settings(&self) -> Result<Settings, StoreError> {
        let Ok(path) = self.settings_path() else { return Ok(Settings::default()) };
        let Some(text) = read_text_if_there(&path)? else { return Ok(Settings::default()) };
        match versioned::read::<SettingsFile>(&text, VERSION) {
            Ok(file) => Ok(file.into()),
            Err(error) if error.is_newer() => Err(StoreError::Ron(path, error)),
            Err(_) => Err(StoreError::SettingsSetAside(set_aside(&path, &[])?)),
        }
    }

    /// Applies `change` to the settings as they are on disk now, which keeps what another
    /// running program has saved meanwhile.
    pub fn change_settings(&self, change: impl FnOnce(&mut Settings)) -> Result<(), StoreError> {
        let mut settings = self.load_settings()?;
        change(&mut settings);
        let ron = versioned::write(&SettingsFile::from(&settings));
        save_versioned(&self.settings_path()?, &ron, VERSION)
    }

    fn settings_path(&self) -> Result<PathBuf, StoreError> {
        Ok(self.config_folder()?.join("settings.ron"))
    }
}
