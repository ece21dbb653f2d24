//! Players' names, in whichever encoding their computer had.

use encoding_rs::GBK;

use crate::map::{decode_text, label};

/// Decodes a name as any other text, unless it is in GBK, into one short line that is safe to print.
pub(super) fn decode(bytes: &[u8]) -> String {
    let chinese = GBK.decode_without_bom_handling_and_without_replacement(bytes);
    let chinese = chinese.filter(|_| str::from_utf8(bytes).is_err() && looks_chinese(bytes));
    label(&chinese.unwrap_or_else(|| decode_text(bytes).into()))
}

/// Many Western names are valid GBK too, but their accented letters stand alone or, as in
/// "Conceição", two together inside a word.
fn looks_chinese(bytes: &[u8]) -> bool {
    let mut words = bytes.split(|byte| byte.is_ascii() && !byte.is_ascii_alphabetic());
    bytes.split(u8::is_ascii).any(|run| run.len() > 2)
        || words.any(|word| word.len() == 2 && !word.iter().any(u8::is_ascii))
}

#[cfg(test)]
mod tests {
    use encoding_rs::WINDOWS_1252;

    use super::*;

    #[test]
    fn each_name_comes_back_from_its_own_encoding() {
        let western = ["Muñoz", "Conceição", "José Ñúñez", "Jürgen", "Þór"];
        let chinese = ["王嘉宁", "Wang 王", "mine扫雷7", "雷"];
        for (encoding, names) in [(WINDOWS_1252, &western[..]), (GBK, &chinese[..])] {
            for &name in names {
                assert_eq!(decode(&encoding.encode(name).0), name);
                assert_eq!(decode(name.as_bytes()), name);
            }
        }
    }

    #[test]
    fn a_name_cannot_drive_a_terminal() {
        assert_eq!(decode(b"\x1b[2Ja\r\nb\x9d"), "[2Ja b");
    }
}
