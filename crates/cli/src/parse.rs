//! Cells, numbers and answers, as people type them.

use buscaminas_core::rules::Coord;

pub(crate) fn yes_or_no(answer: &str) -> Option<bool> {
    match answer.to_lowercase().as_str() {
        "y" | "yes" | "on" | "s" | "si" | "sí" => Some(true),
        "n" | "no" | "off" => Some(false),
        _ => None,
    }
}

/// A row and a column, from 1. Numbers that no board has give a cell that is off every board.
pub(crate) fn cell(typed: &str) -> Option<Coord> {
    let [row, col] = numbers(typed)?.try_into().ok()?;
    Some(Coord::new(from_one(row), from_one(col)))
}

pub(crate) fn from_one(number: usize) -> usize {
    number.checked_sub(1).unwrap_or(usize::MAX)
}

pub(crate) fn numbers(typed: &str) -> Option<Vec<usize>> {
    let is_separator = |c: char| c.is_whitespace() || ",;()[]".contains(c);
    typed.split(is_separator).filter(|part| !part.is_empty()).map(number).collect()
}

/// A whole number, brought within `usize`, so that a wild one is told its range like any other.
pub(crate) fn number(typed: &str) -> Option<usize> {
    let digits = typed.strip_prefix('-').unwrap_or(typed);
    let is_number = !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit());
    is_number.then(|| if digits == typed { digits.parse().unwrap_or(usize::MAX) } else { 0 })
}
