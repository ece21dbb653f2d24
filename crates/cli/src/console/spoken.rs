//! The board in sentences, for a screen reader.

use std::ops::Range;

use buscaminas_core::rules::{Coord, Grid, Move, Patch, Size, Tile};
use buscaminas_core::session::View;
use buscaminas_core::text::Text;
use buscaminas_core::tr;

use super::input::Part;
use super::reply::Change;

/// A longer list of cells is more than a listener can follow.
const MAX_LISTED: usize = 24;

/// A board that can be read out.
pub(super) trait Tiles: Copy {
    fn size(self) -> Size;

    fn tile(self, at: Coord) -> Tile;

    /// Whether flags are still to be put down, so that a number tells how many it lacks.
    fn is_in_play(self) -> bool;
}

impl Tiles for View<'_> {
    fn size(self) -> Size {
        View::size(self)
    }

    fn tile(self, at: Coord) -> Tile {
        View::tile(self, at)
    }

    fn is_in_play(self) -> bool {
        self.ending().is_none()
    }
}

impl Tiles for &Grid<Tile> {
    fn size(self) -> Size {
        Grid::size(self)
    }

    fn tile(self, at: Coord) -> Tile {
        self[at]
    }

    fn is_in_play(self) -> bool {
        true
    }
}

pub(super) fn introduction(view: View, text: Text) -> String {
    let (title, size) = (text.say(&view.title()), view.size());
    tr!(text, "spoken-board", title = title, rows = size.rows(), cols = size.cols())
}

/// A part of a game's board, or its status.
pub(super) fn read_game(part: Part, view: View, text: Text) -> Option<String> {
    if part == Part::Status { Some(status(view, text)) } else { read(part, view, text) }
}

/// A part of the board, unless it is off the board.
pub(super) fn read(part: Part, view: impl Tiles, text: Text) -> Option<String> {
    let size = view.size();
    let tile = |at| view.tile(at);
    match part {
        Part::Row(row) if row < size.rows() => Some(row_of(row, 0..size.cols(), tile, text)),
        Part::Column(col) if col < size.cols() => {
            let tiles = (0..size.rows()).map(|row| tile(Coord::new(row, col)));
            let cells = runs(0, tiles, text, |first, last, what| {
                tr!(
                    text,
                    "spoken-rows",
                    count = last - first + 1,
                    first = first,
                    last = last,
                    what = what
                )
            });
            Some(tr!(text, "spoken-column", number = col + 1, cells = cells))
        }
        Part::Around(at) if size.contains(at) => Some(around(at, view, text)),
        Part::Board => {
            Some(rows_of(size.patch_around(size.centre(), size.rows(), size.cols()), tile, text))
        }
        Part::Status | Part::Row(_) | Part::Column(_) | Part::Around(_) => None,
    }
}

pub(super) fn peek(view: View, text: Text) -> String {
    let tile = |at| view.peeked(at).map_or(Tile::Covered, Tile::from);
    view.peek().map(|peek| rows_of(peek.patch, tile, text)).unwrap_or_default()
}

/// What a move did. An ending speaks for itself, and nothing comes before it.
pub(super) fn change(change: Change, view: View, text: Text) -> Option<String> {
    match change {
        _ if view.ending().is_some() => None,
        Change::Played(Move::Mark(at)) => Some(match view.tile(at) {
            Tile::Covered => tr!(text, "spoken-unmarked", cell = at),
            Tile::Question => tr!(text, "spoken-questioned", cell = at),
            _ => tr!(text, "spoken-flagged", cell = at),
        }),
        Change::Played(Move::Probe(_) | Move::Chord(_)) => opened(view, text),
        Change::FlaggedAround(at) => Some(tr!(text, "spoken-flagged-around", cell = at)),
        Change::Undone(Some(undone)) => {
            Some(tr!(text, "spoken-undone", cell = cell_is(undone.cell(), view, text)))
        }
        Change::Undone(None) | Change::Bot(_) | Change::GaveUp => None,
    }
}

fn opened(view: View, text: Text) -> Option<String> {
    let opened = view.last_opened();
    let numbers = opened.iter().copied().filter(|&at| view.tile(at) != Tile::Open(0));
    if let [only] = *opened {
        return Some(tr!(text, "spoken-opened-one", cell = summary(only, view, text)));
    }
    let span = |side: fn(Coord) -> usize| {
        let places = opened.iter().map(|&at| side(at) + 1);
        places.clone().min().zip(places.max())
    };
    let ((top, bottom), (left, right)) = (span(Coord::row)?, span(Coord::col)?);
    let area = tr!(
        text,
        "spoken-opened",
        count = opened.len(),
        top = top,
        bottom = bottom,
        left = left,
        right = right
    );
    let detail = match numbers.clone().count() {
        0 => tr!(text, "spoken-all-zeros"),
        count @ 1..=MAX_LISTED => {
            let mut numbers: Vec<_> = numbers.collect();
            numbers.sort();
            let cells = list(numbers.into_iter(), view, text);
            tr!(text, "spoken-numbers", count = count, cells = cells)
        }
        count => tr!(text, "spoken-many-numbers", count = count),
    };
    Some(format!("{area} {detail}"))
}

pub(super) fn status(view: View, text: Text) -> String {
    tr!(
        text,
        "spoken-status",
        count = view.mines(),
        flags = view.flags(),
        interactions = view.interactions(),
        left = view.safe_cells_left()
    )
}

/// The wrong flags and the mines that had no flag, as far as they are few enough to tell.
pub(super) fn revealed(view: View, text: Text) -> impl Iterator<Item = String> {
    let cells = |tiles: &[Tile]| -> Vec<Coord> {
        let shown = view.ending().into_iter().flat_map(|_| view.size().coords());
        shown.filter(|&at| tiles.contains(&view.tile(at))).take(MAX_LISTED + 1).collect()
    };
    let (wrong, unfound) = (cells(&[Tile::WrongFlag]), cells(&[Tile::UnfoundMine, Tile::Exploded]));
    let wrong = match wrong.len() {
        0 => None,
        1..=MAX_LISTED => Some(tr!(text, "spoken-wrong-flags", cells = text.list(wrong))),
        _ => Some(tr!(text, "spoken-many-wrong-flags")),
    };
    let unfound = match unfound.len() {
        0 => None,
        1..=MAX_LISTED => Some(tr!(text, "spoken-unfound", cells = text.list(unfound))),
        _ => Some(tr!(text, "spoken-many-unfound")),
    };
    wrong.into_iter().chain(unfound)
}

/// A cell in a few words. A number also tells the flags that it lacks, and where they could go.
fn summary(at: Coord, view: impl Tiles, text: Text) -> String {
    let cell = cell_is(at, view, text);
    let (Tile::Open(mines @ 1..), true) = (view.tile(at), view.is_in_play()) else { return cell };
    let near = || view.size().neighbours(at);
    let flags = near().filter(|&near| view.tile(near) == Tile::Flag).count();
    let need = match usize::from(mines).checked_sub(flags) {
        Some(count) => tr!(text, "spoken-needs", count = count),
        None => tr!(text, "spoken-too-many-flags", count = flags - usize::from(mines)),
    };
    let covered: Vec<_> = near().filter(|&near| view.tile(near).can_be_probed()).collect();
    let count = covered.len();
    let cells = if count == near().count() {
        tr!(text, "spoken-all-around", count = count)
    } else {
        text.list(covered)
    };
    tr!(text, "spoken-summary", cell = cell, need = need, count = count, cells = cells)
}

/// A cell's summary as a sentence of its own.
pub(super) fn describe(at: Coord, view: impl Tiles, text: Text) -> String {
    format!("{}.", summary(at, view, text))
}

/// A cell's summary, and then the neighbours that the summary leaves out, but for zeros.
fn around(at: Coord, view: impl Tiles, text: Text) -> String {
    let lists_covered = matches!(view.tile(at), Tile::Open(1..)) && view.is_in_play();
    let is_untold = |&near: &Coord| match view.tile(near) {
        Tile::Open(mines) => mines > 0,
        tile => !(lists_covered && tile.can_be_probed()),
    };
    match list(view.size().neighbours(at).filter(is_untold), view, text) {
        cells if cells.is_empty() => describe(at, view, text),
        cells => tr!(text, "spoken-around", centre = summary(at, view, text), cells = cells),
    }
}

fn cell_is(at: Coord, view: impl Tiles, text: Text) -> String {
    tr!(text, "spoken-cell", cell = at, what = text.say(&view.tile(at)))
}

pub(super) fn list(cells: impl Iterator<Item = Coord>, view: impl Tiles, text: Text) -> String {
    cells.map(|at| cell_is(at, view, text)).collect::<Vec<_>>().join("; ")
}

/// The first `most` of `cells` by name, and a count of the rest. `None` if there is no cell.
pub(super) fn some_of(
    cells: impl IntoIterator<Item = Coord>,
    most: usize,
    text: Text,
) -> Option<String> {
    let mut cells = cells.into_iter();
    let mut names: Vec<_> = cells.by_ref().take(most).map(|at| at.to_string()).collect();
    if let count @ 1.. = cells.count() {
        names.push(tr!(text, "odds-more", count = count));
    }
    (!names.is_empty()).then(|| text.list(names))
}

fn rows_of(patch: Patch, tile: impl Fn(Coord) -> Tile + Copy, text: Text) -> String {
    patch.rows().map(|row| row_of(row, patch.cols(), tile, text)).collect::<Vec<_>>().join("\n")
}

fn row_of(row: usize, cols: Range<usize>, tile: impl Fn(Coord) -> Tile, text: Text) -> String {
    let tiles = cols.clone().map(|col| tile(Coord::new(row, col)));
    let cells = runs(cols.start, tiles, text, |first, last, what| {
        tr!(
            text,
            "spoken-columns",
            count = last - first + 1,
            first = first,
            last = last,
            what = what
        )
    });
    tr!(text, "spoken-row", number = row + 1, cells = cells)
}

/// Words each run of like tiles once. `say` gets its first and last places, counted from 1.
fn runs(
    skipped: usize,
    tiles: impl Iterator<Item = Tile>,
    text: Text,
    say: impl Fn(usize, usize, String) -> String,
) -> String {
    let (tiles, mut last): (Vec<_>, _) = (tiles.collect(), skipped);
    let run = |run: &[Tile]| {
        last += run.len();
        say(last + 1 - run.len(), last, text.say(&run[0]))
    };
    tiles.chunk_by(PartialEq::eq).map(run).collect::<Vec<_>>().join(". ")
}
