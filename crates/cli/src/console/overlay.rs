//! What a terminal shows only for a while. It goes on the alternate screen, which has no scrollback.

use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::thread;
use std::time::Instant;

use buscaminas_core::rules::Coord;
use buscaminas_core::session::{PEEK_TIME, View};
use buscaminas_core::tr;

use super::drawn;
use crate::failure::Result;
use crate::keyboard::{Keyboard, Line};
use crate::output::{Interrupt, Meter, Output, palette};

const ENTER: &str = "\x1b[?1049h";
const LEAVE: &str = "\x1b[?1049l";
const WIPE: &str = "\x1b[H\x1b[J";

/// Whether the alternate screen is in use.
static IS_UP: AtomicBool = AtomicBool::new(false);

/// Shows the peek until its time is up, or Ctrl-C cuts it short.
pub(super) fn peek(view: View, focus: Coord, out: &mut Output) -> Result {
    let (began, interrupt) = (Instant::now(), Interrupt::catch());
    on_alternate_screen(out, |out| {
        out.lines(&drawn::peek_lines(view, focus, out.look, out.text))?;
        while let Some(left) = PEEK_TIME.checked_sub(began.elapsed())
            && !interrupt.has_come()
        {
            let countdown = tr!(out.text, "peek-countdown", seconds = left.as_secs() + 1);
            out.verbatim(&format!("\r{}\x1b[K", out.look.paint(palette::ACCENT, &countdown)))?;
            out.flush()?;
            thread::sleep(left.min(2 * Meter::TICK));
        }
        Ok(())
    })
}

/// Hides the board until Enter, which gives a blank line. `None` is Ctrl-C or Ctrl-D.
pub(super) fn pause(keyboard: &mut Keyboard, out: &mut Output) -> Result<Option<Line>> {
    on_alternate_screen(out, |out| {
        out.say_in(palette::STRONG, &tr!(out.text, "paused"))?;
        Ok(keyboard.ask("", out)?.map(|_| Ok(String::new())))
    })
}

fn on_alternate_screen<T>(
    out: &mut Output,
    show: impl FnOnce(&mut Output) -> Result<T>,
) -> Result<T> {
    IS_UP.store(true, SeqCst);
    out.verbatim(&format!("{ENTER}{WIPE}"))?;
    let outcome = show(out);
    let left = out.verbatim(&way_out()).and_then(|()| out.flush());
    IS_UP.store(false, SeqCst);
    left.and(outcome)
}

/// What takes the terminal back to its usual screen, if it is not there.
pub(super) fn way_out() -> String {
    // Wiping first serves the terminals that have only one screen.
    if IS_UP.load(SeqCst) { format!("{WIPE}{LEAVE}") } else { String::new() }
}
