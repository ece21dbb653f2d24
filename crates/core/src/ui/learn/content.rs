//! What a front end draws under Learn, as plain data in the player's language.

use std::collections::BTreeSet;

use super::{LearnAction, Topic};
use crate::rules::{Coord, Grid, Tile};
use crate::solver::Probabilities;
use crate::text::Text;
use crate::tr;
use crate::ui::{Figure, Highlight, Message};

/// What is on the screen.
#[derive(Clone, Debug)]
pub enum Content {
    /// Things to choose from.
    Menu(Menu),
    /// Something to read or to solve.
    Page(Box<Page>),
}

/// Things to choose from.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Menu {
    /// Its name.
    pub title: String,
    /// A sentence above the entries.
    pub intro: Option<String>,
    /// The entries, in order.
    pub entries: Vec<Entry>,
    /// The index of the entry that [`LearnAction::Probe`] opens.
    pub selected: usize,
}

/// One line of a [`Menu`].
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Entry {
    /// What it opens, through [`LearnAction::Open`].
    pub topic: Topic,
    /// A heading to put above it, where a group begins.
    pub heading: Option<String>,
    /// Its name.
    pub name: String,
    /// One line about it.
    pub detail: String,
    /// How far the player is with it.
    pub standing: Standing,
}

/// How far the player is with an [`Entry`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Standing {
    /// There is nothing to tell.
    #[default]
    Open,
    /// It is the thing to do next, and is selected at first.
    Next,
    /// It is finished.
    Done,
}

/// Something to read or to solve. A front end draws the parts that it has, in this order.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Page {
    /// Its name.
    pub title: String,
    /// Its place among others.
    pub steps: Option<Steps>,
    /// What it teaches or asks. They stay the same while it is being answered.
    pub sentences: Vec<Message>,
    /// The board.
    pub board: Option<Diagram>,
    /// What came of the last answer, or a hint.
    pub reply: Option<Message>,
    /// A rating, a streak and the like.
    pub figures: Vec<Figure>,
    /// A figure over time.
    pub chart: Option<Chart>,
    /// Figures in rows.
    pub table: Option<Table>,
    /// What can be done besides answering and going back, from left to right.
    pub buttons: Vec<Button>,
}

/// A page's place among others.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Steps {
    /// Its number, from 1.
    pub current: usize,
    /// How many there are.
    pub total: usize,
}

/// A board to look at or to answer on.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Diagram {
    /// What each cell shows.
    pub tiles: Grid<Tile>,
    /// The covered cells that were rightly called safe. Each shows a tick, and no number.
    pub ticked: BTreeSet<Coord>,
    /// The cells that the words speak of. One that is `played` is a wrong answer.
    pub highlight: Highlight,
    /// The chances to show on the covered cells.
    pub odds: Option<Probabilities>,
    /// The cursor, for as long as the board takes answers.
    pub cursor: Option<Coord>,
    /// The mines that have no flag, where the player may need to know.
    pub mines_left: Option<usize>,
}

/// A figure over time.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Chart {
    /// What it measures.
    pub name: String,
    /// The values, oldest first.
    pub values: Vec<f64>,
}

/// Figures in rows. The first column names the row.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Table {
    /// The name of each column.
    pub header: Vec<String>,
    /// The rows, each as long as the header.
    pub rows: Vec<Vec<String>>,
}

/// Something that can be done on a [`Page`] just now.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Button {
    /// What it does.
    pub action: LearnAction,
    /// What it says.
    pub label: String,
    /// Whether it is the way on, which [`LearnAction::Probe`] takes too.
    pub is_main: bool,
}

impl Menu {
    pub(super) fn new(title: String, intro: Option<String>, entries: Vec<Entry>) -> Self {
        let selected = entries.iter().position(|it| it.standing == Standing::Next).unwrap_or(0);
        Self { title, intro, entries, selected }
    }
}

impl Entry {
    pub(super) fn new(topic: Topic, name: String, detail: String) -> Self {
        Self { topic, heading: None, name, detail, standing: Standing::Open }
    }
}

impl Page {
    /// The mines that are left, if the board tells them, and then the [`Page::figures`].
    pub fn figures_with_mines(&self, text: Text) -> Vec<Figure> {
        let mines = self.board.as_ref().and_then(|board| board.mines_left);
        let mines = mines.map(|count| Figure::new(tr!(text, "figure-mines-left"), count));
        mines.into_iter().chain(self.figures.iter().cloned()).collect()
    }

    /// Whether the board is waiting for an answer.
    pub fn takes_answers(&self) -> bool {
        self.board.as_ref().is_some_and(|board| board.cursor.is_some())
    }
}

impl From<Page> for Content {
    fn from(page: Page) -> Self {
        Self::Page(Box::new(page))
    }
}

impl Diagram {
    pub(super) fn new(tiles: Grid<Tile>) -> Self {
        let (ticked, highlight) = Default::default();
        Self { tiles, ticked, highlight, odds: None, cursor: None, mines_left: None }
    }
}

impl Button {
    /// A button that bears its action's usual name.
    pub(super) fn of(action: LearnAction, text: Text) -> Self {
        Self::new(action, text.say(&action))
    }

    pub(super) fn new(action: LearnAction, label: String) -> Self {
        Self { action, label, is_main: false }
    }

    pub(super) fn main(self) -> Self {
        Self { is_main: true, ..self }
    }
}
