//! The window, driven as a player drives it, with no display.
#![allow(clippy::unwrap_used)]

mod advice;
mod analysis;
mod closing;
mod editing;
mod editor_files;
mod keyboard;
mod layout;
mod learn;
#[allow(dead_code, reason = "the window's learner needs no chances")]
#[path = "../../../core/tests/ui/learner.rs"]
mod learner;
mod library;
mod messages;
mod mouse;
mod opening;
mod player;
mod playing;
#[cfg(target_os = "linux")]
mod program;
mod reach;
mod records;
mod settings;
mod viewer;
