//! A first line that states the rows, the columns and perhaps the mines.

use super::{TypedBoard, ends_grid, grid, skip_empty};
use crate::map::lines::{Line, number};
use crate::map::{ReadError, ReadFault};
use crate::rules::{Layout, Size};

#[derive(Clone, Copy)]
pub(super) struct Header<'a> {
    line: Line<'a>,
    /// Rows and columns, or the other way round if only that fits.
    sides: [usize; 2],
    pub(super) mines: Option<usize>,
}

impl<'a> Header<'a> {
    pub(super) fn parse(line: Line<'a>) -> Option<Self> {
        let numbers: Option<Vec<usize>> = words(line).take(4).map(number).collect();
        match numbers?[..] {
            [rows, cols] => Some(Self { line, sides: [rows, cols], mines: None }),
            [rows, cols, mines] => Some(Self { line, sides: [rows, cols], mines: Some(mines) }),
            _ => None,
        }
    }

    /// The board that this header describes, from the lines `below` it.
    pub(super) fn fit(self, below: &'a [Line<'a>]) -> Result<TypedBoard<'a>, ReadError> {
        let [first, second] = self.sides;
        let mut sizes = [Size::new(first, second)?, Size::new(second, first)?].into_iter();
        let Some((layout, rest)) = sizes.find_map(|size| board_of_size(size, below)) else {
            return Err(self.misfit(below));
        };
        match self.mines {
            Some(stated) if stated != layout.mines() => {
                Err(ReadFault::StatedMines { stated, found: layout.mines() }.at(self.line.place))
            }
            _ => Ok(TypedBoard { layout, header: Some(self), rest }),
        }
    }

    /// Whether this line looks like one more of the rows of numbers `below` it.
    pub(super) fn resembles(self, below: &[Line]) -> bool {
        let count = words(self.line).count();
        let rows = below.iter().take_while(|&&line| !ends_grid(line));
        rows.clone().all(|&row| words(row).count() == count)
            && rows.clone().any(|row| row.text.contains(|c: char| c.is_ascii_digit()))
    }

    /// What is wrong with the grid that stands under the header.
    fn misfit(self, below: &'a [Line<'a>]) -> ReadError {
        let below = skip_empty(below);
        let is_header = |line: &Line| Header::parse(*line).is_some();
        let of_numbers = below.first().is_some_and(is_header);
        let rows =
            below.iter().take_while(|line| !ends_grid(**line) && (of_numbers || !is_header(line)));
        let rows = &below[..rows.count()];
        let width = if rows.len() == self.sides[1] { self.sides[0] } else { self.sides[1] };
        let found = match grid::read(rows, Some(width)) {
            Ok(layout) => [layout.size().rows(), layout.size().cols()],
            Err(_) if rows.is_empty() => [0, 0],
            Err(error) => return error,
        };
        ReadFault::StatedSize { stated: self.sides, found }.at(self.line.place)
    }
}

fn words(line: Line<'_>) -> impl Iterator<Item = &str> {
    line.text
        .split(|c: char| c.is_whitespace() || ",;\"xX×".contains(c))
        .filter(|word| !word.is_empty())
}

/// A grid of `size` at the top of `lines`, and the lines after it. Empty lines are first skipped,
/// and then tried as rows of spaces that an editor trimmed away.
fn board_of_size<'a>(size: Size, lines: &'a [Line<'a>]) -> Option<(Layout, &'a [Line<'a>])> {
    [false, true].into_iter().find_map(|empty_is_row| {
        let numbered =
            lines.iter().enumerate().filter(|(_, line)| empty_is_row || !line.text.is_empty());
        let (indices, rows): (Vec<usize>, Vec<Line>) = numbered.take(size.rows()).unzip();
        let rest = &lines[indices.last()? + 1..];
        let is_whole =
            rest.first().is_none_or(|&next| ends_grid(next) || Header::parse(next).is_some());
        let layout = is_whole.then(|| grid::read(&rows, Some(size.cols())).ok())??;
        (layout.size() == size).then_some((layout, rest))
    })
}
