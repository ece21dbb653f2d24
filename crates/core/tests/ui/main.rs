//! What the screens hold and do, with no toolkit.

#![allow(clippy::unwrap_used)]

mod analysis;
mod comforts;
mod course;
mod editor;
mod exercise;
mod hints;
mod history;
mod import;
mod learner;
mod library;
mod logic;
mod luck;
mod packs;
mod play;
mod practice;
mod racing;
mod records;
mod screen;
mod seen;
mod settings;
mod sound;
#[allow(dead_code, reason = "these tests need only some of the game's helpers")]
#[path = "../game/support.rs"]
mod support;
mod viewer;
