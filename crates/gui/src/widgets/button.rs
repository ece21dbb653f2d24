//! A button with words, an icon, or both.

use buscaminas_core::text::{Say, Text};
use buscaminas_core::ui::Disabled;
use egui::accesskit::Role;
use egui::{
    Color32, Rect, Response, Sense, TextWrapMode, Ui, Widget, WidgetInfo, WidgetText, pos2, vec2,
};

use super::CONTROL_HEIGHT;
use super::surface::{Depth, paint_control};
use crate::art::Icon;
use crate::keys::Keymap;
use crate::theme::{self, Theme};

const ICON: f32 = 18.0;
const GAP: f32 = 7.0;
const PADDING: f32 = 12.0;

/// Add it with `ui.add`.
#[must_use]
pub(crate) struct Button {
    label: String,
    icon: Option<Icon>,
    form: Form,
    weight: Weight,
    selected: Option<bool>,
    key: Option<String>,
    subject: Option<String>,
    min_width: f32,
    max_width: f32,
    enabled: bool,
    why_disabled: Option<(Disabled, Text)>,
}

#[derive(Clone, Copy, PartialEq)]
enum Form {
    Words,
    /// The label is only a tooltip and a name.
    IconOnly,
    /// The icon follows the words.
    DropDown,
}

#[derive(Clone, Copy)]
enum Weight {
    Quiet,
    Plain,
    Primary,
    Danger,
}

impl Button {
    pub(crate) fn new(label: impl Into<String>) -> Self {
        Self {
            label: label.into(),
            icon: None,
            form: Form::Words,
            weight: Weight::Plain,
            selected: None,
            key: None,
            subject: None,
            min_width: 0.0,
            max_width: f32::INFINITY,
            enabled: true,
            why_disabled: None,
        }
    }

    /// A quiet, square button whose label is its tooltip.
    pub(crate) fn tool(icon: Icon, label: impl Into<String>) -> Self {
        Self::new(label).icon(icon).icon_only(true).quiet()
    }

    /// A button that opens a [`menu`](super::menu). Words wider than `max_width` are cut short.
    pub(crate) fn drop_down(label: impl Into<String>, max_width: f32) -> Self {
        Self { form: Form::DropDown, max_width, ..Self::new(label).icon(Icon::CHEVRON) }
    }

    pub(crate) fn icon(self, icon: Icon) -> Self {
        Self { icon: Some(icon), ..self }
    }

    /// Drops the words where room is short.
    pub(crate) fn icon_only(self, icon_only: bool) -> Self {
        Self { form: if icon_only { Form::IconOnly } else { self.form }, ..self }
    }

    /// Tells a screen reader what it acts on, where a list has many like it.
    pub(crate) fn about(self, subject: &str) -> Self {
        Self { subject: Some(subject.into()), ..self }
    }

    /// Widens it to `width`, with its icon and words in the middle.
    pub(crate) fn stretched(self, width: f32) -> Self {
        Self { min_width: width, ..self }
    }

    /// No background until the pointer comes.
    pub(crate) fn quiet(self) -> Self {
        Self { weight: Weight::Quiet, ..self }
    }

    /// The button that most players want next.
    pub(crate) fn primary(self) -> Self {
        Self { weight: Weight::Primary, ..self }
    }

    /// A button that destroys something.
    pub(crate) fn danger(self) -> Self {
        Self { weight: Weight::Danger, ..self }
    }

    pub(crate) fn enabled(self, enabled: bool) -> Self {
        Self { enabled, ..self }
    }

    /// Greys it out if `check` fails, with the reason as its tooltip.
    pub(crate) fn checked(self, check: Result<(), Disabled>, text: Text) -> Self {
        Self { enabled: check.is_ok(), why_disabled: check.err().map(|why| (why, text)), ..self }
    }

    /// Makes it a toggle.
    pub(crate) fn selected(self, selected: bool) -> Self {
        Self { selected: Some(selected), ..self }
    }

    /// Names the button's key in its tooltip.
    pub(crate) fn key(self, key: impl Into<String>) -> Self {
        Self { key: Some(key.into()), ..self }
    }

    /// The width that it will take.
    pub(crate) fn width(&self, ui: &Ui) -> f32 {
        self.width_with(self.words(ui).size().x).max(self.min_width)
    }

    fn width_with(&self, words: f32) -> f32 {
        match self.form {
            Form::IconOnly => CONTROL_HEIGHT,
            _ => (words + 2.0 * PADDING + self.icon.map_or(0.0, |_| ICON + GAP - 2.0)).ceil(),
        }
    }

    fn words(&self, ui: &Ui) -> std::sync::Arc<egui::Galley> {
        let (wrap, room) = (Some(TextWrapMode::Truncate), self.max_width - self.width_with(0.0));
        WidgetText::from(&self.label).into_galley(ui, wrap, room, theme::body(14.0))
    }

    fn colours(&self, theme: &Theme) -> (Color32, Color32) {
        match self.weight {
            _ if self.selected == Some(true) => (theme.accent, theme.on_strong),
            Weight::Quiet => (Color32::TRANSPARENT, theme.ink),
            Weight::Plain => (theme.control, theme.ink),
            Weight::Primary => (theme.accent, theme.on_strong),
            Weight::Danger => (theme.bad, theme.on_strong),
        }
    }
}

impl<A: Copy + PartialEq + Say> Keymap<A> {
    /// The button for `action`, which names its key in a tooltip.
    pub(crate) fn button(&self, text: Text, action: A, icon: Icon) -> Button {
        Button::new(text.say(&action)).icon(icon).key(self.name(text, action))
    }

    /// The same as a quiet square, with its words in the tooltip.
    pub(crate) fn tool(&self, text: Text, action: A, icon: Icon) -> Button {
        self.button(text, action, icon).icon_only(true).quiet()
    }
}

/// Tells in a tooltip `why` a control is greyed out.
pub(super) fn explain(control: Response, why: Option<(Disabled, Text)>) -> Response {
    let Some((why, text)) = why else { return control };
    control.on_disabled_hover_ui(|ui| drop(ui.label(text.say(&why))))
}

impl Widget for Button {
    fn ui(self, ui: &mut Ui) -> Response {
        if !self.enabled {
            let why = self.why_disabled;
            return explain(ui.add_enabled(false, self.enabled(true)), why);
        }
        let words = self.words(ui);
        let size = vec2(self.width_with(words.size().x), CONTROL_HEIGHT);
        let (whole, response) =
            ui.allocate_exact_size(size.max(vec2(self.min_width, 0.0)), Sense::click());
        let rect = Rect::from_center_size(whole.center(), size);
        if response.gained_focus() {
            response.scroll_to_me(None);
        }
        response.widget_info(|| {
            let subject = self.subject.as_ref().map(|subject| format!(": {subject}"));
            let name = self.label.clone() + &subject.unwrap_or_default();
            WidgetInfo {
                selected: self.selected,
                ..WidgetInfo::labeled(Role::Button, ui.is_enabled(), name)
            }
        });

        let (fill, ink) = self.colours(Theme::of(ui));
        let depth = if self.selected == Some(true) { Depth::Sunken } else { Depth::Raised };
        paint_control(ui, &response, fill, depth);
        let inset = PADDING - 2.0 + ICON / 2.0;
        let (icon_x, words_x) = match (self.form, self.icon) {
            (Form::IconOnly, _) => (rect.center().x, None),
            (Form::DropDown, _) | (_, None) => (rect.right() - inset, Some(rect.left() + PADDING)),
            (Form::Words, Some(_)) => {
                (rect.left() + inset, Some(rect.right() - PADDING - words.size().x))
            }
        };
        if let Some(icon) = self.icon {
            icon.paint(ui.painter(), pos2(icon_x, rect.center().y), ICON, ink);
        }
        if let Some(x) = words_x {
            ui.painter().galley(pos2(x, rect.center().y - words.size().y / 2.0), words, ink);
        }
        match self.key.filter(|key| !key.is_empty()) {
            Some(key) => response.on_hover_text(format!("{} ({key})", self.label)),
            None if self.form == Form::IconOnly => response.on_hover_text(self.label),
            None => response,
        }
    }
}

/// Makes `buttons` give up their words, last first, until a row of them fits in `room`.
pub(crate) fn fit<T>(ui: &Ui, room: f32, buttons: &mut [(T, Button)]) {
    let gap = ui.spacing().item_spacing.x;
    for index in (0..buttons.len()).rev() {
        let width: f32 = buttons.iter().map(|(_, button)| button.width(ui) + gap).sum();
        let button = &mut buttons[index].1;
        if width - gap > room && button.icon.is_some() {
            button.form = Form::IconOnly;
        }
    }
}

/// Adds `buttons` to a row, made to [`fit`] it, and returns the value of the one clicked.
pub(crate) fn fitted_buttons<T>(ui: &mut Ui, mut buttons: Vec<(T, Button)>) -> Option<T> {
    fit(ui, ui.available_width(), &mut buttons);
    let clicked = |(value, button): (T, Button)| ui.add(button).clicked().then_some(value);
    buttons.into_iter().filter_map(clicked).last()
}
