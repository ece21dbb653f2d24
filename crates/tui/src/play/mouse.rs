//! The mouse over the board. The core's state machine decides what its buttons mean.

use buscaminas_core::pointer::{Button, Input, Spot};
use buscaminas_core::session::Phase;
use crossterm::event::{KeyModifiers, MouseButton, MouseEvent, MouseEventKind};
use ratatui::layout::Position;

use super::Play;
use crate::bindings::play::Action;
use crate::board::{NOTCH, Pager};
use crate::context::Context;
use crate::keys::wheel_way;
use crate::screen::Reply;

/// Where the middle button last had hold of the board.
#[derive(Clone, Copy)]
pub(super) struct Drag(Position);

impl Play {
    pub(crate) fn mouse(&mut self, event: MouseEvent, cx: &mut Context<'_>) -> Reply {
        self.update(cx);
        let (position, held) = (Position::new(event.column, event.row), event.modifiers);
        let spot = self.viewport(cx).spot(position);
        let is_paused = cx.app.view(cx.now).phase() == Phase::Paused;
        let input = match event.kind {
            MouseEventKind::Down(_) if cx.app.is_bot_playing() => {
                cx.app.stop_bot();
                return Reply::Stay;
            }
            MouseEventKind::Down(_) if is_paused && spot != Spot::AWAY => {
                return self.perform(Action::Pause, cx);
            }
            MouseEventKind::Down(pressed) if self.is_aiming => {
                let aimed =
                    spot.cell(cx.app.view(cx.now).size()).filter(|_| pressed == MouseButton::Left);
                self.cursor = aimed.unwrap_or(self.cursor);
                return self
                    .perform(if aimed.is_some() { Action::Probe } else { Action::Menu }, cx);
            }
            MouseEventKind::Down(MouseButton::Left) if held.contains(KeyModifiers::CONTROL) => {
                Input::Flag
            }
            MouseEventKind::Down(MouseButton::Left) if held.contains(KeyModifiers::SHIFT) => {
                Input::ShiftPress
            }
            MouseEventKind::Down(pressed) => {
                self.drag = (pressed == MouseButton::Middle).then_some(Drag(position));
                Input::Press(button(pressed))
            }
            MouseEventKind::Up(released) => Input::Release(button(released)),
            MouseEventKind::Drag(MouseButton::Middle) => self.pan(position, cx),
            _ if let Some(way) = wheel_way(event) => self.scroll(way.offset(NOTCH), cx),
            _ => Input::Move,
        };
        let viewport = self.viewport(cx);
        let spot = viewport.spot(position);
        self.cursor = spot.cell(viewport.board).unwrap_or(viewport.nearest(self.cursor));
        // A click that does nothing is part of fast play, and gets no remark.
        if cx.app.mouse(input, spot, cx.now).is_some() {
            self.pager = Pager::default();
        }
        Reply::Stay
    }

    fn scroll(&mut self, by: (isize, isize), cx: &Context<'_>) -> Input {
        self.camera.scroll(&self.viewport(cx), by);
        Input::Move
    }

    /// Drags a board that is larger than its viewport, which cancels the middle button's chord.
    fn pan(&mut self, to: Position, cx: &Context<'_>) -> Input {
        let viewport = self.viewport(cx);
        let Some(Drag(from)) = self.drag.filter(|_| !viewport.is_whole()) else {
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
        self.drag = Some(Drag(to));
        self.scroll(by, cx);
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
