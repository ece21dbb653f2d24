//! The desktop window of Buscaminas.
//!
//! It binds keys and controls to the actions of the core's `ui`, and draws what that holds.
//!
//! Each module uses only those before it: `theme`, `art`, `sound`, `keys`, `widgets`, `board`,
//! `env`, `open`, `sheets`, the screens (which know nothing of each other), `screens`, `window`,
//! `launch`.

mod analysis;
mod art;
mod board;
#[cfg(target_os = "linux")]
mod desktop;
mod editor;
mod env;
mod keys;
mod launch;
mod learn;
mod library;
mod open;
mod play;
mod records;
mod screens;
mod sheets;
mod sound;
mod theme;
mod viewer;
mod widgets;
mod window;

#[doc(hidden)]
pub use art::app_icon;
#[doc(hidden)]
pub use launch::command;
pub use launch::run;
#[doc(hidden)]
pub use window::Window;
