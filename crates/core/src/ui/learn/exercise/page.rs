//! An exercise as a page: what it asks, its board, and what it says of the last answer.

use super::{Exercise, Goal, Reply};
use crate::rules::Coord;
use crate::text::Text;
use crate::tr;
use crate::ui::learn::{Button, Diagram, LearnAction, Page};
use crate::ui::{Highlight, Message, Tone};

impl Exercise {
    /// Its page, with buttons for a hint and for the lesson on a pattern that has been named.
    pub(in crate::ui::learn) fn page(&self, title: String, text: Text) -> Page {
        let board = self.diagram();
        let lesson = board.highlight.lesson().ok().map(|_| LearnAction::Lesson);
        let hint = (!self.is_solved()).then_some(LearnAction::Hint);
        Page {
            title,
            sentences: vec![Message::new(Tone::Plain, self.task(text))],
            board: Some(board),
            reply: self.reply.as_ref().map(|reply| self.say(reply, text)),
            buttons: hint.into_iter().chain(lesson).map(|it| Button::of(it, text)).collect(),
            ..Page::default()
        }
    }

    fn task(&self, text: Text) -> String {
        match self.goal {
            Goal::AllCertain => tr!(text, "exercise-all-certain"),
            Goal::Safest if self.least_risk() > 0.0 => tr!(text, "exercise-safest"),
            Goal::Safest => tr!(text, "exercise-one-safe"),
            Goal::Clear(_) | Goal::ClearByChords(_) => tr!(text, "exercise-clear"),
        }
    }

    fn diagram(&self) -> Diagram {
        let tile = |at| self.tile(at);
        let highlight = match &self.reply {
            Some(Reply::Because(hint)) => Highlight::of_hint(hint, tile),
            Some(Reply::Wrong(disproof)) => Highlight::of_disproof(disproof),
            Some(Reply::Riskier(at)) => Highlight { played: Some(*at), ..Highlight::default() },
            Some(Reply::Hint(tip)) => Highlight::of_tip(tip, tile),
            _ => Highlight::default(),
        };
        let shows_odds = matches!(self.reply, Some(Reply::Odds)) || self.is_good_guess();
        Diagram {
            tiles: self.tiles(),
            ticked: self.ticked.iter().copied().filter(|&at| self.odds.is_safe(at)).collect(),
            highlight,
            odds: shows_odds.then(|| self.odds.clone()),
            cursor: (!self.is_solved()).then_some(self.cursor),
            mines_left: Some(self.position.mines().saturating_sub(self.flags.len())),
        }
    }

    fn is_good_guess(&self) -> bool {
        self.is_solved() && matches!(self.goal, Goal::Safest) && self.least_risk() > 0.0
    }

    fn say(&self, reply: &Reply, text: Text) -> Message {
        let risk = |at: Coord| text.chance(self.odds.get(at).unwrap_or(0.0), 0);
        let (tone, words) = match reply {
            Reply::Right => (Tone::Good, self.praise(text)),
            Reply::Because(hint) => {
                (Tone::Good, tr!(text, "exercise-because", reason = text.say(hint)))
            }
            Reply::Wrong(disproof) => {
                (Tone::Caution, tr!(text, "exercise-wrong", reason = text.say(disproof)))
            }
            Reply::Riskier(at) => (Tone::Caution, tr!(text, "exercise-riskier", risk = risk(*at))),
            Reply::ChordInstead => (Tone::Plain, tr!(text, "exercise-chord-instead")),
            Reply::Hint(tip) => (Tone::Plain, text.say(tip)),
            Reply::Odds => (Tone::Plain, tr!(text, "exercise-odds")),
        };
        Message::new(tone, words)
    }

    fn praise(&self, text: Text) -> String {
        match (&self.goal, self.left()) {
            _ if self.is_good_guess() => {
                tr!(text, "exercise-good-guess", risk = text.chance(self.least_risk(), 0))
            }
            (Goal::AllCertain, left) => tr!(text, "exercise-left-to-find", count = left),
            (Goal::Safest, _) => tr!(text, "exercise-right"),
            (Goal::Clear(_) | Goal::ClearByChords(_), left) => {
                tr!(text, "exercise-left-to-open", count = left)
            }
        }
    }
}
