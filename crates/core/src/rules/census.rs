//! How much work a layout asks for.

use super::{Coord, Grid, Layout};

/// The standard measures of a layout.
///
/// A *lone cell* is a safe cell that no zero touches, so that it needs a probe of its own.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Census {
    /// 3BV: the fewest probes that clear the board, which is openings plus lone cells.
    pub bbbv: usize,
    /// The groups of touching zeros.
    pub openings: usize,
    /// The groups of touching lone cells.
    pub islands: usize,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Role {
    Zero,
    Lone,
    /// A mine, a number beside a zero, or a cell that has been counted.
    Other,
}

impl Census {
    /// Measures `layout`.
    pub fn of(layout: &Layout) -> Self {
        Self::beyond(layout, &[])
    }

    /// Measures what is left of `layout` once the `given` cells are open.
    pub(crate) fn beyond(layout: &Layout, given: &[Coord]) -> Self {
        Self::with_solved(layout, given, |_| false).0
    }

    /// As [`Census::beyond`], and also gives the part of that 3BV that the open cells have done.
    pub(crate) fn with_solved(
        layout: &Layout,
        given: &[Coord],
        is_open: impl Fn(Coord) -> bool,
    ) -> (Self, usize) {
        let mut roles = roles(layout);
        let mut pending = Vec::new();
        for &at in given {
            match roles[at] {
                Role::Zero => take_group(&mut roles, at, &mut pending, |_| {}),
                Role::Lone | Role::Other => roles[at] = Role::Other,
            }
        }
        let (mut census, mut solved) = (Self::default(), 0);
        for first in layout.size().coords() {
            let role = roles[first];
            if role == Role::Other {
                continue;
            }
            let (mut cells, mut open) = (0, 0);
            take_group(&mut roles, first, &mut pending, |at| {
                cells += 1;
                open += usize::from(is_open(at));
            });
            if role == Role::Zero {
                census.openings += 1;
                census.bbbv += 1;
                solved += usize::from(open == cells);
            } else {
                census.islands += 1;
                census.bbbv += cells;
                solved += open;
            }
        }
        (census, solved)
    }
}

/// The 3BV that open cells with these `numbers` seem to have solved. It tells nothing of the covered
/// cells, so a number counts until an opening reaches it.
pub(crate) fn seen_bbbv(numbers: &Grid<Option<u8>>) -> usize {
    let size = numbers.size();
    let zeros_near = Grid::from_fn(size, |at| numbers[at] == Some(0)).block_counts();
    let mut roles = numbers.zip(&zeros_near, |&number, &zeros_near| match number {
        Some(0) => Role::Zero,
        Some(_) if zeros_near == 0 => Role::Lone,
        _ => Role::Other,
    });
    let (mut solved, mut pending) = (0, Vec::new());
    for at in size.coords() {
        solved += usize::from(roles[at] != Role::Other);
        if roles[at] == Role::Zero {
            take_group(&mut roles, at, &mut pending, |_| {});
        }
    }
    solved
}

/// Visits the touching cells that have the role of `first`, and marks them as counted.
fn take_group(
    roles: &mut Grid<Role>,
    first: Coord,
    pending: &mut Vec<Coord>,
    mut visit: impl FnMut(Coord),
) {
    let role = std::mem::replace(&mut roles[first], Role::Other);
    pending.push(first);
    while let Some(from) = pending.pop() {
        visit(from);
        roles.visit_block(from, |at, neighbour| {
            if *neighbour == role {
                *neighbour = Role::Other;
                pending.push(at);
            }
        });
    }
}

fn roles(layout: &Layout) -> Grid<Role> {
    let zeros = layout.zero_grid();
    let lone = zeros
        .block_counts()
        .zip(&layout.mine_grid(), |&zeros_near, &mine| zeros_near == 0 && !mine);
    zeros.zip(&lone, |&zero, &lone| match (zero, lone) {
        (true, _) => Role::Zero,
        (_, true) => Role::Lone,
        _ => Role::Other,
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::sketch;

    #[test]
    fn bbbv_is_openings_plus_lone_cells() {
        let census = Census::of(&sketch("..*.*..*.."));
        assert_eq!(census, Census { bbbv: 5, openings: 2, islands: 2 });
    }

    #[test]
    fn zeros_that_touch_at_a_corner_are_one_opening() {
        assert_eq!(Census::of(&sketch("...* .... .... *...")).openings, 1);
    }

    #[test]
    fn an_opening_is_solved_only_when_all_its_zeros_are_open() {
        let solved = |open| Census::with_solved(&sketch("...*."), &[], |at| at.col() < open).1;
        assert_eq!([solved(1), solved(2), solved(5)], [0, 1, 2]);
    }
}
