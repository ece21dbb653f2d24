//! The maps that have a name: those that come with the game, and the player's own.

use std::path::{Path, PathBuf};

use buscaminas_maps::{Bundled, MAPS};
use deunicode::deunicode;

use super::board_file::{extension, read_map, write_map};
use super::pasted_path::pasted_path;
use super::{DiskFault, Opened, Overwrite, Store, StoreError, disk, open};
use crate::map::{self, Format, Map, Reading};

/// Every map that has a name.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Library {
    /// The bundled maps, easiest first, and then the saved ones.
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
        let mut library = Library { maps: bundled().collect(), broken: Vec::new() };
        let files = self.maps_folder().map_or(Ok(Vec::new()), |folder| disk::files_in(&folder));
        let files = files.map_err(|error| library.broken.push(error)).unwrap_or_default();
        for path in files {
            if extension(&path).and_then(Format::from_extension).is_some() {
                library.add(path);
            }
        }
        library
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
        self.open_text(wanted)?.reading()
    }

    /// Opens what a player means by typed or pasted text: a file (its path may be quoted, or a
    /// `file://` URI), the id or title of a map in the library, or something given in place, such
    /// as a share code, a link or a whole text file.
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
            return Ok(Reading::new(found.map.clone(), Format::Ron).into());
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
        if path.is_dir() || path.extension().is_some() || wanted.contains(std::path::is_separator) {
            return open(path);
        }
        let known = library.maps.into_iter().map(|entry| entry.id).collect();
        Err(StoreError::NoSuchMap { wanted: wanted.into(), known })
    }

    /// Saves `map` in the library, in a file named after it, and gives that file's path.
    pub fn save_map(&self, map: &Map, overwrite: Overwrite) -> Result<PathBuf, StoreError> {
        let folder = self.maps_folder()?;
        disk::make_folder(&folder)?;
        let path = folder.join(map_file_name(map.name()));
        write_map(&path, map, overwrite).map(|_| path)
    }

    /// Deletes the saved map with this [`LibraryMap::id`]. Bundled maps stay.
    pub fn delete_map(&self, id: &str) -> Result<(), StoreError> {
        match self.library().maps.into_iter().find(|entry| entry.id == id).map(|entry| entry.origin)
        {
            Some(Origin::Saved(path)) => disk::remove_if_there(&path),
            Some(Origin::Bundled) => Err(StoreError::Write(id.into(), DiskFault::Denied)),
            None => Err(StoreError::Read(id.into(), DiskFault::NotFound)),
        }
    }

    /// The folder of the saved maps. It may not exist yet.
    pub fn maps_folder(&self) -> Result<PathBuf, StoreError> {
        Ok(self.data_folder()?.join("maps"))
    }
}

impl Library {
    fn add(&mut self, path: PathBuf) {
        let map = match read_map(&path) {
            Ok(reading) => reading.map,
            Err(error) => return self.broken.push(error),
        };
        let stem = stem(&path);
        let is_free = |id: &String| {
            self.maps.iter().all(|other| other.id.to_lowercase() != id.to_lowercase())
        };
        let numbered = (2..).map(|number| format!("{stem}-{number}"));
        let id = std::iter::once(stem.clone()).chain(numbered).find(is_free).unwrap_or_default();
        let map = if map.name().is_empty() { map.with_name(&stem) } else { map };
        self.maps.push(LibraryMap { id, origin: Origin::Saved(path), map });
    }

    /// The map with this id or, failing that, this name or Spanish alias. Accents may be left
    /// out, but they still tell `año` from `ano`.
    fn find(&self, wanted: &str) -> Option<&LibraryMap> {
        let with_id = |id: &str| self.maps.iter().find(|entry| entry.id == id);
        let named = |key: fn(&str) -> String| {
            let wanted = Some(key(wanted)).filter(|key| !key.is_empty())?;
            (self.maps.iter().find(|entry| key(&entry.id) == wanted))
                .or_else(|| self.maps.iter().rfind(|entry| key(entry.map.name()) == wanted))
        };
        with_id(wanted).or_else(|| named(key)).or_else(|| named(ascii_key)).or_else(|| {
            let wanted = ascii_key(wanted);
            with_id(MAPS.iter().find(|bundled| ascii_key(bundled.alias) == wanted)?.id)
        })
    }
}

fn bundled() -> impl Iterator<Item = LibraryMap> {
    MAPS.iter().map(|&Bundled { id, ron, .. }| {
        let reading = map::read(ron.as_bytes(), None).expect("a test reads every bundled map");
        LibraryMap { id: id.into(), origin: Origin::Bundled, map: reading.map }
    })
}

fn stem(path: &Path) -> String {
    map::label(&path.file_stem().unwrap_or_default().to_string_lossy())
}

/// A name without what people vary when they type it: case and word breaks.
fn key(name: &str) -> String {
    name.to_lowercase().replace([' ', '-', '_'], "")
}

/// The [`key`] of a name as any keyboard can type it.
fn ascii_key(name: &str) -> String {
    key(&deunicode(name))
}

/// The name of the file for a map called `name`, as the library would have it.
///
/// ```
/// assert_eq!(buscaminas_core::store::map_file_name("../El cañón"), "el-cañón.ron");
/// ```
pub fn map_file_name(name: &str) -> String {
    file_stem(name) + ".ron"
}

/// A file name that every system allows and that cannot leave its folder, whatever `name` holds.
fn file_stem(name: &str) -> String {
    let name = name.to_lowercase();
    let words = name.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    let stem = words.collect::<Vec<_>>().join("-");
    // Windows keeps these names for devices.
    let base = stem.trim_end_matches(char::is_numeric);
    match base {
        _ if stem.is_empty() => "map".into(),
        "con" | "prn" | "aux" | "nul" | "com" | "lpt" => stem + "-map",
        _ => stem,
    }
}
