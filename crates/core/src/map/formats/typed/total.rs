//! The total of mines, where the words around a grid give it.

use crate::map::lines::{Line, number};

const MINES: [&str; 7] = ["mines", "minas", "bombs", "bombas", "mine", "mina", "mine_count"];
/// These make it a counter rather than the total.
const COUNTERS: [&str; 8] =
    ["left", "remain", "found", "flagged", "restan", "queda", "encontr", "marcadas"];
/// A longer line is prose, in which a number of mines can be anything.
const MAX_LENGTH: usize = 200;

/// A total, and the line that gives it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Total {
    pub(super) mines: usize,
    pub(super) line: usize,
    /// Whether it may be the counter of a game, which goes down with each flag.
    pub(super) may_be_counter: bool,
}

/// The total that `lines` agree on, as in `Mines: 10`, or failing that, as in `9x9, 10 mines`.
pub(super) fn find(lines: &[Line]) -> Option<Total> {
    let short = lines.iter().filter(|line| line.text.len() <= MAX_LENGTH);
    let lines = short.map(|line| (line.text.to_lowercase(), line.place.line));
    let lines: Vec<_> = lines
        .filter(|(text, _)| MINES.iter().any(|word| text.contains(word)))
        .filter(|(text, _)| !COUNTERS.iter().any(|word| text.contains(word)))
        .collect();
    let totals = |read: fn(&str) -> Option<usize>| -> Vec<Total> {
        let total = |(text, line): &(String, usize)| {
            let is_total = ["total", "flags", "banderas"].iter().any(|word| text.contains(word));
            let may_be_counter = !is_total && after_key(text).is_some();
            Some(Total { mines: read(text)?, line: *line, may_be_counter })
        };
        lines.iter().filter_map(total).collect()
    };
    let found = [after_key, before_word].map(totals).into_iter().find(|it| !it.is_empty())?;
    found.iter().all(|total| total.mines == found[0].mines).then_some(found[0])
}

fn after_key(text: &str) -> Option<usize> {
    text.match_indices([':', '=']).find_map(|(at, _)| {
        let key = text[..at].trim_end_matches([' ', '"', '\'']);
        let key = key.strip_suffix(" count").or(key.strip_suffix(" total")).unwrap_or(key);
        let mut value = text[at + 1..].trim_start().split([' ', ',', ';', '}', ')', '\t']);
        let value = value.next()?.trim_end_matches('.');
        number(value).filter(|_| MINES.iter().any(|word| key.ends_with(word)))
    })
}

fn before_word(text: &str) -> Option<usize> {
    let words: Vec<&str> = text.split(|c: char| !c.is_alphanumeric()).collect();
    words.windows(2).find_map(|pair| number(pair[0]).filter(|_| MINES.contains(&pair[1])))
}
