//! The core of Buscaminas: every rule of Minesweeper, with no terminal or window in sight.

pub mod editor;
pub mod job;
pub mod map;
pub mod rules;
pub mod solver;
pub mod store;
pub mod text;
