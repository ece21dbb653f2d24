//! Short notices at the foot of the window, one at a time.

use std::collections::VecDeque;

use buscaminas_core::text::Text;
use buscaminas_core::tr;
use egui::{Align2, Area, Context, Frame, Id, Label, Margin, Order, Sense, Vec2, vec2};

use super::Button;
use crate::art::Icon;
use crate::theme::Theme;

/// A notice that is not a warning stays this many seconds longer than it takes to read.
const LINGER: f64 = 1.5;
const LETTERS_A_SECOND: f64 = 25.0;

/// The notices that wait to be read.
#[derive(Debug, Default)]
pub(crate) struct Toasts {
    warnings: VecDeque<String>,
    news: Option<News>,
}

#[derive(Debug)]
struct News {
    words: String,
    icon: Icon,
    /// Set when it is first shown.
    until: Option<f64>,
}

impl Toasts {
    /// Says that something was done. It goes away by itself.
    pub(crate) fn say(&mut self, words: String) {
        self.news = Some(News { words, icon: Icon::CHECK, until: None });
    }

    /// Says why something was not done. It goes away by itself.
    pub(crate) fn remark(&mut self, words: String) {
        self.news = Some(News { words, icon: Icon::INFO, until: None });
    }

    /// Says that something went wrong. It stays until the player dismisses it.
    pub(crate) fn warn(&mut self, words: String) {
        if !self.warnings.contains(&words) {
            self.warnings.push_back(words);
        }
    }

    /// Takes away what was said about the last action, so that it does not cover the next one's answer.
    pub(crate) fn move_on(&mut self) {
        self.news = None;
    }

    /// Dismisses the warning in view, and says whether there was one.
    pub(crate) fn dismiss(&mut self) -> bool {
        self.warnings.pop_front().is_some()
    }

    pub(crate) fn show(&mut self, ctx: &Context, text: Text) {
        let (theme, now) = (Theme::of(ctx), ctx.time());
        self.news.take_if(|news| {
            let reading = LINGER + news.words.len() as f64 / LETTERS_A_SECOND;
            *news.until.get_or_insert(now + reading) <= now
        });
        let (words, icon, colour) = match (&self.news, self.warnings.front()) {
            (Some(news), _) => {
                ctx.request_repaint_after_secs((news.until.unwrap_or(now) - now) as f32);
                (news.words.clone(), news.icon, theme.accent)
            }
            (None, Some(warning)) => (warning.clone(), Icon::WARNING, theme.caution),
            (None, None) => return,
        };
        let is_warning = self.news.is_none();
        let room = (ctx.content_rect().width() - 130.0).min(640.0);
        let frame = Frame::popup(&ctx.global_style()).inner_margin(Margin::symmetric(14, 8));
        let area = Area::new(Id::unique(("toast", &words))).order(Order::Tooltip);
        area.anchor(Align2::CENTER_BOTTOM, vec2(0.0, -10.0)).interactable(is_warning).show(
            ctx,
            |ui| {
                frame.stroke((1.0, colour)).show(ui, |ui| {
                    let galley =
                        ui.painter().layout(words, crate::theme::body(13.5), theme.ink, room);
                    ui.horizontal(|ui| {
                        let height = galley.size().y.max(if is_warning { 34.0 } else { 22.0 });
                        let (slot, _) =
                            ui.allocate_exact_size(Vec2::new(18.0, height), Sense::hover());
                        icon.paint(ui.painter(), slot.center(), 18.0, colour);
                        let label = ui.add(Label::new(galley));
                        ui.accesskit_node_builder(label.id, |node| {
                            node.set_live(egui::accesskit::Live::Polite);
                        });
                        if is_warning
                            && ui.add(Button::tool(Icon::CLOSE, tr!(text, "dismiss"))).clicked()
                        {
                            self.dismiss();
                        }
                    });
                });
            },
        );
    }
}
