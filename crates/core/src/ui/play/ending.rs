//! What there is to say, and to do, when a game is over.

use super::{Action, Play, figures};
use crate::app::{App, Now};
use crate::replay::Performance;
use crate::rules::Ending;
use crate::session::{MapName, Summary, Title};
use crate::text::Naming;
use crate::tr;
use crate::ui::{Figure, Message, Tone};

/// What there is to say, and to do, when a game is over.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct EndingCard {
    /// The game's figures, for a front end that words them its own way.
    pub summary: Summary,
    /// What ended the game, in the tone of the whole card.
    pub headline: Message,
    /// The few figures that suit the game. [`Action::Figures`] shows them all.
    pub figures: Vec<Figure>,
    /// How well it was played, unless it was a lesson or a puzzle, or was over at once.
    pub pace: Option<Performance>,
    /// New records, the next map, whether a loss was bad luck or a mistake and why, and any help taken.
    pub notes: Vec<Message>,
    /// What to offer next, the likeliest first.
    pub next: Vec<Action>,
}

impl Play {
    /// How the game ended, if it has, for a board that shows the [`Play::highlight`].
    pub fn ending(&self, app: &App, now: Now) -> Option<EndingCard> {
        self.ending_with(Naming::Marks, app, now)
    }

    /// As [`Play::ending`], with the reasons for a loss in another `naming`.
    pub fn ending_with(&self, naming: Naming, app: &App, now: Now) -> Option<EndingCard> {
        let (text, view) = (app.text().with_naming(naming), app.view(now));
        let summary = *view.summary()?;
        let tone = match summary.ending {
            Ending::Won(_) => Tone::Good,
            Ending::Exploded { .. } => Tone::Bad,
            Ending::GaveUp => Tone::Plain,
        };
        let is_won = summary.ending.is_win();
        let aid = view.aid().filter(|_| is_won);
        let next_map = app.next_map().filter(|_| is_won);
        let in_pack = match next_map {
            Some(next) => Some(tr!(
                text,
                "pack-next",
                name = text.say(&Title::Map(MapName::new(next.name(), next.author())))
            )),
            None => (is_won && app.ends_pack()).then(|| tr!(text, "pack-done")),
        };
        let pace = app.pace().filter(|_| figures::is_race(view, &summary, text));
        let too_easy = match view.title() {
            Title::Random(spec) if is_won => text.under_least_bbbv(summary.census.bbbv, Some(spec)),
            _ => None,
        };
        let notes = [
            (Tone::Good, text.new_records(app.new_records())),
            (Tone::Plain, in_pack),
            (Tone::Quiet, too_easy),
        ];
        // On a map, a new game would only be the same board again.
        let is_map = matches!(view.title(), Title::Map(_)) && !app.is_play_test();
        let onward = match (next_map, is_map) {
            (Some(_), _) => Action::NextMap,
            (None, true) => Action::Library,
            (None, false) => Action::NewGame,
        };
        let to_learn = [Action::FindSafeMove, Action::Lesson].into_iter();
        let to_learn = to_learn.filter(|&action| self.check(action, app, now).is_ok());
        Some(EndingCard {
            summary,
            headline: Message::new(tone, text.say(&summary.ending)),
            figures: match &pace {
                Some(pace) => figures::pace(pace, is_won, text),
                None => figures::simple(&summary, text),
            },
            pace,
            notes: notes
                .into_iter()
                .filter_map(|(tone, words)| Some(Message::new(tone, words?)))
                .chain(self.loss_notes(app, text))
                .chain(aid.map(|aid| Message::new(Tone::Quiet, text.say(&aid))))
                .collect(),
            next: [onward]
                .into_iter()
                .chain(to_learn)
                .chain([Action::Review, Action::Retry, Action::Undo])
                .chain(pace.map(|_| Action::Figures))
                .collect(),
        })
    }
}
