//! What the viewer shows on the board, and says beside it.

use std::time::Duration;

use buscaminas_core::replay::{Judged, Judgement, Outcome, Postmortem, Review};
use buscaminas_core::session::Direction;
use buscaminas_core::solver::HintKind;
use buscaminas_core::text::Text;
use buscaminas_core::tr;

use super::Viewer;
use super::timeline::mark;
use crate::bindings::viewer::{Control, KEYS};
use crate::board::{Commentary, Evidence, Scene};
use crate::canvas::{Canvas, Message};
use crate::look::Tone;

/// How much of the pointer's path shows behind it.
const TRAIL: Duration = Duration::from_millis(500);

impl Viewer {
    pub(super) fn scene(&self) -> Scene<'_> {
        let view = self.playback.view();
        let mut scene = Scene::of(view);
        scene.cursor = self.focus();
        if self.playback.is_playing() {
            scene.near = self
                .playback
                .recent_trail(TRAIL)
                .iter()
                .filter_map(|trace| trace.spot.cell(view.size()))
                .collect();
            scene.near.dedup();
        }
        let better = match self.risk_ahead().or(self.judged()).map(|judged| judged.judgement) {
            Some(Judgement::NeedlessGuess { safe, .. }) => Some((safe, HintKind::Safe)),
            Some(Judgement::ForcedGuess { bot, .. }) => bot.map(|at| (at, HintKind::Guess)),
            Some(Judgement::Safe | Judgement::ProvenMine) | None => None,
        };
        scene.point_out(match self.postmortem() {
            Some(postmortem) => Evidence::of_loss(postmortem),
            None => Evidence::new(better.filter(|&(at, _)| view.tile(at).can_be_probed()), None),
        });
        scene.has_rulers |= self.risk_ahead().is_some();
        scene
    }

    pub(super) fn message(&self, text: Text) -> Commentary {
        let mut message = Commentary::default();
        let (step, steps) = (self.playback.step(), self.playback.steps());
        let mut place = tr!(text, "watch-place", step = step, steps = steps);
        let player = self.playback.replay().player();
        if !player.is_empty() {
            place = format!("{player} · {place}");
        }
        match self.finished_review() {
            Some(review) => {
                let tone = match review.outcome {
                    Outcome::Won => Tone::Good,
                    Outcome::BadLuck | Outcome::GaveUp | Outcome::Unfinished => Tone::Caution,
                    Outcome::Mistake => Tone::Bad,
                };
                message.say(tone, format!("{place} · {}", text.say(&review.outcome)));
            }
            None => message.say(Tone::Faint, place),
        }
        let mistake = self.postmortem().filter(|postmortem| postmortem.missed_cell().is_some());
        match (mistake, self.risk_ahead()) {
            (Some(postmortem), Some(fatal)) => {
                let (cell, verdict) = (fatal.played.cell(), text.say(postmortem));
                let words = tr!(text, "viewer-fatal", cell = cell, verdict = verdict);
                message.explain_loss_as(Message::new(Tone::Bad, words), text, postmortem);
            }
            (Some(postmortem), None) => message.explain_loss(text, postmortem),
            (None, ahead) => {
                // The board shows the choice ahead, so the move before it is not spoken of.
                let ahead = ahead
                    .map(|judged| (judged, tr!(text, "viewer-ahead", judged = text.say(judged))));
                let played = || self.judged().map(|judged| (judged, text.say(judged)));
                if let Some((judged, words)) = ahead.or_else(played) {
                    let tone = mark(judged.judgement).map_or(Tone::Plain, |(_, tone)| tone);
                    message.say(tone, words);
                }
            }
        }
        if let Some(fraction) = self.review.fraction() {
            message.say(Tone::Faint, tr!(text, "viewer-reviewing"));
            message.meter = Some(fraction);
        }
        message
    }

    pub(super) fn remind(&self, canvas: &mut Canvas<'_>) {
        let text = canvas.text;
        let play =
            if self.playback.is_playing() { tr!(text, "bar-pause") } else { tr!(text, "bar-run") };
        canvas.remind(KEYS.key(Control::Play), play);
        let steps =
            [Direction::Backward, Direction::Forward].map(|way| KEYS.key(Control::Step(way)));
        canvas.remind_of(&steps, tr!(text, "bar-step"));
        canvas.remind(KEYS.key(Control::Back), tr!(text, "bar-back"));
        canvas.remind(KEYS.key(Control::TryAgain), tr!(text, "bar-try-again"));
        if self.risks().next().is_some() {
            canvas.remind(KEYS.key(Control::Risk(Direction::Forward)), tr!(text, "bar-next-risk"));
        }
        canvas.remind_of(
            &[KEYS.key(Control::Slower), KEYS.key(Control::Faster)],
            tr!(text, "bar-speed"),
        );
        canvas.remind(KEYS.key(Control::Help), tr!(text, "bar-help"));
    }

    /// The judgement of the move just played, if it was a probe or a chord.
    fn judged(&self) -> Option<&Judged> {
        let moves = &self.review.get()?.moves;
        moves.get(moves.binary_search_by_key(&self.playback.step(), |judged| judged.step).ok()?)
    }

    /// Why the game was lost, at its end and at the choice of a mistake that lost it.
    fn postmortem(&self) -> Option<&Postmortem> {
        let review = self.review.get()?;
        let postmortem = review.postmortem.as_ref()?;
        let is_last =
            |judged: &Judged| review.moves.last().is_some_and(|it| it.step == judged.step);
        let is_ahead = postmortem.missed_cell().is_some() && self.risk_ahead().is_some_and(is_last);
        (is_ahead || self.finished_review().is_some()).then_some(postmortem)
    }

    /// The review, once the replay has reached its last step.
    fn finished_review(&self) -> Option<&Review> {
        self.review.get().filter(|_| self.playback.step() == self.playback.steps())
    }
}
