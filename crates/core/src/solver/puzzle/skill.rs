//! The player's rating, on the scale of the puzzles'.

use skillratings::Outcomes;
use skillratings::glicko::{GlickoConfig, GlickoRating, glicko};

/// A newcomer begins among the puzzles of one number and the first of two.
const FIRST: GlickoRating = GlickoRating { rating: 700.0, deviation: 300.0 };
/// A puzzle's rating is an estimate, so it is not taken as exact.
const PUZZLE_DEVIATION: f64 = 80.0;
/// The doubt that each puzzle adds, which lets a rating follow a player who improves.
const CONFIG: GlickoConfig = GlickoConfig { c: 15.0 };
/// With more doubt than this, a rating is only a first guess.
const SETTLED_DEVIATION: f64 = 125.0;
/// A little wider than the puzzles' range.
const RANGE: std::ops::RangeInclusive<f64> = 100.0..=3000.0;

/// How hard a puzzle the player solves half the time, by the Glicko system.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Skill(GlickoRating);

impl Default for Skill {
    fn default() -> Self {
        Self(FIRST)
    }
}

impl Skill {
    /// The rating.
    pub fn rating(self) -> u32 {
        self.0.rating.round() as u32
    }

    /// Whether it rests on too few puzzles to mean much.
    pub fn is_provisional(self) -> bool {
        self.0.deviation > SETTLED_DEVIATION
    }

    /// What it becomes once a puzzle of this `rating` is solved, or failed.
    pub(crate) fn after(self, rating: u32, is_solved: bool) -> Self {
        let puzzle = GlickoRating { rating: rating.into(), deviation: PUZZLE_DEVIATION };
        let outcome = if is_solved { Outcomes::WIN } else { Outcomes::LOSS };
        let (player, _) = glicko(&self.0, &puzzle, &outcome, &CONFIG);
        Self(GlickoRating { rating: player.rating.clamp(*RANGE.start(), *RANGE.end()), ..player })
    }

    /// The rating and its deviation.
    pub(crate) fn to_parts(self) -> (f64, f64) {
        (self.0.rating, self.0.deviation)
    }

    /// `None` for numbers that no play leads to.
    pub(crate) fn from_parts(rating: f64, deviation: f64) -> Option<Self> {
        let is_sound = RANGE.contains(&rating) && (1.0..=350.0).contains(&deviation);
        is_sound.then_some(Self(GlickoRating { rating, deviation }))
    }
}
