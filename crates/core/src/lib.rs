//! The core of Buscaminas: every rule of Minesweeper, with no terminal or window in sight.

pub mod app;
#[cfg(feature = "clap")]
pub mod args;
pub mod editor;
pub mod job;
pub mod map;
pub mod pointer;
pub mod replay;
pub mod rules;
pub mod session;
pub mod solver;
pub mod store;
pub mod text;
