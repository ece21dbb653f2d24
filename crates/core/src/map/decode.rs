//! Bytes become text, however the file was saved.

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

/// Decodes UTF-8, UTF-16 or, failing those, Windows-1252. The result has no byte order mark, and
/// its lines end in `\n`. It never fails: bytes that mean nothing become U+FFFD.
pub(crate) fn decode_text(bytes: &[u8]) -> String {
    let guess = match unmarked_utf16(bytes) {
        Some(encoding) => encoding,
        None if str::from_utf8(bytes).is_ok() => UTF_8,
        None => WINDOWS_1252,
    };
    // A byte order mark overrules the guess.
    let (text, _, _) = guess.decode(bytes);
    // Ctrl-Z is how DOS ended a file.
    let text = text.trim_start_matches('\u{feff}').trim_end_matches('\x1a');
    if text.contains('\r') {
        text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\r', "\n")
    } else {
        text.into()
    }
}

/// Mostly Latin text in UTF-16 has a zero in every other byte, and hardly any in the others.
fn unmarked_utf16(bytes: &[u8]) -> Option<&'static Encoding> {
    let (pairs, []) = bytes.as_chunks::<2>() else { return None };
    let sample = &pairs[..pairs.len().min(512)];
    let mostly_zero = |side: usize| {
        let latin = sample.iter().filter(|pair| pair[side] == 0 && pair[1 - side] >= b'\t');
        latin.count() * 2 > sample.len()
    };
    [(1, UTF_16LE), (0, UTF_16BE)]
        .into_iter()
        .find(|&(side, _)| mostly_zero(side))
        .map(|(_, it)| it)
}

#[cfg(test)]
mod tests {
    use super::*;

    const CLEAN: &str = "Cañón €\n*..\n";

    #[test]
    fn every_encoding_gives_the_same_text() {
        for mark in ["", "\u{feff}"] {
            let text = format!("{mark}{CLEAN}");
            let little: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
            let big: Vec<u8> = text.encode_utf16().flat_map(u16::to_be_bytes).collect();
            for bytes in [text.as_bytes(), &little, &big] {
                assert_eq!(decode_text(bytes), CLEAN);
            }
        }
        assert_eq!(decode_text(b"Ca\xf1\xf3n \x80\n*..\n"), CLEAN);
    }

    #[test]
    fn every_line_ending_becomes_a_line_feed() {
        assert_eq!(decode_text(b"a\r\nb\rc\nd\r\r\ne\x1a"), "a\nb\nc\nd\ne");
    }
}
