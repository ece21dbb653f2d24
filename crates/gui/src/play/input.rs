//! Reads a frame's events in the order they came, so that no fast click is lost or swapped.

use buscaminas_core::pointer::{Button, Input, Spot};
use buscaminas_core::session::Phase;
use buscaminas_core::ui::Action;
use egui::{Event, Pos2, Ui};

use super::{PlayScreen, keys};
use crate::board::{Geometry, Placed};
use crate::env::Env;
use crate::keys::is_covered;

impl PlayScreen {
    pub(super) fn read_input(&mut self, ui: &Ui, env: &mut Env, placed: &Placed) {
        // A menu or a sheet is open, and the click that closes it must not probe.
        if is_covered(ui) {
            return self.let_go(env);
        }
        let has_focus = placed.take_the_keyboard(ui);
        let ours = |point| placed.is_exposed_at(ui, point);
        for event in ui.input(|input| input.events.clone()) {
            match (self.mouse.read(&event, ui.time(), ours), &event) {
                (Some(_), _) if placed.panned => self.let_go(env),
                (Some((input, point)), _) => self.point(env, &placed.geometry, input, point),
                (None, Event::WindowFocused(false)) => self.let_go(env),
                (None, &Event::Key { pressed: true, repeat, .. }) if env.app.is_bot_playing() => {
                    if !repeat {
                        self.perform(Action::Cancel, env);
                    }
                }
                (None, _) => {
                    keys::action(&event, has_focus)
                        .into_iter()
                        .for_each(|action| self.perform(action, env));
                }
            }
        }
        self.board.read_zoom_keys(ui);
        if let Some(point) = self.mouse.long_touch(ui) {
            self.let_go(env);
            self.point(env, &placed.geometry, Input::Flag, point);
        }
        if let Some(at) = placed.activated_cell(ui).filter(|&at| env.view().size().contains(at)) {
            self.state.set_cursor(at);
            self.perform(Action::Probe, env);
        }
    }

    fn point(&mut self, env: &mut Env, geometry: &Geometry, input: Input, point: Pos2) {
        // Cells that are mere dots cannot be aimed at, so a click zooms in on them.
        let are_dots = geometry.is_overview() && env.view().phase() != Phase::Paused;
        match input {
            Input::Release(Button::Left) if are_dots => self.board.close_in(point),
            Input::Press(_) | Input::ShiftPress | Input::Flag if are_dots => {}
            _ => self.feed(env, input, spot(geometry, point)),
        }
    }

    fn let_go(&mut self, env: &mut Env) {
        if self.mouse.let_go() {
            self.feed(env, Input::Cancel, Spot::AWAY);
        }
    }

    fn feed(&mut self, env: &mut Env, input: Input, spot: Spot) {
        env.effects.extend(self.board.follow(self.state.mouse(input, spot, &mut env.app, env.now)));
    }
}

fn spot(geometry: &Geometry, point: Pos2) -> Spot {
    let cells = geometry.in_cells(point);
    let is_out_of_view = geometry.board_rect().contains(point) && geometry.cell_at(point).is_none();
    if is_out_of_view { Spot::AWAY } else { Spot::from_cells(cells.x, cells.y) }
}
