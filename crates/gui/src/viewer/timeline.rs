//! The bar that shows how far a replay has come, with a pin at each guess and mistake.

use std::time::Duration;

use buscaminas_core::replay::{Judged, Judgement};
use buscaminas_core::text::Text;
use buscaminas_core::ui::ViewerAction as Action;
use egui::accesskit::Role;
use egui::{CursorIcon, Pos2, Rect, Sense, Shape, Ui, WidgetInfo, lerp, pos2, vec2};

use super::{ViewerScreen, emblem};
use crate::theme::Theme;

const KNOB: f32 = 7.0;
/// How near to a pin, in points, a click means that pin.
const REACH: f32 = 8.0;

impl ViewerScreen {
    pub(super) fn timeline(&self, ui: &mut Ui, text: Text, rect: Rect) -> Option<Action> {
        let (theme, duration) = (Theme::of(ui), self.playback().duration());
        let (ends, level) = (rect.x_range().shrink(KNOB), rect.bottom() - KNOB - 2.0);
        let x = |time: Duration| {
            lerp(
                ends,
                if duration.is_zero() { 1.0 } else { time.div_duration_f32(duration).min(1.0) },
            )
        };
        let response =
            ui.interact(rect, ui.scope_id().with("timeline"), Sense::CLICK | Sense::DRAG);
        response.widget_info(|| WidgetInfo {
            value: Some(self.playback().time().as_secs_f64()),
            ..WidgetInfo::labeled(Role::Slider, true, text.say(&Action::Seek(duration)))
        });

        let (track, knob) =
            (Rect::from_x_y_ranges(ends, level - 3.0..=level + 3.0), x(self.playback().time()));
        let painter = ui.painter();
        painter.rect_filled(track, theme.radius(3), theme.line);
        painter.rect_filled(track.with_max_x(knob), theme.radius(3), theme.accent);
        let mut last = None;
        for judged in self.state.risks() {
            // A long game can have many more pins than pixels.
            let pin = (x(judged.time).round(), emblem(theme, judged.judgement));
            if last.replace(pin) != Some(pin) {
                painter.add(pin_shape(theme, pos2(pin.0, level - 15.0), judged.judgement));
            }
        }
        painter.circle(pos2(knob, level), KNOB, theme.accent, (2.0, theme.card));

        let pointer = response.interact_pointer_pos().or(response.hover_pos())?;
        let distance = |judged: &Judged| (x(judged.time) - pointer.x).abs();
        let pin = self.state.risks().min_by(|a, b| distance(a).total_cmp(&distance(b)));
        let pin = pin.filter(|pin| {
            distance(pin) <= REACH && pointer.y < level - KNOB && !response.dragged()
        });
        let response = response.on_hover_cursor(CursorIcon::PointingHand);
        match pin {
            Some(pin) => response
                .on_hover_text_at_pointer(text.say(pin))
                .clicked()
                .then_some(Action::Before(pin.step)),
            None => {
                let share = ((pointer.x - ends.min) / ends.span()).clamp(0.0, 1.0);
                let is_held = response.is_pointer_button_down_on() || response.clicked();
                is_held.then(|| Action::Seek(duration.mul_f64(share.into())))
            }
        }
    }
}

/// A diamond for a forced guess, and a triangle for a mistake.
fn pin_shape(theme: &Theme, centre: Pos2, judgement: Judgement) -> Shape {
    let corners: &[_] = match judgement {
        Judgement::ForcedGuess { .. } => &[(0.0, -7.0), (6.0, 0.0), (0.0, 7.0), (-6.0, 0.0)],
        _ => &[(-7.0, -5.5), (7.0, -5.5), (0.0, 7.0)],
    };
    let corners = corners.iter().map(|&(x, y)| centre + vec2(x, y)).collect();
    Shape::convex_polygon(corners, emblem(theme, judgement).1, (1.0, theme.card))
}
