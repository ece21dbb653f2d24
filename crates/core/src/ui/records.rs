//! The records of each kind of game, and the wins of the chosen one.

use super::{Figure, Message, Tone};
use crate::app::App;
use crate::store::{Record, Score, StoreError};
use crate::text::Text;
use crate::tr;

const BEST_TIMES: u32 = 10;
const LATEST_WINS: u32 = 500;

/// The records of each kind of game, and the wins of the chosen one.
#[derive(Debug, Default)]
pub struct Records {
    groups: Vec<Record>,
    chosen: usize,
    best: Vec<Score>,
    latest: Vec<Score>,
    fault: Option<StoreError>,
}

impl Records {
    /// Opens on the group of the game on the board, or else on the one played most without help.
    pub fn load(app: &mut App) -> Self {
        let mut records = Self::default();
        match app.games().records() {
            Ok(groups) => records.groups = groups,
            Err(error) => records.fault = Some(error),
        }
        let weight = |&index: &usize| {
            let Record { group, games, .. } = &records.groups[index];
            (app.is_in(group), !group.assisted, *games)
        };
        let first = (0..records.groups.len()).rev().max_by_key(weight);
        records.choose(first.unwrap_or_default(), app);
        records
    }

    /// Turns to the group at `index`, if there is one.
    pub fn choose(&mut self, index: usize, app: &mut App) {
        let Some(Record { group, .. }) = self.groups.get(index) else { return };
        let games = app.games();
        let wins = games
            .best_times(group, BEST_TIMES)
            .and_then(|best| Ok((best, games.latest_wins(group, LATEST_WINS)?)));
        self.chosen = index;
        self.fault = wins.as_ref().err().cloned();
        (self.best, self.latest) = wins.unwrap_or_default();
    }

    /// What to show in place of the records, if they cannot be read or there are none.
    pub fn placeholder(&self, text: Text) -> Option<Message> {
        let none = || Message::new(Tone::Quiet, tr!(text, "records-empty-explained"));
        let fault = self.fault.as_ref().map(|fault| Message::new(Tone::Bad, text.say(fault)));
        fault.or_else(|| self.groups.is_empty().then(none))
    }

    /// Every group that has a finished game, the unassisted first.
    pub fn groups(&self) -> &[Record] {
        &self.groups
    }

    /// The place of the chosen group among them.
    pub fn chosen(&self) -> usize {
        self.chosen
    }

    /// The chosen group's ten fastest wins. [`GameAction::Watch`](super::GameAction) shows one.
    pub fn best_times(&self) -> &[Score] {
        &self.best
    }

    /// The chosen group's latest wins, in the order played.
    pub fn latest_wins(&self) -> &[Score] {
        &self.latest
    }

    /// The chosen group's games, wins, best time, streaks and other bests, in that order.
    pub fn figures(&self, text: Text) -> Vec<Figure> {
        let Some(record) = self.groups.get(self.chosen) else { return Vec::new() };
        let wins = format!("{} · {}", record.wins, text.percent(record.win_rate(), 0));
        let best_time = record.best_time.map(|time| text.time(time));
        vec![
            Figure::new(tr!(text, "records-games"), record.games),
            Figure::new(tr!(text, "records-wins"), wins),
            Figure::optional(tr!(text, "records-best-time"), best_time),
            Figure::new(tr!(text, "records-streak"), record.streak),
            Figure::new(tr!(text, "records-best-streak"), record.best_streak),
            Figure::optional(tr!(text, "records-fewest"), record.fewest_interactions),
            Figure::speed(text, tr!(text, "records-best-speed"), record.best_speed),
            Figure::efficiency(text, tr!(text, "records-best-efficiency"), record.best_efficiency),
        ]
    }

    /// Why the chosen group has no times, if it has none.
    pub fn why_no_times(&self, text: Text) -> Option<String> {
        let record = self.groups.get(self.chosen).filter(|_| self.best.is_empty())?;
        Some(match record.wins {
            0 => tr!(text, "records-no-wins"),
            _ => tr!(text, "records-no-times-first-probe"),
        })
    }
}
