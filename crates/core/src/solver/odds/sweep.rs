//! Counts the layouts of a component by dynamic programming.
//!
//! The sweep gives mines to one group after another. All that the groups ahead can feel of the
//! choices behind is how many mines each active clue still needs, so partial layouts that agree on
//! that merge into one *state*. The states form a layered graph in which each path from the first
//! to the last is a way to fill the component. One pass forward counts the paths into each state,
//! one pass backward those out of it, and their product weighs each choice.

use std::ops::Range;

use rustc_hash::FxHashMap;

use super::frontier::{Frontier, Group};
use super::weight::{Split, Weight, pick};
use crate::job::Progress;
use crate::rules::Dice;

/// What each active clue still needs, four bits a clue. A need is at most 7, so the top bit of
/// each is free to catch a borrow, and one subtraction compares all the clues at once.
type Needs = u128;

/// Up to this many states in a layer, a scan finds a state sooner than a hash table.
const SCAN_LIMIT: usize = 12;

/// A component is given up once a layer has more states than this.
const WIDEST_LAYER: usize = 100_000;

/// `CHOOSE[n][k]` ways to put `k` mines in a group of `n` cells.
const CHOOSE: [[f64; 9]; 9] = {
    let mut table = [[0.0; 9]; 9];
    let mut entry = 0;
    while entry < 81 {
        let (n, k) = (entry / 9, entry % 9);
        table[n][k] = match (n, k) {
            (_, 0) => 1.0,
            (0, _) => 0.0,
            _ => table[n - 1][k - 1] + table[n - 1][k],
        };
        entry += 1;
    }
    table
};

/// The graphs of all the components of a frontier.
#[derive(Debug, Default)]
pub(super) struct Sweep {
    pub(super) components: Vec<Component>,
    steps: Vec<Step>,
    states: Vec<State>,
    edges: Vec<Edge>,
    /// The length of a table with an entry for each state and each of its mine counts.
    entries: usize,

    watches: Vec<Watch>,
    layer: Vec<Needs>,
    next_layer: Vec<Needs>,
    next_places: FxHashMap<Needs, usize>,
}

#[derive(Debug)]
pub(super) struct Component {
    first: usize,
    last: usize,
}

/// The visit to one group.
#[derive(Debug)]
struct Step {
    group: usize,
    size: usize,
    edges: Range<usize>,
}

#[derive(Clone, Copy, Debug)]
struct State {
    /// The fewest and the most mines on a path into the state.
    least: u32,
    most: u32,
    /// Where its entries start in a table, or `None` if no path leads on to the last state.
    entry: Option<u32>,
}

/// The choice of `mines` mines for a step's group.
#[derive(Clone, Copy, Debug)]
struct Edge {
    from: u32,
    to: u32,
    mines: u8,
}

/// A clue as the sweep passes it.
#[derive(Clone, Copy, Debug)]
struct Watch {
    /// Its cells that are still ahead.
    room: u8,
    /// Its place in [`Needs`], once it is active.
    slot: u8,
}

/// How a step acts on [`Needs`].
#[derive(Debug, Default)]
struct Transition {
    /// The needs of the clues that become active.
    entering: Needs,
    /// A 1 for each clue of the group.
    touched: Needs,
    /// The most that each of those can still need afterwards.
    room: Needs,
}

/// Why a component has no graph.
#[derive(Debug)]
pub(super) enum Failure {
    /// No choice for this group satisfies its clues.
    Contradiction(usize),
    TooTangled,
}

impl Sweep {
    pub(super) fn reset(&mut self, frontier: &Frontier) {
        self.components.clear();
        self.steps.clear();
        self.states.clear();
        self.edges.clear();
        self.entries = 0;
        self.watches.clear();
        self.watches.extend(frontier.clues.iter().map(|clue| Watch { room: clue.size, slot: 0 }));
    }

    /// The work done since the reset, in edges and table entries.
    pub(super) fn cost(&self) -> usize {
        self.edges.len() + self.entries
    }

    /// Adds the component that `route` runs through, unless [`Sweep::cost`] would pass `limit`.
    pub(super) fn add(
        &mut self,
        frontier: &Frontier,
        route: &[u32],
        limit: usize,
        progress: &Progress,
    ) -> Result<(), Failure> {
        let (steps, first, edges, entries) =
            (self.steps.len(), self.states.len(), self.edges.len(), self.entries);
        let mut outcome = self.explore(frontier, route, limit, progress);
        if outcome.is_ok() {
            self.allot_entries(first, edges);
            if self.cost() > limit {
                outcome = Err(Failure::TooTangled);
            }
        }
        if outcome.is_ok() {
            let last = self.states.len() - 1;
            self.components.push(Component { first, last });
        } else {
            self.steps.truncate(steps);
            self.states.truncate(first);
            self.edges.truncate(edges);
            self.entries = entries;
        }
        outcome
    }

    fn explore(
        &mut self,
        frontier: &Frontier,
        route: &[u32],
        limit: usize,
        progress: &Progress,
    ) -> Result<(), Failure> {
        self.states.push(State { least: 0, most: 0, entry: None });
        self.layer.clear();
        self.layer.push(0);
        let mut free_slots = u32::MAX;
        for &index in route {
            let (index, group) = (index as usize, &frontier.groups[index as usize]);
            if self.cost() > limit || self.layer.len() > WIDEST_LAYER || progress.is_cancelled() {
                return Err(Failure::TooTangled);
            }
            let transition = self.pass(frontier, group, &mut free_slots)?;
            let first_edge = self.edges.len();
            self.advance(&transition, group.size);
            if self.layer.is_empty() {
                return Err(Failure::Contradiction(index));
            }
            let edges = first_edge..self.edges.len();
            self.steps.push(Step { group: index, size: group.size.into(), edges });
        }
        Ok(())
    }

    /// Moves the watches of the clues of `group` past it.
    fn pass(
        &mut self,
        frontier: &Frontier,
        group: &Group,
        free_slots: &mut u32,
    ) -> Result<Transition, Failure> {
        let mut transition = Transition::default();
        let mut freed = 0;
        for &index in &group.clues {
            let (clue, watch) =
                (&frontier.clues[index as usize], &mut self.watches[index as usize]);
            if watch.room == clue.size {
                if *free_slots == 0 {
                    return Err(Failure::TooTangled);
                }
                watch.slot = free_slots.trailing_zeros() as u8;
                *free_slots &= *free_slots - 1;
                transition.entering |= Needs::from(clue.need) << (4 * watch.slot);
            }
            watch.room -= group.size;
            transition.touched |= 1 << (4 * watch.slot);
            transition.room |= Needs::from(watch.room) << (4 * watch.slot);
            freed |= u32::from(watch.room == 0) << watch.slot;
        }
        *free_slots |= freed;
        Ok(transition)
    }

    /// Replaces the layer with the states that giving up to `size` mines to a group leads to.
    fn advance(&mut self, transition: &Transition, size: u8) {
        let &Transition { entering, touched, room } = transition;
        let (guards, fields) = (touched << 3, touched * 7);
        let (next_first, width) = (self.states.len(), self.layer.len());
        self.next_layer.clear();
        self.next_places.clear();
        for place in 0..width {
            let from = next_first - width + place;
            let mut guarded = self.layer[place] | entering | guards;
            for mines in 0..=size {
                if guarded & guards != guards {
                    break; // A clue would have too many mines.
                }
                let can_be_met = ((room | guards) - (guarded & fields)) & guards == guards;
                if can_be_met {
                    let to = next_first + self.place_of(guarded & !guards, width > SCAN_LIMIT);
                    self.connect(Edge { from: from as u32, to: to as u32, mines });
                }
                guarded -= touched;
            }
        }
        std::mem::swap(&mut self.layer, &mut self.next_layer);
    }

    /// The place of the state with these needs in the next layer, which gains it if it is new.
    fn place_of(&mut self, needs: Needs, hashed: bool) -> usize {
        let end = self.next_layer.len();
        let place = if hashed {
            *self.next_places.entry(needs).or_insert(end)
        } else {
            self.next_layer.iter().position(|&other| other == needs).unwrap_or(end)
        };
        if place == end {
            self.next_layer.push(needs);
            self.states.push(State { least: u32::MAX, most: 0, entry: None });
        }
        place
    }

    fn connect(&mut self, edge: Edge) {
        let from = self.states[edge.from as usize];
        let to = &mut self.states[edge.to as usize];
        to.least = to.least.min(from.least + u32::from(edge.mines));
        to.most = to.most.max(from.most + u32::from(edge.mines));
        self.edges.push(edge);
    }

    /// Gives table entries to the newest component's states, except for the dead ends.
    fn allot_entries(&mut self, first_state: usize, first_edge: usize) {
        let mut allot = |state: &mut State| {
            if state.entry.is_none() {
                state.entry = Some(self.entries as u32);
                self.entries += (state.most - state.least) as usize + 1;
            }
        };
        self.states[first_state..].last_mut().map(&mut allot);
        for edge in self.edges[first_edge..].iter().rev() {
            if self.states[edge.to as usize].entry.is_some() {
                allot(&mut self.states[edge.from as usize]);
            }
        }
    }

    /// The entries of the state that `edge` leaves, and where they land in the state it enters.
    fn ends(&self, edge: Edge) -> Option<(Range<usize>, usize)> {
        let (from, to) = (self.states[edge.from as usize], self.states[edge.to as usize]);
        let landing = to.entry? + (from.least + u32::from(edge.mines) - to.least);
        Some((from.entries(), landing as usize))
    }

    /// Fills `table` with the ways into each state, by the mines on the way.
    pub(super) fn count_forward<W: Weight>(&self, table: &mut Vec<W>) {
        table.clear();
        table.resize(self.entries, W::ZERO);
        for component in &self.components {
            table[self.states[component.first].entries()].fill(W::from(1.0));
        }
        for step in &self.steps {
            for &edge in &self.edges[step.edges.clone()] {
                let Some((from, landing)) = self.ends(edge) else { continue };
                let ways = W::from(CHOOSE[step.size][usize::from(edge.mines)]);
                // Entries were allotted backwards, so a later state lies earlier in the table.
                let (later, earlier) = table.split_at_mut(from.start);
                for (to, &from) in later[landing..].iter_mut().zip(&earlier[..from.len()]) {
                    *to += from * ways;
                }
            }
        }
    }

    /// The fewest mines that `component` can hold, and the entries that count its layouts from
    /// there up.
    pub(super) fn outcome(&self, component: &Component) -> (usize, Range<usize>) {
        let last = self.states[component.last];
        (last.least as usize, last.entries())
    }

    /// Spreads the weight of each component's [`Sweep::outcome`] in `backward` over its states,
    /// and sets the chance of each of its groups.
    pub(super) fn count_backward<W: Weight>(
        &self,
        forward: &[W],
        backward: &mut [W],
        chances: &mut [f64],
    ) {
        for step in self.steps.iter().rev() {
            let mut split = Split::default();
            for &edge in &self.edges[step.edges.clone()] {
                let Some((from, landing)) = self.ends(edge) else { continue };
                let ways = W::from(CHOOSE[step.size][usize::from(edge.mines)]);
                let (later, earlier) = backward.split_at_mut(from.start);
                let mut layouts = W::ZERO;
                for ((out, &onward), &into) in
                    earlier.iter_mut().zip(&later[landing..]).zip(&forward[from])
                {
                    *out += onward * ways;
                    layouts += into * onward;
                }
                split.add(layouts * ways, edge.mines.into(), step.size);
            }
            chances[step.group] = split.chance();
        }
    }

    /// Draws a path back through each component, which has `totals` mines in all, and sets the
    /// mines of each group on the way.
    pub(super) fn draw<W: Weight>(
        &self,
        forward: &[W],
        totals: &[usize],
        group_mines: &mut [usize],
        dice: &mut Dice,
    ) -> Option<()> {
        let mut steps = self.steps.iter().rev();
        for (component, &total) in self.components.iter().zip(totals).rev() {
            let (mut state, mut left) = (component.last, total);
            while state != component.first {
                let step = steps.next()?;
                let edges = self.edges[step.edges.clone()].iter();
                let ways_in = edges.filter(|edge| edge.to as usize == state).filter_map(|edge| {
                    let (from, mines) = (self.states[edge.from as usize], usize::from(edge.mines));
                    let entry =
                        from.entries().nth(left.checked_sub(mines + from.least as usize)?)?;
                    Some(((edge.from, mines), forward[entry] * W::from(CHOOSE[step.size][mines])))
                });
                let (from, mines) = pick(ways_in, dice)?;
                (state, left, group_mines[step.group]) = (from as usize, left - mines, mines);
            }
        }
        Some(())
    }
}

impl State {
    fn entries(self) -> Range<usize> {
        let count = (self.most - self.least) as usize + 1;
        self.entry.map_or(0..0, |first| first as usize..first as usize + count)
    }
}
