//! The sentences and figures that go with a board.

use buscaminas_core::ui::{Figure, Message};

use super::{Look, palette};

/// Each message on lines of its own.
pub(crate) fn lines(messages: &[Message], look: Look) -> Vec<String> {
    let wrap = |message: &Message| look.wrap(palette::tone(message.tone), &message.words);
    messages.iter().flat_map(wrap).collect()
}

/// The messages run together, which takes fewer lines.
pub(crate) fn paragraph<'a>(
    messages: impl Iterator<Item = &'a Message>,
    look: Look,
) -> Vec<String> {
    let paint = |message: &Message| look.paint_words(palette::tone(message.tone), &message.words);
    look.wrap(palette::PLAIN, &messages.map(paint).collect::<Vec<_>>().join(" "))
}

/// A figure's name, and its value in bold.
pub(crate) fn figure(figure: &Figure, look: Look) -> String {
    format!("{}: {}", figure.name, look.paint(palette::STRONG, &figure.value))
}
