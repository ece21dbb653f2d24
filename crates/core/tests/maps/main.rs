//! Maps from the outside: their formats, the library on disk and the editor.

#![allow(clippy::unwrap_used)]

mod bundled;
mod drafts;
mod dressed;
mod editor;
mod formats;
mod given;
mod packs;
mod positions;
mod printed;
mod random;
mod samples;
mod store;
mod typed;

use buscaminas_core::map::{self, Map};
use buscaminas_core::rules::{Coord, Grid, Layout, Size};

/// The map drawn by `rows`: `*` is a mine, `S` the start cell, `o` a given cell, and white space ends a row.
fn sketch(rows: &str) -> Map {
    let rows: Vec<&[u8]> = rows.split_whitespace().map(str::as_bytes).collect();
    let size = Size::new(rows.len(), rows[0].len()).expect("a sketch is small");
    let sign = |at: Coord| rows[at.row()][at.col()];
    let layout = Layout::new(&Grid::from_fn(size, |at| sign(at) == b'*'));
    let map = Map::new(layout, size.coords().find(|&at| sign(at) == b'S'));
    map.and_then(|map| map.with_given(size.coords().filter(|&at| sign(at) == b'o')))
        .expect("a sketch is playable")
}

/// The reverse of [`sketch`].
fn draw(mines: &Grid<bool>, start: Option<Coord>) -> String {
    let signs = Grid::from_fn(mines.size(), |at| match mines[at] {
        true => '*',
        false if Some(at) == start => 'S',
        false => '.',
    });
    signs.rows().map(String::from_iter).collect::<Vec<_>>().join(" ")
}

/// The board that `file` holds as a sketch, or else the error in English.
fn outcome(file: impl AsRef<[u8]>) -> String {
    match map::read(file.as_ref(), None) {
        Ok(reading) => draw(&reading.map.layout().mine_grid(), reading.map.start()),
        Err(error) => error.to_string(),
    }
}

#[track_caller]
fn assert_refused(file: impl AsRef<[u8]>, words: &str) {
    let file = file.as_ref();
    let outcome = outcome(file);
    assert!(outcome.contains(words), "{:?} gave: {outcome}", String::from_utf8_lossy(file));
}

/// `text` as various editors, systems and chat programs would hand it over.
fn as_saved(text: &str) -> Vec<Vec<u8>> {
    let marked = format!("\u{feff}{}\r\n", text.replace('\n', "\r\n"));
    vec![
        text.into(),
        format!("{text}\n").into(),
        format!("\n\n{text}\n\n\n").into(),
        format!("```text\n{text}\n```\n").into(),
        text.replace('\n', "\r").into(),
        marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        marked.into(),
    ]
}
