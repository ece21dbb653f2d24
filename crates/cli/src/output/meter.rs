//! A progress bar on standard error, for work that turns out to be slow.

use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use buscaminas_core::job::Progress;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use super::{Interrupt, Look};

/// Work that is done sooner than this shows no bar.
const DELAY: Duration = Duration::from_millis(200);
const STEPS: u64 = 1000;

/// The bar shows only on a terminal, and leaves nothing behind.
#[derive(Debug)]
pub(crate) struct Meter {
    bar: ProgressBar,
    began: Instant,
}

impl Meter {
    /// How often a bar is worth drawing.
    pub(crate) const TICK: Duration = Duration::from_millis(50);

    pub(crate) fn new(label: &str, look: Look) -> Self {
        let colour = if look.colour { ":.cyan" } else { "" };
        let style =
            ProgressStyle::with_template(&format!("{{msg}} {{wide_bar{colour}}} {{percent:>3}}%"))
                .unwrap_or_else(|_| ProgressStyle::default_bar())
                .progress_chars(look.pick("█░", "#-"));
        let bar = ProgressBar::new(STEPS)
            .with_style(style)
            .with_message(look.spell(label).into_owned())
            .with_finish(ProgressFinish::AndClear);
        Self { bar, began: Instant::now() }
    }

    /// Whether the work has lasted long enough to tell the player about it.
    pub(crate) fn is_due(&self) -> bool {
        self.began.elapsed() >= DELAY
    }

    /// Shows how far the work has come, from 0 to 1.
    pub(crate) fn show(&self, fraction: f32) {
        if self.is_due() {
            self.bar.set_position((fraction * STEPS as f32) as u64);
        }
    }

    /// Takes the bar away while `print` runs.
    pub(crate) fn aside<T>(&self, print: impl FnOnce() -> T) -> T {
        if self.is_due() { self.bar.suspend(print) } else { print() }
    }

    /// Does `work` and follows its progress. An `interrupt` cancels it.
    pub(crate) fn watch<T>(
        self,
        interrupt: Option<&Interrupt>,
        work: impl FnOnce(&Progress) -> T,
    ) -> T {
        let progress = &Progress::default();
        if self.bar.is_hidden() && interrupt.is_none() {
            return work(progress);
        }
        thread::scope(|scope| {
            // The sender's end is the watcher's sign to stop.
            let (_working, done) = mpsc::channel::<()>();
            scope.spawn(move || {
                while done.recv_timeout(Self::TICK) == Err(RecvTimeoutError::Timeout) {
                    self.show(progress.fraction());
                    if interrupt.is_some_and(Interrupt::has_come) {
                        progress.cancel();
                    }
                }
            });
            work(progress)
        })
    }
}
