//! The play screen: a header, the board, and a dock of fixed height for all that is said.
//!
//! Hints and endings appear in the dock, so the board never moves and nothing ever covers it.

mod dock;
mod ending;
mod field;
mod header;
mod input;
mod keys;
mod live;
mod menus;
mod scoreboard;

use buscaminas_core::rules::Coord;
use buscaminas_core::text::Text;
use buscaminas_core::ui::{Action, Play, Scoreboard};
use egui::{Pos2, Rect, Ui, vec2};
use keys::KEYS;
pub(crate) use menus::open_luck_menu;

use crate::art::Icon;
use crate::board::{BoardView, Mouse, ZOOM_KEYS};
use crate::env::Env;
use crate::keys::CURSOR_KEYS;
use crate::sheets::{HelpSheet, Part};
use crate::widgets::{Button, WIDE};

const MARGIN: f32 = 14.0;

#[derive(Debug, Default)]
pub(crate) struct PlayScreen {
    pub state: Play,
    board: BoardView,
    mouse: Mouse,
}

/// The three parts of the screen. They depend on the window's size alone.
struct Areas {
    header: Rect,
    board: Rect,
    dock: Rect,
    is_narrow: bool,
}

impl Areas {
    fn of(window: Rect) -> Self {
        let is_narrow = window.width() < WIDE;
        let header = if is_narrow { 86.0 } else { 46.0 };
        // Sentences need more lines in a narrow window, but the board comes first in a short one.
        let (share, most) = if is_narrow { (0.245, 172.0) } else { (0.154, 122.0) };
        let dock = (window.height() * share).clamp(88.0, most).round();
        let inside = window.shrink2(vec2(MARGIN, 8.0));
        let header = inside.with_max_y(inside.top() + header);
        let dock =
            inside.with_min_y(inside.bottom() - dock - 2.0).with_max_y(inside.bottom() - 2.0);
        let board = inside.with_min_y(header.bottom() + 14.0).with_max_y(dock.top() - 10.0);
        let dock =
            Rect::from_center_size(dock.center(), dock.size().min(vec2(980.0, f32::INFINITY)));
        Self { header, board, dock, is_narrow }
    }
}

impl PlayScreen {
    pub(crate) fn help(text: Text) -> HelpSheet {
        HelpSheet::Game(
            Part::Rules,
            [CURSOR_KEYS.help(text), KEYS.help(text), ZOOM_KEYS.help(text)].concat(),
        )
    }

    pub(crate) fn update(&mut self, env: &mut Env) {
        env.effects.extend(self.board.follow(self.state.update(&mut env.app, env.now)));
    }

    pub(crate) fn uncover(&mut self, env: &mut Env) {
        env.effects.extend(self.board.follow(self.state.uncover(&mut env.app, env.now)));
    }

    pub(crate) fn perform(&mut self, action: Action, env: &mut Env) {
        let effects = self.state.perform(action, &mut env.app, env.now);
        env.effects.extend(self.board.follow(effects));
    }

    pub(crate) fn show(&mut self, ui: &mut Ui, env: &mut Env) {
        let areas = Areas::of(ui.max_rect());
        let settings = env.app.settings();
        let room = if settings.live_figures { live::leave_room(&areas) } else { areas.board };
        self.board.set_cell_size(settings.cell_size);
        let mut placed = self.board.place(ui, room, env.view().size());
        self.read_input(ui, env, &placed);
        self.board.refit(&mut placed, env.view().size());
        self.paint_field(ui, env, &placed);
        let scoreboard = Scoreboard::of(env.view(), env.app.settings(), env.text());
        let from_header = self.header(ui, env, &scoreboard, &areas);
        live::show(ui, scoreboard.live, &areas, placed.geometry.shown_rect());
        let from_dock = match self.state.ending(&env.app, env.now) {
            Some(card) => self.ending(ui, env, card, &areas),
            None => self.dock(ui, env, &areas, &placed.geometry),
        };
        if let Some(action) = from_header.or(from_dock) {
            self.perform(action, env);
            ui.request_repaint();
        }
    }

    pub(crate) fn cell_centre(&self, at: Coord) -> Option<Pos2> {
        self.board.cell_centre(at)
    }

    fn button(&self, env: &Env, action: Action, icon: Icon) -> Button {
        let check = self.state.check(action, &env.app, env.now);
        KEYS.button(env.text(), action, icon).checked(check, env.text())
    }
}
