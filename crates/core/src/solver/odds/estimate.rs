//! Rough chances for a component whose layouts could not be counted.

use super::frontier::Frontier;

const ROUNDS: usize = 12;
/// An estimate stays this far from 0 and from 1, so that it does not even look like a proof.
const MARGIN: f64 = 0.01;

/// Starts the `groups` at the chance `density`, then scales the odds around each clue in turn
/// towards the mines that it needs.
pub(super) fn estimate(frontier: &Frontier, groups: &[u32], density: f64, chances: &mut [f64]) {
    let mut clues = Vec::new();
    for &group in groups {
        chances[group as usize] = density.clamp(MARGIN, 1.0 - MARGIN);
        clues.extend(&frontier.groups[group as usize].clues);
    }
    clues.sort_unstable();
    clues.dedup();

    for _ in 0..ROUNDS {
        for clue in clues.iter().map(|&clue: &u32| &frontier.clues[clue as usize]) {
            let groups = || clue.groups.iter().map(|&group| group as usize);
            let expected: f64 =
                groups().map(|group| chances[group] * f64::from(frontier.groups[group].size)).sum();
            let odds = |mines: f64| mines / (f64::from(clue.size) - mines);
            let factor = odds(clue.need.into()) / odds(expected);
            for group in groups() {
                let (mine, safe) = (chances[group] * factor, 1.0 - chances[group]);
                chances[group] = (mine / (mine + safe)).clamp(MARGIN, 1.0 - MARGIN);
            }
        }
    }
}
