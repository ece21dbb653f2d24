//! The banner of an ending, in the shapes that a screen may have room for.

use anstyle::Style;
use buscaminas_core::rules::Ending;
use buscaminas_core::text::{Banner, Text};

use crate::output::{Look, palette};

pub(super) struct BannerArt {
    banner: Banner,
    style: Style,
    look: Look,
}

impl BannerArt {
    pub(super) fn of(ending: Ending, look: Look, text: Text) -> Option<Self> {
        Some(Self { banner: text.banner(ending)?, style: palette::mood(Some(ending)), look })
    }

    /// The letters side by side, or just the word where the terminal is too narrow.
    pub(super) fn across(&self) -> Vec<String> {
        if self.look.screen().is_some_and(|screen| self.banner.width() > screen.cols) {
            return vec![self.paint(self.banner.word().chars())];
        }
        let pixel = |&lit: &bool| if lit { self.look.pick('█', '#') } else { ' ' };
        self.banner.rows().iter().map(|row| self.paint(row.iter().map(pixel))).collect()
    }

    /// One letter under another, two pixels to a character, which ASCII cannot draw.
    pub(super) fn downwards(&self) -> Option<Vec<String>> {
        let rows = self.banner.rows();
        let is_blank = |&x: &usize| rows.iter().all(|row| !row[x]);
        let columns: Vec<_> = (0..self.banner.width()).collect();
        let mut lines = Vec::new();
        for letter in columns.split(is_blank) {
            let pixels = rows.iter().map(|row| letter.iter().map(|&x| row[x]).collect::<Vec<_>>());
            let pixels: Vec<_> = pixels.skip_while(|row| !row.contains(&true)).collect();
            lines.extend(pixels.chunks(2).map(|pair| self.paint(half_blocks(pair))));
            if letter.is_empty() {
                lines.push(String::new());
            }
        }
        // The space between two words is several blank columns, and becomes one blank line.
        lines.dedup_by(|one, other| one.is_empty() && other.is_empty());
        self.look.unicode.then_some(lines)
    }

    fn paint(&self, signs: impl Iterator<Item = char>) -> String {
        self.look.paint(self.style, signs.collect::<String>().trim_end())
    }
}

/// One or two rows of pixels as a row of characters.
fn half_blocks(rows: &[Vec<bool>]) -> impl Iterator<Item = char> {
    rows[0].iter().enumerate().map(|(x, &upper)| {
        match (upper, rows.get(1).is_some_and(|lower| lower[x])) {
            (true, true) => '█',
            (true, false) => '▀',
            (false, true) => '▄',
            (false, false) => ' ',
        }
    })
}
