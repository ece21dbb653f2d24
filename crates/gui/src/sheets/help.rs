//! How to play: the rules, the mouse, and the keys as they are really bound.

use buscaminas_core::text::Text;
use buscaminas_core::tr;
use buscaminas_core::ui::Screen;
use buscaminas_core::ui::learn::{self, Rule, Topic};
use egui::{Align2, Label, Rect, Sense, Ui, pos2, vec2};

use crate::art::Icon;
use crate::board;
use crate::env::Env;
use crate::keys::{COMMON_KEYS, HelpLine};
use crate::theme::{self, Theme};
use crate::widgets::{self, Button, CONTROL_HEIGHT, SCROLL_KEYS};

/// The least width of a column of keys.
const COLUMN: f32 = 320.0;

/// The help for the screen in view, with that screen's own keys.
pub(crate) enum HelpSheet {
    /// The rules on one page, and the keys on another.
    Game(Part, Vec<HelpLine>),
    /// For another screen with a board, with a word on its mouse.
    Board(Option<String>, Vec<HelpLine>),
    /// For a page that scrolls.
    Page(Vec<HelpLine>),
}

/// A page of the game's help.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Part {
    Rules,
    Keys,
}

impl HelpSheet {
    pub(super) fn title_and_width(&self, text: Text) -> (String, f32) {
        match self {
            Self::Game(..) => (tr!(text, "do-help"), 780.0),
            Self::Board(..) => (tr!(text, "page-keys"), 730.0),
            Self::Page(_) => (tr!(text, "page-keys"), 400.0),
        }
    }

    pub(super) fn show(&mut self, ui: &mut Ui, env: &mut Env) {
        let text = env.text();
        match self {
            Self::Game(part, keys) => {
                let parts =
                    [(Part::Rules, tr!(text, "help-rules")), (Part::Keys, tr!(text, "help-keys"))];
                ui.allocate_ui(vec2(260.0, CONTROL_HEIGHT), |ui| {
                    widgets::segmented(ui, part, parts)
                });
                match part {
                    Part::Rules => how_to_play(ui, env),
                    Part::Keys => {
                        table(ui, &[&keys[..], &COMMON_KEYS.help(text)].concat());
                        widgets::caption(ui, tr!(text, "help-more"));
                    }
                }
            }
            Self::Board(mouse, keys) => {
                if let Some(mouse) = mouse {
                    ui.label(mouse.as_str());
                }
                table(ui, &[&keys[..], &COMMON_KEYS.help(text)].concat());
            }
            Self::Page(keys) => table(ui, &[&SCROLL_KEYS.help(text), &keys[..]].concat()),
        }
    }
}

fn how_to_play(ui: &mut Ui, env: &mut Env) {
    let (text, rules) = (env.text(), learn::rules(env.text()));
    ui.add_space(6.0);
    if ui.available_width() >= 2.0 * COLUMN {
        ui.spacing_mut().item_spacing.x = 24.0;
        ui.columns(rules.len(), |columns| {
            columns
                .iter_mut()
                .zip(&rules)
                .for_each(|(ui, it)| drop(ui.vertical(|ui| rule(ui, it, 40.0))));
        });
    } else {
        rules.iter().for_each(|it| drop(ui.horizontal(|ui| rule(ui, it, 26.0))));
    }
    title(ui, tr!(text, "help-mouse"));
    table(ui, &mouse(text));
    widgets::caption(ui, tr!(text, "help-chord-explained"));
    let course = Button::new(tr!(text, "help-course")).icon(Icon::CAP).primary();
    if widgets::button_row(ui, |ui| ui.add(course)).clicked() {
        env.show(Screen::Learn(Topic::Course));
    }
}

fn rule(ui: &mut Ui, rule: &Rule, cell: f32) {
    let size = rule.picture.size();
    let (id, area) = ui.allocate_space(vec2(size.cols() as f32, size.rows() as f32) * cell);
    board::thumbnail(ui, id, area, size, |at| rule.picture[at]);
    ui.add(Label::new(&rule.words).wrap());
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
