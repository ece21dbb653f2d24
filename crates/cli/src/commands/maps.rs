//! `maps`: the bundled maps and the player's own.

use buscaminas_core::job::Progress;
use buscaminas_core::map::Map;
use buscaminas_core::rules::Coord;
use buscaminas_core::solver::{self, Fairness};
use buscaminas_core::store::{LibraryMap, Origin, Store};
use buscaminas_core::text::Text;
use buscaminas_core::tr;
use serde::Serialize;

use crate::failure::Outcome;
use crate::output::{Output, Table};

#[derive(Serialize)]
struct Listed<'a> {
    name: &'a str,
    rows: usize,
    cols: usize,
    mines: usize,
    title: &'a str,
    author: &'a str,
    bundled: bool,
    start: Option<[usize; 2]>,
    solvable: Option<bool>,
}

pub(super) fn run(store: &Store, out: &mut Output) -> Outcome {
    let (library, text) = (store.library(), out.text);
    library.broken.iter().for_each(|error| out.warn(&text.say(error)));
    if out.look.json {
        return library.maps.iter().try_for_each(|entry| out.json(&listed(entry)));
    }
    table(library.maps.iter(), text).print_paragraph(out)?;
    out.say(&tr!(text, "maps-how"))
}

pub(crate) fn table<'a>(maps: impl Iterator<Item = &'a LibraryMap>, text: Text) -> Table {
    let mut table = Table::new([
        tr!(text, "heading-name"),
        tr!(text, "heading-title"),
        tr!(text, "heading-size"),
        tr!(text, "heading-mines"),
        tr!(text, "heading-logic"),
    ]);
    maps.for_each(|entry| table.add(row(entry, text)));
    table
}

/// Whether logic clears the map from its start cell, if it has one.
pub(super) fn fairness(map: &Map) -> Option<Fairness> {
    Some(solver::verdict(map.layout(), map.start()?, &Progress::default()).fairness())
}

/// The answer for scripts, unless the solver found none.
pub(super) fn is_solvable(fairness: Fairness) -> Option<bool> {
    (fairness != Fairness::Unknown).then_some(matches!(fairness, Fairness::Solvable(_)))
}

fn listed(LibraryMap { id, origin, map, .. }: &LibraryMap) -> Listed<'_> {
    Listed {
        name: id,
        rows: map.layout().size().rows(),
        cols: map.layout().size().cols(),
        mines: map.layout().mines(),
        title: map.name(),
        author: map.author(),
        bundled: *origin == Origin::Bundled,
        start: map.start().map(Coord::one_based),
        solvable: fairness(map).and_then(is_solvable),
    }
}

fn row(LibraryMap { id, map, .. }: &LibraryMap, text: Text) -> [String; 5] {
    [
        id.clone(),
        text.map_name(map),
        text.say(&map.layout().size()),
        map.layout().mines().to_string(),
        fairness(map).map_or_else(|| tr!(text, "map-no-start"), |fairness| text.say(&fairness)),
    ]
}
