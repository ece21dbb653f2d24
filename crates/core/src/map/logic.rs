//! What the solver makes of a map, its given cells included.

use super::{Draft, Map};
use crate::job::Progress;
use crate::rules::{Census, Coord, Layout};
use crate::solver::{self, Start, Verdict};

impl Map {
    /// What logic makes of the map from its start cell and given cells, if it has any.
    pub fn verdict(&self, progress: &Progress) -> Option<Verdict> {
        let open: Vec<Coord> = self.start.iter().chain(&self.given).copied().collect();
        (!open.is_empty()).then(|| solver::verdict_from(&self.layout, &open, progress))
    }
}

impl Draft {
    /// The draft with a start cell from which logic clears it, if one turns up.
    pub fn solved_by_start(&self, progress: &Progress) -> Option<Self> {
        let (layout, given) = self.board();
        let start = solver::best_start(&layout, &given, progress).filter(Start::clears)?;
        Some(Self { start: Some(start.cell), ..self.clone() })
    }

    /// The draft with every mine in place, and with more given cells: enough for logic to clear
    /// it, and so few that none of them can be dropped. It gets a start cell if it has no safe
    /// cell to begin with.
    ///
    /// Gives `None` only if no cell is left to probe, or if the work is cancelled.
    ///
    /// ```
    /// use buscaminas_core::job::Progress;
    /// use buscaminas_core::rules::Coord;
    ///
    /// let progress = Progress::default();
    /// let mut coin_toss = buscaminas_core::map::read(b"...*\n....", None)?.map.to_draft();
    /// coin_toss.start = Some(Coord::new(0, 0));
    /// let solved = coin_toss.solved_by_giving(&progress).ok_or("no safe cell")?;
    /// assert_eq!((&solved.mines, solved.given.len()), (&coin_toss.mines, 1));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn solved_by_giving(&self, progress: &Progress) -> Option<Self> {
        let (layout, mut given) = self.board();
        let mut start = self.start.filter(|&at| self.mines.get(at) == Some(&false));
        if start.is_none() && given.is_empty() {
            start = Some(solver::best_start(&layout, &[], progress)?.cell);
        }
        let open: Vec<Coord> = start.iter().chain(&given).copied().collect();
        let added = solver::cells_to_give(&layout, &open, progress)?;
        given.extend(&added);
        if Census::beyond(&layout, &given).bbbv == 0 {
            // The player must have a move to make, so the last cell is shown but not opened.
            start = Some(*added.last()?);
            given.pop();
        }
        Some(Self { start, given: given.into_iter().collect(), ..self.clone() })
    }

    /// The draft with a few mines moved, as by [`make_solvable`](solver::make_solvable).
    pub fn solved_by_moving(&self, seed: u64, progress: &Progress) -> Option<Self> {
        let (layout, mut given) = self.board();
        let (layout, start) = solver::move_mines(&layout, self.start, &given, seed, progress)?;
        given.retain(|&at| !layout.is_mine(at));
        let (mines, given) = (layout.mine_grid(), given.into_iter().collect());
        Some(Self { mines, start: Some(start), given, ..self.clone() })
            .filter(|moved| moved.validate().is_ok())
    }

    /// The work that the given cells leave to the player, be the draft playable or not.
    pub fn census(&self) -> Census {
        let (layout, given) = self.board();
        Census::beyond(&layout, &given)
    }

    /// The layout, and those of the given cells that are safe on it.
    fn board(&self) -> (Layout, Vec<Coord>) {
        let given = self.given.iter().copied().filter(|&at| self.mines.get(at) == Some(&false));
        (Layout::new(&self.mines), given.collect())
    }
}
