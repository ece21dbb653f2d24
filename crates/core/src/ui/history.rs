//! Every game played, latest first, and what can be done with each.

use std::ops::Range;

use super::{Confirmation, Effect, Message, Screen, Tone, Viewer};
use crate::app::{App, Now};
use crate::replay::ReadError;
use crate::session::Command;
use crate::store::{Entry, GameId, Status, StoreError};
use crate::text::{Say, Text};
use crate::tr;

/// The games read beyond each end of the view, so that scrolling seldom reads.
const READ_AHEAD: usize = 100;

/// Every game played, latest first. Only those near the view are read from the store.
#[derive(Debug, Default)]
pub struct History {
    len: usize,
    /// The part of the history that `entries` was read from.
    read: Range<usize>,
    entries: Vec<Entry>,
    fault: Option<StoreError>,
}

/// What can be done with a stored game. [`Say`] gives its label.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum GameAction {
    /// Goes on with it.
    Resume,
    /// Watches it.
    Watch,
    /// Plays its board as a map.
    PlayBoard,
    /// Edits a copy of its board.
    EditBoard,
    /// Writes it to a file.
    Export,
}

impl History {
    /// Counts the games.
    pub fn load(app: &mut App) -> Self {
        match app.games().history_len() {
            Ok(len) => Self { len, ..Self::default() },
            Err(error) => Self { fault: Some(error), ..Self::default() },
        }
    }

    /// The number of games.
    pub fn len(&self) -> usize {
        self.len
    }

    /// Whether there is no game.
    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    /// What to show in place of the games, if they cannot be read or there are none.
    pub fn placeholder(&self, text: Text) -> Option<Message> {
        let none = || Message::new(Tone::Quiet, tr!(text, "history-empty-explained"));
        let fault = self.fault.as_ref().map(|fault| Message::new(Tone::Bad, text.say(fault)));
        fault.or_else(|| self.is_empty().then(none))
    }

    /// Makes sure that [`History::get`] has the games in `rows`.
    pub fn look_at(&mut self, rows: Range<usize>, app: &mut App) {
        if rows.start < self.read.start || rows.end > self.read.end {
            self.read = rows.start.saturating_sub(READ_AHEAD)..rows.end.saturating_add(READ_AHEAD);
            let entries = app.games().history(self.read.start, self.read.len());
            self.fault = entries.as_ref().err().cloned();
            self.entries = entries.unwrap_or_default();
        }
    }

    /// The game in `row`, if it is being looked at.
    pub fn get(&self, row: usize) -> Option<&Entry> {
        self.entries.get(row.checked_sub(self.read.start)?)
    }

    /// What to ask before [`History::clear`].
    pub fn confirm_clear(&self, text: Text) -> Confirmation {
        Confirmation {
            title: tr!(text, "history-clear-title"),
            question: tr!(text, "history-clear-question", count = self.len),
            confirm: tr!(text, "history-clear-confirm"),
        }
    }

    /// Deletes every game and every record.
    pub fn clear(&mut self, app: &mut App) -> Vec<Effect> {
        let failure = app.games().clear().err().map(|error| Effect::failure(&error, app));
        *self = Self::load(app);
        failure.into_iter().collect()
    }
}

impl GameAction {
    /// Every action, for a front end to check that it offers them all.
    pub const ALL: &[Self] =
        &[Self::Resume, Self::Watch, Self::PlayBoard, Self::EditBoard, Self::Export];

    /// What can be done with `entry`, the likeliest first. An unfinished game's board is secret.
    pub fn offered(entry: &Entry) -> &'static [Self] {
        match entry.status {
            Status::Playing => &[Self::Resume, Self::Watch, Self::Export],
            Status::Won | Status::Lost | Status::Quit => &Self::ALL[1..],
        }
    }

    /// Does it with `game`. If that fails, the effects tell the player why.
    pub fn perform(self, game: GameId, app: &mut App, now: Now) -> Vec<Effect> {
        vec![self.try_perform(game, app, now).unwrap_or_else(|error| Effect::failure(&error, app))]
    }

    /// As [`GameAction::perform`], for a front end that answers a failure as an error.
    pub fn try_perform(self, game: GameId, app: &mut App, now: Now) -> Result<Effect, StoreError> {
        let board = |app: &mut App| {
            app.games().replay(game)?.map().ok_or(StoreError::Replay(None, ReadError::NeverDealt))
        };
        Ok(match self {
            Self::Resume => {
                app.resume(game, now)?;
                match app.apply(Command::Resume, now) {
                    Ok(()) => Effect::Show(Screen::Play),
                    Err(refusal) => Effect::refusal(&refusal, app),
                }
            }
            Self::Watch => Viewer::of_own_game(app.games().replay(game)?, app, now).shown(),
            Self::PlayBoard => Effect::play(board(app)?, Vec::new(), app, now),
            Self::EditBoard => Effect::edit(board(app)?, None, app, now),
            Self::Export => Effect::Show(Screen::Export(app.games().replay(game)?.into())),
        })
    }
}

impl Say for GameAction {
    fn say(&self, text: Text) -> String {
        match self {
            Self::Resume => tr!(text, "pause-resume"),
            Self::Watch => tr!(text, "history-watch"),
            Self::PlayBoard => tr!(text, "viewer-play-board"),
            Self::EditBoard => tr!(text, "do-edit-board"),
            Self::Export => tr!(text, "viewer-export"),
        }
    }
}
