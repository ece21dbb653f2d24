//! How to play, in three pictures.

use super::lesson::picture;
use crate::rules::{Grid, Tile};
use crate::text::Text;
use crate::tr;

/// One rule of the game, with a small board that shows it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Rule {
    /// The rule, in a sentence or two that name no key or button.
    pub words: String,
    /// The board.
    pub picture: Grid<Tile>,
}

/// The rules that a first game takes, in the order to read them. All show the same board.
pub fn rules(text: Text) -> Vec<Rule> {
    let rules = [
        (tr!(text, "how-to-count"), ["0011", "012M", "01M2"]),
        (tr!(text, "how-to-flag"), ["001.", "012.", "01F."]),
        (tr!(text, "how-to-win"), ["0011", "012F", "01F2"]),
    ];
    let rule = |(words, rows): (_, [&str; 3])| Some(Rule { words, picture: picture(&rows)? });
    rules.into_iter().filter_map(rule).collect()
}
