//! Files and the library, each in a folder of its own.

use std::fs;

use buscaminas_core::map::Format;
use buscaminas_core::store::{
    self, DiskFault, MAX_FILE_BYTES, Origin, Overwrite, Store, StoreError,
};
use buscaminas_core::text::{Language, Text};
use tempfile::TempDir;

use crate::sketch;

const NEWER: &str = "Map(version: 99, hexagons: true)";

pub(crate) fn home() -> (TempDir, Store) {
    let folder = tempfile::tempdir().expect("there is a temporary folder");
    let store = Store::at(folder.path().join("home"));
    (folder, store)
}

fn fault<T>(result: Result<T, StoreError>) -> Option<DiskFault> {
    result.err()?.disk_fault().cloned()
}

fn saved_ids(store: &Store) -> Vec<String> {
    let saved = store.library().maps.into_iter().filter(|entry| entry.origin != Origin::Bundled);
    saved.map(|entry| entry.id).collect()
}

#[test]
fn looking_creates_nothing() {
    let (folder, store) = home();
    assert_eq!(store.library().broken, []);
    assert_eq!((store.draft_slot().recover(), store.draft_slot().clear()), (Ok(None), Ok(())));
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 0);
}

#[test]
fn a_failure_names_the_path_and_the_cause() {
    let (folder, _) = home();
    let missing = folder.path().join("missing.ron");
    assert_eq!(
        Text::new(Language::Spanish).say(&store::read_file(&missing).unwrap_err()),
        format!("No se puede leer {}: ese archivo no existe.", missing.display())
    );
    assert_eq!(fault(store::read_file(folder.path())), Some(DiskFault::Folder));
    let write = |path| fault(store::write_file(path, b"", Overwrite::Allow));
    assert_eq!(write(folder.path()), Some(DiskFault::Folder));
    assert_eq!(write(&missing.join("inside")), Some(DiskFault::NotFound));
}

#[test]
fn a_file_past_the_limit_is_refused() {
    let file = tempfile::NamedTempFile::new().unwrap();
    file.as_file().set_len(MAX_FILE_BYTES + 1).unwrap();
    assert_eq!(fault(store::read_file(file.path())), Some(DiskFault::TooLarge));
}

#[test]
fn a_refused_write_leaves_the_old_file_and_no_litter() {
    let (folder, _) = home();
    let path = folder.path().join("board.txt");
    store::write_file(&path, b"old", Overwrite::Refuse).unwrap();
    assert_eq!(fault(store::write_file(&path, b"new", Overwrite::Refuse)), Some(DiskFault::Exists));

    let usual = fs::metadata(&path).unwrap().permissions();
    let mut locked = usual.clone();
    locked.set_readonly(true);
    fs::set_permissions(&path, locked).unwrap();
    assert_eq!(fault(store::write_file(&path, b"new", Overwrite::Allow)), Some(DiskFault::Denied));
    fs::set_permissions(&path, usual).unwrap();

    assert_eq!(fs::read(&path).unwrap(), b"old");
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}

#[cfg(unix)]
#[test]
fn an_endless_device_is_refused() {
    assert_eq!(fault(store::read_file("/dev/zero".as_ref())), Some(DiskFault::TooLarge));
}

#[cfg(unix)]
#[test]
fn writing_follows_links_and_gives_ordinary_permissions() {
    let (folder, _) = home();
    let [plain, ours, link] = ["plain", "ours", "link"].map(|name| folder.path().join(name));
    fs::write(&plain, "").unwrap();
    store::write_file(&ours, b"old", Overwrite::Refuse).unwrap();
    std::os::unix::fs::symlink(&ours, &link).unwrap();
    store::write_file(&link, b"new", Overwrite::Allow).unwrap();

    assert_eq!(fs::read(&ours).unwrap(), b"new");
    let permissions = |path| fs::metadata(path).unwrap().permissions();
    assert_eq!(permissions(&ours), permissions(&plain));
}

#[test]
fn the_extension_picks_the_format_to_write() {
    let (folder, _) = home();
    let write =
        |name| store::write_map(&folder.path().join(name), &sketch("*."), Overwrite::Refuse);
    write("board.MINE").unwrap();
    assert_eq!(store::read_map(&folder.path().join("board.MINE")).unwrap().format, Format::Mine);
    assert!(write("board.doc").unwrap_err().to_string().contains(".ron, .txt, .mbf and .mine"));
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}

#[test]
fn a_saved_map_is_listed_found_and_deleted() {
    let (_folder, store) = home();
    let map = sketch("*.S").with_name("El Cañón");
    let path = store.save_map(&map, Overwrite::Refuse).unwrap();
    assert_eq!(saved_ids(&store), ["el-cañón"]);
    for wanted in ["el-cañón", "EL CAÑON", "el canon", path.to_str().unwrap()] {
        assert_eq!(store.find_map(wanted).unwrap().map, map);
    }
    assert_eq!(fault(store.save_map(&map, Overwrite::Refuse)), Some(DiskFault::Exists));
    store.delete_map("el-cañón").unwrap();
    assert!(!path.exists());
    assert_eq!(fault(store.delete_map("classroom")), Some(DiskFault::Denied));
}

#[test]
fn no_name_becomes_a_path_or_hides_a_bundled_map() {
    let (_folder, store) = home();
    for name in ["../../up", "/etc/x", "C:\\y", "..", "NUL", "Classroom"] {
        let path = store.save_map(&sketch("*.").with_name(name), Overwrite::Refuse).unwrap();
        assert_eq!(path.parent().unwrap(), store.maps_folder().unwrap());
    }
    assert_eq!(saved_ids(&store), ["c-y", "classroom-2", "etc-x", "map", "nul-map", "up"]);
    let mines = |id| store.find_map(id).unwrap().map.layout().mines();
    assert_eq!([mines("classroom"), mines("classroom-2")], [10, 1]);
}

#[test]
fn a_broken_or_newer_file_is_reported_and_kept() {
    let (_folder, store) = home();
    let map = sketch("*.").with_name("later");
    let later = store.save_map(&map, Overwrite::Refuse).unwrap();
    fs::write(&later, NEWER).unwrap();
    fs::write(later.with_file_name("typed.txt"), "*..").unwrap();

    assert_eq!(saved_ids(&store), ["typed"]);
    let error = store.find_map("later").unwrap_err();
    assert!(error.to_string().contains("later.ron: A newer Buscaminas wrote this, in version 99"));
    assert_eq!(store.library().broken, [error]);
    assert!(store.save_map(&map, Overwrite::Allow).is_err());
    assert_eq!(fs::read_to_string(later).unwrap(), NEWER);
}

#[test]
fn names_that_sound_alike_keep_their_ids_and_each_finds_its_own_map() {
    let (_folder, store) = home();
    let names = ["Pena", "Peña", "妈 1", "马 1", "Corazón"];
    for name in names {
        store.save_map(&sketch("*.S").with_name(name), Overwrite::Refuse).unwrap();
    }
    assert_eq!(saved_ids(&store), ["corazón", "pena", "peña", "妈-1", "马-1"]);
    let found = |wanted: &str| store.find_map(wanted).unwrap().map.name().to_owned();
    assert_eq!(names.map(|name| found(&name.to_uppercase())), names);
    // It is also the alias of a bundled map.
    assert_eq!(found("corazon"), "Corazón");
}

#[test]
fn backslashes_are_escapes_only_where_no_file_has_them() {
    let folder = TempDir::new().unwrap();
    let file = |name: &str| {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(&path, "*.").unwrap();
        path
    };
    let (windows, _decoy) = (file(r"new\my map.txt"), file("newmy map.txt"));
    assert_eq!(store::pasted_path(&format!("\"{}\"", windows.display())), windows);
    assert_eq!(store::pasted_path(&format!("{}\n", windows.display())), windows);

    // To a shell, the rest of this name is a comment.
    let missing = format!("{} #2", file("map").display());
    assert_eq!(store::pasted_path(&missing).to_str(), Some(missing.as_str()));
}

#[test]
fn a_map_is_found_by_title_or_given_in_place() {
    let (_folder, store) = home();
    let format = |wanted| store.find_map(wanted).map(|reading| reading.format);
    assert_eq!(store.find_map("aula").unwrap().map.name(), "Classroom");
    assert_eq!(format("https://example.org/?b=32&m=4"), Ok(Format::Url));
    assert_eq!(format("3x2:0,1,u20"), Ok(Format::Tatham));

    let error = |wanted| store.find_map(wanted).unwrap_err().to_string();
    assert!(error("clasroom").contains("classroom"));
    assert!(error("BM1-ABCDEFGH").contains("typing error"));
    assert!(error("maps/none.ron").contains("no such file"));
}
