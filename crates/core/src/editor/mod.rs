//! Editing a map, with undo. A front end draws the [`Editor`] and turns input into its calls.
//!
//! ```
//! use buscaminas_core::editor::{Brush, Edit, Editor, Symmetry};
//! use buscaminas_core::rules::Coord;
//!
//! let mut editor = Editor::default();
//! editor.set_symmetry(Symmetry::LeftRight);
//! editor.begin_stroke(Coord::new(0, 0), Brush::Place);
//! editor.extend_stroke(Coord::new(2, 0));
//! editor.end_stroke();
//! assert_eq!(editor.mines(), 6);
//!
//! editor.apply(Edit::Name("Pillars".into()));
//! assert_eq!(editor.draft().validate().unwrap().name(), "Pillars");
//!
//! while editor.undo() {}
//! assert!(editor.mines() == 0 && !editor.has_unsaved_changes());
//! ```

mod edit;
mod history;
mod stroke;

pub use edit::{Edit, Flip, Turn};
use history::{Change, Direction, History, Toggled};
use stroke::Stroke;
pub use stroke::{Brush, Layer, Symmetry};

use crate::map::{Draft, Problem};
use crate::rules::{Content, Coord, Size};

/// A draft, its undo history and the stroke being drawn.
#[derive(Clone, Debug)]
pub struct Editor {
    draft: Draft,
    mines: usize,
    symmetry: Symmetry,
    stroke: Option<Stroke>,
    history: History,
    revision: u64,
}

impl Editor {
    /// Edits `draft`, which counts as saved.
    pub fn new(draft: Draft) -> Self {
        Self {
            mines: count_mines(&draft),
            draft,
            symmetry: Symmetry::default(),
            stroke: None,
            history: History::new(),
            revision: 0,
        }
    }

    /// Edits a `draft` that is saved nowhere, such as one recovered after a crash.
    pub fn unsaved(draft: Draft) -> Self {
        let mut editor = Self::new(draft);
        editor.history.forget_saved();
        editor
    }

    /// The map as it stands, with the stroke so far.
    pub fn draft(&self) -> &Draft {
        &self.draft
    }

    /// The rows and columns.
    pub fn size(&self) -> Size {
        self.draft.mines.size()
    }

    /// The mine or the number at `at`, or `None` off the board.
    pub fn content(&self, at: Coord) -> Option<Content> {
        let mines = &self.draft.mines;
        Some(match mines.get(at)? {
            true => Content::Mine,
            false => Content::Number(self.size().block(at).map(|near| u8::from(mines[near])).sum()),
        })
    }

    /// The number of mines.
    pub fn mines(&self) -> usize {
        self.mines
    }

    /// The share of cells that hold a mine, from 0 to 1.
    pub fn density(&self) -> f64 {
        self.mines as f64 / self.size().cells() as f64
    }

    /// What keeps the draft from being played. Cheap enough for every frame, and so without
    /// what only [`Draft::validate`] finds: that the given cells leave nothing to probe.
    pub fn problems(&self) -> Vec<Problem> {
        Problem::all(self.size(), self.mines, self.draft.start, |at| self.draft.mines[at])
    }

    /// A number that grows whenever the draft changes, by undo and redo too.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    /// Whether the draft has changed since it was opened or saved. Undoing the changes clears it.
    pub fn has_unsaved_changes(&self) -> bool {
        self.is_drawing() || !self.history.is_at_saved()
    }

    /// Notes that the draft, as it stands, has been saved.
    pub fn mark_saved(&mut self) {
        self.end_stroke();
        self.history.mark_saved();
    }

    /// How strokes are mirrored.
    pub fn symmetry(&self) -> Symmetry {
        self.symmetry
    }

    /// Mirrors the strokes to come.
    pub fn set_symmetry(&mut self, symmetry: Symmetry) {
        self.symmetry = symmetry;
    }

    /// The brush that changes the cell `at`, for a front end where one button does both jobs.
    pub fn brush_at(&self, at: Coord) -> Brush {
        self.brush_on(Layer::Mines, at)
    }

    /// As [`Editor::brush_at`], on any layer.
    pub(crate) fn brush_on(&self, layer: Layer, at: Coord) -> Brush {
        let is_set = match layer {
            Layer::Mines => self.draft.mines.get(at) == Some(&true),
            Layer::Given => self.draft.given.contains(&at),
        };
        if is_set { Brush::Remove } else { Brush::Place }
    }

    /// Places or removes the mine at `at`, as a stroke of one cell.
    pub fn toggle(&mut self, at: Coord) {
        self.begin_stroke(at, self.brush_at(at));
        self.end_stroke();
    }

    /// [`Editor::begin_stroke_on`] the layer of the mines.
    pub fn begin_stroke(&mut self, at: Coord, brush: Brush) {
        self.begin_stroke_on(Layer::Mines, at, brush);
    }

    /// Puts the brush down on `at`. All that it paints until it is lifted is one undo step.
    pub fn begin_stroke_on(&mut self, layer: Layer, at: Coord, brush: Brush) {
        self.end_stroke();
        self.stroke = Some(Stroke::new(layer, at, brush));
        self.extend_stroke(at);
    }

    /// Drags the brush in a straight line to `to`, so that a fast pointer leaves no gaps.
    /// Cells off the board are passed over.
    pub fn extend_stroke(&mut self, to: Coord) {
        let Some(stroke) = &mut self.stroke else { return };
        let before = stroke.changes();
        let gained = stroke.drag(to, self.symmetry, &mut self.draft);
        self.mines = self.mines.saturating_add_signed(gained);
        self.revision += u64::from(stroke.changes() > before);
    }

    /// Lifts the brush. Any other edit does so too.
    pub fn end_stroke(&mut self) {
        if let Some(stroke) = self.stroke.take().filter(Stroke::has_painted) {
            self.history.record(Change::Toggle(stroke.into_painted()));
        }
    }

    /// Makes `edit` as one undo step, and tells whether it changed anything.
    pub fn apply(&mut self, edit: Edit) -> bool {
        self.end_stroke();
        let Some(change) = edit.into_change(&self.draft) else { return false };
        let reverse = self.make(change);
        self.history.record(reverse);
        true
    }

    /// Whether there is a step to undo.
    pub fn can_undo(&self) -> bool {
        self.is_drawing() || self.history.can_undo()
    }

    /// Whether there is a step to redo.
    pub fn can_redo(&self) -> bool {
        !self.is_drawing() && self.history.can_redo()
    }

    /// Takes back the last step, and tells whether there was one.
    pub fn undo(&mut self) -> bool {
        self.travel(Direction::Back)
    }

    /// Makes the last step that was undone again, and tells whether there was one.
    pub fn redo(&mut self) -> bool {
        self.travel(Direction::Forward)
    }

    fn travel(&mut self, direction: Direction) -> bool {
        self.end_stroke();
        let Some(mut step) = self.history.take(direction) else { return false };
        step.change = self.make(step.change);
        self.history.put_back(direction, step);
        true
    }

    fn is_drawing(&self) -> bool {
        self.stroke.as_ref().is_some_and(Stroke::has_painted)
    }

    /// Makes `change`, and gives the one that reverses it.
    fn make(&mut self, mut change: Change) -> Change {
        change.swap_with(&mut self.draft);
        self.revision += 1;
        self.mines = match &change {
            Change::Toggle(Toggled { mines: cells, .. }) => {
                let placed = cells.iter().filter(|&&at| self.draft.mines[at]).count();
                self.mines + placed - (cells.len() - placed)
            }
            Change::Board(..) => count_mines(&self.draft),
            Change::Start(_) | Change::Name(_) | Change::Author(_) | Change::Description(_) => {
                self.mines
            }
        };
        change
    }
}

impl Default for Editor {
    /// A new map of the default size.
    fn default() -> Self {
        Self::new(Draft::default())
    }
}

fn count_mines(draft: &Draft) -> usize {
    draft.mines.as_slice().iter().filter(|&&mine| mine).count()
}
