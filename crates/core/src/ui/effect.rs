//! What is left for a front end to do once an action has been performed.

use std::path::PathBuf;

use super::editor::Dialog;
use super::learn::Topic;
use super::{Analysis, Figure, Import, Message, Sound, Tone, Viewer};
use crate::app::{App, Now};
use crate::map::Map;
use crate::replay::Replay;
use crate::rules::Coord;
use crate::text::Say;

/// Something that only a front end can do.
#[derive(Debug)]
#[non_exhaustive]
pub enum Effect {
    /// Show a passing message.
    Tell(Message),
    /// Take back a message that was to stay, and no longer holds.
    Retract(Message),
    /// Go to another screen.
    Show(Screen),
    /// Another board is on the screen: forget the zoom, the animations and the page of words.
    NewBoard,
    /// Bring this cell into view.
    Reveal(Coord),
    /// The board has changed, starting from this cell.
    Changed(Coord),
    /// Play this, where there is sound.
    Sound(Sound),
    /// Hand the player this position, as `analyze` reads it.
    CopyPosition(String),
    /// Hand the player this share code.
    CopyCode(String),
    /// Leave the program.
    Quit,
}

/// A page or a dialog. Call [`Play::cover`](super::Play::cover) before any that hides the game.
#[derive(Debug)]
#[non_exhaustive]
pub enum Screen {
    /// The game, from under any number of screens.
    Play,
    /// The screen that this one was opened from.
    Previous,
    /// A replay.
    Viewer(Box<Viewer>),
    /// A position.
    Analysis(Box<Analysis>),
    /// Every figure of a game, each with its explanation.
    Figures(Vec<Figure>),
    /// [`Records`](super::Records).
    Records,
    /// [`History`](super::History).
    History,
    /// [`History::of_imported`](super::History::of_imported).
    ImportedGames,
    /// [`MapList`](super::MapList).
    Library,
    /// [`Learn`](super::learn::Learn), opened on this.
    Learn(Topic),
    /// The editor, as it was left.
    Editor,
    /// The editor, on a new map: see [`EditorAction::New`](super::editor::EditorAction::New).
    NewMap,
    /// The editor, on this map.
    EditMap {
        /// The map.
        map: Box<Map>,
        /// The file to save it in, or `None` to work on a copy.
        file: Option<PathBuf>,
    },
    /// The editor, asking this. To cancel, drop it.
    EditorDialog(Box<Dialog>),
    /// Asks for a [`CustomBoard`](super::CustomBoard).
    CustomBoard,
    /// Asks what to [`open`](super::open).
    Open,
    /// Replays on their way into the history.
    Import(Box<Import>),
    /// Asks where or how to write this replay.
    Export(Box<Replay>),
    /// Every [`Setting`](super::Setting).
    Settings,
    /// Asks how much [`Luck`](super::Luck) there should be.
    Luck,
    /// Every action, by name.
    Menu,
    /// How to use the screen in view.
    Help,
}

impl Effect {
    pub(super) fn tell(tone: Tone, words: String) -> Self {
        Self::Tell(Message::new(tone, words))
    }

    /// Tells why something was not done.
    pub(super) fn refusal(reason: &impl Say, app: &App) -> Self {
        Self::tell(Tone::Caution, app.text().say(reason))
    }

    /// Tells what went wrong.
    pub fn failure(error: &impl Say, app: &App) -> Self {
        Self::tell(Tone::Bad, app.text().say(error))
    }

    /// Starts a game on `map`, which may be one of a `pack`, and goes to it.
    pub(super) fn play(map: Map, pack: Vec<Map>, app: &mut App, now: Now) -> Self {
        app.play_in_pack(map, pack, now);
        Self::Show(Screen::Play)
    }

    /// Opens `map` in the editor, which shows its mines.
    pub(super) fn edit(map: Map, file: Option<PathBuf>, app: &mut App, now: Now) -> Self {
        app.reveal_map(&map, now);
        Self::Show(Screen::EditMap { map: Box::new(map), file })
    }

    /// Hands over the share code of `map`, which holds its mines.
    pub(super) fn copy_code(map: &Map, app: &mut App, now: Now) -> Self {
        app.reveal_map(map, now);
        Self::CopyCode(map.share_code())
    }
}
