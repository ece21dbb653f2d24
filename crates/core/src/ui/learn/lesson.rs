//! The lessons, read from the files in `lessons/`.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde::Deserialize;

use super::Diagram;
use super::exercise::{Exercise, Goal};
use crate::rules::{Coord, Grid, Layout, Size, Tile};
use crate::solver::{Focus, Form, Pattern, Position, probabilities};
use crate::text::{Label, Language, Text};
use crate::ui::Role;

/// Each lesson's id and its file's text, in the order of the files' names.
const FILES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/lessons.rs"));
/// The lesson that teaches a pattern's reduced form.
const REDUCTION: &str = "reduction";

static LESSONS: LazyLock<Vec<Lesson>> = LazyLock::new(|| {
    let options =
        ron::Options::default().with_default_extension(ron::extensions::Extensions::IMPLICIT_SOME);
    let read = |(id, file): &(&str, &str)| {
        // The files are built in, and the tests read every one.
        options.from_str(file).unwrap_or_else(|error| panic!("the lesson {id} is broken: {error}"))
    };
    FILES.iter().map(read).collect()
});

/// A lesson of the course. An earlier one is less.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct LessonId(usize);

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Lesson {
    /// The part of the course that begins here.
    pub part: Option<Words>,
    pub title: Words,
    pub summary: Words,
    pub steps: Vec<Step>,
}

/// One page of a lesson.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Step {
    task: Task,
    /// Without it, an exercise says what it asks in its usual words.
    pub say: Option<Words>,
    /// A digit is open, `.` covered, `*` a covered mine, `F` a flagged one and `M` one on show.
    board: Vec<String>,
    /// Drawn over the board of a page to read: a letter labels a number, `o` is proven safe, `*`
    /// a proven mine, and `x` a cell that the words speak of.
    #[serde(default)]
    marks: Vec<String>,
}

#[derive(Clone, Copy, Debug, Deserialize, PartialEq, Eq)]
enum Task {
    Read,
    /// Read, with the mines left on show.
    ReadTotal,
    /// Read, with the chances on show.
    ReadOdds,
    MarkAll,
    PickSafest,
    Clear,
    ClearByChords,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Words {
    en: String,
    es: String,
}

impl LessonId {
    /// Every lesson, in the order to take them.
    pub fn all() -> impl DoubleEndedIterator<Item = Self> + ExactSizeIterator {
        (0..FILES.len()).map(Self)
    }

    /// The lesson with this [`LessonId::id`].
    pub fn from_id(id: &str) -> Option<Self> {
        Self::all().find(|lesson| lesson.id() == id)
    }

    /// The lesson on a pattern in one of its forms.
    #[doc(hidden)]
    pub fn on((pattern, form): (Pattern, Form)) -> Option<Self> {
        let reduction = Self::from_id(REDUCTION).filter(|_| form == Form::Reduced);
        // The later of the two lessons takes the earlier as known.
        Self::from_id(pattern.id()).max(reduction)
    }

    /// The word for it in files. A lesson on a pattern has the pattern's.
    pub fn id(self) -> &'static str {
        FILES[self.0].0
    }

    pub(super) fn following(self) -> Option<Self> {
        Self::all().nth(self.0 + 1)
    }

    pub(super) fn lesson(self) -> &'static Lesson {
        &LESSONS[self.0]
    }

    /// Which deduction its hints prefer.
    pub(super) fn focus(self) -> Focus {
        Pattern::from_id(self.id()).map(Focus::Pattern).unwrap_or_default()
    }
}

impl Words {
    pub(super) fn get(&self, text: Text) -> String {
        match text.language() {
            Language::English => self.en.clone(),
            Language::Spanish => self.es.clone(),
        }
    }
}

impl Step {
    /// What it asks, unless it is only to be read.
    pub(super) fn exercise(&self) -> Option<Exercise> {
        let (layout, position, flags) = self.game()?;
        let goal = match self.task {
            Task::Read | Task::ReadTotal | Task::ReadOdds => return None,
            Task::MarkAll => Goal::AllCertain,
            Task::PickSafest => Goal::Safest,
            Task::Clear => Goal::Clear(layout),
            Task::ClearByChords => Goal::ClearByChords(layout),
        };
        Exercise::new(goal, position, &flags)
    }

    /// Its board as a picture.
    pub(super) fn diagram(&self) -> Option<Diagram> {
        let (mut diagram, (_, position, flags)) =
            (Diagram::new(picture(&self.board)?), self.game()?);
        diagram.highlight.reason = self.roles(&position);
        diagram.mines_left = (self.task == Task::ReadTotal).then(|| position.mines() - flags.len());
        if self.task == Task::ReadOdds {
            diagram.odds = probabilities(&position, &Default::default()).ok();
        }
        Some(diagram)
    }

    fn roles(&self, position: &Position) -> BTreeMap<Coord, Role> {
        let role = |(at, &sign): (Coord, &u8)| {
            let role = match sign {
                b'A'..=b'J' => {
                    Role::Number(Some(Label::new(at, position.number(at)?, sign - b'A')))
                }
                b'o' => Role::Safe,
                b'*' => Role::Mine,
                b'x' => Role::Undecided,
                _ => return None,
            };
            Some((at, role))
        };
        grid(&self.marks).iter().flat_map(Grid::iter).filter_map(role).collect()
    }

    /// The mines, what shows of them, and the flags.
    fn game(&self) -> Option<(Layout, Position, Vec<Coord>)> {
        let signs = grid(&self.board)?;
        let layout = Layout::new(&signs.map(|sign| b"*FM".contains(sign)));
        let numbers = signs.map(|sign| sign.is_ascii_digit().then(|| sign - b'0'));
        let position = Position::new(numbers, layout.mines());
        let flags = signs.iter().filter(|&(_, &sign)| sign == b'F').map(|(at, _)| at).collect();
        Some((layout, position, flags))
    }
}

/// What a board that is written as in a lesson shows.
pub(super) fn picture(rows: &[impl AsRef<str>]) -> Option<Grid<Tile>> {
    Some(grid(rows)?.map(|&sign| match sign {
        b'0'..=b'8' => Tile::Open(sign - b'0'),
        b'F' => Tile::Flag,
        b'M' => Tile::UnfoundMine,
        _ => Tile::Covered,
    }))
}

fn grid(rows: &[impl AsRef<str>]) -> Option<Grid<u8>> {
    let size = Size::new(rows.len(), rows.first()?.as_ref().len()).ok()?;
    Grid::from_vec(size, rows.iter().flat_map(|row| row.as_ref().bytes()).collect())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Content;

    #[test]
    fn every_board_agrees_with_its_mines_and_shows_as_it_is_written() {
        for id in LessonId::all() {
            for (step, page) in id.lesson().steps.iter().zip(1..) {
                let place = format!("{}, page {page}", id.id());
                let (layout, position, _) = step.game().expect(&place);
                for (at, number) in position.numbers().iter() {
                    let agrees = |number| layout.content(at) == Content::Number(number);
                    assert!(number.is_none_or(agrees), "{place}: the number at {at}");
                }
                let marks = grid(&step.marks).map(|marks| marks.size());
                assert!(
                    step.marks.is_empty() || marks == Some(layout.size()),
                    "{place}: the marks"
                );
                if !matches!(step.task, Task::Read | Task::ReadTotal | Task::ReadOdds) {
                    let exercise =
                        step.exercise().unwrap_or_else(|| panic!("{place} asks nothing"));
                    let shown = exercise.page(String::new(), Text::new(Language::English)).board;
                    assert_eq!(
                        shown.map(|it| it.tiles),
                        picture(&step.board),
                        "{place}: the flags"
                    );
                }
            }
        }
    }
}
