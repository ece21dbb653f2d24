//! Counts the positions that would follow from a supposition.

use crate::job::Progress;
use crate::solver::odds::{Counter, Field, Spot, Status};

/// A field with its exact count.
#[derive(Clone, Copy)]
pub(super) struct Counted<'a> {
    pub(super) field: &'a Field,
    pub(super) counter: &'a Counter,
}

/// The steps that a search has left.
pub(super) struct Budget<'a> {
    pub(super) steps: usize,
    pub(super) progress: &'a Progress,
}

impl Budget<'_> {
    /// Takes `steps` steps, or gives `None` if the budget is now spent or the search is cancelled.
    pub(super) fn spend(&mut self, steps: usize) -> Option<()> {
        self.steps = self.steps.saturating_sub(steps);
        (self.steps > 0 && !self.progress.is_cancelled()).then_some(())
    }
}

/// A scratch copy of a position, to try things on. Each trial gives the chance that its
/// supposition is true, or `None` once the budget is spent.
#[derive(Debug, Default)]
pub(super) struct WhatIf {
    field: Field,
    counter: Counter,
}

impl WhatIf {
    /// Supposes that `spot` is safe and shows `number`, and settles all that follows.
    pub(super) fn shows(
        &mut self,
        now: Counted,
        spot: Spot,
        number: u8,
        budget: &mut Budget,
    ) -> Option<f64> {
        let chance = self.suppose(now, budget, |field| field.open(spot, number).is_ok())?;
        if chance > 0.0 {
            self.counter.settle_certain(&mut self.field).ok()?;
        }
        Some(chance)
    }

    /// Supposes that each of these cells is as given.
    pub(super) fn holds(
        &mut self,
        now: Counted,
        mut cells: impl Iterator<Item = (Spot, Status)>,
        budget: &mut Budget,
    ) -> Option<f64> {
        self.suppose(now, budget, |field| {
            cells.all(|(spot, status)| {
                field.settle(spot, status).is_ok() && field.status(spot) == status
            })
        })
    }

    /// The position after the latest trial, if its chance was above zero.
    pub(super) fn then(&self) -> Counted<'_> {
        Counted { field: &self.field, counter: &self.counter }
    }

    fn suppose(
        &mut self,
        now: Counted,
        budget: &mut Budget,
        is_possible: impl FnOnce(&mut Field) -> bool,
    ) -> Option<f64> {
        // Copying a spot is far cheaper than a step of a count.
        budget.spend(now.counter.cost() + now.field.spots() / 32)?;
        self.field.copy_from(now.field);
        if !is_possible(&mut self.field)
            || self.counter.count(&self.field, budget.progress).is_err()
        {
            return Some(0.0);
        }
        self.counter.is_exact().then(|| self.counter.layouts().share_of(now.counter.layouts()))
    }
}
