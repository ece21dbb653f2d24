//! The sentences that go with a board.

use anstyle::Style;

use crate::output::{Look, palette};

#[derive(Clone, Debug)]
pub(super) struct Remark {
    pub(super) style: Style,
    pub(super) words: String,
    /// Whether it only spells out what the board shows, so that a short screen can do without it.
    pub(super) is_detail: bool,
}

impl Remark {
    pub(super) fn new(style: Style, words: String) -> Self {
        Self { style, words, is_detail: false }
    }

    pub(super) fn plain(words: String) -> Self {
        Self::new(palette::PLAIN, words)
    }

    pub(super) fn detail(words: String) -> Self {
        Self { is_detail: true, ..Self::plain(words) }
    }
}

/// Each remark on lines of its own.
pub(super) fn lines(remarks: &[Remark], look: Look) -> Vec<String> {
    remarks.iter().flat_map(|remark| look.wrap(remark.style, &remark.words)).collect()
}

/// The remarks run together, which takes fewer lines.
pub(super) fn paragraph<'a>(remarks: impl Iterator<Item = &'a Remark>, look: Look) -> Vec<String> {
    let painted: Vec<_> = remarks.map(|remark| look.paint(remark.style, &remark.words)).collect();
    look.wrap(palette::PLAIN, &painted.join(" "))
}
