//! The jobs that a screen starts: how long it waits for one, and those that read the store.

use std::time::Duration;

use super::{App, FrontEnd, Notice};
use crate::job::{Answer, Progress};
use crate::store::{Games, StoreError};

/// What a job found in the store, and the damage that it met there.
#[derive(Debug)]
pub(crate) struct Report<T> {
    found: T,
    warnings: Vec<StoreError>,
}

impl App {
    /// How long a screen waits for a job that it has just started. The console cannot draw again
    /// until its next line, and the others must not miss a frame.
    pub(crate) fn job_timeout(&self) -> Duration {
        match self.front_end {
            FrontEnd::Console => Duration::from_secs(5),
            FrontEnd::FullScreen => Duration::from_millis(4),
        }
    }

    /// Starts `work` on a connection of its own to the store.
    pub(crate) fn ask_store<T: Send + 'static>(
        &self,
        work: impl FnOnce(&mut Games, &Progress) -> T + Send + 'static,
    ) -> Answer<Report<T>> {
        let mut games = self.games.reopen();
        Answer::ask(&self.waker, move |progress| Report {
            found: work(&mut games, progress),
            warnings: games.take_warnings(),
        })
    }

    /// What a job of [`App::ask_store`] has found, if it ends within `timeout`.
    pub(crate) fn take_report<T: Send + 'static>(
        &mut self,
        answer: &mut Answer<Report<T>>,
        timeout: Duration,
    ) -> Option<T> {
        answer.update(timeout);
        let Report { found, warnings } = answer.take()?;
        warnings.into_iter().for_each(|warning| self.notices.push(Notice::of_damage(warning)));
        Some(found)
    }
}
