//! Making a map solvable with given cells, and the grades of logic.

use std::collections::BTreeSet;

use buscaminas_core::job::Progress;
use buscaminas_core::map::{Draft, Map};
use buscaminas_core::rules::{Coord, FirstProbe, Layout, Level};
use buscaminas_core::solver::{Grade, probabilities, verdict};

use crate::support::{Table, cell, layout, small_boards, spec};

const HOLA: &str = ".................
                    .*.*.***.*...***.
                    .*.*.*.*.*...*.*.
                    .***.*.*.*...***.
                    .*.*.*.*.*...*.*.
                    .*.*.***.***.*.*.
                    .................";

fn draft(layout: &Layout, start: Option<Coord>) -> Draft {
    let mut draft = Draft::blank(layout.size());
    (draft.mines, draft.start) = (layout.mine_grid(), start);
    draft
}

/// Opens and flags whatever is certain, and tells whether a cell was opened.
fn open_what_is_certain(table: &mut Table, layout: &Layout) -> bool {
    let odds = probabilities(&table.position(), &Progress::default()).unwrap();
    let safe: Vec<Coord> = table.covered().filter(|&at| odds.is_safe(at)).collect();
    odds.iter().for_each(|(at, chance)| table.flags[at] = chance == 1.0);
    safe.iter().for_each(|&at| table.probe(layout, at));
    !safe.is_empty()
}

fn is_cleared_without(map: &Map, dropped: Option<Coord>) -> bool {
    let mut table = Table::starting(map.layout(), map.start().unwrap());
    let given = map.given().iter().filter(|&&at| Some(at) != dropped);
    given.for_each(|&at| table.probe(map.layout(), at));
    while open_what_is_certain(&mut table, map.layout()) {}
    table.is_cleared()
}

#[test]
fn giving_cells_keeps_every_mine_and_gives_none_that_could_be_dropped() {
    let expert = |seed| FirstProbe::Risky.deal(Level::Expert.spec(), cell(1, 1), seed);
    let boards = small_boards(400).map(|(layout, start)| (layout, Some(start)));
    let mut given = 0;
    for (layout, start) in boards.chain([(layout(HOLA), None), (expert(0), Some(cell(8, 8)))]) {
        let solved = draft(&layout, start).solved_by_giving(&Progress::default()).unwrap();
        let map = solved.validate().unwrap();
        assert_eq!(map.layout(), &layout);
        assert!(is_cleared_without(&map, None), "{map:?}");
        assert!(map.verdict(&Progress::default()).unwrap().is_solvable());
        assert!(map.given().iter().all(|&at| !is_cleared_without(&map, Some(at))), "{map:?}");
        given += map.given().len();
    }
    assert!(given > 100, "only {given} cells were given");
}

/// The total of mines settles so many pockets here that the sieve puts some aside.
#[test]
fn no_cell_can_be_dropped_from_a_page_of_text() {
    let lines = HOLA.split_whitespace().skip(1).map(|line| line[1..].repeat(3));
    let page = layout(&Vec::from_iter(lines.cycle().take(36)).join(" "));
    let solved = draft(&page, None).solved_by_giving(&Progress::default()).unwrap();
    let is_solvable = |draft: &Draft| {
        draft.validate().unwrap().verdict(&Progress::default()).unwrap().is_solvable()
    };
    assert!(is_solvable(&solved) && solved.given.len() > 50);
    for at in solved.given.iter().step_by(3) {
        let mut fewer = solved.clone();
        fewer.given.remove(at);
        assert!(!is_solvable(&fewer), "{at} is spare");
    }
}

#[test]
fn the_cells_that_the_author_gave_stay_and_need_no_start_cell() {
    let mut hola = draft(&layout(HOLA), None);
    hola.given.extend([cell(1, 1), cell(1, 2), cell(1, 3)]);
    let solved = hola.solved_by_giving(&Progress::default()).unwrap();
    assert!(solved.given.is_superset(&hola.given) && solved.start.is_none());
    assert!(solved.validate().unwrap().verdict(&Progress::default()).unwrap().is_solvable());
}

#[test]
fn a_cell_that_would_open_the_whole_board_becomes_the_start_cell() {
    let solved = draft(&layout("..*"), Some(cell(1, 2))).solved_by_giving(&Progress::default());
    assert_eq!(solved, Some(draft(&layout("..*"), Some(cell(1, 1)))));
}

#[test]
fn giving_fails_only_without_a_safe_cell_or_when_cancelled() {
    let progress = Progress::default();
    assert_eq!(draft(&layout("** **"), None).solved_by_giving(&progress), None);
    progress.cancel();
    assert_eq!(draft(&layout(HOLA), None).solved_by_giving(&progress), None);
}

#[test]
fn moving_mines_counts_on_the_given_cells() {
    let progress = Progress::default();
    let solved = draft(&layout(HOLA), None).solved_by_giving(&progress).unwrap();
    assert_eq!(solved.solved_by_moving(0, &progress), Some(solved));
}

/// Flags and opens what some `count` of numbers, one or two, decide. Tells whether that is anything.
fn use_numbers(count: usize, table: &mut Table, layout: &Layout) -> bool {
    let unknown = |at: &Coord| table.numbers[*at].is_none() && !table.flags[*at];
    let around = |at| layout.size().neighbours(at).filter(unknown).collect::<BTreeSet<_>>();
    let open = table.numbers.iter().filter(|(_, number)| number.is_some());
    let clues: Vec<_> = open.map(|(at, _)| around(at)).filter(|cells| !cells.is_empty()).collect();
    let partners = if count == 1 { &[BTreeSet::new()][..] } else { &clues };
    let mut pairs = clues.iter().flat_map(|a| partners.iter().flat_map(move |b| [(a, b), (b, a)]));
    let decided = pairs.find_map(|(heavy, light)| {
        let is_settled = heavy.difference(light).all(|&at| layout.is_mine(at))
            && light.difference(heavy).all(|&at| !layout.is_mine(at));
        (is_settled && heavy != light).then(|| heavy ^ light)
    });
    for &at in decided.iter().flatten() {
        if layout.is_mine(at) { table.flags[at] = true } else { table.probe(layout, at) }
    }
    decided.is_some()
}

/// The grade as its definition has it.
fn plain_grade(layout: &Layout, start: Coord) -> Option<Grade> {
    let (mut table, mut stalls, mut took_two) = (Table::starting(layout, start), 0, false);
    while !table.is_cleared() {
        if use_numbers(1, &mut table, layout) {
            continue;
        }
        if use_numbers(2, &mut table, layout) {
            took_two = true;
        } else {
            open_what_is_certain(&mut table, layout).then(|| stalls += 1)?;
        }
    }
    Some(match (stalls, took_two) {
        (0, false) => Grade::Easy,
        (0, true) => Grade::Medium,
        (1 | 2, _) => Grade::Hard,
        _ => Grade::Evil,
    })
}

#[test]
fn a_grade_counts_the_stalls() {
    let crowded = |seed| (FirstProbe::Opening.deal(spec(9, 9, 20), cell(5, 5), seed), cell(5, 5));
    let is_evil = |(layout, start): &(Layout, Coord)| {
        verdict(layout, *start, &Progress::default()).grade() == Some(Grade::Evil)
    };
    let evil = (0..20_000).map(crowded).filter(is_evil).take(2);
    let mut seen = BTreeSet::new();
    for (layout, start) in small_boards(600).chain((0..40).map(crowded)).chain(evil) {
        let grade = verdict(&layout, start, &Progress::default()).grade();
        assert_eq!(grade, plain_grade(&layout, start), "{layout:?} from {start}");
        seen.extend(grade);
    }
    assert_eq!(Vec::from_iter(seen), [Grade::Easy, Grade::Medium, Grade::Hard, Grade::Evil]);
}
