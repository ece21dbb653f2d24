//! Saving and opening, with a question before unsaved changes are lost.

use std::path::{Path, PathBuf};

use super::{Dialog, Document, Event, MapEditor};
use crate::app::App;
use crate::editor::Edit;
use crate::map::{Loss, Map};
use crate::store::{self, Overwrite, StoreError};
use crate::text::{Say, Text};
use crate::tr;
use crate::ui::Tone;

/// What follows once the draft is saved or given up.
#[derive(Debug, Default)]
pub(super) enum Next {
    #[default]
    Stay,
    Open(Document),
    Quit,
}

/// The question that comes before unsaved changes are lost.
#[derive(Debug)]
pub struct Unsaved {
    next: Next,
}

/// An answer to [`Unsaved`]. [`Say`] gives its label.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Changes {
    /// Save them, and go on if that works.
    Save,
    /// Go on without them.
    Discard,
}

/// The question of where to save.
#[derive(Debug)]
pub struct SaveAs {
    /// The map's name. The draft takes it only once the file is written.
    pub name: String,
    /// The map's author, likewise.
    pub author: String,
    /// Why the draft's own file could not be written, if that is why another is asked for.
    pub failure: Option<StoreError>,
    file: Option<PathBuf>,
    next: Next,
}

/// Where a map is saved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Destination<'a> {
    /// Among the player's maps, in a file named after it.
    Library,
    /// In this file, whose extension picks the format.
    File(&'a Path),
}

impl Unsaved {
    /// The question's heading.
    pub fn title(&self, text: Text) -> String {
        tr!(text, "editor-unsaved-title")
    }

    /// The question about `document`.
    pub fn question(&self, document: &Document, text: Text) -> String {
        tr!(text, "editor-unsaved-question", name = document.title(text))
    }
}

impl Say for Changes {
    fn say(&self, text: Text) -> String {
        match self {
            Self::Save => tr!(text, "editor-save-changes"),
            Self::Discard => tr!(text, "editor-discard"),
        }
    }
}

impl SaveAs {
    /// The file to offer: the draft's own, or else one named after the map.
    pub fn suggested_file(&self) -> PathBuf {
        self.file.clone().unwrap_or_else(|| store::map_file_name(&self.name).into())
    }
}

impl MapEditor {
    /// Puts `document` in the draft's place, after asking if that would lose changes.
    pub fn open(&mut self, document: Document) {
        if self.editor().has_unsaved_changes() {
            self.ask(Dialog::Unsaved(Unsaved { next: Next::Open(document) }));
        } else {
            self.load(document);
        }
    }

    /// Says whether the program may end. If not, it asks about the changes, and [`Event::Quit`]
    /// follows once they are saved or discarded.
    pub fn request_quit(&mut self) -> bool {
        // A recovered draft that nobody has looked at just stays where it is, for the next run.
        let must_ask = self.was_entered && self.editor().has_unsaved_changes();
        if must_ask {
            self.ask(Dialog::Unsaved(Unsaved { next: Next::Quit }));
        }
        !must_ask
    }

    /// Saves or discards the changes, and goes on to what `question` held up.
    pub fn answer(&mut self, question: Unsaved, answer: Changes, app: &App) {
        match answer {
            Changes::Save => self.save(question.next, app.text()),
            Changes::Discard => self.go_on(question.next),
        }
    }

    /// Saves the draft as `form` says. After an error all is as it was, and `form` can be used again.
    pub fn save_as(
        &mut self,
        form: &mut SaveAs,
        destination: Destination<'_>,
        overwrite: Overwrite,
        app: &App,
    ) -> Result<(), StoreError> {
        let Some(map) = self.playable(app.text()) else { return Ok(()) };
        let map = map.with_name(&form.name).with_author(&form.author);
        let (path, losses) = match destination {
            Destination::Library => (app.store().save_map(&map, overwrite)?, Vec::new()),
            Destination::File(path) => (path.into(), store::write_map(path, &map, overwrite)?),
        };
        self.edit(Edit::Name(form.name.clone()));
        self.edit(Edit::Author(form.author.clone()));
        self.saved(&path, &losses, std::mem::take(&mut form.next), app.text());
        Ok(())
    }

    /// The draft as a map. If it is none, the player is told why.
    pub(super) fn playable(&mut self, text: Text) -> Option<Map> {
        let checked = self.editor().draft().validate();
        checked.map_err(|problems| self.say(Tone::Caution, sentences(&problems, text))).ok()
    }

    pub(super) fn save(&mut self, next: Next, text: Text) {
        let Some(path) = self.document.path.clone() else { return self.ask_where(next, text) };
        let Some(map) = self.playable(text) else { return };
        match store::write_map(&path, &map, Overwrite::Allow) {
            Ok(losses) => self.saved(&path, &losses, next, text),
            Err(error) => self.ask(self.save_dialog(Some(error), next)),
        }
    }

    pub(super) fn ask_where(&mut self, next: Next, text: Text) {
        if self.playable(text).is_some() {
            self.ask(self.save_dialog(None, next));
        }
    }

    fn save_dialog(&self, failure: Option<StoreError>, next: Next) -> Dialog {
        let draft = self.editor().draft();
        let (name, author) = (draft.name.clone(), draft.author.clone());
        Dialog::SaveAs(SaveAs { name, author, failure, file: self.document.path.clone(), next })
    }

    /// A file that left something out is only a copy: the draft still counts as unsaved.
    fn saved(&mut self, path: &Path, losses: &[Loss], next: Next, text: Text) {
        self.say(Tone::Good, tr!(text, "save-done", path = path.display()));
        if losses.is_empty() {
            self.document.mark_saved_in(path);
            self.go_on(next);
        } else {
            self.say(Tone::Bad, sentences(losses, text));
        }
    }

    fn go_on(&mut self, next: Next) {
        match next {
            Next::Stay => {}
            Next::Open(document) => self.load(document),
            Next::Quit => {
                self.load(Document::default());
                self.events.push(Event::Quit);
            }
        }
    }

    fn load(&mut self, document: Document) {
        self.cursor = document.editor.size().centre();
        self.document = document;
        (self.tool, self.is_drawing, self.check, self.measure) = Default::default();
        self.autosave.start_over();
        self.events.push(Event::Opened);
    }
}

fn sentences(subjects: &[impl Say], text: Text) -> String {
    subjects.iter().map(|subject| text.say(subject)).collect::<Vec<_>>().join(" ")
}
