//! Sentences that are made to fit a fixed room.

use std::sync::Arc;

use buscaminas_core::text::Label;
use egui::text::LayoutJob;
use egui::{Color32, Galley, Rect, Response, ScrollArea, TextFormat, Ui, UiBuilder, Vec2};

use super::announce;
use crate::theme;

/// The type size of [`prose`] that has room enough.
pub(crate) const PROSE_SIZE: f32 = 13.5;
const TIGHT_SIZE: f32 = 12.5;
/// The space on each side of a label.
const CHIP_GAP: f32 = 1.5;

/// Runs `sentences` together in `rect`, each in its colour, and as many `extras` as then fit.
/// If any is left out, a tooltip has the whole.
/// Sentences that overflow even in smaller type can be scrolled to.
pub(crate) fn prose(
    ui: &mut Ui,
    rect: Rect,
    sentences: &[(String, Color32)],
    extras: &[(String, Color32)],
) -> Response {
    let fit = |kept: usize, size: f32| {
        lay_out(ui, sentences.iter().chain(&extras[..kept]), size, rect.width())
    };
    let whole = fit(extras.len(), PROSE_SIZE);
    let galley = (0..=extras.len())
        .rev()
        .flat_map(|kept| [PROSE_SIZE, TIGHT_SIZE].into_iter().map(move |size| fit(kept, size)))
        .find(|galley| galley.size().y <= rect.height())
        .unwrap_or_else(|| fit(0, TIGHT_SIZE));
    let spare = ((rect.height() - galley.size().y) / 2.0).max(0.0);
    let is_abridged = galley.text() != whole.text();
    let label = scrolled_prose(ui, rect.with_min_y(rect.top() + spare), galley);
    if is_abridged { label.on_hover_text(whole.text()) } else { label }
}

/// Lays `sentences` out in the largest type, up to `largest`, that fits in `room`.
pub(crate) fn fitted_prose(
    ui: &Ui,
    sentences: &[(String, Color32)],
    room: Vec2,
    largest: f32,
) -> Arc<Galley> {
    let fit = |size| lay_out(ui, sentences.iter(), size, room.x);
    let sizes = std::iter::successors(Some(largest), |size| Some(size - 1.0));
    (sizes.take_while(|&size| size > TIGHT_SIZE).map(fit))
        .find(|galley| galley.size().y <= room.y)
        .unwrap_or_else(|| fit(TIGHT_SIZE))
}

/// Shows `galley` from the top of `rect`. What overflows can be scrolled to.
pub(crate) fn scrolled_prose(ui: &mut Ui, rect: Rect, galley: Arc<Galley>) -> Response {
    let mut ui = ui.new_child(UiBuilder::new().id_salt(galley.text()).max_rect(rect));
    let shown =
        ScrollArea::vertical().min_scrolled_height(0.0).show(&mut ui, |ui| ui.label(galley));
    announce(&shown.inner);
    shown.inner
}

/// The room that [`prose`] takes for `words`, given at most `width`.
pub(crate) fn prose_size(ui: &Ui, words: &str, width: f32) -> Vec2 {
    lay_out(ui, [(words.into(), Color32::PLACEHOLDER)].iter(), PROSE_SIZE, width).size()
}

fn lay_out<'a>(
    ui: &Ui,
    sentences: impl Iterator<Item = &'a (String, Color32)>,
    size: f32,
    width: f32,
) -> Arc<Galley> {
    let (mut job, mut follows_chip) = (LayoutJob::default(), false);
    for (words, colour) in sentences {
        let space = if job.is_empty() { "" } else { " " };
        for (piece, label) in Label::split(&format!("{space}{words}")) {
            let plain = TextFormat::simple(theme::body(size), *colour);
            let gap = if follows_chip || label.is_some() { CHIP_GAP } else { 0.0 };
            job.append(piece, gap, label.map_or(plain, |index| chip(index, size)));
            follows_chip = label.is_some();
        }
    }
    job.wrap.max_width = width;
    ui.painter().layout_job(job)
}

/// A number that a reason names, in the colour that it has on the board.
fn chip(index: usize, size: f32) -> TextFormat {
    let format = TextFormat::simple(theme::bold(size), theme::ON_LABEL);
    TextFormat { background: theme::label_colour(index), expand_bg: 0.5, ..format }
}
