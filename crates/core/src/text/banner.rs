//! The large lettering that ends a game, as pixels for a terminal to draw.

use super::Text;
use crate::rules::Ending;
use crate::tr;

/// Five rows of letter, under two for an accent.
type Glyph = [&'static str; 7];

#[rustfmt::skip]
const FONT: [(char, Glyph); 12] = [
    ('A', ["", "", " #### ", "##  ##", "######", "##  ##", "##  ##"]),
    ('B', ["", "", "##### ", "##  ##", "##### ", "##  ##", "##### "]),
    ('G', ["", "", " #####", "##    ", "## ###", "##  ##", " #### "]),
    ('I', ["", "", "####", " ## ", " ## ", " ## ", "####"]),
    ('M', ["", "", "##   ##", "### ###", "## # ##", "##   ##", "##   ##"]),
    ('N', ["", "", "##  ##", "### ##", "######", "## ###", "##  ##"]),
    ('O', ["", "", " #### ", "##  ##", "##  ##", "##  ##", " #### "]),
    ('Ó', ["   ## ", "", " #### ", "##  ##", "##  ##", "##  ##", " #### "]),
    ('U', ["", "", "##  ##", "##  ##", "##  ##", "##  ##", " #### "]),
    ('W', ["", "", "##   ##", "##   ##", "## # ##", "### ###", "##   ##"]),
    ('Y', ["", "", "##  ##", "##  ##", " #### ", "  ##  ", "  ##  "]),
    (' ', ["", "", "  ", "", "", "", ""]),
];

/// A word in large letters.
///
/// ```
/// use buscaminas_core::rules::{Ending, Victory};
/// use buscaminas_core::text::{Language, Text};
///
/// let banner = Text::new(Language::Spanish).banner(Ending::Won(Victory::Cleared)).unwrap();
/// assert_eq!(banner.word(), "GANÓ");
/// assert_eq!((banner.rows().len(), banner.width()), (7, 27));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Banner {
    word: String,
    rows: Vec<Vec<bool>>,
}

impl Text {
    /// The banner of a win or an explosion. Giving up has none.
    pub fn banner(self, ending: Ending) -> Option<Banner> {
        match ending {
            Ending::Won(_) => Some(Banner::new(tr!(self, "banner-won"))),
            Ending::Exploded { .. } => Some(Banner::new(tr!(self, "banner-exploded"))),
            Ending::GaveUp => None,
        }
    }
}

impl Banner {
    fn new(word: String) -> Self {
        let glyphs: Vec<&Glyph> = word.chars().filter_map(glyph).collect();
        let row = |index: usize| -> Vec<bool> {
            let pad = |glyph: &&Glyph| format!("{:1$}", glyph[index], glyph[2].len());
            glyphs.iter().map(pad).collect::<Vec<_>>().join(" ").chars().map(|c| c == '#').collect()
        };
        let rows = (0..7).map(row).skip_while(|row| !row.contains(&true)).collect();
        Self { word, rows }
    }

    /// The word itself, for where there is no room or no sight.
    pub fn word(&self) -> &str {
        &self.word
    }

    /// The pixels, top row first: five rows, or seven with an accent. One pixel suits one
    /// character, or half of one.
    pub fn rows(&self) -> &[Vec<bool>] {
        &self.rows
    }

    /// The pixels in each row.
    pub fn width(&self) -> usize {
        self.rows.first().map_or(0, Vec::len)
    }
}

fn glyph(letter: char) -> Option<&'static Glyph> {
    FONT.iter().find(|(known, _)| *known == letter).map(|(_, glyph)| glyph)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::{Coord, Victory};
    use crate::text::Language;

    #[test]
    fn every_banner_can_be_lettered_in_every_language() {
        let explosion = Ending::Exploded { mine: Coord::default(), chord: None };
        for &language in Language::ALL {
            for ending in [Ending::Won(Victory::Cleared), explosion] {
                let banner = Text::new(language).banner(ending).unwrap();
                assert!(banner.word().chars().all(|letter| glyph(letter).is_some()));
                assert!(banner.rows().iter().all(|row| row.len() == banner.width()));
            }
        }
    }
}
