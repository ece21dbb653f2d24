//! Runs the stages of a count, and holds its result.

use super::estimate::estimate;
use super::frontier::Frontier;
use super::route::Router;
use super::sweep::{Failure, Sweep};
use super::totals::{Totals, Whole};
use super::weight::{PLAIN_CELLS, Weight, Wide};
use super::{Clash, Field, Spot, Status};
use crate::job::Progress;
use crate::rules::{Dice, Grid};

/// The steps that the components of one count share. It bounds the memory too: a step holds at
/// most 32 bytes.
const BUDGET: usize = 4_000_000;
/// The steps that each group brings on top, so that a tangled component cannot starve the rest.
const STEPS_PER_GROUP: usize = 16;

/// Counts the layouts of a [`Field`]. It keeps its buffers, so counting again allocates nothing.
#[derive(Debug, Default)]
pub(crate) struct Counter {
    frontier: Frontier,
    router: Router,
    sweep: Sweep,
    plain: Tables<f64>,
    wide: Tables<Wide>,
    /// The groups of the components that went past the budget.
    uncounted: Vec<u32>,

    /// The chance of a mine in each cell of each group.
    chances: Vec<f64>,
    sea_cells: usize,
    sea_chance: f64,
    totals_cost: usize,
    layouts: Wide,
    exact: bool,
}

#[derive(Debug, Default)]
struct Tables<W> {
    forward: Vec<W>,
    backward: Vec<W>,
    totals: Totals<W>,
}

impl Counter {
    /// Counts the layouts of `field`. The other methods then tell what was found.
    pub(crate) fn count(&mut self, field: &Field, progress: &Progress) -> Result<(), Clash> {
        self.frontier.survey(field);
        self.sweep_components(field, progress)?;

        // Uncounted cells join the sea. Ignoring their clues only adds layouts, so what is then
        // certain is certain still.
        let size = |&group: &u32| usize::from(self.frontier.groups[group as usize].size);
        let uncounted: usize = self.uncounted.iter().map(size).sum();
        self.sea_cells = field.unknown_cells() - self.frontier.cells.len();
        let sea = self.sea_cells + uncounted;
        self.chances.clear();
        self.chances.resize(self.frontier.groups.len(), 0.0);
        let whole = if field.unknown_cells() <= PLAIN_CELLS {
            self.plain.weigh(field, &self.sweep, sea, &mut self.chances)?
        } else {
            self.wide.weigh(field, &self.sweep, sea, &mut self.chances)?
        };

        self.sea_chance = whole.sea_chance;
        self.layouts = whole.layouts;
        self.totals_cost = whole.cost;
        self.exact = whole.exact && uncounted == 0;
        if uncounted > 0 {
            estimate(&self.frontier, &self.uncounted, self.sea_chance, &mut self.chances);
        }
        Ok(())
    }

    fn sweep_components(&mut self, field: &Field, progress: &Progress) -> Result<(), Clash> {
        let Self { frontier, router, sweep, uncounted, .. } = self;
        router.reset(frontier);
        sweep.reset(frontier);
        uncounted.clear();
        let mut budget = BUDGET;
        for clue in 0..frontier.clues.len() {
            let Some(route) = router.route(frontier, clue) else { continue };
            let limit = sweep.cost() + budget + STEPS_PER_GROUP * route.len();
            match sweep.add(frontier, route, limit, progress) {
                Ok(()) => budget = budget.min(limit - sweep.cost()),
                Err(Failure::TooTangled) => {
                    budget /= 2;
                    uncounted.extend(route);
                }
                Err(Failure::Contradiction(group)) => {
                    let clue = &frontier.clues[frontier.groups[group].clues[0] as usize];
                    return Err(Clash::Numbers(field.coord(clue.spot)));
                }
            }
        }
        Ok(())
    }

    /// Settles, in the field that was counted, every cell that the count proves.
    pub(crate) fn settle_certain(&self, field: &mut Field) -> Result<(), Clash> {
        let proven = |chance| match chance {
            0.0 => Some(Status::Safe),
            1.0 => Some(Status::Mine),
            _ => None,
        };
        if let Some(status) = proven(self.sea_chance).filter(|_| self.sea_cells > 0) {
            let sea: Vec<Spot> = field.unknown().filter(|&spot| !self.is_frontier(spot)).collect();
            sea.into_iter().try_for_each(|spot| field.settle(spot, status))?;
        }
        self.frontier_chances()
            .filter_map(|(spot, chance)| Some((spot, proven(chance)?)))
            .try_for_each(|(spot, status)| field.settle(spot, status))
    }

    /// The mines of one layout of the field that was counted, each as likely as any other. There
    /// is none unless the count is exact.
    pub(super) fn draw(&self, field: &Field, dice: &mut Dice) -> Option<Grid<bool>> {
        let groups = &self.frontier.groups;
        // The sea is one more group, after the others.
        let sizes = groups.iter().map(|group| group.size.into()).chain([self.sea_cells]);
        let (mut cells, mut mines): (Vec<_>, _) = (sizes.collect(), vec![0; groups.len() + 1]);
        mines[groups.len()] = match field.unknown_cells() {
            _ if !self.exact => None,
            ..=PLAIN_CELLS => self.plain.draw(&self.sweep, &mut mines, dice),
            _ => self.wide.draw(&self.sweep, &mut mines, dice),
        }?;
        let mut layout = field.grid(|status| status == Status::Mine);
        for spot in field.unknown() {
            let group = self.frontier.group_of(spot).unwrap_or(groups.len());
            if (dice.below(cells[group] as u32) as usize) < mines[group] {
                layout[field.coord(spot)] = true;
                mines[group] -= 1;
            }
            cells[group] -= 1;
        }
        Some(layout)
    }

    /// The steps that the count took.
    pub(crate) fn cost(&self) -> usize {
        self.sweep.cost() + self.totals_cost
    }

    /// How many unknown cells touch no number.
    pub(crate) fn sea_cells(&self) -> usize {
        self.sea_cells
    }

    /// Whether every layout was counted.
    pub(crate) fn is_exact(&self) -> bool {
        self.exact
    }

    /// How many layouts there are, if the count is exact.
    pub(crate) fn layouts(&self) -> Wide {
        self.layouts
    }

    /// Whether an unknown cell touches a number.
    pub(crate) fn is_frontier(&self, spot: Spot) -> bool {
        self.frontier.group_of(spot).is_some()
    }

    /// The chance of a mine in an unknown cell.
    pub(crate) fn chance(&self, spot: Spot) -> f64 {
        self.frontier.group_of(spot).map_or(self.sea_chance, |group| self.chances[group])
    }

    /// The chance of a mine in an unknown cell that touches no number, if there is any.
    pub(crate) fn sea_chance(&self) -> f64 {
        self.sea_chance
    }

    /// The unknown cells that touch a number, each with its chance of a mine.
    pub(crate) fn frontier_chances(&self) -> impl Iterator<Item = (Spot, f64)> {
        self.frontier.cells.iter().map(|cell| (cell.spot, self.chances[cell.group]))
    }
}

impl<W: Weight> Tables<W> {
    /// Sets the chances of the groups that `sweep` covers.
    fn weigh(
        &mut self,
        field: &Field,
        sweep: &Sweep,
        sea: usize,
        chances: &mut [f64],
    ) -> Result<Whole, Clash> {
        sweep.count_forward(&mut self.forward);
        self.totals.clear();
        for component in &sweep.components {
            let (least, entries) = sweep.outcome(component);
            self.totals.add(least, self.forward[entries].iter().copied());
        }

        let (total, known) = (field.mines(), field.known_mines());
        let (least, most) = self.totals.bounds();
        let (least, most) = (known + least, known + most + sea);
        if total < least {
            return Err(Clash::TooFewMines { total, least });
        }
        if total > most {
            return Err(Clash::TooManyMines { total, most });
        }
        let whole = self.totals.share(total - known, sea);
        if whole.exact && whole.layouts == Wide::ZERO {
            return Err(Clash::Total(total));
        }

        self.backward.clear();
        self.backward.resize(self.forward.len(), W::ZERO);
        for (index, component) in sweep.components.iter().enumerate() {
            let (_, entries) = sweep.outcome(component);
            self.backward[entries].copy_from_slice(self.totals.completions(index));
        }
        sweep.count_backward(&self.forward, &mut self.backward, chances);
        Ok(whole)
    }

    /// Draws the mines of each group, and gives those of the sea.
    fn draw(&self, sweep: &Sweep, group_mines: &mut [usize], dice: &mut Dice) -> Option<usize> {
        let totals = self.totals.draw(dice)?;
        sweep.draw(&self.forward, &totals, group_mines, dice)?;
        Some(totals[sweep.components.len()])
    }
}
