//! Replays on their way into the history, and what came of them.

use std::path::PathBuf;
use std::time::Duration;

use super::learn::Topic;
use super::{Effect, Message, Screen, Tone};
use crate::app::{App, Report};
use crate::job::Answer;
use crate::store::{DiskFault, ImportEnding, ImportReport, StoreError};
use crate::text::{Say, Text};
use crate::tr;

/// The bad files that are named. The rest are counted.
const MOST_NAMED: usize = 3;

/// An import that runs in the background. Dropping it stops it, and keeps what it has stored.
#[derive(Debug)]
pub struct Import {
    paths: Vec<PathBuf>,
    job: Answer<Report<ImportReport>>,
    report: ImportReport,
}

/// What can be done about an [`Import`]. [`Say`] gives its label.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ImportAction {
    /// Stops it, and tells how far it came.
    Stop,
    /// Runs it again after an early end.
    Again,
    /// Goes to the history.
    History,
    /// Goes to the page of progress.
    Progress,
    /// Goes back to the game.
    Close,
}

impl Import {
    /// How often a running import is worth drawing.
    pub const FRAME: Duration = Duration::from_millis(100);

    /// Starts importing `paths`, which are files and folders. The other screens close, as the
    /// lists on them would be out of date.
    pub fn show(paths: Vec<PathBuf>, app: &App) -> Vec<Effect> {
        let import = Screen::Import(Box::new(Self::start(paths, app)));
        vec![Effect::Show(Screen::Play), Effect::Show(import)]
    }

    /// Imports what failed to open only because it is a folder. Any other `error` comes back.
    pub(super) fn show_if_folder(error: StoreError, app: &App) -> Result<Vec<Effect>, StoreError> {
        match error {
            StoreError::Read(folder, DiskFault::Folder) => Ok(Self::show(vec![folder], app)),
            error => Err(error),
        }
    }

    fn start(paths: Vec<PathBuf>, app: &App) -> Self {
        let wanted = paths.clone();
        let job = app.ask_store(move |games, progress| games.import(&wanted, progress));
        // This stands if the job ends without a report.
        let report = ImportReport { ending: ImportEnding::Cancelled, ..ImportReport::default() };
        Self { paths, job, report }
    }

    /// Takes in the result, waiting up to `timeout` for it.
    pub fn update(&mut self, timeout: Duration, app: &mut App) {
        if let Some(report) = app.take_report(&mut self.job, timeout) {
            self.report = report;
        }
    }

    /// How far it has come, from 0 to 1, while it runs.
    pub fn fraction(&self) -> Option<f32> {
        self.job.fraction()
    }

    /// What it is doing, or what came of it.
    pub fn messages(&self, text: Text) -> Vec<Message> {
        if self.fraction().is_some() {
            let words = match &self.paths[..] {
                [path] => tr!(text, "import-reading", path = path.display()),
                _ => tr!(text, "import-reading-several"),
            };
            return vec![Message::new(Tone::Plain, words)];
        }
        let ImportReport { imported, bad_files, ending, .. } = &self.report;
        let counts = text.say(&self.report);
        let mut messages: Vec<_> =
            counts.lines().map(|line| Message::new(Tone::Plain, line.into())).collect();
        if let ImportEnding::Failed(error) = ending {
            messages.push(Message::new(Tone::Bad, text.say(error)));
        }
        let named = bad_files.iter().take(MOST_NAMED);
        messages.extend(named.map(|error| Message::new(Tone::Quiet, text.say(error))));
        if let Some(count @ 1..) = bad_files.len().checked_sub(MOST_NAMED) {
            let words = tr!(text, "import-more-bad-files", count = count);
            messages.push(Message::new(Tone::Quiet, words));
        }
        if *imported > 0 && bad_files.is_empty() {
            messages.push(Message::new(Tone::Quiet, tr!(text, "import-kept-apart")));
        }
        messages
    }

    /// What can be done now, the likeliest first. The last is what dismissing the screen does.
    pub fn actions(&self) -> &'static [ImportAction] {
        use ImportAction::{Again, Close, History, Progress, Stop};
        let ImportReport { imported, duplicates, ending, .. } = &self.report;
        match ending {
            _ if self.fraction().is_some() => &[Stop],
            ImportEnding::Finished if imported + duplicates == 0 => &[Close],
            ImportEnding::Finished => &[History, Progress, Close],
            ImportEnding::Cancelled | ImportEnding::Failed(_) => &[Again, History, Close],
        }
    }

    /// Does `action`.
    pub fn perform(&mut self, action: ImportAction, app: &App) -> Vec<Effect> {
        let leave_for = |screen| vec![Effect::Show(Screen::Play), Effect::Show(screen)];
        match action {
            ImportAction::Stop => self.job.stop_early(),
            ImportAction::Again => *self = Self::start(self.paths.clone(), app),
            ImportAction::History => return leave_for(Screen::ImportedGames),
            ImportAction::Progress => return leave_for(Screen::Learn(Topic::Progress)),
            ImportAction::Close => return vec![Effect::Show(Screen::Play)],
        }
        Vec::new()
    }
}

impl Say for ImportAction {
    fn say(&self, text: Text) -> String {
        match self {
            Self::Stop => tr!(text, "import-stop"),
            Self::Again => tr!(text, "import-again"),
            Self::History => tr!(text, "import-see-history"),
            Self::Progress => tr!(text, "import-see-progress"),
            Self::Close => tr!(text, "import-close"),
        }
    }
}
