//! Keeps the overview of the player's progress fresh, and studies their games, in the background.

use std::time::Duration;

use super::{App, Now, Report};
use crate::job::Answer;
use crate::store::{Overview, StoreError};

/// The games that are studied between two looks at the figures.
const BATCH: usize = 100;

/// The overview last read, and the work on the next.
#[derive(Debug, Default)]
pub(super) struct Reader {
    latest: Option<Result<Overview, StoreError>>,
    next: Answer<Report<Result<Overview, StoreError>>>,
    /// Whether the store may have changed since the last read began.
    pub(super) is_stale: bool,
}

impl App {
    /// How the player is getting on, once [`App::follow_overview`] has read it.
    pub(crate) fn overview(&self) -> Option<&Result<Overview, StoreError>> {
        self.overview.latest.as_ref()
    }

    /// Reads the overview afresh, and begins on the games that are not yet studied.
    pub(crate) fn refresh_overview(&mut self, now: Now) {
        self.overview.is_stale = false;
        // The figures come first, as they stand.
        self.read_overview(0, now);
        self.take_overview(self.job_timeout(), now);
        self.take_overview(self.job_timeout(), now);
    }

    /// Takes in finished work. Games are studied only for as long as a screen calls this, and so
    /// not beside a game whose clock is running.
    pub(crate) fn follow_overview(&mut self, now: Now) {
        match self.overview.is_stale {
            true => self.refresh_overview(now),
            false => self.take_overview(Duration::ZERO, now),
        }
    }

    fn read_overview(&mut self, to_study: usize, now: Now) {
        self.overview.next = self.ask_store(move |games, progress| {
            let studied = games.study_latest(to_study, progress);
            // A store that cannot be written still has its figures, and must not be asked for ever.
            let overview = games.overview(now.calendar)?;
            Ok(if studied.is_ok() { overview } else { Overview { unstudied: 0, ..overview } })
        });
    }

    fn take_overview(&mut self, timeout: Duration, now: Now) {
        let mut next = std::mem::take(&mut self.overview.next);
        let Some(overview) = self.take_report(&mut next, timeout) else {
            self.overview.next = next;
            return;
        };
        if overview.as_ref().is_ok_and(|overview| overview.unstudied > 0) {
            self.read_overview(BATCH, now);
        }
        self.overview.latest = Some(overview);
    }
}
