//! Signals, job control, and noticing that the terminal has closed.

use std::io;
use std::sync::mpsc::Sender;
use std::thread;

use rustix::event::{PollFd, PollFlags, poll};
use rustix::io::Errno;
use rustix::process::{Signal, kill_current_process_group};
use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM};
use signal_hook::iterator::Signals;

use super::inbox::Message;

/// Reports signals, and the end of the terminal, from now on.
pub(super) fn watch(sender: Sender<Message>) -> io::Result<()> {
    let mut signals = Signals::new([SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM])?;
    let on_hangup = sender.clone();
    thread::spawn(move || {
        signals.forever().try_for_each(|signal| {
            sender.send(if signal == SIGCONT { Message::Continued } else { Message::Ended(signal) })
        })
    });
    // SIGHUP may never come, and crossterm reads a closed terminal for ever without a word.
    thread::spawn(move || has_hung_up().then(|| on_hangup.send(Message::Closed)));
    Ok(())
}

/// Sleeps until the terminal hangs up. Gives `false` at once where that cannot be watched.
fn has_hung_up() -> bool {
    let input = io::stdin();
    let mut watched = [PollFd::new(&input, PollFlags::HUP)];
    while poll(&mut watched, None) == Err(Errno::INTR) {}
    watched[0].revents().intersects(PollFlags::HUP | PollFlags::ERR)
}

/// Stops the whole job as Ctrl-Z does outside raw mode, and returns once it is continued.
pub(super) fn suspend() -> io::Result<()> {
    Ok(kill_current_process_group(Signal::TSTP)?)
}
