//! Telling a title from a row. A row with a slip in it must be reported, not taken for a title.

use std::collections::BTreeSet;

use super::cells::{is_known, is_mine_sign, is_play_sign};
use super::header::Header;
use crate::map::lines::Line;

/// Parts `lines` into the map's name and what lies under the title, or gives `None` if all are blank.
pub(super) fn split<'a>(lines: &'a [Line<'a>]) -> Option<(&'a str, &'a [Line<'a>])> {
    let last = lines.iter().rposition(|line| !line.is_blank())?;
    let sure = lines.iter().position(|&line| !line.is_blank() && is_row(line)).unwrap_or(last);
    let grid = lines[sure..].iter().take_while(|&&line| !super::ends_grid(line));
    let signs: BTreeSet<char> = grid.flat_map(|line| line.text.chars().take(SAMPLE)).collect();

    let above = lines[..sure].iter().take_while(|&&line| {
        line.is_blank() || is_title(line, lines[sure], &signs) && !holds_cells(line, lines[sure])
    });
    let length =
        lines[..above.count()].iter().rposition(|line| !line.is_blank()).map_or(0, |at| at + 1);
    let (titles, rest) = lines.split_at(length);
    let name = titles.iter().map(|line| line.as_title()).find(|name| is_name(name));
    Some((name.unwrap_or_default(), rest))
}

/// As much of a line as can tell what signs a grid uses.
const SAMPLE: usize = 4000;

/// Whether `line` can only be a row or a header. `BOOM` is made of signs, but is a word.
pub(in crate::map) fn is_row(line: Line) -> bool {
    let letters =
        line.text.chars().filter(char::is_ascii_alphabetic).map(|c| c.to_ascii_lowercase());
    let first = letters.clone().next();
    let is_word =
        letters.clone().any(|c| Some(c) != first) && letters.clone().any(|c| !"xo".contains(c));
    line.text.chars().all(|c| is_known(c) || is_play_sign(c)) && !is_word
        || Header::parse(line).is_some()
}

/// Whether `line` is a title, given a `row` and the `signs` of the grid under it.
fn is_title(line: Line, row: Line, signs: &BTreeSet<char>) -> bool {
    let text = line.text.trim().trim_end_matches([',', ';']);
    if !text.contains(char::is_alphanumeric) {
        return text.chars().all(|c| "=/".contains(c));
    }
    let is_own = |c: char| signs.contains(&c) || is_known(c) && !c.is_alphabetic();
    let marks = text.chars().filter(|c| !c.is_whitespace());
    let mostly_foreign = marks.clone().filter(|&c| is_own(c)).count() * 2 < marks.count();
    let has_word = text.chars().filter(|&c| c.is_alphabetic() && !is_own(c)).count() > 1;
    if line.text.chars().count() == row.text.chars().count() && !text.ends_with(':') {
        let has_mine =
            text.contains(|c: char| !c.is_alphabetic() && is_mine_sign(c) && signs.contains(&c));
        mostly_foreign && !has_mine
    } else {
        mostly_foreign || has_word
    }
}

/// Whether `line` has the shape of `row` despite its words, as `n/a,0,1` or `*.. top row` do.
fn holds_cells(line: Line, row: Line) -> bool {
    let is_cells = |part: &Line| !part.is_blank() && is_row(*part);
    if let Some(separator) = [';', ',', '\t'].into_iter().find(|&c| row.text.contains(c)) {
        let fields = |line| Line::split(line, move |c| c == separator);
        return fields(line).count() == fields(row).count()
            && fields(line).skip(1).any(|it| is_cells(&it));
    }
    let words = |line| Line::split(line, char::is_whitespace).filter(|word| !word.is_blank());
    match (words(row).count(), words(line).next(), words(line).last()) {
        // The same signs on both sides are a title's decoration.
        (1, Some(first), Some(last)) => {
            is_cells(&first)
                && first.text.len() == row.trim().text.len().max(2)
                && first.text != last.text
                && !first.text.chars().all(|c| c == '#' || c.is_ascii_digit())
        }
        (count, ..) => {
            words(line).count() == count && words(line).filter(is_cells).count() * 2 > count
        }
    }
}

/// Contests number their answers, and spreadsheets may declare their separator.
fn is_name(title: &str) -> bool {
    title.contains(char::is_alphanumeric)
        && !title.starts_with("Field #")
        && !title.starts_with("sep=")
}
