//! How to play: the rule, the mouse, and the keys as they are really bound.

use buscaminas_core::text::{Say, Text};
use buscaminas_core::tr;
use egui::{Align2, Rect, RichText, Sense, Ui, pos2, vec2};

use crate::keys::Keymap;
use crate::play::KEYS;
use crate::theme::{self, Theme};
use crate::widgets;

/// The least width of a column of keys.
const COLUMN: f32 = 320.0;

pub(super) fn show(ui: &mut Ui, text: Text) {
    ui.label(tr!(text, "help-rule"));
    title(ui, tr!(text, "help-mouse"));
    table(
        ui,
        &[
            (tr!(text, "help-probe"), vec![tr!(text, "mouse-click")]),
            (tr!(text, "do-mark"), vec![tr!(text, "mouse-right"), tr!(text, "mouse-ctrl")]),
            (tr!(text, "help-chord"), vec![tr!(text, "mouse-number"), tr!(text, "mouse-middle")]),
            (tr!(text, "help-zoom"), vec![tr!(text, "mouse-wheel"), tr!(text, "mouse-drag")]),
        ],
    );
    widgets::caption(ui, tr!(text, "help-chord-explained"));
    title(ui, tr!(text, "help-keys"));
    key_table(ui, text, &KEYS);
    widgets::caption(ui, tr!(text, "help-more"));
}

/// The keys of a page that scrolls.
pub(crate) struct PageKeys(Vec<(String, Vec<String>)>);

impl PageKeys {
    pub(crate) fn of<A: Copy + PartialEq + Say>(text: Text, keys: &Keymap<A>) -> Self {
        Self([key_lines(text, &widgets::SCROLL_KEYS), key_lines(text, keys)].concat())
    }

    pub(super) fn show(&self, ui: &mut Ui) {
        table(ui, &self.0);
    }
}

/// Lists every binding of `keys`.
pub(crate) fn key_table<A: Copy + PartialEq + Say>(ui: &mut Ui, text: Text, keys: &Keymap<A>) {
    table(ui, &key_lines(text, keys));
}

/// Neighbouring actions with the same words share a line.
fn key_lines<A: Copy + PartialEq + Say>(
    text: Text,
    keys: &Keymap<A>,
) -> Vec<(String, Vec<String>)> {
    (keys.actions().chunk_by(|a, b| text.say(a) == text.say(b)))
        .map(|group| {
            let names = group.iter().flat_map(|&action| keys.names(text, action));
            (text.say(&group[0]), abridge(names.collect()))
        })
        .collect()
}

/// `Shift+←`, `Shift+→` become `Shift`, `←`, `→`.
fn abridge(names: Vec<String>) -> Vec<String> {
    let split: Option<Vec<_>> = names.iter().map(|name| name.split_once('+')).collect();
    match split.as_deref() {
        Some(all @ [(held, _), _, _, ..]) if all.iter().all(|(other, _)| other == held) => {
            let keys: Vec<_> = all.iter().map(|&(_, key)| key).collect();
            vec![format!("{held} + {}", keys.join(" "))]
        }
        _ => names,
    }
}

fn title(ui: &mut Ui, words: String) {
    ui.add_space(2.0);
    ui.label(RichText::new(words).font(theme::bold(14.0)));
}

fn table(ui: &mut Ui, lines: &[(String, Vec<String>)]) {
    let count = if ui.available_width() >= 2.0 * COLUMN { 2 } else { 1 };
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing = vec2(28.0, 0.0);
        ui.columns(count, |columns| {
            for (ui, lines) in columns.iter_mut().zip(lines.chunks(lines.len().div_ceil(count))) {
                lines.iter().for_each(|(words, keys)| line(ui, words, keys));
            }
        });
    });
}

fn line(ui: &mut Ui, words: &str, keys: &[String]) {
    let theme = Theme::of(ui);
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), 20.0), Sense::hover());
    widgets::name_label(&response, format!("{words}: {}", keys.join(", ")));
    let painter = ui.painter();
    // It leads the eye from the words to their keys.
    painter.hline(rect.x_range(), rect.bottom(), (1.0, theme.line.gamma_multiply(0.4)));
    painter.text(rect.left_center(), Align2::LEFT_CENTER, words, theme::body(13.0), theme.ink);
    let mut right = rect.right();
    for key in keys.iter().rev() {
        let name = painter.layout_no_wrap(key.clone(), theme::body(11.5), theme.ink);
        let size = vec2((name.size().x + 11.0).max(20.0), 16.0);
        let cap = Rect::from_min_size(pos2(right - size.x, rect.top() + 2.0), size);
        painter.rect_filled(cap, theme.radius(5), theme.control);
        painter.galley(cap.center() - name.size() / 2.0, name, theme.ink);
        right = cap.left() - 3.0;
    }
}
