//! The play screen: a header, the board, and a dock of fixed height for all that is said.
//!
//! Hints and endings appear in the dock, so the board never moves and nothing ever covers it.

mod actions;
mod dock;
mod ending;
mod field;
mod header;
mod input;
mod menus;
mod mouse;
mod perform;

use actions::Action;
pub(crate) use actions::KEYS;
use buscaminas_core::rules::{Coord, Move};
use egui::{Pos2, Rect, Ui, vec2};
use mouse::Mouse;

use crate::board::BoardView;
use crate::env::Env;
use crate::widgets::WIDE;

const MARGIN: f32 = 14.0;

#[derive(Debug, Default)]
pub(crate) struct Play {
    board: BoardView,
    mouse: Mouse,
    /// The cell that keys act on. It follows the pointer until a key takes it.
    cursor: Coord,
    steering: Steering,
    /// Whether the player is choosing where to peek.
    aiming: bool,
    seen: Option<Milestone>,
    /// The cell that advice last pointed at, and that was brought into view then.
    advised: Option<Coord>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Steering {
    #[default]
    Pointer,
    Keys,
}

/// How far a game had come when it was last drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Milestone {
    game: u64,
    interactions: usize,
    is_over: bool,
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

impl Play {
    pub(crate) fn show(&mut self, ui: &mut Ui, env: &mut Env) {
        let areas = Areas::of(ui.max_rect());
        let mut placed = self.board.place(ui, areas.board, env.view().size());
        self.catch_up(env);
        self.read_input(ui, env, &placed);
        self.board.refit(&mut placed, env.view().size());
        self.paint_field(ui, env, &placed);
        let from_header = self.header(ui, env, &areas);
        let from_dock = self.dock(ui, env, &areas, &placed.geometry);
        if let Some(action) = from_header.or(from_dock) {
            self.perform(action, ui, env);
            ui.request_repaint();
        }
    }

    pub(crate) fn cell_centre(&self, at: Coord) -> Option<Pos2> {
        let geometry = self.board.geometry()?;
        Some(geometry.cell_rect(at).center()).filter(|&centre| geometry.cell_at(centre) == Some(at))
    }

    /// Follows what happened in the core: another game, a move, an ending, new advice.
    fn catch_up(&mut self, env: &Env) {
        let view = env.view();
        let milestone = Milestone {
            game: env.app.game_number(),
            interactions: view.interactions(),
            is_over: view.ending().is_some(),
        };
        let last_move = view.last_move().map(Move::cell);
        match self.seen.replace(milestone) {
            Some(seen) if seen == milestone => {}
            Some(seen) if seen.game == milestone.game => {
                let origin = last_move.unwrap_or(self.cursor);
                self.board.animate_from(origin);
                if env.app.is_bot_playing() {
                    self.board.reveal(origin);
                }
            }
            _ => {
                self.cursor = view.start().unwrap_or(view.size().centre());
                self.board.set_size(view.size());
                view.start().into_iter().for_each(|start| self.board.reveal(start));
            }
        }
        self.aiming &= view.check_peek().is_ok();
        let advised = env.app.tip().and_then(|tip| Some(tip.target()?.0));
        if let Some(cell) = advised.filter(|_| advised != self.advised) {
            self.board.reveal(cell);
            if self.steering == Steering::Keys {
                self.cursor = cell;
            }
        }
        self.advised = advised;
    }
}
