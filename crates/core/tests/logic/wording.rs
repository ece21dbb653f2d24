//! What hints say.

use buscaminas_core::text::{Language, Text};

use crate::support::{Table, cell};

#[track_caller]
fn check(rows: &str, mines: usize, english: &str) {
    let hint = Table::showing(rows, mines).hint().expect("something is left to do");
    assert_eq!(Text::new(Language::English).say(&hint), english);
    let spanish = Text::new(Language::Spanish).say(&hint);
    assert!(spanish.contains(&hint.cell().to_string()), "{spanish}");
    assert!(!spanish.contains(['{', '\n']) && !spanish.contains("hint-"), "{spanish}");
}

#[test]
fn one_number() {
    check("0..", 1, "The 0 at (1,1) touches no mines, so (1,2) is safe.");
    check("1+1.", 1, "The 1 at (1,3) already has its mine, at (1,2), so (1,4) is safe.");
    check(
        "02. 02.",
        2,
        "The 2 at (1,2) touches only 2 covered cells, so each is a mine, (1,3) included. Flag it.",
    );
}

#[test]
fn two_numbers() {
    check(
        "... 121 000",
        2,
        "The 1 at (2,1) still needs one mine, in one of 2 cells that the 2 at (2,2) also touches. \
         That leaves the 2 at (2,2) one mine short with just one other cell, so (1,3) is a mine. \
         Flag it.",
    );
    check(
        "2.1 ... ...",
        2,
        "The 2 at (1,1) still needs 2 mines and has only one cell left that the 1 at (1,3) does \
         not touch, so the cells they share hold at least one. That is all that the 1 at (1,3) \
         needs, so (2,3) is safe.",
    );
}

#[test]
fn several_numbers_are_followed_step_by_step() {
    check(
        ".1. ... 1.1",
        1,
        "Suppose (2,1) were a mine. The 1 at (1,2) would be complete, leaving no mine for (2,2) \
         and (2,3). The 1 at (3,1) would be complete, leaving (3,2) safe. But then the 1 at (3,3) \
         could not get enough mines, so (2,1) is safe.",
    );
}

#[test]
fn several_numbers_that_add_up() {
    check(
        "01. 12. ... ...",
        4,
        "Take the 1 at (1,2), the 1 at (2,1) and the 2 at (2,2) together. Every way to satisfy \
         them all leaves (3,3) safe.",
    );
}

#[test]
fn the_total_of_mines() {
    check(
        ".+1000",
        2,
        "With 1 of the 2 mines proven, one is left to find. Only one cell is left to hold it, so \
         (1,1) is a mine. Flag it.",
    );
    check("+101+.", 2, "Both mines are accounted for, so (1,6) is safe.");
    check(
        ".1..",
        1,
        "The board has one mine. The 1 at (1,2) needs it, so none is left for (1,4): it is safe.",
    );
    check(
        "001.. 001..",
        3,
        "The board has 3 mines. The 1 at (1,3) takes only 1. The rest must fill both other \
         cells, so (1,5) is a mine. Flag it.",
    );
}

#[test]
fn a_wrong_flag_comes_before_an_easier_move() {
    check(
        "..01.1+.",
        2,
        "The flag at (1,7) is wrong. The 1 at (1,6) already has its mine, at (1,5), so (1,7) is safe.",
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
        "El 1 de (1,1) aún necesita una mina, que está en una de 2 casillas que también toca el 1 \
         de (1,3). Con eso el 1 de (1,3) queda completo, así que (2,3) es segura."
    );
    assert_eq!(hint.numbers(), [cell(1, 1), cell(1, 3)]);
    assert_eq!(hint.related_cells(), [cell(1, 2), cell(2, 2)]);
}
