//! The things under Learn.

use super::LessonId;
use super::activity::Activity;
use super::course::{Course, Study};
use super::home::Home;
use super::practice::{Drills, Mistakes, ProgressPage, Puzzles, Run, SafeMove};
use crate::app::{App, Now};
use crate::solver::Pattern;
use crate::ui::{Disabled, Highlight};

/// Something to open under Learn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Topic {
    /// The menu of all the others.
    Home,
    /// The list of lessons.
    Course,
    /// One lesson.
    Lesson(LessonId),
    /// Puzzles near the player's rating, which they move.
    Puzzles,
    /// The list of patterns to drill.
    Drills,
    /// Puzzles of one pattern.
    Drill(Pattern),
    /// Ever harder puzzles, until the first wrong answer.
    Streak,
    /// The player's own mistakes, as puzzles.
    Mistakes,
    /// The position before the mistake that has just lost the game.
    SafeMove,
    /// The rating over time, and how each pattern fares.
    Progress,
}

impl Topic {
    pub(super) fn start(self, app: &mut App, now: Now) -> Box<dyn Activity> {
        if matches!(self, Self::Home | Self::Puzzles | Self::Drills | Self::Progress) {
            app.refresh_overview(now);
        }
        match self {
            Self::Home => Box::new(Home),
            Self::Course => Box::new(Course),
            Self::Lesson(id) => Box::new(Study::new(id)),
            Self::Puzzles => Box::new(Puzzles::new(Run::Rated, app)),
            Self::Drills => Box::new(Drills),
            Self::Drill(pattern) => Box::new(Puzzles::new(Run::Drill(pattern), app)),
            Self::Streak => Box::new(Puzzles::new(Run::Streak, app)),
            Self::Mistakes => Box::new(Mistakes::new(app, now)),
            Self::SafeMove => Box::new(SafeMove::new(app)),
            Self::Progress => Box::new(ProgressPage),
        }
    }
}

impl Highlight {
    /// The lesson on the pattern that has been named.
    pub(in crate::ui) fn lesson(&self) -> Result<Topic, Disabled> {
        self.pattern.and_then(LessonId::on).map(Topic::Lesson).ok_or(Disabled::NoPattern)
    }
}
