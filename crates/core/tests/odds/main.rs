//! Probabilities, the bot and its simulation, against brute force and reference positions.

mod bot;
mod brute;
mod probabilities;
mod reference;
mod simulation;

use buscaminas_core::job::Progress;
use buscaminas_core::rules::{Content, Coord, Dice, FirstProbe, Grid, Layout, Size, Spec};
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

/// A random board with each safe cell open at a chance of `percent` in 100.
fn speckled(side: usize, mines: usize, percent: u32) -> (Layout, Position) {
    let size = Size::new(side, side).expect("the side is within the limits");
    let spec = Spec::new(size, mines).expect("the mines fit");
    let layout = FirstProbe::Risky.deal(spec, Coord::default(), 1);
    let mut dice = Dice::new(2);
    let position = view(&layout, |_| dice.below(100) < percent);
    (layout, position)
}
