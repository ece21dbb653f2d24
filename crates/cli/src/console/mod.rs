//! The console game: a line comes in, the app carries it out, and a reply is shown.
//!
//! A line becomes an `Input`, most often an `Action` of the play screen. `execute` turns that
//! into a `Reply`, and one of three [`Mode`]s shows it: `drawn`, `spoken` or `json`.

mod banner;
mod converse;
mod drawn;
mod editor;
mod ending;
mod execute;
mod help;
mod input;
mod json;
mod learn;
mod odds;
mod overlay;
mod pages;
mod past;
mod play;
mod prose;
mod questions;
mod recorder;
mod reply;
mod settings;
#[cfg(unix)]
mod signals;
mod spoken;
mod vocabulary;
mod wait;
mod words;

use std::path::PathBuf;

use buscaminas_core::app::{App, Launch};
use buscaminas_core::session::Phase;
use buscaminas_core::store::Store;
use buscaminas_core::text::Naming;
use buscaminas_core::ui::Play;
use buscaminas_core::ui::editor::MapEditor;

pub(crate) use self::editor::{EditArgs, run as edit};
pub(crate) use self::learn::{LearnArgs, run as learn};
pub(crate) use self::play::{PlayArgs, run as play};
use self::recorder::Recorder;
use crate::clock::now;
use crate::failure::{Failure, Result};
use crate::force::Force;
use crate::keyboard::Keyboard;
use crate::output::{Output, text_in};

struct Console<'a, 'keys, 'out> {
    app: App,
    keyboard: &'a mut Keyboard<'keys>,
    out: &'a mut Output<'out>,
    /// Its cursor is the middle of the window on a board that is too large to show whole.
    play: Play,
    /// Made at its first use, as it takes over any draft that was left behind.
    editor: Option<MapEditor>,
    /// Whether `save FILE` in the editor may replace another file.
    force: Force,
    /// The file that the editor wrote last, which it may write again.
    last_saved: Option<PathBuf>,
    recorder: Option<Recorder>,
    /// The status line that the screen reader heard last.
    spoken_status: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Mode {
    Drawn,
    Spoken,
    Json,
}

impl Mode {
    /// Only a drawn board shows labels, and its player must still type rows and columns.
    fn naming(self) -> Naming {
        if self == Self::Drawn { Naming::Labels } else { Naming::Coordinates }
    }
}

impl<'a, 'keys, 'out> Console<'a, 'keys, 'out> {
    fn start(
        store: Store,
        launch: Launch,
        keyboard: &'a mut Keyboard<'keys>,
        out: &'a mut Output<'out>,
    ) -> Result<Self> {
        let app = App::start(store, launch, now()).map_err(Failure::unserved(out.text))?;
        out.text = text_in(app.text().language());
        #[cfg(unix)]
        if out.look.terminal && !out.look.json {
            signals::restore_terminal_on_end();
        }
        let (play, editor, force, last_saved, recorder, spoken_status) = Default::default();
        Ok(Self { app, keyboard, out, play, editor, force, last_saved, recorder, spoken_status })
    }

    /// Keeps the game and the draft, even when nobody reads the output any more.
    fn finish(mut self, outcome: Result) -> Result {
        self.app.close(now());
        self.print_notices();
        self.record();
        let closed = self.close_editor();
        outcome.and(closed).and(self.recorder.map_or(Ok(()), Recorder::finish))
    }

    fn print_notices(&mut self) {
        for notice in self.app.take_notices() {
            self.out.warn(&self.out.text.say(&notice));
        }
    }

    fn record(&mut self) {
        if let Some(recorder) = &mut self.recorder {
            recorder.keep(self.app.replay());
        }
    }

    /// Whether a pause must cover the boards that are still on the terminal.
    fn hides_the_screen(&self) -> bool {
        let is_on_screen = self.mode() == Mode::Drawn && self.out.look.terminal;
        self.phase() == Phase::Paused && is_on_screen && self.keyboard.is_terminal()
    }

    /// Whether someone is there to answer a question that a script would not expect.
    fn has_a_person(&self) -> bool {
        self.mode() != Mode::Json && self.keyboard.is_terminal()
    }

    fn mode(&self) -> Mode {
        match (self.out.look.json, self.app.settings().screen_reader) {
            (true, _) => Mode::Json,
            (false, true) => Mode::Spoken,
            (false, false) => Mode::Drawn,
        }
    }

    fn is_over(&self) -> bool {
        matches!(self.phase(), Phase::Ended(_))
    }

    fn phase(&self) -> Phase {
        self.app.view(now()).phase()
    }
}
