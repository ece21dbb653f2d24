//! Puzzles, and the disproofs of wrong answers, checked against every layout that fits.

use std::collections::BTreeSet;

use buscaminas_core::job::Progress;
use buscaminas_core::rules::{Coord, Level};
use buscaminas_core::solver::{
    Claim, Flaw, Limit, Pattern, Position, Puzzle, PuzzleRequest, disprove, no_guess, safe_move,
};
use buscaminas_core::text::{Language, Text};

use crate::support::{Table, cell};

fn one_of_each_kind(seed: u64) -> impl Iterator<Item = Puzzle> {
    let kinds = Pattern::ALL.iter().flat_map(|&it| it.forms().iter().map(move |&form| (it, form)));
    kinds.map(move |(pattern, form)| {
        let mut request = PuzzleRequest::default();
        (request.pattern, request.form) = (Some(pattern), Some(form));
        let puzzle = Puzzle::deal(request, seed);
        assert_eq!((puzzle.pattern(), puzzle.form()), (pattern, form));
        puzzle
    })
}

fn covered(position: &Position) -> Vec<Coord> {
    position.size().coords().filter(|&at| position.number(at).is_none()).collect()
}

fn around(at: Coord, cells: &[Coord]) -> usize {
    cells.iter().filter(|cell| cell.distance(at) == 1).count()
}

/// Shows `found` each way to place mines among `rest`, beside `mines`, that fits every number.
fn place(position: &Position, mines: &[Coord], rest: &[Coord], found: &mut impl FnMut(&[Coord])) {
    let can_be_met = |(at, number): (Coord, &Option<u8>)| {
        let placed = around(at, mines);
        number.is_none_or(|it| (placed..=placed + around(at, rest)).contains(&it.into()))
    };
    match rest.split_first() {
        _ if !position.numbers().iter().all(can_be_met) => {}
        None => found(mines),
        Some((&next, rest)) => {
            place(position, mines, rest, found);
            place(position, &[mines, &[next]].concat(), rest, found);
        }
    }
}

/// The cells that are safe, and those that are mines, in every layout that fits.
fn brute_force(position: &Position) -> [Vec<Coord>; 2] {
    let is_seen =
        |&at: &Coord| position.size().neighbours(at).any(|it| position.number(it).is_some());
    let (near, far): (Vec<Coord>, Vec<Coord>) = covered(position).into_iter().partition(is_seen);
    let mut possible = BTreeSet::new();
    place(position, &[], &near, &mut |mines| {
        let Some(left) = position.mines().checked_sub(mines.len()) else { return };
        if left <= far.len() {
            possible.extend(near.iter().map(|&at| (at, mines.contains(&at))));
            possible.extend(far.iter().filter(|_| left > 0).map(|&at| (at, true)));
            possible.extend(far.iter().filter(|_| left < far.len()).map(|&at| (at, false)));
        }
    });
    [true, false].map(|never| {
        covered(position).into_iter().filter(|&at| !possible.contains(&(at, never))).collect()
    })
}

fn check_answer(puzzle: &Puzzle) {
    let mut mines = [puzzle.flags(), puzzle.mine_cells()].concat();
    mines.sort();
    let position = puzzle.position();
    assert_eq!(brute_force(position), [puzzle.safe_cells().to_vec(), mines], "{position}");
}

/// Whether some number has all its mines flagged, and whether one needs all its cells.
fn single_steps(puzzle: &Puzzle) -> [bool; 2] {
    let (position, flags) = (puzzle.position(), puzzle.flags());
    let cells = covered(position);
    let is_live = |&at: &Coord| around(at, &cells) > around(at, flags);
    [flags, &cells].map(|cells| {
        let mut live = position.size().coords().filter(is_live);
        live.any(|at| position.number(at).map(usize::from) == Some(around(at, cells)))
    })
}

#[test]
fn a_puzzle_of_any_kind_has_exactly_the_answer_that_logic_proves_and_no_simpler_start() {
    for puzzle in (0..3).flat_map(one_of_each_kind) {
        check_answer(&puzzle);
        let expected = [Pattern::AllSafe, Pattern::AllMines].map(|it| it == puzzle.pattern());
        assert_eq!(single_steps(&puzzle), expected, "{}", puzzle.position());
    }
}

#[test]
fn a_seed_always_gives_the_same_puzzle_and_others_give_others() {
    let deal = |seed| Puzzle::deal(PuzzleRequest::default(), seed).position().to_string();
    assert_eq!(deal(1), deal(1));
    assert_eq!((0..10).map(deal).collect::<BTreeSet<_>>().len(), 10);
}

#[test]
fn a_puzzle_comes_near_the_rating_asked_for() {
    for rating in (400..=2000).step_by(200) {
        let mut request = PuzzleRequest::default();
        request.rating = Some(rating);
        let got = Puzzle::deal(request, 1).rating();
        assert!(got.abs_diff(rating) <= 150, "{got} for {rating}");
    }
}

#[test]
fn a_written_position_is_a_puzzle_only_if_its_flags_are_proven_and_more_is_certain() {
    let position = Table::showing("1.1.", 1).position();
    let puzzle = Puzzle::new(position.clone(), &[cell(1, 2)]).unwrap();
    assert_eq!((puzzle.pattern(), puzzle.safe_cells()), (Pattern::AllSafe, &[cell(1, 4)][..]));
    assert!(Puzzle::new(position, &[cell(1, 4)]).is_none());
    assert!(Puzzle::new(Table::showing(".1.", 1).position(), &[]).is_none());
}

#[test]
fn a_safe_move_in_a_large_game_is_cut_into_a_small_sound_puzzle_with_its_pattern() {
    let progress = &Progress::default();
    let layout = no_guess(Level::Expert.spec(), cell(8, 15), 3, progress).unwrap();
    let mut table = Table::starting(&layout, cell(8, 15));
    let (mut tried, mut kept) = (0, 0);
    for turn in 0.. {
        let position = table.position();
        let Some(hint) = safe_move(&position, progress) else { break };
        if turn % 40 == 39 || hint.pattern() > Some(Pattern::AllSafe) {
            let puzzle = Puzzle::cut(&layout, &position, hint.cell()).expect("a local reason");
            let size = puzzle.position().size();
            assert!(size.rows() <= 12 && size.cols() <= 16);
            check_answer(&puzzle);
            tried += 1;
            kept += usize::from(Some(puzzle.pattern()) == hint.pattern());
        }
        table.probe(&layout, hint.cell());
    }
    assert!(tried >= 10 && kept * 10 >= tried * 8, "{kept} of {tried}");
}

#[test]
fn every_wrong_answer_breaks_what_its_disproof_says_or_meets_a_layout_that_fits() {
    for puzzle in one_of_each_kind(4) {
        let (position, flags) = (puzzle.position(), puzzle.flags());
        let cells = covered(position).into_iter().filter(|at| !flags.contains(at));
        for claim in cells.flat_map(|at| [Claim::safe(at), Claim::mine(at)]) {
            let answer = [puzzle.safe_cells(), puzzle.mine_cells()];
            let [is_right, is_false] = [claim.is_mine, !claim.is_mine]
                .map(|is_mine| answer[usize::from(is_mine)].contains(&claim.cell));
            let disproof = disprove(position, flags, claim, &Progress::default());
            assert_eq!(disproof.is_none(), is_right, "{position}{claim:?}");
            let Some(disproof) = disproof else { continue };
            let mines = [flags, &disproof.mines].concat();
            let count = |limit| match limit {
                Limit::Number(at, number) => around(at, &mines).cmp(&number.into()),
                Limit::Total(total) => mines.len().cmp(&total),
            };
            let numbers = position.numbers().iter();
            let numbers = numbers.filter_map(|(at, &number)| Some(Limit::Number(at, number?)));
            let mut limits = numbers.chain([Limit::Total(position.mines())]);
            let holds = match disproof.flaw {
                Flaw::TooMany(limit) => is_false && count(limit).is_gt(),
                Flaw::TooFew(limit) => is_false && count(limit).is_lt(),
                _ => !is_false && limits.all(|limit| count(limit).is_eq()),
            };
            assert!(holds, "{position}{disproof:?}");
            assert_eq!(mines.contains(&claim.cell), claim.is_mine == is_false, "{disproof:?}");
        }
    }
}

#[test]
fn a_disproof_says_what_goes_wrong() {
    let say = |rows, flags: &[Coord], claim| {
        let position = Table::showing(rows, 2).position();
        let disproof = disprove(&position, flags, claim, &Progress::default()).unwrap();
        Text::new(Language::English).say(&disproof)
    };
    assert_eq!(
        say("1.1...", &[cell(1, 2)], Claim::mine(cell(1, 4))),
        "A mine in (1,4) would give the 1 at (1,3) too many."
    );
    assert_eq!(
        say("11.. ....", &[], Claim::mine(cell(1, 3))),
        "If (1,3) were a mine, satisfying the other numbers would give the 1 at (1,2) too many mines."
    );
    assert_eq!(
        say(".1...", &[], Claim::safe(cell(1, 1))),
        "(1,1) is not certain: mines at (1,1) and (1,4) would fit every number too."
    );
}
