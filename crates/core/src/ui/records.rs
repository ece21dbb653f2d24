//! The records of each kind of game, and the wins of the chosen one.

use std::collections::BTreeMap;

use super::history::style_choice;
use super::picker::OneOf;
use super::{Choice, Facet, Figure, Message, Picker, Pickers, Ranking, Tone};
use crate::app::App;
use crate::rules::FirstProbe;
use crate::store::{Games, Group, Record, Restarts, Score, StoreError, Style};
use crate::text::Text;
use crate::tr;

const LATEST_WINS: usize = 500;

/// The records of each kind of game, and the wins of the chosen one.
#[derive(Debug)]
pub struct Records {
    stored: Stored,
    style: OneOf<Option<Style>>,
    first_probe: OneOf<Option<FirstProbe>>,
    ranking: OneOf<Ranking>,
    /// The stored records, less the games that the pickers leave out.
    groups: Vec<Record>,
    chosen: usize,
    /// The chosen group's, in the order played.
    wins: Vec<Score>,
    ranked: Vec<Score>,
    fault: Option<StoreError>,
}

#[derive(Debug, Default)]
struct Stored {
    records: Vec<Record>,
    scores: BTreeMap<i64, Vec<Score>>,
    restarts: Restarts,
}

impl Records {
    /// Opens on the group of the game on the board, or else on the one played most without help.
    pub fn load(app: &mut App) -> Self {
        let in_hand = app.game_in_hand();
        let read = |games: &mut Games| {
            let (records, scores) = (games.records()?, games.scores_by_group()?);
            Ok::<_, StoreError>(Stored { records, scores, restarts: games.restarts(in_hand)? })
        };
        let stored = read(app.games());
        let (fault, stored) = (stored.as_ref().err().cloned(), stored.unwrap_or_default());
        let weight = |&index: &usize| {
            let Record { group, games, .. } = &stored.records[index];
            (app.is_in(group), group.player.is_none(), !group.assisted, *games)
        };
        let chosen = (0..stored.records.len()).rev().max_by_key(weight).unwrap_or_default();
        let rankings = [Ranking::Speed, Ranking::Efficiency, Ranking::TimeByBbbv];
        let mut records = Self {
            style: OneOf::optional([Style::NoFlag]),
            first_probe: OneOf::optional(FirstProbe::ALL),
            ranking: OneOf::new(Ranking::Time, rankings),
            groups: stored.records.clone(),
            stored,
            chosen,
            wins: Vec::new(),
            ranked: Vec::new(),
            fault,
        };
        records.choose(chosen);
        records
    }

    /// Turns to the group at `index`, if there is one.
    pub fn choose(&mut self, index: usize) {
        let Some(Record { group, .. }) = self.groups.get(index) else { return };
        self.wins = self.scores(group).filter(|score| score.is_ranked).copied().collect();
        (self.chosen, self.ranked) = (index, self.ranking().rank(&self.wins));
    }

    fn scores<'a>(&'a self, group: &'a Group) -> impl Iterator<Item = &'a Score> {
        let all = self.stored.scores.get(&group.id).into_iter().flatten();
        all.filter(|score| self.takes(group, score.no_flag, score.first_probe))
    }

    /// Whether the pickers let such a game of `group` through.
    fn takes(&self, group: &Group, no_flag: bool, first_probe: FirstProbe) -> bool {
        let promise = self.first_probe.get().filter(|_| group.has_choice_of_first_probe());
        (no_flag || self.style.get().is_none()) && promise.is_none_or(|it| it == first_probe)
    }

    /// What to show in place of the records, if they cannot be read or there are none.
    pub fn placeholder(&self, text: Text) -> Option<Message> {
        let none = || Message::new(Tone::Quiet, tr!(text, "records-empty-explained"));
        let fault = self.fault.as_ref().map(|fault| Message::new(Tone::Bad, text.say(fault)));
        fault.or_else(|| self.groups.is_empty().then(none))
    }

    /// Every group that has a finished game: those played here first, and of them the unassisted.
    pub fn groups(&self) -> &[Record] {
        &self.groups
    }

    /// The place of the chosen group among them.
    pub fn chosen(&self) -> usize {
        self.chosen
    }

    /// What the wins are ranked and plotted by.
    pub fn ranking(&self) -> Ranking {
        *self.ranking.get()
    }

    /// The chosen group's best wins. [`GameAction::Watch`](super::GameAction) shows one.
    pub fn ranked(&self) -> &[Score] {
        &self.ranked
    }

    /// The chosen group's latest wins, in the order played.
    pub fn latest_wins(&self) -> &[Score] {
        &self.wins[self.wins.len().saturating_sub(LATEST_WINS)..]
    }

    /// The 3BV of one of those wins, marked if the world ranking would not count it.
    pub fn bbbv(&self, win: &Score, text: Text) -> String {
        text.won_bbbv(win.bbbv, self.group().and_then(|group| group.board.spec()))
    }

    /// What that mark means, if a ranked win has it.
    pub fn legend(&self, text: Text) -> Option<String> {
        let least = self.ranked.iter().map(|win| win.bbbv).min()?;
        text.under_least_bbbv(least, self.group()?.board.spec())
    }

    /// How many restarts the chosen group's figures leave out, if any.
    pub fn restarts(&self, text: Text) -> Option<String> {
        let group = self.group()?;
        let takes = |no_flag, first_probe| self.takes(group, no_flag, first_probe);
        text.restarts(self.stored.restarts.matching(group, takes))
    }

    fn group(&self) -> Option<&Group> {
        self.groups.get(self.chosen).map(|record| &record.group)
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
            Figure::speed(text, record.best_speed).named(tr!(text, "records-best-speed")),
            Figure::efficiency(text, record.best_efficiency)
                .named(tr!(text, "records-best-efficiency")),
        ]
    }

    /// Why the chosen group has no times, if it has none.
    pub fn why_no_times(&self, text: Text) -> Option<String> {
        let record = self.groups.get(self.chosen).filter(|_| self.wins.is_empty())?;
        Some(match record.wins {
            0 => tr!(text, "records-no-wins"),
            _ => tr!(text, "records-no-times-first-probe"),
        })
    }
}

impl Pickers for Records {
    fn pickers(&self, text: Text) -> Vec<Picker> {
        let has_promise = self.group().is_some_and(Group::has_choice_of_first_probe);
        let promise = |&promise: &Option<FirstProbe>| promise_choice(promise, text);
        [
            Some(self.ranking.picker(Facet::Order, |ranking| ranking.choice(text))),
            Some(self.style.picker(Facet::Style, |&style| style_choice(style, text))),
            has_promise.then(|| self.first_probe.picker(Facet::FirstProbe, promise)),
        ]
        .into_iter()
        .flatten()
        .collect()
    }

    fn pick(&mut self, facet: Facet, index: usize, _: &mut App) {
        match facet {
            Facet::Order => self.ranking.choose(index),
            Facet::Style => self.style.choose(index),
            Facet::FirstProbe => self.first_probe.choose(index),
            Facet::Player | Facet::Board | Facet::Result | Facet::Date => {}
        }
        let is_narrowed = self.style.get().is_some() || self.first_probe.get().is_some();
        let seen = |record: &Record| match is_narrowed {
            true => Record::of(record.group.clone(), self.scores(&record.group)),
            false => record.clone(),
        };
        self.groups = self.stored.records.iter().map(seen).collect();
        self.choose(self.chosen);
    }
}

fn promise_choice(promise: Option<FirstProbe>, text: Text) -> Choice {
    let (label, words) = match promise {
        None => (tr!(text, "filter-any-start"), ["all", "todas"]),
        Some(FirstProbe::Opening) => (tr!(text, "filter-opening"), ["opening", "apertura"]),
        Some(FirstProbe::Safe) => (tr!(text, "filter-safe"), ["safe", "seguro"]),
        Some(FirstProbe::Risky) => (tr!(text, "filter-risky"), ["risky", "arriesgado"]),
    };
    Choice::new(label, words)
}
