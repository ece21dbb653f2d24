//! Things the player should be told once, none of which stops the game.

use std::path::PathBuf;

use super::App;
use crate::map;
use crate::store::StoreError;

/// Something to tell the player.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Notice {
    /// The game plays, but is not being saved.
    GameNotSaved(StoreError),
    /// Saving works again after [`Notice::GameNotSaved`], and nothing waits any more.
    SavingAgain,
    /// The program is closing, and the history lacks some games.
    #[non_exhaustive]
    ClosedUnsaved {
        /// How many.
        games: usize,
        /// Where they were written as replays, if they could be.
        folder: Option<PathBuf>,
    },
    /// The settings could not be loaded or saved.
    SettingsNotSaved(StoreError),
    /// A lesson or the answer to a puzzle could not be saved.
    ProgressNotSaved(StoreError),
    /// A damaged file was set aside, and a new one takes its place.
    SetAside(StoreError),
    /// A part of a file means nothing, and the rest is in use.
    Skipped(StoreError),
    /// Another program played on in this game, so this copy is now a game of its own.
    Forked,
    /// Another program played on in this game while it was paused here, and its moves were taken.
    CaughtUp,
    /// Something about the map that was opened.
    Map(map::Notice),
    /// The daily board was played before, so this game is assisted.
    DailyRepeated,
    /// No-guess was asked for on a map, whose mines never move.
    MapIsFixed,
    /// A rule for guesses was asked for on a map or the daily board, whose mines never move.
    GuessesNotRuled,
    /// The no-guess board is so dense that its mines had to crowd along the edges.
    CrowdedEdges,
    /// Options were given with a resumed game, which keeps its own.
    OptionsWait,
}

impl Notice {
    pub(super) fn of_damage(warning: StoreError) -> Self {
        if warning.is_set_aside() { Self::SetAside(warning) } else { Self::Skipped(warning) }
    }
}

#[derive(Debug, Default)]
pub(super) struct Notices {
    waiting: Vec<Notice>,
    /// Whether the player knows that games are not being saved. A failing disk must not nag.
    told_of_games: bool,
    /// The same for the settings.
    told_of_settings: bool,
}

impl Notices {
    pub(super) fn push(&mut self, notice: Notice) {
        self.waiting.push(notice);
    }

    pub(super) fn saving_fails(&mut self, error: &StoreError) {
        if !std::mem::replace(&mut self.told_of_games, true) {
            self.push(Notice::GameNotSaved(error.clone()));
        }
    }

    pub(super) fn saving_works(&mut self) {
        if std::mem::take(&mut self.told_of_games) {
            self.push(Notice::SavingAgain);
        }
    }

    pub(super) fn settings_fail(&mut self, error: StoreError) {
        if let StoreError::UnknownSetting { .. } = error {
            self.push(Notice::Skipped(error));
        } else if !std::mem::replace(&mut self.told_of_settings, true) {
            self.push(Notice::SettingsNotSaved(error));
        }
    }
}

impl App {
    /// What the player has not yet been told.
    pub fn take_notices(&mut self) -> Vec<Notice> {
        let damage = self.games.take_warnings().into_iter().map(Notice::of_damage);
        damage.chain(self.notices.waiting.drain(..)).collect()
    }
}
