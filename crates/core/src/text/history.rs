//! Words for games that have been played: the history, records, replays and reviews.

use std::time::SystemTime;

use super::{Say, Text, errors};
use crate::replay::{Judged, Judgement, NativeError, Outcome, Postmortem, Speed};
use crate::rules::Move;
use crate::session::Title;
use crate::store::{self, Best, Group, GroupBoard, Status, Variant};
use crate::tr;

errors!(NativeError);

impl Text {
    /// A moment in the player's time zone: `2026-03-14 09:26`.
    pub fn moment(self, moment: SystemTime) -> String {
        store::local_time(moment).strftime("%Y-%m-%d %H:%M").to_string()
    }

    /// The sentence that announces a game's records, if it set any.
    pub fn new_records(self, bests: &[Best]) -> Option<String> {
        let records = self.list(bests.iter().map(|best| self.say(best)));
        (!bests.is_empty())
            .then(|| tr!(self, "records-new", count = bests.len(), records = records))
    }
}

impl Say for Best {
    fn say(&self, text: Text) -> String {
        match self {
            Self::Time => tr!(text, "best-time"),
            Self::Interactions => tr!(text, "best-interactions"),
            Self::Speed => tr!(text, "best-speed"),
            Self::Efficiency => tr!(text, "best-efficiency"),
        }
    }
}

impl Say for Status {
    fn say(&self, text: Text) -> String {
        match self {
            Self::Playing => tr!(text, "status-playing"),
            Self::Won => tr!(text, "status-won"),
            Self::Lost => tr!(text, "status-lost"),
            Self::Quit => tr!(text, "status-quit"),
        }
    }
}

impl Say for GroupBoard {
    fn say(&self, text: Text) -> String {
        match self {
            Self::Random(spec) => text.say(&Title::Random(*spec)),
            Self::Daily => tr!(text, "group-daily"),
            Self::Map(name) => text.say(name),
        }
    }
}

/// The board, then whatever sets the group apart: `Expert · no guessing · assisted`.
impl Say for Group {
    fn say(&self, text: Text) -> String {
        let variants = self.variants().into_iter().map(|variant| text.say(&variant));
        [text.say(&self.board)].into_iter().chain(variants).collect::<Vec<_>>().join(" · ")
    }
}

impl Say for Variant {
    fn say(&self, text: Text) -> String {
        match self {
            Self::NoGuess => tr!(text, "group-no-guess"),
            Self::Conjecture => tr!(text, "group-conjecture"),
            Self::Assisted => tr!(text, "group-assisted"),
        }
    }
}

impl Say for Speed {
    fn say(&self, text: Text) -> String {
        match self.factor() {
            0.25 => "¼×".into(),
            0.5 => "½×".into(),
            factor => format!("{}×", text.decimal(factor, 0)),
        }
    }
}

impl Say for NativeError {
    fn say(&self, text: Text) -> String {
        match self {
            Self::Ron(error) => text.say(error),
            Self::BoardMismatch => tr!(text, "replay-board-mismatch"),
            Self::TooMuchUndone => tr!(text, "replay-too-much-undone"),
        }
    }
}

impl Say for Outcome {
    fn say(&self, text: Text) -> String {
        match self {
            Self::Won => tr!(text, "outcome-won"),
            Self::BadLuck => tr!(text, "outcome-bad-luck"),
            Self::Mistake => tr!(text, "outcome-mistake"),
            Self::GaveUp => tr!(text, "status-quit"),
            Self::Unfinished => tr!(text, "outcome-unfinished"),
        }
    }
}

impl Say for Judgement {
    fn say(&self, text: Text) -> String {
        match *self {
            Self::Safe => tr!(text, "judgement-safe"),
            Self::ForcedGuess { risk: taken, least_risk, bot } => {
                let (taken, least) = (text.chance(taken, 0), text.chance(least_risk, 0));
                match bot {
                    Some(bot) => {
                        tr!(text, "judgement-forced-bot", risk = taken, least = least, bot = bot)
                    }
                    None => tr!(text, "judgement-forced", risk = taken, least = least),
                }
            }
            Self::NeedlessGuess { risk: taken, safe } => {
                tr!(text, "judgement-needless", risk = text.chance(taken, 0), safe = safe)
            }
            Self::ProvenMine => tr!(text, "judgement-proven-mine"),
        }
    }
}

impl Say for Judged {
    fn say(&self, text: Text) -> String {
        let cell = self.played.cell();
        let judgement = match self.judgement {
            Judgement::ForcedGuess { risk, bot, .. } if bot == Some(cell) => {
                tr!(text, "judgement-forced-best", risk = text.chance(risk, 0))
            }
            other => text.say(&other),
        };
        match self.played {
            Move::Chord(_) => tr!(text, "judged-chord", cell = cell, judgement = judgement),
            Move::Probe(_) | Move::Mark(_) => {
                tr!(text, "judged-probe", cell = cell, judgement = judgement)
            }
        }
    }
}

/// The verdict in one sentence. [`Postmortem::missed`] words the safe move's reason.
impl Say for Postmortem {
    fn say(&self, text: Text) -> String {
        match (self.judgement, self.missed_cell()) {
            (Judgement::ForcedGuess { risk: taken, .. }, _) => {
                tr!(text, "postmortem-bad-luck", risk = text.chance(taken, 0))
            }
            (Judgement::ProvenMine, Some(safe)) => {
                tr!(text, "postmortem-proven-mine-safe", safe = safe)
            }
            (_, Some(safe)) => tr!(text, "postmortem-needless", safe = safe),
            (_, None) => tr!(text, "postmortem-proven-mine"),
        }
    }
}
