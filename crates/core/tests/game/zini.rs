//! Greedy ZiNi against its definition, followed step by step.

use std::collections::HashSet;

use buscaminas_core::rules::{Census, Coord, FirstProbe, Layout, Size, Spec, greedy_zini};

/// The cells that a probe of `first` opens.
fn opened_by(layout: &Layout, first: Coord) -> HashSet<Coord> {
    let (mut opened, mut pending) = (HashSet::new(), vec![first]);
    while let Some(at) = pending.pop() {
        if opened.insert(at) && layout.is_zero(at) {
            pending.extend(layout.size().neighbours(at));
        }
    }
    opened
}

fn by_definition(layout: &Layout) -> usize {
    let size = layout.size();
    let mut safe: Vec<Coord> = size.coords().filter(|&at| !layout.is_mine(at)).collect();
    safe.sort_by_key(|at| (at.col(), at.row()));
    let is_lone = |at| !layout.is_mine(at) && !size.block(at).any(|near| layout.is_zero(near));
    // Open cells and flagged mines.
    let (mut done, mut clicks) = (HashSet::new(), 0);
    loop {
        let to_do = |at| size.block(at).filter(|near| !done.contains(near));
        let cost = |at| 1 + to_do(at).filter(|&near| near == at || layout.is_mine(near)).count();
        let gain = |at| {
            let units = to_do(at).filter(|&near| is_lone(near) || layout.is_zero(near));
            let name = |unit| {
                opened_by(layout, unit)
                    .into_iter()
                    .filter(|&it| it == unit || layout.is_zero(it))
                    .min()
            };
            units.map(name).collect::<HashSet<_>>().len()
        };
        let chords = safe.iter().rev().filter(|&&at| !layout.is_zero(at) && gain(at) >= cost(at));
        let mut probes = safe.iter().filter(|&&at| is_lone(at) || layout.is_zero(at));
        let (price, cells) = match chords.max_by_key(|&&at| gain(at) - cost(at)) {
            Some(&at) => (cost(at), size.block(at).collect()),
            None => match probes.find(|at| !done.contains(*at)) {
                Some(&at) => (1, vec![at]),
                None => return clicks,
            },
        };
        clicks += price;
        done.extend(cells.into_iter().flat_map(|at| opened_by(layout, at)));
    }
}

fn dealt(rows: usize, cols: usize, mines: usize, seed: u64) -> Layout {
    let spec = Spec::new(Size::new(rows, cols).unwrap(), mines).unwrap();
    FirstProbe::Risky.deal(spec, Coord::default(), seed)
}

#[test]
fn it_follows_the_definition_on_random_boards() {
    for seed in 0..120 {
        let (rows, cols) = (1 + seed % 7, 2 + seed % 8);
        let layout = dealt(rows, cols, 1 + rows * cols * (seed % 5) / 12, seed as u64);
        assert_eq!(greedy_zini(&layout), by_definition(&layout), "{layout:?}");
    }
}

#[test]
fn a_board_of_many_openings_and_chords_does_not_take_their_product() {
    // Choosing each chord by going over the board would take a billion steps here.
    let layout = dealt(300, 300, 15_000, 1);
    assert!(greedy_zini(&layout) < Census::of(&layout).bbbv);
}
