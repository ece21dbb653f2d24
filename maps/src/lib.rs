//! The maps that come with Buscaminas.

/// The author named in every bundled map.
pub const AUTHOR: &str = "Buscaminas";

/// A map that comes with the game.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Bundled {
    /// Its file's name without the extension, which is what a player types to play it.
    pub id: &'static str,
    /// What a Spanish speaker may type instead.
    pub alias: &'static str,
    /// The file's text.
    pub ron: &'static str,
}

macro_rules! maps {
    ($($id:literal or $alias:literal),+ $(,)?) => {
        &[$(Bundled { id: $id, alias: $alias, ron: include_str!(concat!("../", $id, ".ron")) }),+]
    };
}

/// Every bundled map, in the order in which to play them.
pub const MAPS: &[Bundled] = maps![
    "first-steps" or "primeros-pasos",
    "one-one" or "el-1-1",
    "one-two" or "el-1-2",
    "one-two-one" or "el-1-2-1",
    "one-two-two-one" or "el-1-2-2-1",
    "in-disguise" or "con-disfraz",
    "head-count" or "haz-la-cuenta",
    "classroom" or "aula",
    "heart" or "corazón",
    "cat" or "gato",
    "rocket" or "cohete",
    "snowflake" or "copo-de-nieve",
    "butterfly" or "mariposa",
    "fish" or "pez",
    "sailboat" or "velero",
    "galaxy" or "galaxia",
];
