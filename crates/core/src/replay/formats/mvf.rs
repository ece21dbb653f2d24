//! MVF, Minesweeper Clone's format: the board, and then the state of the mouse at each moment.

use std::time::Duration;

use jiff::civil::DateTime;

use super::bytes::Bytes;
use super::date::PlayedAt;
use super::recording::{Mode, RawEvent, Recording, USUAL_CELL, listed, spot};
use super::{Format, name};
use crate::pointer::Button::{self, Left, Middle, Right};
use crate::pointer::Input;
use crate::replay::{Damage, ReadError};
use crate::rules::{Coord, Layout, Size};

/// Release 0.97 and those after it begin so. Earlier ones have no signature.
const SIGNATURE: &[u8] = b"\x11\x4d";
const BUTTONS: [Button; 3] = [Left, Right, Middle];
/// How far from the end of an unsigned file its time lies, by release.
const TAILS: [usize; 3] = [125, 113, 13];
/// The most that an unsigned file's time can differ from that of its last state.
const MAX_GAP_MILLIS: u64 = 5000;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Release {
    /// 0.97, which counts in hundredths.
    Beta,
    /// 2006 and 2007.
    Yearly,
}

/// The mouse at one moment.
#[derive(Clone, Copy)]
struct State {
    millis: i64,
    x: i32,
    y: i32,
    /// Which of [`BUTTONS`] are down.
    held: [bool; 3],
}

pub(super) fn begins(bytes: &[u8]) -> bool {
    // An MBF board of 77 rows and 17 columns has the signature too.
    bytes.strip_prefix(SIGNATURE).is_some_and(|rest| rest.starts_with(b"inesweeper"))
}

/// Whether `file`, which has no sign of any format, begins as one of release 0.96 or earlier does.
pub(super) fn may_be_unsigned(file: &[u8]) -> bool {
    let mut bytes = Bytes::new(file, Format::Mvf);
    layout(&mut bytes, 0).is_ok_and(|layout| layout.mines() > 0)
        && matches!(bytes.rest, [0 | 1, _, 0, 0..100, 0..8, ..])
}

pub(super) fn read(file: &[u8]) -> Result<Recording, ReadError> {
    let bytes = Bytes::new(file, Format::Mvf);
    if file.starts_with(SIGNATURE) { read_signed(bytes) } else { read_unsigned(bytes) }
}

fn read_signed(mut bytes: Bytes) -> Result<Recording, ReadError> {
    let (release, rest_of_credits) = match bytes.array::<28>()? {
        [.., b'5' | b'8'] => (Release::Beta, 46),
        [.., b'6' | b'7'] => (Release::Yearly, 43),
        _ => return Err(bytes.damaged(Damage::Header)),
    };
    bytes.take(rest_of_credits)?;
    let played_at = date(&mut bytes)?;
    let mode = match bytes.array()? {
        [_level, 3] => Mode::SEEN_BEFORE,
        [_level, 4] => Mode::CHEAT,
        _ => Mode::STANDARD,
    };
    let stated_millis = match release {
        Release::Beta => {
            let [high, low, hundredths, ..] = bytes.array::<13>()?;
            millis([high, low, hundredths])
        }
        Release::Yearly => bytes.u24()?.into(),
    };
    let question_marks = bytes.u8()? != 0;
    let layout = layout(&mut bytes, 1)?;
    let length = bytes.u8()?;
    let player = name::decode(bytes.take(length.into())?);

    let width = if release == Release::Beta { 5 } else { 6 };
    let places = bit_places(bytes.u16()?, width);
    let count = bytes.u24()? as usize;
    let states = bytes.take(count * width)?.chunks(width).map(|shuffled| {
        let bit = |&place: &usize| u64::from(shuffled[place / 8] >> (place % 8) & 1);
        State::of_bits(places.iter().rev().fold(0, |bits, place| bits << 1 | bit(place)), release)
    });
    Ok(Recording {
        question_marks,
        mode,
        player,
        played_at,
        stated_time: Some(Duration::from_millis(stated_millis.unsigned_abs())),
        events: changes(states),
        ..Recording::on(layout)
    })
}

fn read_unsigned(mut bytes: Bytes) -> Result<Recording, ReadError> {
    let layout = layout(&mut bytes, 0)?;
    let [question_marks, _spare] = bytes.array()?;
    // Nothing names the release, so the tail is taken whose time fits the states best.
    let reading = |tail: usize| {
        let (states, tail) = bytes.rest.split_at(bytes.rest.len().checked_sub(tail)?);
        let (&time, rest) = tail.split_first_chunk()?;
        let (states, end) = (plain_states(states), millis(time));
        let gap = states.last()?.millis.abs_diff(end);
        (gap <= MAX_GAP_MILLIS).then_some((gap, states, end, rest.get(..100).unwrap_or_default()))
    };
    let best = TAILS.into_iter().filter_map(reading).min_by_key(|&(gap, ..)| gap);
    let (_, mut states, end, player) = best.ok_or_else(|| bytes.cut_off())?;
    states.retain(|state| state.millis <= end);
    // The release that ends the game may not have been recorded.
    states.extend(states.last().map(|&last| State { millis: end, held: [false; 3], ..last }));
    Ok(Recording {
        question_marks: question_marks != 0,
        player: name::decode(player),
        stated_time: Some(Duration::from_millis(end.unsigned_abs())),
        events: changes(states),
        ..Recording::on(layout)
    })
}

fn date(bytes: &mut Bytes) -> Result<Option<PlayedAt>, ReadError> {
    let [month, day] = bytes.array()?.map(u8::cast_signed);
    let year = bytes.i16()?;
    let [hour, minute, second] = bytes.array()?.map(u8::cast_signed);
    Ok(DateTime::new(year, month, day, hour, minute, second, 0).ok().and_then(PlayedAt::local))
}

/// Two bytes of seconds and one of hundredths.
fn millis([high, low, hundredths]: [u8; 3]) -> i64 {
    i64::from(u16::from_be_bytes([high, low])) * 1000 + i64::from(hundredths) * 10
}

/// A board whose rows and columns count from `first`.
fn layout(bytes: &mut Bytes, first: usize) -> Result<Layout, ReadError> {
    let [cols, rows] = bytes.array()?;
    let size = Size::new(rows.into(), cols.into())?;
    let cell = |pair: &[u8; 2]| {
        let [col, row] = pair.map(|index| usize::from(index).wrapping_sub(first));
        Coord::new(row, col)
    };
    let count = bytes.u16()?;
    listed(size, bytes.pairs(count)?.iter().map(cell)).ok_or_else(|| bytes.damaged(Damage::Mines))
}

/// Where `key` has put each bit of a state of `width` bytes, from the lowest.
fn bit_places(key: u16, width: usize) -> Vec<usize> {
    let (a, b) = (f64::from(key).sqrt(), (f64::from(key) + 1000.0).sqrt());
    let (c, d) = ((a + 1000.0).sqrt(), (b + 1000.0).sqrt());
    let seeds =
        [(c + 1000.0).cos(), b.sqrt().sin(), c.cos(), (a.sqrt() + 1000.0).sin(), d.cos(), d.sin()];
    let digits = seeds.map(|seed| format!("{:08}", (seed.abs() * 1e8).round())).concat();
    let mut places: Vec<_> = (0..8 * width).collect();
    places.sort_by_key(|&place| digits.as_bytes()[place]);
    places
}

impl State {
    fn of_bits(bits: u64, release: Release) -> Self {
        let field = |from: u32, length: u32| (bits >> from & ((1 << length) - 1)) as i32;
        let (y, x, millis) = match release {
            Release::Beta => (field(3, 9), field(12, 9), field(21, 7) * 10 + field(28, 10) * 1000),
            Release::Yearly => (field(3, 11) - 32, field(14, 11) - 32, field(25, 22)),
        };
        Self { millis: millis.into(), x, y, held: [2, 0, 1].map(|bit| field(bit, 1) == 1) }
    }
}

/// The states of an unsigned file, which go on until the time falls or they make no sense.
fn plain_states(bytes: &[u8]) -> Vec<State> {
    let mut latest = 0;
    let state = |&[seconds, hundredths, buttons, x0, x1, y0, y1, _]: &[u8; 8]| {
        let millis = millis([0, seconds, hundredths]);
        let is_sound = hundredths < 100 && buttons < 8 && millis >= latest;
        latest = millis;
        let [x, y] = [[x0, x1], [y0, y1]].map(|pair| i16::from_be_bytes(pair).into());
        is_sound.then(|| State { millis, x, y, held: [1, 4, 2].map(|bit| buttons & bit != 0) })
    };
    bytes.as_chunks().0.iter().map_while(state).collect()
}

/// What changes from each state to the next: the move, then the presses, then the releases.
fn changes(states: impl IntoIterator<Item = State>) -> Vec<RawEvent> {
    let (mut events, mut last) = (Vec::new(), None);
    for state in states {
        let before = last.replace(state).unwrap_or(State { held: [false; 3], ..state });
        let turned = |down: bool| {
            let has_turned =
                move |&index: &usize| state.held[index] == down && before.held[index] != down;
            (0..BUTTONS.len()).filter(has_turned).map(|index| BUTTONS[index])
        };
        let moved = ((state.x, state.y) != (before.x, before.y)).then_some(Input::Move);
        let inputs = (moved.into_iter())
            .chain(turned(true).map(Input::Press))
            .chain(turned(false).map(Input::Release));
        let spot = spot(state.x, state.y, USUAL_CELL);
        events.extend(inputs.map(|input| RawEvent::Mouse(state.millis, input, spot)));
    }
    events
}
