//! The size and mine count of a board that is yet to be dealt.

use std::ops::RangeInclusive;

use super::Size;

/// A random board's size, with a number of mines that fits it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Spec {
    size: Size,
    mines: usize,
}

/// A random board needs at least one mine and one safe cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MineCountError {
    pub(crate) size: Size,
    pub(crate) mines: usize,
}

impl Spec {
    /// The default size with its default mines.
    pub const DEFAULT: Self = {
        assert!(Size::DEFAULT.cells() > 1, "the default board needs a mine and a safe cell");
        Self { size: Size::DEFAULT, mines: Self::default_mines(Size::DEFAULT) }
    };

    /// The usual board for evil logic: 20 rows and 30 columns with 130 mines.
    pub const EVIL: Self = Self { size: Size::fixed(20, 30), mines: 130 };

    /// 8×8 with 10 mines, which is the beginner board of the world ranking.
    pub const RANKING_BEGINNER: Self = Self { size: Size::fixed(8, 8), mines: 10 };

    /// The boards that have a name, in menu order: the levels, and [`Spec::RANKING_BEGINNER`].
    pub(crate) const NAMED: &[Self] = &[
        Level::Beginner.spec(),
        Level::Intermediate.spec(),
        Level::Expert.spec(),
        Self::RANKING_BEGINNER,
    ];

    /// Checks `mines` against [`Spec::mine_range`].
    pub fn new(size: Size, mines: usize) -> Result<Self, MineCountError> {
        if Self::mine_range(size).contains(&mines) {
            Ok(Self { size, mines })
        } else {
            Err(MineCountError { size, mines })
        }
    }

    /// The mine counts that a random board of this size allows: none, if it has one cell.
    pub fn mine_range(size: Size) -> RangeInclusive<usize> {
        1..=size.cells() - 1
    }

    /// Ten mines for every 81 cells, rounded down, and at least one.
    pub const fn default_mines(size: Size) -> usize {
        match size.cells() * 10 / 81 {
            0 => 1,
            mines => mines,
        }
    }

    /// The rows and columns.
    pub const fn size(self) -> Size {
        self.size
    }

    /// The number of mines.
    pub const fn mines(self) -> usize {
        self.mines
    }

    /// The share of cells that hold a mine, from 0 to 1.
    pub fn density(self) -> f64 {
        self.mines as f64 / self.size.cells() as f64
    }

    /// The level that has exactly this size and these mines.
    pub fn level(self) -> Option<Level> {
        Level::ALL.into_iter().find(|level| level.spec() == self)
    }

    /// The least 3BV from which the world ranking counts a win, on its three boards.
    pub(crate) fn least_ranked_bbbv(self) -> Option<usize> {
        match self.level() {
            Some(Level::Intermediate) => Some(30),
            Some(Level::Expert) => Some(100),
            Some(Level::Beginner) | None => (self == Self::RANKING_BEGINNER).then_some(2),
        }
    }
}

/// The three standard boards.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "clap", derive(clap::ValueEnum))]
pub enum Level {
    /// 9×9 with 10 mines.
    #[cfg_attr(feature = "clap", value(alias = "principiante"))]
    Beginner,
    /// 16×16 with 40 mines.
    #[cfg_attr(feature = "clap", value(alias = "intermedio"))]
    Intermediate,
    /// 16 rows and 30 columns with 99 mines.
    #[cfg_attr(feature = "clap", value(alias = "experto"))]
    Expert,
}

impl Level {
    /// The levels, easiest first.
    pub const ALL: [Self; 3] = [Self::Beginner, Self::Intermediate, Self::Expert];

    /// The level's board.
    pub const fn spec(self) -> Spec {
        match self {
            Self::Beginner => Spec { size: Size::fixed(9, 9), mines: 10 },
            Self::Intermediate => Spec { size: Size::fixed(16, 16), mines: 40 },
            Self::Expert => Spec { size: Size::fixed(16, 30), mines: 99 },
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_random_board_needs_a_mine_and_a_safe_cell() {
        let size = Size::new(2, 3).unwrap();
        let allowed: Vec<_> = (0..8).filter(|&mines| Spec::new(size, mines).is_ok()).collect();
        assert_eq!(allowed, [1, 2, 3, 4, 5]);
        assert!(Spec::new(Size::new(1, 1).unwrap(), 1).is_err());
    }

    #[test]
    fn default_mines_are_ten_in_eighty_one_and_at_least_one() {
        let mines = |rows, cols| Spec::default_mines(Size::new(rows, cols).unwrap());
        assert_eq!([mines(9, 9), mines(18, 18), mines(1, 2)], [10, 40, 1]);
    }

    #[test]
    fn density_is_the_share_of_cells_with_a_mine() {
        assert_eq!(Level::Intermediate.spec().density(), 0.15625);
    }

    #[test]
    fn a_custom_board_that_equals_a_level_is_that_level() {
        let spec = |rows, cols| Spec::new(Size::new(rows, cols).unwrap(), 99).unwrap();
        assert_eq!(spec(16, 30).level(), Some(Level::Expert));
        assert_eq!(spec(30, 16).level(), None);
    }
}
