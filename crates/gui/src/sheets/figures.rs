//! Every figure of a game, each with a line on what it means.

use buscaminas_core::ui::Figure;
use egui::{Ui, vec2};

use crate::widgets::{self, CONTROL_HEIGHT};

const FIGURE: f32 = 96.0;

pub(super) fn show(ui: &mut Ui, figures: &[Figure]) {
    ui.spacing_mut().item_spacing.y = 8.0;
    for mut figure in figures.iter().cloned() {
        let explanation = figure.explanation.take().unwrap_or_default();
        ui.horizontal(|ui| {
            let (_, tile) = ui.allocate_space(vec2(FIGURE, CONTROL_HEIGHT));
            widgets::figure(&mut widgets::row_from_left(ui, tile), figure);
            ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Wrap);
            widgets::caption(ui, explanation);
        });
    }
}
