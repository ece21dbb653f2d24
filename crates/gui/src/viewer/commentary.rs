//! Which move is being spoken of, and what is said about it.

use buscaminas_core::replay::{Judged, Judgement, Postmortem};
use buscaminas_core::text::Text;
use buscaminas_core::tr;
use egui::{Color32, Rect, Ui, vec2};

use super::Viewer;
use crate::art::Icon;
use crate::theme::Theme;
use crate::widgets;

/// The move that the words and the marks on the board are about.
pub(super) struct Topic<'a> {
    pub judged: &'a Judged,
    /// Whether the board shows the choice before it was made.
    pub is_ahead: bool,
    /// Set if it lost the game.
    pub postmortem: Option<&'a Postmortem>,
}

/// Each judgement has a shape as well as a colour.
pub(super) fn emblem(theme: &Theme, judgement: Judgement) -> (Icon, Color32) {
    match judgement {
        Judgement::Safe => (Icon::CHECK, theme.good),
        Judgement::ForcedGuess { .. } => (Icon::DICE, theme.caution),
        Judgement::NeedlessGuess { .. } | Judgement::ProvenMine => (Icon::WARNING, theme.bad),
    }
}

impl Viewer {
    /// A risk that a paused replay is about to take, or else the latest probe or chord.
    pub(super) fn topic(&self) -> Option<Topic<'_>> {
        let (review, step) = (self.review.get()?, self.playback.step());
        let played = review.moves.partition_point(|judged| judged.step <= step);
        let is_ahead = review.moves.get(played).is_some_and(|next| {
            next.step == step + 1
                && next.judgement != Judgement::Safe
                && !self.playback.is_playing()
        });
        let index = if is_ahead { played } else { played.checked_sub(1)? };
        let postmortem = review.postmortem.as_ref().filter(|_| index + 1 == review.moves.len());
        Some(Topic { judged: &review.moves[index], is_ahead, postmortem })
    }

    pub(super) fn commentary(&self, ui: &mut Ui, text: Text, rect: Rect) {
        let (theme, topic) = (Theme::of(ui), self.topic());
        let mut emblem = topic
            .as_ref()
            .map_or((Icon::INFO, theme.accent), |topic| emblem(theme, topic.judged.judgement));
        let missed = topic.as_ref().and_then(|topic| topic.postmortem?.missed.as_ref());
        let words = match (&topic, self.playback.view().ending()) {
            (Some(Topic { judged, is_ahead: true, postmortem: Some(postmortem) }), _)
                if missed.is_some() =>
            {
                tr!(
                    text,
                    "viewer-fatal",
                    cell = judged.played.cell(),
                    verdict = text.say(*postmortem)
                )
            }
            (Some(Topic { judged, is_ahead: true, .. }), _) => {
                tr!(text, "viewer-ahead", judged = text.say(*judged))
            }
            (Some(Topic { postmortem: Some(postmortem), .. }), Some(ending)) => {
                format!("{} {}", text.say(&ending), text.say(*postmortem))
            }
            (_, Some(ending)) => {
                emblem = if ending.is_win() {
                    (Icon::TROPHY, theme.good)
                } else {
                    (Icon::FLAG, theme.faint_ink)
                };
                text.say(&ending)
            }
            (Some(topic), None) => text.say(topic.judged),
            (None, None) if self.review.get().is_none() => tr!(text, "viewer-reviewing"),
            (None, None) => tr!(text, "viewer-start"),
        };
        let ((icon, colour), badge) = (emblem, rect.left_center() + vec2(16.0, 0.0));
        ui.painter().circle_filled(badge, 16.0, theme.tint(colour));
        icon.paint(ui.painter(), badge, 18.0, colour);
        let reason = missed.map(|hint| (text.say(hint), theme.faint_ink));
        let sentences: Vec<_> = [(words, theme.ink)].into_iter().chain(reason).collect();
        widgets::prose(ui, rect.with_min_x(rect.left() + 42.0), &sentences, &[]);
    }
}
