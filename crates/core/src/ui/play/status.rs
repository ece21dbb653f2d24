//! The one thing to say about a game that is not over.

use super::{Mode, Play};
use crate::app::{App, Now, Task};
use crate::session::{PEEK_TIME, Phase, Ruling, Title};
use crate::text::Naming;
use crate::tr;

/// The most pressing thing to say about a game that is not over.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct StatusLine {
    /// What it is about, for a front end to pick its look and its buttons.
    pub subject: Subject,
    /// The sentence. It names no key, button or sign: a front end may put it its own way.
    pub words: String,
    /// A second sentence, where there is room: the chance at the cursor, or where to begin.
    pub detail: Option<String>,
    /// How full a bar that goes with it is, from 0 to 1.
    pub meter: Option<f32>,
}

/// What a [`StatusLine`] is about, most pressing first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Subject {
    /// No board was found, and [`Action::Choose`](super::Action::Choose) answers.
    NoBoard,
    /// The game is paused.
    Paused,
    /// The bot is playing.
    Bot,
    /// The peek is running out.
    Peek,
    /// The player waits for this.
    Work(Task),
    /// The player is choosing where to peek.
    Aim,
    /// A hint.
    Hint,
    /// What the rule for guesses made of the last move.
    Ruling(Ruling),
    /// The probabilities, which are exact.
    Odds,
    /// The probabilities, which are estimates.
    EstimatedOdds,
    /// The board itself: what a lesson is about, or its start cell.
    Board,
    /// Any cell may be the first.
    Ready,
    /// How much is left to clear.
    Progress,
}

impl Play {
    /// One quiet line that offers [`Action::Learn`](super::Action::Learn), until a new player has
    /// begun a game or finished a lesson.
    pub fn invitation(&self, app: &App, now: Now) -> Option<String> {
        let is_new = app.is_newcomer() && app.finished_lessons().is_empty() && !self.has_played;
        (is_new && app.view(now).phase() == Phase::Ready)
            .then(|| tr!(app.text(), "learn-invitation"))
    }

    /// What to say about the game, until it has an [`EndingCard`](super::EndingCard).
    pub fn status(&self, app: &App, now: Now) -> Option<StatusLine> {
        let (text, view) = (app.text(), app.view(now));
        let line = |subject, words| StatusLine { subject, words, detail: None, meter: None };
        let chance = || {
            let chance = text.chance(app.odds()?.get(self.cursor)?, 1);
            Some(tr!(text, "status-chance", cell = self.cursor, chance = chance))
        };
        let start = || match view.title() {
            _ if view.start().is_none() || view.phase() != Phase::Ready => None,
            daily @ Title::Daily(_) => Some(tr!(text, "dock-daily", title = text.say(&daily))),
            _ => Some(tr!(text, "dock-start")),
        };
        Some(match view.phase() {
            Phase::Ended(_) => return None,
            Phase::NoBoard(why) => line(Subject::NoBoard, text.say(&why)),
            Phase::Paused => line(Subject::Paused, tr!(text, "status-paused")),
            Phase::Ready | Phase::Playing if app.is_bot_playing() => {
                line(Subject::Bot, tr!(text, "dock-bot"))
            }
            _ if let Some(peek) = view.peek() => {
                let seconds = peek.remaining.min(PEEK_TIME).as_secs_f32().ceil();
                let words = tr!(text, "dock-peeking", seconds = seconds as u32);
                let meter = Some(seconds / PEEK_TIME.as_secs_f32());
                StatusLine { meter, ..line(Subject::Peek, words) }
            }
            _ if let Some(work) = app.work() => StatusLine {
                meter: Some(work.fraction),
                ..line(Subject::Work(work.task), text.say(&work.task))
            },
            _ if self.mode == Mode::Aiming => line(Subject::Aim, tr!(text, "dock-aim")),
            _ if let Some(tip) = app.tip() => {
                let words = text.with_naming(Naming::Marks).say(tip);
                StatusLine { detail: chance(), ..line(Subject::Hint, words) }
            }
            _ if let Some(ruling) = view.ruling() => {
                StatusLine { detail: chance(), ..line(Subject::Ruling(ruling), text.say(&ruling)) }
            }
            _ if let Some(odds) = app.odds() => {
                let legend = match odds.is_exact() {
                    true => line(Subject::Odds, tr!(text, "status-odds")),
                    false => line(Subject::EstimatedOdds, tr!(text, "status-odds-estimated")),
                };
                StatusLine { detail: chance(), ..legend }
            }
            _ if let Some(blurb) = text.board_blurb(view) => {
                StatusLine { detail: start(), ..line(Subject::Board, blurb) }
            }
            Phase::Ready => match start() {
                Some(start) => line(Subject::Board, start),
                None if view.has_given_cells() => line(Subject::Board, tr!(text, "status-given")),
                None => line(Subject::Ready, tr!(text, "status-ready")),
            },
            Phase::Playing | Phase::Dealing => {
                let left = view.safe_cells_left();
                StatusLine {
                    detail: view.aid().map(|aid| text.say(&aid)),
                    meter: Some(view.progress()),
                    ..line(Subject::Progress, tr!(text, "dock-cells-left", count = left))
                }
            }
        })
    }
}
