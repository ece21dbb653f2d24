//! The window, driven as a player drives it, with no display.
#![allow(clippy::unwrap_used)]

mod advice;
mod keyboard;
mod mouse;
mod opening;
mod player;
mod playing;
#[cfg(target_os = "linux")]
mod program;
mod settings;
