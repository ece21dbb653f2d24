//! Tells when a no-guess board is plainly unlike a random one.

use crate::rules::{Coord, Layout};

/// Below this density, logic gets through mines that are evenly spread.
const VERY_DENSE: f64 = 0.38;

/// Whether `layout` is very dense, and its outermost cells hold far more than their share of the
/// mines: a tenth more, and more than chance would put there once in forty boards.
pub fn has_crowded_edges(layout: &Layout) -> bool {
    let size = layout.size();
    // The opening of a small board pushes the mines outwards all by itself.
    let density = layout.mines() as f64 / size.cells().saturating_sub(9) as f64;
    if !(VERY_DENSE..1.0).contains(&density) {
        return false;
    }
    let is_edge = |at: &Coord| size.neighbours(*at).count() < 8;
    let share = density * size.coords().filter(is_edge).count() as f64;
    let excess = layout.mine_cells().filter(is_edge).count() as f64 - share;
    excess > share / 10.0 && excess > 2.0 * (share * (1.0 - density)).sqrt()
}
