//! Things the player should be told once, none of which stops the game.

use std::mem::{Discriminant, discriminant};

use super::App;
use crate::map;
use crate::store::StoreError;

/// Something to tell the player.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Notice {
    /// The game plays, but is not being saved.
    GameNotSaved(StoreError),
    /// The settings could not be loaded or saved.
    SettingsNotSaved(StoreError),
    /// A damaged file was set aside, and a new one takes its place.
    SetAside(StoreError),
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
    /// Options were given with a resumed game, which keeps its own.
    OptionsWait,
}

#[derive(Debug, Default)]
pub(super) struct Notices {
    waiting: Vec<Notice>,
    /// The kinds of trouble already told, so that a failing disk does not nag at every move.
    troubles: Vec<Discriminant<Notice>>,
}

impl Notices {
    pub(super) fn push(&mut self, notice: Notice) {
        self.waiting.push(notice);
    }

    /// Tells of a storage error as `trouble`, unless one of that kind was told before.
    pub(super) fn trouble(&mut self, error: StoreError, trouble: fn(StoreError) -> Notice) {
        if error.is_set_aside() {
            return self.push(Notice::SetAside(error));
        }
        let notice = trouble(error);
        if !self.troubles.contains(&discriminant(&notice)) {
            self.troubles.push(discriminant(&notice));
            self.push(notice);
        }
    }
}

impl App {
    /// What the player has not yet been told.
    pub fn take_notices(&mut self) -> Vec<Notice> {
        std::mem::take(&mut self.notices.waiting)
    }
}
