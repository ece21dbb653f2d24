//! Carrying out a line in the editor. What a dialog would ask for is on the line already.

use std::path::Path;
use std::thread;
use std::time::Duration;

use buscaminas_core::editor::Edit;
use buscaminas_core::map::Problem;
use buscaminas_core::rules::{Coord, IllegalMove};
use buscaminas_core::store::{self, DiskFault, Overwrite, StoreError};
use buscaminas_core::tr;
use buscaminas_core::ui::editor::{
    Destination, Dialog, DraftStatus, EditorAction as Action, MapEditor, SaveAs,
};
use buscaminas_core::ui::{Effect, Screen, Tone};

use super::words::{Input, Word};
use super::{Answer, show};
use crate::clock::now;
use crate::console::input::Part;
use crate::console::reply::Exit;
use crate::console::vocabulary::Vocabulary;
use crate::console::{Console, Mode, help, spoken};
use crate::output::{Interrupt, Meter};

/// How often a wait for the solver looks for Ctrl-C.
const POLL: Duration = Duration::from_millis(5);

impl Console<'_, '_, '_> {
    pub(super) fn execute_edit(
        &mut self,
        editor: &mut MapEditor,
        input: Input,
    ) -> Result<Answer, String> {
        let (text, look) = (self.out.text, self.page_look());
        let effects = match input {
            Input::Act(action @ (Action::Undo | Action::Redo)) if editor.check(action).is_err() => {
                return Err(tr!(text, "nothing-to-do"));
            }
            Input::Act(action) => editor.perform(action, &mut self.app, now()),
            Input::At(at, action) => {
                self.point(editor, at)?;
                editor.perform(action, &mut self.app, now())
            }
            Input::With(numbers, action) => {
                let Some(Dialog::Edit(mut form)) = self.ask(editor, action)? else {
                    return Ok(Answer::Draft(Vec::new()));
                };
                for (field, number) in form.fields().iter_mut().zip(numbers) {
                    field.typed = number.to_string();
                }
                editor.submit(&form, text)?
            }
            Input::Start(at) if editor.editor().draft().mines.get(at) == Some(&true) => {
                return Err(text.say(&Problem::StartOnMine(at)));
            }
            Input::Start(at) => {
                self.point(editor, at)?;
                editor.edit(Edit::Start(Some(at)))
            }
            Input::Edit(edit) => editor.edit(edit),
            Input::SaveIn(typed) => self.save_in(editor, &store::path_to_write(&typed))?,
            Input::Load(wanted) => self.load(editor, wanted.as_ref())?,
            Input::Discard => {
                let file = editor.file().map(Path::to_owned);
                let blank = editor.discard();
                file.map_or(Ok(blank), |file| self.load(editor, &file))?
            }
            Input::Show(at) => {
                at.map_or(Ok(()), |at| self.point(editor, at))?;
                Vec::new()
            }
            Input::Read(Part::Board) if self.mode() == Mode::Drawn => Vec::new(),
            Input::Read(part) => {
                let read = spoken::read(part, &*editor, text);
                return read.map(Answer::Text).ok_or_else(|| self.off_draft(editor));
            }
            Input::HelpWith(word) => return Ok(Answer::Page(help::about(word, look, text))),
            Input::Exit => return Ok(Answer::Leave(Exit::Quit)),
        };
        self.answer(editor, effects)
    }

    /// Waits for the solver, and words what it and `effects` have to say.
    pub(super) fn answer(
        &mut self,
        editor: &mut MapEditor,
        mut effects: Vec<Effect>,
    ) -> Result<Answer, String> {
        let (text, mut told) = (self.out.text, Vec::new());
        let shown = editor.mended().cloned();
        effects.extend(self.await_solver(editor)?);
        for effect in effects {
            match effect {
                Effect::Tell(message) => match message.tone {
                    Tone::Caution => return Err(message.words),
                    Tone::Bad => self.out.warn(&message.words),
                    Tone::Plain | Tone::Quiet | Tone::Good => told.push(message.words),
                },
                Effect::Reveal(at) => editor.point_at(at),
                Effect::CopyCode(code) => return Ok(Answer::Code(code)),
                Effect::Show(Screen::EditorDialog(dialog)) => {
                    let Dialog::SaveAs(mut form) = *dialog else {
                        return Err(tr!(text, "edit-unsaved", name = editor.title(text)));
                    };
                    let saved = self.save(editor, &mut form, Destination::Library)?;
                    return self.answer(editor, saved);
                }
                Effect::Show(Screen::Library) => return Ok(Answer::Page(self.map_table())),
                Effect::Show(Screen::Help) => {
                    return Ok(Answer::Page(show::help(self.page_look(), text)));
                }
                Effect::Show(_) => return Ok(Answer::Leave(Exit::ToGame)),
                _ => {}
            }
        }
        let mended = editor.mended().filter(|&mended| Some(mended) != shown.as_ref());
        told.extend(mended.and_then(|mended| show::changes(mended, text)));
        Ok(Answer::Draft(told))
    }

    /// Waits until the verdict and the copy on disk are up to date, or Ctrl-C ends the wait.
    fn await_solver(&mut self, editor: &mut MapEditor) -> Result<Vec<Effect>, String> {
        // This begins the copy, which a crash during a long search must find.
        let mut effects = editor.update(&self.app);
        if self.keyboard.is_terminal() {
            let (interrupt, timer) = (Interrupt::catch(), Meter::new("", self.out.look));
            let mut unsaid = Some(tr!(self.out.text, "edit-working"));
            while matches!(editor.status(), DraftStatus::Searching | DraftStatus::Checking) {
                if interrupt.has_come() {
                    return self.stop_waiting(editor, effects);
                }
                unsaid.take_if(|_| timer.is_due()).inspect(|words| self.out.warn(words));
                thread::sleep(POLL);
                effects.extend(editor.update(&self.app));
            }
        }
        effects.extend(editor.finish_work(&self.app));
        Ok(effects)
    }

    /// A search is given up. An edit stands, and its verdict can come later.
    fn stop_waiting(
        &mut self,
        editor: &mut MapEditor,
        effects: Vec<Effect>,
    ) -> Result<Vec<Effect>, String> {
        if editor.status() != DraftStatus::Searching {
            return Ok(effects);
        }
        editor.perform(Action::Cancel, &mut self.app, now());
        Err(tr!(self.out.text, "work-cancelled"))
    }

    /// The dialog that `action` opens, or why it opens none.
    fn ask(&mut self, editor: &mut MapEditor, action: Action) -> Result<Option<Dialog>, String> {
        match editor.perform(action, &mut self.app, now()).pop() {
            Some(Effect::Show(Screen::EditorDialog(dialog))) => Ok(Some(*dialog)),
            Some(Effect::Tell(message)) => Err(message.words),
            _ => Ok(None),
        }
    }

    fn save_in(&mut self, editor: &mut MapEditor, file: &Path) -> Result<Vec<Effect>, String> {
        let Some(Dialog::SaveAs(mut form)) = self.ask(editor, Action::SaveAs)? else {
            return Ok(Vec::new());
        };
        self.save(editor, &mut form, Destination::File(file))
    }

    /// Replaces only the draft's own file or the one written last, unless `--force` was given.
    fn save(
        &mut self,
        editor: &mut MapEditor,
        form: &mut SaveAs,
        destination: Destination<'_>,
    ) -> Result<Vec<Effect>, String> {
        let (text, absolute) = (self.out.text, |path: &Path| std::path::absolute(path).ok());
        let file = if let Destination::File(file) = destination { absolute(file) } else { None };
        let is_own = [editor.file().and_then(absolute), self.last_saved.clone()].contains(&file);
        let overwrite =
            if file.is_some() && is_own { Overwrite::Allow } else { self.force.overwrite() };
        let failure = form.failure.take();
        match failure.map_or_else(|| editor.save_as(form, destination, overwrite, &self.app), Err) {
            Ok(effects) => {
                self.last_saved = file;
                Ok(effects)
            }
            Err(StoreError::Write(path, DiskFault::Exists)) => {
                let word = Word::Save.spelling(text);
                Err(tr!(text, "edit-exists", path = path.display(), word = word))
            }
            Err(error) => Err(text.say(&error)),
        }
    }

    fn load(&mut self, editor: &mut MapEditor, wanted: &Path) -> Result<Vec<Effect>, String> {
        editor.open_named(wanted, &mut self.app, now()).map_err(self.error_text())
    }

    fn point(&self, editor: &mut MapEditor, at: Coord) -> Result<(), String> {
        let is_on_board = editor.editor().size().contains(at);
        is_on_board.then(|| editor.point_at(at)).ok_or_else(|| self.off_draft(editor))
    }

    fn off_draft(&self, editor: &MapEditor) -> String {
        self.out.text.say(&IllegalMove::OffBoard(editor.editor().size()))
    }
}
