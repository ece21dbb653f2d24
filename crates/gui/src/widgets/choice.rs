//! Controls that choose: a switch, and one of a few.

use egui::accesskit::Role;
use egui::{Color32, Rect, Response, Sense, Ui, Vec2, Widget, WidgetInfo, lerp, pos2, vec2};

use super::CONTROL_HEIGHT;
use super::surface::{Depth, paint_bevel, paint_control, paint_focus};
use crate::art::Icon;
use crate::theme::{self, Relief, Theme};

const TRACK: Vec2 = vec2(36.0, 20.0);
const GAP: f32 = 8.0;

/// An on/off switch at the right of a row, with its label at the left. It reports `changed`.
#[must_use]
pub(crate) struct Switch<'a> {
    on: &'a mut bool,
    label: String,
}

impl<'a> Switch<'a> {
    pub(crate) fn row(on: &'a mut bool, label: impl Into<String>) -> Self {
        Self { on, label: label.into() }
    }
}

impl Widget for Switch<'_> {
    fn ui(self, ui: &mut Ui) -> Response {
        let (theme, width) = (Theme::of(ui), ui.available_width());
        let room = width - TRACK.x - GAP;
        let words = ui.painter().layout(self.label.clone(), theme::body(14.0), theme.ink, room);
        let (rect, mut response) =
            ui.allocate_exact_size(vec2(width, words.size().y.max(26.0)), Sense::click());
        if response.clicked() {
            *self.on = !*self.on;
            response.mark_changed();
        }
        response.widget_info(|| {
            WidgetInfo::selected(Role::Switch, ui.is_enabled(), *self.on, &self.label)
        });

        let middle = rect.center().y;
        ui.painter().galley(pos2(rect.left(), middle - words.size().y / 2.0), words, theme.ink);
        let track =
            Rect::from_min_size(pos2(rect.right() - TRACK.x, middle - TRACK.y / 2.0), TRACK);
        paint_switch(ui, track, ui.animate_bool_responsive(response.id, *self.on));
        paint_focus(ui, &response);
        response
    }
}

fn paint_switch(ui: &Ui, track: Rect, on: f32) {
    let (theme, painter) = (Theme::of(ui), ui.painter());
    let radius = track.height() / 2.0;
    let knob = pos2(lerp(track.left() + radius..=track.right() - radius, on), track.center().y);
    let fill = theme.control.lerp_to_gamma(theme.faint_ink, 0.4).lerp_to_gamma(theme.accent, on);
    match theme.relief {
        Relief::Rounded => {
            painter.rect_filled(track, radius, fill);
            painter.circle_filled(knob, radius - 2.0, Color32::WHITE);
        }
        Relief::Bevelled => {
            paint_bevel(painter, track, 2.0, Depth::Sunken, fill);
            let knob = Rect::from_center_size(knob, Vec2::splat(track.height() - 4.0));
            paint_bevel(painter, knob, 2.0, Depth::Raised, theme.control);
        }
    }
    Icon::CHECK.paint(painter, knob, 12.0, theme::LIGHT.accent.gamma_multiply(on));
}

/// One of a few `options`, side by side across the available width. Returns whether it changed.
pub(crate) fn segmented<T: PartialEq>(
    ui: &mut Ui,
    chosen: &mut T,
    options: impl IntoIterator<Item = (T, String)>,
) -> bool {
    let theme = Theme::of(ui);
    let options: Vec<_> = (options.into_iter())
        .map(|(value, label)| {
            (value, ui.painter().layout_no_wrap(label, theme::body(13.5), Color32::PLACEHOLDER))
        })
        .collect();
    let (track, whole) =
        ui.allocate_exact_size(vec2(ui.available_width(), CONTROL_HEIGHT), Sense::hover());
    let inner = track.shrink(if theme.relief == Relief::Rounded { 3.0 } else { 0.0 });
    ui.painter().rect_filled(track, theme.radius(11), theme.control);
    let all_words: f32 = options.iter().map(|(_, words)| words.size().x).sum();
    let padding = (inner.width() - all_words) / options.len() as f32;

    let (mut left, mut picked) = (inner.left(), None);
    for (index, (value, words)) in options.into_iter().enumerate() {
        let rect = inner.with_min_x(left).with_max_x(left + words.size().x + padding);
        left = rect.right();
        let response = ui.interact(rect, whole.id.with(index), Sense::click());
        let selected = value == *chosen;
        response.widget_info(|| {
            WidgetInfo::selected(Role::RadioButton, ui.is_enabled(), selected, words.text())
        });
        let (fill, ink, depth) = match selected {
            true => (theme.accent, theme.on_strong, Depth::Sunken),
            false => (Color32::TRANSPARENT, theme.ink, Depth::Raised),
        };
        paint_control(ui, &response, fill, depth);
        ui.painter().galley(rect.center() - words.size() / 2.0, words, ink);
        if response.clicked() && !selected {
            picked = Some(value);
        }
    }
    picked.map(|value| *chosen = value).is_some()
}
