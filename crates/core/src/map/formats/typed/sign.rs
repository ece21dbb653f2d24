//! The signs that people and programs write for a cell.

use std::iter;

use crate::map::lines::Line;

/// What was written for one cell. What it means depends on the rest of the grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Sign {
    Digit(u8),
    /// A mine on a board. Some programs write the same for a covered cell.
    Mine(char),
    /// `-1`, which is such a sign too.
    MinusOne,
    /// Safe on a board; in a position, covered or a zero.
    Safe(char),
    /// A space or a square: as `Safe`, but among numbers it is a zero or the game is unfinished.
    Blank(char),
    /// An empty field.
    Empty,
    Covered(char),
    Flag(char),
}

pub(super) const SPACE: Sign = Sign::Blank(' ');

/// What may be put around a cell to point at it.
pub(super) const BRACKETS: [char; 6] = ['[', ']', '(', ')', '<', '>'];

impl Sign {
    /// The sign that one of the [`glyphs`] is.
    pub(super) fn of_glyph(glyph: &str) -> Option<Self> {
        let mut chars = glyph.chars();
        match (chars.next()?, chars.next()) {
            (c, None) => Self::of_char(c),
            _ => Self::of_char(emoji_named(glyph.trim_matches(':'))?),
        }
    }

    /// The sign that `word` is, where something else parts the cells.
    pub(super) fn of_word(word: Line) -> Option<Self> {
        // Spreadsheets and NumPy may write a whole number with a point.
        let whole = word.text.strip_suffix(".0").or(word.text.strip_suffix('.'));
        let whole = whole.filter(|it| it.ends_with(|c: char| c.is_ascii_digit()));
        let word = word.take(whole.unwrap_or(word.text).len());
        Some(match word.text {
            "" => Self::Empty,
            "-1" => Self::MinusOne,
            "10" => Self::Covered('?'),
            "11" | "-2" => Self::Flag('F'),
            "true" | "True" | "TRUE" | "VERDADERO" => Self::Digit(1),
            "false" | "False" | "FALSE" | "FALSO" => Self::Digit(0),
            "null" | "None" | "nil" => Self::Safe('∅'),
            _ => {
                let mut glyphs = glyphs(word);
                let only = glyphs.next().filter(|_| glyphs.next().is_none())?;
                Self::of_glyph(only.text)?
            }
        })
    }

    pub(super) fn of_char(c: char) -> Option<Self> {
        let c = match c {
            // The wide forms of ASCII, which line up with emoji.
            '！'..='～' => char::from_u32(u32::from(c) - u32::from('！') + u32::from('!'))?,
            'x' | 'm' | 'b' | 'o' | 'h' | 'f' => c.to_ascii_uppercase(),
            _ => c,
        };
        Some(match c {
            '0'..='9' => Self::Digit(c as u8 - b'0'),
            '*' | 'X' | 'M' | 'B' | '#' | '✱' | '✹' | '●' => Self::Mine(c),
            '💣' | '💥' => Self::Mine('💣'),
            '.' | '-' | '_' | 'O' | '·' => Self::Safe(c),
            // Web pages keep their spaces from collapsing by making them non-breaking.
            ' ' | '\u{a0}' | '\u{3000}' => SPACE,
            '■' | '□' | '▢' | '▪' | '▫' | '☐' | '█' | '░'..='▓' => Self::Blank(c),
            '◻'..='◾' | '⬛' | '⬜' | '🔲' | '🔳' | '🟥'..='🟫' => Self::Blank(c),
            '?' | 'H' | 'U' | 'E' | '❓' | '❔' => Self::Covered(c),
            'F' | 'P' | '+' | '!' | '@' | '⚐' | '⚑' | '🚩' | '❌' => Self::Flag(c),
            _ => return None,
        })
    }

    /// The character that was written, in upper case, if it was one.
    pub(super) fn symbol(self) -> Option<char> {
        match self {
            Self::Mine(c) | Self::Safe(c) | Self::Blank(c) | Self::Covered(c) | Self::Flag(c) => {
                Some(c)
            }
            Self::Digit(digit) => char::from_digit(digit.into(), 10),
            Self::MinusOne | Self::Empty => None,
        }
    }

    /// The mines around an open cell. A 9 counts nothing.
    pub(super) fn number(self) -> Option<u8> {
        if let Self::Digit(number @ ..=8) = self { Some(number) } else { None }
    }

    /// Whether it is a sign of its own for safe cells, so that spaces and empty fields are none.
    pub(super) fn marks_safe(self) -> bool {
        matches!(self, Self::Safe(_) | Self::Digit(0))
    }

    /// Whether it is a mine that hardly anyone writes for a covered cell, as they do `#` and `X`.
    pub(super) fn is_surely_mine(self) -> bool {
        matches!(self, Self::Mine(c) if !matches!(c, '#' | 'X'))
    }

    /// Whether it is a space or an empty field.
    pub(super) fn is_unwritten(self) -> bool {
        self == SPACE || self == Self::Empty
    }
}

/// The emoji that a chat program shows for `:name:`.
fn emoji_named(name: &str) -> Option<char> {
    const NUMBERS: [&str; 9] =
        ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight"];
    Some(match name {
        "bomb" | "boom" | "collision" => '💣',
        "flag" | "triangular_flag" | "triangular_flag_on_post" => '🚩',
        "question" | "grey_question" => '❓',
        "white_large_square" => '⬜',
        "black_large_square" => '⬛',
        "blue_square" => '🟦',
        _ if name.ends_with("_square") => '🟩',
        _ => ('0'..).zip(NUMBERS).find(|&(_, number)| number == name)?.0,
    })
}

/// The pieces of `line` that can each be a cell: a character, or an emoji's `:name:`. Spoiler marks
/// and the invisible parts of emoji are left out.
pub(super) fn glyphs(mut line: Line<'_>) -> impl Iterator<Item = Line<'_>> + Clone {
    const LONGEST_NAME: usize = 30;
    iter::from_fn(move || {
        loop {
            let first = line.text.chars().next()?;
            let (length, is_seen) = match (first, line.text.as_bytes()) {
                (_, [b'|', b'|', ..] | [b'>', b'!', ..] | [b'!', b'<', ..]) => (2, false),
                ('`' | '\u{200b}' | '\u{20e3}' | '\u{fe0e}' | '\u{fe0f}', _) => {
                    (first.len_utf8(), false)
                }
                (':', [_, rest @ ..]) => {
                    let end = rest.iter().take(LONGEST_NAME).position(|&byte| byte == b':');
                    let end = end.filter(|&end| emoji_named(&line.text[1..end + 1]).is_some());
                    (end.map_or(1, |end| end + 2), true)
                }
                _ => (first.len_utf8(), true),
            };
            let glyph = line.take(length);
            line = line.skip(length);
            if is_seen {
                return Some(glyph);
            }
        }
    })
}

/// The signs in `line`, read glyph by glyph.
pub(super) fn signs(line: Line<'_>) -> impl Iterator<Item = Sign> {
    glyphs(line).filter_map(|glyph| Sign::of_glyph(glyph.text))
}

/// What stands between the separators, quotes and brackets of `line`.
pub(super) fn words(line: Line<'_>) -> impl Iterator<Item = Line<'_>> {
    line.split(|c| c.is_whitespace() || matches!(c, ',' | ';' | '"' | '\'' | '[' | ']'))
        .filter(|word| !word.text.is_empty())
}

/// The first glyph of `line` that is neither a sign nor something that parts or dresses them.
pub(super) fn stray(line: Line<'_>) -> Option<Line<'_>> {
    let is_stray =
        |glyph: &Line| Sign::of_glyph(glyph.text).is_none() && !glyph.text.starts_with(BRACKETS);
    words(line).filter(|&word| Sign::of_word(word).is_none()).flat_map(glyphs).find(is_stray)
}
