//! The mouse over the board. The core's state machine decides what its buttons mean.

use buscaminas_core::pointer::{Button, Input};
use crossterm::event::{KeyModifiers, MouseButton, MouseEvent, MouseEventKind};
use ratatui::layout::Position;

use super::PlayScreen;
use crate::board::CameraMove;
use crate::context::Context;
use crate::keys::wheel_way;
use crate::screen::Reply;

impl PlayScreen {
    pub(crate) fn mouse(&mut self, event: MouseEvent, cx: &mut Context<'_>) -> Reply {
        let (position, held) = (Position::new(event.column, event.row), event.modifiers);
        let input = match event.kind {
            MouseEventKind::Down(MouseButton::Left) if held.contains(KeyModifiers::CONTROL) => {
                Input::Flag
            }
            MouseEventKind::Down(MouseButton::Left) if held.contains(KeyModifiers::SHIFT) => {
                Input::ShiftPress
            }
            MouseEventKind::Down(pressed) => {
                self.grip = (pressed == MouseButton::Middle).then_some(position);
                Input::Press(button(pressed))
            }
            MouseEventKind::Up(released) => Input::Release(button(released)),
            MouseEventKind::Drag(MouseButton::Middle) => self.pan(position, cx),
            _ if let Some(way) = wheel_way(event) => {
                self.camera.apply(&self.viewport(cx), CameraMove::Scroll(way));
                Input::Move
            }
            _ => Input::Move,
        };
        self.keep_cursor_in_sight(cx);
        self.state.mouse(input, self.viewport(cx).spot(position), cx.app, cx.now).into()
    }

    /// Drags a board that is larger than its viewport, which cancels the middle button's chord.
    fn pan(&mut self, to: Position, cx: &Context<'_>) -> Input {
        let viewport = self.viewport(cx);
        let Some(from) = self.grip.filter(|_| !viewport.is_whole()) else {
            return Input::Move;
        };
        let cells = |from: u16, to: u16, side: u16| (from as isize - to as isize) / side as isize;
        let by = (
            cells(from.y, to.y, viewport.scale.height()),
            cells(from.x, to.x, viewport.scale.width()),
        );
        if by == (0, 0) {
            return Input::Move;
        }
        self.grip = Some(to);
        self.camera.scroll(&viewport, by);
        Input::Cancel
    }
}

fn button(button: MouseButton) -> Button {
    match button {
        MouseButton::Left => Button::Left,
        MouseButton::Right => Button::Right,
        MouseButton::Middle => Button::Middle,
    }
}
