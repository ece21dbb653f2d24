//! The maps that have a name: those that come with the game, and the player's own.
//!
//! A folder among them, or a text file of share codes, is a *pack*: maps to be played in order.

mod names;
mod scan;

use std::path::{Path, PathBuf};

use buscaminas_maps::MAPS;
pub use names::map_file_name;
use names::{ascii_key, file_stem, key, sort_by_likeness};

use super::board_file::{stem, write_map};
use super::pasted_path::pasted_path;
use super::{DiskFault, Opened, Overwrite, Store, StoreError, disk, open};
use crate::map::{self, Format, Map, Reading};

/// Every map that has a name.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Library {
    /// The bundled maps, easiest first, and then the saved ones. Those of a pack are together.
    pub maps: Vec<LibraryMap>,
    /// Why each of the other files in the maps folder cannot be used.
    pub broken: Vec<StoreError>,
}

/// A map in the [`Library`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct LibraryMap {
    /// What [`Store::find_map`] knows it by. No two maps share it, and it is safe to print.
    pub id: String,
    /// Where it is kept.
    pub origin: Origin,
    /// The map. [`Text::map_name`](crate::text::Text::map_name) gives its title.
    pub map: Map,
    /// The name of its pack, if it is a saved map in one. It is safe to print.
    pub pack: Option<String>,
    /// Whether its file is a text of share codes, which holds other maps too.
    shares_file: bool,
}

impl LibraryMap {
    fn new(map: Map, origin: Origin, pack: Option<String>) -> Self {
        Self { id: String::new(), origin, map, pack, shares_file: false }
    }

    /// The file that holds this map and no other, and so can be saved over or deleted.
    pub(crate) fn own_file(&self) -> Option<&Path> {
        match &self.origin {
            Origin::Saved(path) if !self.shares_file => Some(path),
            Origin::Saved(_) | Origin::Bundled => None,
        }
    }

    /// Whether the two are in one pack.
    pub(crate) fn is_packed_with(&self, other: &Self) -> bool {
        self.pack.is_some() && self.pack == other.pack
    }
}

/// Where a map of the [`Library`] is kept.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Origin {
    /// In the program.
    Bundled,
    /// In this file.
    Saved(PathBuf),
}

impl Store {
    /// Lists the bundled maps, and the files in the maps folder.
    pub fn library(&self) -> Library {
        scan::scan(self.maps_folder().ok().as_deref())
    }

    /// The board of whatever [`Store::open_text`] finds for `wanted`.
    ///
    /// ```
    /// use buscaminas_core::store::Store;
    ///
    /// let store = Store::at(tempfile::tempdir()?.path());
    /// let classroom = store.find_map("Classroom")?.map;
    /// assert_eq!(store.find_map(&classroom.share_code())?.map.layout(), classroom.layout());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn find_map(&self, wanted: &str) -> Result<Reading, StoreError> {
        let opened = self.open_text(wanted)?;
        Ok(Reading { map: opened.named_map()?, ..opened.reading()? })
    }

    /// Opens what a player means by typed or pasted text: a file (its path may be quoted, or a
    /// `file://` URI), the id or title of a map or a pack in the library, or something given in
    /// place, such as a share code, a link or a whole text file.
    ///
    /// ```
    /// use buscaminas_core::store::Store;
    ///
    /// let store = Store::at(tempfile::tempdir()?.path());
    /// assert_eq!(store.open_text("03 02 00 01 02 00")?.format.id(), "mbf-hex");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn open_text(&self, wanted: &str) -> Result<Opened, StoreError> {
        let path = &pasted_path(wanted);
        if path.exists() && !path.is_dir() {
            return open(path);
        }
        let library = self.library();
        if let Some(found) = library.find(wanted.trim()) {
            return Ok(Reading {
                pack: library.pack_of(found),
                ..Reading::new(found.map.clone(), Format::Ron)
            }
            .into());
        }
        let is_meant = |path: &Path| ascii_key(&stem(path)) == ascii_key(wanted);
        if let Some(broken) = library
            .broken
            .iter()
            .find(|error| matches!(error, StoreError::Board(path, _) if is_meant(path)))
        {
            return Err(broken.clone());
        }
        if map::has_signature(wanted) || wanted.trim().contains(['\n', '\r']) {
            return open::read(wanted.as_bytes(), None);
        }
        let names_a_pack = wanted
            .split_once('/')
            .is_some_and(|(pack, _)| library.first_of_pack(pack, ascii_key).is_some());
        let looks_like_a_path =
            path.extension().is_some() || wanted.contains(std::path::is_separator);
        if path.is_dir() || looks_like_a_path && !names_a_pack {
            return open(path);
        }
        let mut packs: Vec<_> =
            library.maps.iter().filter_map(|entry| entry.pack.clone()).collect();
        packs.dedup();
        let mut known: Vec<_> =
            packs.into_iter().chain(library.maps.into_iter().map(|entry| entry.id)).collect();
        sort_by_likeness(&mut known, wanted);
        Err(StoreError::NoSuchMap { wanted: wanted.into(), known })
    }

    /// Saves `map` in the library, in a file named after it, and gives that file's path.
    pub fn save_map(&self, map: &Map, overwrite: Overwrite) -> Result<PathBuf, StoreError> {
        self.save_map_in("", map, overwrite)
    }

    /// As [`Store::save_map`], in the folder of the `pack` with this name, unless that is empty.
    pub fn save_map_in(
        &self,
        pack: &str,
        map: &Map,
        overwrite: Overwrite,
    ) -> Result<PathBuf, StoreError> {
        let mut folder = self.maps_folder()?;
        if !pack.trim().is_empty() {
            let is_meant =
                |path: &PathBuf| key(&scan::folder_name(path)) == key(pack) && path.is_dir();
            let existing = disk::entries_in(&folder)?.into_iter().find(is_meant);
            folder = existing.unwrap_or_else(|| folder.join(file_stem(pack)));
        }
        disk::make_folder(&folder)?;
        let path = folder.join(map_file_name(map.name()));
        write_map(&path, map, overwrite).map(|_| path)
    }

    /// Makes the folder of `file`, if that is the library or a pack in it. Any other missing folder
    /// is more likely a slip, and is left to fail.
    pub fn make_library_folder_for(&self, file: &Path) -> Result<(), StoreError> {
        let absolute = |path: &Path| std::path::absolute(path).ok();
        let library = self.maps_folder().ok().and_then(|folder| absolute(&folder));
        match (library, file.parent().and_then(absolute)) {
            (Some(library), Some(folder))
                if folder.ancestors().take(2).any(|above| above == library) =>
            {
                disk::make_folder(&folder)
            }
            _ => Ok(()),
        }
    }

    /// Deletes the saved map with this [`LibraryMap::id`], if it has a file to itself.
    pub fn delete_map(&self, id: &str) -> Result<(), StoreError> {
        match self.library().maps.iter().find(|entry| entry.id == id).map(LibraryMap::own_file) {
            Some(Some(path)) => disk::remove_if_there(path),
            Some(None) => Err(StoreError::Write(id.into(), DiskFault::Denied)),
            None => Err(StoreError::Read(id.into(), DiskFault::NotFound)),
        }
    }

    /// The maps of the first pack in the library that has `map`.
    pub(crate) fn pack_with(&self, map: &Map) -> Vec<Map> {
        let library = self.library();
        let found = library.maps.iter().find(|entry| entry.map == *map && entry.pack.is_some());
        found.map(|entry| library.pack_of(entry)).unwrap_or_default()
    }

    /// The folder of the saved maps. It may not exist yet.
    pub fn maps_folder(&self) -> Result<PathBuf, StoreError> {
        Ok(self.data_folder()?.join("maps"))
    }
}

impl Library {
    fn pack_of(&self, entry: &LibraryMap) -> Vec<Map> {
        let fellows = self.maps.iter().filter(|other| entry.is_packed_with(other));
        fellows.map(|other| other.map.clone()).collect()
    }

    fn first_of_pack(&self, name: &str, key: fn(&str) -> String) -> Option<&LibraryMap> {
        let wanted = key(name);
        let mut firsts = self.maps.chunk_by(|one, next| one.pack == next.pack).map(|pack| &pack[0]);
        firsts.find(|first| first.pack.as_ref().is_some_and(|pack| key(pack) == wanted))
    }

    /// The map with this id or, failing that, the first of this pack, or the one with this name or
    /// Spanish alias. Accents may be left out, but they still tell `año` from `ano`.
    fn find(&self, wanted: &str) -> Option<&LibraryMap> {
        let with_id = |id: &str| self.maps.iter().find(|entry| entry.id == id);
        let named = |key: fn(&str) -> String| {
            let wanted = Some(key(wanted)).filter(|key| !key.is_empty())?;
            (self.maps.iter().find(|entry| key(&entry.id) == wanted))
                .or_else(|| self.first_of_pack(&wanted, key))
                .or_else(|| self.maps.iter().rfind(|entry| key(entry.map.name()) == wanted))
        };
        with_id(wanted).or_else(|| named(key)).or_else(|| named(ascii_key)).or_else(|| {
            let wanted = ascii_key(wanted);
            with_id(MAPS.iter().find(|bundled| ascii_key(bundled.alias) == wanted)?.id)
        })
    }
}
