//! A line of text to type in, and a bar that fills.

use egui::accesskit::Role;
use egui::text::CCursorRange;
use egui::{Key, Margin, Response, Sense, TextEdit, Ui, WidgetInfo, vec2};

use crate::theme::Theme;

/// The longest line that a field takes.
const LONGEST: usize = 4096;

/// A text field as wide as the available room, under its `label`.
pub(crate) fn field(ui: &mut Ui, label: impl Into<String>, typed: &mut String) -> Response {
    let column = ui.vertical(|ui| {
        ui.spacing_mut().item_spacing.y = 4.0;
        let label = super::caption(ui, label);
        let edit = TextEdit::singleline(typed).char_limit(LONGEST).desired_width(f32::INFINITY);
        let mut output = edit.margin(Margin::symmetric(10, 8)).show(ui);
        let response = output.response.response.labelled_by(label.id);
        // Arriving by keyboard selects everything, so that typing replaces it.
        let has_focus = response.has_focus();
        let had_focus = ui.data_mut(|data| {
            std::mem::replace(data.get_temp_mut_or_default(response.id), has_focus)
        });
        if has_focus && !had_focus && !response.contains_pointer() {
            output.state.cursor.set_char_range(Some(CCursorRange::select_all(&output.galley)));
            output.state.store(ui, response.id);
        }
        response
    });
    column.inner
}

/// A field for one paragraph of up to `limit` characters, which it counts beside its `label`.
pub(crate) fn paragraph_field(
    ui: &mut Ui,
    label: String,
    typed: &mut String,
    limit: usize,
) -> Response {
    let column = ui.vertical(|ui| {
        ui.spacing_mut().item_spacing.y = 4.0;
        let label = super::caption(ui, label);
        let beside = label.rect.with_max_x(ui.max_rect().right());
        let count = format!("{}/{limit}", typed.chars().count());
        super::caption(&mut super::row_from_right(ui, beside), count);
        let edit = TextEdit::multiline(typed).char_limit(limit).return_key(None).desired_rows(2);
        ui.add(edit.desired_width(f32::INFINITY).margin(Margin::symmetric(10, 8)))
            .labelled_by(label.id)
    });
    column.inner
}

/// Keeps the keyboard in one of `fields`, and says whether Enter was pressed there.
pub(crate) fn type_into(ui: &Ui, fields: &[Response]) -> bool {
    let entered =
        fields.iter().any(Response::lost_focus) && ui.input(|input| input.key_pressed(Key::Enter));
    if !super::holds_the_keyboard(ui) && !ui.input(|input| input.pointer.any_down()) {
        fields.iter().take(1).for_each(Response::request_focus);
    }
    entered
}

/// A thin bar across the available width, filled to `fraction`.
pub(crate) fn progress_bar(ui: &mut Ui, name: &str, fraction: f32) -> Response {
    let theme = Theme::of(ui);
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), 6.0), Sense::hover());
    response.widget_info(|| WidgetInfo {
        value: Some(f64::from(fraction * 100.0).round()),
        ..WidgetInfo::labeled(Role::ProgressIndicator, true, name)
    });
    let filled = rect.with_max_x(rect.left() + (rect.width() * fraction.min(1.0)).max(6.0));
    ui.painter().rect_filled(rect, theme.radius(3), theme.line);
    ui.painter().rect_filled(filled, theme.radius(3), theme.accent);
    response
}
