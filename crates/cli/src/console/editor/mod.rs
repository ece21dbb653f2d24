//! The map editor, line by line: the `edit` command, and the game's word of that name.

mod execute;
mod show;
mod words;

use std::path::PathBuf;

use buscaminas_core::app::{App, Launch};
use buscaminas_core::store::{Store, StoreError};
use buscaminas_core::tr;
use buscaminas_core::ui::Effect;
use buscaminas_core::ui::editor::MapEditor;

use self::words::Input;
use super::reply::{Exit, Place, Reply};
use super::{Console, Mode};
use crate::clock::now;
use crate::failure::Result;
use crate::force::Force;
use crate::keyboard::Keyboard;
use crate::output::{Output, palette};

#[derive(Debug, clap::Args)]
pub(crate) struct EditArgs {
    #[arg(value_name = "FILE")]
    file: Option<PathBuf>,
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    #[command(flatten)]
    force: Force,
    #[arg(long)]
    screen_reader: bool,
}

/// What came of a line.
enum Answer {
    /// The draft as it now stands, with any sentences about what was done.
    Draft(Vec<String>),
    /// Sentences alone.
    Text(String),
    /// Lines that are already laid out.
    Page(Vec<String>),
    Code(String),
    Error(String),
    Leave(Exit),
}

pub(crate) fn run(
    args: &EditArgs,
    store: Store,
    mut launch: Launch,
    keyboard: &mut Keyboard,
    out: &mut Output,
) -> Result {
    launch.screen_reader = args.screen_reader;
    launch.entropy = args.seed.unwrap_or(launch.entropy);
    let mut console = Console::start(store, launch, keyboard, out)?;
    console.force = args.force;
    if let Some(file) = &args.file {
        let (editor, notices) = MapEditor::named(file, &mut console.app, now())?;
        console.editor = Some(editor);
        console.warn_of(notices);
    }
    let outcome = console.converse(Reply::Visit(Place::Editor));
    console.finish(outcome)
}

impl Console<'_, '_, '_> {
    /// Has `load` put a map in the editor, and goes there.
    pub(super) fn open_editor(
        &mut self,
        load: impl FnOnce(&mut MapEditor, &mut App) -> Result<Vec<Effect>, StoreError>,
    ) -> Result<Reply, String> {
        if !self.app.saves() {
            return Err(tr!(self.out.text, "edit-needs-saving"));
        }
        self.with_editor(|console, editor| {
            let effects = load(editor, &mut console.app).map_err(console.error_text())?;
            // The draft that is in the way is the one to show.
            if let Err(why) = console.answer(editor, effects) {
                console.out.warn(&why);
            }
            Ok(Reply::Visit(Place::Editor))
        })
    }

    /// Answers lines in the editor until the player leaves it.
    pub(super) fn edit(&mut self) -> Result<Exit> {
        self.with_editor(|console, editor| {
            let text = console.out.text;
            if console.mode() != Mode::Json {
                console.out.say(&tr!(text, "edit-how"))?;
            }
            let restored = editor.enter(&console.app);
            let mut answer = console.answer(editor, restored).unwrap_or_else(Answer::Error);
            loop {
                console.show_answer(editor, &answer)?;
                if let Answer::Leave(exit) = answer {
                    return Ok(exit);
                }
                let prompt = format!("{} > ", tr!(text, "edit-prompt"));
                let Some(line) = console.keyboard.ask(&prompt, console.out)? else {
                    return Ok(Exit::Quit);
                };
                answer = (line.map_err(console.error_text()))
                    .and_then(|line| Input::parse(&line, text))
                    .and_then(|input| console.execute_edit(editor, input))
                    .unwrap_or_else(Answer::Error);
            }
        })
    }

    /// Keeps an unsaved draft for the next time. A script that ends has saved all it wants.
    pub(super) fn close_editor(&mut self) -> Result {
        let Some(mut editor) = self.editor.take() else { return Ok(()) };
        if self.mode() == Mode::Json && !editor.is_recovered() {
            editor.discard();
        }
        editor.close(&self.app);
        if self.mode() == Mode::Json || !editor.editor().has_unsaved_changes() {
            return Ok(());
        }
        self.out.say_in(palette::CAUTION, &tr!(self.out.text, "edit-left-draft"))
    }

    fn with_editor<T>(&mut self, work: impl FnOnce(&mut Self, &mut MapEditor) -> T) -> T {
        let mut editor = self.editor.take().unwrap_or_else(|| {
            let (editor, failure) = MapEditor::recover(&self.app);
            self.warn_of(Vec::from_iter(failure));
            editor
        });
        let outcome = work(self, &mut editor);
        self.editor = Some(editor);
        outcome
    }

    fn warn_of(&mut self, effects: Vec<Effect>) {
        for effect in effects {
            if let Effect::Tell(message) = effect {
                self.out.warn(&message.words);
            }
        }
    }
}
