//! The card beside the board: how the game came out, its figures, and its guesses and mistakes.

use buscaminas_core::replay::{Judged, Judgement, Outcome, Stats};
use buscaminas_core::text::Text;
use buscaminas_core::tr;
use egui::{ScrollArea, Ui};

use super::commentary::emblem;
use super::{Action, Viewer};
use crate::art::Icon;
use crate::theme::Theme;
use crate::widgets::{self, Chip, Figure, ListRow};

/// The latest risks are listed, up to this many. The timeline and its keys reach them all.
const LISTED: usize = 200;

impl Viewer {
    pub(super) fn side_panel(&self, ui: &mut Ui, text: Text) -> Option<Action> {
        let contents =
            ScrollArea::vertical().id_salt("side").min_scrolled_height(0.0).show(ui, |ui| {
                ui.add(self.outcome(Theme::of(ui), text));
                // An unfinished game's measures would tell of mines that are still to be found.
                if let Some(stats) = self.stats.filter(|_| !self.is_board_secret) {
                    widgets::tiles(ui, 2, figures(text, &stats));
                }
                self.review.get()?;
                widgets::menu_rule(ui);
                widgets::subheading(ui, tr!(text, "viewer-risks"));
                self.risk_list(ui, text)
            });
        contents.inner
    }

    fn outcome(&self, theme: &Theme, text: Text) -> Chip {
        let Some(review) = self.review.get() else {
            return Chip::new(Icon::CLOCK, tr!(text, "viewer-reviewing"), theme.faint_ink);
        };
        let (icon, colour) = match review.outcome {
            Outcome::Won => (Icon::TROPHY, theme.good),
            Outcome::BadLuck => (Icon::DICE, theme.caution),
            Outcome::Mistake => (Icon::WARNING, theme.bad),
            Outcome::GaveUp => (Icon::FLAG, theme.faint_ink),
            Outcome::Unfinished => (Icon::PAUSE, theme.faint_ink),
        };
        Chip::new(icon, text.say(&review.outcome), colour)
    }

    fn risk_list(&self, ui: &mut Ui, text: Text) -> Option<Action> {
        let count = self.risks().count();
        if count == 0 {
            widgets::caption(ui, tr!(text, "viewer-no-risks"));
        }
        let present = self.topic().map(|topic| topic.judged.step);
        ui.spacing_mut().item_spacing.y = 0.0;
        let clicked = |judged: &Judged| {
            let (title, risk) = match judged.judgement {
                Judgement::ForcedGuess { risk, .. } => (tr!(text, "viewer-forced"), Some(risk)),
                Judgement::NeedlessGuess { risk, .. } => (tr!(text, "viewer-needless"), Some(risk)),
                Judgement::ProvenMine | Judgement::Safe => (tr!(text, "viewer-proven-mine"), None),
            };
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
            ui.add(row).clicked().then_some(Action::Face(judged.step))
        };
        self.risks().skip(count.saturating_sub(LISTED)).filter_map(clicked).last()
    }
}

fn figures(text: Text, stats: &Stats) -> [Figure; 8] {
    let (census, clicks) = (stats.census, stats.clicks);
    let kinds = tr!(
        text,
        "figure-clicks-explained",
        left = clicks.left,
        right = clicks.right,
        double = clicks.double
    );
    let speed = stats.bbbv_per_second().map(|speed| text.decimal(speed, 2));
    let efficiency = stats.efficiency().map(|share| text.percent(share, 0));
    [
        Figure::new(tr!(text, "figure-time"), text.time(stats.time)),
        Figure::new("3BV", format!("{}/{}", stats.solved_bbbv, census.bbbv))
            .explained(tr!(text, "figure-bbbv-explained")),
        Figure::optional("3BV/s", speed).explained(tr!(text, "figure-speed-explained")),
        Figure::optional(tr!(text, "figure-efficiency"), efficiency)
            .explained(tr!(text, "figure-efficiency-explained")),
        Figure::new(tr!(text, "figure-clicks"), clicks.total()).explained(kinds),
        Figure::new("ZiNi", stats.greedy_zini).explained(tr!(text, "figure-zini-explained")),
        Figure::new(tr!(text, "figure-openings"), census.openings)
            .explained(tr!(text, "figure-openings-explained")),
        Figure::new(tr!(text, "figure-islands"), census.islands)
            .explained(tr!(text, "figure-islands-explained")),
    ]
}
