//! The letters that tie the numbers in a reason to the board.

use std::fmt;

use crate::rules::Coord;
use crate::solver::{Disproof, Flaw, Hint, Limit};

/// A reason with more numbers than this speaks of them all at once.
pub(super) const MOST_LABELS: usize = 10;

/// A number that a reason cites, with the letter that it bears on the board. `Display` gives what
/// the sentence calls it, such as `2B`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Label {
    at: Coord,
    number: u8,
    index: u8,
}

impl Label {
    /// The label with this [`Label::index`], on the `number` at `at`.
    pub(crate) fn new(at: Coord, number: u8, index: u8) -> Self {
        Self { at, number, index }
    }

    /// The labels of the numbers in `hint`, in reading order. Too many numbers get none.
    pub fn all(hint: &Hint) -> Vec<Self> {
        let mut clues: Vec<_> = hint.reason().clues().iter().collect();
        if clues.len() > MOST_LABELS {
            return Vec::new();
        }
        clues.sort_by_key(|clue| clue.at);
        (0..)
            .zip(clues)
            .map(|(index, clue)| Self { at: clue.at, number: clue.number, index })
            .collect()
    }

    /// The label of the number that `disproof` breaks, if it breaks one.
    pub fn of_broken(disproof: &Disproof) -> Option<Self> {
        match disproof.flaw {
            Flaw::TooMany(Limit::Number(at, number)) | Flaw::TooFew(Limit::Number(at, number)) => {
                Some(Self { at, number, index: 0 })
            }
            _ => None,
        }
    }

    /// Cuts `words` at each label, and gives each piece that is one with its [`Label::index`], so
    /// that a front end can colour it as on the board.
    pub fn split(words: &str) -> Vec<(&str, Option<usize>)> {
        let (mut pieces, mut done, mut start) = (Vec::new(), 0, 0);
        for word in words.split_inclusive(|sign: char| !sign.is_alphanumeric()) {
            let bare = word.trim_end_matches(|sign: char| !sign.is_alphanumeric());
            if let [b'0'..=b'8', letter @ b'A'..=b'J'] = *bare.as_bytes() {
                pieces.extend([(&words[done..start], None), (bare, Some((letter - b'A').into()))]);
                done = start + bare.len();
            }
            start += word.len();
        }
        pieces.push((&words[done..], None));
        pieces.retain(|(piece, _)| !piece.is_empty());
        pieces
    }

    /// The number's cell.
    pub fn cell(self) -> Coord {
        self.at
    }

    /// Its place among the labels, from 0, for a front end to pick a colour by.
    pub fn index(self) -> usize {
        self.index.into()
    }

    /// Its letter, from `A`.
    pub fn letter(self) -> char {
        (b'A' + self.index).into()
    }
}

impl fmt::Display for Label {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.number, self.letter())
    }
}
