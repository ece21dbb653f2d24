//! Measures the bot by letting it play many games.

use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use rayon::ThreadPoolBuilder;

use super::bot::{Bot, first_move};
use super::odds::Field;
use super::{Effort, Position};
use crate::job::Progress;
use crate::rules::{Content, Dice, FirstProbe, Grid, Spec};

/// The games for [`simulate`] to play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Simulation {
    /// The board.
    pub spec: Spec,
    /// How many games.
    pub games: u64,
    /// What each board promises about the first probe.
    pub first_probe: FirstProbe,
    /// Fixes every board, and so the result.
    pub seed: u64,
    /// How hard the bot thinks.
    pub effort: Effort,
    /// How many games are played at a time; `None` for one on each core.
    pub threads: Option<NonZeroUsize>,
}

impl Simulation {
    /// More threads than this are not started, however many are asked for.
    const MAX_THREADS: usize = 256;

    /// `games` games from seed 0 on all cores, with the default first probe and effort.
    pub fn new(spec: Spec, games: u64) -> Self {
        let (first_probe, effort) = Default::default();
        Self { spec, games, first_probe, seed: 0, effort, threads: None }
    }

    /// Whether the bot wins the board that `seed` deals, or `None` if it was stopped first.
    fn play(&self, bot: &mut Bot, seed: u64, progress: &Progress) -> Option<bool> {
        let (size, mines) = (self.spec.size(), self.spec.mines());
        let mut cell = first_move(size, mines, self.first_probe).cell;
        let layout = self.first_probe.deal(self.spec, cell, seed);
        // The bot is shown the field alone, which learns nothing but the number of each probe.
        let mut field = Field::new(&Position::new(Grid::filled(size, None), mines)).ok()?;
        loop {
            let Content::Number(number) = layout.content(cell) else { return Some(false) };
            field.open(field.spot(cell), number).ok()?;
            let advice = bot.advise(&mut field, progress).ok()?;
            if progress.is_cancelled() {
                return None;
            }
            match advice {
                Some(advice) => cell = advice.cell,
                None => return Some(true),
            }
        }
    }
}

/// Lets the bot play, and counts its wins. A seed gives the same score on any number of threads.
/// Once `progress` is cancelled, it gives the score of the games finished so far.
///
/// ```
/// use buscaminas_core::job::Progress;
/// use buscaminas_core::rules::Level;
/// use buscaminas_core::solver::{Simulation, simulate};
///
/// let score = simulate(&Simulation::new(Level::Beginner.spec(), 50), &Progress::default());
/// let [low, high] = score.ci95();
///
/// assert_eq!(score.games, 50);
/// assert!(0.5 < low && low <= score.win_rate() && score.win_rate() <= high);
/// ```
pub fn simulate(simulation: &Simulation, progress: &Progress) -> Score {
    // Hashing the seed keeps the games of neighbouring seeds from overlapping.
    let first_seed = Dice::new(simulation.seed).seed();
    let [started, finished, wins] = [0; 3].map(AtomicU64::new);
    let work = || {
        let mut bot = Bot::new(simulation.effort);
        while let game = started.fetch_add(1, Relaxed)
            && game < simulation.games
            && !progress.is_cancelled()
            && let Some(won) = simulation.play(&mut bot, first_seed.wrapping_add(game), progress)
        {
            wins.fetch_add(won.into(), Relaxed);
            progress.report(finished.fetch_add(1, Relaxed) + 1, simulation.games);
        }
    };
    let threads = simulation.threads.map_or(0, |count| count.get().min(Simulation::MAX_THREADS));
    match ThreadPoolBuilder::new().num_threads(threads).build() {
        Ok(pool) => drop(pool.broadcast(|_| work())),
        // The system has no threads to spare, but this one gives the same score.
        Err(_) => work(),
    }
    Score { games: finished.into_inner(), wins: wins.into_inner() }
}

/// How the bot did.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Score {
    /// The games played to their end.
    pub games: u64,
    /// The games won.
    pub wins: u64,
}

impl Score {
    /// The share of games won, from 0 to 1; 0 if none was played.
    pub fn win_rate(self) -> f64 {
        self.wins as f64 / self.games.max(1) as f64
    }

    /// The low and high ends of Wilson's 95% interval for the true win rate.
    pub fn ci95(self) -> [f64; 2] {
        const Z: f64 = 1.959_963_984_540_054;
        let (games, wins, rate) = (self.games as f64, self.wins as f64, self.win_rate());
        let centre = (wins + Z * Z / 2.0) / (games + Z * Z);
        let radius = Z * (wins * (1.0 - rate) + Z * Z / 4.0).sqrt() / (games + Z * Z);
        [(centre - radius).clamp(0.0, rate), (centre + radius).clamp(rate, 1.0)]
    }
}
