//! The lessons that the player has finished, and the puzzles that they have answered.

use std::collections::{BTreeMap, BTreeSet};
use std::time::SystemTime;

use rusqlite::{Connection, Row};

use super::{Games, count, kind, sound, sound_rows, unix_millis, unless_damaged};
use crate::solver::{Form, Pattern, Puzzle, Skill};
use crate::store::StoreError;

/// How the puzzles of one pattern went.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct PuzzleResults {
    /// How many were answered.
    pub tried: usize,
    /// How many of those with no wrong answer and no hint.
    pub solved: usize,
}

/// The answer to a dealt puzzle.
#[derive(Clone, Copy)]
pub(crate) struct PuzzleAnswer<'a> {
    pub(crate) puzzle: &'a Puzzle,
    pub(crate) is_solved: bool,
    /// Whether it moves the player's rating.
    pub(crate) is_rated: bool,
}

const RATED: &str = "SELECT rating, deviation FROM answers WHERE rating IS NOT NULL ORDER BY id";

impl Games {
    /// The ids of the finished lessons.
    pub fn finished_lessons(&mut self) -> Result<BTreeSet<String>, StoreError> {
        self.read(|db| sound_rows(db, "SELECT lesson FROM lessons", [], |row| row.get(0)))
    }

    pub(crate) fn finish_lesson(&mut self, id: &str, at: SystemTime) -> Result<(), StoreError> {
        let insert = "INSERT OR IGNORE INTO lessons (lesson, finished_at) VALUES (?, ?)";
        self.write(|db| db.execute(insert, (id, unix_millis(at))).map(drop))
    }

    /// The player's rating.
    pub(crate) fn skill(&mut self) -> Result<Skill, StoreError> {
        self.read(latest_skill)
    }

    /// The player's rating after each rated puzzle, in order.
    pub(crate) fn skill_history(&mut self) -> Result<Vec<Skill>, StoreError> {
        self.read(|db| sound_rows(db, RATED, [], skill))
    }

    /// Stores `answer`, and gives the player's rating after it.
    pub(crate) fn answer_puzzle(
        &mut self,
        answer: PuzzleAnswer<'_>,
        at: SystemTime,
    ) -> Result<Skill, StoreError> {
        let PuzzleAnswer { puzzle, is_solved, is_rated } = answer;
        self.write(|db| {
            let skill = answer.applied_to(latest_skill(db)?);
            let (rating, deviation) = is_rated.then(|| skill.to_parts()).unzip();
            let (pattern, is_reduced) = (puzzle.pattern().id(), puzzle.form() == Form::Reduced);
            db.execute(
                "INSERT INTO answers VALUES (NULL, ?, ?, ?, ?, ?, ?)",
                (pattern, is_reduced, is_solved, unix_millis(at), rating, deviation),
            )?;
            Ok(skill)
        })
    }

    /// How each pattern went in the `latest` so many puzzles.
    pub(crate) fn puzzle_results(
        &mut self,
        latest: u32,
    ) -> Result<BTreeMap<(Pattern, Form), PuzzleResults>, StoreError> {
        let select = "SELECT pattern, reduced, count(*), sum(solved != 0)
             FROM (SELECT * FROM answers ORDER BY id DESC LIMIT ?) GROUP BY pattern, reduced";
        let results = |row: &Row<'_>| {
            Ok((kind(row)?, PuzzleResults { tried: count(row, 2)?, solved: count(row, 3)? }))
        };
        self.read(|db| sound_rows(db, select, [latest], results))
    }

    /// The most puzzles solved in one streak.
    pub(crate) fn best_puzzle_streak(&mut self) -> Result<usize, StoreError> {
        let select = "SELECT length FROM streaks";
        let lengths: Vec<_> = self.read(|db| sound_rows(db, select, [], |row| count(row, 0)))?;
        Ok(lengths.into_iter().max().unwrap_or_default())
    }

    pub(crate) fn reach_puzzle_streak(&mut self, length: usize) -> Result<(), StoreError> {
        let insert = "INSERT OR IGNORE INTO streaks VALUES (?)";
        self.write(|db| db.execute(insert, [length as i64]).map(drop))
    }
}

impl PuzzleAnswer<'_> {
    pub(crate) fn applied_to(self, skill: Skill) -> Skill {
        if self.is_rated { skill.after(self.puzzle.rating(), self.is_solved) } else { skill }
    }
}

fn latest_skill(db: &Connection) -> rusqlite::Result<Skill> {
    let mut select = db.prepare(&format!("{RATED} DESC"))?;
    let mut skills = select.query_map([], |row| unless_damaged(skill(row)))?;
    Ok(skills.find_map(Result::transpose).transpose()?.unwrap_or_default())
}

fn skill(row: &Row<'_>) -> rusqlite::Result<Skill> {
    sound(Skill::from_parts(row.get(0)?, row.get(1)?))
}
