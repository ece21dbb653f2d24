//! Cuts a puzzle out of a game of any size.

use super::Puzzle;
use super::player::Player;
use crate::job::Progress;
use crate::rules::{Coord, Grid, Layout, Patch, Size};
use crate::solver::{Hint, Pattern, Position, hint};

/// The most that leaves a terminal of 80×24 room for words.
const MOST_ROWS: usize = 12;
const MOST_COLS: usize = 16;
/// The cells around a reason that are tried as its setting.
const MARGINS: [usize; 5] = [1, 2, 3, 5, MOST_COLS];

impl Puzzle {
    /// The puzzle around the cell `at`, which `position` proves safe or a mine, in a game on
    /// `layout`. There is none if the cell is not certain, or if no patch of up to 12×16 cells
    /// proves it.
    ///
    /// The patch becomes a board of its own, whose rim counts only the mines inside. Steps that
    /// are simpler than the cell's own are taken first, where that leaves its pattern standing.
    pub fn cut(layout: &Layout, position: &Position, at: Coord) -> Option<Self> {
        if layout.size() != position.size() {
            return None;
        }
        let reason = hint::about(position, &[], at, &Progress::default())?;
        let patches = MARGINS.map(|margin| setting(&reason, margin, layout.size()));
        let puzzles = patches.into_iter().flat_map(|patch| puzzles_in(patch, layout, position, at));
        let best = puzzles.min_by_key(|(puzzle, at)| {
            let first = [puzzle.hint.safe_cells(), puzzle.hint.mine_cells()].concat();
            let is_easier = Some(puzzle.pattern.max(Pattern::AllSafe)) < reason.pattern();
            let is_other = Some(puzzle.pattern) != reason.pattern();
            (is_easier, !first.contains(at), is_other, !puzzle.is_tidy())
        });
        best.map(|(puzzle, _)| puzzle)
    }
}

/// The cells that `reason` speaks of, and `margin` more on each side.
fn setting(reason: &Hint, margin: usize, board: Size) -> Patch {
    let cells = [reason.numbers(), reason.related_cells()].concat();
    let span = |side: fn(Coord) -> usize, most: usize| {
        let own = side(reason.cell());
        let places = cells.iter().map(|&at| side(at));
        let (first, last) = (places.clone().fold(own, usize::min), places.fold(own, usize::max));
        ((first + last).div_ceil(2), (last - first + 1 + 2 * margin).clamp(5, most))
    };
    let ((row, rows), (col, cols)) = (span(Coord::row, MOST_ROWS), span(Coord::col, MOST_COLS));
    board.patch_around(Coord::new(row, col), rows, cols)
}

/// The puzzles in `patch` whose answer holds the cell `at`, each with that cell's place in it:
/// with the simplest mines flagged, and with every step of one number taken.
fn puzzles_in(
    patch: Patch,
    layout: &Layout,
    position: &Position,
    at: Coord,
) -> Vec<(Puzzle, Coord)> {
    if !patch.contains(at) {
        return Vec::new();
    }
    let part = Layout::new(&Grid::from_fn(patch.size(), |at| layout.is_mine(patch.outer(at))));
    let open = patch.coords().filter(|&at| position.number(at).is_some());
    let cell = patch.inner(at);

    let mut player = Player::new(&part, open.map(|at| patch.inner(at))).sparing(cell);
    player.expand();
    player.flag_mines();
    let as_it_stood = player.puzzle();
    player.open_safe_cells();
    while player.flag_mines() {
        player.open_safe_cells();
    }
    let puzzles = [as_it_stood, player.puzzle()].into_iter().flatten();
    let has_cell = |puzzle: &Puzzle| puzzle.safe.contains(&cell) || puzzle.mines.contains(&cell);
    puzzles.filter(has_cell).map(|puzzle| (puzzle, cell)).collect()
}
