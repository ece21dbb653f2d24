//! The card that tells how a game ended, under a board that stays in full view.

use buscaminas_core::rules::Ending;
use buscaminas_core::text::Naming;
use buscaminas_core::tr;
use buscaminas_core::ui::{Action, EndingCard, Message, Tone};
use egui::{Align2, Response, Sense, Ui, vec2};

use super::{Areas, PlayScreen};
use crate::art::Icon;
use crate::env::Env;
use crate::theme::{self, Theme};
use crate::widgets::{self, CONTROL_HEIGHT, row_from_left, row_from_right};

impl PlayScreen {
    pub(super) fn ending(
        &self,
        ui: &mut Ui,
        env: &Env,
        card: EndingCard,
        areas: &Areas,
    ) -> Option<Action> {
        let theme = Theme::of(ui);
        widgets::paint_card(ui.painter(), areas.dock, theme.card);
        let inside = areas.dock.shrink2(vec2(12.0, 10.0));
        let top = inside.with_max_y(inside.top() + CONTROL_HEIGHT);
        let words = inside.with_min_y(top.bottom() + 5.0).with_max_y(inside.bottom() + 5.0);
        let mut row = row_from_left(ui, top);
        row.spacing_mut().item_spacing.x = 18.0;
        banner(&mut row, env, card.summary.ending);
        let (mut sentences, mut extras) = (vec![(card.headline.words, theme.ink)], Vec::new());
        for Message { tone, words, .. } in card.notes {
            let list = if tone == Tone::Quiet { &mut extras } else { &mut sentences };
            list.push((words, theme.tone(tone)));
        }
        // The invitation to find the safe move needs the room of all but the first figure.
        let tiles = match card.next.contains(&Action::FindSafeMove) {
            _ if areas.is_narrow => 0,
            true => 1,
            false => card.figures.len(),
        };
        for (index, figure) in card.figures.into_iter().enumerate() {
            if index < tiles {
                widgets::figure(&mut row, figure);
            } else {
                let unbroken = widgets::figure_in_words(&figure).replace(' ', "\u{a0}");
                let lead = if index == tiles { "\n" } else { "\u{a0} " };
                extras.push((format!("{lead}{unbroken}"), theme.faint_ink));
            }
        }
        let label = widgets::prose(ui, words.shrink2(vec2(2.0, 0.0)), &sentences, &extras);
        self.speak_reasons(&label, env);
        let mut rest = row_from_right(ui, top.with_min_x(row.min_rect().right() + 8.0));
        self.next_steps(&mut rest, env, &card.next)
    }

    /// A screen reader has no use for marks, and gets the reasons for a loss in coordinates.
    fn speak_reasons(&self, label: &Response, env: &Env) {
        if env.app.postmortem().is_some_and(|loss| loss.evidence().is_some())
            && let Some(card) = self.state.ending_with(Naming::Coordinates, &env.app, env.now)
        {
            let words = [card.headline].into_iter().chain(card.notes).map(|note| note.words);
            widgets::name_label(label, words.collect::<Vec<_>>().join(" "));
        }
    }

    fn next_steps(&self, ui: &mut Ui, env: &Env, next: &[Action]) -> Option<Action> {
        ui.spacing_mut().item_spacing.x = 6.0;
        // Where even icons are too many, the figures are left to their key.
        let is_crowded = next.len() as f32 * (CONTROL_HEIGHT + 6.0) > ui.available_width();
        let offered = next.iter().filter(|&&action| !is_crowded || action != Action::Figures);
        let button = |&action: &Action| {
            let icon = match action {
                Action::NextMap => Icon::NEXT,
                Action::Library => Icon::GRID,
                Action::FindSafeMove => Icon::BULB,
                Action::Review => Icon::FILM,
                Action::Lesson => Icon::CAP,
                Action::Retry => Icon::RETRY,
                Action::Undo => Icon::UNDO,
                Action::Figures => Icon::CHART,
                _ => Icon::PLUS,
            };
            let button = self.button(env, action, icon);
            (action, if next.first() == Some(&action) { button.primary() } else { button })
        };
        widgets::fitted_buttons(ui, offered.map(button).collect())
    }
}

fn banner(ui: &mut Ui, env: &Env, ending: Ending) {
    let (theme, text) = (Theme::of(ui), env.text());
    let (words, colour) = match ending {
        Ending::Won(_) => (tr!(text, "ending-won"), theme.good),
        Ending::Exploded { .. } => (tr!(text, "ending-lost"), theme.bad),
        Ending::GaveUp => (tr!(text, "ending-gave-up"), theme.faint_ink),
    };
    let title = ui.painter().layout_no_wrap(words.clone(), theme::bold(18.0), theme.on_strong);
    let (rect, response) =
        ui.allocate_exact_size(vec2(title.size().x + 26.0, CONTROL_HEIGHT), Sense::hover());
    ui.painter().rect_filled(rect, theme.radius(9), colour);
    ui.painter().galley(
        Align2::CENTER_CENTER.anchor_size(rect.center(), title.size()).min,
        title,
        colour,
    );
    widgets::name_label(&response, words);
}
