//! MBF: columns, rows, a 16-bit count, then the column and row of each mine. Also as hex text.

use data_encoding::HEXLOWER_PERMISSIVE;

use crate::map::lines::{Line, unwrapped};
use crate::map::{Format, Map, ReadError, ReadFault, WriteError};
use crate::rules::{Coord, Grid, Layout, Size};

/// Whether the length of `bytes` is what their header promises.
pub(in crate::map) fn has_stated_length(bytes: &[u8]) -> bool {
    matches!(*bytes, [_, _, high, low, ref mines @ ..]
        if mines.len() == 2 * usize::from(u16::from_be_bytes([high, low])))
}

pub(in crate::map) fn read(bytes: &[u8]) -> Result<Map, ReadError> {
    let (&[cols, rows, _, _, ref cells @ ..], true) = (bytes, has_stated_length(bytes)) else {
        return Err(ReadFault::Damaged(Format::Mbf).into());
    };
    let mut mines = Grid::filled(Size::new(rows.into(), cols.into())?, false);
    for &[col, row] in cells.as_chunks().0 {
        let at = Coord::new(row.into(), col.into());
        match mines.get(at) {
            None => return Err(ReadFault::MineOffBoard(at).into()),
            Some(true) => return Err(ReadFault::MineTwice(at).into()),
            Some(false) => mines[at] = true,
        }
    }
    Ok(Map::new(Layout::new(&mines), None)?)
}

pub(in crate::map) fn write(layout: &Layout) -> Result<Vec<u8>, WriteError> {
    let size = layout.size();
    let (Ok(cols), Ok(rows)) = (u8::try_from(size.cols()), u8::try_from(size.rows())) else {
        return Err(WriteError::TooLargeForMbf(size));
    };
    // 255 × 255 cells are too few to overflow the count.
    let mut bytes = [[cols, rows], (layout.mines() as u16).to_be_bytes()].concat();
    bytes.extend(layout.mine_cells().flat_map(|at| [at.col() as u8, at.row() as u8]));
    Ok(bytes)
}

/// Whether `lines` are MBF in hex, sound or damaged, rather than a grid of digits.
pub(in crate::map) fn is_hex(lines: &[Line]) -> bool {
    let digits = unwrapped(lines).map(|(c, _)| c);
    if !digits.clone().all(|c| c.is_ascii_hexdigit()) {
        return false;
    }
    let mut words = lines.first().into_iter().flat_map(|line| line.text.split_whitespace());
    // In a position, 10 is a covered cell and 11 a flag.
    let in_pairs = words.clone().count() >= 4
        && words.clone().all(|word| word.len() == 2)
        && words.any(|word| word != "10" && word != "11");
    let could_be_bits = digits.clone().all(|c| c <= '1');
    // No typed grid has these letters, and no title has so many digits on its only line.
    let is_one_run = lines.iter().filter(|line| !line.is_blank()).count() == 1
        && digits.clone().any(|c| "acde".contains(c.to_ascii_lowercase()))
        && digits.filter(char::is_ascii_digit).count() >= 6;
    let whole_bytes =
        lines.iter().flat_map(|line| line.text.split_whitespace()).all(|word| word.len() % 2 == 0);
    in_pairs || is_one_run || whole_bytes && !could_be_bits && has_stated_length(&hex_bytes(lines))
}

pub(in crate::map) fn read_hex(lines: &[Line]) -> Result<Map, ReadError> {
    read(&hex_bytes(lines))
}

/// The bytes that `lines` spell, or none if a digit is missing.
fn hex_bytes(lines: &[Line]) -> Vec<u8> {
    let digits: String = unwrapped(lines).map(|(c, _)| c).collect();
    HEXLOWER_PERMISSIVE.decode(digits.as_bytes()).unwrap_or_default()
}
