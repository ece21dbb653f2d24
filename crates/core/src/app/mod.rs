//! What a front end drives. An [`App`] joins the session to the store, so that option precedence,
//! autosave, resuming, records and background work are written once.
//!
//! A front end passes on what the player does, calls [`App::update`] before it draws
//! [`App::view`], and sleeps until input, its [`Waker`], or [`App::next_wake`].
//!
//! ```
//! use std::time::{Instant, SystemTime};
//!
//! use buscaminas_core::app::{App, FrontEnd, Launch, Now};
//! use buscaminas_core::rules::{Coord, Tile};
//! use buscaminas_core::session::Command;
//! use buscaminas_core::store::Store;
//!
//! # let folder = tempfile::tempdir()?;
//! let now = || Now::new(Instant::now(), SystemTime::now());
//! let store = Store::at(folder.path());
//! let mut app = App::start(store.clone(), Launch::new(FrontEnd::FullScreen), now())?;
//! app.apply(Command::Mark(Coord::new(0, 0)), now())?;
//!
//! // The move is already on disk: the next start comes back to it, paused.
//! let mut later = App::start(store, Launch::new(FrontEnd::FullScreen), now())?;
//! later.apply(Command::Resume, now())?;
//! assert_eq!(later.view(now()).tile(Coord::new(0, 0)), Tile::Flag);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod autosave;
mod background;
mod bot;
mod coach;
mod event;
mod games;
mod history;
mod jobs;
mod launch;
mod learning;
mod notice;
mod now;
mod overview;
mod partial;
mod play;
mod preferences;
mod words;

use std::time::Instant;

pub use background::{NoBoardChoice, Task, Work};
pub use coach::Tip;
pub use event::Event;
pub(crate) use jobs::Report;
pub use launch::{FrontEnd, Launch, Request, StartError};
pub use notice::Notice;
pub use now::Now;
pub use partial::PartialHint;

use crate::job::{Answer, Waker};
use crate::map::Map;
use crate::pointer::{Pointer, Trace};
use crate::rules::{Dice, Layout};
use crate::session::{Options, Session};
use crate::solver::NoBoard;
use crate::store::{Best, Games, SaveState, Settings, Store};
use crate::text::Language;

/// The running program, less its input and drawing.
#[derive(Debug)]
pub struct App {
    front_end: FrontEnd,
    store: Store,
    games: Games,
    saves: bool,
    autosave: autosave::Autosave,
    learning: learning::Learning,
    overview: overview::Reader,
    settings: Settings,
    language: Language,
    /// The options of the next game. The current one keeps those it began with.
    options: Options,
    /// A seed that the player gave, until a game has used it.
    given_seed: Option<u64>,
    dice: Dice,
    waker: Waker,
    origin: Instant,
    notices: notice::Notices,
    pointer: Pointer,
    /// The maps of the pack that was played from last.
    pack: Vec<Map>,
    round: Round,
    rounds: u64,
}

/// One game, with everything that ends when another game takes its place.
#[derive(Debug)]
struct Round {
    session: Session,
    events: Vec<Event>,
    trail: Vec<Trace>,
    save_state: SaveState,
    bests: Vec<Best>,
    deal: Answer<Result<Layout, NoBoard>>,
    coach: coach::Coach,
    bot: Option<bot::Autoplay>,
    /// Whether it only tries out a map that is being made, and so is never stored.
    is_play_test: bool,
}

impl Round {
    fn new(session: Session) -> Self {
        Self {
            session,
            events: vec![Event::Began],
            trail: Vec::new(),
            save_state: SaveState::default(),
            bests: Vec::new(),
            deal: Answer::None,
            coach: coach::Coach::default(),
            bot: None,
            is_play_test: false,
        }
    }
}
