//! How to play: the rule, the mouse, and the keys as they are really bound.

use buscaminas_core::text::Text;
use buscaminas_core::tr;
use egui::{Align2, Rect, Sense, Ui, pos2, vec2};

use crate::keys::{COMMON_KEYS, HelpLine};
use crate::theme::{self, Theme};
use crate::widgets::{self, SCROLL_KEYS};

/// The least width of a column of keys.
const COLUMN: f32 = 320.0;

/// The help for the screen in view, with that screen's own keys.
pub(crate) enum HelpSheet {
    /// The rule and the mouse come first.
    Game(Vec<HelpLine>),
    /// For another screen with a board, with a word on its mouse.
    Board(Option<String>, Vec<HelpLine>),
    /// For a page that scrolls.
    Page(Vec<HelpLine>),
}

impl HelpSheet {
    pub(super) fn title_and_width(&self, text: Text) -> (String, f32) {
        match self {
            Self::Game(_) => (tr!(text, "do-help"), 780.0),
            Self::Board(..) => (tr!(text, "page-keys"), 730.0),
            Self::Page(_) => (tr!(text, "page-keys"), 400.0),
        }
    }

    pub(super) fn show(&self, ui: &mut Ui, text: Text) {
        match self {
            Self::Game(keys) => {
                ui.label(tr!(text, "help-rule"));
                title(ui, tr!(text, "help-mouse"));
                table(ui, &mouse(text));
                widgets::caption(ui, tr!(text, "help-chord-explained"));
                title(ui, tr!(text, "help-keys"));
                table(ui, &[&keys[..], &COMMON_KEYS.help(text)].concat());
                widgets::caption(ui, tr!(text, "help-more"));
            }
            Self::Board(mouse, keys) => {
                if let Some(mouse) = mouse {
                    ui.label(mouse);
                }
                table(ui, &[&keys[..], &COMMON_KEYS.help(text)].concat());
            }
            Self::Page(keys) => table(ui, &[&SCROLL_KEYS.help(text), &keys[..]].concat()),
        }
    }
}

fn mouse(text: Text) -> [HelpLine; 4] {
    [
        (tr!(text, "help-probe"), vec![tr!(text, "mouse-click")]),
        (tr!(text, "do-mark"), vec![tr!(text, "mouse-right"), tr!(text, "mouse-ctrl")]),
        (tr!(text, "do-chord"), vec![tr!(text, "mouse-number"), tr!(text, "mouse-middle")]),
        (tr!(text, "help-zoom"), vec![tr!(text, "mouse-wheel"), tr!(text, "mouse-drag")]),
    ]
}

fn title(ui: &mut Ui, words: String) {
    ui.add_space(2.0);
    widgets::subheading(ui, words);
}

fn table(ui: &mut Ui, lines: &[HelpLine]) {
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
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), 19.0), Sense::hover());
    widgets::name_label(&response, format!("{words}: {}", keys.join(", ")));
    let painter = ui.painter();
    // It leads the eye from the words to their keys.
    painter.hline(rect.x_range(), rect.bottom(), (1.0, theme.line.gamma_multiply(0.4)));
    painter.text(rect.left_center(), Align2::LEFT_CENTER, words, theme::body(13.0), theme.ink);
    let mut right = rect.right();
    for key in keys.iter().rev() {
        let name = painter.layout_no_wrap(key.clone(), theme::body(11.5), theme.ink);
        let size = vec2((name.size().x + 11.0).max(20.0), 16.0);
        let cap = Rect::from_min_size(pos2(right - size.x, rect.top() + 1.0), size);
        painter.rect_filled(cap, theme.radius(5), theme.control);
        painter.galley(cap.center() - name.size() / 2.0, name, theme.ink);
        right = cap.left() - 3.0;
    }
}
