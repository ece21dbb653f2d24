//! Saving and opening, with a question before unsaved changes are lost.

use std::path::{Path, PathBuf};

use super::{Dialog, Document, MapEditor};
use crate::app::App;
use crate::editor::Edit;
use crate::map::{Loss, Map, Problem};
use crate::store::{self, Overwrite, StoreError};
use crate::text::{Say, Text};
use crate::tr;
use crate::ui::{Effect, Tone, exported};

/// What follows once the draft is saved or given up.
#[derive(Debug, Default)]
pub(super) enum Next {
    #[default]
    Stay,
    Open(Box<Document>),
    Quit,
}

/// The question that comes before unsaved changes are lost.
#[derive(Debug)]
pub struct Unsaved {
    /// The question in short.
    pub title: String,
    /// What would be lost.
    pub question: String,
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
    /// The pack to save it in, if it goes into the library. An empty name is none.
    pub pack: String,
    /// Why the draft's own file could not be written, if that is why another is asked for.
    pub failure: Option<StoreError>,
    file: Option<PathBuf>,
    next: Next,
}

/// Where a map is saved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Destination<'a> {
    /// Among the player's maps, in a file named after it.
    Library,
    /// In this file, whose extension picks the format.
    File(&'a Path),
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
    /// Opens the map of a [`Screen::EditMap`](crate::ui::Screen), after asking if that would lose
    /// changes. Without a `file` it works on a copy.
    pub fn open(&mut self, map: &Map, file: Option<&Path>, text: Text) -> Vec<Effect> {
        let document = match file {
            Some(file) => Document::from_file(map, file),
            None => Document::copy_of(map, text),
        };
        self.replace(document, text)
    }

    /// What to ask before the program ends, if anything. [`Effect::Quit`] follows its answer.
    pub fn confirm_quit(&self, text: Text) -> Option<Effect> {
        // A recovered draft that nobody has looked at just stays where it is, for the next run.
        (self.was_entered && self.editor().has_unsaved_changes())
            .then(|| self.ask_about_changes(Next::Quit, text))
    }

    /// Saves or discards the changes, and goes on to what `question` held up.
    pub fn answer(&mut self, question: Unsaved, answer: Changes, text: Text) -> Vec<Effect> {
        match answer {
            Changes::Save => self.save(question.next, text),
            Changes::Discard => self.go_on(question.next),
        }
    }

    /// Gives up the draft for a new map, without asking.
    pub fn discard(&mut self) -> Vec<Effect> {
        self.go_on(Next::Open(Box::default()))
    }

    /// The file that Save writes to without asking.
    pub fn file(&self) -> Option<&Path> {
        self.document.path.as_deref()
    }

    /// Saves the draft as `form` says. After an error all is as it was, and `form` can be used again.
    pub fn save_as(
        &mut self,
        form: &mut SaveAs,
        destination: Destination<'_>,
        overwrite: Overwrite,
        app: &App,
    ) -> Result<Vec<Effect>, StoreError> {
        let map = match self.editor().draft().validate() {
            Ok(map) => map.with_name(&form.name).with_author(&form.author),
            Err(problems) => return Ok(unplayable(&problems, app.text())),
        };
        let (path, losses) = match destination {
            Destination::Library => {
                (app.store().save_map_in(&form.pack, &map, overwrite)?, Vec::new())
            }
            Destination::File(path) => {
                app.store().make_library_folder_for(path)?;
                (path.into(), store::write_map(path, &map, overwrite)?)
            }
        };
        self.last_pack.clone_from(&form.pack);
        self.document.editor.apply(Edit::Name(form.name.clone()));
        self.document.editor.apply(Edit::Author(form.author.clone()));
        Ok(self.saved(&path, &losses, std::mem::take(&mut form.next), app.text()))
    }

    /// Goes on with the draft as a map, or tells why it is none.
    pub(super) fn with_map(
        &mut self,
        text: Text,
        go_on: impl FnOnce(&mut Self, Map) -> Vec<Effect>,
    ) -> Vec<Effect> {
        match self.editor().draft().validate() {
            Ok(map) => go_on(self, map),
            Err(problems) => unplayable(&problems, text),
        }
    }

    pub(super) fn replace(&mut self, document: Document, text: Text) -> Vec<Effect> {
        let next = Next::Open(document.into());
        match self.editor().has_unsaved_changes() {
            true => vec![self.ask_about_changes(next, text)],
            false => self.go_on(next),
        }
    }

    pub(super) fn save(&mut self, next: Next, text: Text) -> Vec<Effect> {
        let Some(path) = self.document.path.clone() else { return self.ask_where(next, text) };
        self.with_map(text, |this, map| match store::write_map(&path, &map, Overwrite::Allow) {
            Ok(losses) => this.saved(&path, &losses, next, text),
            Err(error) => vec![this.save_dialog(Some(error), next)],
        })
    }

    pub(super) fn ask_where(&mut self, next: Next, text: Text) -> Vec<Effect> {
        self.with_map(text, |this, _| vec![this.save_dialog(None, next)])
    }

    fn ask_about_changes(&self, next: Next, text: Text) -> Effect {
        let question = tr!(text, "editor-unsaved-question", name = self.title(text));
        Dialog::Unsaved(Unsaved { title: tr!(text, "editor-unsaved-title"), question, next }).into()
    }

    fn save_dialog(&self, failure: Option<StoreError>, next: Next) -> Effect {
        let (draft, file) = (self.editor().draft(), self.document.path.clone());
        let (name, author) = (draft.name.clone(), draft.author.clone());
        Dialog::SaveAs(SaveAs { name, author, pack: self.last_pack.clone(), failure, file, next })
            .into()
    }

    /// A file that left something out is only a copy: the draft still counts as unsaved.
    fn saved(&mut self, path: &Path, losses: &[Loss], next: Next, text: Text) -> Vec<Effect> {
        let mut effects = exported(path, losses, text);
        if losses.is_empty() {
            self.document.mark_saved_in(path);
            effects.extend(self.go_on(next));
        }
        effects
    }

    fn go_on(&mut self, next: Next) -> Vec<Effect> {
        let (document, effect) = match next {
            Next::Stay => return Vec::new(),
            Next::Open(document) => (*document, Effect::NewBoard),
            Next::Quit => (Document::default(), Effect::Quit),
        };
        self.cursor = document.editor.size().centre();
        self.document = document;
        (self.tool, self.is_drawing, self.check, self.measure) = Default::default();
        self.autosave.start_over();
        vec![effect]
    }
}

fn unplayable(problems: &[Problem], text: Text) -> Vec<Effect> {
    let sentences: Vec<_> = problems.iter().map(|problem| text.say(problem)).collect();
    vec![Effect::tell(Tone::Caution, sentences.join(" "))]
}
