//! A menu that drops from a button.

use buscaminas_core::text::{Say, Text};
use buscaminas_core::ui::{Action, Disabled};
use egui::accesskit::Role;
use egui::{
    Align2, Color32, Context, Frame, Id, Margin, Popup, Response, ScrollArea, Sense, TextWrapMode,
    Ui, Widget, WidgetInfo, WidgetText, vec2,
};

use super::button::explain;
use super::layer::{holds_the_keyboard, paint_bevelled_edge};
use crate::art::Icon;
use crate::keys::{COMMON_KEYS, Keymap};
use crate::theme::{self, Theme};

/// Where an item's label begins, right of its icon.
const INDENT: f32 = 37.0;

/// Shows `items` under `button` from one click on it until the next click anywhere.
pub(crate) fn menu(button: &Response, width: f32, items: impl FnOnce(&mut Ui)) {
    menu_with_id(Popup::default_response_id(button), button, width, items);
}

/// A [`menu`] of `items`, each with a value. Returns that of the one picked.
pub(crate) fn pick<T, I>(button: &Response, width: f32, items: impl FnOnce() -> I) -> Option<T>
where
    I: IntoIterator<Item = (T, MenuItem)>,
{
    let mut picked = None;
    menu(button, width, |ui| {
        let clicked = |(value, item): (T, MenuItem)| ui.add(item).clicked().then_some(value);
        picked = items().into_iter().filter_map(clicked).last();
    });
    picked
}

/// A screen's menu button, with its `items` in groups. Returns the action picked.
pub(crate) fn main_menu<A: Copy + PartialEq + Say>(
    ui: &mut Ui,
    text: Text,
    keys: &Keymap<A>,
    items: &[&[(A, Icon)]],
    check: impl Fn(A) -> Result<(), Disabled>,
) -> Option<A> {
    let button = ui.add(COMMON_KEYS.tool(text, Action::Menu, Icon::MENU));
    let mut picked = None;
    menu_with_id(main_menu_id(), &button, 290.0, |ui| {
        for (index, group) in items.iter().enumerate() {
            if index > 0 {
                menu_rule(ui);
            }
            for &(action, icon) in *group {
                let why = check(action).err().map(|why| (why, text));
                let item = ui.add_enabled(why.is_none(), keys.item(text, action, icon));
                picked = picked.or(explain(item, why).clicked().then_some(action));
            }
        }
    });
    picked
}

/// Opens the [`main_menu`] of the screen in view, if it has one.
pub(crate) fn open_main_menu(ctx: &Context) {
    Popup::open_id(ctx, main_menu_id());
}

fn main_menu_id() -> Id {
    Id::unique("main menu")
}

/// A [`menu`] that a key can open too, by its `id`.
pub(crate) fn menu_with_id(id: Id, button: &Response, width: f32, items: impl FnOnce(&mut Ui)) {
    // It opens upwards where there is more room above.
    let below = button.ctx.content_rect().bottom() - button.rect.bottom();
    let room = below.max(button.rect.top()) - 30.0;
    let style = egui::style::StyleModifier::default();
    Popup::menu(button).id(id).style(style).gap(6.0).width(width).show(|ui| {
        // Keeps clicks and keys from whatever lies underneath.
        ui.memory_mut(|memory| memory.set_modal_layer(ui.layer_id()));
        paint_bevelled_edge(ui);
        ui.set_width(width);
        ui.spacing_mut().item_spacing.y = 0.0;
        ScrollArea::vertical().max_height(room).min_scrolled_height(room).show(ui, items);
    });
}

/// A line between two groups of a menu.
pub(crate) fn menu_rule(ui: &mut Ui) {
    ui.add(egui::Separator::default().spacing(9.0));
}

/// Faint words in a menu, in line with its items' labels.
pub(crate) fn menu_caption(ui: &mut Ui, words: String) {
    let margin = Margin { left: INDENT as i8, right: 0, top: 6, bottom: 4 };
    Frame::new().inner_margin(margin).show(ui, |ui| super::caption(ui, words));
}

/// One row of a [`menu`].
#[must_use]
pub(crate) struct MenuItem {
    icon: Option<Icon>,
    label: String,
    detail: String,
    explanation: Option<String>,
}

impl MenuItem {
    pub(crate) fn new(icon: impl Into<Option<Icon>>, label: impl Into<String>) -> Self {
        Self { icon: icon.into(), label: label.into(), detail: String::new(), explanation: None }
    }

    /// Faint words at the right, such as the item's key.
    pub(crate) fn detail(self, detail: impl Into<String>) -> Self {
        Self { detail: detail.into(), ..self }
    }

    /// A faint line under the label.
    pub(crate) fn explained(self, explanation: String) -> Self {
        Self { explanation: Some(explanation), ..self }
    }
}

impl<A: Copy + PartialEq + Say> Keymap<A> {
    /// The row of a menu for `action`, which shows its key.
    pub(crate) fn item(&self, text: Text, action: A, icon: Icon) -> MenuItem {
        MenuItem::new(icon, text.say(&action)).detail(self.name(text, action))
    }
}

impl Widget for MenuItem {
    fn ui(self, ui: &mut Ui) -> Response {
        let theme = Theme::of(ui);
        // The longest menu then fits the smallest window.
        let height = if ui.content_rect().height() < 540.0 { 28.0 } else { 31.0 };
        let (width, small) = (ui.available_width(), theme::body(12.5));
        let explanation = self.explanation.map(|words| {
            ui.painter().layout(words, small.clone(), Color32::PLACEHOLDER, width - INDENT - 6.0)
        });
        let extra = explanation.as_ref().map_or(0.0, |words| words.size().y + 3.0);
        let (rect, response) = ui.allocate_exact_size(vec2(width, height + extra), Sense::click());
        response.widget_info(|| WidgetInfo::labeled(Role::MenuItem, ui.is_enabled(), &self.label));
        if !holds_the_keyboard(ui)
            && ui.is_enabled()
            && ui.input(|input| input.key_pressed(egui::Key::ArrowDown))
        {
            response.request_focus();
            ui.memory_mut(|memory| memory.move_focus(egui::FocusDirection::None));
        }
        let painter = ui.painter();
        let (ink, faint) = if response.hovered() || response.has_focus() {
            painter.rect_filled(rect, theme.radius(7), theme.accent);
            (theme.on_strong, theme.on_strong)
        } else {
            (theme.ink, theme.faint_ink)
        };
        let from_left = |points| rect.left_top() + vec2(points, height / 2.0);
        if let Some(icon) = self.icon {
            icon.paint(painter, from_left(18.0), 18.0, faint);
        }
        let (wrap, room) = (Some(TextWrapMode::Truncate), width - INDENT - 6.0);
        let label = WidgetText::from(self.label).into_galley(ui, wrap, room, theme::body(14.0));
        painter.galley(from_left(INDENT) - vec2(0.0, label.size().y / 2.0), label, ink);
        let right = from_left(rect.width() - 10.0);
        painter.text(right, Align2::RIGHT_CENTER, self.detail, small, faint);
        if let Some(words) = explanation {
            ui.accesskit_node_builder(response.id, |node| node.set_description(words.text()));
            painter.galley(from_left(INDENT) + vec2(0.0, 11.0), words, faint);
        }
        if response.clicked() {
            ui.close();
        }
        response
    }
}
