//! Seeded round trips, and mutations of the files that we write.

use buscaminas_core::map::{self, Format, Map};
use buscaminas_core::rules::{Dice, Grid, Layout, Size};
use buscaminas_core::text::{Language, Text};

fn below(dice: &mut Dice, bound: usize) -> usize {
    dice.below(bound as u32) as usize
}

/// Often tiny, thin, empty or nearly full, since that is where formats can be confused.
fn random_map(dice: &mut Dice) -> Map {
    let mut side = || {
        let longest = [2, 5, 24][below(dice, 3)];
        1 + below(dice, longest)
    };
    let size = Size::new(side(), side()).expect("the sides are small");
    let (density, safe) = (dice.below(11), size.coord(below(dice, size.cells())));
    let mines = Grid::from_fn(size, |at| at != safe && dice.below(10) < density);
    let name = ["", "Map", "Mix 1", "\"Ñ\" \\", "BOOM", "..*", "1 2"][below(dice, 7)];
    let map = Map::new(Layout::new(&mines), Some(safe).filter(|_| dice.below(2) == 0));
    map.expect("one cell is safe").with_name(name)
}

#[test]
fn a_map_comes_back_from_every_format_less_only_what_was_announced() {
    let dice = &mut Dice::new(1);
    for _ in 0..400 {
        let map = random_map(dice);
        let files =
            Format::WRITABLE.iter().map(|&(format, _)| (format, format.write(&map).unwrap()));
        for (format, file) in files.chain([(Format::ShareCode, map.share_code().into())]) {
            let back = map::read(&file, None).unwrap_or_else(|error| panic!("{file:?}: {error}"));
            assert_eq!((back.format, back.map.layout()), (format, map.layout()));
            let changed = usize::from(back.map.start() != map.start())
                + usize::from(back.map.name() != map.name());
            assert_eq!(changed, format.losses(&map).len(), "{format:?} of {map:?}");
        }
    }
}

fn mutate(dice: &mut Dice, file: &mut Vec<u8>) {
    const PIECES: &[&str] = &[
        "\n",
        " ",
        "\t",
        ",",
        "\"",
        "*",
        "0",
        "9",
        "-1",
        "x",
        ":",
        "#",
        "(",
        "é",
        "\u{a0}",
        "```",
        "\x1b",
        "1 1\n",
        "99999999999999999999",
    ];
    let at = below(dice, file.len() + 1);
    let end = (at + below(dice, 3)).min(file.len());
    match dice.below(8) {
        0 => file.truncate(at),
        1 => drop(file.drain(at..end)),
        2 | 3 => drop(file.splice(at..end, [dice.below(256) as u8])),
        _ => drop(file.splice(at..end, PIECES[below(dice, PIECES.len())].bytes())),
    }
}

#[test]
fn a_mutated_file_gives_a_sound_map_or_one_printable_line() {
    let dice = &mut Dice::new(2);
    let map = crate::sketch("*..* .S.. ..*.").with_name("Map");
    let mut files: Vec<_> =
        Format::WRITABLE.iter().map(|(format, _)| format.write(&map).unwrap()).collect();
    let texts = [
        &map.share_code(),
        "03 02 00 01 02 00",
        "https://example.org/?b=811&m=2048",
        "4x3:1,1,m9a2",
        "2x3/1\n01.\n01.",
        "2 3\n*  \n  *\n0 0",
        "-1 2 1\n1 2 -1",
        "    1 2\n  ╭─────╮\n1 │ 1 ■ │\n2 │ + ■ │\n  ╰─────╯\nMines: 1",
        "| | A | B |\n|-|-|-|\n| 1 | x | |\n| 2 | | |",
        "a = [[1, 0],\n [0, 0]]",
        "> ||:boom:||||:one:||\n> 1️⃣1️⃣",
        "\"x\";;\n;;x",
    ];
    files.extend(texts.map(Vec::from));
    for round in 0..12_000 {
        let mut file = files[round % files.len()].clone();
        (0..=dice.below(4)).for_each(|_| mutate(dice, &mut file));
        let mut errors = Vec::from_iter(map::read_position(&file).err());
        match map::read(&file, None) {
            Ok(reading) => assert_eq!(reading.map.to_draft().validate(), Ok(reading.map)),
            Err(error) => errors.push(error),
        }
        for error in errors {
            let words = Text::new(Language::ALL[round / files.len() % 2]).say(&error);
            assert!(words.ends_with('.') && !words.contains(char::is_control), "{words:?}");
        }
    }
}
