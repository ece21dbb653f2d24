//! The map editor's screen: a draft with its file, a cursor, and the solver's verdict.
//!
//! ```
//! use std::time::{Instant, SystemTime};
//!
//! use buscaminas_core::app::{App, FrontEnd, Launch, Now};
//! use buscaminas_core::store::Store;
//! use buscaminas_core::ui::editor::{EditorAction, MapEditor};
//!
//! # let folder = tempfile::tempdir()?;
//! let now = Now::new(Instant::now(), SystemTime::now());
//! let mut app = App::start(Store::at(folder.path()), Launch::new(FrontEnd::FullScreen), now)?;
//! let (mut editor, _) = MapEditor::recover(&app);
//! editor.enter(&app);
//! editor.perform(EditorAction::Toggle, &mut app, now);
//! editor.finish_work(&app);
//! assert_eq!(editor.figures(app.text())[0].value, "1");
//!
//! // The program ends without saving, and the next start has the draft.
//! drop(editor);
//! assert_eq!(MapEditor::recover(&app).0.editor().mines(), 1);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod action;
mod autosave;
mod check;
mod document;
mod drawing;
mod files;
mod forms;
mod measure;
mod named;
mod remedy;
mod status;

use std::time::Duration;

pub use action::EditorAction;
use autosave::DraftAutosave;
use check::Check;
use document::{Document, Origin};
pub use drawing::Tool;
pub use files::{Changes, Destination, SaveAs, Unsaved};
pub use forms::{EditForm, Field};
use measure::Measure;
pub use remedy::Mended;
pub use status::DraftStatus;

use super::{Effect, Screen, Tone};
use crate::app::App;
use crate::editor::Editor;
use crate::rules::Coord;
use crate::store::{DraftSlot, KeptDraft, StoreError};
use crate::tr;

/// The editor's screen. It lasts as long as the program, so a draft outlives a visit to the game.
#[derive(Debug)]
pub struct MapEditor {
    document: Document,
    cursor: Coord,
    /// Whether the pointer, and not a key, moved the cursor last.
    follows_pointer: bool,
    tool: Tool,
    /// Whether a held button is drawing.
    is_drawing: bool,
    /// Whether the player has seen the draft since the program started.
    was_entered: bool,
    /// The pack that was saved in last, which the next map is likely to join.
    last_pack: String,
    check: Check,
    measure: Measure,
    autosave: DraftAutosave,
}

/// A question for the player.
#[derive(Debug)]
#[non_exhaustive]
pub enum Dialog {
    /// The numbers of an edit, for [`MapEditor::submit`].
    Edit(EditForm),
    /// The name, the author and the description, for [`MapEditor::edit`].
    Rename,
    /// Where to save, for [`MapEditor::save_as`].
    SaveAs(SaveAs),
    /// What becomes of unsaved changes, for [`MapEditor::answer`].
    Unsaved(Unsaved),
}

impl From<Dialog> for Effect {
    fn from(dialog: Dialog) -> Self {
        Self::Show(Screen::EditorDialog(dialog.into()))
    }
}

impl MapEditor {
    /// An editor with the draft that an earlier run left unsaved, or else with a new map. The
    /// effect tells of a draft that cannot be read.
    pub fn recover(app: &App) -> (Self, Option<Effect>) {
        let mut slot = app.store().draft_slot();
        let kept = slot.recover();
        Self::start(slot, kept, Document::default(), app)
    }

    /// An editor with the draft that `slot` has `kept`, or else with `fresh`.
    fn start(
        slot: DraftSlot,
        kept: Result<Option<KeptDraft>, StoreError>,
        fresh: Document,
        app: &App,
    ) -> (Self, Option<Effect>) {
        let (document, failure) = match kept {
            Ok(kept) => (kept.map_or(fresh, Document::recovered), None),
            Err(error) => (fresh, Some(Effect::failure(&error, app))),
        };
        let editor = Self {
            cursor: document.editor.size().centre(),
            follows_pointer: true,
            tool: Tool::default(),
            is_drawing: false,
            was_entered: false,
            last_pack: String::new(),
            check: Check::default(),
            measure: Measure::default(),
            autosave: DraftAutosave::new(slot, &document.editor),
            document,
        };
        (editor, failure)
    }

    /// Notes that the editor comes into view. It starts no background work before that.
    pub fn enter(&mut self, app: &App) -> Vec<Effect> {
        let is_first = !std::mem::replace(&mut self.was_entered, true);
        let restored = || Effect::tell(Tone::Good, tr!(app.text(), "editor-restored"));
        Vec::from_iter((is_first && self.is_recovered()).then(restored))
    }

    /// Notes that another screen takes its place, where the draft must not change unseen.
    pub fn leave(&mut self) {
        self.release();
        self.check.stop_search();
    }

    /// Takes in finished work, and starts what the latest edits call for. Call it before each
    /// frame, whatever screen is in view.
    pub fn update(&mut self, app: &App) -> Vec<Effect> {
        self.wait(Duration::ZERO, app)
    }

    /// As [`MapEditor::update`], but waits until the verdict, the figures and the copy on disk
    /// are those of the draft as it stands.
    pub fn finish_work(&mut self, app: &App) -> Vec<Effect> {
        self.wait(Duration::MAX, app)
    }

    /// Finishes the copy on disk. Call it before the program ends.
    pub fn close(&mut self, app: &App) {
        self.release();
        self.autosave.follow(&self.document, Duration::MAX, app.text(), app.waker());
    }

    /// The draft with its numbers and its undo history.
    pub fn editor(&self) -> &Editor {
        &self.document.editor
    }

    /// Whether the draft holds work that an earlier run left unsaved.
    pub fn is_recovered(&self) -> bool {
        self.document.origin == Origin::Recovered
    }

    fn wait(&mut self, timeout: Duration, app: &App) -> Vec<Effect> {
        let mut effects = Vec::new();
        if self.was_entered {
            if !self.is_drawing {
                effects = self.follow_solver(timeout, app);
                effects.extend(self.autosave.follow(
                    &self.document,
                    timeout,
                    app.text(),
                    app.waker(),
                ));
            }
            self.measure.follow(&self.document.editor, timeout, app.waker());
        }
        effects
    }
}
