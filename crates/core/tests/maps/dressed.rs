//! Boards as programs print them: in frames, tables, arrays and emoji, and among remarks.

use buscaminas_core::map::{self, Format, Notice};

use crate::{as_saved, assert_refused, outcome};

const BOARD: &str = "*.. ..*";

const DRESSES: &[&str] = &[
    "+---+\n|*  |\n|  *|\n+---+",
    "+---+\n|*--|\n|--*|\n+---+",
    "|*..|\n|..*|",
    " ___\n|*..|\n|..*|\n|___|",
    "┌───┐\n│*..│\n│..*│\n└───┘",
    "╔═══════╗\n║ * 2 1 ║\n║ 1 2 * ║\n╚═══════╝",
    "+---+---+---+\n| * |   |   |\n+---+---+---+\n|   |   | * |\n+---+---+---+",
    "┌─┬─┬─┐\n│X│ │ │\n├─┼─┼─┤\n│ │ │X│\n└─┴─┴─┘",
    "+-------+\n| Field |\n+-------+\n| * . . |\n| . . * |\n+-------+",
    "* | . | .\n. | . | *",
    "* | . | .\n--+---+--\n. | . | *",
    "x||\n||x",
    "| * | . | . |\n|---|---|---|\n| . | . | * |",
    "|*|.|.|\n|-|-|-|\n|.|.|*|",
    "|   |   |   |\n|:-:|:-:|:-:|\n| * | . | . |\n| . | . | * |",
    "|   | A | B | C |\n| --- | --- | --- | --- |\n| 1 | x |  |  |\n| 2 |  |  | x |",
    "  | 0 1 2\n--+------\n0 | * . .\n1 | . . *",
    "    a b c\n2 | * . . | 2\n1 | . . * | 1\n    a b c",
    "      1  2  3\n   +-----------+\n 1 |  *  .  .  |\n 2 |  .  .  *  |\n   +- Pond ----+",
    "      1  2  3\n   ╭───────────╮\n 1 │ [@] 2 (1) │  █▀█\n 2 │ <■> ■  *  │  ▀▀▀\n   ╰───────────╯",
    "\x1b[36m+---+\x1b[0m\n|\x1b[1;31m*\x1b[0m..|\n|..\x1b[38;5;9m*\x1b[m|\n+---+",
    "-------\n*..\n..*\n-------",
    "=====\n* . .\n. . *\n=====",
    ",A,B,C\n1,*,.,.\n2,.,.,*",
    ",A,B,C,\n1,*,.,.,\n2,.,.,*,\n,,,,",
    "1.0,0.0,0.0\n0.0,0.0,1.0",
    "[[1. 0. 0.]\n [0. 0. 1.]]",
    "\"*..\",\n\"..*\"",
    ";1;2;3\n1;x;;\n2;;;x",
    ",0,1,2\n0,1,0,0\n1,0,0,1",
    "\"\",\"V1\",\"V2\",\"V3\"\n\"1\",1,0,0\n\"2\",0,0,1",
    "A\tB\tC\n*\t\t\n\t\t*",
    "  1 2 3\n1 * 2 1\n2 1 2 *",
    "  1 2 3\nA X . .\nB . . X",
    "1 2 3\n* . .\n. . *",
    "  ABC\n1 *..\n2 ..*",
    "0: *..\n1: ..*",
    "1 * . .\n2 . . *",
    "[[1,0,0],[0,0,1]]",
    "[[-1, 2, 1],\n [1, 2, -1]]",
    "array([[1, 0, 0],\n       [0, 0, 1]])",
    "[[1 0 0]\n [0 0 1]]",
    "[['*' '.' '.']\n ['.' '.' '*']]",
    "int board[2][3] = {{1, 0, 0}, {0, 0, 1}};",
    "[\n  [\n    true,\n    false,\n    false\n  ],\n  [\n    false,\n    false,\n    true\n  ]\n]",
    "board = [\n  [1, 0, 0,],  # top\n  [0, 0, 1,],\n]",
    "((1, 0, 0), (0, 0, 1))",
    "[1, 0, 0]\n[0, 0, 1]",
    "[1 0 0; 0 0 1]",
    "[\"*..\", \"..*\"]",
    "[\n  '*  ',\n  '  *',\n]",
    "[[\"M\",\"E\",\"E\"],[\"E\",\"E\",\"M\"]]",
    "[*][ ][ ]\n[ ][ ][*]",
    "💣⬜⬜\n⬜⬜💣",
    "💥 🟦 🟦\n🟦 🟦 💣",
    "💣2️⃣1️⃣\n1️⃣2️⃣💣",
    "＊２１\n１２＊",
    ":bomb: :two: :one:\n:one: :two: :bomb:",
    "||:boom:||||:two:||||:one:||\n:one:||:two:||||:boom:||",
    "||💣|| ||`2`|| ||`1`||\n||`1`|| ||`2`|| ||💣||",
    ">!💣!< >!2!< >!1!<\n>!1!< >!2!< >!💣!<",
    "> *..\n> ..*",
    "2 3\n+---+\n|*..|\n|..*|\n+---+",
];

fn notices(file: &str) -> Vec<Notice> {
    map::read(file.as_bytes(), None).unwrap_or_else(|error| panic!("{file:?}: {error}")).notices
}

#[test]
fn every_dress_gives_the_same_board_however_it_was_saved() {
    let files = DRESSES.iter().flat_map(|dress| as_saved(dress));
    let said = |file: &[u8]| map::read(file, None).map(|reading| reading.notices);
    let wrong = files.filter(|file| outcome(file) != BOARD || said(file) != Ok(vec![]));
    let describe = |file: Vec<u8>| {
        format!("{}\n=> {} {:?}", String::from_utf8_lossy(&file), outcome(&file), said(&file).ok())
    };
    assert_eq!(wrong.map(describe).next(), None);
}

#[test]
fn remarks_may_stand_before_and_after_any_dress() {
    for dress in DRESSES {
        let file = format!("My meadow\n---------\n\n{dress}\n# drawn on a rainy day");
        assert_eq!(outcome(&file), BOARD, "{file}");
        let reading = map::read(file.as_bytes(), None).unwrap();
        let remark = Notice::IgnoredFrom(file.lines().count());
        assert_eq!(
            (reading.map.name(), &reading.notices[..]),
            ("My meadow", &[remark][..]),
            "{file}"
        );
    }
}

#[test]
fn a_line_that_may_be_a_row_or_not_is_named() {
    for (file, board, notice) in [
        ("Sea\n---\n*..\n..*", BOARD, Notice::LeftOut(2)),
        ("Sea\n---\n*  \n  *", BOARD, Notice::LeftOut(2)),
        ("Sea\n---\n*--\n--*", "... *.. ..*", Notice::TakenAsRow(2)),
        ("Sea\n---\n111\n1*1", "... ... .*.", Notice::TakenAsRow(2)),
        ("*..\n..*\n---", BOARD, Notice::LeftOut(3)),
        ("*..\n---\n..*", "*.. ... ..*", Notice::TakenAsRow(2)),
        ("BOX\nX..\n..X", BOARD, Notice::LeftOut(1)),
        ("My board,,\n,,\nx,,\n,,x", BOARD, Notice::LeftOut(2)),
        ("My board\n,,\nx,,\n,,x", "... *.. ..*", Notice::TakenAsRow(2)),
        ("x,.,.\n,,\n.,.,x", "*.. ... ..*", Notice::TakenAsRow(2)),
        ("| | | |\n|-|-|-|\n|x| | |\n| | |x|", BOARD, Notice::LeftOut(1)),
        ("*..\n\n..*", BOARD, Notice::GapSkipped(2)),
        ("* .    . *\n. .    . .", "*..* ....", Notice::WideGap(1)),
        ("+-----+\n| *   |\n|   * |\n+-----+", ".*... ...*.", Notice::SpacesAsCells(2)),
    ] {
        assert_eq!((outcome(file).as_str(), notices(file)), (board, vec![notice]), "{file:?}");
    }
    assert_refused("2 2\n* *\n2 2", "Line 1, column 1: This line may be a header or a row");
    assert_eq!(outcome("3 2\n2 2\n* *\n2 2"), ".. ** ..");
}

#[test]
fn two_boards_never_merge() {
    for file in [
        "*..\n..*\n------\n.*.\n...",
        "*21\n12*\n \n1*1\n111",
        "*..\n..*\nThe next one\n.*.\n...",
        "+---+\n|*..|\n|..*|\n+---+\n|.*.|\n|...|\n+---+",
        "+---+\n|*..|\n|..*|\n+---+\n\n+-+\n|*|\n|.|\n+-+",
        "[[1,0,0],[0,0,1]]\n[[0,1],[0,0]]",
        "[1,0,0]\n[0,0,1]\n\n[0,1,0]\n[0,0,0]",
    ] {
        assert_eq!(
            (outcome(file).as_str(), notices(file)),
            (BOARD, vec![Notice::SeveralBoards(2)]),
            "{file}"
        );
    }
    assert_refused("2 3\n...\n...\n2 2\n*.\n..\n0 0", "2 boards here, and the first has no mine");
}

#[test]
fn a_refusal_names_the_real_cause() {
    assert_refused("Dear all,\nsee you soon", "There is no grid here");
    assert_refused("+---+\n|*.Z|\n|..*|\n+---+", "Line 2, column 4: 'Z' does not belong");
    assert_refused("| * | Z |\n| . | * |", "Line 1, column 7: 'Z' does not belong");
    assert_refused("+---+\n|*..|\n|.*|\n+---+", "Line 3, column 2: Row 2 has 2 cells");
    assert_refused("[[1, 0],\n [0,\n  7x]]", "Line 3, column 4: 'x' does not belong");
    assert_refused("[Z, 0]\n[0, 1]", "Line 1, column 2: 'Z' does not belong");
    assert_refused("[[1, 0],\n [0, 1],", "Line 1, column 1: This bracket has no partner");
    assert_refused(":bom::one:\n:one::one:", "Line 1");
    assert_refused(",A,B,C\n1,*,.\n2,.,*", "The columns have 3 labels, but a row has 2 cells");
    assert_refused("    1 2\n  +-----+\n7 | * . |\n8 | . . |\n  +-----+", "only a part of a board");
    assert_refused("    4 5\n  +-----+\n1 | * . |\n2 | . . |\n  +-----+", "only a part of a board");
}

#[test]
fn a_metasweeper_file_holds_a_board_and_a_view() {
    let head =
        "# MINESWEEPER-BOARD v0.1\n# Render: ascii\n\nauthor: Me\nrows: 2\ncolumns: 3\nmines: 2\n";
    let (real, view) = ("\n[real]\n*21\n12*\n", "\n[view]\nF2U\n1U?\n");
    for file in as_saved(&format!("{head}{real}{view}")) {
        let reading = map::read(&file, None).unwrap();
        assert_eq!((outcome(&file).as_str(), reading.map.author()), (BOARD, "Me"));
        assert_eq!((reading.format, reading.notices), (Format::Metasweeper, vec![]));
        assert_eq!(map::read_position(&file).unwrap().0.to_string(), "2x3/2\n.2.\n1..\n");
    }
    assert_refused(format!("{head}{view}"), "game in progress");
    assert_eq!(outcome(format!("{head}[view]\nX2#\n1U@")), BOARD);
    assert_refused(format!("{head}[real]\n*21"), "says 2×3 (rows × columns), but the grid is 1×3");
    assert_refused(format!("{head}{real}").replace("rows", "height"), "\"rows: 9\" is missing");
}

#[test]
fn a_long_row_is_not_read_again_for_each_line_below_the_grid() {
    let file = format!("*.{}\n.*\n\n{}", " ".repeat(50_000), "some words\n".repeat(10_000));
    assert_eq!(outcome(file), "*. .*");
}
