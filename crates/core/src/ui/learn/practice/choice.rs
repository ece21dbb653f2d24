//! Which puzzle to deal a player: one near their rating, and of a weak pattern more often.

use crate::rules::Dice;
use crate::solver::{Puzzle, PuzzleRequest};
use crate::store::PatternRecord;

/// A pattern is in reach if its puzzles are usually rated this near the player.
const REACH: u32 = 200;
/// A pattern that is always missed, in games or in puzzles, comes this many times as often.
const MOST_OFTEN: f64 = 6.0;

/// The puzzle to ask for, for a player with this `rating` and these `records` of every pattern.
pub(super) fn request(rating: u32, records: &[PatternRecord], dice: &mut Dice) -> PuzzleRequest {
    let distance = |it: &PatternRecord| Puzzle::usual_rating(it.pattern, it.form).abs_diff(rating);
    let reach = records.iter().map(distance).min().unwrap_or_default().max(REACH);
    let in_reach = records.iter().filter(|record| distance(record) <= reach);
    let tickets: Vec<_> = in_reach.flat_map(|it| std::iter::repeat_n(it, weight(it))).collect();
    let (pattern, form) = dice.pick(&tickets).map(|(_, it)| (it.pattern, it.form)).unzip();
    PuzzleRequest { pattern, form, rating: Some(rating) }
}

fn weight(record: &PatternRecord) -> usize {
    let PatternRecord { games, puzzles, .. } = record;
    // The extra case keeps one miss from counting as always.
    let share = |missed: usize, right: usize| missed as f64 / (missed + right + 1) as f64;
    let failed = puzzles.tried.saturating_sub(puzzles.solved);
    let weakness = share(games.missed, games.seen).max(share(failed, puzzles.solved));
    (10.0 * (1.0 + (MOST_OFTEN - 1.0) * weakness)) as usize
}

#[cfg(test)]
mod tests {
    use std::time::SystemTime;

    use super::*;
    use crate::solver::{Form, Pattern};
    use crate::store::Games;

    /// How many of 1,000 puzzles are plain 1-2-1s, once `change` is made to that one's record.
    fn walls(rating: u32, change: impl FnOnce(&mut PatternRecord)) -> usize {
        let wall = (Some(Pattern::OneTwoOne), Some(Form::Plain));
        let mut records = Games::none().overview(SystemTime::UNIX_EPOCH).unwrap().patterns;
        change(records.iter_mut().find(|it| (Some(it.pattern), Some(it.form)) == wall).unwrap());
        let mut dice = Dice::new(1);
        let requests = (0..1000).map(|_| request(rating, &records, &mut dice));
        requests.filter(|it| (it.pattern, it.form) == wall).count()
    }

    #[test]
    fn a_pattern_that_is_missed_comes_more_often_while_it_is_in_reach() {
        let usual = walls(900, |_| {});
        assert!(usual > 0 && walls(900, |it| it.games.seen = 50) == usual);
        assert!(walls(900, |it| it.games.missed = 5) > 2 * usual);
        assert!(walls(900, |it| it.puzzles.tried = 5) > 2 * usual);
        assert_eq!(walls(1800, |it| it.games.missed = 5), 0);
    }
}
