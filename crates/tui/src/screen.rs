//! What a dialog or a page must do, and what it can ask for in return.

use std::time::Duration;

use buscaminas_core::app::App;
use buscaminas_core::rules::Way;
use buscaminas_core::ui::Effect;
use ratatui::layout::Rect;

use crate::bindings::play::Binding;
use crate::canvas::Canvas;
use crate::context::Context;
use crate::keys::{DOWN, Key, UP};

pub(crate) trait Screen {
    fn mode(&self) -> Mode;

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

    /// Takes pasted text into a field. With `None`, the text is opened as a board or a replay.
    fn paste(&mut self, _pasted: &str, _cx: &mut Context<'_>) -> Option<Reply> {
        None
    }

    /// The player has agreed to the question that this screen opened.
    fn confirmed(&mut self, _cx: &mut Context<'_>) -> Vec<Effect> {
        Vec::new()
    }

    /// Runs before each frame, and says when the next is due if the screen moves by itself.
    fn update(&mut self, _cx: &mut Context<'_>) -> Option<Duration> {
        None
    }

    fn draw(&self, canvas: &mut Canvas<'_>, area: Rect, app: &App);
}

/// How a screen stands to the game under it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mode {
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
    /// What an action of the core's has left to do.
    Effects(Vec<Effect>),
    Open(Box<dyn Screen>),
    /// Back to the screen below.
    Close,
    /// Back to the screen below, to do what it asked about.
    Confirm,
    /// Back to the game, to do this there.
    Perform(Binding),
}

impl Reply {
    pub(crate) fn open(screen: impl Screen + 'static) -> Self {
        Self::Open(Box::new(screen))
    }
}

impl From<Vec<Effect>> for Reply {
    fn from(effects: Vec<Effect>) -> Self {
        Self::Effects(effects)
    }
}
