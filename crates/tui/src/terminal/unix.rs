//! Signals, job control, and noticing that the terminal has closed.

use std::io;
use std::sync::mpsc::Sender;
use std::thread;

use rustix::event::{PollFd, PollFlags, poll};
use rustix::io::Errno;
use rustix::process::{Signal, getpgrp, getpid, getsid, kill_current_process_group, kill_process};
use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP};
use signal_hook::iterator::Signals;

use super::inbox::Wakeup;

/// Reports signals, and the end of the terminal, from now on.
pub(super) fn watch(sender: Sender<Wakeup>) -> io::Result<()> {
    let mut signals = Signals::new([SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP])?;
    let on_hangup = sender.clone();
    thread::spawn(move || {
        signals.forever().try_for_each(|signal| {
            sender.send(match signal {
                SIGTSTP => Wakeup::Suspended,
                SIGCONT => Wakeup::Continued,
                _ => Wakeup::Ended(signal),
            })
        })
    });
    // SIGHUP may never come, and crossterm reads a closed terminal for ever without a word.
    thread::spawn(move || has_hung_up().then(|| on_hangup.send(Wakeup::Closed)));
    Ok(())
}

/// Sleeps until the terminal hangs up. Gives `false` at once where that cannot be watched.
fn has_hung_up() -> bool {
    let input = io::stdin();
    let mut watched = [PollFd::new(&input, PollFlags::HUP)];
    while poll(&mut watched, None) == Err(Errno::INTR) {}
    watched[0].revents().intersects(PollFlags::HUP | PollFlags::ERR)
}

/// What a suspension stops.
#[derive(Clone, Copy, Debug)]
pub(super) enum Reach {
    /// The program and any script around it, as Ctrl-Z does outside raw mode.
    Job,
    Program,
}

/// Stops, and returns once continued. SIGTSTP is caught, so it takes SIGSTOP to do that.
pub(super) fn suspend(reach: Reach) -> io::Result<()> {
    // No shell stands above the session's own group, so nobody would ever continue it.
    if getsid(None)? == getpgrp() {
        return Ok(());
    }
    Ok(match reach {
        Reach::Job => kill_current_process_group(Signal::STOP),
        Reach::Program => kill_process(getpid(), Signal::STOP),
    }?)
}
