//! What the player has learnt. It is stored as it happens, and holds for this run if it cannot be.

use std::collections::BTreeSet;

use super::{App, Notice, Now};
use crate::solver::Skill;
use crate::store::{Games, Mistake, PuzzleAnswer, StoreError};

#[derive(Debug, Default)]
pub(super) struct Learning {
    lessons: BTreeSet<String>,
    is_newcomer: bool,
    /// The rating, while the store lacks it.
    unsaved_skill: Option<Skill>,
    /// Whether the player knows that progress is not being saved.
    told_of_failure: bool,
}

impl Learning {
    /// A store that cannot be read is told of when something is to be saved.
    pub(super) fn load(games: &mut Games) -> Self {
        let lessons = games.finished_lessons().unwrap_or_default();
        let is_newcomer = lessons.is_empty() && games.history_len() == Ok(0);
        Self { lessons, is_newcomer, ..Self::default() }
    }
}

impl App {
    /// Whether the store held no game and no finished lesson when the program started.
    #[doc(hidden)]
    pub fn is_newcomer(&self) -> bool {
        self.learning.is_newcomer
    }

    /// The ids of the lessons that the player has finished.
    #[doc(hidden)]
    pub fn finished_lessons(&self) -> &BTreeSet<String> {
        &self.learning.lessons
    }

    /// Notes that the lesson with this `id` is finished.
    #[doc(hidden)]
    pub fn finish_lesson(&mut self, id: &str, now: Now) {
        self.learning.lessons.insert(id.into());
        self.keep(|games| games.finish_lesson(id, now.calendar));
    }

    /// The player's rating.
    pub(crate) fn skill(&mut self) -> Skill {
        self.learning.unsaved_skill.or_else(|| self.games.skill().ok()).unwrap_or_default()
    }

    /// Notes `answer`, and gives the player's rating after it.
    pub(crate) fn answer_puzzle(&mut self, answer: PuzzleAnswer<'_>, now: Now) -> Skill {
        let stored = self.keep(|games| games.answer_puzzle(answer, now.calendar));
        let skill = stored.unwrap_or_else(|| answer.applied_to(self.skill()));
        self.learning.unsaved_skill = stored.is_none().then_some(skill);
        skill
    }

    pub(crate) fn reach_puzzle_streak(&mut self, length: usize) {
        self.keep(|games| games.reach_puzzle_streak(length));
    }

    pub(crate) fn answer_mistake(&mut self, mistake: &Mistake, is_solved: bool, now: Now) {
        self.keep(|games| games.answer_mistake(mistake, is_solved, now.calendar));
    }

    /// Makes a change to the store, and tells the player once when such changes fail.
    fn keep<T>(&mut self, change: impl FnOnce(&mut Games) -> Result<T, StoreError>) -> Option<T> {
        let result = self.saves.then(|| change(&mut self.games))?;
        self.overview.is_stale = true;
        let was_told = std::mem::replace(&mut self.learning.told_of_failure, result.is_err());
        if let (Err(error), false) = (&result, was_told) {
            self.notices.push(Notice::ProgressNotSaved(error.clone()));
        }
        result.ok()
    }
}
