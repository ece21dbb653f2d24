//! What is said about a replay: its name, its figures, and the move in view.

use super::Viewer;
use crate::replay::{Judged, Judgement, Postmortem};
use crate::rules::Spec;
use crate::session::Title;
use crate::solver::HintKind;
use crate::store::Status;
use crate::text::Text;
use crate::tr;
use crate::ui::{Figure, Highlight, Message, Tone};

/// What is said about the point that a replay has reached.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Commentary<'a> {
    /// The move that it is about, unless it is about the start or a harmless ending.
    pub judged: Option<&'a Judged>,
    /// The judgement.
    pub message: Message,
    /// What the verdict on a loss rests on.
    pub reason: Option<String>,
}

impl Viewer {
    /// The board's name, or "Replay" where it has none.
    pub fn title(&self, text: Text) -> String {
        match self.playback.view().title() {
            Title::Map(map) if map.name.is_empty() => tr!(text, "viewer-title"),
            Title::Random(spec) if !Spec::NAMED.contains(&spec) => tr!(text, "viewer-title"),
            title => text.say(&title),
        }
    }

    /// The whole game's figures. There are none where they would tell of mines still to be found.
    pub fn figures(&self, text: Text) -> Vec<Figure> {
        let Some(stats) = self.stats.filter(|_| !self.is_secret) else { return Vec::new() };
        let census = stats.census;
        vec![
            Figure::time(text, stats.time),
            Figure::bbbv(text, Some(format!("{}/{}", stats.solved_bbbv, census.bbbv))),
            Figure::speed(text, stats.bbbv_per_second()),
            Figure::efficiency(text, stats.efficiency()),
            Figure::clicks(text, stats.clicks),
            Figure::new("ZiNi", stats.greedy_zini).explained(tr!(text, "figure-zini-explained")),
            Figure::new(tr!(text, "figure-openings"), census.openings)
                .explained(tr!(text, "figure-openings-explained")),
            Figure::new(tr!(text, "figure-islands"), census.islands)
                .explained(tr!(text, "figure-islands-explained")),
        ]
    }

    /// What to say now, or `None` before the first probe.
    pub fn commentary(&self, text: Text) -> Option<Commentary<'_>> {
        let (judged, postmortem) = (self.spoken_of(), self.postmortem());
        let reasons = postmortem.map(|postmortem| text.reasons(postmortem)).unwrap_or_default();
        let reason = (!reasons.is_empty()).then(|| reasons.join(" "));
        let words = match (self.risk_ahead(), postmortem, self.playback.view().ending()) {
            (Some(fatal), Some(postmortem), _) if reason.is_some() => {
                let verdict = text.say(postmortem);
                tr!(text, "viewer-fatal", cell = fatal.played.cell(), verdict = verdict)
            }
            (Some(ahead), ..) => tr!(text, "viewer-ahead", judged = text.say(ahead)),
            (None, Some(postmortem), Some(ending)) => {
                format!("{} {}", text.say(&ending), text.say(postmortem))
            }
            (None, None, Some(ending)) => {
                let message = Message::new(Status::from(Some(ending)).into(), text.say(&ending));
                return Some(Commentary { judged: None, message, reason });
            }
            (None, _, None) => text.say(judged?),
        };
        let message = Message::new(judged.map_or(Tone::Plain, Tone::from), words);
        Some(Commentary { judged, message, reason })
    }

    /// The cells that the commentary speaks of, while the replay rests on a guess or a mistake.
    pub fn highlight(&self) -> Highlight {
        let view = self.playback.view();
        let Some(judged) = self.spoken_of().filter(|_| !self.playback.is_playing()) else {
            return Highlight::default();
        };
        let played = judged.played.cell();
        let better = match judged.judgement {
            Judgement::Safe => return Highlight::default(),
            Judgement::NeedlessGuess { safe, .. } => Some((safe, HintKind::Safe)),
            Judgement::ForcedGuess { bot, .. } => bot.map(|at| (at, HintKind::Guess)),
            Judgement::ProvenMine => None,
        };
        let better = better.filter(|&(at, _)| at != played && view.tile(at).can_be_probed());
        let loss = self.postmortem().map(|postmortem| Highlight::of_loss(postmortem, view));
        let loss = loss.unwrap_or_default();
        Highlight { target: loss.target.or(better), played: Some(played), ..loss }
    }

    /// The next move, if it is a risk and the replay has stopped to show the choice faced.
    pub(super) fn risk_ahead(&self) -> Option<&Judged> {
        let (moves, next) = (&self.review()?.moves, *self.moves.get(self.place().0)?);
        let judged = &moves[moves.binary_search_by_key(&next, |judged| judged.step).ok()?];
        (judged.judgement != Judgement::Safe && !self.playback.is_playing()).then_some(judged)
    }

    /// The risk ahead, or else the latest probe or chord.
    fn spoken_of(&self) -> Option<&Judged> {
        let (moves, step) = (&self.review()?.moves, self.playback.step());
        self.risk_ahead().or(moves[..moves.partition_point(|judged| judged.step <= step)].last())
    }

    /// Why the game was lost, while the fatal move is spoken of.
    fn postmortem(&self) -> Option<&Postmortem> {
        let review = self.review()?;
        review.postmortem.as_ref().filter(|_| self.spoken_of() == review.moves.last())
    }
}
