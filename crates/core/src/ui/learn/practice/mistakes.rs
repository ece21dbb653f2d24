//! The player's own mistakes, one after another.

use std::time::{Duration, SystemTime};

use super::{add_to_reply, name_pattern, notice};
use crate::app::{App, Now, Report};
use crate::job::{Answer, Progress};
use crate::solver::Puzzle;
use crate::store::{Games, Mistake, MistakeCounts, StoreError};
use crate::text::Text;
use crate::tr;
use crate::ui::learn::activity::Activity;
use crate::ui::learn::{Button, Content, Exercise, LearnAction, Page, Topic};
use crate::ui::{Effect, Figure, Message, Tone};

/// The latest games are studied first, a few at a time, so that a long history is no wait.
const BATCH: usize = 10;

#[derive(Debug)]
pub(in crate::ui::learn) struct Mistakes {
    search: Answer<Report<Result<Found, StoreError>>>,
    /// `None` during the search.
    found: Option<Result<Found, StoreError>>,
    /// Those posed already, which a store that cannot be written would give again.
    posed: Vec<Mistake>,
}

#[derive(Debug)]
struct Found {
    counts: MistakeCounts,
    due: Option<Posed>,
}

#[derive(Debug)]
struct Posed {
    mistake: Mistake,
    puzzle: Puzzle,
    exercise: Exercise,
    /// Whether it counts as solved, once that is settled.
    result: Option<bool>,
}

impl Mistakes {
    pub(in crate::ui::learn) fn new(app: &mut App, now: Now) -> Self {
        let mut mistakes = Self { search: Answer::None, found: None, posed: Vec::new() };
        mistakes.next(app, now);
        mistakes
    }

    fn take_found(&mut self, timeout: Duration, app: &mut App) {
        if let Some(found) = app.take_report(&mut self.search, timeout) {
            self.found = Some(found);
        }
    }

    fn due(&mut self) -> Option<&mut Posed> {
        self.found.as_mut()?.as_mut().ok()?.due.as_mut()
    }
}

fn search(
    games: &mut Games,
    posed: &[Mistake],
    now: SystemTime,
    progress: &Progress,
) -> Result<Found, StoreError> {
    loop {
        let unstudied = games.study_latest(BATCH, progress);
        let mut new = games.due_mistakes(now)?.into_iter().filter(|it| !posed.contains(it));
        let due = new.find_map(|mistake| {
            let puzzle = mistake.puzzle()?;
            Some(Posed { exercise: Exercise::of_puzzle(&puzzle), mistake, puzzle, result: None })
        });
        if due.is_some() || unstudied? == 0 || progress.is_cancelled() {
            return Ok(Found { counts: games.mistake_counts(now)?, due });
        }
    }
}

impl Posed {
    fn page(&self, title: String, due: usize, text: Text) -> Page {
        let Mistake { played_at, solved, .. } = self.mistake;
        let solved = solved + usize::from(self.result == Some(true));
        let mut page = self.exercise.page(title, text);
        let origin = tr!(text, "mistake-origin", played = text.moment(played_at));
        page.sentences.push(Message::new(Tone::Quiet, origin));
        page.figures = vec![
            Figure::new(tr!(text, "figure-due"), due.saturating_sub(self.result.iter().len())),
            Figure::new(tr!(text, "figure-times-solved"), format!("{solved}/{}", Mistake::SOLVES)),
        ];
        let is_main = self.exercise.is_solved();
        if is_main {
            name_pattern(&mut page, &self.puzzle, text);
            let fate = match solved < Mistake::SOLVES {
                true => tr!(text, "mistake-returns", days = Mistake::DAYS_AWAY),
                false => tr!(text, "mistake-learnt"),
            };
            add_to_reply(&mut page, &fate);
        }
        let next = Button { is_main, ..Button::of(LearnAction::Next, text) };
        page.buttons.extend(self.result.map(|_| next));
        page
    }
}

fn nothing_due(title: String, counts: MistakeCounts, text: Text) -> Page {
    let words = match counts.next_return {
        Some(at) => tr!(text, "mistakes-waiting", count = counts.waiting, moment = text.moment(at)),
        None if counts.learnt > 0 => tr!(text, "mistakes-all-learnt"),
        None => tr!(text, "mistakes-none"),
    };
    let puzzles = Button::new(LearnAction::Open(Topic::Puzzles), tr!(text, "puzzles-title"));
    Page { buttons: vec![puzzles], ..notice(title, Tone::Plain, words) }
}

impl Activity for Mistakes {
    fn content(&self, text: Text, _: &App) -> Content {
        let title = tr!(text, "mistakes-title");
        Content::from(match &self.found {
            None => notice(title, Tone::Quiet, tr!(text, "mistakes-searching")),
            Some(Err(error)) => notice(title, Tone::Bad, text.say(error)),
            Some(Ok(Found { counts, due: None })) => nothing_due(title, *counts, text),
            Some(Ok(Found { counts, due: Some(posed) })) => posed.page(title, counts.due, text),
        })
    }

    fn exercise(&mut self) -> Option<&mut Exercise> {
        Some(&mut self.due()?.exercise)
    }

    fn answered(&mut self, app: &mut App, now: Now) {
        let Some(posed) = self.due().filter(|posed| posed.result.is_none()) else { return };
        posed.result = posed.exercise.result();
        if let Some(is_solved) = posed.result {
            let mistake = posed.mistake.clone();
            app.answer_mistake(&mistake, is_solved, now);
            self.posed.push(mistake);
        }
    }

    fn next(&mut self, app: &mut App, now: Now) -> Option<Effect> {
        let posed = self.posed.clone();
        self.found = None;
        self.search =
            app.ask_store(move |games, progress| search(games, &posed, now.calendar, progress));
        self.take_found(app.job_timeout(), app);
        None
    }

    fn update(&mut self, app: &mut App, _: Now) {
        self.take_found(Duration::ZERO, app);
    }
}
