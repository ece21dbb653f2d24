//! What every screen works with, and how it leads to another.

use buscaminas_core::app::{App, Now};
use buscaminas_core::job::Waker;
use buscaminas_core::map::Map;
use buscaminas_core::session::{Board, Command, Phase, View};
use buscaminas_core::text::Text;
use buscaminas_core::tr;
use buscaminas_core::ui::editor::Document;
use egui::Context;

use crate::CATALOG;
use crate::library::Library;
use crate::open::Intent;
use crate::records::Records;
use crate::sheets::Sheet;
use crate::viewer::Viewer;
use crate::widgets::Messages;

/// What fills the window.
pub(crate) enum Screen {
    Play,
    /// With the map to open there, if any.
    Editor(Option<Document>),
    Library(Library),
    Records(Box<Records>),
    Viewer(Box<Viewer>),
}

/// What a screen works with.
pub(crate) struct Env {
    pub app: App,
    /// The present frame's moment.
    pub now: Now,
    pub messages: Messages,
    /// For a screen's own background jobs.
    pub waker: Waker,
    /// What the screen in view does with a board that is opened.
    pub intent: Intent,
    /// What the window is asked to show next.
    pub next_screen: Option<Screen>,
    pub next_sheet: Option<Sheet>,
}

impl Env {
    pub(crate) fn new(app: App, now: Now, waker: Waker) -> Self {
        let (messages, intent) = (Messages::default(), Intent::Play);
        Self { app, now, messages, waker, intent, next_screen: None, next_sheet: None }
    }

    /// The core's messages and the window's, in the player's language.
    pub(crate) fn text(&self) -> Text {
        self.app.text().with(&CATALOG)
    }

    pub(crate) fn view(&self) -> View<'_> {
        self.app.view(self.now)
    }

    /// Shows `screen` from the next frame on. Leaving a running game pauses it.
    pub(crate) fn go(&mut self, screen: Screen) {
        self.next_screen = Some(screen);
    }

    pub(crate) fn play(&mut self, map: Map) {
        self.app.play(Board::Map(map), self.now);
        self.go(Screen::Play);
    }

    /// Opens a copy of `map` in the editor.
    pub(crate) fn edit(&mut self, map: &Map) {
        self.go(Screen::Editor(Some(Document::copy_of(map, self.text()))));
    }

    /// Puts the share code of `map` on the clipboard.
    pub(crate) fn share(&mut self, ctx: &Context, map: &Map) {
        ctx.copy_text(map.share_code());
        self.messages.say(tr!(self.text(), "copied-code"));
    }

    pub(crate) fn open_sheet(&mut self, sheet: Sheet) {
        self.next_sheet = Some(sheet);
    }

    /// Stops the bot and the clock, and says whether the clock was running.
    pub(crate) fn pause(&mut self) -> bool {
        self.app.stop_bot();
        self.view().phase() == Phase::Playing && self.app.apply(Command::Pause, self.now).is_ok()
    }
}
