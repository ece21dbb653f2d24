//! Game IDs of Simon Tatham's Mines: `COLUMNSxROWS:x,y,` and a bitmap in hex, usually masked.

use data_encoding::HEXLOWER_PERMISSIVE;
use sha1::{Digest, Sha1};

use crate::map::lines::{Line, number, unwrapped};
use crate::map::{Format, Map, ReadError, ReadFault};
use crate::rules::{Coord, Layout, Size};

const DAMAGED: ReadFault = ReadFault::Damaged(Format::Tatham);

/// Where an ID starts in `line`: at its beginning, after the `#` of a link to the web version, or
/// at a word of a sentence.
pub(in crate::map) fn find(line: &str) -> Option<usize> {
    let starts = [line.find(|c: char| c.is_alphanumeric()), line.find('#').map(|at| at + 1)];
    // A title such as `9x9: my best` has a space there.
    let is_id =
        |&at: &usize| game(&line[at..]).is_some_and(|it| it.starts_with(char::is_alphanumeric));
    starts.into_iter().flatten().find(is_id).or_else(|| {
        // Among words, it takes a first click or a bitmap to be sure.
        let is_sure = |game: &str| {
            let digits = game.strip_prefix(['m', 'u', 'r']).unwrap_or_default();
            game.starts_with(|c: char| c.is_ascii_digit()) && game.matches(',').count() > 1
                || digits.bytes().take_while(u8::is_ascii_hexdigit).count() > 1
                    && digits.contains(|c: char| c.is_ascii_digit())
        };
        let mut words = line.split(|c: char| c.is_whitespace() || "(\"'`<=".contains(c));
        line.find(words.find(|word| game(word).is_some_and(is_sure))?)
    })
}

/// What follows the parameters that begin `id`.
fn game(id: &str) -> Option<&str> {
    let (parameters, game) = id.split_once([':', '#'])?;
    sides(parameters).map(|_| game)
}

pub(in crate::map) fn read(lines: &[Line]) -> Result<Map, ReadError> {
    let id: String = unwrapped(lines).map(|(c, _)| c.to_ascii_lowercase()).collect();
    let (parameters, game) = id.split_once(':').ok_or(ReadFault::NotStarted)?;
    if game.starts_with('r') {
        return Err(ReadFault::NotStarted.into());
    }
    let [rows, cols] = sides(parameters).ok_or(DAMAGED)?;
    let size = Size::new(rows, cols)?;
    let (start, bitmap) = match game.splitn(3, ',').collect::<Vec<_>>()[..] {
        [x, y, bitmap] => {
            (Some(Coord::new(number(y).ok_or(DAMAGED)?, number(x).ok_or(DAMAGED)?)), bitmap)
        }
        _ => (None, game),
    };
    let digits = bitmap.strip_prefix(['m', 'u']).unwrap_or(bitmap);
    let mut placed = unwrapped(lines).skip(id.chars().count() - digits.chars().count());
    if let Some((c, place)) = placed.find(|(c, _)| !c.is_ascii_hexdigit()) {
        return Err(ReadFault::Character(c, Format::Tatham).at(place));
    }
    if digits.len() != size.cells().div_ceil(4) {
        return Err(DAMAGED.into());
    }
    let whole_bytes = [digits, &"0"[..digits.len() % 2]].concat();
    let mut bytes = HEXLOWER_PERMISSIVE.decode(whole_bytes.as_bytes()).map_err(|_| DAMAGED)?;
    if bitmap.starts_with('m') {
        unmask(&mut bytes, size.cells());
    }
    Ok(Map::new(Layout::from_bitmap(size, &bytes).ok_or(DAMAGED)?, start)?)
}

/// The rows and columns in parameters such as `30x16n99`.
fn sides(parameters: &str) -> Option<[usize; 2]> {
    let (cols, rest) = parameters.split_once(['x', 'X'])?;
    let rows = rest.split(|c: char| !c.is_ascii_digit()).next()?;
    let is_plain = rest.chars().all(|c| c.is_ascii_alphanumeric() || c == '%');
    is_plain.then_some([number(rows)?, number(cols)?])
}

/// Each half of the bitmap was masked with a stream made from the other.
fn unmask(bytes: &mut [u8], cells: usize) {
    let padding = bytes.len() * 8 - cells;
    let (first, second) = bytes.split_at_mut(bytes.len() / 2);
    apply_stream(first, second);
    if let Some(last) = second.last_mut() {
        *last &= u8::MAX << padding;
    }
    apply_stream(second, first);
}

fn apply_stream(seed: &[u8], target: &mut [u8]) {
    let seeded = Sha1::new_with_prefix(seed);
    let stream =
        (0_u32..).flat_map(|count| seeded.clone().chain_update(count.to_string()).finalize());
    target.iter_mut().zip(stream).for_each(|(byte, mask)| *byte ^= mask);
}
