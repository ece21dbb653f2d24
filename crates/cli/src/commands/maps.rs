//! `maps`: the bundled maps and the player's own.

use buscaminas_core::job::Progress;
use buscaminas_core::rules::Coord;
use buscaminas_core::solver::{Fairness, Grade, Verdict};
use buscaminas_core::store::{LibraryMap, Origin, Store, Win};
use buscaminas_core::text::Text;
use buscaminas_core::tr;
use serde::Serialize;

use crate::failure::Result;
use crate::output::{Output, Table};

#[derive(Serialize)]
struct Listed<'a> {
    name: &'a str,
    rows: usize,
    cols: usize,
    mines: usize,
    title: &'a str,
    author: &'a str,
    description: &'a str,
    bundled: bool,
    pack: Option<&'a str>,
    won: bool,
    start: Option<[usize; 2]>,
    solvable: Option<bool>,
    logic: Option<Grade>,
}

pub(super) fn run(store: &Store, out: &mut Output) -> Result {
    let (library, text) = (store.library(), out.text);
    library.broken.iter().for_each(|error| out.warn(&text.say(error)));
    let wins =
        store.games().wins().map_err(|error| out.warn(&text.say(&error))).unwrap_or_default();
    let mut maps = library.maps.iter().map(|entry| (entry, wins.of(&entry.map)));
    if out.look.json {
        return maps.try_for_each(|(entry, win)| out.json(&listed(entry, win)));
    }
    table(maps, text).print_paragraph(out)?;
    out.say(&tr!(text, "maps-how"))
}

pub(crate) fn table<'a>(
    maps: impl Iterator<Item = (&'a LibraryMap, Option<Win>)>,
    text: Text,
) -> Table {
    let mut table = Table::new([
        tr!(text, "heading-name"),
        tr!(text, "heading-title"),
        tr!(text, "heading-size"),
        tr!(text, "heading-mines"),
        tr!(text, "heading-logic"),
        tr!(text, "heading-result"),
    ]);
    maps.for_each(|(entry, win)| table.add(row(entry, win, text)));
    table
}

/// The answer for scripts, unless the solver found none.
pub(crate) fn is_solvable(verdict: &Verdict) -> Option<bool> {
    (verdict.fairness() != Fairness::Unknown).then_some(verdict.is_solvable())
}

fn listed(LibraryMap { id, origin, map, pack, .. }: &LibraryMap, win: Option<Win>) -> Listed<'_> {
    let verdict = map.verdict(&Progress::default());
    Listed {
        name: id,
        rows: map.layout().size().rows(),
        cols: map.layout().size().cols(),
        mines: map.layout().mines(),
        title: map.name(),
        author: map.author(),
        bundled: *origin == Origin::Bundled,
        description: map.description(),
        pack: pack.as_deref(),
        won: win.is_some(),
        start: map.start().map(Coord::one_based),
        solvable: verdict.as_ref().and_then(is_solvable),
        logic: verdict.and_then(|verdict| verdict.grade()),
    }
}

fn row(LibraryMap { id, map, .. }: &LibraryMap, win: Option<Win>, text: Text) -> [String; 6] {
    [
        id.clone(),
        text.map_name(map),
        text.say(&map.layout().size()),
        map.layout().mines().to_string(),
        map.verdict(&Progress::default())
            .map_or_else(|| tr!(text, "map-no-start"), |verdict| text.verdict_label(&verdict)),
        win.map(|win| text.say(&win)).unwrap_or_default(),
    ]
}
