//! What the solver makes of a position, worked out beside the screen.

use std::time::Duration;

use crate::job::{Answer, Progress, Waker};
use crate::rules::{Coord, Grid, Tile};
use crate::solver::{self, Clash, Focus, Hint, Knowledge, Position, Probabilities};
use crate::text::Text;
use crate::tr;
use crate::ui::{Highlight, Message, Role, Tone};

/// Findings that are ready this soon appear in the same frame, with no flicker.
const TIMEOUT: Duration = Duration::from_millis(15);

/// The probabilities come by themselves, as the advice can take far longer.
#[derive(Debug, Default)]
pub(super) struct Findings {
    odds: Answer<Option<Probabilities>>,
    advice: Answer<Advice>,
}

/// What to tell the player, and the cells that it speaks of.
#[derive(Debug)]
pub(super) struct Advice {
    kind: Kind,
    pub(super) highlight: Highlight,
}

#[derive(Debug)]
enum Kind {
    Move(Box<Hint>),
    /// Every covered cell is a mine.
    Finished,
    /// With the count of numbers that could each be the wrong one.
    Impossible(Clash, usize),
}

impl Findings {
    pub(super) fn of(position: Position, waker: &Waker) -> Self {
        let copy = position.clone();
        let mut findings = Self {
            odds: Answer::ask(waker, move |progress| solver::probabilities(&copy, progress).ok()),
            advice: Answer::ask(waker, move |progress| Advice::on(&position, progress)),
        };
        findings.update(TIMEOUT);
        findings
    }

    pub(super) fn update(&mut self, timeout: Duration) {
        self.odds.update(timeout);
        self.advice.update(timeout);
    }

    pub(super) fn is_pending(&self) -> bool {
        self.odds.fraction().or(self.advice.fraction()).is_some()
    }

    pub(super) fn odds(&self) -> Option<&Probabilities> {
        self.odds.get()?.as_ref()
    }

    pub(super) fn advice(&self) -> Option<&Advice> {
        self.advice.get()
    }
}

impl Advice {
    fn on(position: &Position, progress: &Progress) -> Self {
        let tile = |at| position.number(at).map_or(Tile::Covered, Tile::Open);
        match next_probe(position, progress) {
            Ok(Some(hint)) => {
                Self { highlight: Highlight::of_hint(&hint, tile), kind: Kind::Move(hint.into()) }
            }
            Ok(None) => Self { kind: Kind::Finished, highlight: Highlight::default() },
            Err(clash) => Self::on_clash(clash, position, progress),
        }
    }

    fn on_clash(clash: Clash, position: &Position, progress: &Progress) -> Self {
        let (played, suspects) = match clash {
            Clash::NoRoom { at, .. } => (Some(at), Vec::new()),
            Clash::Numbers(at) => {
                let suspects = solver::suspects(position, at, progress);
                (Some(suspects.first().copied().unwrap_or(at)), suspects)
            }
            Clash::TooFewMines { .. } | Clash::TooManyMines { .. } | Clash::Total(_) => {
                (None, Vec::new())
            }
        };
        let marked = suspects.iter().copied().chain(played);
        let reason = marked.map(|at| (at, Role::Wrong)).collect();
        let highlight = Highlight { reason, played, ..Highlight::default() };
        Self { kind: Kind::Impossible(clash, suspects.len()), highlight }
    }

    pub(super) fn is_hint(&self) -> bool {
        matches!(self.kind, Kind::Move(_))
    }

    /// The cell to probe, or to correct.
    pub(super) fn cell(&self) -> Option<Coord> {
        self.highlight.target.map(|(at, _)| at).or(self.highlight.played)
    }

    pub(super) fn message(&self, text: Text) -> Message {
        let impossible = |words| Message::new(Tone::Bad, words);
        match (&self.kind, self.highlight.played) {
            (Kind::Move(hint), _) => Message::new(Tone::Plain, text.say(&**hint)),
            (Kind::Finished, _) => Message::new(Tone::Good, tr!(text, "analyze-finished")),
            (&Kind::Impossible(_, count @ 1..), Some(cell)) => {
                impossible(tr!(text, "analysis-suspects", count = count, cell = cell))
            }
            (Kind::Impossible(clash, _), Some(_)) => {
                impossible(tr!(text, "analysis-check-cells", clash = text.say(clash)))
            }
            (Kind::Impossible(clash, _), None) => {
                impossible(tr!(text, "analysis-check-total", clash = text.say(clash)))
            }
        }
    }
}

/// A player who is stuck wants a cell to probe, so no hint is spent on a mine.
fn next_probe(position: &Position, progress: &Progress) -> Result<Option<Hint>, Clash> {
    let knowledge = Knowledge::from(position.clone());
    let odds = knowledge.probabilities(progress)?;
    if let Some(hint) = knowledge.safe_move(progress) {
        return Ok(Some(hint));
    }
    let mines = Grid::from_fn(position.size(), |at| odds.is_mine(at));
    knowledge.hint(&mines, Focus::Anywhere, progress)
}
