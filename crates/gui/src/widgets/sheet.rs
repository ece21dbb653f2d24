//! A dialog above the screen.

use buscaminas_core::text::Text;
use buscaminas_core::tr;
use egui::{Align, Color32, Context, Frame, Id, Layout, Modal, ScrollArea, Sense, Ui, vec2};

use super::layer::paint_bevelled_edge;
use super::{Button, CONTROL_HEIGHT};
use crate::art::Icon;
use crate::theme::Theme;

/// A dialog at most `width` wide, whose `contents` scroll in a small window.
///
/// Returns `None` once the player dismisses it: with its cross, Escape, or a click outside.
pub(crate) fn sheet<R>(
    ctx: &Context,
    text: Text,
    title: &str,
    width: f32,
    contents: impl FnOnce(&mut Ui) -> R,
) -> Option<R> {
    let room = ctx.content_rect().size() - vec2(64.0, 116.0);
    // Its width names a sheet, since its title changes with the language.
    let id = Id::unique(("sheet", width.to_bits()));
    let modal = Modal::new(id)
        .area(Modal::default_area(id).accessible_name(title))
        .frame(Frame::window(&ctx.global_style()).inner_margin(20))
        .backdrop_color(Color32::from_black_alpha(if Theme::of(ctx).is_dark { 140 } else { 80 }));
    let shown = modal.show(ctx, |ui| {
        ui.set_width(width.min(room.x));
        paint_bevelled_edge(ui);
        let (bar, _) =
            ui.allocate_exact_size(vec2(ui.available_width(), CONTROL_HEIGHT), Sense::hover());
        super::heading(&mut super::row_from_left(ui, bar), title);
        let cross = Button::tool(Icon::CLOSE, tr!(text, "close"));
        if super::row_from_right(ui, bar).add(cross).clicked() {
            ui.close();
        }
        ScrollArea::vertical()
            .max_height(room.y)
            .min_scrolled_height(room.y)
            .show(ui, |ui| {
                super::scroll_by_keys(ui);
                contents(ui)
            })
            .inner
    });
    (!shown.should_close()).then_some(shown.inner)
}

/// The buttons that end a sheet, from the right: the main one first.
pub(crate) fn button_row<R>(ui: &mut Ui, buttons: impl FnOnce(&mut Ui) -> R) -> R {
    ui.add_space(6.0);
    let size = egui::vec2(ui.available_width(), CONTROL_HEIGHT);
    ui.allocate_ui_with_layout(size, Layout::right_to_left(Align::Center), buttons).inner
}
