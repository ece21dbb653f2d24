//! Random boards and positions, printed in random dress and read back.

use buscaminas_core::map;
use buscaminas_core::rules::{Content, Dice, Grid, Layout, Size};
use buscaminas_core::store;

const ROUNDS: usize = 600;

fn pick<T: Copy>(dice: &mut Dice, choices: &[T]) -> T {
    choices[dice.below(choices.len() as u32) as usize]
}

/// A layout with a mine and a safe cell.
fn random_layout(dice: &mut Dice) -> Layout {
    let mut side = || pick(dice, &[2, 2, 3, 3, 4, 5, 9, 12]);
    let size = Size::new(side(), side()).expect("the sides are small");
    let cells = size.cells() as u32;
    let (mine, density) = (dice.below(cells) as usize, dice.below(4));
    let safe = (mine + 1 + dice.below(cells - 1) as usize) % size.cells();
    let mut is_mine = |index| index == mine || index != safe && dice.below(10) < density;
    Layout::new(&Grid::from_fn(size, |at| is_mine(size.index(at))))
}

/// `cells` with separators, and perhaps with labels, a frame or brackets, and remarks.
fn print(dice: &mut Dice, cells: &Grid<String>) -> String {
    let mut rows: Vec<Vec<String>> = cells.rows().map(<[_]>::to_vec).collect();
    let is_array = dice.below(5) == 0;
    let has_labels = !is_array && dice.below(3) == 0;
    if has_labels {
        let (first, letters) = (pick(dice, &[0, 1]), dice.below(2) == 0);
        let label = |col: usize| match letters {
            true => char::from(b'A' + col as u8).to_string(),
            false => (first + col).to_string(),
        };
        rows.iter_mut().zip(first..).for_each(|(row, label)| row.insert(0, label.to_string()));
        rows.insert(
            0,
            [String::new()].into_iter().chain((0..cells.size().cols()).map(label)).collect(),
        );
    }
    let is_short = cells.as_slice().iter().all(|cell| cell.is_ascii() && cell.len() == 1);
    let separators = ["", " ", ",", ";", "\t", " | "];
    let separator = pick(dice, &separators[usize::from(has_labels || !is_short)..]);
    let width = if separator.starts_with(' ') { 2 } else { 0 };
    let joined = |row: &Vec<String>, separator| {
        row.iter().map(|cell| format!("{cell:>width$}")).collect::<Vec<_>>().join(separator)
    };
    let lines = rows.iter().map(|row| joined(row, if is_array { ", " } else { separator }));
    let lines: Vec<String> = lines.collect();
    let rule = "-".repeat(lines[0].chars().count());
    let grid = match dice.below(3) {
        _ if is_array => format!("[[{}]]", lines.join(pick(dice, &["], [", "],\n ["]))),
        0 if separator == " | " => format!("| {} |", lines.join(&format!(" |\n+-{rule}-+\n| "))),
        0 if !has_labels => format!("+{rule}+\n|{}|\n+{rule}+", lines.join("|\n|")),
        _ => lines.join("\n"),
    };
    let before = pick(dice, &["", "Stuck again\n", "# Level seven\n\n", "Cañón\n=====\n", "```\n"]);
    let after = pick(dice, &["", "\n", "\nAny ideas, please?", "\n\n// by a friend\n"]);
    format!("{before}{grid}{after}")
}

#[test]
fn a_board_comes_back_from_any_dress() {
    let dice = &mut Dice::new(3);
    for _ in 0..ROUNDS {
        let layout = random_layout(dice);
        let signs =
            [("*", "."), ("X", "O"), ("1", "0"), ("💣", "⬜"), ("*", ""), ("-1", ""), ("9", "")];
        let (mine, safe) = pick(dice, &signs);
        let cells = Grid::from_fn(layout.size(), |at| match layout.content(at) {
            Content::Mine => mine.into(),
            Content::Number(number) if safe.is_empty() => number.to_string(),
            Content::Number(_) => safe.into(),
        });
        let file = print(dice, &cells);
        match map::read(file.as_bytes(), None) {
            Ok(reading) => assert_eq!(reading.map.layout(), &layout, "\n{file}"),
            Err(error) => assert!(error.to_string().contains("header or a row"), "{file}\n{error}"),
        }
    }
}

#[test]
fn a_position_comes_back_from_any_dress() {
    let dice = &mut Dice::new(4);
    for _ in 0..ROUNDS {
        let layout = random_layout(dice);
        let first = layout.size().coords().find(|&at| !layout.is_mine(at));
        let numbers = Grid::from_fn(layout.size(), |at| match layout.content(at) {
            Content::Number(number) if Some(at) == first || dice.below(2) == 0 => Some(number),
            _ => None,
        });
        let signs = [
            (".", "+"),
            ("#", "F"),
            ("?", "!"),
            ("U", "F"),
            ("■", "⚑"),
            ("10", "11"),
            ("🟦", "🚩"),
        ];
        let (covered, flag) = pick(dice, &signs);
        let cells = Grid::from_fn(layout.size(), |at| match numbers[at] {
            Some(number) => number.to_string(),
            None if layout.is_mine(at) && dice.below(3) == 0 => flag.into(),
            None => covered.into(),
        });
        let file = print(dice, &cells);
        match store::open_position(file.as_bytes(), "-".as_ref(), Some(layout.mines())) {
            Ok((position, _)) => assert_eq!(position.numbers(), &numbers, "\n{file}"),
            Err(error) => assert!(error.to_string().contains("header or a row"), "{file}\n{error}"),
        }
    }
}
