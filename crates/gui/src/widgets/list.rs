//! A row of a list to choose from.

use egui::accesskit::Role;
use egui::text::{LayoutJob, TextWrapping};
use egui::{Color32, Response, Sense, Ui, Widget, WidgetInfo, vec2};

use super::surface::card_frame;
use crate::art::Icon;
use crate::theme::{self, Theme};

/// A title over a faint line. Add it with `ui.add`.
#[must_use]
pub(crate) struct ListRow {
    pub title: String,
    pub aside: String,
    /// For screen readers, and the tooltip of a row that is cut short.
    pub name: String,
    pub icon: Option<(Icon, Color32)>,
    pub is_selected: bool,
}

impl Widget for ListRow {
    fn ui(self, ui: &mut Ui) -> Response {
        self.show(ui, 1.0)
    }
}

/// A card whose rows touch one another.
pub(crate) fn list_card(ui: &mut Ui, rows: impl FnOnce(&mut Ui)) {
    card_frame(Theme::of(ui)).inner_margin(6).show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        rows(ui);
    });
}

impl ListRow {
    /// For a list that is all there is on a page.
    pub(crate) fn large(self) -> impl Widget {
        |ui: &mut Ui| self.show(ui, 1.2)
    }

    fn show(self, ui: &mut Ui, scale: f32) -> Response {
        let scaled = |points: f32| (points * scale * 2.0).round() / 2.0;
        let theme = Theme::of(ui);
        let (rect, response) =
            ui.allocate_exact_size(vec2(ui.available_width(), scaled(44.0).ceil()), Sense::click());
        response
            .widget_info(|| WidgetInfo::selected(Role::Button, true, self.is_selected, &self.name));
        if response.gained_focus() {
            response.scroll_to_me(None);
        }
        if !ui.is_rect_visible(rect) {
            return response;
        }
        let (fill, ink, faint) = match self.is_selected {
            true => (theme.accent, theme.on_strong, theme.on_strong),
            false if response.hovered() || response.has_focus() => {
                (theme.control, theme.ink, theme.faint_ink)
            }
            false => (Color32::TRANSPARENT, theme.ink, theme.faint_ink),
        };
        let painter = ui.painter();
        painter.rect_filled(rect, theme.radius(9), fill);
        if let Some((icon, colour)) = self.icon {
            icon.paint(
                painter,
                rect.left_center() + vec2(scaled(18.0), 0.0),
                scaled(18.0),
                if self.is_selected { ink } else { colour },
            );
        }
        let indent = scaled(if self.icon.is_some() { 36.0 } else { 10.0 });
        let mut is_cut = false;
        for (words, font, colour, top) in [
            (self.title, theme::bold(scaled(13.5)), ink, 5.0),
            (self.aside, theme::body(scaled(11.5)), faint, 24.0),
        ] {
            let mut job = LayoutJob::simple_singleline(words, font, colour);
            job.wrap = TextWrapping::truncate_at_width(rect.width() - indent - 6.0);
            let galley = painter.layout_job(job);
            is_cut |= galley.elided;
            painter.galley(rect.min + vec2(indent, scaled(top)), galley, colour);
        }
        if is_cut { response.on_hover_text(self.name) } else { response }
    }
}
