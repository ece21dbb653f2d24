//! The card beside the board: how the game came out, its figures, and its guesses and mistakes.

use buscaminas_core::replay::{Judged, Judgement, Outcome, Stats};
use buscaminas_core::text::Text;
use buscaminas_core::tr;
use egui::{ScrollArea, Ui};

use super::commentary::emblem;
use super::{Action, Viewer};
use crate::art::Icon;
use crate::theme::Theme;
use crate::widgets::{self, Chip, ListRow};

/// The latest risks are listed, up to this many. The timeline and its keys reach them all.
const LISTED: usize = 200;

impl Viewer {
    pub(super) fn side_panel(&self, ui: &mut Ui, text: Text) -> Option<Action> {
        let contents =
            ScrollArea::vertical().id_salt("side").min_scrolled_height(0.0).show(ui, |ui| {
                ui.add(self.outcome(Theme::of(ui), text));
                // An unfinished game's measures would tell of mines that are still to be found.
                if let Some(stats) = self.stats.filter(|_| !self.is_board_secret) {
                    widgets::tiles(ui, 2, &figures(text, &stats));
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

fn figures(text: Text, stats: &Stats) -> [(String, String, Option<String>); 8] {
    let or_dash = |figure: Option<String>| figure.unwrap_or_else(|| "–".into());
    let (census, clicks) = (stats.census, stats.clicks);
    let kinds = tr!(
        text,
        "figure-clicks-explained",
        left = clicks.left,
        right = clicks.right,
        double = clicks.double
    );
    [
        (text.time(stats.time), tr!(text, "figure-time"), None),
        (
            format!("{}/{}", stats.solved_bbbv, census.bbbv),
            "3BV".into(),
            Some(tr!(text, "figure-bbbv-explained")),
        ),
        (
            or_dash(stats.bbbv_per_second().map(|speed| text.decimal(speed, 2))),
            "3BV/s".into(),
            Some(tr!(text, "figure-speed-explained")),
        ),
        (
            or_dash(stats.efficiency().map(|share| text.percent(share, 0))),
            tr!(text, "figure-efficiency"),
            Some(tr!(text, "figure-efficiency-explained")),
        ),
        (clicks.total().to_string(), tr!(text, "figure-clicks"), Some(kinds)),
        (stats.greedy_zini.to_string(), "ZiNi".into(), Some(tr!(text, "figure-zini-explained"))),
        (
            census.openings.to_string(),
            tr!(text, "figure-openings"),
            Some(tr!(text, "figure-openings-explained")),
        ),
        (
            census.islands.to_string(),
            tr!(text, "figure-islands"),
            Some(tr!(text, "figure-islands-explained")),
        ),
    ]
}
