//! What a dialog or a page must do, and what it can ask for in return.

use std::time::Duration;

use buscaminas_core::rules::{Coord, Way};
use buscaminas_core::ui::Effect;
use crossterm::event::MouseEvent;
use ratatui::layout::Rect;

use crate::bindings::play::Binding;
use crate::board::Viewport;
use crate::canvas::Canvas;
use crate::context::{Context, EditorState};
use crate::keys::{DOWN, Key, UP};

pub(crate) trait Screen {
    fn mode(&self) -> Mode;

    fn press(&mut self, key: Key, cx: &mut Context<'_>) -> Reply;

    /// The mouse is on one of the items that `draw` numbered.
    fn point(&mut self, _item: usize, _gesture: Gesture, _cx: &mut Context<'_>) -> Reply {
        Reply::Stay
    }

    /// Any other event of the mouse, for a screen with a board. `None` leaves it to [`Self::wheel`].
    fn mouse(&mut self, _event: MouseEvent, _cx: &mut Context<'_>) -> Option<Reply> {
        None
    }

    /// Where the cells of a [`Mode::Board`] are, and its cursor.
    fn board(&self, _area: Rect, _editor: &EditorState) -> Option<(Viewport, Coord)> {
        None
    }

    /// Brings a cell of a [`Mode::Board`] into view.
    fn reveal(&mut self, _at: Coord, _cx: &mut Context<'_>) {}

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

    fn draw(&self, canvas: &mut Canvas<'_>, area: Rect, cx: &Context<'_>);
}

/// How a screen stands to the game under it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mode {
    /// A box over the paused game. A click outside closes it.
    Dialog,
    /// It takes the place of the paused game.
    Page,
    /// A page with a board of its own. It draws the messages itself, and shows behind a dialog.
    Board,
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
    /// Back to the screen below, to press this key there.
    Press(Key),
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
