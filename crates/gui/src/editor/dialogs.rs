//! The editor's sheets.

use buscaminas_core::text::Text;
use buscaminas_core::tr;
use buscaminas_core::ui::Effect;
use buscaminas_core::ui::editor::{Changes, Destination, Dialog, EditForm, SaveAs, Unsaved};
use egui::{Context, RichText, Ui};

use super::{EditorScreen, panel};
use crate::env::Env;
use crate::sheets::SaveForm;
use crate::theme::Theme;
use crate::widgets::{self, Button, Reply, sheet, type_into};

#[derive(Default)]
pub(super) struct SaveSheet {
    place: Place,
    form: SaveForm,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Place {
    #[default]
    Library,
    File,
}

impl EditorScreen {
    pub(crate) fn ask(&mut self, mut dialog: Dialog) {
        if let Dialog::SaveAs(question) = &mut dialog {
            let mut form = SaveForm::suggesting(&question.suggested_file());
            let place = if question.failure.is_some() { Place::File } else { Place::Library };
            question.failure.take().into_iter().for_each(|error| form.fail(error));
            self.save_sheet = SaveSheet { place, form };
        }
        self.dialog = Some(dialog);
    }

    pub(super) fn show_dialog(&mut self, ctx: &Context, env: &mut Env) {
        let text = env.text();
        let mut dialog = match self.dialog.take() {
            None => return,
            Some(Dialog::Unsaved(question)) => return self.unsaved(ctx, env, question),
            Some(dialog) => dialog,
        };
        let (title, width) = match &dialog {
            Dialog::Edit(form) => (form.title.clone(), 340.0),
            Dialog::SaveAs(_) => (tr!(text, "editor-save-title"), 430.0),
            _ => (tr!(text, "editor-rename-title"), 360.0),
        };
        let stays = sheet(ctx, text, &title, width, |ui| {
            let done = match &mut dialog {
                Dialog::Edit(form) => self.edit_form(ui, text, form),
                Dialog::SaveAs(question) => self.save_as(ui, env, question),
                _ => self.rename(ui, text),
            };
            if let Some(effects) = done {
                self.follow(effects, env);
                ui.close();
            }
        });
        match stays {
            Some(()) => self.dialog = Some(dialog),
            None => ctx.request_repaint(),
        }
    }

    fn unsaved(&mut self, ctx: &Context, env: &mut Env, question: Unsaved) {
        let text = env.text();
        let choices = vec![
            (Changes::Save, Button::new(text.say(&Changes::Save)).primary()),
            (Changes::Discard, Button::new(text.say(&Changes::Discard)).danger()),
        ];
        match widgets::ask(ctx, text, &question.title, &question.question, choices) {
            Reply::Pending => self.dialog = Some(Dialog::Unsaved(question)),
            Reply::Cancelled => {}
            Reply::Chosen(answer) => {
                let effects = self.state.answer(question, answer, text);
                self.follow(effects, env);
            }
        }
    }

    /// This and the next two return their effects once they are done.
    fn edit_form(&mut self, ui: &mut Ui, text: Text, form: &mut EditForm) -> Option<Vec<Effect>> {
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
        let clicked = widgets::button_row(ui, |ui| ui.add(button).clicked());
        (clicked || entered).then(|| self.state.submit(form, text))?.ok()
    }

    fn rename(&mut self, ui: &mut Ui, text: Text) -> Option<Vec<Effect>> {
        let fields = panel::labels(ui, text, &mut self.state);
        let done = Button::new(tr!(text, "editor-done")).primary();
        (type_into(ui, &fields) | widgets::button_row(ui, |ui| ui.add(done).clicked()))
            .then(Vec::new)
    }

    fn save_as(&mut self, ui: &mut Ui, env: &Env, question: &mut SaveAs) -> Option<Vec<Effect>> {
        let (text, SaveSheet { place, form }) = (env.text(), &mut self.save_sheet);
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
            Place::Library => {
                fields.push(widgets::field(ui, tr!(text, "editor-pack"), &mut question.pack));
                (tr!(text, "editor-library-tip"), None)
            }
            Place::File => {
                // The first field is the one that gets the keyboard.
                fields.insert(0, form.path_field(ui, text));
                (tr!(text, "editor-file-tip"), Some(tr!(text, "editor-save-title")))
            }
        };
        let overwrite = form.finish(ui, env, &fields, tip, browse_title)?;
        let destination = match place {
            Place::Library => Destination::Library,
            Place::File => Destination::File(&form.path()),
        };
        let saved = self.state.save_as(question, destination, overwrite, &env.app);
        saved.map_err(|error| form.fail(error)).ok()
    }
}
