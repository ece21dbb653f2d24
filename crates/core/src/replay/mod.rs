//! Games that have been played: their record, watching them again, and judging their moves.
//!
//! A [`Replay`] holds no picture of the board. It is a log of commands that is played through a
//! real [`Session`], so it cannot disagree with the rules.
//!
//! ```
//! use std::time::Duration;
//!
//! use buscaminas_core::replay::{Playback, Replay};
//! use buscaminas_core::rules::{Coord, Level};
//! use buscaminas_core::session::{Board, Command, Options, Session, Setup};
//!
//! let setup = Setup::new(Board::Random(Level::Beginner.spec()), Options::default(), 7);
//! let mut session = Session::new(setup);
//! session.apply(Command::Probe(Coord::new(4, 4)), Duration::ZERO)?;
//!
//! let file = Replay::of(&session).to_ron();
//! let mut playback = Playback::new(Replay::from_ron(&file)?);
//! playback.step_forward();
//! assert_eq!(playback.view().rows(), session.view(Duration::ZERO).rows());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod error;
mod formats;
mod judge;
mod judgement;
mod native;
mod packed;
mod performance;
mod playback;
mod review;
pub(crate) mod saved;
mod stats;
mod study;

use std::time::Duration;

pub use error::{Damage, Loss, Notice, ReadError, WriteError};
pub use formats::Format;
pub(crate) use formats::PlayedAt;
pub(crate) use judge::FatalMove;
pub use judgement::{GuessKind, Judgement, Postmortem, WrongFlag};
pub use native::NativeError;
pub(crate) use native::VERSION as RON_VERSION;
pub use performance::Performance;
pub use playback::{Playback, Speed};
pub use review::{Judged, Outcome, Review};
pub use stats::Stats;
pub use study::Sightings;
pub(crate) use study::Study;

use crate::map::Map;
use crate::pointer::Trace;
use crate::rules::{Layout, WinRule};
use crate::session::{Aid, Clicks, Event, Session, Setup};

/// A whole game, finished or not: its setup, its layout and every command with its time.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Replay {
    pub(crate) setup: Setup,
    /// `None` if the game never got as far as a deal.
    pub(crate) layout: Option<Layout>,
    pub(crate) log: Vec<Event>,
    /// The pointer's path. It is shown, but the log alone decides the game.
    pub(crate) trail: Vec<Trace>,
    /// `None` if the game was played here.
    pub(crate) source: Option<Source>,
}

/// What is known about a game from another program, beyond its moves.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Source {
    player: String,
    /// The kind of game, by the number that those programs give it.
    mode: u16,
    /// As our mouse counted them, with those that made no command.
    clicks: Clicks,
}

impl Replay {
    /// The record of `session` so far.
    pub fn of(session: &Session) -> Self {
        Self {
            setup: session.setup().clone(),
            layout: session.game().layout().cloned(),
            log: session.log().to_vec(),
            trail: Vec::new(),
            source: None,
        }
    }

    /// The player that another program's file names, or else nothing. It is safe to print.
    pub fn player(&self) -> &str {
        self.source.as_ref().map_or("", |source| &source.player)
    }

    /// The commands, in order.
    pub fn log(&self) -> &[Event] {
        &self.log
    }

    /// The pointer's path, which is empty for a game played by keyboard.
    pub fn trail(&self) -> &[Trace] {
        &self.trail
    }

    /// The time of the last command or movement.
    pub fn duration(&self) -> Duration {
        let commands = self.log.iter().map(|event| event.time);
        commands.chain(self.trail.iter().map(|trace| trace.time)).max().unwrap_or_default()
    }

    /// The board as a map to play or edit, with a safe first probe as its start cell.
    pub fn map(&self) -> Option<Map> {
        self.session().dealt_map()
    }

    /// The game as it stood after its last command.
    pub fn session(&self) -> Session {
        let mut session = self.session_after(self.log.len());
        session.set_replaying(false);
        session
    }

    /// The game as it stood after its first `events` commands, ready for the rest of them.
    pub(crate) fn session_after(&self, events: usize) -> Session {
        let mut session = Session::with_stored_deal(self.setup.clone(), self.layout.clone());
        session.set_replaying(true);
        session.set_recorded_clicks(self.source.as_ref().map(|source| source.clicks));
        run(&mut session, &self.log[..events]);
        session
    }

    /// A new, assisted game that begins where this one stood after `events` commands.
    pub(crate) fn branch_after(&self, events: usize) -> Session {
        let board = self.session().retry().setup().board.clone();
        let Setup { mut options, seed, .. } = self.setup;
        // With the mines fixed, flags that had to wait for proof would win halfway through the log.
        if !options.guesses.is_luck() {
            options.win = WinRule::Classic;
        }
        let mut session = Session::new(Setup::new(board, options, seed).aided(Some(Aid::Undo)));
        run(&mut session, &self.log[..events]);
        session
    }
}

fn run(session: &mut Session, log: &[Event]) {
    for event in log {
        // A log holds the clicks that were refused, too. They are refused again.
        let _ = session.apply(event.command, event.time);
    }
}
