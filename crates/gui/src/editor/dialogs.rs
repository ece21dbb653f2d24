//! The editor's sheets.

use std::hash::{BuildHasher, RandomState};

use buscaminas_core::editor::{Edit, Editor};
use buscaminas_core::rules::{Level, Size, Spec};
use buscaminas_core::text::Text;
use buscaminas_core::tr;
use egui::{Context, Response, RichText, Ui};

use super::files::SaveAs;
use super::{KEYS, MapEditor, Next, panel};
use crate::env::Env;
use crate::sheets::{key_table, type_into, whole_number};
use crate::theme::Theme;
use crate::widgets::{self, Button, Reply, sheet};

pub(super) enum Dialog {
    Resize { rows: String, cols: String },
    Scatter { mines: String },
    Rename,
    SaveAs(SaveAs),
    Unsaved(Next),
    Help,
}

enum Changes {
    Save,
    Discard,
}

impl Dialog {
    pub(super) fn resize(editor: &Editor) -> Self {
        Self::Resize {
            rows: editor.size().rows().to_string(),
            cols: editor.size().cols().to_string(),
        }
    }

    pub(super) fn scatter(editor: &Editor) -> Self {
        let usual = (editor.size().cells() as f64 * Level::Intermediate.spec().density()) as usize;
        let mines = if editor.mines() > 0 { editor.mines() } else { usual.max(1) };
        Self::Scatter { mines: mines.to_string() }
    }
}

impl MapEditor {
    pub(super) fn show_dialog(&mut self, ctx: &Context, env: &mut Env) {
        let text = env.text();
        let editor = &mut self.document.editor;
        let mut dialog = match self.dialog.take() {
            None => return,
            Some(Dialog::Unsaved(next)) => return self.ask_about_changes(ctx, env, next),
            Some(dialog) => dialog,
        };
        let stays = match &mut dialog {
            Dialog::Resize { rows, cols } => {
                sheet(ctx, text, &tr!(text, "editor-resize-title"), 340.0, |ui| {
                    resize(ui, text, editor, rows, cols);
                })
            }
            Dialog::Scatter { mines } => {
                sheet(ctx, text, &tr!(text, "editor-scatter-title"), 320.0, |ui| {
                    scatter(ui, text, editor, mines);
                })
            }
            Dialog::Rename => sheet(ctx, text, &tr!(text, "editor-rename-title"), 360.0, |ui| {
                let fields = panel::labels(ui, text, editor);
                let done = Button::new(tr!(text, "editor-done")).primary();
                if type_into(ui, &fields) | widgets::button_row(ui, |ui| ui.add(done).clicked()) {
                    ui.close();
                }
            }),
            Dialog::SaveAs(save_as) => {
                sheet(ctx, text, &tr!(text, "editor-save-title"), 430.0, |ui| {
                    self.show_save_as(ui, env, save_as);
                })
            }
            Dialog::Help => sheet(ctx, text, &tr!(text, "page-keys"), 730.0, |ui| {
                ui.label(tr!(text, "editor-help"));
                key_table(ui, text, &KEYS);
            }),
            Dialog::Unsaved(_) => None,
        };
        match stays {
            Some(()) => self.dialog = Some(dialog),
            None => ctx.request_repaint(),
        }
    }

    fn ask_about_changes(&mut self, ctx: &Context, env: &mut Env, next: Next) {
        let text = env.text();
        let question = tr!(text, "editor-unsaved-question", name = self.document.title(text));
        let choices = vec![
            (Changes::Save, Button::new(tr!(text, "editor-save-changes")).primary()),
            (Changes::Discard, Button::new(tr!(text, "editor-discard")).danger()),
        ];
        match widgets::ask(ctx, text, &tr!(text, "editor-unsaved-title"), &question, choices) {
            Reply::Pending => self.dialog = Some(Dialog::Unsaved(next)),
            Reply::Cancelled => {}
            Reply::Chosen(Changes::Save) => self.save(ctx, env, next),
            Reply::Chosen(Changes::Discard) => self.go_on(ctx, next),
        }
    }
}

fn resize(ui: &mut Ui, text: Text, editor: &mut Editor, rows: &mut String, cols: &mut String) {
    let names = [tr!(text, "custom-rows"), tr!(text, "custom-cols")];
    let fields = ui.columns_const(|[left, right]| {
        [widgets::field(left, &names[0], rows), widgets::field(right, &names[1], cols)]
    });
    let checked = whole_number(text, rows, &names[0]).and_then(|rows| {
        let size = Size::new(rows, whole_number(text, cols, &names[1])?);
        Ok((Edit::Resize(size.map_err(|error| text.say(&error))?), tr!(text, "editor-resize-tip")))
    });
    confirm(ui, editor, &fields, checked, tr!(text, "editor-resize-confirm"));
}

fn scatter(ui: &mut Ui, text: Text, editor: &mut Editor, mines: &mut String) {
    let name = tr!(text, "editor-scatter-field");
    let fields = [widgets::field(ui, &name, mines)];
    let checked = whole_number(text, mines, &name).and_then(|mines| {
        let spec = Spec::new(editor.size(), mines).map_err(|error| text.say(&error))?;
        // The standard library keys each hasher from the system's randomness.
        let seed = RandomState::new().hash_one(());
        let share = text.percent(spec.density(), 1);
        Ok((Edit::Scatter { mines, seed }, tr!(text, "editor-scatter-tip", share = share)))
    });
    confirm(ui, editor, &fields, checked, tr!(text, "editor-scatter-confirm"));
}

/// Says what the edit that was typed in `fields` will do, or what is wrong, and makes it when asked.
fn confirm(
    ui: &mut Ui,
    editor: &mut Editor,
    fields: &[Response],
    checked: Result<(Edit, String), String>,
    verb: String,
) {
    let entered = type_into(ui, fields);
    let (words, colour) = match &checked {
        Ok((_, tip)) => (tip, Theme::of(ui).faint_ink),
        Err(fault) => (fault, Theme::of(ui).bad),
    };
    ui.vertical(|ui| {
        ui.set_min_height(34.0);
        ui.label(RichText::new(words).size(12.5).color(colour));
    });
    let button = Button::new(verb).primary().enabled(checked.is_ok());
    if widgets::button_row(ui, |ui| ui.add(button).clicked()) | entered
        && let Ok((edit, _)) = checked
    {
        editor.apply(edit);
        ui.close();
    }
}
