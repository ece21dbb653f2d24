//! What the solver makes of a position, worked out beside the screen.

use std::time::Duration;

use crate::job::{Answer, Progress, Waker};
use crate::rules::{Coord, Grid, Tile};
use crate::solver::{self, Clash, Focus, Hint, Knowledge, Position, Probabilities};
use crate::text::{Naming, Text};
use crate::tr;
use crate::ui::{Highlight, Message, Role, Tone};

/// Findings that are ready this soon appear in the same frame, with no flicker.
const TIMEOUT: Duration = Duration::from_millis(15);
/// A reason is marked only so far from its cell, as each frame goes through all of its marks.
const MARKED_WITHIN: usize = 40;

/// The probabilities come by themselves, as the advice can take far longer.
#[derive(Debug, Default)]
pub(super) struct Findings {
    odds: Answer<Option<Probabilities>>,
    advice: Answer<Advice>,
}

/// What to tell the player, and the cells that it speaks of. It is worded once, as a reason can
/// cite a million cells.
#[derive(Debug)]
pub(super) struct Advice {
    pub(super) message: Message,
    /// The same words, with coordinates in place of marks.
    pub(super) spoken: String,
    pub(super) highlight: Highlight,
}

impl Findings {
    pub(super) fn of(position: Position, text: Text, waker: &Waker) -> Self {
        let copy = position.clone();
        let mut findings = Self {
            odds: Answer::ask(waker, move |progress| solver::probabilities(&copy, progress).ok()),
            advice: Answer::ask(waker, move |progress| Advice::on(&position, text, progress)),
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
    fn on(position: &Position, text: Text, progress: &Progress) -> Self {
        match next_probe(position, progress) {
            Ok(Some(hint)) => Self::on_hint(&hint, position, text),
            Ok(None) => Self::new(Tone::Good, tr!(text, "analyze-finished"), Highlight::default()),
            Err(clash) => Self::on_clash(clash, position, text, progress),
        }
    }

    fn new(tone: Tone, words: String, highlight: Highlight) -> Self {
        Self { spoken: words.clone(), message: Message::new(tone, words), highlight }
    }

    fn on_hint(hint: &Hint, position: &Position, text: Text) -> Self {
        let tile = |at| position.number(at).map_or(Tile::Covered, Tile::Open);
        let mut highlight = Highlight::of_hint(hint, tile);
        highlight.reason.retain(|at, _| at.distance(hint.cell()) <= MARKED_WITHIN);
        let marked = text.with_naming(Naming::Marks).say(hint);
        Self { spoken: text.say(hint), ..Self::new(Tone::Plain, marked, highlight) }
    }

    fn on_clash(clash: Clash, position: &Position, text: Text, progress: &Progress) -> Self {
        let suspects = match clash {
            Clash::Numbers(at) => solver::suspects(position, at, progress),
            _ => Vec::new(),
        };
        let (words, wrong) = match (suspects.first(), clash) {
            (Some(&cell), _) => {
                (tr!(text, "analysis-suspects", count = suspects.len(), cell = cell), suspects)
            }
            (None, Clash::Numbers(at) | Clash::NoRoom { at, .. }) => {
                (tr!(text, "analysis-check-cells", clash = text.say(&clash)), vec![at])
            }
            (None, _) => (tr!(text, "analysis-check-total", clash = text.say(&clash)), Vec::new()),
        };
        let reason = wrong.iter().map(|&at| (at, Role::Wrong)).collect();
        let highlight =
            Highlight { reason, played: wrong.first().copied(), ..Highlight::default() };
        Self::new(Tone::Bad, words, highlight)
    }

    pub(super) fn is_hint(&self) -> bool {
        self.highlight.target.is_some()
    }

    /// The cell to probe, or to correct.
    pub(super) fn cell(&self) -> Option<Coord> {
        self.highlight.target.map(|(at, _)| at).or(self.highlight.played)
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
