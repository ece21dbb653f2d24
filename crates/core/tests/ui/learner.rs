//! A learner who sees only the board, and tries every layout. It shares no code with the solver.

use std::collections::BTreeMap;

use buscaminas_core::rules::{Coord, Move, Tile};
use buscaminas_core::ui::learn::Diagram;

/// The next right answer: a flag, else a chord, else the cell with the least risk.
pub(crate) fn answer(board: &Diagram) -> Move {
    let (risks, size) = (risks(board), board.tiles.size());
    let can_chord = |&at: &Coord| {
        let flags = size.neighbours(at).filter(|&near| board.tiles[near] == Tile::Flag).count();
        board.tiles[at] == Tile::Open(flags as u8)
            && size.neighbours(at).any(|near| risks.contains_key(&near))
    };
    let mine = risks.iter().find(|&(_, &risk)| risk == 1.0).map(|(&at, _)| Move::Mark(at));
    let safest = || Move::Probe(*risks.iter().min_by(|a, b| a.1.total_cmp(b.1)).unwrap().0);
    mine.or_else(|| size.coords().find(can_chord).map(Move::Chord)).unwrap_or_else(safest)
}

/// The chance of a mine in each cell that is covered and has had no answer. Flags are not trusted.
/// Where the board shows no total, every way to satisfy the numbers counts once.
pub(crate) fn risks(board: &Diagram) -> BTreeMap<Coord, f64> {
    let (tiles, size) = (&board.tiles, board.tiles.size());
    let is_open = |at: Coord| matches!(tiles[at], Tile::Open(_));
    let (edge, rest): (Vec<Coord>, Vec<Coord>) =
        size.coords().filter(|&at| !is_open(at)).partition(|&at| size.neighbours(at).any(is_open));
    let flags = tiles.as_slice().iter().filter(|&&tile| tile == Tile::Flag).count();
    let (mut with_mine, mut all) = (BTreeMap::<Coord, f64>::new(), 0.0);
    place(board, &edge, &mut Vec::new(), &mut |mines| {
        let (ways, share) =
            match board.mines_left.map(|left| (left + flags).checked_sub(mines.len())) {
                Some(Some(spare)) => (choose(rest.len(), spare), spare as f64 / rest.len() as f64),
                Some(None) => return,
                None => (1.0, 0.5),
            };
        all += ways;
        mines.iter().for_each(|&at| *with_mine.entry(at).or_default() += ways);
        rest.iter().for_each(|&at| *with_mine.entry(at).or_default() += ways * share);
    });
    assert!(all > 0.0, "no layout fits the board");
    let risk = |at: Coord| with_mine.get(&at).map_or(0.0, |ways| ways / all);
    let mut flagged = size.coords().filter(|&at| tiles[at] == Tile::Flag);
    assert_eq!(flagged.find(|&at| risk(at) < 1.0), None, "a flag is no proven mine");
    let asked =
        size.coords().filter(|at| tiles[*at] == Tile::Covered && !board.ticked.contains(at));
    asked.map(|at| (at, risk(at))).collect()
}

/// Calls `found` with each way to add mines in `cells` to `mines` that satisfies every number.
fn place(
    board: &Diagram,
    cells: &[Coord],
    mines: &mut Vec<Coord>,
    found: &mut dyn FnMut(&[Coord]),
) {
    let Some((&cell, later)) = cells.split_first() else { return found(mines) };
    for is_mine in [false, true] {
        mines.extend(is_mine.then_some(cell));
        let can_fit = |at: Coord| {
            let Tile::Open(number) = board.tiles[at] else { return true };
            let near = |cells: &[Coord]| cells.iter().filter(|it| it.distance(at) == 1).count();
            (near(mines)..=near(mines) + near(later)).contains(&number.into())
        };
        if board.tiles.size().neighbours(cell).all(can_fit) {
            place(board, later, mines, found);
        }
        mines.retain(|&at| at != cell);
    }
}

fn choose(from: usize, count: usize) -> f64 {
    (0..count)
        .fold(1.0, |ways, taken| ways * from.saturating_sub(taken) as f64 / (taken + 1) as f64)
}
