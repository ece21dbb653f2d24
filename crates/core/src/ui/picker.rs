//! The controls that narrow and order a list of games.

use super::Choice;
use crate::app::App;
use crate::text::{Say, Text};
use crate::tr;

/// One control over a list: a few choices, of which one is in force.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Picker {
    /// What it decides.
    pub facet: Facet,
    /// The usual one comes first. Each label makes sense without the facet's name.
    pub choices: Vec<Choice>,
    /// The place of the one in force.
    pub chosen: usize,
}

/// What a [`Picker`] decides. [`Say`] gives its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Facet {
    /// The games played here, or those imported, of all players or of one.
    Player,
    /// The kind of board.
    Board,
    /// How the games ended.
    Result,
    /// How they were played: with flags or without, with help or without.
    Style,
    /// When they were played.
    Date,
    /// What was promised about their first probe.
    FirstProbe,
    /// What they are sorted or ranked by.
    Order,
}

/// A screen that has [`Picker`]s.
pub trait Pickers {
    /// Those that make a difference now.
    fn pickers(&self, text: Text) -> Vec<Picker>;

    /// Takes the choice at `index` of the picker for `facet`.
    fn pick(&mut self, facet: Facet, index: usize, app: &mut App);

    /// The choices in force that are not the usual ones, in a line.
    fn picked(&self, text: Text) -> Vec<String> {
        let unusual = self.pickers(text).into_iter().filter(|picker| picker.chosen > 0);
        unusual.map(|picker| picker.label().to_owned()).collect()
    }
}

impl Picker {
    /// The label of the choice in force.
    pub fn label(&self) -> &str {
        &self.choices[self.chosen].label
    }

    /// The place of the choice that `word` names in either language.
    pub fn find(&self, word: &str) -> Option<usize> {
        self.choices.iter().position(|choice| choice.is_named(word))
    }
}

/// A value among several, which a [`Picker`] shows and changes.
#[derive(Clone, Debug)]
pub(super) struct OneOf<T> {
    values: Vec<T>,
    chosen: usize,
}

impl<T> OneOf<T> {
    /// Starts on `usual`.
    pub(super) fn new(usual: T, others: impl IntoIterator<Item = T>) -> Self {
        Self { values: [usual].into_iter().chain(others).collect(), chosen: 0 }
    }

    pub(super) fn get(&self) -> &T {
        &self.values[self.chosen]
    }

    pub(super) fn choose(&mut self, index: usize) {
        self.chosen = index.min(self.values.len() - 1);
    }

    pub(super) fn picker(&self, facet: Facet, choice: impl Fn(&T) -> Choice) -> Picker {
        Picker { facet, choices: self.values.iter().map(choice).collect(), chosen: self.chosen }
    }
}

impl<T> OneOf<Option<T>> {
    /// Starts on none of `values`.
    pub(super) fn optional(values: impl IntoIterator<Item = T>) -> Self {
        Self::new(None, values.into_iter().map(Some))
    }
}

impl Say for Facet {
    fn say(&self, text: Text) -> String {
        match self {
            Self::Player => tr!(text, "facet-player"),
            Self::Board => tr!(text, "heading-board"),
            Self::Result => tr!(text, "heading-result"),
            Self::Style => tr!(text, "facet-style"),
            Self::Date => tr!(text, "facet-date"),
            Self::FirstProbe => tr!(text, "settings-first-probe"),
            Self::Order => tr!(text, "facet-order"),
        }
    }
}
