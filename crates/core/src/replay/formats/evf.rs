//! Reading EVF 3 and 4, Metasweeper's format: a header, some texts, a bitmap, and the events.

use std::num::NonZeroU8;
use std::time::Duration;

use super::bytes::Bytes;
use super::recording::{Mode, RawEvent, Recording, spot};
use super::{Format, PlayedAt, name};
use crate::pointer::Button::{self, Left, Middle, Right};
use crate::pointer::{Input, Spot};
use crate::replay::{Damage, ReadError};
use crate::rules::{Layout, Size};

/// The inputs in the order of their codes, from 1. RMV shares the first seven.
pub(super) const INPUTS: [Input; 9] = [
    Input::Move,
    Input::Press(Left),
    Input::Release(Left),
    Input::Press(Right),
    Input::Release(Right),
    Input::Press(Middle),
    Input::Release(Middle),
    Input::Flag,
    Input::BothPress,
];
pub(super) const PAUSE: u8 = 255;
pub(super) const WON: u8 = 0x80;
pub(super) const CONVERTED: u8 = 0x08;

pub(super) fn begins(bytes: &[u8]) -> bool {
    matches!(bytes, [3 | 4, ..]) && has_header(bytes)
}

/// Whether the first bytes make sense as a header, of whichever version.
pub(super) fn has_header(bytes: &[u8]) -> bool {
    let &[0..=9, _, _, rows, cols, high, low, 5..=255, mode_high, mode_low, ..] = bytes else {
        return false;
    };
    u16::from_be_bytes([high, low]) < u16::from(rows) * u16::from(cols)
        && matches!([mode_high, mode_low], [0, 0..=32] | [255, 255])
}

pub(super) fn read(file: &[u8]) -> Result<Recording, ReadError> {
    let mut bytes = Bytes::new(file, Format::Evf);
    let version = bytes.u8()?;
    if !matches!(version, 3 | 4) {
        return Err(ReadError::Version(Format::Evf, version.into()));
    }
    let [flags, _settings, rows, cols] = bytes.array()?;
    let size = Size::new(rows.into(), cols.into())?;
    let mines = usize::from(bytes.u16()?);
    let cell = NonZeroU8::new(bytes.u8()?).ok_or_else(|| bytes.damaged(Damage::Header))?;
    let (mode, _bbbv) = (Mode(bytes.u16()?), bytes.u16()?);
    let (millis, (player, played_at)) = match version {
        3 => (bytes.u24()?, texts_v3(&mut bytes)?),
        _ => (bytes.u32()?, texts_v4(&mut bytes, flags)?),
    };
    let layout = Layout::from_bitmap(size, bytes.take(size.cells().div_ceil(8))?)
        .filter(|layout| layout.mines() == mines)
        .ok_or_else(|| bytes.damaged(Damage::Mines))?;
    let mut mouse = Mouse { size, cell, held: Held::default(), events: Vec::new() };
    match version {
        3 => events_v3(&mut bytes, &mut mouse)?,
        _ => events_v4(&mut bytes, &mut mouse)?,
    }
    Ok(Recording {
        mode,
        player: name::decode(player),
        played_at,
        stated_time: Some(Duration::from_millis(millis.into())),
        stated_win: flags & WON != 0,
        events: mouse.events,
        ..Recording::on(layout)
    })
}

fn skip_texts(bytes: &mut Bytes, count: u16) -> Result<(), ReadError> {
    (0..count).try_for_each(|_| bytes.until(0).map(drop))
}

/// The player, and when the game began.
type Texts<'a> = (&'a [u8], Option<PlayedAt>);

fn texts_v3<'a>(bytes: &mut Bytes<'a>) -> Result<Texts<'a>, ReadError> {
    let (_program, player) = (bytes.until(0)?, bytes.until(0)?);
    skip_texts(bytes, 2)?;
    let start = bytes.until(0)?;
    skip_texts(bytes, 3)?;
    Ok((player, PlayedAt::parse(start)))
}

fn texts_v4<'a>(bytes: &mut Bytes<'a>, flags: u8) -> Result<Texts<'a>, ReadError> {
    let (_country, start, _end) = (bytes.take(2)?, bytes.array()?, bytes.take(8)?);
    skip_texts(bytes, if flags & CONVERTED == 0 { 1 } else { 3 })?;
    let player = bytes.until(0)?;
    skip_texts(bytes, 2)?;
    let _device = bytes.counted()?;
    Ok((player, PlayedAt::of_micros(i64::from_be_bytes(start))))
}

fn events_v3(bytes: &mut Bytes, mouse: &mut Mouse) -> Result<(), ReadError> {
    loop {
        match bytes.u8()? {
            0 => return bytes.take(32).map(drop),
            255 => return Ok(()),
            code @ 1..=12 => {
                let (millis, x, y) = (bytes.u24()?, bytes.u16()?, bytes.u16()?);
                mouse.push(code, millis.into(), x.into(), y.into());
            }
            _ => return Err(bytes.damaged(Damage::Event)),
        }
    }
}

fn events_v4(bytes: &mut Bytes, mouse: &mut Mouse) -> Result<(), ReadError> {
    let metrics = bytes.u16()?;
    skip_texts(bytes, metrics)?;
    let (mut millis, mut x, mut y) = (0, 0_i32, 0_i32);
    loop {
        let code = bytes.u8()?;
        millis += match code {
            0 => return bytes.counted().map(drop),
            PAUSE => i64::from(bytes.u16()?),
            _ => i64::from(bytes.u8()?),
        };
        match code {
            1..=12 => {
                x = x.saturating_add(bytes.i16()?.into());
                y = y.saturating_add(bytes.i16()?.into());
                mouse.push(code, millis, x, y);
            }
            PAUSE | 81..=83 | 99 => {}
            // Changes to the display, and a program's own metrics.
            100..=121 => drop(bytes.take(2)?),
            200 => drop(bytes.take(10)?),
            201 => drop((bytes.u16()?, bytes.until(0)?)),
            _ => return Err(bytes.damaged(Damage::Event)),
        }
    }
}

/// Collects the mouse events.
struct Mouse {
    size: Size,
    cell: NonZeroU8,
    held: Held,
    events: Vec<RawEvent>,
}

impl Mouse {
    fn push(&mut self, code: u8, millis: i64, x: i32, y: i32) {
        let input = match code {
            10 => self.held.change(Left),
            11 => self.held.change(Right),
            12 => self.held.change(Middle),
            _ => INPUTS[usize::from(code) - 1],
        };
        self.held.follow(input);
        // EVF does not say where off the board the pointer is.
        let spot = Some(spot(x, y, self.cell)).filter(|spot| spot.cell(self.size).is_some());
        self.events.push(RawEvent::Mouse(millis, input, spot.unwrap_or(Spot::AWAY)));
    }
}

/// Which buttons are down.
#[derive(Default)]
pub(super) struct Held([bool; 3]);

impl Held {
    /// Takes an input, and says whether a real mouse could have made it.
    pub(super) fn follow(&mut self, input: Input) -> bool {
        let mut set =
            |button: Button, down| std::mem::replace(&mut self.0[button as usize], down) != down;
        match input {
            Input::Press(button) => set(button, true),
            Input::Release(button) => set(button, false),
            Input::BothPress => set(Left, true) | set(Right, true),
            _ => true,
        }
    }

    fn change(&self, button: Button) -> Input {
        if self.0[button as usize] { Input::Release(button) } else { Input::Press(button) }
    }
}
