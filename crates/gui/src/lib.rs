//! The desktop window of Buscaminas.
//!
//! It holds no rule of the game: a screen turns input into commands for the core's `App`, and
//! draws the `View` that comes back. Screens are built from `widgets` and the one `board`, in the
//! colours of a `theme`, with pictures from `art`.

mod art;
mod board;
#[cfg(target_os = "linux")]
mod desktop;
mod editor;
mod env;
mod keys;
mod launch;
mod library;
mod open;
mod play;
mod records;
mod sheets;
mod theme;
mod viewer;
mod widgets;
mod window;

#[doc(hidden)]
pub use art::app_icon;
use buscaminas_core::text::Catalog;
#[doc(hidden)]
pub use launch::command;
pub use launch::run;
#[doc(hidden)]
pub use window::Window;

static CATALOG: Catalog =
    buscaminas_core::catalog!("window", "pages", "editor", "library", "records", "viewer");
