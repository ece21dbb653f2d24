//! Words for the verdict on a move and on a lost game. An estimate is never worded as a fact.

use super::{Naming, Say, Text, hint};
use crate::replay::{GuessKind, Judged, Judgement, Outcome, Postmortem, Review, WrongFlag};
use crate::rules::Move;
use crate::session::Ruling;
use crate::solver::Pattern;
use crate::tr;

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

/// Its [`Outcome`] in a few words, which tell when bad luck is not the whole truth.
impl Say for Review {
    fn say(&self, text: Text) -> String {
        match self.postmortem.as_ref().map(|postmortem| postmortem.judgement) {
            Some(fatal) if fatal.is_poor() => tr!(text, "outcome-poor-guess"),
            Some(Judgement::ForcedGuess { kind: GuessKind::Reasonable, exact: false, .. }) => {
                tr!(text, "outcome-estimate")
            }
            _ => text.say(&self.outcome),
        }
    }
}

/// The end of a sentence that names the move.
impl Say for Judgement {
    fn say(&self, text: Text) -> String {
        let percent = |chance| text.chance(chance, 0);
        match *self {
            Self::Safe => tr!(text, "judgement-safe"),
            Self::ForcedGuess { kind: GuessKind::FiftyFifty, .. } => {
                tr!(text, "judgement-fifty-fifty")
            }
            Self::ForcedGuess { risk, exact: false, .. } => {
                tr!(text, "judgement-forced-estimate", risk = percent(risk))
            }
            Self::ForcedGuess { risk, least_risk, bot, .. } => {
                let (risk, least) = (percent(risk), percent(least_risk));
                match bot {
                    Some(bot) if self.is_poor() => {
                        tr!(text, "judgement-poor", risk = risk, least = least, bot = bot)
                    }
                    Some(bot) => {
                        tr!(text, "judgement-forced-bot", risk = risk, least = least, bot = bot)
                    }
                    None => tr!(text, "judgement-forced", risk = risk, least = least),
                }
            }
            Self::NeedlessGuess { risk, safe, exact: true } => {
                tr!(text, "judgement-needless", risk = percent(risk), safe = safe)
            }
            Self::NeedlessGuess { risk, safe, exact: false } => {
                tr!(text, "judgement-needless-estimate", risk = percent(risk), safe = safe)
            }
            Self::ProvenMine => tr!(text, "judgement-proven-mine"),
        }
    }
}

impl Say for WrongFlag {
    fn say(&self, text: Text) -> String {
        tr!(text, "judged-wrong-flag", flag = self.flag, mine = self.mine)
    }
}

impl Say for Judged {
    fn say(&self, text: Text) -> String {
        let cell = self.played.cell();
        let judgement = match (self.played, self.judgement) {
            (Move::Chord(_), Judgement::ProvenMine) => tr!(text, "judgement-fatal-chord"),
            (_, Judgement::ForcedGuess { .. }) if self.ruling == Some(Ruling::Saved) => {
                tr!(text, "judgement-saved")
            }
            (_, Judgement::NeedlessGuess { safe, .. }) if self.ruling == Some(Ruling::Punished) => {
                tr!(text, "judgement-punished", safe = safe)
            }
            (
                _,
                Judgement::ForcedGuess {
                    risk, bot, kind: GuessKind::Reasonable, exact: true, ..
                },
            ) if bot == Some(cell) => {
                tr!(text, "judgement-forced-best", risk = text.chance(risk, 0))
            }
            (_, other) => text.say(&other),
        };
        let verdict = match self.played {
            Move::Chord(_) => tr!(text, "judged-chord", cell = cell, judgement = judgement),
            Move::Probe(_) | Move::Mark(_) => {
                tr!(text, "judged-probe", cell = cell, judgement = judgement)
            }
        };
        match self.wrong_flag {
            Some(wrong) => format!("{verdict} {}", text.say(&wrong)),
            None => verdict,
        }
    }
}

/// The verdict in short. [`Text::reasons`] words what it rests on.
impl Say for Postmortem {
    fn say(&self, text: Text) -> String {
        let percent = |chance| text.chance(chance, 0);
        match self.judgement {
            _ if self.ruling == Some(Ruling::Immovable) => text.say(&Ruling::Immovable),
            Judgement::NeedlessGuess { safe, .. } if self.ruling == Some(Ruling::Punished) => {
                tr!(text, "postmortem-punished", safe = safe)
            }
            Judgement::ForcedGuess { kind: GuessKind::FiftyFifty, .. } => {
                tr!(text, "postmortem-fifty-fifty")
            }
            Judgement::ForcedGuess { risk, exact: false, .. } => {
                tr!(text, "postmortem-estimate", risk = percent(risk))
            }
            Judgement::ForcedGuess {
                risk,
                least_risk,
                bot: Some(bot),
                kind: GuessKind::Poor,
                ..
            } => {
                let least = percent(least_risk);
                tr!(text, "postmortem-poor", risk = percent(risk), least = least, bot = bot)
            }
            Judgement::ForcedGuess { risk, .. } => {
                tr!(text, "postmortem-bad-luck", risk = percent(risk))
            }
            Judgement::NeedlessGuess { safe, .. } => tr!(text, "postmortem-needless", safe = safe),
            _ if self.wrong_flag.is_some() => tr!(text, "postmortem-fatal-chord"),
            Judgement::ProvenMine | Judgement::Safe => tr!(text, "postmortem-proven-mine"),
        }
    }
}

impl Text {
    /// What the verdict on a loss rests on, in the order to read it: a chord's wrong flag, why the
    /// cell was a mine, and which other was safe. Bad luck on a probe has none.
    pub fn reasons(self, postmortem: &Postmortem) -> Vec<String> {
        let Postmortem { judgement, missed, proof, wrong_flag, .. } = postmortem;
        // One reason is enough to read, and the board has room for the marks of no more.
        let missed = missed.as_ref().map(|hint| match judgement {
            Judgement::ProvenMine => tr!(self, "postmortem-instead", safe = hint.cell()),
            _ => self.say(hint),
        });
        // These speak of "the marked cell", which the missed move's mark would pass for.
        let proof = proof.as_ref().map(|proof| match (self.naming, proof.pattern()) {
            (Naming::Marks, Some(Pattern::Chain | Pattern::Count)) => {
                hint::reason(proof, self.with_naming(Naming::Labels))
            }
            _ => hint::reason(proof, self),
        });
        [wrong_flag.map(|wrong| self.say(&wrong)), proof, missed].into_iter().flatten().collect()
    }
}
