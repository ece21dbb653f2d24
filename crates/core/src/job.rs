//! Work that can outlast a frame: it runs on its own thread, reports progress and can be cancelled.
//!
//! ```
//! use buscaminas_core::job::{Answer, Waker};
//! use buscaminas_core::rules::{Coord, Layout, Size};
//! use buscaminas_core::solver::find_start;
//!
//! let layout = Layout::with_mines(Size::new(3, 3)?, [Coord::new(0, 0)]);
//! let mut start = Answer::ask(&Waker::default(), move |progress| find_start(&layout, progress));
//!
//! start.update(std::time::Duration::MAX);
//! assert!(matches!(start.get(), Some(Some(_))));
//! # Ok::<(), buscaminas_core::rules::SizeError>(())
//! ```

use std::fmt;
use std::panic::{self, AssertUnwindSafe};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU32, Ordering::Relaxed};
use std::sync::mpsc::{Receiver, RecvTimeoutError, channel};
use std::time::Duration;

/// Work running on another thread. Dropping it cancels the work.
#[derive(Debug)]
pub struct Job<T> {
    progress: Arc<Progress>,
    /// `None` comes if the work panicked.
    result: Receiver<Option<T>>,
}

impl<T: Send + 'static> Job<T> {
    /// Starts `work`, and calls `waker` when it has ended, even by a panic.
    pub fn spawn(waker: &Waker, work: impl FnOnce(&Progress) -> T + Send + 'static) -> Self {
        let (sender, result) = channel();
        let job = Self { progress: Arc::default(), result };
        let (progress, waker) = (Arc::clone(&job.progress), waker.clone());
        std::thread::spawn(move || {
            // The panic hook has reported a panic by now, and the work's state dies with it.
            let result = panic::catch_unwind(AssertUnwindSafe(|| work(&progress)));
            if sender.send(result.ok()).is_ok() {
                (waker.0)();
            }
        });
        job
    }

    /// The result, once, if it is ready. Work that panics has none: an [`Answer`] notices that.
    pub fn poll(&mut self) -> Option<T> {
        self.result.try_recv().ok().flatten()
    }

    /// How far the work has come, from 0 to 1.
    pub(crate) fn fraction(&self) -> f32 {
        self.progress.fraction()
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.progress.cancel();
    }
}

/// A place for the answer of a [`Job`]: empty, being worked out, or ready.
#[derive(Debug, Default)]
pub enum Answer<T> {
    /// Nothing was asked, or the job panicked.
    #[default]
    None,
    /// The job is running.
    Pending(Job<T>),
    /// The job's result.
    Ready(T),
}

impl<T: Send + 'static> Answer<T> {
    /// Starts `work`, as [`Job::spawn`] does.
    pub fn ask(waker: &Waker, work: impl FnOnce(&Progress) -> T + Send + 'static) -> Self {
        Self::Pending(Job::spawn(waker, work))
    }

    /// Waits up to `timeout` for a pending job, and says whether it has just ended. One that
    /// panicked leaves the answer empty.
    pub fn update(&mut self, timeout: Duration) -> bool {
        let Self::Pending(job) = self else { return false };
        *self = match job.result.recv_timeout(timeout) {
            Ok(Some(result)) => Self::Ready(result),
            Ok(None) | Err(RecvTimeoutError::Disconnected) => Self::None,
            Err(RecvTimeoutError::Timeout) => return false,
        };
        true
    }

    /// As [`Answer::update`], but a job that panicked gives `fallback`. It is for whoever needs a
    /// result to go on, or would ask again on finding the answer empty.
    pub fn update_or(&mut self, timeout: Duration, fallback: T) -> bool {
        let has_ended = self.update(timeout);
        if has_ended && self.get().is_none() {
            *self = Self::Ready(fallback);
        }
        has_ended
    }

    /// The result, if it is ready.
    pub fn get(&self) -> Option<&T> {
        if let Self::Ready(result) = self { Some(result) } else { None }
    }

    /// Hands over the result, if it is ready, and is then empty.
    pub fn take(&mut self) -> Option<T> {
        match std::mem::replace(self, Self::None) {
            Self::Ready(result) => Some(result),
            waiting => {
                *self = waiting;
                None
            }
        }
    }

    /// Stops a pending job. A result that is ready stays.
    pub(crate) fn cancel(&mut self) {
        if let Self::Pending(_) = self {
            *self = Self::None;
        }
    }

    /// Asks a pending job to stop, and goes on waiting for what it has to show.
    pub(crate) fn stop_early(&self) {
        if let Self::Pending(job) = self {
            job.progress.cancel();
        }
    }

    /// How far a pending job has come, from 0 to 1.
    pub fn fraction(&self) -> Option<f32> {
        if let Self::Pending(job) = self { Some(job.fraction()) } else { None }
    }
}

/// The line between long work and whoever waits for it.
#[derive(Debug, Default)]
pub struct Progress {
    cancelled: AtomicBool,
    fraction_bits: AtomicU32,
}

impl Progress {
    /// Says that `done` steps out of `total` are behind. The fraction never goes back.
    pub(crate) fn report(&self, done: u64, total: u64) {
        let fraction = (done as f32 / total.max(1) as f32).min(1.0);
        // The bits of floats that are not negative are ordered as the floats are.
        self.fraction_bits.fetch_max(fraction.to_bits(), Relaxed);
    }

    /// How far the work has come, from 0 to 1.
    pub fn fraction(&self) -> f32 {
        f32::from_bits(self.fraction_bits.load(Relaxed))
    }

    /// Asks the work to stop.
    pub fn cancel(&self) {
        self.cancelled.store(true, Relaxed);
    }

    /// Whether the work should stop.
    pub(crate) fn is_cancelled(&self) -> bool {
        self.cancelled.load(Relaxed)
    }
}

/// Tells a sleeping front end that a job has finished. The default does nothing.
#[derive(Clone)]
pub struct Waker(Arc<dyn Fn() + Send + Sync>);

impl Waker {
    /// A waker that calls `wake` on the job's thread.
    pub fn new(wake: impl Fn() + Send + Sync + 'static) -> Self {
        Self(Arc::new(wake))
    }
}

impl Default for Waker {
    fn default() -> Self {
        Self::new(|| {})
    }
}

impl fmt::Debug for Waker {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Waker")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn dropping_a_job_stops_its_work() {
        let (stopped, observed) = channel();
        drop(Job::spawn(&Waker::default(), move |progress| {
            while !progress.is_cancelled() {
                std::thread::yield_now();
            }
            stopped.send(()).unwrap();
        }));
        assert_eq!(observed.recv(), Ok(()));
    }

    #[test]
    fn the_result_is_ready_when_the_waker_is_called() {
        let (wake, woken) = channel();
        let mut job = Job::spawn(&Waker::new(move || wake.send(()).unwrap()), |_| 7);
        woken.recv().unwrap();
        assert_eq!((job.poll(), job.poll()), (Some(7), None));
    }

    #[test]
    fn a_job_that_panics_wakes_its_owner_and_is_pending_no_more() {
        let (wake, woken) = channel();
        let waker = Waker::new(move || wake.send(()).unwrap());
        let mut answer = Answer::<u8>::ask(&waker, |_| panic!("a bug"));
        woken.recv().unwrap();
        assert!(answer.update(Duration::ZERO));
        assert!(matches!(answer, Answer::None));
    }

    #[test]
    fn the_fallback_stands_in_only_for_a_job_that_panicked() {
        let settled = |mut answer: Answer<u8>| {
            answer.update_or(Duration::MAX, 0);
            answer.take()
        };
        assert_eq!(settled(Answer::ask(&Waker::default(), |_| panic!("a bug"))), Some(0));
        assert_eq!(settled(Answer::ask(&Waker::default(), |_| 7)), Some(7));
        assert_eq!(settled(Answer::None), None);
    }
}
