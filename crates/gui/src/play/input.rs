//! Reads a frame's events in the order they came, so that no fast click is lost or swapped.

use buscaminas_core::pointer::{Button, Input, Spot};
use buscaminas_core::session::{Command, Phase};
use egui::{Event, Pos2, Ui};

use super::{Action, KEYS, Play, Steering};
use crate::board::{Geometry, Placed};
use crate::env::Env;
use crate::widgets::is_covered;

impl Play {
    pub(super) fn read_input(&mut self, ui: &Ui, env: &mut Env, placed: &Placed) {
        // A menu or a sheet is open, and the click that closes it must not probe.
        if is_covered(ui) {
            return self.let_go(env);
        }
        let has_keys = placed.take_the_keyboard(ui);
        let ours = |point| placed.is_exposed_at(ui, point);
        for event in ui.input(|input| input.events.clone()) {
            if let Some((input, point)) = self.mouse.read(&event, ui.time(), ours) {
                if placed.panned {
                    self.let_go(env);
                } else {
                    self.point(env, &placed.geometry, input, point);
                }
            } else if event == Event::WindowFocused(false) {
                self.let_go(env);
            } else {
                self.press(ui, env, &event, has_keys);
            }
            self.catch_up(env);
        }
        if let Some(point) = self.mouse.long_touch(ui) {
            self.let_go(env);
            self.point(env, &placed.geometry, Input::Flag, point);
        }
        if let Some(at) = placed.activated_cell(ui).filter(|&at| env.view().size().contains(at)) {
            self.cursor = at;
            self.perform(Action::Probe, ui, env);
        }
        self.catch_up(env);
    }

    fn press(&mut self, ui: &Ui, env: &mut Env, event: &Event, has_keys: bool) {
        let is_repeat = matches!(event, Event::Key { repeat: true, .. });
        if env.app.is_bot_playing() && matches!(event, Event::Key { pressed: true, .. }) {
            if !is_repeat {
                env.app.stop_bot();
            }
        } else if let Some(action) = KEYS.action(event)
            && (has_keys || !action.needs_the_board())
            && (action.repeats() || !is_repeat)
        {
            self.perform(action, ui, env);
        }
    }

    fn point(&mut self, env: &mut Env, geometry: &Geometry, input: Input, point: Pos2) {
        let cell = geometry.cell_at(point).filter(|&at| env.view().size().contains(at));
        if input != Input::Move {
            self.steering = Steering::Pointer;
        }
        if self.steering == Steering::Pointer {
            self.cursor = cell.unwrap_or(self.cursor);
        }
        match input {
            Input::Release(Button::Left) if env.view().phase() == Phase::Paused => {
                self.command(env, Command::Resume);
            }
            Input::Release(Button::Left) if geometry.is_overview() => self.board.close_in(point),
            Input::Press(_) | Input::ShiftPress | Input::Flag if geometry.is_overview() => {}
            Input::Release(button) if self.aiming => {
                self.aiming = false;
                if let Some(at) = cell.filter(|_| button == Button::Left) {
                    self.command(env, Command::Peek(at));
                }
            }
            _ if self.aiming || env.view().phase() == Phase::Paused => {}
            Input::Press(_) if env.app.is_bot_playing() => env.app.stop_bot(),
            // A click that does nothing needs no comment: the board shows why.
            _ => drop(env.app.mouse(input, spot(geometry, point), env.now)),
        }
    }

    pub(super) fn let_go(&mut self, env: &mut Env) {
        if self.mouse.let_go() {
            env.app.mouse(Input::Cancel, Spot::AWAY, env.now);
        }
    }
}

fn spot(geometry: &Geometry, point: Pos2) -> Spot {
    let cells = geometry.in_cells(point);
    let is_out_of_view = geometry.board_rect().contains(point) && geometry.cell_at(point).is_none();
    if is_out_of_view { Spot::AWAY } else { Spot::from_cells(cells.x, cells.y) }
}
