//! Boards as people type them.

use buscaminas_core::map::{self, Format, Notice};

use crate::{as_saved, assert_refused, outcome};

const BOARD: &str = "*.. ..*";

const STYLES: &[&str] = &[
    "2 3\n*..\n..*\n0 0",
    "3 2\n*..\n..*",
    "2 3 2\n*..\n..*",
    "2x3\n\n*..\n..*",
    "3x2x2\n*..\n..*",
    "2,3,\nx,,\n,,x",
    "Field #1:\n*21\n12*",
    "*..\n..*",
    "*--\n--*",
    "*__\n__*",
    "*  \n  *",
    "*\u{a0}\u{a0}\n\u{a0}\u{a0}*",
    "2 3\n*\n  *",
    "XOO\nOOX",
    "xoo\nOOX",
    "X..\n..X",
    "M--\n--M",
    "B..\n..B",
    "#..\n..#",
    "100\n001",
    "1 0 0\n0 0 1",
    "* . .\n. . *",
    "*21\n12*",
    "* 2 1\n1 2 *",
    "-1 2 1\n1 2 -1",
    "-1  2  1\n 1  2 -1",
    "9 2 1\n1 2 9",
    "921\n129",
    "x,,\n,,x",
    "1,,\n,,1",
    "1;0;0\n0;0;1",
    "1;0;0;\n0;0;1;",
    ",,,\n,x,.,.\n,.,.,x\n,,,",
    "\"x\",\"\",\"\"\n\"\",\"\",\"x\"",
    "-1, 2, 1\n1, 2, -1",
    "*\t\t\n\t\t*",
    "*.. \t\n..*  ",
    "*21 \n12* ",
    "    *..\n    ..*\n  ",
];

#[test]
fn every_style_gives_the_same_board_however_it_was_saved() {
    for style in STYLES {
        for file in as_saved(style) {
            assert_eq!(outcome(&file), BOARD, "{:?}", String::from_utf8_lossy(&file));
            let reading = map::read(&file, Some("MBF")).unwrap();
            assert_eq!((reading.format, reading.map.name()), (Format::Text, ""), "{style:?}");
            assert_eq!(reading.notices, [], "{style:?}");
        }
    }
}

#[test]
fn a_title_becomes_the_name() {
    let titles =
        ["Map", "BOOM", "Level 1", "*** My map ***", "Heart (easy)", "9x9: my best", "地雷"];
    for (title, style) in
        titles.iter().flat_map(|title| STYLES.iter().map(move |style| (title, style)))
    {
        let file = format!("{title}\n{style}");
        assert_eq!(outcome(&file), BOARD, "{file:?}");
        assert_eq!(map::read(file.as_bytes(), None).unwrap().map.name(), *title, "{file:?}");
    }
}

#[test]
fn a_name_loses_its_dressing_and_keeps_its_accents() {
    let name = |file: &[u8]| map::read(file, None).unwrap().map.name().to_owned();
    assert_eq!(name(b"Ca\xf1\xf3n\r\n*..\r\n..*"), "Cañón");
    assert_eq!(name(b"# Corners\n\n```\n*..\n..*\n```"), "Corners");
    assert_eq!(name(b"Corners\n=======\n*..\n..*"), "Corners");
    assert_eq!(name(b"sep=;\n\"Corners\";;\nx;;\n;;x"), "Corners");
    assert_eq!(name(b"Red \x1b[31malert\x07\n*..\n..*"), "Red alert");
}

#[test]
fn a_row_may_be_all_spaces() {
    assert_eq!(outcome("   \n * \n   "), "... .*. ...");
    assert_eq!(outcome("Title\n  \n**"), ".. **");
    assert_eq!(outcome("Pond\n----\n\n  \n**"), ".. **");
    assert_eq!(outcome("\t\n*\t"), ".. *.");
    assert_eq!(outcome("3 3\n*\n\n  *"), "*.. ... ..*");
}

#[test]
fn a_zero_has_four_signs() {
    for zero in ['0', '.', '-', ' '] {
        assert_eq!(outcome(format!("*1{zero}\n11{zero}")), "*.. ...", "{zero:?}");
    }
}

#[test]
fn a_first_line_of_numbers_is_a_header_only_if_the_rest_fits_it() {
    assert_eq!(outcome("1 1\n* 1"), ".. *.");
    assert_eq!(outcome("1 1\n0 0"), "** ..");
    assert_eq!(outcome("2 3\nBB\nBB\noB"), "** ** .*");
    assert_eq!(outcome("1 2\n* 1"), "*.");
    assert_eq!(outcome("11 11\n*1 1*"), "..... *...*");
    assert_eq!(outcome("2 2\n1 0\n0 0"), "*. ..");
    assert_eq!(outcome("2 2\n1 0\n0 0\n0 0"), "*. ..");
}

#[test]
fn a_header_settles_what_spaces_mean() {
    assert_refused("* *\n* *", "cells (3 columns) or separators (2 columns). Write . for safe");
    assert_eq!(outcome("2 3\n* *\n* *"), "*.* *.*");
    assert_refused("2 2\n* *\n* *", "no safe cell");
}

#[test]
fn bits_come_before_hex() {
    assert_eq!(outcome("10\n01"), "*. .*");
    assert_eq!(outcome("0101\n0000"), ".*.* ....");
}

#[test]
fn rows_of_unequal_length_are_named() {
    assert_refused("*..\n.*", "Line 2, column 1: Row 2 has 2 cells, but should have 3.");
    assert_refused(
        "Title\n*.\n..*\n...",
        "Line 2, column 1: Row 1 has 2 cells, but should have 3.",
    );
    assert_refused("2 3\n*.\n..*", "Row 1 has 2 cells, but should have 3.");
    assert_refused("*\n  *", "Row 1 has 1 cell, but should have 3. Spaces are cells here");
}

#[test]
fn a_header_that_is_wrong_gives_both_values() {
    assert_refused("3 3\n*..\n..*\n0 0", "says 3×3 (rows × columns), but the grid is 2×3");
    assert_refused("2 4\n*..\n..*", "says 2×4 (rows × columns), but the grid is 2×3");
    assert_refused("2 3\n*..\n..*\n...", "says 2×3 (rows × columns), but the grid is 3×3");
    assert_refused("2 3 5\n*..\n..*", "says 5 mines, but the grid has 2");
    assert_refused("2000 3\n*..\n..*", "1 to 1000 rows, not 2000");
}

#[test]
fn doubtful_signs_are_listed_with_those_accepted() {
    assert_refused(
        "*#.\n..*",
        "Line 1, column 2: It is not clear which sign is the mine: found '*' and '#'.",
    );
    assert_refused("ABB", "found 'A' and 'B'. Use just one of *, X, M, B or #");
    assert_refused("@..\n..@", "found '@' and '.'");
    assert_refused("XXX\n..*", "found 'X' and '*'");
}

#[test]
fn numbers_must_agree_with_marked_mines() {
    assert_refused("*31\n12*", "Line 1, column 2: Cell (1,2) says 3, but touches 2 mines.");
    assert_refused("*00\n00*", "Cell (1,2) says 0, but touches 2 mines.");
    assert_refused("1??\n1F?", "game in progress");
    assert_refused(".21\n12.", "mines are not marked");
}

#[test]
fn nothing_to_play_says_which_kind_of_nothing() {
    assert_refused("", "empty");
    assert_refused(" \n\n", "empty");
    assert_refused("...\n...", "no mine sign");
    assert_refused("000\n000", "no mine sign");
    assert_refused("**\n**", "no safe cell");
    assert_eq!(outcome("1 2 0\n.."), "..");
}

#[test]
fn a_stray_character_is_placed_and_never_makes_a_row_a_title() {
    assert_refused("*..\n.Z*", "Line 2, column 2: 'Z' does not belong");
    assert_refused("*.Z\n..*", "Line 1, column 3: 'Z' does not belong");
    assert_refused("ZZ*\n..*", "Line 1, column 1: 'Z' does not belong");
    assert_refused("XOQ\nOOX", "Line 1, column 3: 'Q' does not belong");
    assert_refused("*…\n..*", "Line 1, column 2: '…' (U+2026) does not belong");
    assert_refused("n/a,0,0\n0,0,1", "Line 1, column 1: 'n' does not belong");
    assert_refused("mine . .\n. . *", "Line 1, column 2: 'i' does not belong");
    assert_refused("*.. top row\n..*", "Line 1, column 5: 't' does not belong");
    assert_refused("*..\nend\n..*", "Line 2, column 1: 'e' does not belong");
}

#[test]
fn whatever_follows_the_first_board_is_mentioned() {
    for (file, notice) in [
        ("*..\n..*\n\n*.\n.*\n\n.*", Notice::SeveralBoards(3)),
        ("2 3\n*..\n..*\n1 2\n*.\n0 0", Notice::SeveralBoards(2)),
        ("Field #1:\n*21\n12*\nField #2:\n*1", Notice::SeveralBoards(2)),
        ("*..\n..*\n\nHave fun!", Notice::IgnoredFrom(4)),
    ] {
        assert_eq!(outcome(file), BOARD, "{file:?}");
        assert_eq!(map::read(file.as_bytes(), None).unwrap().notices, [notice], "{file:?}");
    }
}

#[test]
fn a_side_past_the_limit_is_refused() {
    assert_refused("*.".repeat(501), "1 to 1000 columns, not 1002");
    assert_refused("*.\n".repeat(1001), "1 to 1000 rows, not 1001");
}
