//! The verdict on a loss. It keeps the safe move back until the player has had the chance to find it.

use super::Play;
use crate::app::App;
use crate::replay::{Judgement, Postmortem};
use crate::session::{Ruling, View};
use crate::solver::Hint;
use crate::text::Text;
use crate::tr;
use crate::ui::{Highlight, Message, Tone};

/// Whether an ending tells which safe move was missed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Telling {
    #[default]
    NotYet,
    /// The player has been to look for it, in this ending.
    Now,
    Always,
}

impl Play {
    /// Makes every ending tell the safe move that was missed at once, for a front end whose reader
    /// is a program, or cannot go back and look for it.
    pub fn always_tell_safe_move(&mut self) {
        self.telling = Telling::Always;
    }

    /// Whether the ending has a safe move that it does not tell yet.
    pub fn keeps_safe_move_back(&self, app: &App) -> bool {
        app.postmortem().and_then(|whole| self.without_answer(whole)).is_some()
    }

    pub(super) fn set_telling(&mut self, telling: Telling) {
        if self.telling != Telling::Always {
            self.telling = telling;
        }
    }

    /// Whether it was bad luck or a mistake, and then the reasons.
    pub(super) fn loss_notes(&self, app: &App, text: Text) -> Vec<Message> {
        let Some(whole) = app.postmortem() else { return Vec::new() };
        let (verdict, reasons) = match self.without_answer(whole) {
            Some((rest, missed)) => (riddle(&rest, missed, text), text.reasons(&rest)),
            None => (text.say(whole), text.reasons(whole)),
        };
        let reasons = reasons.into_iter().map(|words| Message::new(Tone::Quiet, words));
        [Message::new(Tone::Plain, verdict)].into_iter().chain(reasons).collect()
    }

    pub(super) fn loss_highlight(&self, whole: &Postmortem, view: View<'_>) -> Highlight {
        let Some((rest, missed)) = self.without_answer(whole) else {
            return Highlight::of_loss(whole, view);
        };
        let shown = Highlight::of_loss(&rest, view);
        let pattern = shown.pattern.or(missed.pattern().map(|pattern| (pattern, missed.form())));
        Highlight { target: None, pattern, ..shown }
    }

    /// What may be told of `whole` while its safe move is kept back, and that move.
    fn without_answer<'a>(&self, whole: &'a Postmortem) -> Option<(Postmortem, &'a Hint)> {
        let missed = whole.safe_move_to_find().filter(|_| self.telling == Telling::NotYet)?;
        // A longer argument calls cells safe on its way.
        let is_of_mines_alone = |proof: &Hint| {
            proof.reason().conclusions().next().is_some() && proof.safe_cells().is_empty()
        };
        let proof = whole.proof.clone().filter(is_of_mines_alone);
        Some((Postmortem { missed: None, proof, ..whole.clone() }, missed))
    }
}

/// The verdict with no cell in it. It names a pattern, unless the proof that follows does.
fn riddle(rest: &Postmortem, missed: &Hint, text: Text) -> String {
    let verdict = match rest.judgement {
        Judgement::NeedlessGuess { .. } if rest.ruling == Some(Ruling::Punished) => {
            tr!(text, "safe-move-punished")
        }
        Judgement::NeedlessGuess { .. } => tr!(text, "safe-move-needless"),
        _ => text.say(rest),
    };
    let offer = match missed.pattern().filter(|_| rest.proof.is_none()) {
        Some(pattern) => {
            tr!(
                text,
                "safe-move-offer-named",
                name = text.pattern_in_sentence(pattern, missed.form())
            )
        }
        None => tr!(text, "safe-move-offer"),
    };
    format!("{verdict} {offer}")
}
