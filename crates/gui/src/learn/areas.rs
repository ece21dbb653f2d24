//! Where the parts of a page with a board go. No answer or hint moves any of them.

use std::sync::Arc;

use buscaminas_core::ui::learn;
use egui::{Align2, Color32, Galley, Rect, Ui, vec2};

use crate::widgets::{self, CONTROL_HEIGHT, Page};

const GAP: f32 = 10.0;
const PADDING: f32 = 20.0;
/// The room for a reply under the board: five lines of small type.
const REPLY: f32 = 94.0;
/// A board with more columns than this needs the whole width.
const MOST_COLS_BESIDE: usize = 16;

pub(super) struct Areas {
    /// The card that holds all but the board, where the two are side by side.
    pub card: Option<Rect>,
    pub sentences: (Rect, Arc<Galley>),
    pub board: Rect,
    pub reply: Rect,
    pub buttons: Rect,
}

impl Areas {
    pub(super) fn of(
        ui: &Ui,
        frame: &Page,
        page: &learn::Page,
        sentences: &[(String, Color32)],
    ) -> Self {
        let cols = page.board.as_ref().map_or(0, |board| board.tiles.size().cols());
        let reply = if page.takes_answers() || page.reply.is_some() { REPLY } else { 0.0 };
        // In a short window the board comes first, and a long reply scrolls.
        let reply = reply.min((frame.body.height() * 0.17).round());
        match frame.is_narrow || cols > MOST_COLS_BESIDE {
            true => Self::stacked(ui, frame.body, sentences, reply),
            false => Self::side_by_side(ui, frame.body, sentences),
        }
    }

    fn side_by_side(ui: &Ui, body: Rect, sentences: &[(String, Color32)]) -> Self {
        let size = vec2((body.width() * 0.4).clamp(330.0, 400.0).round(), body.height().min(410.0));
        let card = Align2::RIGHT_CENTER.align_size_within_rect(size, body);
        let inside = card.shrink(PADDING);
        let buttons = inside.with_min_y(inside.bottom() - CONTROL_HEIGHT);
        let words = widgets::fitted_prose(ui, sentences, inside.size() * vec2(1.0, 0.5), 17.0);
        let top = inside.with_max_y(inside.top() + words.size().y.min(inside.height() * 0.5));
        Self {
            card: Some(card),
            board: body.with_max_x(card.left() - 2.0 * GAP),
            reply: inside.with_min_y(top.bottom() + 16.0).with_max_y(buttons.top() - GAP),
            sentences: (top, words),
            buttons,
        }
    }

    fn stacked(ui: &Ui, body: Rect, sentences: &[(String, Color32)], height: f32) -> Self {
        let text = body.shrink2(vec2(((body.width() - 760.0) / 2.0).max(4.0), 0.0));
        let room = vec2(text.width(), body.height() * 0.2);
        let words = widgets::fitted_prose(ui, sentences, room, 16.0);
        let top = text.with_max_y(text.top() + words.size().y.min(body.height() * 0.3));
        let buttons = text.with_min_y(text.bottom() - CONTROL_HEIGHT);
        let reply = text.with_min_y(buttons.top() - GAP - height).with_max_y(buttons.top() - GAP);
        let board = body.with_min_y(top.bottom() + 6.0).with_max_y(reply.top() - 6.0);
        Self { card: None, sentences: (top, words), board, reply, buttons }
    }
}
