//! Drawing the hidden mines afresh, so that a move has a wanted result.

use super::weight::pick;
use super::{Counter, Field, Status};
use crate::job::Progress;
use crate::rules::{Content, Coord, Dice, Grid, Layout};
use crate::solver::Position;

/// Where the whole board is too tangled to count, only the numbers this near to the move have
/// their mines drawn afresh. The widest reach that can be counted is used.
const REACHES: [usize; 3] = [8, 5, 3];

/// What opening some cells should come to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Wanted {
    AllSafe,
    AnyMine,
}

/// Why no layout was drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum NoLayout {
    /// What has been shown rules the wanted result out.
    Impossible,
    /// There may be one, but it was not found within the budget.
    TooTangled,
}

/// A layout that gives the `wanted` result in `cells`, and has the total of `layout` and its
/// content in every cell that `is_shown`. If the board can be counted, all are equally likely.
pub(crate) fn redraw(
    layout: &Layout,
    is_shown: impl Fn(Coord) -> bool,
    (cells, wanted): (&[Coord], Wanted),
    dice: &mut Dice,
) -> Result<Layout, NoLayout> {
    let number = |at| match layout.content(at) {
        Content::Number(number) if is_shown(at) => Some(number),
        _ => None,
    };
    let position = Position::new(Grid::from_fn(layout.size(), number), layout.mines());
    let mut field = Field::new(&position).map_err(|_| NoLayout::Impossible)?;
    keep(layout, layout.mine_cells().filter(|&at| is_shown(at)), &mut field)?;

    let mut drawn = draw(&position, &field, &cases(cells, wanted), dice);
    for reach in REACHES {
        if drawn != Err(NoLayout::TooTangled) {
            break;
        }
        let frontier = field.clues().flat_map(|clue| field.unknown_neighbours(clue));
        let is_far = |at: &Coord| cells.iter().all(|cell| cell.distance(*at) > reach);
        let far: Vec<Coord> = frontier.map(|spot| field.coord(spot)).filter(is_far).collect();
        keep(layout, far, &mut field)?;
        // What is impossible nearby may be possible further off, so it proves nothing.
        drawn = draw(&position, &field, &cases(cells, wanted), dice).or(drawn);
    }
    drawn
}

/// Settles `cells` as they are in `layout`.
fn keep(
    layout: &Layout,
    cells: impl IntoIterator<Item = Coord>,
    field: &mut Field,
) -> Result<(), NoLayout> {
    let status = |at| Status::proven(layout.is_mine(at));
    let kept = cells.into_iter().try_for_each(|at| field.settle(field.spot(at), status(at)));
    kept.map_err(|_| NoLayout::Impossible)
}

/// What some cells are taken to be.
type Case = Vec<(Coord, Status)>;

/// The ways to the `wanted` result, no two of which share a layout.
fn cases(cells: &[Coord], wanted: Wanted) -> Vec<Case> {
    let safe = |count| cells.iter().take(count).map(|&at| (at, Status::Safe));
    let first_mine = |(index, &at)| safe(index).chain([(at, Status::Mine)]).collect();
    match wanted {
        Wanted::AllSafe => vec![safe(cells.len()).collect()],
        Wanted::AnyMine => cells.iter().enumerate().map(first_mine).collect(),
    }
}

/// Draws a layout of each case, and picks among those by how many layouts each case has.
fn draw(
    position: &Position,
    field: &Field,
    cases: &[Case],
    dice: &mut Dice,
) -> Result<Layout, NoLayout> {
    let (mut counter, mut supposed, mut drawn) = (Counter::default(), Field::default(), Vec::new());
    for case in cases {
        supposed.copy_from(field);
        if case.iter().all(|&(at, status)| suppose(&mut supposed, at, status))
            && counter.count_untangled(position, &mut supposed, &Progress::default()).is_ok()
        {
            let mines = counter.draw(&supposed, dice).ok_or(NoLayout::TooTangled)?;
            drawn.push((mines, counter.layouts()));
        }
    }
    pick(drawn.iter().map(|(mines, layouts)| (mines, *layouts)), dice)
        .map(Layout::new)
        .ok_or(NoLayout::Impossible)
}

/// Settles `at` as `status`, and says whether single numbers allow that.
fn suppose(field: &mut Field, at: Coord, status: Status) -> bool {
    let spot = field.spot(at);
    field.settle(spot, status).is_ok()
        && (field.status(spot) == Status::Mine) == (status == Status::Mine)
}
