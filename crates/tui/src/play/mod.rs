//! The game itself: the screen under all the others.

mod draw;
mod mouse;
mod words;

use buscaminas_core::app::{App, Now};
use buscaminas_core::rules::Coord;
use buscaminas_core::ui::{Action, Play};
use ratatui::layout::Rect;

use crate::bindings::play::{Binding, KEYS};
use crate::bindings::{CAMERA, CURSOR};
use crate::board::{Camera, CameraMove, Pager, Stage, Viewport};
use crate::context::Context;
use crate::keys::Key;
use crate::screen::Reply;
use crate::screens::{Help, Question};

#[derive(Default)]
pub(crate) struct PlayScreen {
    pub state: Play,
    pub pager: Pager,
    camera: Camera,
}

impl PlayScreen {
    pub(crate) fn stage(&self, area: Rect, app: &App, now: Now) -> Stage {
        self.camera.stage_at(app.settings().cell_size, area, app.view(now).size())
    }

    pub(crate) fn press(&mut self, key: Key, cx: &mut Context<'_>) -> Reply {
        if let Some(by) = CAMERA.action(key) {
            self.camera.apply(&self.viewport(cx), by);
            match by {
                CameraMove::Scroll(_) => self.keep_cursor_in_sight(cx),
                CameraMove::Zoom(_) => self.centre(cx),
            }
        }
        let binding = CURSOR.action(key).map(|by| Action::Cursor(by).into()).or(KEYS.action(key));
        binding.map_or(Reply::Stay, |binding| self.perform(binding, cx))
    }

    pub(crate) fn perform(&mut self, binding: Binding, cx: &mut Context<'_>) -> Reply {
        let action = match binding {
            Binding::BotPace => return Reply::open(Question::bot_pace(cx.app, cx.text())),
            Binding::Keys => return Reply::open(Help::of_game(cx.text())),
            Binding::Ui(Action::Menu)
                if self.state.check(Action::Cancel, cx.app, cx.now).is_ok() =>
            {
                Action::Cancel
            }
            Binding::Ui(action) => action,
        };
        self.state.perform(action, cx.app, cx.now).into()
    }

    /// Keeps the cursor in sight when the screen changes size.
    pub(crate) fn fit(&mut self, cx: &Context<'_>) {
        self.camera.fit(&self.viewport(cx), self.state.cursor());
    }

    pub(crate) fn centre(&mut self, cx: &Context<'_>) {
        self.camera.centre(&self.viewport(cx), self.state.cursor());
    }

    pub(crate) fn reveal(&mut self, at: Coord, cx: &Context<'_>) {
        self.camera.follow(&self.viewport(cx), at);
    }

    fn keep_cursor_in_sight(&mut self, cx: &Context<'_>) {
        self.state.set_cursor(self.viewport(cx).nearest(self.state.cursor()));
    }

    fn viewport(&self, cx: &Context<'_>) -> Viewport {
        self.stage(cx.area, cx.app, cx.now).viewport
    }
}
