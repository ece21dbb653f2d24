//! Reading the maps folder, in time that grows only as the number of its files.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use buscaminas_maps::{Bundled, MAPS};

use super::{Library, LibraryMap, Origin};
use crate::map::{self, Format};
use crate::store::board_file::{extension, named_after, read_pack, stem};
use crate::store::{StoreError, disk, open_bytes};

/// The bundled maps, and those in `folder`.
pub(super) fn scan(folder: Option<&Path>) -> Library {
    let mut scan = Scan::default();
    for &Bundled { id, ron, .. } in MAPS {
        let map = map::read(ron.as_bytes(), None).expect("a test reads every bundled map").map;
        scan.add(id.into(), LibraryMap::new(map, Origin::Bundled, None));
    }
    for path in folder.map(|folder| scan.entries(folder)).unwrap_or_default() {
        if path.is_dir() {
            let pack = take_name(&mut scan.packs, folder_name(&path));
            scan.entries(&path).iter().for_each(|file| scan.add_file(file, Some(&pack)));
        } else {
            scan.add_file(&path, None);
        }
    }
    scan.library
}

/// The name of the pack that a folder is.
pub(super) fn folder_name(folder: &Path) -> String {
    map::label(&folder.file_name().unwrap_or_default().to_string_lossy())
}

#[derive(Default)]
struct Scan {
    library: Library,
    /// Each id in use, in small letters, with the last number that a namesake was given.
    ids: HashMap<String, usize>,
    /// The same for the names of packs.
    packs: HashMap<String, usize>,
}

impl Scan {
    /// In the order that people expect: `2` comes before `10`.
    fn entries(&mut self, folder: &Path) -> Vec<PathBuf> {
        let entries = disk::entries_in(folder).map_err(|error| self.library.broken.push(error));
        let named = |path: PathBuf| (folder_name(&path).to_lowercase(), path);
        let mut entries: Vec<_> = entries.unwrap_or_default().into_iter().map(named).collect();
        entries.sort_by(|(one, _), (other, _)| alphanumeric_sort::compare_str(one, other));
        entries.into_iter().map(|(_, path)| path).collect()
    }

    fn add_file(&mut self, path: &Path, folder: Option<&str>) {
        if extension(path).and_then(Format::from_extension).is_some()
            && path.is_file()
            && let Err(error) = self.read_file(path, folder)
        {
            self.library.broken.push(error);
        }
    }

    fn read_file(&mut self, path: &Path, folder: Option<&str>) -> Result<(), StoreError> {
        let bytes = disk::read_file(path)?;
        let id = folder.map_or_else(|| stem(path), |folder| format!("{folder}/{}", stem(path)));
        let is_text = extension(path).and_then(Format::from_extension) == Some(Format::Text);
        let codes = if is_text { read_pack(&bytes, Some(path)) } else { Vec::new() };
        let entry = |map, pack: Option<&str>| {
            LibraryMap::new(map, Origin::Saved(path.into()), pack.map(String::from))
        };
        if codes.is_empty() {
            let map = named_after(open_bytes(&bytes, path)?.map()?, path);
            self.add(id, entry(map, folder));
            return Ok(());
        }
        let pack = folder.map_or_else(|| take_name(&mut self.packs, stem(path)), String::from);
        let prefix = if folder.is_some() { &id } else { &pack };
        for (code, number) in codes.into_iter().zip(1..) {
            match code {
                Ok(map) => self.add(
                    format!("{prefix}/{number}"),
                    LibraryMap { shares_file: true, ..entry(map, Some(&pack)) },
                ),
                Err(error) => self.library.broken.push(StoreError::Board(path.into(), error)),
            }
        }
        Ok(())
    }

    fn add(&mut self, wanted_id: String, entry: LibraryMap) {
        self.library.maps.push(LibraryMap { id: take_name(&mut self.ids, wanted_id), ..entry });
    }
}

/// `wanted` or, if that is taken, the first free one of `wanted-2`, `wanted-3` and so on.
fn take_name(taken: &mut HashMap<String, usize>, wanted: String) -> String {
    let mut name = wanted.clone();
    while taken.contains_key(&name.to_lowercase()) {
        let number = taken.entry(wanted.to_lowercase()).or_default();
        *number += 1;
        name = format!("{wanted}-{number}");
    }
    taken.insert(name.to_lowercase(), 1);
    name
}
