//! The card beside the board: how the game came out, its figures, and its guesses and mistakes.

use buscaminas_core::replay::{GuessKind, Judged, Judgement, Outcome};
use buscaminas_core::text::Text;
use buscaminas_core::tr;
use buscaminas_core::ui::ViewerAction as Action;
use egui::{ScrollArea, Ui};

use super::{ViewerScreen, emblem};
use crate::art::Icon;
use crate::theme::Theme;
use crate::widgets::{self, Chip, ListRow};

/// The latest risks are listed, up to this many. The timeline and its keys reach them all.
const LISTED: usize = 200;

impl ViewerScreen {
    /// `present` is the move under discussion.
    pub(super) fn side_panel(
        &self,
        ui: &mut Ui,
        text: Text,
        present: Option<&Judged>,
    ) -> Option<Action> {
        let contents = |ui: &mut Ui| {
            if let Some(outcome) = self.outcome(Theme::of(ui), text) {
                ui.add(outcome);
            }
            widgets::tiles(ui, 2, self.state.figures(text));
            self.state.review()?;
            widgets::menu_rule(ui);
            widgets::subheading(ui, tr!(text, "viewer-risks"));
            self.risk_list(ui, text, present.map(|judged| judged.step))
        };
        ScrollArea::vertical().id_salt("side").min_scrolled_height(0.0).show(ui, contents).inner
    }

    fn outcome(&self, theme: &Theme, text: Text) -> Option<Chip> {
        if self.state.reviewing().is_some() {
            return Some(Chip::new(Icon::CLOCK, tr!(text, "viewer-reviewing"), theme.faint_ink));
        }
        let review = self.state.review()?;
        let icon = match review.outcome {
            Outcome::Won => Icon::TROPHY,
            Outcome::BadLuck => Icon::DICE,
            Outcome::Mistake => Icon::WARNING,
            Outcome::GaveUp => Icon::FLAG,
            Outcome::Unfinished => Icon::PAUSE,
        };
        Some(Chip::new(icon, text.say(review), theme.tone(review.outcome.into())))
    }

    fn risk_list(&self, ui: &mut Ui, text: Text, present: Option<usize>) -> Option<Action> {
        let count = self.state.risks().count();
        if count == 0 {
            widgets::caption(ui, tr!(text, "viewer-no-risks"));
        }
        ui.spacing_mut().item_spacing.y = 0.0;
        let clicked = |judged: &Judged| {
            let (title, risk) = match judged.judgement {
                poor @ Judgement::ForcedGuess { risk, .. } if poor.is_poor() => {
                    (tr!(text, "viewer-poor"), Some(risk))
                }
                Judgement::ForcedGuess { kind: GuessKind::Reasonable, exact: false, .. } => {
                    (tr!(text, "viewer-probably-forced"), None)
                }
                Judgement::ForcedGuess { risk, .. } => (tr!(text, "viewer-forced"), Some(risk)),
                Judgement::NeedlessGuess { risk, .. } => (tr!(text, "viewer-needless"), Some(risk)),
                Judgement::ProvenMine | Judgement::Safe => (tr!(text, "viewer-proven-mine"), None),
            };
            // The commentary gives an estimated risk, and says that it is one.
            let risk = risk.filter(|_| judged.judgement.is_exact());
            let aside = [text.clock(judged.time), judged.played.cell().to_string()];
            let aside: Vec<_> =
                aside.into_iter().chain(risk.map(|risk| text.chance(risk, 0))).collect();
            let aside = aside.join(" · ");
            let row = ListRow {
                name: format!("{title}, {aside}"),
                title,
                aside,
                icon: Some(emblem(Theme::of(ui), judged.judgement)),
                is_selected: present == Some(judged.step),
            };
            ui.add(row).clicked().then_some(Action::Before(judged.step))
        };
        self.state.risks().skip(count.saturating_sub(LISTED)).filter_map(clicked).last()
    }
}
