//! RMV 1 and 2, Viennasweeper's format: a table of sizes, and then the sections that it measures.

use std::num::NonZeroU8;

use super::bytes::Bytes;
use super::recording::{Mode, RawEvent, Recording, USUAL_CELL, listed, spot};
use super::{Format, PlayedAt, evf, name};
use crate::pointer::{Button, Input, Spot};
use crate::replay::{Damage, ReadError};
use crate::rules::{Coord, Layout, Size};

const SIGNATURE: &[u8] = b"*rmv";
/// Version 1 measures from the window's corner, and the board's is here.
const BOARD_CORNER: [i32; 2] = [12, 56];

#[derive(Clone, Copy, PartialEq, Eq)]
enum Version {
    One,
    Two,
}

struct Sections<'a> {
    player: Bytes<'a>,
    board: Bytes<'a>,
    preflags: Bytes<'a>,
    properties: Bytes<'a>,
    events: Bytes<'a>,
}

pub(super) fn begins(bytes: &[u8]) -> bool {
    bytes.starts_with(SIGNATURE)
}

pub(super) fn read(file: &[u8]) -> Result<Recording, ReadError> {
    let mut bytes = Bytes::new(file, Format::Rmv);
    if bytes.take(SIGNATURE.len())? != SIGNATURE {
        return Err(bytes.damaged(Damage::Header));
    }
    let version = match bytes.u16()? {
        1 => Version::One,
        2 => Version::Two,
        other => return Err(ReadError::Version(Format::Rmv, other)),
    };
    let Sections { player, mut board, mut preflags, properties, events } =
        sections(bytes, version)?;
    let property = |index: usize| properties.rest.get(index).copied();
    let cell = match property(6).filter(|_| version == Version::Two) {
        Some(pixels) => NonZeroU8::new(pixels).ok_or_else(|| bytes.damaged(Damage::Header))?,
        None => USUAL_CELL,
    };
    let mut recording = Recording {
        question_marks: property(0).is_some_and(|on| on != 0),
        mode: Mode(property(2).unwrap_or(0).into()),
        player: name::decode(first_text(player).unwrap_or_default()),
        played_at: PlayedAt::of_micros(i64::from(board.u32()?) * 1_000_000),
        ..Recording::on(layout(board)?)
    };
    if !preflags.rest.is_empty() {
        let flag = |at| RawEvent::Mouse(0, Input::Flag, Spot::centre_of(at));
        recording.events.extend(cells(&mut preflags)?.map(flag));
    }
    read_events(events, version, cell, &mut recording)?;
    Ok(recording)
}

fn sections(mut bytes: Bytes<'_>, version: Version) -> Result<Sections<'_>, ReadError> {
    // Version 2 names its program before the file's size, and drops a section to add another.
    let (skipped, first) = if version == Version::One { (4, 2) } else { (6, 1) };
    bytes.take(skipped)?;
    let mut sizes = [0; 8];
    for (index, size) in sizes.iter_mut().enumerate() {
        *size = if index == 6 { bytes.u32()? as usize } else { bytes.u16()?.into() };
    }
    let mut all = [bytes; 8];
    for (section, size) in all.iter_mut().zip(sizes) {
        section.rest = bytes.take(size)?;
    }
    let [player, board, preflags, properties] = std::array::from_fn(|index| all[first + index]);
    Ok(Sections { player, board, preflags, properties, events: all[6] })
}

fn first_text(mut section: Bytes<'_>) -> Option<&[u8]> {
    let (count, length) = (section.u16().ok()?, section.u8().ok()?);
    section.take(length.into()).ok().filter(|_| count > 0)
}

fn layout(mut board: Bytes) -> Result<Layout, ReadError> {
    let [cols, rows] = board.array()?;
    let size = Size::new(rows.into(), cols.into())?;
    listed(size, cells(&mut board)?).ok_or_else(|| board.damaged(Damage::Mines))
}

fn cells<'a>(
    bytes: &mut Bytes<'a>,
) -> Result<impl ExactSizeIterator<Item = Coord> + use<'a>, ReadError> {
    let count = bytes.u16()?;
    Ok(bytes.pairs(count)?.iter().map(|&[col, row]| Coord::new(row.into(), col.into())))
}

fn read_events(
    mut bytes: Bytes,
    version: Version,
    cell: NonZeroU8,
    recording: &mut Recording,
) -> Result<(), ReadError> {
    let [left, top] = if version == Version::One { BOARD_CORNER } else { [0, 0] };
    let (mut millis, mut x, mut y) = (0, 0, 0);
    let preflags = recording.events.len();
    while let Ok(code) = bytes.u8() {
        let input = match (code, version) {
            (1..=7, _) => {
                millis = i64::from(bytes.u24()?);
                bytes.u8()?;
                (x, y) = (i32::from(bytes.i16()?) - left, i32::from(bytes.i16()?) - top);
                evf::INPUTS[usize::from(code) - 1]
            }
            (28, Version::Two) => {
                let [later, nibbles] = bytes.array()?;
                millis += i64::from(later);
                x += i32::from(nibbles.cast_signed() >> 4);
                y += i32::from(nibbles.cast_signed() << 4 >> 4);
                Input::Move
            }
            (15..=17, _) => {
                recording.stated_win = code == 16;
                break;
            }
            (9..=14 | 18..=27, _) | (0, Version::One) => {
                bytes.take(if code == 0 { 4 } else { 2 })?;
                continue;
            }
            _ => return Err(bytes.damaged(Damage::Event)),
        };
        let event = |input| RawEvent::Mouse(millis, input, spot(x, y, cell));
        if recording.events.len() == preflags {
            // The recording begins between the first click's press and its release.
            recording.events.push(event(Input::Press(Button::Left)));
        }
        recording.events.push(event(input));
    }
    Ok(())
}
