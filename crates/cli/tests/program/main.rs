//! The real `buscaminas` program, driven as people and scripts drive it.
#![allow(clippy::unwrap_used)]

mod commands;
mod editor;
#[cfg(unix)]
mod faults;
mod history;
mod import;
mod learn;
mod manual;
mod packs;
mod pasted;
mod piped;
mod practice;
mod promises;
mod reference;
mod sandbox;
mod scripts;
mod seen;
mod spoken;
mod storage;
#[cfg(unix)]
mod terminal;
#[cfg(unix)]
mod tty;
mod verdicts;
mod words;
