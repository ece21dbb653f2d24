//! A row of a list to choose from.

use egui::accesskit::Role;
use egui::text::{LayoutJob, TextWrapping};
use egui::{Color32, Response, Sense, Ui, Widget, WidgetInfo, vec2};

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
        let theme = Theme::of(ui);
        let (rect, response) =
            ui.allocate_exact_size(vec2(ui.available_width(), 44.0), Sense::click());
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
                rect.left_center() + vec2(18.0, 0.0),
                18.0,
                if self.is_selected { ink } else { colour },
            );
        }
        let indent = if self.icon.is_some() { 36.0 } else { 10.0 };
        let mut is_cut = false;
        for (words, font, colour, top) in [
            (self.title, theme::bold(13.5), ink, 5.0),
            (self.aside, theme::body(11.5), faint, 24.0),
        ] {
            let mut job = LayoutJob::simple_singleline(words, font, colour);
            job.wrap = TextWrapping::truncate_at_width(rect.width() - indent - 6.0);
            let galley = painter.layout_job(job);
            is_cut |= galley.elided;
            painter.galley(rect.min + vec2(indent, top), galley, colour);
        }
        if is_cut { response.on_hover_text(self.name) } else { response }
    }
}
