//! The editor's sheets.

use buscaminas_core::text::Text;
use buscaminas_core::tr;
use buscaminas_core::ui::editor::{
    self, Changes, Destination, EditForm, MapEditor, SaveAs, Unsaved,
};
use egui::{Context, RichText, Ui};

use super::{EditorScreen, KEYS, panel};
use crate::env::Env;
use crate::sheets::{SaveForm, key_table, type_into};
use crate::theme::Theme;
use crate::widgets::{self, Button, Reply, sheet};

pub(super) enum Dialog {
    Edit(EditForm),
    Rename,
    SaveAs(Box<SaveSheet>),
    Unsaved(Unsaved),
    Help,
}

pub(super) struct SaveSheet {
    question: SaveAs,
    place: Place,
    form: SaveForm,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Place {
    Library,
    File,
}

impl From<editor::Dialog> for Dialog {
    fn from(dialog: editor::Dialog) -> Self {
        match dialog {
            editor::Dialog::Edit(form) => Self::Edit(form),
            editor::Dialog::Rename => Self::Rename,
            editor::Dialog::SaveAs(question) => Self::SaveAs(SaveSheet::new(question).into()),
            editor::Dialog::Unsaved(question) => Self::Unsaved(question),
        }
    }
}

impl EditorScreen {
    pub(super) fn show_dialog(&mut self, ctx: &Context, env: &Env) {
        let (text, state) = (env.text(), &mut self.state);
        let Some(dialog) = self.dialog.take() else { return };
        self.dialog = match dialog {
            Dialog::Edit(mut form) => {
                let title = form.title.clone();
                sheet(ctx, text, &title, 340.0, |ui| edit_form(ui, text, state, &mut form))
                    .map(|()| Dialog::Edit(form))
            }
            Dialog::Rename => {
                let title = tr!(text, "editor-rename-title");
                sheet(ctx, text, &title, 360.0, |ui| rename(ui, text, state)).map(|()| dialog)
            }
            Dialog::SaveAs(mut save) => {
                let title = tr!(text, "editor-save-title");
                sheet(ctx, text, &title, 430.0, |ui| save.show(ui, env, state))
                    .map(|()| Dialog::SaveAs(save))
            }
            Dialog::Unsaved(question) => unsaved(ctx, env, state, question).map(Dialog::Unsaved),
            Dialog::Help => sheet(ctx, text, &tr!(text, "page-keys"), 730.0, |ui| {
                ui.label(tr!(text, "editor-help"));
                key_table(ui, text, &KEYS);
                dialog
            }),
        };
        if self.dialog.is_none() {
            ctx.request_repaint();
        }
    }
}

fn edit_form(ui: &mut Ui, text: Text, state: &mut MapEditor, form: &mut EditForm) {
    let fields: Vec<_> = ui.columns(form.fields().len(), |columns| {
        let fields = columns.iter_mut().zip(form.fields());
        fields.map(|(ui, field)| widgets::field(ui, &field.label, &mut field.typed)).collect()
    });
    let (entered, checked) = (type_into(ui, &fields), form.check(text));
    let (words, colour) = match &checked {
        Ok(effect) => (effect, Theme::of(ui).faint_ink),
        Err(fault) => (fault, Theme::of(ui).bad),
    };
    ui.vertical(|ui| {
        ui.set_min_height(34.0);
        ui.label(RichText::new(words).size(12.5).color(colour));
    });
    let button = Button::new(&form.confirm).primary().enabled(checked.is_ok());
    if widgets::button_row(ui, |ui| ui.add(button).clicked()) | entered
        && state.submit(form, text).is_ok()
    {
        ui.close();
    }
}

fn rename(ui: &mut Ui, text: Text, state: &mut MapEditor) {
    let fields = panel::labels(ui, text, state);
    let done = Button::new(tr!(text, "editor-done")).primary();
    if type_into(ui, &fields) | widgets::button_row(ui, |ui| ui.add(done).clicked()) {
        ui.close();
    }
}

/// Gives `question` back while it has no answer.
fn unsaved(ctx: &Context, env: &Env, state: &mut MapEditor, question: Unsaved) -> Option<Unsaved> {
    let text = env.text();
    let choices = vec![
        (Changes::Save, Button::new(text.say(&Changes::Save)).primary()),
        (Changes::Discard, Button::new(text.say(&Changes::Discard)).danger()),
    ];
    let words = question.question(state.document(), text);
    match widgets::ask(ctx, text, &question.title(text), &words, choices) {
        Reply::Pending => return Some(question),
        Reply::Cancelled => {}
        Reply::Chosen(answer) => state.answer(question, answer, &env.app),
    }
    None
}

impl SaveSheet {
    fn new(mut question: SaveAs) -> Self {
        let mut form = SaveForm::suggesting(&question.suggested_file());
        let place = if question.failure.is_some() { Place::File } else { Place::Library };
        question.failure.take().into_iter().for_each(|error| form.fail(error));
        Self { question, place, form }
    }

    fn show(&mut self, ui: &mut Ui, env: &Env, state: &mut MapEditor) {
        let (text, Self { question, place, form }) = (env.text(), self);
        let mut fields =
            Vec::from(panel::label_fields(ui, text, &mut question.name, &mut question.author));
        ui.add_space(2.0);
        let places = [
            (Place::Library, tr!(text, "editor-in-library")),
            (Place::File, tr!(text, "editor-in-file")),
        ];
        if widgets::segmented(ui, place, places) {
            *form = SaveForm::suggesting(&question.suggested_file());
        }
        let (tip, browse_title) = match place {
            Place::Library => (tr!(text, "editor-library-tip"), None),
            Place::File => {
                // The first field is the one that gets the keyboard.
                fields.insert(0, form.path_field(ui, text));
                (tr!(text, "editor-file-tip"), Some(tr!(text, "editor-save-title")))
            }
        };
        let Some(overwrite) = form.finish(ui, env, &fields, tip, browse_title) else { return };
        let destination = match place {
            Place::Library => Destination::Library,
            Place::File => Destination::File(&form.path()),
        };
        match state.save_as(question, destination, overwrite, &env.app) {
            Ok(()) => ui.close(),
            Err(error) => form.fail(error),
        }
    }
}
