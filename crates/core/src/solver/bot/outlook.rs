//! Judges the position that a probe leaves, without searching it.

use super::what_if::Counted;
use crate::solver::odds::Spot;

// The weights here and in `lookahead` come from a least-squares fit to the results of playing on from
// each plausible guess of some 600,000 expert positions.

/// With no safe cell in hand, what each unit of risk in the safest cells costs.
const STUCK: f64 = 1.055;
/// Safe cells may lead nowhere, and leave the least risk to be run after all. This is that chance
/// with a single one; it is shared among several.
const DEAD_END: f64 = 0.73;
/// The more dangerous the rest of the board, the more it is worth to be able to play on.
const RESPITE: f64 = 0.275;
/// What a mine found is worth, up to three of them.
const MINE_FOUND: f64 = 0.005;

/// What a position offers.
pub(super) struct Outlook {
    /// The safe cells whose numbers may tell something new.
    pub(super) leads: usize,
    /// The lead with the fewest unknown neighbours, whose number tells most about each.
    pub(super) best_lead: Option<Spot>,
    /// The position's chance of being won, where 1 is that of an ordinary one with safe moves.
    pub(super) worth: f64,
}

impl Outlook {
    /// The outlook of `then`, which follows from `now` and has every certain cell settled.
    pub(super) fn new(now: Counted, then: Counted) -> Self {
        let field = then.field;
        let leads = || field.safe_cells().filter(|&spot| field.unknown_count(spot) > 0);
        let (count, best_lead) =
            (leads().count(), leads().min_by_key(|&spot| field.unknown_count(spot)));
        let risks = least_risks(then);
        let loss = match count {
            _ if field.unknown_cells() == 0 => 0.0,
            0 => STUCK * risks.iter().sum::<f64>() / 3.0,
            _ => risks[0] * (DEAD_END / count as f64 - RESPITE),
        };
        let mines_found = (field.known_mines() - now.field.known_mines()).min(3);
        Self { leads: count, best_lead, worth: 1.0 - loss + MINE_FOUND * mines_found as f64 }
    }
}

/// The three least risks among the uncertain cells, in order, and none above a half.
fn least_risks(Counted { counter, .. }: Counted) -> [f64; 3] {
    let sea = std::iter::repeat_n(counter.sea_chance(), counter.sea_cells().min(3));
    let mut least = [0.5; 3];
    for mut risk in counter.frontier_chances().map(|(_, risk)| risk).chain(sea) {
        for place in &mut least {
            if risk > 0.0 && risk < *place {
                std::mem::swap(place, &mut risk);
            }
        }
    }
    least
}
