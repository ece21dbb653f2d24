//! The mouse over the board. The core's state machine decides what its buttons mean.

use buscaminas_core::pointer::Input;
use crossterm::event::{KeyModifiers, MouseButton, MouseEvent, MouseEventKind};
use ratatui::layout::Position;

use super::PlayScreen;
use crate::context::Context;
use crate::keys::button;
use crate::screen::Reply;

impl PlayScreen {
    pub(crate) fn mouse(&mut self, event: MouseEvent, cx: &mut Context<'_>) -> Reply {
        let (position, held) = (Position::new(event.column, event.row), event.modifiers);
        let has_panned = self.camera.mouse(&self.viewport(cx), event);
        let input = match event.kind {
            MouseEventKind::Down(MouseButton::Left) if held.contains(KeyModifiers::CONTROL) => {
                Input::Flag
            }
            MouseEventKind::Down(MouseButton::Left) if held.contains(KeyModifiers::SHIFT) => {
                Input::ShiftPress
            }
            MouseEventKind::Down(pressed) => Input::Press(button(pressed)),
            MouseEventKind::Up(released) => Input::Release(button(released)),
            // A drag of the board cancels the middle button's chord.
            _ if has_panned => Input::Cancel,
            _ => Input::Move,
        };
        self.keep_cursor_in_sight(cx);
        self.state.mouse(input, self.viewport(cx).spot(position), cx.app, cx.now).into()
    }
}
