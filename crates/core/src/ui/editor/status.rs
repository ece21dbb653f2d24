//! What is said about the draft: its name, its figures, and whether it is saved and fair.

use std::path::Path;

use super::{MapEditor, Origin};
use crate::map::Problem;
use crate::rules::{Coord, Tile};
use crate::solver::{Fairness, Verdict};
use crate::text::{Say, Text, printable};
use crate::tr;
use crate::ui::{Figure, Message, Tone};

/// Whether the draft is fair. [`Say`] gives it in a word or two.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum DraftStatus<'a> {
    /// The solver is looking for a start cell or a solvable map.
    Searching,
    /// It cannot be played.
    Unplayable(Problem),
    /// It has no start cell or given cell to be judged from.
    NoStart,
    /// The solver is judging it.
    Checking,
    /// The solver gave no answer.
    Unknown,
    /// The solver has judged it.
    Judged(&'a Verdict),
}

impl MapEditor {
    /// What the cell `at` shows: its mine or its number.
    pub fn tile(&self, at: Coord) -> Tile {
        self.editor().content(at).map_or(Tile::Covered, Tile::from)
    }

    /// What to say at the start, if an unsaved draft is waiting.
    pub fn reminder(&self, text: Text) -> Option<Message> {
        let waiting = || Message::new(Tone::Plain, tr!(text, "editor-recovered"));
        self.editor().has_unsaved_changes().then(waiting)
    }

    /// The map's name, or words for having none.
    pub fn title(&self, text: Text) -> String {
        match self.editor().draft().name.trim() {
            "" => tr!(text, "title-unnamed-map"),
            name => printable(name),
        }
    }

    /// Whether it is saved, and where. `None` for an untouched map that has no file.
    pub fn save_state(&self, text: Text) -> Option<String> {
        if self.editor().has_unsaved_changes() {
            return Some(tr!(text, "editor-unsaved"));
        }
        let file = self.file().filter(|_| self.document.origin != Origin::MissingFile)?;
        let file = Path::new(file.file_name()?);
        Some(tr!(text, "editor-saved-in", file = file.display()))
    }

    /// The mines, their density, the 3BV and the openings. The last two lag on a large board.
    pub fn figures(&self, text: Text) -> Vec<Figure> {
        let census = self.measure.census();
        vec![
            Figure::new(tr!(text, "custom-mines"), self.editor().mines()),
            Figure::new(tr!(text, "editor-density"), text.percent(self.editor().density(), 1)),
            Figure::bbbv(text, census.map(|census| census.bbbv)),
            Figure::optional(tr!(text, "figure-openings"), census.map(|census| census.openings))
                .explained(tr!(text, "figure-openings-explained")),
        ]
    }

    /// Whether the draft is fair, as of the last [`MapEditor::update`].
    pub fn status(&self) -> DraftStatus<'_> {
        let draft = self.editor().draft();
        let problem = self.editor().problems().first().copied().or(self.check.problem());
        match (problem, self.check.verdict()) {
            _ if self.check.is_searching() => DraftStatus::Searching,
            (Some(problem), _) => DraftStatus::Unplayable(problem),
            _ if draft.start.is_none() && draft.given.is_empty() => DraftStatus::NoStart,
            (None, Some(verdict)) => DraftStatus::Judged(verdict),
            (None, None) if self.check.is_judging() => DraftStatus::Checking,
            (None, None) => DraftStatus::Unknown,
        }
    }
}

impl DraftStatus<'_> {
    /// How it should sound.
    pub fn tone(self) -> Tone {
        match self {
            Self::Searching | Self::NoStart | Self::Checking | Self::Unknown => Tone::Quiet,
            Self::Unplayable(_) => Tone::Bad,
            Self::Judged(verdict) if verdict.is_solvable() => Tone::Good,
            Self::Judged(_) => Tone::Caution,
        }
    }

    /// The same in a sentence, which is empty while there is nothing to add.
    pub fn explanation(self, text: Text) -> String {
        match self {
            Self::Searching => tr!(text, "editor-searching-explained"),
            Self::Unplayable(problem) => text.say(&problem),
            Self::NoStart => tr!(text, "editor-no-start-explained"),
            Self::Checking | Self::Unknown => String::new(),
            Self::Judged(verdict) if verdict.fairness() == Fairness::NeedsGuess => {
                tr!(text, "editor-undecided", count = verdict.undecided().len())
            }
            Self::Judged(verdict) => text.say(verdict),
        }
    }
}

impl Say for DraftStatus<'_> {
    fn say(&self, text: Text) -> String {
        match self {
            Self::Searching => tr!(text, "editor-searching"),
            Self::Unplayable(_) => tr!(text, "editor-unplayable"),
            Self::NoStart => tr!(text, "map-no-start"),
            Self::Checking => tr!(text, "map-checking"),
            Self::Unknown => text.say(&Fairness::Unknown),
            Self::Judged(verdict) => text.verdict_label(verdict),
        }
    }
}
