//! Catching Ctrl-C for a while, to stop one piece of work rather than the program.

use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::sync::{Arc, LazyLock};

use signal_hook::consts::SIGINT;
use signal_hook::flag;

/// While this lives, Ctrl-C is noted instead of ending the program.
#[derive(Debug)]
pub(crate) struct Interrupt(&'static Flags);

#[derive(Debug)]
struct Flags {
    is_fatal: Arc<AtomicBool>,
    has_come: Arc<AtomicBool>,
}

/// A handler cannot be taken out again, so there is one for good, and a flag switches it.
static FLAGS: LazyLock<Flags> = LazyLock::new(|| {
    let flags = Flags { is_fatal: Arc::new(true.into()), has_come: Arc::default() };
    // If the system refuses a handler, Ctrl-C just ends the program as usual.
    let _ = flag::register_conditional_default(SIGINT, Arc::clone(&flags.is_fatal))
        .and_then(|_| flag::register(SIGINT, Arc::clone(&flags.has_come)));
    flags
});

impl Interrupt {
    pub(crate) fn catch() -> Self {
        FLAGS.has_come.store(false, SeqCst);
        FLAGS.is_fatal.store(false, SeqCst);
        Self(&FLAGS)
    }

    pub(crate) fn has_come(&self) -> bool {
        self.0.has_come.load(SeqCst)
    }
}

impl Drop for Interrupt {
    fn drop(&mut self) {
        self.0.is_fatal.store(true, SeqCst);
    }
}
