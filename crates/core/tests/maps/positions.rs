//! Games in progress, as other programs and people write them.

use buscaminas_core::map::{self, Notice};
use buscaminas_core::store::{self, Contents};

use crate::as_saved;

const POSITION: &str = "01. 12. ...";

const SPELLINGS: &[&str] = &[
    "01.\n12.\n...",
    "01#\n12#\n###",
    "01?\n12F\n???",
    "01x\n12x\nxxx",
    "01-\n12-\n---",
    "01_\n12*\n___",
    "01U\n12F\nUUU",
    "01H\n12H\nHHF",
    "01■\n12■\n■⚑■",
    "0 1 .\n1 2 !\n. . .",
    "0 1 -1\n1 2 -1\n-1 -1 -1",
    "0 1 9\n1 2 9\n9 9 9",
    "0,1,\n1,2,\n,,",
    "0\t1\t?\n1\t2\t?\n?\t?\t?",
    "|01 |\n|12 |\n|   |",
    "0|1|?\n1|2|?\n?|?|?",
    "[[0, 1, 10], [1, 2, 11], [10, 10, 10]]",
    "[[0,1,null],[1,2,null],[null,null,null]]",
    "[[0, 1, '?'],\n [1, 2, '?'],\n ['?', '?', '?']]",
    "0️⃣1️⃣⬜\n1️⃣2️⃣🚩\n⬜⬜⬜",
    "[0][1][ ]\n[1][2][F]\n[ ][ ][ ]",
    "  A B C\n1 0 1 #\n2 1 2 #\n3 # # #",
    "+---+---+---+\n| 0 | 1 |   |\n+---+---+---+\n| 1 | 2 |   |\n+---+---+---+\n|   |   |   |\n+---+---+---+",
    "      1  2  3\n   ╭───────────╮\n 1 │ [0](1) ■  │\n 2 │  1  2  +  │\n 3 │  ■  ? <■> │\n   ╰───────────╯",
    "3 3\n01#\n12#\n###",
];

/// The cells and notices of `file`, which has 3 mines unless it says otherwise, or else the error.
fn read(file: impl AsRef<[u8]>) -> (String, Vec<Notice>) {
    match store::open_position(file.as_ref(), "-".as_ref(), Some(3)) {
        Ok((position, notices)) => {
            (position.to_string().lines().skip(1).collect::<Vec<_>>().join(" "), notices)
        }
        Err(error) => (error.to_string(), Vec::new()),
    }
}

#[test]
fn every_spelling_gives_the_same_position() {
    for spelling in SPELLINGS {
        for file in as_saved(spelling) {
            assert_eq!(read(file), (POSITION.into(), vec![]), "{spelling}");
        }
    }
}

#[test]
fn opening_one_asks_for_the_total_and_goes_on() {
    for spelling in SPELLINGS {
        let error = store::open_bytes(spelling.as_bytes(), "a.txt".as_ref()).unwrap_err();
        assert!(error.to_string().contains("--mines N"), "{spelling}\n{error}");
        let missing = error.missing_total().unwrap();
        let Contents::Position(position) = missing.with_mines(3).unwrap().contents else {
            panic!("{spelling}");
        };
        assert_eq!(position.to_string(), "3x3/3\n01.\n12.\n...\n", "{spelling}");
        assert!(missing.with_mines(10).unwrap_err().to_string().contains("cannot hold 10"));
    }
}

#[test]
fn the_total_may_stand_before_or_after_the_grid() {
    let totals = [
        ("3x3/2\n", ""),
        ("3 3 2\n", ""),
        ("mines=2\n", ""),
        ("Help! 3x3, 2 mines\n\n", ""),
        ("Total de minas: 2\n", ""),
        ("", "\nMines: 2 - Flags: 1 - Interactions: 4"),
        ("", "\n\nHay 2 minas."),
    ];
    for (before, after) in totals {
        for spelling in &SPELLINGS[..SPELLINGS.len() - 1] {
            let file = format!("{before}{spelling}{after}");
            if before.contains('/') && spelling.contains('9') {
                continue;
            }
            let opened = store::open_bytes(file.as_bytes(), "a.txt".as_ref());
            let contents = opened.unwrap_or_else(|error| panic!("{file}\n{error}")).contents;
            let Contents::Position(position) = contents else { panic!("{file}") };
            assert_eq!(position.to_string(), "3x3/2\n01.\n12.\n...\n", "{file}");
        }
    }
}

#[test]
fn a_counter_is_not_silently_taken_for_the_total() {
    assert!(
        map::read_position(b"Mines left: 2\n1F\n??").unwrap_err().to_string().contains("how many")
    );
    assert_eq!(read("Mines: 3\n1F\n??").1, [Notice::TakenAsTotal(1)]);
    assert_eq!(read("2x2/1\n1F\n??").1, [Notice::OwnTotal(1)]);
}

#[test]
fn a_sign_that_may_be_a_zero_is_named() {
    let zero = |line, sign| vec![Notice::TakenAsZero { line, sign }];
    for (file, notices) in [
        ("3x3/3\n.1?\n12?\n???", zero(2, '.')),
        ("-1#\n12#\n###", zero(1, '-')),
        (" 1#\n12#\n###", zero(1, ' ')),
        (" 1.\n12.\n...", zero(1, ' ')),
        ("  1 .\n1 2 .\n. . .", zero(1, ' ')),
        (",1,?\n1,2,?\n?,?,?", zero(1, ' ')),
        ("|   1 ■ |\n| 1 2 ■ |\n| ■ ■ ■ |", zero(1, ' ')),
        ("⬜1️⃣🟦\n1️⃣2️⃣🟦\n🟦🟦🟦", zero(1, '⬜')),
        ("[[\"B\",\"1\",\"E\"],[\"1\",\"2\",\"M\"],[\"E\",\"E\",\"E\"]]", zero(1, 'B')),
    ] {
        assert_eq!(read(file), (POSITION.into(), notices), "{file}");
    }
    // A zero would have opened the cells around it.
    assert_eq!(
        read("1.\n.#"),
        ("1. ..".into(), vec![Notice::TakenAsCovered { line: 1, sign: '.' }])
    );
    assert_eq!(read("1.\n1."), ("1. 1.".into(), vec![]));
    assert_eq!(read("####\n#1.#\n####").1[0], Notice::TakenAsRow(1));
    assert_eq!(read(".1F"), (".1.".into(), vec![]));
}

#[test]
fn a_first_row_of_numbers_is_no_header() {
    assert_eq!(read("1 2 1\n# # #\n# # #").0, "121 ... ...");
    assert_eq!(read("10 10 10 10\n 1  1  1 10").0, ".... 111.");
    assert_eq!(read("10 10 10\n 1  1  1").0, "... 111");
    assert!(read("2 2\n# #\n2 2").0.contains("may be a header or a row"));
}

#[test]
fn a_board_with_a_wrong_number_is_not_blamed_on_its_total() {
    let error = |file: &str| store::open_bytes(file.as_bytes(), "a".as_ref()).unwrap_err();
    assert!(error("*11\n12*").missing_total().is_none());
    assert!(error("2 3 2\nX11\n12X").to_string().contains("says 1, but touches 2"));
    let doubt = error("X11\n12X").to_string();
    assert!(
        doubt.contains("says 1, but touches 2") && doubt.contains("If this is a game in progress")
    );
}

#[test]
fn what_is_no_position_says_why() {
    for (file, words) in [
        ("*21\n12*", "not a position"),
        ("#..\n..#", "not a position"),
        ("100\n001", "not a position"),
        ("01#\n0Z#", "Line 2, column 2: 'Z' does not belong here. Write . for a covered cell"),
        ("01#\n01\n01#", "Line 2, column 1: Row 2 has 2 cells"),
        ("3x3/1\n01.\n01\n01.", "Line 3, column 1: Row 2 has 2 cells"),
        (
            "|1 .|\n|. .|\nRows 1-2, columns 1-2. Move: up",
            "Line 3, column 1: This shows only a part",
        ),
    ] {
        assert!(read(file).0.contains(words), "{file}\n{}", read(file).0);
    }
}

#[test]
fn the_lines_that_follow_a_mine_file_are_mentioned() {
    assert_eq!(read("3x2x3\n1hh\nhhM\n12345\n0"), ("1.. ...".into(), vec![Notice::IgnoredFrom(4)]));
}
