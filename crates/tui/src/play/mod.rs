//! The game itself: the screen under all the others.

mod draw;
mod mouse;
mod perform;
mod words;

use buscaminas_core::app::{App, Now};
use buscaminas_core::rules::{Coord, Ending};
use buscaminas_core::session::View;
use ratatui::layout::Rect;

use crate::bindings::play::KEYS;
use crate::board::{Camera, Pager, Stage, Viewport};
use crate::context::Context;
use crate::keys::Key;
use crate::screen::Reply;

pub(crate) struct Play {
    /// The game that the cursor and the camera belong to.
    game: u64,
    cursor: Coord,
    camera: Camera,
    /// The cell that the game last called attention to.
    noticed: Option<Coord>,
    /// The viewport that the cursor was last kept in. Another size calls for that again.
    framed: Rect,
    pager: Pager,
    drag: Option<mouse::Drag>,
    /// Whether the player is picking the peek's patch.
    is_aiming: bool,
}

impl Play {
    pub(crate) fn new(app: &App, now: Now) -> Self {
        let view = app.view(now);
        let resumed_at = view.last_move().map(|played| played.cell());
        Self {
            game: app.game_number(),
            cursor: view.start().or(resumed_at).unwrap_or(view.size().centre()),
            camera: Camera::default(),
            noticed: None,
            framed: Rect::ZERO,
            pager: Pager::default(),
            drag: None,
            is_aiming: false,
        }
    }

    pub(crate) fn cursor(&self) -> Coord {
        self.cursor
    }

    pub(crate) fn stage(&self, area: Rect, view: View<'_>) -> Stage {
        self.camera.stage(area, view.size())
    }

    /// Says whether `key` showed more of a long message.
    pub(crate) fn turn_page(&mut self, key: Key) -> bool {
        self.pager.press(key)
    }

    pub(crate) fn press(&mut self, key: Key, cx: &mut Context<'_>) -> Reply {
        KEYS.action(key).map_or(Reply::Stay, |action| self.perform(action, cx))
    }

    /// Keeps up with what changed without the cursor: another game, a hint, the bot, a resize.
    pub(crate) fn update(&mut self, cx: &Context<'_>) {
        if self.game != cx.app.game_number() {
            *self = Self { camera: self.camera, ..Self::new(cx.app, cx.now) };
        }
        let viewport = self.viewport(cx);
        if std::mem::replace(&mut self.framed, viewport.area) != viewport.area {
            self.camera.centre(&viewport, self.cursor);
        }
        let worth_a_look = cell_worth_a_look(cx.app, cx.app.view(cx.now));
        if std::mem::replace(&mut self.noticed, worth_a_look) != worth_a_look
            && let Some(at) = worth_a_look
        {
            self.go_to(at, cx);
        }
    }

    fn viewport(&self, cx: &Context<'_>) -> Viewport {
        self.stage(cx.area, cx.app.view(cx.now)).viewport
    }

    fn go_to(&mut self, at: Coord, cx: &Context<'_>) {
        self.cursor = at;
        self.camera.follow(&self.viewport(cx), at);
    }
}

fn cell_worth_a_look(app: &App, view: View<'_>) -> Option<Coord> {
    match view.ending() {
        Some(Ending::Exploded { mine, .. }) => Some(mine),
        _ if app.is_bot_playing() => view.last_move().map(|played| played.cell()),
        _ => Some(app.tip()?.target()?.0),
    }
}
