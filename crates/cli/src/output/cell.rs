//! One cell of a drawn board: its sign, and the brackets around it.

use std::borrow::Cow;

use anstyle::Style;
use buscaminas_core::rules::Tile;
use buscaminas_core::ui::Numeral;

use super::{Look, palette};

/// What is drawn in one place.
#[derive(Clone, Debug)]
pub(crate) struct Cell {
    pub(crate) sign: Cow<'static, str>,
    pub(crate) style: Style,
    pub(crate) mark: Option<Mark>,
}

/// Brackets that make a cell stand out without colour, the least important first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Mark {
    /// A question mark after a cell that logic cannot decide.
    Undecided,
    Evidence,
    LastMove,
    Target,
    /// The letter and the index of a number that a sentence names. It has no bracket before it.
    Label(char, usize),
}

impl Cell {
    pub(crate) fn of(tile: Tile, look: Look) -> Self {
        let sign = match tile {
            Tile::Covered if look.unicode => "■".into(),
            _ => tile.symbol().to_string().into(),
        };
        Self { sign, style: palette::tile(tile), mark: None }
    }

    pub(super) fn of_numeral(numeral: Numeral, look: Look) -> Self {
        let open = |number| Self::of(Tile::Open(number), look);
        match numeral {
            Numeral::Faded(number) => Self { style: palette::FAINT, ..open(number) },
            Numeral::Lacking(0) => Self { style: palette::PLAIN, ..open(0) },
            Numeral::Lacking(flags) => open(flags),
            Numeral::Negative => Self { sign: "-".into(), style: palette::BAD, mark: None },
        }
    }
}

impl Mark {
    pub(super) fn brackets(self, look: Look) -> [String; 2] {
        let (brackets, style) = match self {
            Self::Label(letter, index) => {
                return [" ".into(), look.paint(palette::label(index), &letter.to_string())];
            }
            Self::Undecided => ([" ", "?"], palette::FAINT),
            Self::Evidence => (["(", ")"], palette::EVIDENCE),
            Self::LastMove => (["[", "]"], palette::STRONG),
            Self::Target => (["<", ">"], palette::TARGET),
        };
        brackets.map(|bracket| look.paint(style, bracket))
    }
}
