//! The look that every plot shares.

use egui::{Sense, Ui, vec2};
use egui_plot::{GridMark, Plot};

use crate::theme::{self, Theme};

/// A plot in the theme's colours that fills what is left of `ui`, and that nothing moves.
/// Its marks are at round numbers, no closer than `least_x` and `least_y`.
pub(crate) fn still_plot<'a>(
    ui: &mut Ui,
    id: &str,
    [left, right]: [f64; 2],
    top: f64,
    least_x: f64,
    least_y: f64,
) -> Plot<'a> {
    let (theme, size) = (Theme::of(ui), ui.available_size());
    ui.style_mut().text_styles.insert(egui::TextStyle::Body, theme::body(11.5));
    ui.visuals_mut().widgets.noninteractive.fg_stroke.color = theme.faint_ink;
    let marks = |least: f64, count: f32| {
        move |input: egui_plot::GridInput| {
            let (from, to) = input.bounds;
            let step_size = round_step(((to - from) / f64::from(count)).max(least));
            let steps = (from / step_size).ceil() as i64..=(to / step_size).floor() as i64;
            steps.map(|step| GridMark { value: step as f64 * step_size, step_size }).collect()
        }
    };
    let axis = |hints: egui_plot::AxisHints<'a>| vec![hints.label_spacing(1.0..=2.0)];
    Plot::new(id)
        .reset()
        .min_size(vec2(1.0, 1.0))
        .height(size.y)
        .default_x_bounds(left, right)
        .default_y_bounds(0.0, top)
        .custom_x_axes(axis(egui_plot::AxisHints::new_x()))
        .custom_y_axes(axis(egui_plot::AxisHints::new_y()))
        .x_grid_spacer(marks(least_x, size.x / 42.0))
        .y_grid_spacer(marks(least_y, 5.0))
        .grid_spacing(1.0..=2.0)
        .grid_color(theme.line)
        .show_grid([false, true])
        .show_background(false)
        .show_crosshair(false)
        .sense(Sense::hover())
        .allow_zoom(false)
        .allow_scroll(false)
        .allow_drag(false)
        .allow_axis_zoom_drag(false)
        .allow_boxed_zoom(false)
}

/// The least of 1, 2 and 5 times a power of ten that reaches `wanted`.
pub(crate) fn round_step(wanted: f64) -> f64 {
    let power = 10_f64.powf(wanted.log10().floor());
    [1.0, 2.0, 5.0]
        .map(|times| times * power)
        .into_iter()
        .find(|&step| step >= wanted)
        .unwrap_or(10.0 * power)
}
