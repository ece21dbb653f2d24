//! One game as it is played: a [`Command`] goes in and a [`View`] comes out.
//!
//! A session adds to the rules what takes time or memory: dealing on the first probe, the clock,
//! pausing, the peek, the rules for guesses, and a log from which the game can be played again.
//! Every `now` is the time since any fixed moment.
//!
//! ```
//! use std::time::Duration;
//!
//! use buscaminas_core::rules::{Coord, Level, Tile};
//! use buscaminas_core::session::{Board, Command, Options, Session, Setup};
//!
//! let setup = Setup::new(Board::Random(Level::Beginner.spec()), Options::default(), 7);
//! let mut session = Session::new(setup);
//! session.apply(Command::Probe(Coord::new(4, 4)), Duration::from_secs(10))?;
//!
//! let view = session.view(Duration::from_secs(12));
//! assert_eq!(view.tile(Coord::new(4, 4)), Tile::Open(0));
//! assert_eq!(view.clock(), Duration::from_secs(2));
//! # Ok::<(), buscaminas_core::session::Refusal>(())
//! ```

mod clock;
mod command;
mod deal;
mod play;
mod referee;
mod setup;
mod summary;
mod tally;
mod view;

pub use command::{Aid, Command, Event, Refusal};
pub use jiff::civil::Date;
pub use play::{PEEK_TIME, Session};
pub use referee::Ruling;
pub use setup::{Board, MapName, Options, Setup, Title};
pub(crate) use summary::per_second;
pub use summary::{Clicks, Summary};
pub use view::{Direction, Peek, Phase, View};
