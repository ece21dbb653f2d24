//! The titles and blurbs of the maps that come with the game.

use super::Text;
use crate::map::Map;
use crate::session::{Title, View};
use crate::tr;

impl Text {
    /// A map's title: its name, translated if it is a bundled map. It may be empty.
    pub fn map_name(self, map: &Map) -> String {
        self.bundled(map.name(), map.author()).map_or_else(|| map.name().into(), |[title, _]| title)
    }

    /// One line about a map: its description, or what a bundled one is about.
    pub fn map_blurb(self, map: &Map) -> Option<String> {
        let bundled = || self.bundled(map.name(), map.author()).map(|[_, blurb]| blurb);
        unless_empty(map.description()).or_else(bundled)
    }

    /// [`Text::map_blurb`] of the board being played.
    pub fn board_blurb(self, view: View<'_>) -> Option<String> {
        unless_empty(view.description()).or_else(|| self.blurb(&view.title()))
    }

    /// What the board with this title is about, if it is a bundled map.
    pub fn blurb(self, title: &Title) -> Option<String> {
        let Title::Map(map) = title else { return None };
        self.bundled(&map.name, &map.author).map(|[_, blurb]| blurb)
    }

    /// Going by name and author, a bundled map is still known in a saved game or a copied file.
    pub(crate) fn bundled(self, name: &str, author: &str) -> Option<[String; 2]> {
        if author != buscaminas_maps::AUTHOR {
            return None;
        }
        Some(match name {
            "First steps" => {
                [tr!(self, "bundled-first-steps"), tr!(self, "bundled-first-steps-blurb")]
            }
            "The 1-1" => [tr!(self, "bundled-one-one"), tr!(self, "bundled-one-one-blurb")],
            "The 1-2" => [tr!(self, "bundled-one-two"), tr!(self, "bundled-one-two-blurb")],
            "The 1-2-1" => {
                [tr!(self, "bundled-one-two-one"), tr!(self, "bundled-one-two-one-blurb")]
            }
            "The 1-2-2-1" => {
                [tr!(self, "bundled-one-two-two-one"), tr!(self, "bundled-one-two-two-one-blurb")]
            }
            "In disguise" => {
                [tr!(self, "bundled-in-disguise"), tr!(self, "bundled-in-disguise-blurb")]
            }
            "Head count" => {
                [tr!(self, "bundled-head-count"), tr!(self, "bundled-head-count-blurb")]
            }
            "Classroom" => [tr!(self, "bundled-classroom"), tr!(self, "bundled-classroom-blurb")],
            "Heart" => [tr!(self, "bundled-heart"), tr!(self, "bundled-heart-blurb")],
            "Cat" => [tr!(self, "bundled-cat"), tr!(self, "bundled-cat-blurb")],
            "Rocket" => [tr!(self, "bundled-rocket"), tr!(self, "bundled-rocket-blurb")],
            "Snowflake" => [tr!(self, "bundled-snowflake"), tr!(self, "bundled-snowflake-blurb")],
            "Butterfly" => [tr!(self, "bundled-butterfly"), tr!(self, "bundled-butterfly-blurb")],
            "Fish" => [tr!(self, "bundled-fish"), tr!(self, "bundled-fish-blurb")],
            "Sailboat" => [tr!(self, "bundled-sailboat"), tr!(self, "bundled-sailboat-blurb")],
            "Galaxy" => [tr!(self, "bundled-galaxy"), tr!(self, "bundled-galaxy-blurb")],
            _ => return None,
        })
    }
}

fn unless_empty(description: &str) -> Option<String> {
    (!description.is_empty()).then(|| description.into())
}
