//! What each screen holds and what each action does there, for every front end.
//!
//! A front end turns a key, a click or a word into an action, has the screen perform it, carries
//! out the [`Effect`]s that come back, and draws plain data. Nothing here knows keys or pixels.
//!
//! | Screen | State | Actions |
//! |---|---|---|
//! | the game | [`Play`] | [`Action`] |
//! | a replay | [`Viewer`] | [`ViewerAction`] |
//! | a position from anywhere | [`Analysis`] | [`AnalysisAction`] |
//! | past games | [`Records`], [`History`] | [`GameAction`], [`Pickers`] |
//! | replays being imported | [`Import`] | [`ImportAction`] |
//! | the library | [`MapList`] | [`MapAction`] |
//! | the editor | [`editor::MapEditor`] | [`editor::EditorAction`] |
//! | lessons and puzzles | [`learn::Learn`] | [`learn::LearnAction`] |
//! | the settings | [`Setting`] | [`Setting::choose`] |
//!
//! ```
//! use std::time::{Instant, SystemTime};
//!
//! use buscaminas_core::app::{App, FrontEnd, Launch, Now};
//! use buscaminas_core::store::Store;
//! use buscaminas_core::ui::{Action, Effect, Play};
//!
//! # let folder = tempfile::tempdir()?;
//! let now = Now::new(Instant::now(), SystemTime::now());
//! let mut app = App::start(Store::at(folder.path()), Launch::new(FrontEnd::FullScreen), now)?;
//! let mut play = Play::default();
//! play.update(&mut app, now);
//!
//! assert!(play.check(Action::Undo, &app, now).is_err());
//! play.perform(Action::Mark, &mut app, now);
//! assert_eq!(app.view(now).flags(), 1);
//! assert!(matches!(play.perform(Action::Quit, &mut app, now)[..], [Effect::Quit]));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod analysis;
mod custom;
mod disabled;
pub mod editor;
mod effect;
mod figure;
mod files;
mod highlight;
mod history;
mod import;
pub mod learn;
mod library;
mod luck;
mod message;
mod numerals;
mod picker;
mod play;
mod ranking;
mod records;
mod scoreboard;
mod settings;
mod sound;
mod viewer;

pub use analysis::{Analysis, AnalysisAction, TotalQuestion};
pub use custom::CustomBoard;
pub use disabled::Disabled;
pub use effect::{Effect, Screen};
pub use figure::Figure;
pub use files::{exported, open, open_to_edit};
pub use highlight::{Highlight, Role};
pub use history::{Deletion, GameAction, History, HistoryFilter, Listing};
pub use import::{Import, ImportAction};
pub use library::{MapAction, MapItem, MapList, Shelf};
pub use luck::{Luck, LuckControl};
pub use message::{Confirmation, Message, Tone};
pub use numerals::{Numeral, Numerals};
pub use picker::{Facet, Picker, Pickers};
pub use play::{Action, CursorMove, EndingCard, Play, StatusLine, Subject};
pub use ranking::Ranking;
pub use records::Records;
pub use scoreboard::Scoreboard;
pub use settings::{Choice, Program, Section, Setting};
pub use sound::Sound;
pub use viewer::{Commentary, Viewer, ViewerAction};
