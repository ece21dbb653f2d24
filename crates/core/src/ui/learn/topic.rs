//! The things under Learn.

use super::LessonId;
use super::activity::Activity;
use super::course::{Course, Study};
use super::home::Home;
use crate::app::{App, Now};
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
}

impl Topic {
    pub(super) fn start(self, _app: &mut App, _now: Now) -> Box<dyn Activity> {
        match self {
            Self::Home => Box::new(Home),
            Self::Course => Box::new(Course),
            Self::Lesson(id) => Box::new(Study::new(id)),
        }
    }
}

impl Highlight {
    /// The lesson on the pattern that has been named.
    pub(in crate::ui) fn lesson(&self) -> Result<Topic, Disabled> {
        self.pattern.and_then(LessonId::on).map(Topic::Lesson).ok_or(Disabled::NoPattern)
    }
}
