//! The core of Buscaminas: every rule of Minesweeper, with no terminal or window in sight.
//!
//! A player's action travels one way: a screen of [`ui`] performs it on the [`app::App`], which
//! commands the [`session::Session`] and the [`rules`], and plain data comes back to be drawn.
//!
//! | To | Start at |
//! |---|---|
//! | write a front end | [`ui`], [`app`] |
//! | play a game with no disk or threads | [`session`] |
//! | work out a position, or deal a board that needs no guess | [`solver`] |
//! | read, write or edit boards | [`map`], [`editor`] |
//! | watch or judge a game | [`replay`] |
//! | open any file, or read the records | [`store`] |
//! | put any of it into English or Spanish | [`text`] |
//!
//! What these pages show keeps working in later releases. The few items marked `#[doc(hidden)]`
//! serve the project's own tests and benchmarks, and may change.
//!
//! ```
//! use std::time::Duration;
//!
//! use buscaminas_core::rules::{Coord, Level};
//! use buscaminas_core::session::{Board, Command, Options, Session, Setup};
//!
//! let setup = Setup::new(Board::Random(Level::Beginner.spec()), Options::default(), 1);
//! let mut session = Session::new(setup);
//! session.apply(Command::Probe(Coord::new(4, 4)), Duration::ZERO)?;
//! session.apply(Command::GiveUp, Duration::from_secs(3))?;
//!
//! let summary = session.view(Duration::from_secs(9)).summary().copied();
//! assert_eq!(summary.map(|end| (end.time.as_secs(), end.unfound_mines)), Some((3, 10)));
//! # Ok::<(), buscaminas_core::session::Refusal>(())
//! ```

pub mod app;
#[cfg(feature = "clap")]
pub mod args;
pub mod editor;
pub mod job;
mod language;
pub mod map;
pub mod pointer;
pub mod replay;
pub mod rules;
pub mod session;
pub mod solver;
pub mod store;
pub mod text;
pub mod ui;
