//! Writes the files that each target starts from, into `corpus/TARGET`.

#[path = "../../crates/core/tests/replays/files.rs"]
mod files;

use std::error::Error;
use std::fs;
use std::path::Path;

use buscaminas_core::map::{Format, Map};
use buscaminas_core::replay;
use buscaminas_core::rules::{Coord, GuessRule, Size, Spec};
use buscaminas_core::session::{Board, Command, Date, Options};
use buscaminas_core::store::{self, Store};
use files::{GAME, Game, eventful, played, sketch};

const LOST: Game = Game {
    events: "0 lc 8 8, 0 lr 8 8, 50 rc 72 24, 60 rr 72 24, 70 mc 56 40, 80 mr 56 40",
    player: b"\xcd\xf5\xbc\xce",
    question_marks: true,
    ..GAME
};

const TYPED: &[(&str, &[u8])] = &[
    ("typed", b"# Corners\n2 3\n*  \n  *\n0 0"),
    ("typed", b"-1 2 1\n1 2 -1\n\n```\nX O O\nO O X\n```"),
    ("typed", b"\"x\";;\r\n;;x"),
    ("typed", b"rows: 2\ncols: 2\nmines: 1\n[[0, 1],\n[0, 0]]"),
    ("typed", b"  1 2\n1 | * | . |\n2 | . | . |"),
    ("typed", b"\xff\xfe*\0.\0\n\0.\0.\0"),
    ("typed", b"Pond\n----\n\n,A,B\n1,*,.\n2,.,.\n# the end"),
    ("typed", b"| | A | B |\n|-|:-:|---|\n| 1 | x | |\n| 2 | | |"),
    ("typed", "||:boom:||||:one:||\n>!1!<1\u{fe0f}\u{20e3}\n\n💣⬜".as_bytes()),
    ("typed", b"board = [\n  ['*', '.'], # top\n  ['.', '.'],\n]\n[1 0; 0 0]"),
    ("position", "    1  2\n  ╭──────╮\n1 │[1] ■ │\n2 │ + <■>│\n  ╰─ a ──╯\nMines: 1".as_bytes()),
    ("position", b"> 2 mines\n> \x1b[1m.1?\x1b[0m\n> 12?\n> F??"),
    ("position", b"mines = 1\n[[10, 1, 0],\n [11, 1, 0]]"),
    ("mine", b"# MINESWEEPER-BOARD v0.1\nrows: 1\ncolumns: 2\nmines: 1\n[real]\n*1\n[view]\nU1"),
    ("share_code", b"\0\x00\x80\x40\x09\x24"),
    ("mbf", b"03 02 00 01 02 00"),
    ("url", b"https://example.org/#/?lang=en&b=811&m=2048"),
    ("url", b"b=1&m=4G"),
    ("mine", b"3x2x1\n01H\n01?\n"),
    ("tatham", b"4x3n2:1,1,m9a2"),
    ("tatham", b"3x2:0,1,u20\n9x9#123"),
    ("position", b"2x3/1\n01.\n01.\n"),
    ("position", b"3x3/2\r\n...\r\n.2.\r\n...\r\n"),
    ("settings", b"(version: 1, board: (9, 9, 10), window: Some((800, 600)), language: es)"),
];

fn main() -> Result<(), Box<dyn Error>> {
    let mut seeds: Vec<(&str, Vec<u8>)> =
        TYPED.iter().map(|&(target, file)| (target, file.into())).collect();
    seeds.extend([GAME, LOST].into_iter().flat_map(Game::in_every_format));
    seeds.extend([125, 113, 13].map(|tail| ("mvf", GAME.unsigned_mvf(tail))));

    let map = Map::new(sketch(GAME.board), Some(Coord::new(0, 0)))?.with_name("Seed");
    let targets = [
        ("ron_map", Format::Ron),
        ("typed", Format::Text),
        ("mbf", Format::Mbf),
        ("mine", Format::Mine),
    ];
    for (target, format) in targets {
        seeds.push((target, format.write(&map)?));
    }
    seeds.push(("share_code", map.share_code().into()));

    let foreign = store::open_bytes(&GAME.avf(), "seed".as_ref())?.replay()?.clone();
    seeds.push(("evf", replay::Format::Evf.write(&foreign)?.0));
    let own = [Board::Map(map), Board::Daily(Date::new(2026, 1, 1)?)]
        .map(|board| played(board, Options::default(), &[Command::Probe(Coord::new(0, 0))]));
    let mut strict = Options::default();
    strict.guesses = GuessRule::Strict;
    let probes = [Coord::new(0, 0), Coord::new(3, 3), Coord::new(0, 3)].map(Command::Probe);
    let ruled = played(Board::Random(Spec::new(Size::new(4, 4)?, 5)?), strict, &probes);
    for game in own.into_iter().chain([foreign, eventful(), ruled]) {
        seeds.push(("ron_replay", game.to_ron().into()));
    }

    let home = tempfile::tempdir()?;
    Store::at(home.path()).change_settings(|_| {})?;
    seeds.push(("settings", fs::read(home.path().join("settings.ron"))?));

    for (number, (target, file)) in seeds.iter().enumerate() {
        let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("corpus").join(target);
        fs::create_dir_all(&folder)?;
        fs::write(folder.join(format!("seed-{number}")), file)?;
    }
    Ok(())
}
