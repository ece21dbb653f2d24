//! Editing, reading and writing the largest map.

#![allow(clippy::unwrap_used)]

use buscaminas_core::editor::{Edit, Editor, Turn};
use buscaminas_core::map::{self, Format, Map};
use buscaminas_core::rules::{Coord, FirstProbe, Level, Size, Spec, greedy_zini};
use buscaminas_core::store::Store;
use divan::Bencher;

fn main() {
    divan::main();
}

/// A square map with a mine in every sixth cell.
fn square(side: usize) -> Map {
    let (size, start) = (Size::new(side, side).unwrap(), Coord::new(0, 0));
    let layout = FirstProbe::Opening.deal(Spec::new(size, size.cells() / 6).unwrap(), start, 1);
    Map::new(layout, Some(start)).unwrap()
}

#[divan::bench(args = [30, 1000], sample_count = 10)]
fn zini(bencher: Bencher, side: usize) {
    let map = square(side);
    bencher.bench(|| greedy_zini(map.layout()));
}

#[divan::bench(args = [9, 1000])]
fn stroke_and_undo(bencher: Bencher, side: usize) {
    let mut editor = Editor::new(square(side).to_draft());
    let from = Coord::new(4, 0);
    bencher.bench_local(|| {
        editor.begin_stroke(from, editor.brush_at(from));
        editor.extend_stroke(Coord::new(4, 8));
        editor.undo()
    });
}

#[divan::bench(sample_count = 20)]
fn rotate_largest(bencher: Bencher) {
    let mut editor = Editor::new(square(1000).to_draft());
    bencher.bench_local(|| editor.apply(Edit::Rotate(Turn::Clockwise)));
}

#[divan::bench(args = [Format::Ron, Format::Text, Format::Mine], sample_count = 10)]
fn read_largest(bencher: Bencher, format: Format) {
    let file = format.write(&square(1000)).unwrap();
    bencher.bench(|| map::read(&file, None).unwrap());
}

/// A store with 10,000 saved maps of beginner size.
fn crowded_store() -> (tempfile::TempDir, Store) {
    let folder = tempfile::tempdir().unwrap();
    let store = Store::at(folder.path());
    let maps = store.maps_folder().unwrap();
    std::fs::create_dir(&maps).unwrap();
    for seed in 0..10_000 {
        let layout = FirstProbe::Risky.deal(Level::Beginner.spec(), Coord::default(), seed);
        let map = Map::new(layout, None).unwrap().with_name(&format!("Exercise {seed}"));
        std::fs::write(maps.join(format!("map-{seed}.ron")), Format::Ron.write(&map).unwrap())
            .unwrap();
    }
    (folder, store)
}

#[divan::bench(args = ["cat", "map-9999", "mistyped"], sample_count = 5)]
fn find_among_10000_maps(bencher: Bencher, wanted: &str) {
    let (_folder, store) = crowded_store();
    bencher.bench(|| store.find_map(wanted));
}
