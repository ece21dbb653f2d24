//! Words for games that have been played: the history, records and replays.

use std::time::SystemTime;

use super::{Say, Text, errors};
use crate::replay::{NativeError, Speed};
use crate::rules::{GuessRule, Spec};
use crate::session::{Date, Title};
use crate::solver::Grade;
use crate::store::{self, Best, Group, GroupBoard, Status, Variant};
use crate::tr;

errors!(NativeError);

impl Text {
    /// A moment in the player's time zone: `2026-03-14 09:26`.
    pub fn moment(self, moment: SystemTime) -> String {
        store::local_time(moment).strftime("%Y-%m-%d %H:%M").to_string()
    }

    /// The same, shorter: `09:26` if it is `today`, and else `2026-03-14`.
    pub fn day_or_hour(self, moment: SystemTime, today: Date) -> String {
        let time = store::local_time(moment);
        time.strftime(if time.date() == today { "%H:%M" } else { "%Y-%m-%d" }).to_string()
    }

    /// The name of the player of imported games, which may be empty, and that they were imported.
    pub fn imported_player(self, name: &str) -> String {
        match name {
            "" => tr!(self, "imported-unnamed"),
            name => tr!(self, "imported-player", name = name),
        }
    }

    /// How many restarts a list or a record leaves out, if any.
    pub(crate) fn restarts(self, count: usize) -> Option<String> {
        (count > 0).then(|| tr!(self, "history-restarts", count = count))
    }

    /// The 3BV of a win on a random board of `spec`: `28 (<30)` if the world ranking asks for more.
    pub(crate) fn won_bbbv(self, bbbv: usize, spec: Option<Spec>) -> String {
        match missed_least(bbbv, spec) {
            Some(least) => tr!(self, "bbbv-under-least", bbbv = bbbv, least = least),
            None => bbbv.to_string(),
        }
    }

    /// The same mark, as a sentence.
    pub(crate) fn under_least_bbbv(self, bbbv: usize, spec: Option<Spec>) -> Option<String> {
        missed_least(bbbv, spec).map(|least| tr!(self, "under-least-bbbv", least = least))
    }

    /// The sentence that announces a game's records, if it set any.
    pub fn new_records(self, bests: &[Best]) -> Option<String> {
        let records = self.list(bests.iter().map(|best| self.say(best)));
        (!bests.is_empty())
            .then(|| tr!(self, "records-new", count = bests.len(), records = records))
    }
}

fn missed_least(bbbv: usize, spec: Option<Spec>) -> Option<usize> {
    spec?.least_ranked_bbbv().filter(|&least| bbbv < least)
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
        let player = self.player.as_deref().map(|name| text.imported_player(name));
        [text.say(&self.board)]
            .into_iter()
            .chain(player)
            .chain(variants)
            .collect::<Vec<_>>()
            .join(" · ")
    }
}

impl Say for Variant {
    fn say(&self, text: Text) -> String {
        let logic = |grade: Grade| tr!(text, "group-logic", grade = text.say(&grade));
        match self {
            Self::NoGuess => tr!(text, "group-no-guess"),
            Self::EasyLogic => logic(Grade::Easy),
            Self::MediumLogic => logic(Grade::Medium),
            Self::HardLogic => logic(Grade::Hard),
            Self::EvilLogic => logic(Grade::Evil),
            Self::FairGuesses => text.say(&GuessRule::Fair).to_lowercase(),
            Self::StrictGuesses => text.say(&GuessRule::Strict).to_lowercase(),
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
