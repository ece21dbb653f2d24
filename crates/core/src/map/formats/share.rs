//! Share codes: `BM1-` or `BM2-`, then a stream of bits and its CRC-32 in Crockford's base 32.
//!
//! The mines are the gaps between them, Rice-coded: the high part of a gap as that many zeros and
//! a one, then its low bits. With no low bits that is the plain bitmap, so one scheme suits empty
//! and crowded boards alike.
//!
//! Version 2 has the description and the given cells between the start cell and the mines.

use std::iter;
use std::sync::LazyLock;

use data_encoding::{Encoding, Specification};

use super::bits;
use crate::map::lines::{Line, unwrapped};
use crate::map::{Format, Map, ReadError, ReadFault};
use crate::rules::{Coord, Layout, Size};

/// The latest version that this release reads.
const VERSION: u32 = 2;
const SIDE_BITS: u32 = 10;
/// The width of the field that says how many low bits each gap has.
const RICE_BITS: u32 = 4;
/// The width of the field that counts the bytes of the description.
const LENGTH_BITS: u32 = 10;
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
    let version = match signs.next().and_then(|(version, _)| canonical(version).to_digit(10)) {
        Some(version @ 1..=VERSION) => version,
        Some(found) if found > VERSION => return Err(ReadFault::NewerCode(found).into()),
        _ => return Err(ReadFault::Mistyped.into()),
    };
    let symbols = signs.map(|(c, place)| match canonical(c) {
        symbol if SYMBOLS.contains(symbol) => Ok(symbol as u8),
        _ => Err(ReadFault::Character(c, Format::ShareCode).at(place)),
    });
    let bytes = BASE32.decode(&symbols.collect::<Result<Vec<u8>, _>>()?).unwrap_or_default();
    match bytes.split_last_chunk() {
        Some((body, check)) if checksum(body, version) == *check => {
            Ok(unpack(body, version).ok_or(ReadFault::Mistyped)?)
        }
        _ => Err(ReadFault::Mistyped.into()),
    }
}

pub(in crate::map) fn write(map: &Map) -> String {
    let mut bytes = pack(map);
    bytes.extend(checksum(&bytes, map.version()));
    format!("BM{}-{}", map.version(), BASE32.encode(&bytes))
}

/// It begins from the version, so that a mistyped version fails it too.
fn checksum(bytes: &[u8], version: u32) -> [u8; 4] {
    let mut hasher = crc32fast::Hasher::new_with_initial(version - 1);
    hasher.update(bytes);
    hasher.finalize().to_le_bytes()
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

/// Enough for any count of cells. The start cell is its index plus 1, and 0 means that there is none.
fn cell_bits(size: Size) -> u32 {
    size.cells().ilog2() + 1
}

fn pack(map: &Map) -> Vec<u8> {
    let size = map.layout().size();
    let mut stream = Vec::new();
    stream.extend(bits(size.rows() - 1, SIDE_BITS).chain(bits(size.cols() - 1, SIDE_BITS)));
    stream.extend(bits(map.start().map_or(0, |at| size.index(at) + 1), cell_bits(size)));
    if map.version() > 1 {
        stream.extend(bits(map.description().len(), LENGTH_BITS));
        stream.extend(map.description().bytes().flat_map(|byte| bits(byte.into(), 8)));
        stream.extend(bits(map.given().len(), cell_bits(size)));
        pack_cells(&mut stream, size, map.given().iter().copied());
    }
    pack_cells(&mut stream, size, map.layout().mine_cells());
    let byte = |bits: &[bool]| bits.iter().zip(0..).map(|(&on, at)| u8::from(on) << (7 - at)).sum();
    stream.chunks(8).map(byte).collect()
}

/// `cells` are in reading order.
fn pack_cells(stream: &mut Vec<bool>, size: Size, cells: impl Iterator<Item = Coord>) {
    let mut next = 0;
    let indices = cells.map(|at| size.index(at));
    let gaps: Vec<usize> =
        indices.map(|index| index - std::mem::replace(&mut next, index + 1)).collect();
    let length = |low: &u32| gaps.iter().map(|gap| (gap >> low) + *low as usize).sum::<usize>();
    let low = (0..1 << RICE_BITS).min_by_key(length).unwrap_or(0);
    stream.extend(bits(low as usize, RICE_BITS));
    for gap in gaps {
        stream.extend(iter::repeat_n(false, gap >> low).chain([true]).chain(bits(gap, low)));
    }
}

fn unpack(bytes: &[u8], version: u32) -> Option<Map> {
    let stream = &mut bytes.iter().flat_map(|&byte| bits(byte.into(), 8));
    let size = Size::new(take(stream, SIDE_BITS)? + 1, take(stream, SIDE_BITS)? + 1).ok()?;
    let start = take(stream, cell_bits(size))?.checked_sub(1).map(|index| size.coord(index));
    let (mut description, mut given) = (String::new(), Vec::new());
    if version > 1 {
        let bytes = (0..take(stream, LENGTH_BITS)?).map(|_| Some(take(stream, 8)? as u8));
        description = String::from_utf8(bytes.collect::<Option<_>>()?).ok()?;
        let count = take(stream, cell_bits(size))?;
        given = unpack_cells(stream, size, count)?;
    }
    let layout = Layout::with_mines(size, unpack_cells(stream, size, usize::MAX)?);
    Map::new(layout, start).ok()?.with_description(&description).with_given(given).ok()
}

/// Up to `most` cells. The zeros that fill the last byte never reach a one, and so end the list.
fn unpack_cells(
    stream: &mut impl Iterator<Item = bool>,
    size: Size,
    most: usize,
) -> Option<Vec<Coord>> {
    let low = take(stream, RICE_BITS)? as u32;
    let (mut cells, mut next) = (Vec::new(), 0);
    while cells.len() < most
        && let Some(high) = stream.position(|on| on)
    {
        let gap = high.checked_mul(1 << low)? | take(stream, low)?;
        let index = gap.checked_add(next).filter(|&index| index < size.cells())?;
        cells.push(size.coord(index));
        next = index + 1;
    }
    Some(cells)
}

fn take(stream: &mut impl Iterator<Item = bool>, width: u32) -> Option<usize> {
    (0..width).try_fold(0, |value, _| Some(value << 1 | usize::from(stream.next()?)))
}
