//! One dealt puzzle after another: rated, as a drill, or as a streak.

use std::time::Duration;

use super::{add_to_reply, choice, name_pattern, notice, overview, rating};
use crate::app::{App, Now};
use crate::job::Answer;
use crate::rules::Dice;
use crate::solver::{Form, Pattern, Puzzle, PuzzleRequest, Skill};
use crate::store::{PatternRecord, PuzzleAnswer};
use crate::text::Text;
use crate::tr;
use crate::ui::learn::activity::Activity;
use crate::ui::learn::{Button, Content, Exercise, LearnAction, Page};
use crate::ui::{Effect, Figure, Message, Tone};

/// A drill keeps to the plain form of its pattern until this many are solved.
const PLAIN_ONES: usize = 5;
/// The rating of a streak's first puzzle, and what each further one adds.
const STREAK_START: u32 = 400;
const STREAK_STEP: u32 = 60;
/// How many of the latest puzzles tell which patterns are weak.
const RECENT_PUZZLES: u32 = 200;

/// How the puzzles are chosen, and what hangs on them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::ui::learn) enum Run {
    /// Near the player's rating, which they move.
    Rated,
    /// All of one pattern.
    Drill(Pattern),
    /// Ever harder, until the first wrong answer.
    Streak,
}

#[derive(Debug)]
pub(in crate::ui::learn) struct Puzzles {
    run: Run,
    dice: Dice,
    /// `None` while the player waits for `upcoming`.
    posed: Option<Posed>,
    /// It is dealt while the player works on the one before.
    upcoming: Answer<Puzzle>,
    solved: usize,
    tried: usize,
    skill: Skill,
    /// The best streak before this one.
    best_streak: usize,
}

#[derive(Debug)]
struct Posed {
    puzzle: Puzzle,
    exercise: Exercise,
    /// Whether it counts as solved, once that is settled: at the first slip or hint, or at its end.
    result: Option<bool>,
    skill_before: Skill,
}

impl Puzzles {
    pub(in crate::ui::learn) fn new(run: Run, app: &mut App) -> Self {
        let mut puzzles = Self {
            run,
            dice: Dice::new(app.fresh_seed()),
            posed: None,
            upcoming: Answer::None,
            solved: 0,
            tried: 0,
            skill: app.skill(),
            best_streak: app.games().best_puzzle_streak().unwrap_or_default(),
        };
        puzzles.deal(0, app);
        puzzles.pose(app.job_timeout(), app);
        puzzles
    }

    /// Starts on the puzzle for when so many are `solved`.
    fn deal(&mut self, solved: usize, app: &mut App) {
        let any = PuzzleRequest::default();
        let request = match self.run {
            Run::Rated => {
                choice::request(self.skill.rating(), &recent_records(app), &mut self.dice)
            }
            Run::Drill(pattern) => {
                let form = (solved < PLAIN_ONES).then_some(Form::Plain);
                PuzzleRequest { pattern: Some(pattern), form, ..any }
            }
            Run::Streak => {
                PuzzleRequest { rating: Some(STREAK_START + STREAK_STEP * solved as u32), ..any }
            }
        };
        let seed = self.dice.seed();
        self.upcoming = Answer::ask(app.waker(), move |_| Puzzle::deal(request, seed));
    }

    /// Puts the upcoming puzzle on the page, if that is empty and it is ready within `timeout`.
    fn pose(&mut self, timeout: Duration, app: &mut App) {
        self.upcoming.update(timeout);
        if self.posed.is_none()
            && let Some(puzzle) = self.upcoming.take()
        {
            let exercise = Exercise::of_puzzle(&puzzle);
            self.posed = Some(Posed { puzzle, exercise, result: None, skill_before: self.skill });
            self.deal(self.solved + 1, app);
        }
    }

    fn title(&self, text: Text) -> String {
        match self.run {
            Run::Rated => tr!(text, "puzzles-title"),
            Run::Drill(pattern) => tr!(text, "drill-title", name = text.say(&pattern)),
            Run::Streak => tr!(text, "streak-title"),
        }
    }

    fn figures(&self, posed: &Posed, text: Text) -> Vec<Figure> {
        let mut figures = match self.run {
            Run::Rated => {
                let change =
                    i64::from(self.skill.rating()) - i64::from(posed.skill_before.rating());
                let change = posed.result.map(|_| format!(" ({change:+})")).unwrap_or_default();
                let value = rating(self.skill) + &change;
                let explanation = tr!(text, "figure-rating-explained");
                vec![Figure::new(tr!(text, "figure-rating"), value).explained(explanation)]
            }
            Run::Drill(_) => {
                let value = format!("{}/{}", self.solved, self.tried);
                vec![Figure::new(tr!(text, "figure-solved"), value)]
            }
            Run::Streak => vec![
                Figure::new(tr!(text, "streak-title"), self.solved),
                Figure::new(tr!(text, "records-best-streak"), self.best_streak.max(self.solved)),
            ],
        };
        let difficulty = Figure::new(tr!(text, "figure-difficulty"), posed.puzzle.rating());
        figures.push(difficulty.explained(tr!(text, "figure-difficulty-explained")));
        figures
    }

    /// A streak has no hints while it lasts, and says when it is over.
    fn dress_streak(&self, page: &mut Page, posed: &Posed, text: Text) {
        match posed.result {
            None => page.buttons.retain(|button| button.action != LearnAction::Hint),
            Some(false) => {
                let words = tr!(text, "streak-over", length = self.solved);
                page.sentences = vec![Message::new(Tone::Plain, words)];
            }
            Some(true) if self.best_streak > 0 && self.solved == self.best_streak + 1 => {
                add_to_reply(page, &tr!(text, "streak-new-best"));
            }
            Some(true) => {}
        }
    }

    fn is_streak_over(&self) -> bool {
        self.run == Run::Streak && self.tried > self.solved
    }
}

/// Each pattern's record in all games, and in the latest puzzles.
fn recent_records(app: &mut App) -> Vec<PatternRecord> {
    let results = app.games().puzzle_results(RECENT_PUZZLES).unwrap_or_default();
    let records = overview(app).map_or(&[][..], |overview| &overview.patterns);
    let record = |kind @ (pattern, form)| {
        let known = records.iter().find(|it| (it.pattern, it.form) == kind);
        let games = known.map(|it| it.games).unwrap_or_default();
        PatternRecord {
            pattern,
            form,
            games,
            puzzles: results.get(&kind).copied().unwrap_or_default(),
        }
    };
    Pattern::kinds().map(record).collect()
}

impl Activity for Puzzles {
    fn content(&self, text: Text, _: &App) -> Content {
        let Some(posed) = &self.posed else {
            return notice(self.title(text), Tone::Quiet, tr!(text, "puzzle-dealing")).into();
        };
        let mut page = posed.exercise.page(self.title(text), text);
        page.figures = self.figures(posed, text);
        if posed.exercise.is_solved() {
            name_pattern(&mut page, &posed.puzzle, text);
        }
        if self.run == Run::Streak {
            self.dress_streak(&mut page, posed, text);
        }
        if posed.result.is_some() {
            let label = match self.is_streak_over() {
                true => tr!(text, "streak-again"),
                false => tr!(text, "puzzle-next"),
            };
            let is_main = posed.exercise.is_solved();
            page.buttons.push(Button { is_main, ..Button::new(LearnAction::Next, label) });
        }
        page.into()
    }

    fn exercise(&mut self) -> Option<&mut Exercise> {
        Some(&mut self.posed.as_mut()?.exercise)
    }

    fn answered(&mut self, app: &mut App, now: Now) {
        let Some(posed) = self.posed.as_mut().filter(|posed| posed.result.is_none()) else {
            return;
        };
        posed.result = posed.exercise.result();
        let Some(is_solved) = posed.result else { return };
        let is_rated = self.run == Run::Rated;
        self.skill =
            app.answer_puzzle(PuzzleAnswer { puzzle: &posed.puzzle, is_solved, is_rated }, now);
        self.tried += 1;
        self.solved += usize::from(is_solved);
        if self.run == Run::Streak && self.solved > self.best_streak {
            app.reach_puzzle_streak(self.solved);
        }
    }

    fn next(&mut self, app: &mut App, _: Now) -> Option<Effect> {
        if self.is_streak_over() {
            self.best_streak = self.best_streak.max(self.solved);
            (self.solved, self.tried) = (0, 0);
            self.deal(0, app);
        }
        self.posed = None;
        self.pose(app.job_timeout(), app);
        None
    }

    fn update(&mut self, app: &mut App, _: Now) {
        self.pose(Duration::ZERO, app);
    }
}
