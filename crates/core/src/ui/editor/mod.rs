//! The map editor's screen: a draft with its file, a cursor, and the solver's verdict.
//!
//! A front end passes on each [`Action`], calls [`MapEditor::update`] before it draws, and reacts
//! to the [`Event`]s that come back.
//!
//! ```
//! use std::time::{Instant, SystemTime};
//!
//! use buscaminas_core::app::{App, FrontEnd, Launch, Now};
//! use buscaminas_core::store::Store;
//! use buscaminas_core::ui::editor::{Action, MapEditor};
//!
//! # let folder = tempfile::tempdir()?;
//! let now = Now::new(Instant::now(), SystemTime::now());
//! let mut app = App::start(Store::at(folder.path()), Launch::new(FrontEnd::FullScreen), now)?;
//! let mut editor = MapEditor::recover(&app);
//! editor.enter(&app);
//! editor.perform(Action::Toggle, &mut app, now);
//! editor.finish_work(&app);
//! assert_eq!(editor.census().map(|census| census.openings), Some(1));
//!
//! // The program ends without saving, and the next start has the draft.
//! drop(editor);
//! assert_eq!(MapEditor::recover(&app).editor().mines(), 1);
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
mod status;

use std::time::Duration;

pub use action::Action;
use autosave::DraftAutosave;
use check::Check;
pub use document::Document;
pub use drawing::Tool;
pub use files::{Changes, Destination, SaveAs, Unsaved};
pub use forms::{EditForm, Field};
use measure::Measure;
pub use status::Status;

use super::{Message, Tone};
use crate::app::App;
use crate::editor::Editor;
use crate::rules::{Census, Coord};
use crate::tr;

/// The editor's screen. It lasts as long as the program, so a draft outlives a visit to the game.
#[derive(Debug)]
pub struct MapEditor {
    document: Document,
    cursor: Coord,
    tool: Tool,
    /// Whether a held button is drawing.
    is_drawing: bool,
    /// Whether the player has seen the draft since the program started.
    was_entered: bool,
    check: Check,
    measure: Measure,
    autosave: DraftAutosave,
    events: Vec<Event>,
}

/// What a front end must show or do for the editor.
#[derive(Debug)]
pub enum Event {
    /// Tell the player this.
    Say(Message),
    /// This warning no longer holds.
    Retract(Message),
    /// Ask the player this. To cancel, drop it.
    Ask(Dialog),
    /// Another map took the draft's place.
    Opened,
    /// Bring this cell into view. The board may have changed its size.
    Reveal(Coord),
    /// Put this on the clipboard.
    Copy(String),
    /// Show the game, which now tries out the draft.
    Testing,
    /// End the program.
    Quit,
}

/// A question for the player.
#[derive(Debug)]
pub enum Dialog {
    /// The numbers of an edit, for [`MapEditor::submit`].
    Edit(EditForm),
    /// The name and the author, for [`MapEditor::edit`].
    Rename,
    /// Where to save, for [`MapEditor::save_as`].
    SaveAs(SaveAs),
    /// What becomes of unsaved changes, for [`MapEditor::answer`].
    Unsaved(Unsaved),
}

impl MapEditor {
    /// An editor with the draft that an earlier run left unsaved, or else with a new map.
    pub fn recover(app: &App) -> Self {
        let mut slot = app.store().draft_slot();
        let (document, warning) = match slot.recover() {
            Ok(kept) => (kept.map(Document::recovered).unwrap_or_default(), None),
            Err(error) => (Document::default(), Some(app.text().say(&error))),
        };
        Self {
            cursor: document.editor.size().centre(),
            tool: Tool::default(),
            is_drawing: false,
            was_entered: false,
            check: Check::default(),
            measure: Measure::default(),
            autosave: DraftAutosave::new(slot, &document.editor),
            events: Vec::from_iter(warning.map(|words| Event::Say(Message::new(Tone::Bad, words)))),
            document,
        }
    }

    /// Notes that the editor comes into view. It starts no background work before that.
    pub fn enter(&mut self, app: &App) {
        if !std::mem::replace(&mut self.was_entered, true) && self.editor().has_unsaved_changes() {
            self.say(Tone::Good, tr!(app.text(), "editor-restored"));
        }
    }

    /// Notes that another screen takes its place, where the draft must not change unseen.
    pub fn leave(&mut self) {
        self.release();
        self.check.stop_search();
    }

    /// Takes in finished work, and starts what the latest edits call for.
    pub fn update(&mut self, app: &App) {
        self.wait(Duration::ZERO, app);
    }

    /// As [`MapEditor::update`], but waits until the verdict, the figures and the copy on disk
    /// are those of the draft as it stands.
    pub fn finish_work(&mut self, app: &App) {
        self.wait(Duration::MAX, app);
    }

    /// Finishes the copy on disk. Call it before the program ends.
    pub fn close(&mut self, app: &App) {
        self.release();
        self.events.extend(self.autosave.follow(&self.document, Duration::MAX, app));
    }

    /// What the front end has not yet been told.
    pub fn take_events(&mut self) -> Vec<Event> {
        std::mem::take(&mut self.events)
    }

    /// The draft with its file.
    pub fn document(&self) -> &Document {
        &self.document
    }

    /// The draft with its numbers and its undo history.
    pub fn editor(&self) -> &Editor {
        &self.document.editor
    }

    /// The draft's 3BV and openings. The last ones stay while a large board is counted again.
    pub fn census(&self) -> Option<Census> {
        self.measure.census()
    }

    fn wait(&mut self, timeout: Duration, app: &App) {
        if !self.was_entered {
            return;
        }
        if !self.is_drawing {
            self.follow_solver(timeout, app);
            self.events.extend(self.autosave.follow(&self.document, timeout, app));
        }
        self.measure.follow(&self.document.editor, timeout, app.waker());
    }

    fn say(&mut self, tone: Tone, words: String) {
        self.events.push(Event::Say(Message::new(tone, words)));
    }

    fn ask(&mut self, dialog: Dialog) {
        self.events.push(Event::Ask(dialog));
    }
}
