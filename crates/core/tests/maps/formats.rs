//! Every format but typed text.

use buscaminas_core::map::{self, Format, Loss, Map, Notice, WriteError};
use buscaminas_core::rules::{Coord, FirstProbe, Layout, Level, Size};

use crate::{as_saved, assert_refused, outcome, sketch};

const RON: &str = r#"Map(
    version: 1,
    name: "Cañón",
    author: "Me",
    start: (2, 1),
    board: [
        "..*",
        "...",
    ],
)
"#;

fn canyon() -> Map {
    sketch("..* S..").with_name("Cañón").with_author("Me")
}

#[test]
fn each_format_is_known_by_its_content_however_it_was_saved() {
    let code = canyon().share_code();
    for (text, format, board) in [
        (RON, Format::Ron, "..* S.."),
        (
            "// Mine.\n(version: 1, start: Some((2, 1)), board: [\"..*\", \"...\"])",
            Format::Ron,
            "..* S..",
        ),
        (&code, Format::ShareCode, "..* S.."),
        ("03 02 00 01 02 00", Format::MbfHex, "..* ..."),
        ("0302\n00010200", Format::MbfHex, "..* ..."),
        ("https://example.org/#/?lang=en&m=4&b=32", Format::Url, "..* ..."),
        ("b=32&m=4G", Format::Url, "..* ..*"),
        ("3x2x1\nHHF\nHHH", Format::Mine, "..* ..."),
        ("3x2x1 \n01F \n\n011", Format::Mine, "..* ..."),
        ("3x2x1\n01?\nHHH", Format::Mine, "..* ..."),
        ("3x2x2\n0Hm\nHHF", Format::Mine, "..* ..*"),
        ("3x2:0,1,u20", Format::Tatham, "..* S.."),
        ("Game ID is 3x2:0,1,u20", Format::Tatham, "..* S.."),
        ("Stuck on (3x2:u20), any idea?", Format::Tatham, "..* ..."),
        ("See https://example.org/?b=32&m=4G and weep", Format::Url, "..* ..*"),
        ("3x2n1:20", Format::Tatham, "..* ..."),
    ] {
        for file in as_saved(text).into_iter().chain([format!("A title\n{text}").into()]) {
            assert_eq!(outcome(&file), board, "{:?}", String::from_utf8_lossy(&file));
            for extension in [None, Some("MBF"), Some("ron")] {
                let reading = map::read(&file, extension).unwrap();
                assert_eq!((reading.format, reading.notices), (format, vec![]));
            }
        }
    }
}

#[test]
fn what_is_written_is_pinned() {
    let written = |format: Format| format.write(&canyon()).unwrap();
    assert_eq!(String::from_utf8(written(Format::Ron)).unwrap(), RON);
    assert_eq!(written(Format::Text), "Cañón\n..*\n...\n".as_bytes());
    assert_eq!(written(Format::Mbf), [3, 2, 0, 1, 2, 0]);
    assert_eq!(written(Format::Mine), b"3x2x1\nHHF\nHHH\n");
    assert_eq!(canyon().share_code(), "BM1-0102G13F73Q0P");
}

#[test]
fn a_format_tells_what_it_leaves_out() {
    let start = Loss::Start(Coord::new(1, 0));
    assert_eq!(Format::Ron.losses(&canyon()), []);
    assert_eq!(Format::Text.losses(&canyon()), [start, Loss::Author]);
    assert_eq!(Format::Mbf.losses(&canyon()), [start, Loss::Name, Loss::Author]);
    assert_eq!(Format::Mbf.losses(&sketch("*.")), []);
}

#[test]
fn a_name_that_would_read_as_a_row_is_left_out_of_plain_text() {
    for name in ["***", "1 3", "XOX", "b=1&m=1"] {
        let map = sketch("*..").with_name(name);
        assert_eq!(outcome(Format::Text.write(&map).unwrap()), "*..");
        assert_eq!(Format::Text.losses(&map), [Loss::Name]);
    }
}

#[test]
fn mbf_ends_at_255_a_side() {
    let size = Size::new(1, 256).unwrap();
    let map = Map::new(Layout::with_mines(size, []), None).unwrap();
    assert_eq!(Format::Mbf.write(&map), Err(WriteError::TooLargeForMbf(size)));
}

#[test]
fn a_broken_ron_map_gets_its_line_column_and_cause() {
    for (good, bad, words) in [
        ("\"...\"", "\".x.\"", "Line 8, column 11: 'x' does not belong"),
        ("\"...\"", "\"..\"", "Line 8, column 10: Row 2 has 2 cells, but should have 3."),
        ("(2, 1)", "(1, 3)", "Line 5, column 5: The start cell (1,3) holds a mine."),
        ("(2, 1)", "(3, 1)", "Line 5, column 5: The start cell (3,1) is off the board."),
        ("(2, 1)", "(0, 1)", "counted from 1"),
        ("(2, 1)", "(-2, 1)", "Expected a whole number"),
        ("start", "strat", "'strat' means nothing here"),
        ("\"Me\",", "\"Me\"", "Line 5, column 5: Expected ','"),
        ("    version: 1,\n", "", "'version' is missing"),
        ("version: 1", "version: 7, shape: Hex", "version 7"),
        ("Map(", "Settings(", "another kind of file"),
        ("Map(", "Map", "Line 2"),
        ("    ],\n)\n", "", "Line 9"),
    ] {
        assert_refused(RON.replace(good, bad), words);
    }
}

#[test]
fn damaged_outside_boards_get_one_clear_sentence() {
    assert_refused("03 02 00 02 02 00", "cut off or damaged");
    assert_refused([3, 2, 0, 1, 3, 0], "(1,4) is off the board");
    assert_refused([3, 2, 0, 2, 1, 0, 1, 0], "(1,2) is listed twice");
    assert_refused([0, 2, 0, 0], "columns, not 0");
    assert_refused(b"\x89PNG\r\n\x1a\n\0\0\0\r", "not a board or a replay in any format");
    assert_refused("b=32&m=4z", "Line 1, column 9: 'z' does not belong in a board link");
    assert_refused("b=32&m=444", "cut off or damaged");
    assert_refused("b=99999999&m=1", "rows, not 9999");
    assert_refused("3x2x1\nHHF\nHZH", "Line 3, column 2: 'Z' does not belong");
    assert_refused("3x3x1\nHHF\nHHH", "says 3×3 (rows × columns), but the grid is 2×3");
    assert_refused("3x2:0,1,u2", "cut off or damaged");
    assert_refused("9x9#12345", "after the first click");
    assert_refused("9x9:r10,u,abcdef", "after the first click");
    let cut = map::read(&[3, 2, 0, 2, 1, 0], Some("MBF")).unwrap_err();
    assert!(cut.to_string().contains("MBF board is cut off"));
}

#[test]
fn a_game_in_progress_is_a_position_and_no_map() {
    for (text, format) in [
        ("2x3/1\n01.\n01.", Format::Position),
        ("Tricky\n2 x 3 / 1\n01+ \n01.", Format::Position),
        ("3x2x1\n01H\n01h", Format::Mine),
    ] {
        for file in as_saved(text) {
            let (position, found) = map::read_position(&file).unwrap();
            assert_eq!((position.to_string().as_str(), found), ("2x3/1\n01.\n01.\n", format));
            assert_refused(file, "game in progress");
        }
    }
    // As many flags as mines, but the open 0 shows that the flag is wrong.
    assert_refused("3x1x1\n0FH", "game in progress");
}

#[test]
fn a_broken_position_is_explained() {
    let error = |text: &str| map::read_position(text.as_bytes()).unwrap_err().to_string();
    assert!(error("1x2/1\n9.").starts_with("Line 2, column 1: '9' does not belong"));
    assert!(error("1x2/3\n..").contains("cannot hold 3 mines"));
    assert!(error("2x3/1\n..\n..\n..").contains("the grid is 3×2"));
    assert!(error("*..").contains("not a position"));
}

fn dealt(level: Level) -> Map {
    let start = Coord::new(4, 4);
    Map::new(FirstProbe::Opening.deal(level.spec(), start, 1), Some(start)).expect("it is free")
}

#[test]
fn a_share_code_survives_being_retyped_and_wrapped() {
    let map = dealt(Level::Beginner);
    let code = map.share_code();
    let (head, tail) = code.split_at(14);
    for typed in [
        code.to_lowercase(),
        code.replace('0', "O").replace('1', "l"),
        code.replace('-', ""),
        code.replace('-', "–"),
        code.replace('-', " "),
        format!("  {head}\r\n  {tail}  "),
        format!("{head} - {tail}"),
        format!("Try this: `{code}`."),
    ] {
        assert_eq!(map::read(typed.as_bytes(), None).map(|it| it.map), Ok(map.clone()), "{typed}");
    }
    let two = map::read(format!("{code}\n{code}").as_bytes(), None).unwrap();
    assert_eq!(two.notices, [Notice::SeveralBoards(2)]);
}

#[test]
fn any_one_slip_in_a_share_code_is_caught() {
    let code = dealt(Level::Beginner).share_code().into_bytes();
    for at in "BM1-".len()..code.len() {
        let (before, after) = (&code[..at], &code[at + 1..]);
        let mut slips = vec![before.to_vec(), [before, after].concat()];
        slips.extend(after.first().map(|&next| [before, &[next, code[at]], &after[1..]].concat()));
        for &sign in b"0123456789ABCDEFGHJKMNPQRSTVWXYZ" {
            slips.push([before, &[sign], after].concat());
            slips.push([before, &[sign], &code[at..]].concat());
        }
        for slip in slips.into_iter().filter(|slip| *slip != code) {
            assert_refused(slip, "typing error");
        }
    }
    assert_refused("BM3-0000000000", "version 3");
}

#[test]
fn share_codes_are_short() {
    assert!(dealt(Level::Beginner).share_code().len() <= 28);
    assert!(dealt(Level::Expert).share_code().len() <= 92);
    let vast = Layout::with_mines(Size::new(1000, 1000).unwrap(), [Coord::new(999, 999)]);
    assert!(Map::new(vast, None).unwrap().share_code().len() <= 30);
}
