//! Names as people type them, and as files can have them.

use deunicode::deunicode;

/// Puts first the `names` that are fewest slips of the keyboard away from `wanted`.
pub(super) fn sort_by_likeness(names: &mut [String], wanted: &str) {
    let wanted = ascii_key(&crate::map::label(wanted));
    names.sort_by_cached_key(|name| {
        let name = ascii_key(name);
        let without_pack = name.rsplit('/').next().unwrap_or_default();
        let slips = |name| strsim::osa_distance(name, &wanted);
        (!name.contains(&wanted), slips(&name).min(slips(without_pack)))
    });
}

/// A name without what people vary when they type it: case and word breaks.
pub(super) fn key(name: &str) -> String {
    name.to_lowercase().replace([' ', '-', '_'], "")
}

/// The [`key`] of a name as any keyboard can type it.
pub(super) fn ascii_key(name: &str) -> String {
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
pub(super) fn file_stem(name: &str) -> String {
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
