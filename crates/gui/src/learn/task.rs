//! A page with a board: what it teaches or asks, the reply to an answer, and the way on.

use buscaminas_core::text::{Naming, Text};
use buscaminas_core::tr;
use buscaminas_core::ui::learn::{self, Content, Diagram, LearnAction, Steps};
use buscaminas_core::ui::{Message, Tone};
use egui::{Rect, Response, Sense, Ui, vec2};

use super::LearnScreen;
use super::areas::Areas;
use crate::art::Icon;
use crate::env::Env;
use crate::theme::Theme;
use crate::widgets::{self, Page, row_from_left, row_from_right};

impl LearnScreen {
    pub(super) fn task(
        &mut self,
        ui: &mut Ui,
        env: &mut Env,
        page: &learn::Page,
        board: &Diagram,
    ) -> Vec<LearnAction> {
        let (theme, text, frame) = (Theme::of(ui), env.text(), Page::of(ui).at_reading_width());
        let inked = |said: &Message| (said.words.clone(), theme.tone(said.tone));
        let sentences: Vec<_> = page.sentences.iter().map(inked).collect();
        let areas = Areas::of(ui, &frame, page, &sentences);
        env.messages.stay_within(areas.board);

        let answers = self.field(ui, text, board, areas.board);
        let back = title_bar(ui, text, &frame, page);
        if let Some(card) = areas.card {
            widgets::paint_card(ui.painter(), card, theme.card);
        }
        let (place, words) = areas.sentences;
        let lead = widgets::scrolled_prose(ui, place, words);
        let reply = page.reply.as_ref().map(|said| reply(ui, areas.reply, said));
        if reply.is_none() && page.takes_answers() {
            widgets::caption(&mut widgets::column(ui, areas.reply), tr!(text, "learn-mouse"));
        }
        self.speak(ui, env, &lead, reply.as_ref());
        let clicked = buttons(ui, text, areas.buttons, page);
        answers.into_iter().chain(back).chain(clicked).collect()
    }

    /// A screen reader has no use for marks, and gets the coordinates.
    fn speak(&self, ui: &Ui, env: &Env, sentences: &Response, reply: Option<&Response>) {
        if ui.has_accesskit_node(sentences.id)
            && let Content::Page(page) = self.state.content(Naming::Coordinates, &env.app)
        {
            let words: Vec<_> = page.sentences.into_iter().map(|said| said.words).collect();
            widgets::name_label(sentences, words.join(" "));
            if let Some((label, said)) = reply.zip(page.reply) {
                widgets::name_label(label, said.words);
            }
        }
    }
}

fn title_bar(ui: &mut Ui, text: Text, frame: &Page, page: &learn::Page) -> Option<LearnAction> {
    let mut row = frame.buttons(ui, 120.0);
    row.spacing_mut().item_spacing.x = 20.0;
    if let Some(steps) = page.steps {
        pips(&mut row, text, steps);
    }
    page.figures.iter().rev().for_each(|figure| widgets::figure(&mut row, figure.clone()));
    super::title(ui, text, frame, &row, [&page.title, ""])
}

/// A dash for each step, filled as far as this one.
fn pips(ui: &mut Ui, text: Text, Steps { current, total }: Steps) {
    let theme = Theme::of(ui);
    let pitch = (ui.available_width() * 0.5 / total as f32).min(24.0).floor();
    let (rect, response) = ui.allocate_exact_size(vec2(pitch * total as f32, 6.0), Sense::hover());
    for step in 0..total {
        let pip =
            Rect::from_min_size(rect.min + vec2(pitch * step as f32, 0.0), vec2(pitch - 4.0, 6.0));
        let colour = if step < current { theme.accent } else { theme.line };
        ui.painter().rect_filled(pip, theme.radius(3), colour);
    }
    let name = tr!(text, "learn-step", current = current, total = total);
    widgets::name_label(&response.on_hover_text(&name), name);
}

/// The reply on a tint of its tone, with an icon so that colour never tells it alone.
fn reply(ui: &mut Ui, room: Rect, said: &Message) -> Response {
    let theme = Theme::of(ui);
    let (icon, colour) = match said.tone {
        Tone::Good => (Icon::CHECK, theme.good),
        Tone::Caution | Tone::Bad => (Icon::CLOSE, theme.bad),
        Tone::Plain | Tone::Quiet => (Icon::BULB, theme.caution),
    };
    let inside = Rect::from_min_max(room.min + vec2(40.0, 9.0), room.max - vec2(10.0, 9.0));
    let words = widgets::fitted_prose(ui, &[(said.words.clone(), theme.ink)], inside.size(), 14.5);
    let plate = room.with_max_y((inside.top() + words.size().y + 9.0).min(room.bottom()));
    ui.painter().rect_filled(plate, theme.radius(10), theme.tint(colour));
    icon.paint(ui.painter(), plate.min + vec2(21.0, 18.0), 18.0, colour);
    widgets::scrolled_prose(ui, inside, words)
}

/// The way on keeps to the right, so that one place takes every click on it.
fn buttons(ui: &mut Ui, text: Text, rect: Rect, page: &learn::Page) -> Option<LearnAction> {
    let mut buttons = super::buttons(text, page);
    widgets::fit(ui, rect.width(), &mut buttons);
    let onward = buttons.pop_if(|(action, _)| *action == LearnAction::Next);
    let aside = widgets::fitted_buttons(&mut row_from_left(ui, rect), buttons);
    aside.or(widgets::fitted_buttons(&mut row_from_right(ui, rect), Vec::from_iter(onward)))
}
