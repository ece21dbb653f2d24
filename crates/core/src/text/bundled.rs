//! The titles and blurbs of the maps that come with the game.

use super::Text;
use crate::map::Map;
use crate::tr;

impl Text {
    /// A map's title: its name, translated if it is a bundled map. It may be empty.
    pub fn map_name(self, map: &Map) -> String {
        self.bundled(map.name(), map.author()).map_or_else(|| map.name().into(), |[title, _]| title)
    }

    /// One line about a bundled map; for a lesson, what to look for.
    pub fn map_blurb(self, map: &Map) -> Option<String> {
        self.bundled(map.name(), map.author()).map(|[_, blurb]| blurb)
    }

    /// Going by name and author, a bundled map is still known in a saved game or a copied file.
    pub(super) fn bundled(self, name: &str, author: &str) -> Option<[String; 2]> {
        if author != buscaminas_maps::AUTHOR {
            return None;
        }
        Some(match name {
            "Classroom" => [tr!(self, "bundled-classroom"), tr!(self, "bundled-classroom-blurb")],
            _ => return None,
        })
    }
}
