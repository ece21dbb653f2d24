//! Every shape in the players' catalogue gets its name, however it is turned.
//!
//! A digit is a number that the pattern reads, `-` is open and says nothing, `x` stays unknown,
//! `o` is proven safe, `*` is a proven mine and `+` a mine known before.

use super::{Focus, Form, Hint, Pattern, explain};
use crate::job::Progress;
use crate::rules::{Coord, Grid, Size};
use crate::solver::Position;
use crate::solver::logic::{KnownBoard, Status};

const SHAPES: [(&str, &[&str]); 10] = [
    ("all-mines", &["2* -*"]),
    ("all-safe", &["1+ oo"]),
    ("1-1", &["11- xxo", "-1x -1x ooo"]),
    ("1-2", &["12- xx*", "-1x -4x ***", "-12- oxx*"]),
    ("1-2-1", &["-121- o*o*o"]),
    ("1-2-2-1", &["-1221- oo**oo"]),
    ("hole", &["ooo x1x -1-", "ooo -1- x1x", "ooo -1o -xx -1-"]),
    ("triangle", &["ooo x1x x1-", "ooo x1x x2- *--", "ooo x2x x3- *--", "oxx* o24- ox-*"]),
    ("corner", &["oxx* -13x --1x ---o", "*xxo -22x --2x ---*"]),
    ("chain", &["ooo-ooo o1x-x1o oox2xoo"]),
];

const REDUCED: [(&str, &str); 4] = [
    ("1-1", "+-- 22- xxo"),
    ("1-2", "--+ 13- xx*"),
    ("1-2-1", "--+-- -232- o*o*o"),
    ("corner", "oxx* -24x -+2x ---o"),
];

fn orientations(rows: &str) -> impl Iterator<Item = Grid<char>> {
    let rows: Vec<Vec<char>> = rows.split(' ').map(|row| row.chars().collect()).collect();
    let (height, width) = (rows.len(), rows[0].len());
    (0..8).map(move |turn| {
        let swap = |a, b| if turn & 1 == 0 { (a, b) } else { (b, a) };
        let mirror = |bit, index, len| if turn & bit == 0 { index } else { len - 1 - index };
        let (down, across) = swap(height, width);
        Grid::from_fn(Size::new(down, across).unwrap(), |at| {
            let (row, col) = swap(at.row(), at.col());
            rows[mirror(2, row, height)][mirror(4, col, width)]
        })
    })
}

fn cells(shape: &Grid<char>, symbols: &str) -> Vec<Coord> {
    shape.iter().filter(|(_, symbol)| symbols.contains(**symbol)).map(|(at, _)| at).collect()
}

/// The cells that are safe, and those that are mines, in every placement that fits the digits.
fn brute_force(shape: &Grid<char>) -> [Vec<Coord>; 2] {
    let (unknown, known) = (cells(shape, "xo*"), cells(shape, "+"));
    let placement = |bits: u32| -> Vec<Coord> {
        let chosen = unknown.iter().enumerate().filter(|(bit, _)| bits >> bit & 1 == 1);
        chosen.map(|(_, &at)| at).chain(known.iter().copied()).collect()
    };
    let fits = |mines: &Vec<Coord>| {
        cells(shape, "1234").into_iter().all(|at| {
            let around = mines.iter().filter(|mine| mine.distance(at) == 1).count();
            shape[at].to_digit(10) == Some(around as u32)
        })
    };
    // More mines than the digits add up to cannot fit, and skipping them keeps this quick.
    let most: u32 = shape.as_slice().iter().filter_map(|symbol| symbol.to_digit(10)).sum();
    let placements = (0..1u32 << unknown.len()).filter(|bits| bits.count_ones() <= most);
    let fitting: Vec<_> = placements.map(placement).filter(fits).collect();
    [false, true].map(|is_mine| {
        let always = |at: &Coord| fitting.iter().all(|mines| mines.contains(at) == is_mine);
        unknown.iter().copied().filter(always).collect()
    })
}

fn hint(shape: &Grid<char>) -> Hint {
    let position = Position::new(shape.map(|symbol| symbol.to_digit(10).map(|n| n as u8)), 0);
    let mut board = KnownBoard::showing(&position);
    let mut targets = Vec::new();
    for (at, symbol) in shape.iter() {
        let spot = board.frame().spot(at);
        match symbol {
            '-' => board.decide(spot, Status::Safe),
            '+' => board.decide(spot, Status::Mine),
            'o' => targets.push((spot, Status::Safe)),
            '*' => targets.push((spot, Status::Mine)),
            _ => {}
        }
    }
    explain::simplest(&position, &board, &targets, Focus::Anywhere, &Progress::default()).unwrap()
}

fn check(id: &str, form: Form, rows: &str) {
    for shape in orientations(rows) {
        let (drawn, hint) = ([cells(&shape, "o"), cells(&shape, "*")], hint(&shape));
        assert_eq!(brute_force(&shape), drawn, "{rows}");
        assert_eq!([hint.safe_cells(), hint.mine_cells()], drawn, "{rows}");
        assert_eq!((hint.pattern().map(Pattern::id), hint.form()), (Some(id), form), "{rows}");
    }
}

#[test]
fn every_shape_gets_its_name_and_its_whole_answer_in_all_eight_orientations() {
    for (id, shapes) in SHAPES {
        shapes.iter().for_each(|rows| check(id, Form::Plain, rows));
    }
}

#[test]
fn a_shape_that_appears_once_known_mines_are_subtracted_is_reduced() {
    REDUCED.into_iter().for_each(|(id, rows)| check(id, Form::Reduced, rows));
}
