//! Ties the components and the sea together through the board's total of mines.
//!
//! Each *part* of the board has a series: its layouts, by their number of mines. The series of two
//! parts together is the product of theirs as polynomials. Parts are joined in pairs up to the
//! whole board, and a pass back down tells each how many ways the rest has to complete it.

use std::ops::Range;

use super::weight::{Split, Weight, Wide, pick};
use crate::rules::Dice;

/// A product of two series costs the product of their lengths. When the frontier's mines can vary
/// by more than this, the negligible ends of each product are cut off.
const FULL_SPREAD: usize = 1000;
/// A term is negligible at e^-70, about 1e-30, of the largest.
const NEGLIGIBLE: f64 = 70.0;

#[derive(Debug, Default)]
pub(super) struct Totals<W> {
    /// The components, then the sea, then their unions.
    parts: Vec<Part>,
    /// For each term, the layouts of its part.
    inside: Vec<W>,
    /// For each term, the ways to complete the board around such a layout.
    outside: Vec<W>,
}

#[derive(Clone, Debug)]
struct Part {
    /// The fewest and the most mines that it can hold.
    least: usize,
    most: usize,
    /// The numbers of mines that have a term.
    counts: Range<usize>,
    first_term: usize,
    halves: Option<[usize; 2]>,
}

/// What the total makes of the board.
#[derive(Debug)]
pub(super) struct Whole {
    pub(super) layouts: Wide,
    pub(super) sea_chance: f64,
    /// False if cutting the series may have hidden that some cell is certain.
    pub(super) exact: bool,
    /// Roughly the steps taken.
    pub(super) cost: usize,
}

/// How far the mines to be placed are above the fewest that fit, and below the most.
#[derive(Clone, Copy, Debug)]
struct Slack {
    over_least: usize,
    under_most: usize,
}

impl<W: Weight> Totals<W> {
    pub(super) fn clear(&mut self) {
        self.parts.clear();
        self.inside.clear();
    }

    /// Adds a part with so many layouts of `least` mines, of one more, and so on.
    pub(super) fn add(&mut self, least: usize, layouts: impl IntoIterator<Item = W>) {
        let first_term = self.inside.len();
        self.inside.extend(layouts);
        let counts = least..least + self.inside.len() - first_term;
        self.parts.push(Part { least, most: counts.end - 1, counts, first_term, halves: None });
    }

    /// The fewest and the most mines in all the parts added.
    pub(super) fn bounds(&self) -> (usize, usize) {
        self.parts.iter().fold((0, 0), |(least, most), part| (least + part.least, most + part.most))
    }

    /// Shares `mines` among the parts and `sea` free cells, within whose bounds it must lie.
    pub(super) fn share(&mut self, mines: usize, sea: usize) -> Whole {
        let (least, most) = self.bounds();
        let components = self.parts.len();
        let in_sea = mines.saturating_sub(most)..sea.min(mines - least) + 1;
        self.add(in_sea.start, binomials(sea).skip(in_sea.start).take(in_sea.len()));
        let slack = Slack {
            over_least: mines - least - in_sea.start,
            under_most: most + in_sea.end - 1 - mines,
        };
        let tilt = (most - least > FULL_SPREAD).then(|| self.tilt(mines));

        self.join_all(components, slack, tilt);
        let layouts = self.distribute();
        if tilt.is_some() {
            self.restore_cut_counts(components + 1, slack);
        }

        let mut split = Split::default();
        for (count, term) in in_sea.zip(self.parts[components].terms()) {
            split.add(self.inside[term] * self.outside[term], count, sea);
        }
        let exact = tilt.is_none() || layouts != W::ZERO && self.fills_every_gap(components + 1);
        let cost = self.parts.iter().map(|part| self.products(part)).sum::<usize>() + mines;
        Whole { layouts: layouts.into(), sea_chance: split.chance(), exact, cost }
    }

    /// For each number of mines in the part added `index`th, the ways to complete the board.
    pub(super) fn completions(&self, index: usize) -> &[W] {
        &self.outside[self.parts[index].terms()]
    }

    /// The mines of each part in one layout, drawn from the whole board down. The components come
    /// first, and then the sea.
    pub(super) fn draw(&self, dice: &mut Dice) -> Option<Vec<usize>> {
        let mut mines = vec![self.parts.last()?.counts.start; self.parts.len()];
        for (index, union) in self.parts.iter().enumerate().rev() {
            let Some(halves) = union.halves else { break };
            let ([a, b], both) = (halves.map(|half| &self.parts[half]), mines[index]);
            let splits = a.counts.clone().filter_map(|in_a| {
                let in_b = both.checked_sub(in_a).filter(|in_b| b.counts.contains(in_b))?;
                Some(([in_a, in_b], self.inside[a.term(in_a)] * self.inside[b.term(in_b)]))
            });
            [mines[halves[0]], mines[halves[1]]] = pick(splits, dice)?;
        }
        Some(mines)
    }

    /// Joins the components in pairs, those pairs in pairs, and so on; and last the sea, whose
    /// series is the longest.
    fn join_all(&mut self, sea: usize, slack: Slack, tilt: Option<f64>) {
        let mut queue = (0..sea).chain(sea + 1..);
        for _ in 1..sea {
            let pair = [(); 2].map(|()| queue.next().unwrap_or_default());
            self.join(pair, slack, tilt);
        }
        if let Some(frontier) = queue.next().filter(|_| sea > 0) {
            self.join([frontier, sea], slack, tilt);
        }
    }

    fn join(&mut self, halves: [usize; 2], slack: Slack, tilt: Option<f64>) {
        let [a, b] = halves.map(|half| &self.parts[half]);
        let (least, most) = (a.least + b.least, a.most + b.most);
        let reach =
            a.counts.start + b.counts.start..(a.counts.end + b.counts.end).saturating_sub(1);
        let counts = overlap(reach, slack.allows(least, most));
        let first_term = self.inside.len();
        let mut union = Part { least, most, counts, first_term, halves: Some(halves) };

        let inside = &mut self.inside;
        inside.resize(union.terms().end, W::ZERO);
        union.for_each_product(a, b, |term, a, b| {
            let layouts = inside[a] * inside[b];
            inside[term] += layouts;
        });
        if let Some(tilt) = tilt {
            self.cut(&mut union, tilt);
        }
        self.parts.push(union);
    }

    /// At most how many products went into the series of `part`.
    fn products(&self, part: &Part) -> usize {
        let shorter = part.halves.iter().flatten().map(|&half| self.parts[half].counts.len()).min();
        part.counts.len() * shorter.unwrap_or(1)
    }

    /// Fills `outside` from the whole board down, and gives the count of all layouts.
    fn distribute(&mut self) -> W {
        let Self { parts, inside, outside } = self;
        outside.clear();
        outside.resize(inside.len(), W::ZERO);
        // The slack leaves the whole board a single count: its total.
        let Some(total) = parts.last().and_then(|board| board.terms().next()) else {
            return W::ZERO;
        };
        outside[total] = W::from(1.0);
        for union in parts.iter().rev() {
            let Some([a, b]) = union.halves else { break };
            union.for_each_product(&parts[a], &parts[b], |term, a, b| {
                let around = outside[term];
                outside[a] += around * inside[b];
                outside[b] += around * inside[a];
            });
        }
        inside[total]
    }

    /// The price of a mine, as a logarithm, at which the parts on their own would hold `mines` on
    /// average. So priced, the terms that matter to the whole board are each series' largest.
    fn tilt(&self, mines: usize) -> f64 {
        let logs: Vec<f64> = self.inside.iter().map(|&layouts| layouts.into().ln()).collect();
        let mean = |part: &Part, tilt: f64| {
            let tilted = || part.tilted(tilt, |term| logs[term]);
            let peak = tilted().fold(f64::MIN, f64::max);
            let weights = tilted().map(|log| (log - peak).exp()).zip(part.counts.clone());
            let (sum, moment) = weights.fold((0.0, 0.0), |(sum, moment), (weight, count)| {
                (sum + weight, moment + weight * count as f64)
            });
            moment / sum
        };
        let (mut low, mut high) = (-200.0, 200.0);
        for _ in 0..24 {
            let middle = f64::midpoint(low, high);
            let held: f64 = self.parts.iter().map(|part| mean(part, middle)).sum();
            if held < mines as f64 { low = middle } else { high = middle }
        }
        low
    }

    /// Drops the negligible terms at both ends of a series.
    fn cut(&self, part: &mut Part, tilt: f64) {
        let logs: Vec<f64> = part.tilted(tilt, |term| self.inside[term].into().ln()).collect();
        let floor = logs.iter().copied().fold(f64::MIN, f64::max) - NEGLIGIBLE;
        let first = logs.iter().position(|&log| log >= floor).unwrap_or(0);
        let end = logs.iter().rposition(|&log| log >= floor).map_or(0, |last| last + 1);
        part.first_term += first;
        part.counts = part.counts.start + first..part.counts.start + end;
    }

    /// Keeps the counts that were cut off from passing for impossible, and so for a proof.
    fn restore_cut_counts(&mut self, leaves: usize, slack: Slack) {
        for part in &self.parts[..leaves] {
            for count in slack.allows(part.least, part.most) {
                self.outside[part.term(count)] += W::TRACE;
            }
        }
    }

    /// Whether any part can take any count that the slack allows. So it is if the others without
    /// gaps in their series vary enough to bridge the longest gap.
    fn fills_every_gap(&self, leaves: usize) -> bool {
        let (mut longest_gap, mut spread, mut widest) = (0, 0, 0);
        for part in &self.parts[..leaves] {
            let gaps = self.inside[part.terms()].split(|&layouts| layouts != W::ZERO);
            match gaps.map(<[W]>::len).max() {
                Some(gap @ 1..) => longest_gap = longest_gap.max(gap),
                _ => {
                    spread += part.most - part.least;
                    widest = widest.max(part.most - part.least);
                }
            }
        }
        spread - widest >= longest_gap
    }
}

impl Part {
    fn terms(&self) -> Range<usize> {
        self.first_term..self.first_term + self.counts.len()
    }

    fn term(&self, count: usize) -> usize {
        self.first_term + count - self.counts.start
    }

    /// Calls `visit` with a term of this part and the terms of its halves that add up to it.
    fn for_each_product(&self, a: &Self, b: &Self, mut visit: impl FnMut(usize, usize, usize)) {
        for in_a in a.counts.clone() {
            let reach = in_a + b.counts.start..in_a + b.counts.end;
            for count in overlap(reach, self.counts.clone()) {
                visit(self.term(count), a.term(in_a), b.term(count - in_a));
            }
        }
    }

    /// The logarithm of each term when a mine has the price `tilt`.
    fn tilted(&self, tilt: f64, log: impl Fn(usize) -> f64) -> impl Iterator<Item = f64> {
        self.terms().enumerate().map(move |(extra, term)| log(term) + tilt * extra as f64)
    }
}

impl Slack {
    /// The counts between `least` and `most` that leave the rest of the board within its bounds.
    fn allows(self, least: usize, most: usize) -> Range<usize> {
        least.max(most.saturating_sub(self.under_most))..most.min(least + self.over_least) + 1
    }
}

fn overlap(a: Range<usize>, b: Range<usize>) -> Range<usize> {
    a.start.max(b.start)..a.end.min(b.end)
}

/// The ways to put 0, 1, 2... mines in `cells` cells.
fn binomials<W: Weight>(cells: usize) -> impl Iterator<Item = W> {
    (0..=cells).scan(W::from(1.0), move |ways, mines| {
        let next = *ways * W::from((cells - mines) as f64 / (mines + 1) as f64);
        Some(std::mem::replace(ways, next))
    })
}
