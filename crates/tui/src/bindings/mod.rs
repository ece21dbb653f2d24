//! Which key does what. One table feeds a screen's input, its key reminder, the menu and the help.

pub(crate) mod play;
pub(crate) mod viewer;

use crate::keys::{Key, ctrl};

// These work on every screen.
pub(crate) const QUIT: Key = ctrl('q');
pub(crate) const INTERRUPT: Key = ctrl('c');
pub(crate) const SUSPEND: Key = ctrl('z');
pub(crate) const REPAINT: Key = ctrl('l');
