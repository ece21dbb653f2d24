//! The backgrounds of cards and controls, rounded or bevelled as the look has it.

use egui::emath::GuiRounding;
use egui::{
    Color32, Frame, InnerResponse, Mesh, Painter, Rect, Response, Shadow, StrokeKind, Ui, vec2,
};

use crate::art::Icon;
use crate::theme::{Relief, Theme};

/// Whether a bevelled surface stands out or lies in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Depth {
    Raised,
    Sunken,
}

/// A padded card around `contents`.
pub(crate) fn card<R>(ui: &mut Ui, contents: impl FnOnce(&mut Ui) -> R) -> InnerResponse<R> {
    card_frame(Theme::of(ui)).inner_margin(14).show(ui, contents)
}

pub(super) fn card_frame(theme: &Theme) -> Frame {
    Frame::new().fill(theme.card).stroke((1.0, theme.line)).corner_radius(theme.radius(14))
}

/// A card that floats a little above the window.
pub(crate) fn paint_card(painter: &Painter, rect: Rect, fill: Color32) {
    let theme = Theme::of(painter.ctx());
    match theme.relief {
        Relief::Rounded => {
            let shadow = Shadow { offset: [0, 3], blur: 14, spread: 0, color: theme.shadow };
            painter.add(shadow.as_shape(rect, 14));
            painter.rect_filled(rect, 14, fill);
        }
        Relief::Bevelled => paint_bevel(painter, rect, 2.0, Depth::Sunken, fill),
    }
}

/// A rectangle lit from the top left.
pub(crate) fn paint_bevel(painter: &Painter, rect: Rect, width: f32, depth: Depth, fill: Color32) {
    let scale = painter.pixels_per_point();
    let outer = rect.round_to_pixels(scale);
    let inner = outer.shrink(width.round_to_pixels(scale));
    let shade = Theme::of(painter.ctx()).line;
    let (near, far) = match depth {
        Depth::Raised => (Color32::WHITE, shade),
        Depth::Sunken => (shade, Color32::WHITE),
    };
    let mut mesh = Mesh::default();
    mesh.add_colored_rect(outer, far);
    for corner in [Rect::left_bottom, Rect::left_top, Rect::right_top] {
        mesh.colored_vertex(corner(&outer), near);
        mesh.colored_vertex(corner(&inner), near);
    }
    (4..8).for_each(|first| mesh.add_triangle(first, first + 1, first + 2));
    mesh.add_colored_rect(inner, fill);
    painter.add(mesh);
}

/// The background of a control, which answers the pointer and shows the keyboard's focus.
pub(super) fn paint_control(ui: &Ui, response: &Response, fill: Color32, depth: Depth) {
    let theme = Theme::of(ui);
    let pressed = response.is_pointer_button_down_on();
    let stir = if pressed {
        0.14
    } else if response.hovered() {
        0.07
    } else {
        0.0
    };
    match theme.relief {
        Relief::Rounded => {
            let fill = fill.blend(theme.ink.gamma_multiply(stir));
            ui.painter().rect_filled(response.rect, 9, fill);
        }
        Relief::Bevelled => {
            let depth = if pressed { Depth::Sunken } else { depth };
            let fill = theme.control.blend(fill).lerp_to_gamma(Color32::WHITE, 2.0 * stir);
            paint_bevel(ui.painter(), response.rect, 2.0, depth, fill);
        }
    }
    paint_focus(ui, response);
}

/// Rings a control that has the keyboard.
pub(crate) fn paint_focus(ui: &Ui, response: &Response) {
    if response.has_focus() {
        let theme = Theme::of(ui);
        let (rect, stroke) = (response.rect.expand(1.0), (2.0, theme.accent));
        ui.painter().rect_stroke(rect, theme.radius(10), stroke, StrokeKind::Outside);
    }
}

/// An icon on a disc of its own tint, at the left of `row`.
pub(crate) fn paint_emblem(ui: &Ui, row: Rect, icon: Icon, side: f32, colour: Color32) {
    let centre = row.left_center() + vec2(16.0, 0.0);
    ui.painter().circle_filled(centre, 16.0, Theme::of(ui).tint(colour));
    icon.paint(ui.painter(), centre, side, colour);
}
