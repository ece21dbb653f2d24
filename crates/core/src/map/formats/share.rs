//! Share codes: `BM1-`, then a stream of bits and its CRC-32 in Crockford's base 32.
//!
//! The mines are the gaps between them, Rice-coded: the high part of a gap as that many zeros and
//! a one, then its low bits. With no low bits that is the plain bitmap, so one scheme suits empty
//! and crowded boards alike.

use std::iter;
use std::sync::LazyLock;

use data_encoding::{Encoding, Specification};

use super::bits;
use crate::map::lines::{Line, unwrapped};
use crate::map::{Format, Map, ReadError, ReadFault};
use crate::rules::{Grid, Layout, Size};

const VERSION: u32 = 1;
const SIDE_BITS: u32 = 10;
/// The width of the field that says how many low bits each gap has.
const RICE_BITS: u32 = 4;
const SYMBOLS: &str = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";

static BASE32: LazyLock<Encoding> = LazyLock::new(|| {
    let mut crockford = Specification::new();
    crockford.symbols.push_str(SYMBOLS);
    crockford.encoding().expect("these are 32 distinct symbols")
});

/// Where a code starts in `line`: at its beginning, or at a word as in `Try this: BM1-…`.
pub(in crate::map) fn find(line: &str) -> Option<usize> {
    let mut offsets = line.match_indices(['B', 'b']).map(|(offset, _)| offset);
    offsets
        .find(|&offset| !line[..offset].ends_with(char::is_alphanumeric) && begins(&line[offset..]))
}

fn begins(text: &str) -> bool {
    let mut signs = text.chars().map(canonical);
    let has_prefix = matches!(
        [signs.next(), signs.next(), signs.next()],
        [Some('B'), Some('M'), Some('0'..='9')]
    );
    // With the hyphen left out, only length tells a code from a word.
    let mut body = signs.take(9).peekable();
    has_prefix && (body.peek() == Some(&'-') || body.filter(|&c| SYMBOLS.contains(c)).count() >= 7)
}

pub(in crate::map) fn read(lines: &[Line]) -> Result<Map, ReadError> {
    let mut signs =
        unwrapped(lines).skip("BM".len()).filter(|&(c, _)| !"-.".contains(canonical(c)));
    match signs.next().and_then(|(version, _)| canonical(version).to_digit(10)) {
        Some(VERSION) => {}
        Some(found) if found > VERSION => return Err(ReadFault::NewerCode(found).into()),
        _ => return Err(ReadFault::Mistyped.into()),
    }
    let symbols = signs.map(|(c, place)| match canonical(c) {
        symbol if SYMBOLS.contains(symbol) => Ok(symbol as u8),
        _ => Err(ReadFault::Character(c, Format::ShareCode).at(place)),
    });
    let bytes = BASE32.decode(&symbols.collect::<Result<Vec<u8>, _>>()?).unwrap_or_default();
    match bytes.split_last_chunk() {
        Some((body, check)) if crc32fast::hash(body).to_le_bytes() == *check => {
            Ok(unpack(body).ok_or(ReadFault::Mistyped)?)
        }
        _ => Err(ReadFault::Mistyped.into()),
    }
}

pub(in crate::map) fn write(map: &Map) -> String {
    let mut bytes = pack(map);
    bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
    format!("BM{VERSION}-{}", BASE32.encode(&bytes))
}

/// Undoes what typing does to a code: small letters, look-alikes, and a word processor's dashes.
fn canonical(c: char) -> char {
    match c.to_ascii_uppercase() {
        'O' => '0',
        'I' | 'L' => '1',
        '\u{2010}'..='\u{2015}' => '-',
        other => other,
    }
}

/// Enough for 0, which means no start cell, and for each cell's index plus 1.
fn start_bits(size: Size) -> u32 {
    size.cells().ilog2() + 1
}

fn pack(map: &Map) -> Vec<u8> {
    let size = map.layout().size();
    let mut next = 0;
    let indices = map.layout().mine_cells().map(|at| size.index(at));
    let gaps: Vec<usize> =
        indices.map(|index| index - std::mem::replace(&mut next, index + 1)).collect();
    let length = |low: &u32| gaps.iter().map(|gap| (gap >> low) + *low as usize).sum::<usize>();
    let low = (0..1 << RICE_BITS).min_by_key(length).unwrap_or(0);

    let mut stream = Vec::new();
    stream.extend(bits(size.rows() - 1, SIDE_BITS).chain(bits(size.cols() - 1, SIDE_BITS)));
    stream.extend(bits(map.start().map_or(0, |at| size.index(at) + 1), start_bits(size)));
    stream.extend(bits(low as usize, RICE_BITS));
    for gap in gaps {
        stream.extend(iter::repeat_n(false, gap >> low).chain([true]).chain(bits(gap, low)));
    }
    let byte = |bits: &[bool]| bits.iter().zip(0..).map(|(&on, at)| u8::from(on) << (7 - at)).sum();
    stream.chunks(8).map(byte).collect()
}

fn unpack(bytes: &[u8]) -> Option<Map> {
    let stream = &mut bytes.iter().flat_map(|&byte| bits(byte.into(), 8));
    let size = Size::new(take(stream, SIDE_BITS)? + 1, take(stream, SIDE_BITS)? + 1).ok()?;
    let start = take(stream, start_bits(size))?.checked_sub(1).map(|index| size.coord(index));
    let low = take(stream, RICE_BITS)? as u32;
    let mut mines = Grid::filled(size, false);
    let mut next = 0;
    // The zeros that fill the last byte never reach a one, and so end the list.
    while let Some(high) = stream.position(|on| on) {
        let gap = high.checked_mul(1 << low)? | take(stream, low)?;
        let index = gap.checked_add(next)?;
        *mines.as_mut_slice().get_mut(index)? = true;
        next = index + 1;
    }
    Map::new(Layout::new(&mines), start).ok()
}

fn take(stream: &mut impl Iterator<Item = bool>, width: u32) -> Option<usize> {
    (0..width).try_fold(0, |value, _| Some(value << 1 | usize::from(stream.next()?)))
}
