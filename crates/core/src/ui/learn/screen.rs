//! The Learn screen: which activity is in view, and where each action goes.

use super::activity::Activity;
use super::{Content, LearnAction, Menu, Page, Topic};
use crate::app::{App, Now};
use crate::rules::{Coord, Move, Size};
use crate::text::Naming;
use crate::ui::{Disabled, Effect, Screen};

/// The Learn screen. It leaves the game and the records of games alone.
#[derive(Debug)]
pub struct Learn {
    shown: Layer,
    /// What [`LearnAction::Back`] returns to, the latest last.
    behind: Vec<Layer>,
}

#[derive(Debug)]
struct Layer {
    topic: Topic,
    activity: Box<dyn Activity>,
    /// The entry of a menu that the player has moved to.
    selected: Option<usize>,
}

impl Layer {
    fn new(topic: Topic, app: &mut App, now: Now) -> Self {
        Self { topic, activity: topic.start(app, now), selected: None }
    }
}

impl Learn {
    /// Opens `topic`. Going back from there leaves the screen.
    pub fn new(topic: Topic, app: &mut App, now: Now) -> Self {
        Self { shown: Layer::new(topic, app, now), behind: Vec::new() }
    }

    /// What was opened last.
    pub fn topic(&self) -> Topic {
        self.shown.topic
    }

    /// Takes in finished work. Call it before each frame.
    pub fn update(&mut self, app: &mut App, now: Now) {
        self.shown.activity.update(app, now);
    }

    /// What to draw, with reasons worded in `naming`.
    pub fn content(&self, naming: Naming, app: &App) -> Content {
        match self.shown.activity.content(app.text().with_naming(naming), app) {
            Content::Menu(menu) => {
                let last = menu.entries.len().saturating_sub(1);
                let selected = self.shown.selected.unwrap_or(menu.selected).min(last);
                Content::Menu(Menu { selected, ..menu })
            }
            page @ Content::Page(_) => page,
        }
    }

    /// Performs `action`. If it is refused, the effects tell the player why.
    pub fn perform(&mut self, action: LearnAction, app: &mut App, now: Now) -> Vec<Effect> {
        match self.try_perform(action, app, now) {
            Ok(effects) => effects,
            Err(reason) if reason.is_obvious() => Vec::new(),
            Err(reason) => vec![Effect::refusal(&reason, app)],
        }
    }

    /// As [`Learn::perform`], for a front end that answers every refusal as an error. A wrong
    /// answer is no refusal: the page's reply tells what is wrong with it.
    pub fn try_perform(
        &mut self,
        action: LearnAction,
        app: &mut App,
        now: Now,
    ) -> Result<Vec<Effect>, Disabled> {
        match (action, self.content(Naming::Marks, app)) {
            (LearnAction::Back, _) => Ok(vec![self.back()]),
            (LearnAction::Open(topic), _) => Ok(self.open(topic, app, now)),
            (_, Content::Menu(menu)) => self.in_menu(action, &menu, app, now),
            (_, Content::Page(page)) => self.on_page(action, &page, app, now),
        }
    }

    fn open(&mut self, topic: Topic, app: &mut App, now: Now) -> Vec<Effect> {
        self.behind.push(std::mem::replace(&mut self.shown, Layer::new(topic, app, now)));
        self.new_page()
    }

    fn back(&mut self) -> Effect {
        let Some(layer) = self.behind.pop() else { return Effect::Show(Screen::Previous) };
        self.shown = layer;
        Effect::NewBoard
    }

    fn new_page(&mut self) -> Vec<Effect> {
        let cursor = self.shown.activity.exercise().map(|exercise| exercise.cursor());
        [Effect::NewBoard].into_iter().chain(cursor.map(Effect::Reveal)).collect()
    }

    fn in_menu(
        &mut self,
        action: LearnAction,
        menu: &Menu,
        app: &mut App,
        now: Now,
    ) -> Result<Vec<Effect>, Disabled> {
        let column = Size::new(menu.entries.len(), 1).map_err(|_| Disabled::NothingToDo)?;
        match action {
            LearnAction::Cursor(by) => {
                self.shown.selected = Some(by.end(column, Coord::new(menu.selected, 0)).row());
                Ok(Vec::new())
            }
            LearnAction::Probe | LearnAction::Next => {
                Ok(self.open(menu.entries[menu.selected].topic, app, now))
            }
            _ => Err(Disabled::NothingToDo),
        }
    }

    fn on_page(
        &mut self,
        action: LearnAction,
        page: &Page,
        app: &mut App,
        now: Now,
    ) -> Result<Vec<Effect>, Disabled> {
        let activity = &mut self.shown.activity;
        if let Some(exercise) = activity.exercise().filter(|_| page.takes_answers()) {
            let at = exercise.cursor();
            let effects = match action {
                LearnAction::Cursor(by) => return Ok(vec![exercise.move_cursor(by)]),
                LearnAction::Probe => Some(exercise.answer(Move::Probe(at))?),
                LearnAction::Mark => Some(exercise.answer(Move::Mark(at))?),
                LearnAction::Move(played) => Some(exercise.answer(played)?),
                LearnAction::Hint if page.buttons.iter().any(|it| it.action == action) => {
                    Some(exercise.hint())
                }
                _ => None,
            };
            if let Some(mut effects) = effects {
                effects.extend(exercise.sound().and_then(|sound| sound.play(app)));
                activity.answered(app, now);
                return Ok(effects);
            }
        }
        let mut buttons = page.buttons.iter();
        let button =
            buttons.find(|it| it.action == action || (it.is_main && action == LearnAction::Probe));
        match button.ok_or(Disabled::NothingToDo)?.action {
            LearnAction::Next => {
                let effect = activity.next(app, now);
                Ok(self.new_page().into_iter().chain(effect).collect())
            }
            LearnAction::Previous => {
                activity.previous();
                Ok(self.new_page())
            }
            LearnAction::Lesson => {
                let board = page.board.as_ref().ok_or(Disabled::NoPattern)?;
                Ok(self.open(board.highlight.lesson()?, app, now))
            }
            LearnAction::Open(topic) => Ok(self.open(topic, app, now)),
            LearnAction::Back => Ok(vec![self.back()]),
            _ => Err(Disabled::NothingToDo),
        }
    }
}
