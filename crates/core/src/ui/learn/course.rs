//! The course: the list of lessons, and working through them.

use super::activity::Activity;
use super::lesson::Step;
use super::{
    Button, Content, Entry, Exercise, LearnAction, LessonId, Menu, Page, Standing, Steps, Topic,
};
use crate::app::{App, Now};
use crate::rules::Level;
use crate::session::Board;
use crate::text::{Naming, Text};
use crate::tr;
use crate::ui::{Effect, Highlight, Message, Role, Screen, Tone};

/// The list of lessons.
#[derive(Debug)]
pub(super) struct Course;

impl Activity for Course {
    fn content(&self, text: Text, app: &App) -> Content {
        let entries = LessonId::all().map(|id| Entry {
            heading: id.lesson().part.as_ref().map(|part| part.get(text)),
            ..entry(id, text, app)
        });
        let (title, intro) = (tr!(text, "course-title"), tr!(text, "course-intro"));
        Content::Menu(Menu::new(title, Some(intro), entries.collect()))
    }
}

/// The course's entries in the menu of Learn: the next lesson, and the list of them all.
pub(super) fn home_entries(text: Text, app: &App) -> Vec<Entry> {
    let (done, total) =
        (LessonId::all().filter(|&id| is_done(id, app)).count(), LessonId::all().len());
    let next = next_lesson(app).map(|id| {
        let entry = entry(id, text, app);
        Entry { name: tr!(text, "course-go-on", done = done, lesson = &entry.name), ..entry }
    });
    let detail = tr!(text, "course-done", done = done, total = total);
    let standing = if done == total { Standing::Done } else { Standing::Open };
    let all = Entry { standing, ..Entry::new(Topic::Course, tr!(text, "course-all"), detail) };
    let mut entries: Vec<Entry> = next.into_iter().chain([all]).collect();
    entries[0].heading = Some(tr!(text, "course-title"));
    entries
}

fn entry(id: LessonId, text: Text, app: &App) -> Entry {
    let standing = match is_done(id, app) {
        true => Standing::Done,
        false if next_lesson(app) == Some(id) => Standing::Next,
        false => Standing::Open,
    };
    let lesson = id.lesson();
    Entry {
        standing,
        ..Entry::new(Topic::Lesson(id), lesson.title.get(text), lesson.summary.get(text))
    }
}

fn is_done(id: LessonId, app: &App) -> bool {
    app.finished_lessons().contains(id.id())
}

fn next_lesson(app: &App) -> Option<LessonId> {
    LessonId::all().find(|&id| !is_done(id, app))
}

/// A lesson that is being taken. It leads on to the next.
#[derive(Debug)]
pub(super) struct Study {
    id: LessonId,
    step: usize,
    /// One for each step, so that an answer outlasts a look at an earlier page.
    exercises: Vec<Option<Exercise>>,
}

impl Study {
    pub(super) fn new(id: LessonId) -> Self {
        let exercise = |step: &Step| Some(step.exercise()?.with_focus(id.focus()));
        Self { id, step: 0, exercises: id.lesson().steps.iter().map(exercise).collect() }
    }

    fn is_last_step(&self) -> bool {
        self.step + 1 == self.exercises.len()
    }

    /// Whether the board that ends the lesson has been cleared.
    fn is_passed(&self) -> bool {
        self.exercises.iter().flatten().last().is_some_and(Exercise::is_solved)
    }

    fn way_on(&self, page: &Page, text: Text) -> Button {
        let label = match self.id.following() {
            _ if page.takes_answers() => {
                return Button::new(LearnAction::Next, tr!(text, "course-skip"));
            }
            _ if !self.is_last_step() => text.say(&LearnAction::Next),
            Some(next) => tr!(text, "course-next-lesson", lesson = next.lesson().title.get(text)),
            None => tr!(text, "course-play-expert"),
        };
        Button::new(LearnAction::Next, label).main()
    }
}

impl Activity for Study {
    fn content(&self, text: Text, _: &App) -> Content {
        let lesson = self.id.lesson();
        let (title, step) = (lesson.title.get(text), &lesson.steps[self.step]);
        let mut page = match &self.exercises[self.step] {
            Some(exercise) => exercise.page(title, text),
            None => Page { title, board: step.diagram(), ..Page::default() },
        };
        if let Some(words) = &step.say {
            page.sentences = vec![Message::new(Tone::Plain, words.get(text))];
        }
        if let (None, Some(board)) = (&self.exercises[self.step], &page.board) {
            page.sentences.extend(legend(&board.highlight, text));
        }
        if self.is_passed() && self.is_last_step() && page.reply.is_some() {
            page.reply = Some(Message::new(Tone::Good, tr!(text, "course-lesson-done")));
        }
        page.steps = Some(Steps { current: self.step + 1, total: lesson.steps.len() });
        // One lesson does not send the player off to another.
        page.buttons.retain(|button| button.action != LearnAction::Lesson);
        if self.step > 0 {
            page.buttons.insert(0, Button::of(LearnAction::Previous, text));
        }
        page.buttons.push(self.way_on(&page, text));
        page.into()
    }

    fn exercise(&mut self) -> Option<&mut Exercise> {
        self.exercises[self.step].as_mut()
    }

    fn answered(&mut self, app: &mut App, now: Now) {
        if self.is_passed() && !is_done(self.id, app) {
            app.finish_lesson(self.id.id(), now);
        }
    }

    fn next(&mut self, app: &mut App, now: Now) -> Option<Effect> {
        match self.id.following() {
            _ if !self.is_last_step() => self.step += 1,
            Some(next) => *self = Self::new(next),
            None => {
                app.choose_option(|options| options.no_guess = true, now);
                app.play(Board::Random(Level::Expert.spec()), now);
                return Some(Effect::Show(Screen::Play));
            }
        }
        None
    }

    fn previous(&mut self) {
        self.step = self.step.saturating_sub(1);
    }
}

/// Where the marks of a picture are, for someone who does not see it.
fn legend(highlight: &Highlight, text: Text) -> Option<Message> {
    let labels = highlight.reason.iter().filter_map(|(&at, role)| match role {
        Role::Number(Some(label)) => {
            Some(tr!(text, "legend-label", label = label.to_string(), cell = at))
        }
        _ => None,
    });
    let having = |role| {
        let cells: Vec<_> =
            highlight.reason.iter().filter(|it| *it.1 == role).map(|it| it.0).collect();
        (!cells.is_empty()).then(|| text.list(cells))
    };
    let roles = [
        having(Role::Undecided).map(|cells| tr!(text, "legend-undecided", cells = cells)),
        having(Role::Safe).map(|cells| tr!(text, "legend-safe", cells = cells)),
        having(Role::Mine).map(|cells| tr!(text, "legend-mines", cells = cells)),
    ];
    let words = labels.chain(roles.into_iter().flatten()).collect::<Vec<_>>().join(" ");
    let is_needed = text.naming() == Naming::Coordinates && !words.is_empty();
    is_needed.then(|| Message::new(Tone::Quiet, words))
}
