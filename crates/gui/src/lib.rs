//! The desktop window of Buscaminas.
#![allow(dead_code, unused_imports)]

mod art;
mod board;
mod keys;
mod theme;
mod widgets;
