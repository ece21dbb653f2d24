//! Watching a replay, with the review of each move.

mod draw;
mod timeline;

use std::time::Duration;

use buscaminas_core::rules::Way;
use buscaminas_core::ui::{Effect, Scoreboard, Viewer, ViewerAction};
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};

use super::help::Help;
use crate::bindings::CAMERA;
use crate::bindings::viewer::KEYS;
use crate::board::{Camera, CameraMove, Pager, Stage};
use crate::canvas::Canvas;
use crate::context::Context;
use crate::keys::Key;
use crate::screen::{Gesture, Mode, Reply, Screen};

const FRAME: Duration = Duration::from_millis(33);

pub(crate) struct ViewerPage {
    viewer: Viewer,
    camera: Camera,
    pager: Pager,
}

impl ViewerPage {
    pub(crate) fn new(viewer: Viewer) -> Self {
        Self { viewer, camera: Camera::default(), pager: Pager::default() }
    }

    /// The board's stage, and the row of the timeline.
    fn layout(&self, area: Rect) -> (Stage, Rect) {
        let rows = Layout::vertical([Fill(1), Length((area.height > 2).into())]);
        let [area, timeline] = area.layout(&rows);
        (self.camera.stage(area, self.viewer.playback().view().size()), timeline)
    }

    fn perform(&mut self, action: ViewerAction, cx: &mut Context<'_>) -> Reply {
        self.update(cx);
        let effects = self.viewer.perform(action, cx.app, cx.now);
        self.reveal(effects, cx.area).into()
    }

    /// Takes out the effects that are for this camera rather than the game's.
    fn reveal(&mut self, mut effects: Vec<Effect>, area: Rect) -> Vec<Effect> {
        effects.retain(|effect| {
            let &Effect::Reveal(at) = effect else { return true };
            self.camera.follow(&self.layout(area).0.viewport, at);
            false
        });
        effects
    }

    fn move_camera(&mut self, by: CameraMove, area: Rect) {
        self.camera.apply(&self.layout(area).0.viewport, by);
        if let (CameraMove::Zoom(_), Some(at)) = (by, self.viewer.focus()) {
            self.camera.centre(&self.layout(area).0.viewport, at);
        }
    }
}

impl Screen for ViewerPage {
    fn mode(&self) -> Mode {
        Mode::Page
    }

    fn press(&mut self, key: Key, cx: &mut Context<'_>) -> Reply {
        self.pager.press(key);
        if let Some(by) = CAMERA.action(key) {
            self.move_camera(by, cx.area);
        }
        match KEYS.action(key) {
            Some(ViewerAction::Help) => Reply::open(Help::of_replay(cx.text())),
            action => action.map_or(Reply::Stay, |action| self.perform(action, cx)),
        }
    }

    /// An item is a place on the timeline, in thousandths.
    fn point(&mut self, item: usize, gesture: Gesture, cx: &mut Context<'_>) -> Reply {
        if gesture == Gesture::Hover {
            return Reply::Stay;
        }
        let time = timeline::time_at(item, self.viewer.playback().duration());
        self.perform(ViewerAction::Seek(time), cx)
    }

    fn wheel(&mut self, way: Way, cx: &mut Context<'_>) -> Reply {
        self.move_camera(CameraMove::Scroll(way), cx.area);
        Reply::Stay
    }

    fn update(&mut self, cx: &mut Context<'_>) -> Option<Duration> {
        let effects = self.viewer.update(cx.now);
        self.reveal(effects, cx.area);
        (self.viewer.playback().is_playing() || self.viewer.reviewing().is_some()).then_some(FRAME)
    }

    fn draw(&self, canvas: &mut Canvas<'_>, area: Rect, cx: &Context<'_>) {
        let (viewer, (stage, timeline)) = (&self.viewer, self.layout(area));
        stage.draw(canvas, &draw::scene(viewer, canvas.text));
        let view = viewer.playback().view();
        let mut scoreboard = Scoreboard::of(view, cx.app.settings(), canvas.text);
        scoreboard.live.clear();
        let rest = stage.draw_figures(canvas, view, scoreboard, None);
        draw::words(viewer, canvas.text).draw(canvas, &stage, rest, self.pager);
        timeline::draw(canvas, timeline, viewer.playback(), viewer.risks());
        draw::remind(viewer, canvas);
    }
}
