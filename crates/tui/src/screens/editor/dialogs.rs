//! The editor's questions.

use std::cell::Cell;
use std::rc::Rc;

use buscaminas_core::editor::Edit;
use buscaminas_core::map::{MAX_DESCRIPTION, MAX_LABEL};
use buscaminas_core::store::{self, DiskFault, Overwrite, StoreError};
use buscaminas_core::text::Text;
use buscaminas_core::tr;
use buscaminas_core::ui::editor::{
    Changes, Destination, Dialog, EditForm, MapEditor, SaveAs, Unsaved,
};
use buscaminas_core::ui::{self, Effect};
use ratatui::layout::Rect;

use crate::canvas::Canvas;
use crate::context::Context;
use crate::keys::{ENTER, ESC, Key};
use crate::look::Tone;
use crate::screen::{Gesture, Mode, Reply, Screen};
use crate::screens::Question;
use crate::screens::form::Form;

const MAX_PATH: usize = 4096;
// The fields, in their order.
const NAME: usize = 0;
const AUTHOR: usize = 1;
const DESCRIPTION: usize = 2;
const PACK: usize = 2;
const FILE: usize = 3;

struct FormDialog {
    form: Form,
    purpose: Purpose,
}

enum Purpose {
    Edit(EditForm),
    Rename,
    Save(SaveAs),
}

pub(crate) fn dialog(dialog: Dialog, state: &MapEditor, text: Text) -> Box<dyn Screen> {
    let draft = state.editor().draft();
    let labels = [
        (tr!(text, "editor-name"), draft.name.clone(), MAX_LABEL),
        (tr!(text, "editor-author"), draft.author.clone(), MAX_LABEL),
    ];
    let (form, purpose) = match dialog {
        Dialog::Unsaved(question) => return Box::new(unsaved(question, text)),
        Dialog::Edit(mut edit) => {
            let fields = edit.fields().iter().map(|it| (it.label.clone(), it.typed.clone()));
            (Form::of_numbers(fields), Purpose::Edit(edit))
        }
        Dialog::SaveAs(question) => {
            let failed = question.failure.as_ref().map(|_| question.suggested_file());
            let file = failed.unwrap_or_default().display().to_string();
            let mut form = Form::of_words(labels.into_iter().chain([
                (tr!(text, "editor-pack"), question.pack.clone(), MAX_LABEL),
                (tr!(text, "editor-file"), file, MAX_PATH),
            ]));
            form.focus_on(if question.failure.is_some() { FILE } else { NAME });
            (form, Purpose::Save(question))
        }
        _ => {
            let words =
                (tr!(text, "editor-description"), draft.description.clone(), MAX_DESCRIPTION);
            (Form::of_words(labels.into_iter().chain([words])), Purpose::Rename)
        }
    };
    Box::new(FormDialog { form, purpose })
}

fn unsaved(question: Unsaved, text: Text) -> Question {
    let asked = Question::new(question.title.clone(), question.question.clone());
    // Whichever answer is chosen takes it.
    let question = Rc::new(Cell::new(Some(question)));
    let add = |asked: Question, answer: Changes| {
        let question = Rc::clone(&question);
        asked.answer(text.say(&answer), move |cx| {
            let effects = question.take().map(|it| cx.editor.state.answer(it, answer, text));
            after_closing(effects.unwrap_or_default()).into()
        })
    };
    [Changes::Save, Changes::Discard].into_iter().fold(asked, add).or_cancel(text)
}

fn after_closing(mut effects: Vec<Effect>) -> Vec<Effect> {
    effects.insert(0, Effect::Show(ui::Screen::Previous));
    effects
}

impl FormDialog {
    /// Does what the dialog is for. If that fails, it stays open and says why.
    fn submit(&mut self, overwrite: Overwrite, cx: &mut Context<'_>) -> Vec<Effect> {
        let (text, state) = (cx.text(), &mut cx.editor.state);
        let typed = |field| self.form.value(field).to_owned();
        let done = match &mut self.purpose {
            Purpose::Edit(edit) => state.submit(edit, text).ok(),
            Purpose::Rename => {
                let edits = [
                    Edit::Name(typed(NAME)),
                    Edit::Author(typed(AUTHOR)),
                    Edit::Description(typed(DESCRIPTION)),
                ];
                Some(edits.into_iter().flat_map(|edit| state.edit(edit)).collect())
            }
            Purpose::Save(question) => {
                [question.name, question.author, question.pack] = [NAME, AUTHOR, PACK].map(typed);
                let destination = match typed(FILE).trim() {
                    "" => Destination::Library,
                    file => Destination::File(&store::path_to_write(file)),
                };
                let saved = state.save_as(question, destination, overwrite, cx.app);
                saved.map_err(|error| question.failure = Some(error)).ok()
            }
        };
        done.map(after_closing).unwrap_or_default()
    }

    /// The question to ask if the file to save in is there already.
    fn replacing(&mut self, text: Text) -> Option<Question> {
        let Purpose::Save(question) = &mut self.purpose else { return None };
        let Some(StoreError::Write(path, DiskFault::Exists)) = &question.failure else {
            return None;
        };
        let words = tr!(text, "save-exists", path = path.display());
        question.failure = None;
        let asked = Question::new(tr!(text, "editor-save-title"), words);
        Some(asked.go_ahead(tr!(text, "save-replace"), text))
    }

    fn follow_typing(&mut self) {
        match &mut self.purpose {
            Purpose::Edit(edit) => {
                for (number, field) in edit.fields().iter_mut().enumerate() {
                    self.form.value(number).clone_into(&mut field.typed);
                }
            }
            Purpose::Save(question) => question.failure = None,
            Purpose::Rename => {}
        }
    }
}

impl Screen for FormDialog {
    fn mode(&self) -> Mode {
        Mode::Dialog
    }

    fn press(&mut self, key: Key, cx: &mut Context<'_>) -> Reply {
        match key {
            ESC => Reply::Close,
            ENTER => {
                let effects = self.submit(Overwrite::Refuse, cx);
                self.replacing(cx.text()).map_or(effects.into(), Reply::open)
            }
            _ => {
                self.form.press(key);
                self.follow_typing();
                Reply::Stay
            }
        }
    }

    fn point(&mut self, item: usize, gesture: Gesture, _: &mut Context<'_>) -> Reply {
        self.form.point(item, gesture);
        Reply::Stay
    }

    fn paste(&mut self, pasted: &str, _: &mut Context<'_>) -> Option<Reply> {
        self.form.paste(pasted);
        self.follow_typing();
        Some(Reply::Stay)
    }

    fn confirmed(&mut self, cx: &mut Context<'_>) -> Vec<Effect> {
        self.submit(Overwrite::Allow, cx)
    }

    fn draw(&self, canvas: &mut Canvas<'_>, area: Rect, _: &Context<'_>) {
        let text = canvas.text;
        let (title, width, confirm, advice) = match &self.purpose {
            Purpose::Edit(edit) => (edit.title.clone(), 44, edit.confirm.clone(), edit.check(text)),
            Purpose::Rename => {
                let tip = tr!(text, "editor-rename-tip");
                (tr!(text, "editor-rename-title"), 64, tr!(text, "bar-accept"), Ok(tip))
            }
            Purpose::Save(SaveAs { failure, .. }) => {
                let failure = failure.as_ref().map(|error| text.say(error));
                let advice = failure.map_or_else(|| Ok(tr!(text, "editor-save-tip")), Err);
                (tr!(text, "editor-save-title"), 64, tr!(text, "bar-save-map"), advice)
            }
        };
        let inside = canvas.dialog(area, &title, width, self.form.height());
        let rest = self.form.draw(canvas, inside);
        match advice {
            Ok(tip) => canvas.write(rest, Tone::Faint, &tip),
            Err(fault) => canvas.write(rest, Tone::Bad, &fault),
        }
        canvas.remind(ENTER, confirm.to_lowercase());
        self.form.remind(canvas);
    }
}
