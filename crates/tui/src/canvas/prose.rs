//! Sentences, wrapped or cut to the room there is.

use buscaminas_core::text::{Label, printable};
use buscaminas_core::ui::Message;
use ratatui::layout::Constraint::Length;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use super::{Canvas, extent};
use crate::look::Tone;

impl Canvas<'_> {
    pub(crate) fn wrap(&self, tone: Tone, words: &str, width: u16) -> Vec<Line<'static>> {
        // Spanish puts a space before "%", where a line must not break.
        let words = printable(words).replace(" %", "\u{a0}%");
        let lines = textwrap::wrap(&words, usize::from(width.max(1)));
        let span = |(piece, label): (&str, Option<usize>)| {
            let style = label.map_or(self.look.style(tone), |index| self.look.label(index));
            Span::styled(piece.replace('\u{a0}', " "), style)
        };
        lines.iter().map(|line| Label::split(line).into_iter().map(span).collect()).collect()
    }

    /// Writes a paragraph in the middle of an area that has nothing else to show.
    pub(crate) fn empty_state(&mut self, area: Rect, message: &Message) {
        let lines = self.wrap(message.tone.into(), &message.words, area.width.min(56));
        self.lines(
            area.centered_vertically(Length(extent(lines.len()))),
            lines.into_iter().map(Line::centered),
        );
    }

    /// Writes a paragraph from the top of `area`.
    pub(crate) fn write(&mut self, area: Rect, tone: Tone, words: &str) {
        self.lines(area, self.wrap(tone, words, area.width));
    }
}

/// `words`, cut with an ellipsis if they are wider than `room`. What follows their last `·` is
/// kept if it can be, since that tells apart names that begin alike.
pub(crate) fn shorten(words: &str, room: usize) -> String {
    if words.width() <= room {
        return words.into();
    }
    if let Some((start, end)) = words.rfind(" · ").map(|dot| words.split_at(dot))
        && 2 * end.width() <= room
    {
        return shorten(start, room - end.width()) + end;
    }
    let mut used = 1;
    let fits = |letter: &char| {
        used += letter.width().unwrap_or(0);
        used <= room
    };
    words.chars().take_while(fits).chain((room > 0).then_some('…')).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn shortening_counts_columns_and_not_characters() {
        assert_eq!([shorten("Expert", 6), shorten("Expert", 4)], ["Expert", "Exp…"]);
        assert_eq!([shorten("扫雷游戏", 6), shorten("Expert", 0)], ["扫雷…", ""]);
    }
}
