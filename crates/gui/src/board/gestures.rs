//! Moving the view with the pointer: the wheel, a pinch, a middle drag and the scroll bars.

use egui::accesskit::Role;
use egui::{
    Event, Id, Modifiers, MouseWheelUnit, PointerButton, Pos2, Rect, Sense, Ui, Vec2, WidgetInfo,
};

use super::camera::Stage;
use super::{BoardView, Geometry, RIM, ZOOM_STEP};
use crate::theme::Theme;

/// How far the middle button must drag before it pans and no longer chords.
const PAN_THRESHOLD: f32 = 8.0;
/// Points that one notch of the wheel pans sideways.
const NOTCH: f32 = 60.0;
/// Points of touchpad scrolling, with Ctrl, that magnify as much as one notch.
const SCROLL_PER_STEP: f32 = 45.0;
const SHORTEST_THUMB: f32 = 28.0;

#[derive(Clone, Copy, Debug)]
pub(super) enum MiddleDrag {
    Undecided { from: Pos2 },
    Panning { last: Pos2 },
}

impl BoardView {
    /// Says whether a drag or two fingers have hold of the board.
    pub(super) fn follow_pointer(&mut self, ui: &Ui, stage: Stage, hovered: bool) -> bool {
        let can_pan = !self.camera.geometry(stage).shows_everything();
        ui.input(|input| {
            let anchor = input.pointer.latest_pos().unwrap_or(stage.viewport.center());
            let mut panned = input.multi_touch().is_some();
            for event in &input.events {
                match *event {
                    Event::PointerButton {
                        button: PointerButton::Middle, pos, pressed, ..
                    } => {
                        let grabs = pressed && hovered && can_pan;
                        self.drag = grabs.then_some(MiddleDrag::Undecided { from: pos });
                    }
                    Event::PointerMoved(to) => panned |= self.drag_to(stage, to),
                    Event::MouseWheel { unit, delta, modifiers, .. } if hovered => {
                        self.scroll(stage, anchor, unit, delta, modifiers);
                    }
                    Event::Zoom(factor) if hovered => self.camera.zoom(stage, factor, anchor),
                    _ => {}
                }
            }
            if let Some(touch) = input.multi_touch().filter(|_| hovered) {
                self.camera.zoom(stage, touch.zoom_delta, touch.center_pos);
                self.camera.pan(stage, touch.translation_delta);
            }
            panned || matches!(self.drag, Some(MiddleDrag::Panning { .. }))
        })
    }

    /// A wheel's notches zoom, as on a map, and a touchpad's smooth scrolling pans.
    fn scroll(
        &mut self,
        stage: Stage,
        anchor: Pos2,
        unit: MouseWheelUnit,
        delta: Vec2,
        held: Modifiers,
    ) {
        let steps = match unit {
            MouseWheelUnit::Point if held.command => delta.y / SCROLL_PER_STEP,
            MouseWheelUnit::Point => return self.camera.pan(stage, delta),
            _ if held.shift || delta.y == 0.0 => {
                return self.camera.pan(stage, Vec2::X * (delta.x + delta.y) * NOTCH);
            }
            // The wheel often slips during a middle click, which must not move a board that fits.
            _ if !held.command && !self.camera.geometry(stage).invites_zoom() => return,
            _ => delta.y,
        };
        self.camera.zoom(stage, ZOOM_STEP.powf(steps), anchor);
    }

    fn drag_to(&mut self, stage: Stage, to: Pos2) -> bool {
        let last = match self.drag {
            Some(MiddleDrag::Undecided { from }) if from.distance(to) > PAN_THRESHOLD => from,
            Some(MiddleDrag::Panning { last }) => last,
            Some(MiddleDrag::Undecided { .. }) | None => return false,
        };
        self.camera.pan(stage, to - last);
        self.drag = Some(MiddleDrag::Panning { last: to });
        true
    }

    /// Shows, in the rim, which part of a large board is in view, and lets that be dragged.
    pub(super) fn scroll_bars(&mut self, ui: &Ui, id: Id, geometry: &Geometry) {
        let theme = Theme::of(ui);
        let (whole, shown) = (geometry.board_rect(), geometry.shown_rect());
        for (along, across) in [(0, 1), (1, 0)] {
            let (seen, hidden) = (shown.size()[along], whole.size()[along] - shown.size()[along]);
            let length = (seen * seen / (seen + hidden)).max(SHORTEST_THUMB);
            if hidden < 1.0 || length >= seen {
                continue;
            }
            let gearing = hidden / (seen - length);
            let mut thumb = Rect::from_min_size(shown.max, Vec2::splat(RIM));
            thumb.min[along] = shown.min[along] + (shown.min[along] - whole.min[along]) / gearing;
            thumb.max[along] = thumb.min[along] + length;
            let response = ui.interact(thumb, id.with(along), Sense::DRAG);
            response.widget_info(|| WidgetInfo::new(Role::ScrollBar));
            if response.dragged_by(PointerButton::Primary) {
                let mut shift = -gearing * response.drag_delta();
                shift[across] = 0.0;
                self.camera.pan(geometry.stage, shift);
                ui.request_repaint();
            }
            let is_in_hand = response.hovered() || response.dragged();
            let (inset, colour) =
                if is_in_hand { (1.0, theme.accent) } else { (2.0, theme.faint_ink) };
            ui.painter().rect_filled(thumb.shrink(inset), theme.radius(3), colour);
        }
    }
}
