//! The library: the player's maps and the bundled ones, each with a preview and a verdict.

use std::ops::Range;
use std::time::Duration;

use super::{Confirmation, Effect, Message, Tone};
use crate::app::{App, Now};
use crate::job::Answer;
use crate::map::Map;
use crate::rules::{Coord, Grid, Tile};
use crate::session::{Board, Command, Options, Session, Setup};
use crate::solver::{Fairness, Verdict};
use crate::store::{LibraryMap, Origin, StoreError, Win};
use crate::text::{Say, Text};
use crate::tr;

/// The player's packs, their other maps, and then the bundled ones.
#[derive(Debug)]
pub struct MapList {
    items: Vec<MapItem>,
    shelves: Vec<Shelf>,
    broken: Vec<StoreError>,
    shows_mines: bool,
}

/// The maps of a [`MapList`] that go under one heading, which [`Say`] gives.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Shelf {
    /// Their places in [`MapList::items`].
    pub items: Range<usize>,
    /// How many of them have been won.
    won: usize,
    kind: ShelfKind,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum ShelfKind {
    Pack(String),
    Saved,
    Bundled,
}

/// One map of a [`MapList`]. Its preview and verdict are worked out when it is first looked at.
#[derive(Debug)]
pub struct MapItem {
    entry: LibraryMap,
    win: Option<Win>,
    verdict: Answer<Option<Verdict>>,
    opening: Option<Grid<Tile>>,
}

/// What can be done with a map of the library. [`Say`] gives its label.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum MapAction {
    /// Plays it.
    Play,
    /// Edits it, or a copy if it has no file of its own.
    Edit,
    /// Copies its share code.
    CopyCode,
    /// Deletes its file. Ask [`MapItem::confirm_delete`] first.
    Delete,
    /// Switches the mines in every preview.
    ShowMines,
}

impl MapList {
    /// Reads the maps as they are on disk now.
    pub fn load(app: &mut App) -> Self {
        // The maps can be played without the games database, whose faults are told elsewhere.
        let (library, wins) = (app.store().library(), app.games().wins().unwrap_or_default());
        let item = |entry: LibraryMap| MapItem {
            win: wins.of(&entry.map),
            entry,
            verdict: Answer::None,
            opening: None,
        };
        let mut items: Vec<_> = library.maps.into_iter().map(item).collect();
        items.sort_by_key(|item| (item.entry.pack.is_none(), item.entry.origin == Origin::Bundled));
        let mut end = 0;
        let shelf = |items: &[MapItem]| {
            end += items.len();
            let won = items.iter().filter(|item| item.win.is_some()).count();
            Shelf { items: end - items.len()..end, won, kind: ShelfKind::of(&items[0].entry) }
        };
        let is_alike =
            |one: &MapItem, next: &MapItem| ShelfKind::of(&one.entry) == ShelfKind::of(&next.entry);
        let shelves = items.chunk_by(is_alike).map(shelf).collect();
        Self { items, shelves, broken: library.broken, shows_mines: false }
    }

    /// The maps.
    pub fn items(&self) -> &[MapItem] {
        &self.items
    }

    /// The groups of maps, in order. None is empty.
    pub fn shelves(&self) -> &[Shelf] {
        &self.shelves
    }

    /// Why each of the other files in the maps folder cannot be used.
    pub fn broken(&self) -> &[StoreError] {
        &self.broken
    }

    /// Whether the previews show the mines.
    pub fn shows_mines(&self) -> bool {
        self.shows_mines
    }

    /// Gets the map at `index` ready to be drawn. Call it in each frame for those in view.
    pub fn look_at(&mut self, index: usize, app: &App) {
        let Some(MapItem { entry, verdict, opening, .. }) = self.items.get_mut(index) else {
            return;
        };
        if opening.is_none() {
            *opening = Some(opening_of(&entry.map));
            let map = entry.map.clone();
            *verdict = Answer::ask(app.waker(), move |progress| map.verdict(progress));
        }
        verdict.update(Duration::ZERO);
    }

    /// What the preview of `item` shows at `at`: what its start cell opens, or else the mines.
    pub fn preview(&self, item: &MapItem, at: Coord) -> Tile {
        match self.shows_mines {
            true if item.entry.map.layout().is_mine(at) => Tile::UnfoundMine,
            true => Tile::Open(0),
            false => item.opening.as_ref().map_or(Tile::Covered, |opening| opening[at]),
        }
    }

    /// Does `action` with the map at `index`.
    pub fn perform(
        &mut self,
        action: MapAction,
        index: usize,
        app: &mut App,
        now: Now,
    ) -> Vec<Effect> {
        let Some(MapItem { entry, .. }) = self.items.get(index) else { return Vec::new() };
        let effect = match action {
            MapAction::Play => {
                let entries = self.items.iter().map(MapItem::entry);
                let pack = entries.filter(|other| entry.is_packed_with(other));
                let pack = pack.map(|other| other.map.clone()).collect();
                Some(Effect::play(entry.map.clone(), pack, app, now))
            }
            MapAction::Edit => {
                Some(Effect::edit(entry.map.clone(), entry.own_file().map(Into::into), app, now))
            }
            MapAction::CopyCode => Some(Effect::copy_code(&entry.map, app, now)),
            MapAction::Delete => {
                let failure = app.store().delete_map(&entry.id).err();
                *self = Self { shows_mines: self.shows_mines, ..Self::load(app) };
                failure.map(|error| Effect::failure(&error, app))
            }
            MapAction::ShowMines => {
                self.shows_mines = !self.shows_mines;
                if self.shows_mines {
                    self.items.iter().for_each(|item| app.reveal_map(&item.entry.map, now));
                }
                None
            }
        };
        effect.into_iter().collect()
    }
}

impl MapItem {
    /// The map, its id and where it is kept.
    pub fn entry(&self) -> &LibraryMap {
        &self.entry
    }

    /// Whether it has a file of its own, and so can be deleted.
    pub fn is_saved(&self) -> bool {
        self.entry.own_file().is_some()
    }

    /// How it has been won, if it has.
    pub fn win(&self) -> Option<Win> {
        self.win
    }

    /// The solver's verdict, once it is ready. A map with no cell to begin from has none.
    pub fn verdict(&self) -> Option<&Verdict> {
        self.verdict.get()?.as_ref()
    }

    /// The verdict in a word or two, or why there is none. The good tone is kept for a win.
    pub fn fairness(&self, text: Text) -> Message {
        let map = &self.entry.map;
        match (map.start().or(map.given().first().copied()), self.verdict()) {
            (None, _) => Message::new(Tone::Quiet, tr!(text, "map-no-start")),
            (_, None) if self.opening.is_some() && self.verdict.fraction().is_none() => {
                Message::new(Tone::Caution, text.say(&Fairness::Unknown))
            }
            (_, None) => Message::new(Tone::Quiet, tr!(text, "map-checking")),
            (_, Some(verdict)) => {
                let tone = if verdict.is_solvable() { Tone::Plain } else { Tone::Caution };
                Message::new(tone, text.verdict_label(verdict))
            }
        }
    }

    /// What the map is about, or else who made it.
    pub fn blurb(&self, text: Text) -> String {
        let map = &self.entry.map;
        text.map_blurb(map).unwrap_or_else(|| match map.author() {
            "" => tr!(text, "library-anonymous"),
            author => tr!(text, "library-by", author = author),
        })
    }

    /// What to ask before [`MapAction::Delete`].
    pub fn confirm_delete(&self, text: Text) -> Confirmation {
        Confirmation {
            title: tr!(text, "library-delete-title"),
            question: tr!(text, "library-delete-question", name = text.map_name(&self.entry.map)),
            confirm: text.say(&MapAction::Delete),
        }
    }
}

/// The board after a probe of its start cell: all that a player is given, so it spoils nothing.
fn opening_of(map: &Map) -> Grid<Tile> {
    let mut session = Session::new(Setup::new(Board::Map(map.clone()), Options::default(), 0));
    if let Some(start) = map.start() {
        // It is refused if a given zero has opened it already.
        let _ = session.apply(Command::Probe(start), Duration::ZERO);
    }
    let view = session.view(Duration::ZERO);
    Grid::from_fn(view.size(), |at| match view.tile(at) {
        open @ Tile::Open(_) => open,
        _ => Tile::Covered,
    })
}

impl ShelfKind {
    fn of(entry: &LibraryMap) -> Self {
        match (&entry.pack, &entry.origin) {
            (Some(name), _) => Self::Pack(name.clone()),
            (None, Origin::Saved(_)) => Self::Saved,
            (None, Origin::Bundled) => Self::Bundled,
        }
    }
}

impl Say for Shelf {
    fn say(&self, text: Text) -> String {
        let name = match &self.kind {
            ShelfKind::Pack(name) => name.clone(),
            ShelfKind::Saved => tr!(text, "library-yours"),
            ShelfKind::Bundled => tr!(text, "library-bundled"),
        };
        tr!(text, "library-shelf", name = name, won = self.won, count = self.items.len())
    }
}

impl Say for Win {
    fn say(&self, text: Text) -> String {
        match self {
            Self::Assisted => tr!(text, "library-won-assisted"),
            Self::Unassisted => tr!(text, "library-won"),
        }
    }
}

impl MapAction {
    /// Every action, for a front end to check that it offers them all.
    pub const ALL: &[Self] =
        &[Self::Play, Self::Edit, Self::CopyCode, Self::Delete, Self::ShowMines];
}

impl Say for MapAction {
    fn say(&self, text: Text) -> String {
        match self {
            Self::Play => tr!(text, "custom-play"),
            Self::Edit => tr!(text, "library-edit"),
            Self::CopyCode => tr!(text, "do-copy-code"),
            Self::Delete => tr!(text, "library-delete"),
            Self::ShowMines => tr!(text, "library-show-mines"),
        }
    }
}
