//! A pack of maps in one text: a share code on each line, with its name beside or above it.

use super::formats::{ron, share};
use super::lines::Line;
use super::{Map, ReadError, decode_text};

/// What people and spreadsheets put between a code and its name.
const SEPARATORS: &[char] = &[' ', '\t', ',', ';', ':', '|', '=', '-', '–', '—', '*', '"', '`'];

/// Each share code in `bytes`, in order, or nothing if there are fewer than two. A code that
/// cannot be read is an error with its line.
pub(crate) fn read_pack(bytes: &[u8]) -> Vec<Result<Map, ReadError>> {
    let text = decode_text(bytes);
    let lines = Line::all(&text).unwrap_or_default();
    // A map file may quote codes in its description.
    if ron::has_its_fields(&lines) {
        return Vec::new();
    }
    let found = lines.iter().enumerate();
    let codes: Vec<(usize, usize)> =
        found.filter_map(|(index, line)| Some((index, share::find(line.text)?))).collect();
    if codes.len() < 2 {
        return Vec::new();
    }
    let ends = codes.iter().skip(1).map(|&(index, _)| index).chain([lines.len()]);
    let mut unused = 0;
    let read = |(&(index, offset), end): (&(usize, usize), usize)| {
        let (line, above) = (lines[index], &lines[unused..index]);
        let (map, after, wrapped) = read_code(line.skip(offset), &lines[index + 1..end]);
        unused = index + 1 + wrapped;
        let before = Line { text: &line.text[..offset], ..line };
        let name = [before, after].iter().chain(above.last()).find_map(|&line| name_in(line));
        let map = map.map_err(|error| ReadError {
            place: error.place.or(Some(line.skip(offset).place)),
            ..error
        });
        Ok(map?.with_name(name.unwrap_or_default()))
    };
    codes.iter().zip(ends).map(read).collect()
}

/// Reads the code that `line` begins with. Also gives what follows it on its line, and the number
/// of lines `below` that it was wrapped onto. The checksum tells where a code ends.
fn read_code<'a>(line: Line<'a>, below: &[Line<'a>]) -> (Result<Map, ReadError>, Line<'a>, usize) {
    let end = line.text.find([' ', '\t', ',', ';', ':', '|', '*', ')']).unwrap_or(line.text.len());
    let one_word = share::read(&[Line { text: &line.text[..end], ..line }]);
    if one_word.is_err() {
        let wrapped = below.iter().take_while(|line| !line.is_blank()).count();
        // The last of those lines may be the name of the next map.
        for wrapped in [0, wrapped, wrapped.saturating_sub(1)] {
            if let Ok(map) = share::read(&[&[line], &below[..wrapped]].concat()) {
                return (Ok(map), line.skip(line.text.len()), wrapped);
            }
        }
    }
    (one_word, line.skip(end), 0)
}

/// A bare number, as in a numbered list, is no name.
fn name_in(line: Line<'_>) -> Option<&str> {
    Some(line.as_title().trim_matches(SEPARATORS)).filter(|name| name.contains(char::is_alphabetic))
}
