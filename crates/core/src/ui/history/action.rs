//! What can be done with a stored game.

use crate::app::{App, Now};
use crate::replay::ReadError;
use crate::session::Command;
use crate::store::{Entry, GameId, Status, StoreError};
use crate::text::{Say, Text};
use crate::tr;
use crate::ui::{Effect, Screen, Viewer};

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
