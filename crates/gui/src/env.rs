//! What every screen works with.

use buscaminas_core::app::{App, Now};
use buscaminas_core::job::Waker;
use buscaminas_core::session::View;
use buscaminas_core::text::{Catalog, Text};
use buscaminas_core::ui::{Effect, Screen};

use crate::widgets::Messages;

pub(crate) static CATALOG: Catalog = buscaminas_core::catalog!(
    "analysis", "window", "pages", "editor", "learn", "library", "records", "viewer"
);

pub(crate) struct Env {
    pub app: App,
    /// The present frame's moment.
    pub now: Now,
    /// For the system's file dialogs, which run in the background.
    pub waker: Waker,
    pub messages: Messages,
    /// What the window has yet to carry out.
    pub effects: Vec<Effect>,
}

impl Env {
    /// The core's messages and the window's, in the player's language.
    pub(crate) fn text(&self) -> Text {
        self.app.text().with(&CATALOG)
    }

    pub(crate) fn view(&self) -> View<'_> {
        self.app.view(self.now)
    }

    pub(crate) fn show(&mut self, screen: Screen) {
        self.effects.push(Effect::Show(screen));
    }
}
