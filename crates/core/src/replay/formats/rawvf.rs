//! RAWVF, the text format: `Key: value` lines, the board, and one event a line.
//!
//! It is read as bytes, since only the player's name can be anything but ASCII.

use std::borrow::Cow;
use std::time::Duration;

use super::recording::{Mode, RawEvent, Recording, USUAL_CELL, spot};
use super::{Format, PlayedAt, name};
use crate::map::decode_text;
use crate::pointer::Button::{Left, Middle, Right};
use crate::pointer::Input;
use crate::replay::{Damage, ReadError};
use crate::rules::{Grid, Layout, Size};

/// A header has a few dozen lines. Looking no further keeps other large files cheap to turn down.
const MAX_HEADER_LINES: usize = 1000;
/// What a line may say about the game, perhaps with a place.
const NOTES: [&[u8]; 5] = [b"start", b"won", b"boom", b"blast", b"nonstandard"];
const CUT_OFF: ReadError = ReadError::CutOff(Format::Rawvf);

pub(super) fn begins(file: &[u8]) -> bool {
    let text = plain(file);
    let mut lines = Lines::new(&text);
    let header = Header::read(&mut lines);
    let has = |key| header.value(key).is_some();
    // A typed board may give its size in the same way, but has no events.
    let mut has_events =
        || lines.find(|line| !is_row(line)).is_some_and(|it| it.starts_with(b"Events"));
    has("RawVF_Version") || has("Width") && has("Height") && (has("Board") || has_events())
}

pub(super) fn read(file: &[u8]) -> Result<Recording, ReadError> {
    let text = plain(file);
    let mut lines = Lines::new(&text);
    let header = Header::read(&mut lines);
    lines.clone().next().ok_or(CUT_OFF)?;
    let size = Size::new(header.number("Height")?, header.number("Width")?)?;
    let cell =
        header.value("SquareSize").map_or(Ok(USUAL_CELL), |_| header.number("SquareSize"))?;
    let layout = layout(&mut lines, size)?;
    if layout.mines() != header.number("Mines")? {
        return Err(damaged(Damage::Mines));
    }
    let mut events = Vec::new();
    while let Some(line) = lines.next() {
        let (time, word, rest) = split_event(line);
        if word.eq_ignore_ascii_case(b"mt") {
            events.push(RawEvent::SwitchQuestionMarks);
        } else if let Some(input) = input(word) {
            let place = pixels(rest).filter(|_| !holds_event(rest));
            let (millis, [x, y]) = millis(time).zip(place).ok_or_else(|| lines.fault())?;
            events.push(RawEvent::Mouse(millis, input, spot(x, y, cell)));
        } else if is_row(line) {
            return Err(damaged(Damage::Line(lines.number)));
        } else if !NOTES.contains(&word) && (pixels(line).is_some() || holds_event(line)) {
            // Skipping a mouse event would give another game.
            return Err(damaged(Damage::UnknownEvent(lines.number)));
        }
    }
    let stated = header.value("Time").and_then(millis).and_then(|it| u64::try_from(it).ok());
    Ok(Recording {
        layout,
        question_marks: header.says("Marks", "On") || header.says("QuestionMarks", "On"),
        mode: header.mode(),
        player: name::decode(header.value("Player").unwrap_or_default()),
        played_at: header.value("Timestamp").and_then(PlayedAt::parse),
        stated_time: stated.map(Duration::from_millis),
        stated_win: header.says("Status", "won"),
        events,
    })
}

fn damaged(damage: Damage) -> ReadError {
    ReadError::Damaged(Format::Rawvf, damage)
}

/// The file without what an editor may have added: a byte order mark, or UTF-16.
fn plain(file: &[u8]) -> Cow<'_, [u8]> {
    match file {
        [0xef, 0xbb, 0xbf, rest @ ..] => rest.into(),
        [0xff, 0xfe, ..] | [0xfe, 0xff, ..] | [0, ..] | [_, 0, ..] => {
            decode_text(file).into_bytes().into()
        }
        _ => file.into(),
    }
}

/// The lines that are not blank, trimmed. They end in LF, CRLF or CR.
#[derive(Clone)]
struct Lines<'a> {
    rest: &'a [u8],
    /// The number of the latest line, from 1.
    number: usize,
}

impl<'a> Lines<'a> {
    fn new(text: &'a [u8]) -> Self {
        Self { rest: text, number: 0 }
    }

    /// The error for the latest line.
    fn fault(&self) -> ReadError {
        if self.rest.is_empty() { CUT_OFF } else { damaged(Damage::Line(self.number)) }
    }
}

impl<'a> Iterator for Lines<'a> {
    type Item = &'a [u8];

    fn next(&mut self) -> Option<&'a [u8]> {
        while !self.rest.is_empty() {
            let end = self.rest.iter().position(|byte| matches!(byte, b'\n' | b'\r'));
            let (line, rest) = self.rest.split_at(end.unwrap_or(self.rest.len()));
            self.rest = rest.strip_prefix(b"\r\n").or(rest.get(1..)).unwrap_or_default();
            self.number += 1;
            if let line @ [_, ..] = line.trim_ascii() {
                return Some(line);
            }
        }
        None
    }
}

/// The keys and values, up to `Board:` or, where a writer leaves that out, the first row.
struct Header<'a>(Vec<(&'a [u8], &'a [u8])>);

impl<'a> Header<'a> {
    fn read(lines: &mut Lines<'a>) -> Self {
        let mut fields = Vec::new();
        for _ in 0..MAX_HEADER_LINES {
            let Some(line) = lines.clone().next().filter(|line| !is_row(line)) else { break };
            lines.next();
            let Some(colon) = line.iter().position(|&byte| byte == b':') else { continue };
            let (key, value) = (line[..colon].trim_ascii(), line[colon + 1..].trim_ascii());
            fields.push((key, value));
            if key.eq_ignore_ascii_case(b"Board") {
                break;
            }
        }
        Self(fields)
    }

    fn value(&self, wanted: &str) -> Option<&'a [u8]> {
        let field = self.0.iter().find(|(key, _)| key.eq_ignore_ascii_case(wanted.as_bytes()));
        field.map(|&(_, value)| value)
    }

    fn says(&self, key: &str, word: &str) -> bool {
        self.value(key).is_some_and(|value| value.eq_ignore_ascii_case(word.as_bytes()))
    }

    fn number<T: std::str::FromStr>(&self, key: &str) -> Result<T, ReadError> {
        let number = self.value(key).and_then(|value| str::from_utf8(value).ok()?.parse().ok());
        number.ok_or(damaged(Damage::Header))
    }

    fn mode(&self) -> Mode {
        let modes = [("upk", Mode::SEEN_BEFORE), ("cheat", Mode::CHEAT)];
        let named = modes.into_iter().find(|(word, _)| self.says("Mode", word));
        named.map_or(Mode::STANDARD, |(_, mode)| mode)
    }
}

fn layout(lines: &mut Lines, size: Size) -> Result<Layout, ReadError> {
    let mut mines = Vec::new();
    for _ in 0..size.rows() {
        let row = lines.next().ok_or(CUT_OFF)?;
        if row.len() != size.cols() || !is_row(row) {
            return Err(lines.fault());
        }
        mines.extend(row.iter().map(|&sign| sign == b'*'));
    }
    Grid::from_vec(size, mines).map(|mines| Layout::new(&mines)).ok_or(damaged(Damage::Mines))
}

fn is_row(line: &[u8]) -> bool {
    line.iter().all(|sign| matches!(sign, b'*' | b'0'))
}

/// Whether `text` has an event somewhere, as when two lines have run together.
fn holds_event(text: &[u8]) -> bool {
    !text.contains(&b':') && text.split(u8::is_ascii_whitespace).any(|word| input(word).is_some())
}

/// A line's first word, its second, and the rest.
fn split_event(line: &[u8]) -> (&[u8], &[u8], &[u8]) {
    let (time, rest) = first_word(line);
    let (word, rest) = first_word(rest);
    (time, word, rest)
}

fn first_word(text: &[u8]) -> (&[u8], &[u8]) {
    let text = text.trim_ascii_start();
    let end = text.iter().position(|&byte| byte.is_ascii_whitespace() || b"()".contains(&byte));
    text.split_at(end.unwrap_or(text.len()))
}

fn input(word: &[u8]) -> Option<Input> {
    let &[first, second] = word else { return None };
    Some(match &[first, second].map(|letter| letter.to_ascii_lowercase()) {
        b"mv" => Input::Move,
        b"lc" => Input::Press(Left),
        b"lr" => Input::Release(Left),
        b"rc" => Input::Press(Right),
        b"rr" => Input::Release(Right),
        b"mc" => Input::Press(Middle),
        b"mr" => Input::Release(Middle),
        b"sc" => Input::ShiftPress,
        _ => return None,
    })
}

/// The two numbers in the first brackets of `text`.
fn pixels(text: &[u8]) -> Option<[i32; 2]> {
    let (x, rest) = first_word(&text[text.iter().position(|&byte| byte == b'(')? + 1..]);
    let (y, rest) = first_word(rest);
    let number = |word| signed(word, digits)?.try_into().ok();
    rest.trim_ascii_start().starts_with(b")").then_some([number(x)?, number(y)?])
}

/// Seconds with a decimal point or comma, as exact milliseconds.
pub(super) fn millis(seconds: &[u8]) -> Option<i64> {
    signed(seconds, |seconds| {
        let mut parts = seconds.splitn(2, |byte| matches!(byte, b'.' | b','));
        let (whole, fraction) = (digits(parts.next()?)?, parts.next().unwrap_or(b"0"));
        let places = fraction.len().min(3);
        let thousandths = digits(&fraction[..places])? * 10_i64.pow(3 - places as u32);
        Some(whole * 1000 + thousandths)
    })
}

fn signed(word: &[u8], unsigned: impl Fn(&[u8]) -> Option<i64>) -> Option<i64> {
    match word {
        [b'-', rest @ ..] => unsigned(rest).map(|number| -number),
        _ => unsigned(word),
    }
}

/// Few enough digits are taken that no sum of them overflows.
fn digits(word: &[u8]) -> Option<i64> {
    let is_number = (1..=12).contains(&word.len()) && word.iter().all(u8::is_ascii_digit);
    is_number.then(|| word.iter().fold(0, |number, digit| number * 10 + i64::from(digit - b'0')))
}
