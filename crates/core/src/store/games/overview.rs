//! All that the store knows of how the player is getting on.

use std::time::{Duration, SystemTime};

use super::{Games, MistakeCounts, PuzzleResults};
use crate::replay::Sightings;
use crate::solver::{Form, Pattern, Skill};
use crate::store::StoreError;

/// With fewer cases than these, a figure would only be noise.
const FEWEST_IN_GAMES: usize = 10;
const FEWEST_PUZZLES: usize = 5;

/// How the player is getting on.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Overview {
    /// The rating after each rated puzzle, in order.
    pub skills: Vec<Skill>,
    /// The most puzzles solved in one streak.
    pub best_streak: usize,
    /// Every form of every pattern, in the order to learn them.
    pub patterns: Vec<PatternRecord>,
    /// The player's own mistakes.
    pub mistakes: MistakeCounts,
    /// The finished games that are not in these figures until [`Games::study`] has run.
    pub unstudied: usize,
}

/// How the player fares with one form of one pattern. A figure is `None` while it has too few cases.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct PatternRecord {
    /// The pattern.
    pub pattern: Pattern,
    /// Its form.
    pub form: Form,
    /// In real games.
    pub games: Sightings,
    /// In dealt puzzles.
    pub puzzles: PuzzleResults,
}

impl Overview {
    /// The pattern that the player meets most, whose pace is that of a move with no thinking.
    fn routine(&self) -> Option<&PatternRecord> {
        self.patterns.iter().max_by_key(|record| record.games.seen)
    }

    /// How much longer all the moves of `record` took than as many of the commonest pattern.
    pub fn time_lost(&self, record: &PatternRecord) -> Option<Duration> {
        let extra = record.time_to_see()?.saturating_sub(self.routine()?.time_to_see()?);
        extra.checked_mul(record.games.seen.try_into().ok()?)
    }
}

impl PatternRecord {
    /// How often it was missed in real games, from 0 to 1.
    pub fn miss_rate(&self) -> Option<f64> {
        let chances = self.games.seen + self.games.missed;
        (chances >= FEWEST_IN_GAMES).then(|| self.games.missed as f64 / chances as f64)
    }

    /// How long it took to see in real games, on average.
    pub fn time_to_see(&self) -> Option<Duration> {
        let Sightings { seen, time, .. } = self.games;
        (seen >= FEWEST_IN_GAMES).then(|| time.div_f64(seen as f64))
    }

    /// How many of its puzzles were solved, from 0 to 1.
    pub fn solve_rate(&self) -> Option<f64> {
        let PuzzleResults { tried, solved } = self.puzzles;
        (tried >= FEWEST_PUZZLES).then(|| solved as f64 / tried as f64)
    }
}

impl Games {
    /// How the player is getting on at `now`.
    pub fn overview(&mut self, now: SystemTime) -> Result<Overview, StoreError> {
        let (sightings, results) = (self.sightings()?, self.puzzle_results(u32::MAX)?);
        let record = |kind @ (pattern, form)| PatternRecord {
            pattern,
            form,
            games: sightings.get(&kind).copied().unwrap_or_default(),
            puzzles: results.get(&kind).copied().unwrap_or_default(),
        };
        Ok(Overview {
            skills: self.skill_history()?,
            best_streak: self.best_puzzle_streak()?,
            patterns: Pattern::kinds().map(record).collect(),
            mistakes: self.mistake_counts(now)?,
            unstudied: self.unstudied()?.len(),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_pattern_costs_what_it_takes_beyond_the_commonest_one() {
        let record = |((pattern, form), (seen, seconds))| {
            let games = Sightings { seen, missed: 0, time: Duration::from_secs(seconds) };
            PatternRecord { pattern, form, games, puzzles: PuzzleResults::default() }
        };
        let games = [(100, 50), (20, 40), (10, 1), (2, 60)];
        let patterns = Pattern::kinds().zip(games).map(record).collect();
        let overview = Overview { patterns, ..Overview::default() };
        let lost = overview.patterns.iter().map(|it| Some(overview.time_lost(it)?.as_secs()));
        assert_eq!(lost.collect::<Vec<_>>(), [Some(0), Some(30), Some(0), None]);
    }
}
