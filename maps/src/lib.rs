//! The maps that come with Buscaminas.

/// The author named in every bundled map.
pub const AUTHOR: &str = "Buscaminas";

macro_rules! maps {
    ($($id:literal),+ $(,)?) => {
        &[$(($id, include_str!(concat!("../", $id, ".ron")))),+]
    };
}

/// The id and the RON text of each map, in the order in which to play them.
pub const MAPS: &[(&str, &str)] = maps![
    "first-steps",
    "one-one",
    "one-two",
    "one-two-one",
    "one-two-two-one",
    "in-disguise",
    "head-count",
    "classroom",
    "heart",
    "cat",
    "rocket",
    "snowflake",
    "butterfly",
    "fish",
    "sailboat",
    "galaxy"
];
