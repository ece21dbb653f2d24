//! Packs in the library, and finding maps by name.

use std::fs;

use buscaminas_core::store::{LibraryMap, Origin, Store};
use tempfile::TempDir;

use crate::{as_saved, sketch};

fn store_with(files: &[(&str, &[u8])]) -> (TempDir, Store) {
    let folder = tempfile::tempdir().unwrap();
    let store = Store::at(folder.path());
    for (name, bytes) in files {
        let path = store.maps_folder().unwrap().join(name);
        store.make_library_folder_for(&path).unwrap();
        fs::write(path, bytes).unwrap();
    }
    (folder, store)
}

/// The id, the name and the mines of each saved map.
fn listing(store: &Store) -> Vec<String> {
    let saved = store.library().maps.into_iter().filter(|entry| entry.origin != Origin::Bundled);
    saved
        .map(|LibraryMap { id, map, .. }| format!("{id} {} {}", map.name(), map.layout().mines()))
        .collect()
}

fn codes() -> [String; 2] {
    ["o*. ...", "S** ..."].map(|rows| sketch(rows).share_code())
}

#[test]
fn a_folder_is_a_pack_in_the_order_of_its_numbers() {
    let (_folder, store) =
        store_with(&[("week/10.txt", b"***."), ("week/2.txt", b"Two\n**."), ("week/1.txt", b"*.")]);
    assert_eq!(listing(&store), ["week/1 1 1", "week/2 Two 2", "week/10 10 3"]);
    let [pack, second] = ["Week", "week/2"].map(|wanted| store.find_map(wanted).unwrap());
    assert_eq!([&pack.map, &second.map], [&pack.pack[0], &pack.pack[1]]);
}

#[test]
fn the_codes_of_a_pack_are_named_however_people_list_them() {
    let [one, two] = codes();
    let (head, tail) = two.split_at(9);
    for text in [
        format!("Monday: {one}\nTuesday: {two}"),
        format!("Our week\n\n# Monday\n{one}\n\n# Tuesday\n{head}\n{tail}"),
        format!("Monday\n{one}\nTuesday\n{two}"),
        format!("1. {one} - Monday\n2. {two} - Tuesday"),
        format!("name;code\n\"Monday\";\"{one}\"\n\"Tuesday\";\"{two}\""),
        format!("- **Monday**: `{one}`\n- **Tuesday**: `{two}`"),
    ] {
        for bytes in as_saved(&text) {
            let (_folder, store) = store_with(&[("week.txt", &bytes)]);
            assert_eq!(listing(&store), ["week/1 Monday 1", "week/2 Tuesday 2"], "{text}");
            let opened =
                store.find_map(store.maps_folder().unwrap().join("week.txt").to_str().unwrap());
            assert_eq!(opened.unwrap().pack, store.find_map("week").unwrap().pack, "{text}");
        }
    }
}

#[test]
fn a_replay_that_quotes_codes_is_no_pack() {
    let (_folder, store) = store_with(&[]);
    let [one, two] = codes();
    let text = format!(
        "RawVF_Version: Rev6\nPlayer: {one}\nProgram: {two}\nWidth: 2\nHeight: 1\nMines: 1\n\
         Board:\n0*\nEvents:\n0.00 lc 1 1 (8 8)\n0.00 lr 1 1 (8 8)\n"
    );
    assert_eq!(store.open_text(&text).unwrap().format.id(), "rawvf");
}

#[test]
fn a_mistyped_code_is_named_by_its_line_and_the_others_keep_their_numbers() {
    let [one, two] = codes();
    let (_folder, store) =
        store_with(&[("w.txt", format!("{one}\nBM1-22222222\n{two}").as_bytes())]);
    assert_eq!(listing(&store), ["w/1 w 1 1", "w/3 w 3 2"]);
    assert!(store.library().broken[0].to_string().contains("Line 2"));
}

#[test]
fn one_map_of_a_text_cannot_take_the_others_with_it() {
    let (_folder, store) = store_with(&[("w.txt", codes().join("\n").as_bytes())]);
    assert!(store.delete_map("w/1").is_err());
    assert_eq!(listing(&store).len(), 2);
}

#[test]
fn a_mistyped_name_gets_the_nearest_three() {
    let (_folder, store) = store_with(&[("week/monday.txt", b"*.")]);
    for (wanted, nearest) in
        [("rockte", "rocket"), ("week/mondy", "week/monday"), ("snow", "snowflake")]
    {
        let error = store.find_map(wanted).unwrap_err().to_string();
        let (_, names) = error.split_once("The nearest names are ").unwrap();
        assert!(names.starts_with(nearest) && names.matches(',').count() <= 2, "{error}");
    }
}

#[test]
fn a_file_outside_the_library_lends_its_name_but_gets_no_folder() {
    let (folder, store) = store_with(&[]);
    let path = folder.path().join("Cañón.txt");
    fs::write(&path, "*.").unwrap();
    assert_eq!(store.find_map(path.to_str().unwrap()).unwrap().map.name(), "Cañón");
    store.make_library_folder_for(&folder.path().join("slip/a.ron")).unwrap();
    assert!(!folder.path().join("slip").exists());
}
