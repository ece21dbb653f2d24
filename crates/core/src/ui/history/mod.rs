//! The games played, narrowed and sorted as the player picks, and what can be done with each.

mod action;
mod filter;

use std::collections::BTreeSet;
use std::ops::Range;

pub use action::GameAction;
pub(super) use filter::style_choice;
pub use filter::{HistoryFilter, Listing};

use super::{Confirmation, Effect, Facet, Message, Picker, Pickers, Tone};
use crate::app::{App, Now};
use crate::store::{Entry, GameId, StoreError, Whose};
use crate::text::Text;
use crate::tr;

/// The games read beyond each end of the view, so that scrolling seldom reads.
const READ_AHEAD: usize = 100;

/// The games played. Only those near the view are read whole from the store.
#[derive(Debug)]
pub struct History {
    filter: HistoryFilter,
    listing: Listing,
    /// Every game stored, listed or not.
    total: usize,
    /// The part of the listing that `entries` was read from.
    read: Range<usize>,
    entries: Vec<Entry>,
    fault: Option<StoreError>,
}

/// What [`History::delete`] deletes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Deletion {
    /// One game.
    Game(GameId),
    /// Every game and every record, listed or not. While imported games are in view, it is only
    /// those of the player or players picked.
    All,
}

impl History {
    /// Lists the games, latest first.
    pub fn load(app: &mut App, now: Now) -> Self {
        // What cannot be read here cannot be listed either, which tells the player why.
        let filter = HistoryFilter::load(app.games(), now)
            .unwrap_or_else(|_| HistoryFilter::new(&BTreeSet::new(), None, now.today()));
        let (listing, entries) = Default::default();
        let mut history = Self { filter, listing, total: 0, read: 0..0, entries, fault: None };
        history.list(app);
        history
    }

    /// Lists the imported games, latest first.
    pub fn of_imported(app: &mut App, now: Now) -> Self {
        let mut history = Self::load(app, now);
        history.filter.show_imported();
        history.list(app);
        history
    }

    fn list(&mut self, app: &mut App) {
        let (in_hand, games) = (app.game_in_hand(), app.games());
        let found = self.filter.list(games, in_hand).and_then(|it| Ok((it, games.history_len()?)));
        self.fault = found.as_ref().err().cloned();
        (self.listing, self.total) = found.unwrap_or_default();
        (self.read, self.entries) = (0..0, Vec::new());
    }

    /// What is picked, and the figures to show of each game.
    pub fn filter(&self) -> &HistoryFilter {
        &self.filter
    }

    /// The number of games listed.
    pub fn len(&self) -> usize {
        self.listing.games.len()
    }

    /// Whether no game is listed.
    pub fn is_empty(&self) -> bool {
        self.listing.games.is_empty()
    }

    /// Whether any game is stored, listed or not.
    pub fn has_games(&self) -> bool {
        self.total > 0
    }

    /// How many games are listed, and how many restarts are folded away.
    pub fn summary(&self, text: Text) -> String {
        self.listing.summary(text)
    }

    /// What to show in place of the whole screen, if the games cannot be read or there are none.
    pub fn placeholder(&self, text: Text) -> Option<Message> {
        let none = || Message::new(Tone::Quiet, tr!(text, "history-empty-explained"));
        let fault = self.fault.as_ref().map(|fault| Message::new(Tone::Bad, text.say(fault)));
        fault.or_else(|| (!self.has_games()).then(none))
    }

    /// Makes sure that [`History::get`] has the games in `rows`. Damaged ones leave the list.
    pub fn look_at(&mut self, rows: Range<usize>, app: &mut App) {
        let games = &mut self.listing.games;
        if rows.start < self.read.start || rows.end.min(games.len()) > self.read.end {
            let end = rows.end.saturating_add(READ_AHEAD).min(games.len());
            let start = rows.start.saturating_sub(READ_AHEAD).min(end);
            match app.games().entries(&games[start..end]) {
                Ok(entries) => {
                    games.splice(start..end, entries.iter().map(|entry| entry.id));
                    (self.read, self.entries) = (start..start + entries.len(), entries);
                }
                Err(error) => self.fault = Some(error),
            }
        }
    }

    /// The game in `row`, if it is being looked at.
    pub fn get(&self, row: usize) -> Option<&Entry> {
        self.entries.get(row.checked_sub(self.read.start)?)
    }

    /// What to ask before [`Deletion::Game`].
    pub fn confirm_delete(entry: &Entry, text: Text) -> Confirmation {
        let (title, played) = (text.say(&entry.title), text.moment(entry.played_at));
        Confirmation {
            title: tr!(text, "history-delete-title"),
            question: tr!(text, "history-delete-question", title = title, played = played),
            confirm: tr!(text, "history-delete-confirm"),
        }
    }

    /// What to ask before [`Deletion::All`].
    pub fn confirm_clear(&self, app: &mut App) -> Confirmation {
        let text = app.text();
        if !self.filter.lists_imported() {
            return Confirmation {
                title: tr!(text, "history-clear-title"),
                question: tr!(text, "history-clear-question", count = self.total),
                confirm: tr!(text, "history-clear-confirm"),
            };
        }
        let name = self.filter.whose.get().name();
        let count = app.games().imported_len(name).unwrap_or(self.len());
        let player =
            name.map_or_else(|| tr!(text, "filter-imported"), |it| text.imported_player(it));
        Confirmation {
            title: tr!(text, "history-remove-title"),
            question: tr!(text, "history-remove-question", player = player, count = count),
            confirm: tr!(text, "history-remove-confirm"),
        }
    }

    /// Deletes `what`, which then counts in no record.
    pub fn delete(&mut self, what: Deletion, app: &mut App, now: Now) -> Vec<Effect> {
        let (games, whose) = (app.games(), self.filter.whose.get());
        let deleted = match what {
            Deletion::Game(game) => games.delete(game),
            Deletion::All if *whose == Whose::PlayedHere => games.clear(),
            Deletion::All => games.remove_imported(whose.name()).map(drop),
        };
        match what {
            Deletion::Game(_) => self.list(app),
            // The same control must not turn to the player's own games while imported ones are left.
            Deletion::All => *self = Self::of_imported(app, now),
        }
        deleted.err().map(|error| Effect::failure(&error, app)).into_iter().collect()
    }
}

impl Pickers for History {
    fn pickers(&self, text: Text) -> Vec<Picker> {
        self.filter.pickers(text)
    }

    fn pick(&mut self, facet: Facet, index: usize, app: &mut App) {
        self.filter.pick(facet, index);
        self.list(app);
    }
}
