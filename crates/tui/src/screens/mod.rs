//! The dialogs and pages that open over the game.

mod copied;
mod custom;
mod field;
mod help;
mod history;
mod list;
mod maps;
mod menu;
mod open;
mod question;
mod records;
mod settings;
mod viewer;

use std::time::Duration;

use buscaminas_core::app::App;
use buscaminas_core::rules::Way;
pub(crate) use copied::Copied;
pub(crate) use custom::CustomBoard;
pub(crate) use help::Help;
pub(crate) use history::History;
pub(crate) use maps::Maps;
pub(crate) use menu::Menu;
pub(crate) use open::{Open, open, open_or_tell};
pub(crate) use question::Question;
use ratatui::layout::Rect;
pub(crate) use records::Records;
pub(crate) use settings::Settings;
pub(crate) use viewer::Viewer;

use crate::canvas::Canvas;
use crate::context::Context;
use crate::keys::{DOWN, Key, UP};
use crate::play::Action;
use crate::shell::Errand;

pub(crate) trait Screen {
    fn manner(&self) -> Manner;

    fn press(&mut self, key: Key, cx: &mut Context<'_>) -> Reply;

    /// The mouse is on one of the items that `draw` numbered.
    fn point(&mut self, _item: usize, _gesture: Gesture, _cx: &mut Context<'_>) -> Reply {
        Reply::Stay
    }

    fn wheel(&mut self, way: Way, cx: &mut Context<'_>) -> Reply {
        match way {
            Way::Up => self.press(UP, cx),
            Way::Down => self.press(DOWN, cx),
            Way::Left | Way::Right => Reply::Stay,
        }
    }

    fn paste(&mut self, pasted: &str, cx: &mut Context<'_>) -> Reply {
        open_or_tell(pasted, cx)
    }

    /// Runs before each frame, and says when the next is due if the screen moves by itself.
    fn update(&mut self, _cx: &mut Context<'_>) -> Option<Duration> {
        None
    }

    fn draw(&self, canvas: &mut Canvas<'_>, area: Rect, app: &App);
}

/// How a screen stands to the game under it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Manner {
    /// A box over the paused game. A click outside closes it.
    Dialog,
    /// It takes the place of the paused game.
    Page,
    /// Plain text that the mouse can select. It may show the board, so the clock runs on.
    Bare,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Gesture {
    Hover,
    Click,
    Drag,
}

/// Where an input leads.
pub(crate) enum Reply {
    Stay,
    Open(Box<dyn Screen>),
    /// Back to the screen below.
    Close,
    /// Back to the game, through any number of screens.
    Game,
    /// Back to the game, to do this there.
    Perform(Action),
    Errand(Errand),
    Both(Box<[Self; 2]>),
}

impl Reply {
    pub(crate) fn open(screen: impl Screen + 'static) -> Self {
        Self::Open(Box::new(screen))
    }

    fn and(self, then: Self) -> Self {
        Self::Both(Box::new([self, then]))
    }
}
