//! A position from anywhere, with its probabilities and a hint. Its cells and total can be corrected.

mod action;
mod findings;

use std::time::Duration;

pub use action::AnalysisAction;
use findings::{Advice, Findings};

use super::custom::whole_number;
use super::{Disabled, Effect, Highlight, Message, Screen, Tone};
use crate::app::{App, Now};
use crate::map::ReadFault;
use crate::rules::{Coord, Grid, Level, Size, Tile};
use crate::solver::{Position, Probabilities};
use crate::text::Text;
use crate::tr;

/// A position that is being analyzed.
#[derive(Debug)]
pub struct Analysis {
    numbers: Grid<Option<u8>>,
    total: Option<usize>,
    asks_total: bool,
    cursor: Coord,
    /// Whether the cursor is still where it was put, and so may go to the first advice.
    awaits_advice: bool,
    /// What would take each correction back, and what would make each again.
    undo: Vec<Correction>,
    redo: Vec<Correction>,
    shows_hint: bool,
    shows_odds: bool,
    /// `None` while no total is known, or no cell is open.
    findings: Option<Findings>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Correction {
    Cell(Coord, Option<u8>),
    Total(Option<usize>),
}

/// What to ask for the total of mines.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct TotalQuestion {
    /// The question in short.
    pub title: String,
    /// What is asked for, and why.
    pub words: String,
    /// What the field holds at first: the present total, or that of a level of this size.
    pub suggestion: String,
}

impl Analysis {
    /// Shows `numbers`, and asks for their `total` if it is unknown. If they are those of the game
    /// in hand, that is then assisted.
    pub(super) fn show(
        numbers: Grid<Option<u8>>,
        total: Option<usize>,
        app: &mut App,
        now: Now,
    ) -> Effect {
        let mut analysis = Self {
            cursor: numbers.size().centre(),
            numbers,
            total,
            asks_total: total.is_none(),
            awaits_advice: true,
            undo: Vec::new(),
            redo: Vec::new(),
            shows_hint: true,
            shows_odds: true,
            findings: None,
        };
        analysis.solve(app, now);
        Effect::Show(Screen::Analysis(Box::new(analysis)))
    }

    /// The rows and columns.
    pub fn size(&self) -> Size {
        self.numbers.size()
    }

    /// What the cell `at` shows.
    pub fn tile(&self, at: Coord) -> Tile {
        self.numbers.get(at).copied().flatten().map_or(Tile::Covered, Tile::Open)
    }

    /// The cell that corrections go to.
    pub fn cursor(&self) -> Coord {
        self.cursor
    }

    /// Moves the cursor to a cell that was clicked.
    pub fn set_cursor(&mut self, at: Coord) {
        if self.size().contains(at) {
            (self.cursor, self.awaits_advice) = (at, false);
        }
    }

    /// The size, and the total if it is known.
    pub fn spec(&self, text: Text) -> String {
        let size = text.say(&self.size());
        match self.total {
            Some(total) => tr!(text, "board-spec", size = size, count = total),
            None => size,
        }
    }

    /// The probabilities to draw.
    pub fn odds(&self) -> Option<&Probabilities> {
        self.findings.as_ref()?.odds().filter(|_| self.shows_odds)
    }

    /// The cells of the hint, or the numbers that contradict the rest.
    pub fn highlight(&self) -> Option<&Highlight> {
        self.advice().map(|advice| &advice.highlight)
    }

    /// Whether `action` is a switch that is on, or what the cell at the cursor shows already.
    pub fn is_on(&self, action: AnalysisAction) -> bool {
        match action {
            AnalysisAction::Hint => self.shows_hint,
            AnalysisAction::Odds => self.shows_odds,
            AnalysisAction::Number(number) => self.numbers[self.cursor] == Some(number),
            AnalysisAction::Cover => self.numbers[self.cursor].is_none(),
            _ => false,
        }
    }

    /// Whether the solver is still at work. It wakes the front end when it is done.
    #[doc(hidden)]
    pub fn is_thinking(&self) -> bool {
        self.findings.as_ref().is_some_and(Findings::is_pending)
    }

    /// The main thing to say: the hint, the contradiction, or what is missing.
    pub fn message(&self, text: Text) -> Message {
        let plain = |words| Message::new(Tone::Plain, words);
        match self.advice() {
            Some(advice) => advice.message.clone(),
            None if self.total.is_none() => Message::new(Tone::Caution, tr!(text, "read-no-total")),
            None if self.findings.is_none() => plain(tr!(text, "analysis-empty")),
            None if self.is_thinking() => Message::new(Tone::Quiet, tr!(text, "task-thinking")),
            None => plain(tr!(text, "analysis-correct")),
        }
    }

    /// As [`Analysis::message`], with coordinates for a screen reader in place of marks.
    pub fn spoken(&self, text: Text) -> String {
        self.advice().map_or_else(|| self.message(text).words, |advice| advice.spoken.clone())
    }

    /// What the figures on the cells mean, and the chance at the cursor.
    pub fn legend(&self, text: Text) -> Option<String> {
        let odds = self.odds()?;
        let meaning = match odds.is_exact() {
            true => tr!(text, "status-odds"),
            false => tr!(text, "status-odds-estimated"),
        };
        Some(self.with_chance(meaning, text))
    }

    /// `words`, and then the chance at the cursor unless it is certain.
    pub fn with_chance(&self, words: String, text: Text) -> String {
        let chance = self.odds().and_then(|odds| odds.get(self.cursor));
        let Some(chance) = chance.filter(|&chance| chance > 0.0 && chance < 1.0) else {
            return words;
        };
        let here = tr!(text, "status-chance", cell = self.cursor, chance = text.chance(chance, 1));
        format!("{words} {here}")
    }

    /// What to ask, while the total is being asked for. [`Analysis::answer`] or
    /// [`Analysis::dismiss`] ends that.
    pub fn question(&self, text: Text) -> Option<TotalQuestion> {
        let mut levels = Level::ALL.into_iter().map(Level::spec);
        let usual = levels.find(|spec| spec.size().cells() == self.size().cells());
        let suggestion = self.total.or(usual.map(|spec| spec.mines()));
        self.asks_total.then(|| TotalQuestion {
            title: tr!(text, "analysis-total-title"),
            words: match self.total {
                Some(_) => tr!(text, "analysis-total-advice"),
                None => tr!(text, "analysis-total-missing"),
            },
            suggestion: suggestion.map(|total| total.to_string()).unwrap_or_default(),
        })
    }

    /// Takes the total that was `typed`, or says what is wrong with it.
    pub fn answer(&mut self, typed: &str, app: &mut App, now: Now) -> Result<(), String> {
        let text = app.text();
        let total = whole_number(typed, &tr!(text, "custom-mines"), text)?;
        if total > self.size().cells() {
            return Err(text.say(&ReadFault::TooManyMines(self.size(), total)));
        }
        self.dismiss();
        self.correct(Correction::Total(Some(total)), app, now);
        Ok(())
    }

    /// Leaves the total as it is.
    pub fn dismiss(&mut self) {
        self.asks_total = false;
    }

    /// Takes in finished work. Call it before each frame.
    pub fn update(&mut self) -> Vec<Effect> {
        self.findings.iter_mut().for_each(|findings| findings.update(Duration::ZERO));
        let first = self.advice().and_then(Advice::cell).filter(|_| self.awaits_advice);
        first.map(|at| self.go_to(at)).into_iter().collect()
    }

    /// Whether `action` is enabled, or why not.
    pub fn check(&self, action: AnalysisAction) -> Result<(), Disabled> {
        Disabled::NothingToDo.unless(match action {
            AnalysisAction::Number(number) => number <= 8,
            AnalysisAction::Undo => !self.undo.is_empty(),
            AnalysisAction::Redo => !self.redo.is_empty(),
            AnalysisAction::Copy => self.total.is_some(),
            _ => true,
        })
    }

    /// Performs `action`, if it is enabled.
    pub fn perform(&mut self, action: AnalysisAction, app: &mut App, now: Now) -> Vec<Effect> {
        let effect = self.check(action).ok().and_then(|()| self.execute(action, app, now));
        effect.into_iter().collect()
    }

    fn execute(&mut self, action: AnalysisAction, app: &mut App, now: Now) -> Option<Effect> {
        let at = self.cursor;
        match action {
            AnalysisAction::Cursor(by) => return Some(self.go_to(by.end(self.size(), at))),
            AnalysisAction::Number(number) => {
                return self.correct(Correction::Cell(at, Some(number)), app, now);
            }
            AnalysisAction::Cover => return self.correct(Correction::Cell(at, None), app, now),
            AnalysisAction::Total => self.asks_total = true,
            AnalysisAction::Undo => {
                let correction = self.undo.pop()?;
                self.redo.push(self.opposite(correction));
                return self.apply(correction, app, now);
            }
            AnalysisAction::Redo => {
                let correction = self.redo.pop()?;
                self.undo.push(self.opposite(correction));
                return self.apply(correction, app, now);
            }
            AnalysisAction::Hint => self.shows_hint ^= true,
            AnalysisAction::Odds => self.shows_odds ^= true,
            AnalysisAction::Copy => {
                return Some(Effect::CopyPosition(self.position()?.to_string()));
            }
            AnalysisAction::Open => return Some(Effect::Show(Screen::Open)),
            AnalysisAction::Help => return Some(Effect::Show(Screen::Help)),
            AnalysisAction::Back => return Some(Effect::Show(Screen::Previous)),
        }
        None
    }

    fn correct(&mut self, correction: Correction, app: &mut App, now: Now) -> Option<Effect> {
        let opposite = Some(self.opposite(correction)).filter(|&it| it != correction)?;
        self.undo.push(opposite);
        self.redo.clear();
        self.apply(correction, app, now)
    }

    /// What would take `correction` back.
    fn opposite(&self, correction: Correction) -> Correction {
        match correction {
            Correction::Cell(at, _) => Correction::Cell(at, self.numbers[at]),
            Correction::Total(_) => Correction::Total(self.total),
        }
    }

    fn apply(&mut self, correction: Correction, app: &mut App, now: Now) -> Option<Effect> {
        let effect = match correction {
            Correction::Cell(at, number) => {
                self.numbers[at] = number;
                Some(self.go_to(at))
            }
            Correction::Total(total) => {
                self.total = total;
                None
            }
        };
        self.solve(app, now);
        effect
    }

    fn solve(&mut self, app: &mut App, now: Now) {
        // The old work must stop first, or the new would wait for it.
        self.findings = None;
        if let Some(position) = self.position().filter(|position| !position.is_untouched()) {
            app.reveal_position(&position, now);
            self.findings = Some(Findings::of(position, app.text(), app.waker()));
        }
    }

    fn position(&self) -> Option<Position> {
        Some(Position::new(self.numbers.clone(), self.total?))
    }

    fn advice(&self) -> Option<&Advice> {
        self.findings.as_ref()?.advice().filter(|advice| self.shows_hint || !advice.is_hint())
    }

    fn go_to(&mut self, at: Coord) -> Effect {
        self.set_cursor(at);
        Effect::Reveal(at)
    }
}
