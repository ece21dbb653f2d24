//! Probabilities, the bot and its simulation, against brute force and reference positions.

mod assessment;
mod bot;
mod brute;
mod probabilities;
mod reference;
mod simulation;

use buscaminas_core::job::Progress;
use buscaminas_core::rules::{Content, Coord, Grid, Layout, Size};
use buscaminas_core::solver::Position;

/// The position with these rows, such as `".1. ..."`, and this total of mines.
fn position(rows: &str, mines: usize) -> Position {
    let rows: Vec<&[u8]> = rows.split_whitespace().map(str::as_bytes).collect();
    let size = Size::new(rows.len(), rows[0].len()).expect("the rows make a board");
    let number = |at: Coord| rows[at.row()][at.col()].checked_sub(b'0');
    Position::new(Grid::from_fn(size, number), mines)
}

/// What a player sees of `layout` once the safe cells that `is_open` picks are open.
fn view(layout: &Layout, mut is_open: impl FnMut(Coord) -> bool) -> Position {
    let number = |at| match layout.content(at) {
        Content::Number(number) if is_open(at) => Some(number),
        _ => None,
    };
    Position::new(Grid::from_fn(layout.size(), number), layout.mines())
}

fn cancelled() -> Progress {
    let progress = Progress::default();
    progress.cancel();
    progress
}
