//! The sentences that go with a board.

use anstyle::Style;

use crate::output::{Look, palette};

#[derive(Clone, Debug)]
pub(super) struct Message {
    pub(super) style: Style,
    pub(super) words: String,
    /// Whether it only spells out what the board shows, so that a short screen can do without it.
    pub(super) is_detail: bool,
}

impl Message {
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

/// Each message on lines of its own.
pub(super) fn lines(messages: &[Message], look: Look) -> Vec<String> {
    messages.iter().flat_map(|message| look.wrap(message.style, &message.words)).collect()
}

/// The messages run together, which takes fewer lines.
pub(super) fn paragraph<'a>(
    messages: impl Iterator<Item = &'a Message>,
    look: Look,
) -> Vec<String> {
    let painted: Vec<_> =
        messages.map(|message| look.paint(message.style, &message.words)).collect();
    look.wrap(palette::PLAIN, &painted.join(" "))
}
