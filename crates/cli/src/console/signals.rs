//! Putting the terminal back when a signal ends the program.

use std::io::{self, Write};
use std::thread;

use rustix::termios::{OptionalActions, tcgetattr, tcsetattr};
use signal_hook::consts::{SIGHUP, SIGQUIT, SIGTERM};
use signal_hook::iterator::Signals;
use signal_hook::low_level::emulate_default_handler;

use super::overlay;

/// The line editor turns bracketed paste on while it reads.
const END_PASTE_MODE: &str = "\x1b[?2004l";

/// From now on, a fatal signal first undoes what the line editor, a peek or a pause has set.
pub(super) fn restore_terminal_on_end() {
    let modes = tcgetattr(io::stdin()).ok();
    // If the system refuses a handler, the signals just end the program as usual.
    let Ok(mut signals) = Signals::new([SIGHUP, SIGQUIT, SIGTERM]) else { return };
    thread::spawn(move || {
        let Some(signal) = signals.forever().next() else { return };
        // The lock is never given back, so the game prints nothing after this.
        let mut stdout = io::stdout().lock();
        // The terminal may be gone, so each step is tried whatever became of the one before.
        let _ = writeln!(stdout, "{}{END_PASTE_MODE}", overlay::way_out());
        let _ = modes.map(|modes| tcsetattr(io::stdin(), OptionalActions::Now, &modes));
        let _ = emulate_default_handler(signal);
    });
}
