//! Sentences that are made to fit a fixed room.

use egui::text::LayoutJob;
use egui::{Color32, Rect, ScrollArea, TextFormat, Ui, UiBuilder};

use super::announce;
use crate::theme;

/// The type size of [`prose`] that has room enough.
pub(crate) const PROSE_SIZE: f32 = 13.5;
const TIGHT_SIZE: f32 = 12.5;

/// Runs `sentences` together in `rect`, each in its colour, and as many `extras` as then fit.
/// If any is left out, a tooltip has the whole.
/// Sentences that overflow even in smaller type can be scrolled to.
pub(crate) fn prose(
    ui: &mut Ui,
    rect: Rect,
    sentences: &[(String, Color32)],
    extras: &[(String, Color32)],
) {
    let lay_out = |kept: usize, size: f32| {
        let mut job = LayoutJob::default();
        for (words, colour) in sentences.iter().chain(&extras[..kept]) {
            let space = if job.is_empty() { "" } else { " " };
            let format = TextFormat::simple(theme::body(size), *colour);
            job.append(&format!("{space}{words}"), 0.0, format);
        }
        job.wrap.max_width = rect.width();
        ui.painter().layout_job(job)
    };
    let whole = lay_out(extras.len(), PROSE_SIZE);
    let galley = (0..=extras.len())
        .rev()
        .flat_map(|kept| [PROSE_SIZE, TIGHT_SIZE].into_iter().map(move |size| lay_out(kept, size)))
        .find(|galley| galley.size().y <= rect.height())
        .unwrap_or_else(|| lay_out(0, TIGHT_SIZE));
    let spare = ((rect.height() - galley.size().y) / 2.0).max(0.0);
    let builder =
        UiBuilder::new().id_salt(galley.text()).max_rect(rect.with_min_y(rect.top() + spare));
    ScrollArea::vertical().min_scrolled_height(0.0).show(&mut ui.new_child(builder), |ui| {
        let is_abridged = galley.text() != whole.text();
        let label = ui.label(galley);
        announce(&label);
        if is_abridged {
            label.on_hover_text(whole.text());
        }
    });
}
