//! Telling the words and rules around a grid from its rows. A row with a slip in it must be
//! reported, not taken for a title.

use std::collections::BTreeSet;

use super::header::Header;
use super::sign::{Sign, glyphs, stray, words};
use super::table::SEPARATORS;
use super::{array, frame, labels};
use crate::map::lines::Line;
use crate::map::{Notice, ReadFault};

/// As much of a line as can tell what signs a grid uses.
const SAMPLE: usize = 4000;

/// How many of `lines` stand above the first grid or its header.
pub(super) fn above(lines: &[Line], notices: &mut Vec<Notice>) -> Result<usize, ReadFault> {
    let last = lines.iter().rposition(|line| !line.is_blank()).ok_or(ReadFault::Empty)?;
    let sure = match first_row(lines) {
        Some(sure) if sure == 0 || is_dressed(&lines[sure..]) => return Ok(sure),
        Some(sure) => sure,
        None if has_word(lines[last]) && lines[last].text.contains(char::is_lowercase) => {
            return Err(ReadFault::NoGrid);
        }
        None => last,
    };
    let sample = Sample::of(&lines[sure..]);
    let is_header = Header::parse(lines[sure]).is_some();
    let (mut length, mut title) = (0, None);
    for (index, &line) in lines.iter().enumerate().take(sure + 1) {
        let number = line.place.line;
        let is_alone = lines.get(index + 1).is_some_and(|next| next.is_blank());
        match sample.kind(line, title) {
            Kind::Row if underlines(line, title) && is_alone => {}
            Kind::Row if is_spacer(line, title) => notices.push(Notice::LeftOut(number)),
            Kind::Row if line.is_blank() => {
                title = None;
                continue;
            }
            Kind::Row => {
                notices.extend(underlines(line, title).then_some(Notice::TakenAsRow(number)));
                break;
            }
            _ if index == sure => break,
            Kind::RowOrRule if !is_alone => notices.push(Notice::LeftOut(number)),
            Kind::Remark
                if index + 1 == sure
                    && !is_header
                    && sample.has_length_of(line)
                    && is_cells(line) =>
            {
                notices.push(Notice::LeftOut(number));
            }
            Kind::Remark | Kind::Rule | Kind::RowOrRule => {}
        }
        (length, title) =
            (index + 1, Some(line).filter(|it| it.text.contains(char::is_alphanumeric)));
    }
    Ok(length)
}

/// The first line that is surely part of a grid.
fn first_row(lines: &[Line]) -> Option<usize> {
    let is_alike = |one: Line, other: Line| {
        let [count, others] = [one, other].map(|line| words(line).count());
        glyphs(one).count() == glyphs(other).count() || count > 1 && count == others
    };
    (0..lines.len()).find(|&index| match lines[index..] {
        [line, ..] if line.is_blank() => false,
        _ if is_dressed(&lines[index..]) => true,
        [line, ..] if is_rule(line) => false,
        [line, ..] if is_row(line) => true,
        [line, next, ..] => may_be_row(line) && may_be_row(next) && is_alike(line, next),
        _ => may_be_row(lines[index]),
    })
}

fn is_dressed(lines: &[Line]) -> bool {
    frame::begins(lines) || array::start(lines).is_some()
}

/// Whether `line` can only be a row or a header.
pub(in crate::map) fn is_row(line: Line) -> bool {
    let is_sure = |glyph: Line| match Sign::of_glyph(glyph.text) {
        Some(sign) => !matches!(sign.symbol(), Some('E' | 'P' | 'U')),
        None => matches!(glyph.text, "\t" | "," | ";" | "\""),
    };
    glyphs(line).all(is_sure) && !is_spelt(line, &["xo"]) || Header::parse(line).is_some()
}

/// Whether `line` is signs, perhaps after a label such as `A` or `12:`. It may yet be a title.
fn may_be_row(line: Line) -> bool {
    let line = line.trim_matches(|c| c.is_whitespace() || c == '"');
    let digits = line.text.bytes().take_while(u8::is_ascii_digit).count();
    let cells = line.skip(match line.text.as_bytes()[digits..] {
        [b':' | b')', ..] if digits > 0 => digits + 1,
        [b'A'..=b'Z' | b'a'..=b'z', b' ' | b',' | b';' | b':' | b'\t' | b'"', ..]
            if digits == 0 =>
        {
            2
        }
        _ => 0,
    });
    // Alone on its line, `(1)` or `true` is no cell.
    let is_bare = || glyphs(cells.trim()).all(|glyph| Sign::of_glyph(glyph.text).is_some());
    !cells.is_blank()
        && (words(line).nth(1).is_some() || cells.text.contains("][") || is_bare())
        && is_cells(cells)
        && !is_spelt(cells, &["xo", "hfuxm", "ebm"])
}

/// Whether `line` holds nothing but signs and what parts them.
pub(super) fn is_cells(line: Line) -> bool {
    stray(line).is_none()
}

/// Whether the letters of `line` make a word, as `BOOM` does though each is a sign. Those from one
/// of the `alphabets` go together in grids.
fn is_spelt(line: Line, alphabets: &[&str]) -> bool {
    if !line.text.bytes().any(|byte| byte.is_ascii_alphabetic()) {
        return false;
    }
    let letters = letters(line).map(|c| c.to_ascii_lowercase());
    let letters: BTreeSet<char> = letters.filter(char::is_ascii_alphabetic).collect();
    letters.len() > 1 && !alphabets.iter().any(|it| letters.iter().all(|&c| it.contains(c)))
}

/// The characters of `line`, less those that spell a sign, such as `true` or `:boom:`.
fn letters(line: Line<'_>) -> impl Iterator<Item = char> {
    let is_name = |word: &Line| word.text.len() > 2 && Sign::of_word(*word).is_some();
    let glyphs = words(line).filter(move |word| !is_name(word)).flat_map(glyphs);
    glyphs.filter_map(|glyph| glyph.text.chars().next().filter(|&c| c != ':'))
}

/// Whether `line` has three letters together, not all of them signs.
pub(super) fn has_word(line: Line) -> bool {
    let mut runs = line.split(|c| !c.is_alphabetic() && c != ':' && c != '_');
    runs.any(|run| run.text.chars().nth(2).is_some() && !is_cells(run))
}

/// Whether `line` is drawn as an underline, or as the border of a frame.
pub(super) fn is_rule(line: Line) -> bool {
    let text = line.text.trim();
    let is_stroke = |c: char| matches!(c, '-' | '_' | '=' | '~' | '─'..='╿');
    let inner = text.strip_prefix('+').and_then(|text| text.strip_suffix('+')).unwrap_or(text);
    inner.chars().nth(1).is_some() && inner.chars().all(is_stroke)
}

fn underlines(line: Line, title: Option<Line>) -> bool {
    let length = |line: Line| line.trim().text.chars().count();
    is_rule(line) && title.is_some_and(|title| length(title) == length(line))
}

/// Whether `line` is a spreadsheet's empty row under its `title`.
fn is_spacer(line: Line, title: Option<Line>) -> bool {
    title.is_some_and(|title| title.text.ends_with(SEPARATORS))
        && line.text.contains(SEPARATORS)
        && words(line).next().is_none()
}

/// What a line beside a grid is.
pub(super) enum Kind {
    Row,
    Remark,
    Rule,
    /// Hyphens as wide as a grid that has none of its own.
    RowOrRule,
}

/// What the rows of a grid look like.
pub(super) struct Sample {
    /// The characters in one row, with and without the white space around it.
    length: usize,
    trimmed_length: usize,
    /// What parts that row's fields, if it has any.
    separator: Option<char>,
    /// Its fields, or else its words.
    parts: usize,
    signs: BTreeSet<char>,
}

impl Sample {
    /// From the grid that begins `lines`.
    pub(super) fn of(lines: &[Line]) -> Self {
        let block = lines.iter().copied().take_while(|line| !line.text.is_empty());
        let mut rows = block
            .filter(|&line| !is_rule(line) && (is_cells(line) || is_row(line) || may_be_row(line)));
        let row = rows.next().unwrap_or(lines[0]);
        let separator = [';', ',', '\t'].into_iter().find(|&c| row.text.contains(c));
        let signs = [row].into_iter().chain(rows).flat_map(|row| letters(row).take(SAMPLE));
        Self {
            length: row.text.chars().count(),
            trimmed_length: row.trim().text.chars().count(),
            separator,
            parts: parts(row, separator).count(),
            signs: signs.collect(),
        }
    }

    pub(super) fn has_length_of(&self, line: Line) -> bool {
        line.text.chars().count() == self.length && !line.text.trim_end().ends_with(':')
    }

    /// What `line` is, which may stand right under a `title`.
    pub(super) fn kind(&self, line: Line, title: Option<Line>) -> Kind {
        if is_rule(line) {
            self.kind_of_rule(line, underlines(line, title))
        } else if is_row(line) || labels::heading(line).is_some_and(|it| self.fits(it, line)) {
            Kind::Row
        } else if self.is_title(line) && !self.holds_cells(line) {
            Kind::Remark
        } else {
            Kind::Row
        }
    }

    /// Whether `heading` has a corner, or names as many `columns` as the rows have.
    fn fits(&self, columns: usize, heading: Line) -> bool {
        !heading.text.starts_with(char::is_alphanumeric)
            || columns > 2 && self.parts.abs_diff(columns) <= 1
            || self.separator.is_some_and(|it| heading.text.contains(it))
    }

    /// Hyphens and underscores are also signs for cells.
    fn kind_of_rule(&self, line: Line, is_underline: bool) -> Kind {
        let has = |any: &str| any.chars().any(|c| self.signs.contains(&c));
        let text = line.text.trim();
        let (is_used, length) = (has(text), text.chars().count());
        let has_other_sign = has(".-_Oo·⬜⬛□■") && !has("12345678");
        let may_be_zeros = has("12345678") && !has("0");
        let is_packed = self.separator.is_none() && (self.parts == 1 || !has(".-_Oo0"));
        if !is_packed || !text.chars().all(|c| c == '-' || c == '_') {
            Kind::Rule
        } else if length != self.trimmed_length && length != self.length {
            match length.abs_diff(self.length) {
                _ if is_underline || length > self.length + 1 => Kind::Rule,
                _ if is_used => Kind::Row,
                1 => Kind::RowOrRule,
                _ => Kind::Rule,
            }
        } else if !is_used
            && (has_other_sign || is_underline && !may_be_zeros || length > self.trimmed_length)
        {
            Kind::RowOrRule
        } else {
            Kind::Row
        }
    }

    fn is_title(&self, line: Line) -> bool {
        let text = line.text.trim().trim_end_matches([',', ';']);
        if !text.contains(char::is_alphanumeric) {
            return text.chars().all(|c| "=/".contains(c));
        }
        let is_own =
            |c: char| self.signs.contains(&c) || c.is_ascii_digit() || "*#.-_,;\"".contains(c);
        let marks = text.chars().filter(|c| !c.is_whitespace());
        let mostly_foreign = marks.clone().filter(|&c| is_own(c)).count() * 2 < marks.count();
        let has_word = text.chars().filter(|&c| c.is_alphabetic() && !is_own(c)).count() > 1;
        let is_chat = text.starts_with("||") || text.starts_with(':') && text.contains("::");
        let is_alike =
            self.has_length_of(line) || self.parts > 2 && words(line).count() == self.parts;
        if is_chat || is_alike && may_be_row(line) {
            false
        } else if self.has_length_of(line) {
            mostly_foreign && !text.contains(|c| "*#".contains(c) && self.signs.contains(&c))
        } else {
            mostly_foreign || has_word
        }
    }

    /// Whether `line` has the shape of a row despite its words, as `n/a,0,1` or `*.. top row` do.
    fn holds_cells(&self, line: Line) -> bool {
        let is_cells = |part: &Line| !part.is_blank() && is_row(*part);
        let parts = || parts(line, self.separator);
        match (self.parts, parts().next(), parts().last()) {
            (count, ..) if self.separator.is_some() => {
                parts().count() == count && parts().skip(1).any(|part| is_cells(&part))
            }
            // The same signs on both sides are a title's decoration.
            (1, Some(first), Some(last)) => {
                is_cells(&first)
                    && first.text.chars().count() == self.trimmed_length.max(2)
                    && first.text != last.text
                    && !first.text.chars().all(|c| c == '#' || c.is_ascii_digit())
            }
            (_, Some(first), Some(last)) if first.text == last.text && !first.text.is_ascii() => {
                false
            }
            (count, ..) => parts().count() == count && parts().filter(is_cells).count() * 2 > count,
        }
    }
}

/// The fields of `line` between a `separator`, or else its words.
fn parts(line: Line<'_>, separator: Option<char>) -> impl Iterator<Item = Line<'_>> {
    let parts = line.split(move |c| separator.map_or(c.is_whitespace(), |it| c == it));
    parts.filter(move |part| separator.is_some() || !part.is_blank())
}

/// The map's name, among the lines `above` its grid.
pub(super) fn name<'a>(above: &[Line<'a>]) -> &'a str {
    // Contests number their answers, and spreadsheets may declare their separator.
    let is_name = |title: &&str| {
        title.contains(char::is_alphanumeric)
            && !title.starts_with("Field #")
            && !title.starts_with("sep=")
    };
    above.iter().map(|line| line.as_title()).find(is_name).unwrap_or_default()
}
