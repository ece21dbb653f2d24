//! What hints say.

use buscaminas_core::text::{Language, Naming, Text};

use crate::support::{Table, cell};

/// Checks the hint as it is said beside its marks, and that every other way to say it is whole.
#[track_caller]
fn check(rows: &str, mines: usize, english: &str) {
    let hint = Table::showing(rows, mines).hint().expect("something is left to do");
    assert_eq!(Text::new(Language::English).with_naming(Naming::Marks).say(&hint), english);
    for text in [Language::English, Language::Spanish].map(Text::new) {
        let (spoken, marked) = (text.say(&hint), text.with_naming(Naming::Marks).say(&hint));
        let mut cells = [hint.numbers(), hint.safe_cells(), hint.mine_cells()].concat().into_iter();
        assert!(cells.all(|at| spoken.contains(&at.to_string())), "{spoken}");
        for words in [spoken, marked] {
            assert!(!words.contains(['{', '\n']) && !words.contains("hint-"), "{words}");
            assert!(!words.contains(" a el ") && !words.contains(" de el "), "{words}");
        }
    }
}

#[test]
fn one_number() {
    check("0..", 1, "Pattern: all safe. 0A touches no mines, so the marked cell is safe.");
    check("1+1.", 1, "Pattern: all safe. 1A already has its mine, so its other cell is safe.");
    check(
        "02. 02.",
        2,
        "Pattern: all mines. 2A touches only 2 covered cells, so both are mines. Flag them.",
    );
}

#[test]
fn two_numbers() {
    check(
        "11.. ....",
        2,
        "Pattern: 1-1. 1A needs one mine in the cells shared with 1B. That is all that 1B needs, \
         so its other cells are safe.",
    );
    check(
        "2.1 ... ...",
        2,
        "Pattern: 1-2. 1B allows only one mine in the cells shared with 2A. 2A needs 2, so its \
         other cell is a mine. With the shared mine, 1B is complete, so its other cell is safe.",
    );
}

#[test]
fn a_wall_is_taught_whole_and_a_reduced_one_starts_with_the_subtraction() {
    check(
        "... 121 000",
        2,
        "Pattern: 1-2-1. 2B needs two mines, and only one can touch 1A. The other faces 1C. \
         Likewise, one faces 1A. That completes 1A and 1C, so their other cell is safe.",
    );
    check(
        "... 232 1+1",
        3,
        "Pattern: reduced 1-2-1. Subtract the known mine: 2A counts as 1, 3B as 2 and 2C as 1. 3B \
         needs two mines, and only one can touch 2A. The other faces 2C. Likewise, one faces 2A. \
         That completes 2A and 2C, so their other cell is safe.",
    );
}

#[test]
fn several_numbers_are_followed_step_by_step() {
    check(
        ".1. ... 1.1",
        1,
        "Pattern: chain. Suppose the marked cell were a mine. 1A would be complete. 1B would be \
         complete. But then 1C could not get enough mines, so the marked cell is safe.",
    );
}

#[test]
fn several_numbers_that_add_up() {
    check(
        "01. 12. ... ...",
        4,
        "Pattern: chain. 1A and 1B need 2 mines in the cells shared with 2C. That is all that 2C \
         needs, so its other cell is safe.",
    );
}

#[test]
fn the_total_of_mines() {
    check(
        ".+1000",
        2,
        "Pattern: mine count. With 1 of the 2 mines proven, one is left to find. Only one cell is \
         left to hold it, so the marked cell is a mine. Flag it.",
    );
    check(
        "+101+.",
        2,
        "Pattern: mine count. Both mines are accounted for, so the marked cell is safe.",
    );
    check(
        ".1..",
        1,
        "Pattern: mine count. The board has one mine. 1A needs it, so none is left for the marked \
         cell: it is safe.",
    );
    check(
        "001.. 001..",
        3,
        "Pattern: mine count. The board has 3 mines. 1A takes only 1. The rest must fill both \
         other cells, so the marked cell is a mine. Flag it.",
    );
}

#[test]
fn a_wrong_flag_comes_before_an_easier_move() {
    check(
        "..01.1+.",
        2,
        "A flag is wrong. Pattern: all safe. 1A already has its mine, so its other cell is safe.",
    );
}

#[test]
fn a_guess_names_its_risk() {
    let guess = "Nothing is certain. The best guess is (1,1), with a risk of 50%. \
                 With the best play from there, the chance of winning is 50.0%.";
    check(".1.", 1, guess);
    check("+1.", 1, &format!("{guess} Take its flag off first."));
}

#[test]
fn a_spanish_hint_reads_as_sentences() {
    let hint = Table::showing("1.1 1..", 1).hint().unwrap();
    assert_eq!(
        Text::new(Language::Spanish).say(&hint),
        "Patrón: hueco. El 1 de (1,1) necesita una mina en las casillas compartidas con el 1 de \
         (1,3). El 1 de (1,3) no necesita más, así que (2,3) es segura."
    );
    assert_eq!(hint.numbers(), [cell(1, 1), cell(1, 3)]);
    assert_eq!(hint.related_cells(), [cell(1, 2), cell(2, 2)]);
}
