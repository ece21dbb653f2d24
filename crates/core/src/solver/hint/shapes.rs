//! The deductions that can be seen at a glance, and their names.

use rustc_hash::FxHashSet;

use super::{Clue, Pattern, Reason};
use crate::rules::Coord;
use crate::solver::logic::{KnownBoard, Spot, Status};

/// What each of `numbers` proves alone.
pub(crate) fn one_number(
    board: &KnownBoard,
    numbers: impl Iterator<Item = Spot>,
) -> impl Iterator<Item = Reason> {
    let ripe = numbers.filter(|&number| board.alone(number).is_some());
    ripe.map(|number| Reason::OneNumber(Clue::new(board, number)))
}

/// What `numbers` prove two at a time. A 1-2-1 or a 1-2-2-1 stands for the pairs inside it.
pub(crate) fn two_numbers(board: &KnownBoard, numbers: impl Iterator<Item = Spot>) -> Vec<Reason> {
    let (mut walls, mut pairs) = (Vec::new(), Vec::new());
    for number in numbers {
        walls.extend(Wall::starting_with(board, number));
        pairs.extend(board.in_pairs(number).filter(|pair| pair.heavy == number));
    }
    let mut reasons: Vec<Reason> = walls.into_iter().map(Reason::Wall).collect();
    let coord = |spot| board.frame().coord(spot);
    let cells = reasons.iter().flat_map(Reason::conclusions).map(|claim| claim.cell);
    let in_walls: FxHashSet<Coord> =
        cells.chain(reasons.iter().flat_map(Reason::clues).map(|clue| clue.at)).collect();
    let is_in_wall = |spot| in_walls.contains(&coord(spot));
    pairs.retain(|&pair| {
        let adds_nothing = board.conclusions(pair).all(|(spot, _)| is_in_wall(spot));
        !(adds_nothing && (is_in_wall(pair.heavy) || is_in_wall(pair.light)))
    });
    reasons.extend(pairs.into_iter().map(|pair| {
        let clues = vec![Clue::new(board, pair.heavy), Clue::new(board, pair.light)];
        Reason::Overlap(Overlap { clues, heavy: 1 })
    }));
    reasons
}

/// What each of `numbers` proves with two others that overlap it but not each other.
pub(crate) fn three_numbers(
    board: &KnownBoard,
    numbers: impl Iterator<Item = Spot>,
) -> Vec<Reason> {
    let is_open_question = |&number: &Spot| board.is_live(number) && board.alone(number).is_none();
    let mut reasons = Vec::new();
    for number in numbers.filter(is_open_question) {
        let around = board.undecided_around(number).flat_map(|cell| board.numbers_around(cell));
        let mut arms: Vec<Spot> =
            around.filter(|&arm| arm != number).filter(is_open_question).collect();
        arms.sort_unstable();
        // An arm is listed once for each cell that it shares, and a single cell limits nothing.
        let arms = arms.chunk_by(PartialEq::eq).filter(|shared| shared.len() > 1);
        let arms: Vec<Clue> = arms.map(|shared| Clue::new(board, shared[0])).collect();
        let centre = Clue::new(board, number);
        for (index, first) in arms.iter().enumerate() {
            let overlaps = arms[index + 1..].iter().map(|last| Overlap::of(&centre, [first, last]));
            reasons.extend(overlaps.flatten().map(Reason::Overlap));
        }
    }
    reasons
}

/// The *heavy* numbers need so many more mines than the *light* ones that they must fill every
/// cell of their own. The shared cells then hold all that the light ones need.
#[derive(Clone, Debug)]
pub(crate) struct Overlap {
    /// The heavy ones first.
    pub(super) clues: Vec<Clue>,
    /// How many are heavy.
    heavy: usize,
}

impl Overlap {
    fn of(centre: &Clue, [first, last]: [&Clue; 2]) -> Option<Self> {
        if first.shared_with(last).next().is_some() {
            return None;
        }
        let shared = centre.shared_with(first).chain(centre.shared_with(last)).count();
        let (own, theirs) =
            (centre.cells.len() - shared, first.cells.len() + last.cells.len() - shared);
        let arms = first.missing() + last.missing();
        let (clues, heavy) = if centre.missing() == arms + own {
            ([centre, first, last], 1)
        } else if arms == centre.missing() + theirs {
            ([first, last, centre], 2)
        } else {
            return None;
        };
        (own + theirs > 0).then(|| Self { clues: clues.map(Clue::clone).to_vec(), heavy })
    }

    pub(crate) fn heavy(&self) -> &[Clue] {
        &self.clues[..self.heavy]
    }

    pub(crate) fn light(&self) -> &[Clue] {
        &self.clues[self.heavy..]
    }

    pub(crate) fn mines(&self) -> Vec<Coord> {
        own_cells(self.heavy(), self.light())
    }

    pub(crate) fn safe(&self) -> Vec<Coord> {
        own_cells(self.light(), if self.shared_mines() == 0 { &[] } else { self.heavy() })
    }

    pub(crate) fn shared_mines(&self) -> usize {
        self.light().iter().map(Clue::missing).sum()
    }

    pub(super) fn pattern(&self) -> Pattern {
        match (self.heavy(), self.light()) {
            ([heavy], [light]) => pair_pattern(heavy, light),
            ([centre], [first, last]) | ([first, last], [centre])
                if is_corner(first, centre, last) =>
            {
                Pattern::Corner
            }
            _ => Pattern::Chain,
        }
    }
}

fn pair_pattern(heavy: &Clue, light: &Clue) -> Pattern {
    let shared: Vec<Coord> = heavy.shared_with(light).collect();
    let is_inside = shared.len() == heavy.cells.len();
    let is_across_a_gap = match shared[..] {
        _ if heavy.at.distance(light.at) > 1 => true,
        [one, other] => one.distance(other) > 1,
        _ => false,
    };
    match shared.len() {
        _ if light.missing() == 0 => Pattern::AllSafe,
        _ if is_inside && is_across_a_gap => Pattern::Hole,
        3.. => Pattern::Triangle,
        _ if is_inside => Pattern::OneOne,
        _ => Pattern::OneTwo,
    }
}

fn is_corner(first: &Clue, centre: &Clue, last: &Clue) -> bool {
    let is_beside = |arm: &Clue| {
        arm.at.row().abs_diff(centre.at.row()) + arm.at.col().abs_diff(centre.at.col()) == 1
    };
    let is_bent = is_beside(first) && is_beside(last) && first.at.distance(last.at) == 1;
    is_bent
        && centre.cells.len() == 5
        && matches!([first, centre, last].map(Clue::missing), [1, 3, 1] | [2, 2, 2])
}

/// A 1-2-1 or a 1-2-2-1: numbers in a line, whose 2s touch only the three cells on one side.
#[derive(Clone, Debug)]
pub(crate) struct Wall {
    /// From end to end.
    pub(super) clues: Vec<Clue>,
}

impl Wall {
    /// The wall whose first 2, in reading order, is `two`.
    fn starting_with(board: &KnownBoard, two: Spot) -> Option<Self> {
        let needs =
            |spot, mines| board.status(spot) == Status::Open && board.missing(spot) == mines;
        if !needs(two, 2) {
            return None;
        }
        let side = board.undecided_mask(two);
        let (down, right) = board.frame().along(side)?;
        let at = |steps| board.frame().step(two, down * steps, right * steps);
        let last = if needs(at(1), 2) && board.undecided_mask(at(1)) == side { 2 } else { 1 };
        let clues = || (-1..=last).map(|steps| Clue::new(board, at(steps))).collect();
        (needs(at(-1), 1) && needs(at(last), 1)).then(|| Self { clues: clues() })
    }

    /// From each end: the 1, the 2 beside it, and the number that the 2's far cell faces.
    pub(crate) fn ends(&self) -> [[&Clue; 3]; 2] {
        let last = self.clues.len() - 1;
        [[0, 1, 2], [last, last - 1, last - 2]].map(|end| end.map(|index| &self.clues[index]))
    }

    /// The mine that each end proves.
    pub(crate) fn mines(&self) -> Vec<Coord> {
        let far = |[one, two, _]: [&Clue; 3]| {
            two.cells.iter().copied().find(|cell| !one.cells.contains(cell))
        };
        self.ends().into_iter().filter_map(far).collect()
    }

    pub(crate) fn safe(&self) -> Vec<Coord> {
        let mines = self.mines();
        let cells = self.ends().into_iter().flat_map(|[one, ..]| one.cells.clone());
        super::in_order(cells.filter(|cell| !mines.contains(cell)))
    }

    pub(super) fn pattern(&self) -> Pattern {
        if self.clues.len() == 3 { Pattern::OneTwoOne } else { Pattern::OneTwoTwoOne }
    }
}

/// The cells of `ours` that none of `theirs` touches, in reading order.
fn own_cells(ours: &[Clue], theirs: &[Clue]) -> Vec<Coord> {
    let cells = ours.iter().flat_map(|clue| clue.cells.iter().copied());
    super::in_order(cells.filter(|cell| !theirs.iter().any(|clue| clue.cells.contains(cell))))
}
