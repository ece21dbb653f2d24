//! The draft and its file: saving, and asking before unsaved changes are lost.

use std::path::{Path, PathBuf};

use buscaminas_core::editor::{Edit, Editor};
use buscaminas_core::map::{Format, Loss, Map};
use buscaminas_core::store::{self, KeptDraft, Overwrite};
use buscaminas_core::text::Text;
use buscaminas_core::tr;
use egui::{Context, Ui, ViewportCommand};

use super::{Dialog, MapEditor, panel};
use crate::env::Env;
use crate::sheets::SaveForm;
use crate::widgets;

/// A map being edited.
#[derive(Default)]
pub(crate) struct Document {
    pub(super) editor: Editor,
    /// The file that Save writes to without asking.
    path: Option<PathBuf>,
}

/// What follows once the draft is saved or given up.
pub(super) enum Next {
    Stay,
    Open(Box<Document>),
    Quit,
}

/// The sheet that asks where to save.
pub(super) struct SaveAs {
    /// The draft takes this and the author only once the file is written.
    name: String,
    author: String,
    place: Place,
    form: SaveForm,
    pub next: Next,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Place {
    Library,
    File,
}

impl Document {
    /// A copy of `map` that has no file yet. That of a bundled map does not pose as the original.
    pub(crate) fn copy_of(map: &Map, text: Text) -> Box<Self> {
        let mut draft = map.to_draft();
        if text.map_blurb(map).is_some() {
            draft.name = tr!(text, "editor-copy-name", name = text.map_name(map));
            draft.author.clear();
        }
        Box::new(Self { editor: Editor::new(draft), path: None })
    }

    /// The `map` read from `path`. Save goes back there only if that loses nothing.
    pub(crate) fn from_file(map: &Map, path: &Path) -> Box<Self> {
        let path = holds_everything(path).then(|| path.into());
        Box::new(Self { editor: Editor::new(map.to_draft()), path })
    }

    pub(super) fn recovered(KeptDraft { draft, file, .. }: KeptDraft) -> Self {
        Self { editor: Editor::unsaved(draft), path: file }
    }

    pub(super) fn to_kept(&self) -> KeptDraft {
        KeptDraft::new(self.editor.draft().clone(), self.path.clone())
    }

    pub(super) fn title(&self, text: Text) -> String {
        match self.editor.draft().name.trim() {
            "" => tr!(text, "title-unnamed-map"),
            name => name.into(),
        }
    }

    fn ask_where(&self, place: Place, form: SaveForm, next: Next) -> Dialog {
        let draft = self.editor.draft();
        let (name, author) = (draft.name.clone(), draft.author.clone());
        Dialog::SaveAs(SaveAs { name, author, place, form, next })
    }

    fn suggest_file(&self, name: &str) -> SaveForm {
        let named = || store::map_file_name(name).into();
        SaveForm::suggesting(&self.path.clone().unwrap_or_else(named))
    }

    pub(super) fn file_name(&self) -> Option<String> {
        Some(self.path.as_ref()?.file_name()?.to_string_lossy().into())
    }
}

fn holds_everything(path: &Path) -> bool {
    path.extension().and_then(|extension| Format::from_extension(extension.to_str()?))
        == Some(Format::Ron)
}

impl MapEditor {
    /// The draft as a map. If it is none, the player is told why.
    pub(super) fn playable(&self, env: &mut Env) -> Option<Map> {
        let text = env.text();
        let explain = |problems: Vec<_>| {
            env.toasts.remark(
                problems.iter().map(|problem| text.say(problem)).collect::<Vec<_>>().join(" "),
            );
        };
        self.editor().draft().validate().map_err(explain).ok()
    }

    /// Goes on to `next`, after asking if that would lose changes.
    pub(super) fn leave_draft(&mut self, ctx: &Context, next: Next) {
        if self.editor().has_unsaved_changes() {
            self.dialog = Some(Dialog::Unsaved(next));
        } else {
            self.go_on(ctx, next);
        }
    }

    pub(super) fn go_on(&mut self, ctx: &Context, next: Next) {
        match next {
            Next::Stay => {}
            Next::Open(document) => self.load(*document),
            Next::Quit => {
                self.load(Document::default());
                ctx.send_viewport_cmd(ViewportCommand::Close);
            }
        }
    }

    pub(super) fn save(&mut self, ctx: &Context, env: &mut Env, next: Next) {
        let Some(path) = self.document.path.clone() else { return self.save_as(env, next) };
        let Some(map) = self.playable(env) else { return };
        match store::write_map(&path, &map, Overwrite::Allow) {
            Ok(losses) => self.saved(ctx, env, path, &losses, next),
            Err(error) => {
                // The sheet says why, and offers another place.
                let mut form = SaveForm::suggesting(&path);
                form.fail(error);
                self.dialog = Some(self.document.ask_where(Place::File, form, next));
            }
        }
    }

    pub(super) fn save_as(&mut self, env: &mut Env, next: Next) {
        if self.playable(env).is_some() {
            let form = self.document.suggest_file(&self.editor().draft().name);
            self.dialog = Some(self.document.ask_where(Place::Library, form, next));
        }
    }

    pub(super) fn show_save_as(&mut self, ui: &mut Ui, env: &mut Env, sheet: &mut SaveAs) {
        let (text, form) = (env.text(), &mut sheet.form);
        let mut fields =
            Vec::from(panel::label_fields(ui, text, &mut sheet.name, &mut sheet.author));
        ui.add_space(2.0);
        let places = [
            (Place::Library, tr!(text, "editor-in-library")),
            (Place::File, tr!(text, "editor-in-file")),
        ];
        if widgets::segmented(ui, &mut sheet.place, places) {
            *form = self.document.suggest_file(&sheet.name);
        }
        let tip = match sheet.place {
            Place::Library => tr!(text, "editor-library-tip"),
            Place::File => {
                // The first field is the one that gets the keyboard.
                fields.insert(0, form.path_field(ui, text));
                tr!(text, "editor-file-tip")
            }
        };
        let browse_title = (sheet.place == Place::File).then(|| tr!(text, "editor-save-title"));
        let Some(overwrite) = form.finish(ui, env, &fields, tip, browse_title) else {
            return;
        };
        let Some(map) = self.playable(env) else { return };
        let map = map.with_name(&sheet.name).with_author(&sheet.author);
        let written = match sheet.place {
            Place::Library => {
                env.app.store().save_map(&map, overwrite).map(|path| (path, Vec::new()))
            }
            Place::File => {
                store::write_map(&form.path(), &map, overwrite).map(|losses| (form.path(), losses))
            }
        };
        match written {
            Ok((path, losses)) => {
                self.document.editor.apply(Edit::Name(sheet.name.clone()));
                self.document.editor.apply(Edit::Author(sheet.author.clone()));
                self.saved(ui, env, path, &losses, std::mem::replace(&mut sheet.next, Next::Stay));
                ui.close();
            }
            Err(error) => form.fail(error),
        }
    }

    /// A file that left something out is only a copy: the draft still counts as unsaved.
    fn saved(&mut self, ctx: &Context, env: &mut Env, path: PathBuf, losses: &[Loss], next: Next) {
        let text = env.text();
        env.toasts.say(tr!(text, "save-done", path = path.display()));
        if losses.is_empty() {
            self.document.editor.mark_saved();
            self.document.path = holds_everything(&path).then_some(path);
            self.go_on(ctx, next);
        } else {
            env.toasts.warn(losses.iter().map(|loss| text.say(loss)).collect::<Vec<_>>().join(" "));
        }
    }
}
