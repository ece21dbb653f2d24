//! The terminal UI as a player uses it: in process, and as the real program in a pseudo-terminal.

#![allow(clippy::unwrap_used)]

mod advice;
mod analysis;
mod editor;
mod games;
mod keyboard;
mod learn;
mod looks;
mod menus;
mod mouse;
#[cfg(unix)]
mod process;
#[cfg(unix)]
mod pty;
mod support;
