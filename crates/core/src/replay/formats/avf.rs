//! AVF, Minesweeper Arbiter's format: the mines, a bracketed note amid filler, and 8-byte events.

use std::time::Duration;

use super::bytes::Bytes;
use super::recording::{RawEvent, Recording, USUAL_CELL, listed, spot};
use super::{Format, PlayedAt, name, rawvf};
use crate::pointer::Button::{Left, Middle, Right};
use crate::pointer::Input;
use crate::replay::{Damage, ReadError};
use crate::rules::{Coord, Layout, Size};

const QUESTION_MARKS_ON: u8 = 17;

pub(super) fn begins(bytes: &[u8]) -> bool {
    matches!(bytes.get(5), Some(3..=6)) && find_note(bytes).is_some()
}

pub(super) fn read(file: &[u8]) -> Result<Recording, ReadError> {
    let mut bytes = Bytes::new(file, Format::Avf);
    let mut recording = Recording::on(layout(&mut bytes)?);

    let filler = find_note(bytes.rest).ok_or_else(|| bytes.cut_off())?;
    recording.question_marks = matches!(bytes.take(filler)?, [.., QUESTION_MARKS_ON, _]);
    let note = bytes.until(b']')?;
    recording.stated_time = stated_time(note);
    recording.played_at = note.split(|&byte| byte == b'|').find_map(PlayedAt::parse);

    // The first event is in the first second and left of pixel 512. Its code comes just before.
    let closing_bracket = file.len() - bytes.rest.len() - 1;
    let first = bytes.rest.windows(2).position(|pair| matches!(pair, [0 | 1, 1]));
    bytes.rest = &file[closing_bracket + first.ok_or_else(|| bytes.cut_off())?..];
    while let Some(event) = event(&mut bytes)? {
        recording.events.push(event);
    }

    let mut lines = bytes.rest.split(|&byte| byte == b'\r').map(<[u8]>::trim_ascii);
    let player = lines.find(|line| line.starts_with(b"Skin:")).and_then(|_| lines.next());
    recording.player = name::decode(player.unwrap_or_default());
    Ok(recording)
}

fn layout(bytes: &mut Bytes) -> Result<Layout, ReadError> {
    let [.., level] = bytes.array::<6>()?;
    let (rows, cols, mines) = match level {
        3 => (8, 8, 10),
        4 => (16, 16, 40),
        5 => (16, 30, 99),
        6 => {
            let [cols, rows] = bytes.array()?.map(|last| usize::from(last) + 1);
            (rows, cols, bytes.u16()?)
        }
        _ => return Err(bytes.damaged(Damage::Header)),
    };
    let cell = |pair: &[u8; 2]| {
        let [row, col] = pair.map(|from_one| usize::from(from_one).wrapping_sub(1));
        Coord::new(row, col)
    };
    let mines = bytes.pairs(mines)?.iter().map(cell);
    listed(Size::new(rows, cols)?, mines).ok_or_else(|| bytes.damaged(Damage::Mines))
}

fn find_note(bytes: &[u8]) -> Option<usize> {
    bytes.windows(3).position(|three| matches!(three, [b'[', b'0'..=b'3', b'|']))
}

/// The note ends in `T` and the seconds, which Arbiter counts from 1.
fn stated_time(note: &[u8]) -> Option<Duration> {
    let millis = rawvf::millis(note.rsplit(|&byte| byte == b'T').next()?)?;
    Some(Duration::from_millis(u64::try_from(millis).ok()?.checked_sub(1000)?))
}

/// The next event, or `None` at the mark that ends them.
fn event(bytes: &mut Bytes) -> Result<Option<RawEvent>, ReadError> {
    let [code, x_high, seconds_low, x_low, hundredths, y_high, seconds_high, y_low] =
        bytes.array()?;
    let seconds = i64::from(u16::from_be_bytes([seconds_high, seconds_low]));
    let input = match code {
        _ if seconds == 0 => return Ok(None),
        1 => Input::Move,
        3 => Input::Press(Left),
        5 | 21 => Input::Release(Left),
        9 => Input::Press(Right),
        17 | 145 => Input::Release(Right),
        33 => Input::Press(Middle),
        65 | 193 => Input::Release(Middle),
        11 => Input::ShiftPress,
        _ => return Err(bytes.damaged(Damage::Event)),
    };
    let [x, y] = [[x_high, x_low], [y_high, y_low]].map(|pair| i16::from_be_bytes(pair).into());
    let millis = (seconds - 1) * 1000 + i64::from(hundredths) * 10;
    Ok(Some(RawEvent::Mouse(millis, input, spot(x, y, USUAL_CELL))))
}
