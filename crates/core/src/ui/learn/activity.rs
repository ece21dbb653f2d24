//! What each thing under Learn has to provide.

use std::fmt::Debug;

use super::{Content, Exercise};
use crate::app::{App, Now};
use crate::text::Text;
use crate::ui::Effect;

/// One thing under Learn: a menu, a lesson, a run of puzzles. [`Learn`](super::Learn) moves the
/// selection of its menu and passes answers to its exercise.
pub(super) trait Activity: Debug {
    /// What to show. A page's buttons also decide which actions are enabled.
    fn content(&self, text: Text, app: &App) -> Content;

    /// The exercise on the page, if there is one.
    fn exercise(&mut self) -> Option<&mut Exercise> {
        None
    }

    /// Called after each answer, right or wrong, and after each hint.
    fn answered(&mut self, _app: &mut App, _now: Now) {}

    /// Performs [`LearnAction::Next`](super::LearnAction::Next).
    fn next(&mut self, _app: &mut App, _now: Now) -> Option<Effect> {
        None
    }

    /// Performs [`LearnAction::Previous`](super::LearnAction::Previous).
    fn previous(&mut self) {}

    /// Takes in finished work, before each frame.
    fn update(&mut self, _app: &mut App, _now: Now) {}
}
