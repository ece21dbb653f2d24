//! Watching a replay, with the review of each move.

mod draw;
mod timeline;

use std::time::{Duration, Instant};

use buscaminas_core::app::App;
use buscaminas_core::job::Answer;
use buscaminas_core::replay::{Judged, Playback, Replay, Review};
use buscaminas_core::rules::{Coord, Way};
use buscaminas_core::session::{Board, Direction};
use buscaminas_core::tr;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};

use super::{Help, Question};
use crate::bindings::viewer::{Control, KEYS};
use crate::board::{Camera, NOTCH, Pager, Stage};
use crate::canvas::Canvas;
use crate::context::Context;
use crate::keys::Key;
use crate::look::Tone;
use crate::screen::{Gesture, Mode, Reply, Screen};

const FRAME: Duration = Duration::from_millis(33);

pub(crate) struct Viewer {
    playback: Playback,
    review: Answer<Review>,
    /// When the playback was last moved on.
    clock: Instant,
    camera: Camera,
    /// The cell that the camera last went after.
    followed: Option<Coord>,
    /// Whether the game can still be resumed, so that its board must not be played apart.
    is_secret: bool,
    pager: Pager,
}

impl Viewer {
    pub(crate) fn new(replay: Replay, cx: &Context<'_>) -> Self {
        let mut playback = Playback::new(replay.clone());
        playback.set_playing(true);
        let review = Answer::ask(cx.waker, move |progress| Review::of(&replay, progress));
        Self {
            playback,
            review,
            clock: cx.now.instant(),
            camera: Camera::default(),
            followed: None,
            is_secret: false,
            pager: Pager::default(),
        }
    }

    /// For the game that has just ended. A lost one opens on the choice that lost it.
    pub(crate) fn of_ending(cx: &Context<'_>) -> Self {
        let mut viewer = Self::new(cx.app.replay(), cx);
        viewer.playback.seek_fatal_choice();
        viewer
    }

    pub(super) fn secret_if(self, is_secret: bool) -> Self {
        Self { is_secret, ..self }
    }

    /// The board's stage, and the row of the timeline.
    fn layout(&self, area: Rect) -> (Stage, Rect) {
        let rows = u16::from(area.height > 2);
        let [area, timeline] = area.layout(&Layout::vertical([Fill(1), Length(rows)]));
        (self.camera.stage(area, self.playback.view().size()), timeline)
    }

    /// The cell of the risk ahead, the one under the player's pointer, or that of the last move.
    fn focus(&self) -> Option<Coord> {
        if let Some(judged) = self.risk_ahead() {
            return Some(judged.played.cell());
        }
        let view = self.playback.view();
        let pointer = self
            .playback
            .recent_trail(Duration::ZERO)
            .last()
            .filter(|_| self.playback.is_playing());
        pointer.map_or(view.last_move().map(|played| played.cell()), |trace| {
            trace.spot.cell(view.size())
        })
    }

    fn risks(&self) -> impl Iterator<Item = &Judged> {
        self.review.get().into_iter().flat_map(Review::risks)
    }

    /// The next move, if it is a risk and the replay has stopped to show the choice faced.
    fn risk_ahead(&self) -> Option<&Judged> {
        let next = self.playback.step() + 1;
        self.risks().find(|judged| judged.step == next).filter(|_| !self.playback.is_playing())
    }

    fn control(&mut self, control: Control, cx: &mut Context<'_>) -> Reply {
        let (step, time, speed) =
            (self.playback.step(), self.playback.time(), self.playback.speed());
        let tenth = self.playback.duration() / 10;
        match control {
            Control::Play => self.playback.set_playing(!self.playback.is_playing()),
            Control::Step(Direction::Forward) => self.playback.step_forward(),
            Control::Step(Direction::Backward) => self.playback.step_back(),
            Control::Seek(Direction::Forward) => self.playback.seek(time.saturating_add(tenth)),
            Control::Seek(Direction::Backward) => self.playback.seek(time.saturating_sub(tenth)),
            Control::End(Direction::Forward) => self.playback.seek_step(usize::MAX),
            Control::End(Direction::Backward) => self.playback.seek_step(0),
            Control::Risk(direction) => {
                let steps = self.risks().map(|judged| judged.step - 1);
                let found = match direction {
                    Direction::Forward => steps.filter(|&risky| risky > step).min(),
                    Direction::Backward => steps.filter(|&risky| risky < step).max(),
                };
                self.playback.seek_step(found.unwrap_or(step));
            }
            Control::Faster => self.playback.set_speed(speed.faster()),
            Control::Slower => self.playback.set_speed(speed.slower()),
            Control::Scroll(way) => {
                self.camera.scroll(&self.layout(cx.area).0.viewport, way.offset(NOTCH));
            }
            Control::Zoom(zoom) => {
                self.camera.zoom(&self.layout(cx.area).0.viewport, zoom);
                self.followed = None;
            }
            Control::TryAgain | Control::PlayBoard if self.is_secret => {
                cx.tell(Tone::Caution, tr!(cx.text(), "viewer-secret"));
            }
            Control::TryAgain => {
                cx.app.play_from(&self.playback, cx.now);
                return Reply::Game;
            }
            Control::PlayBoard => {
                let Some(map) = self.playback.replay().map() else { return Reply::Stay };
                cx.app.play(Board::Map(map), cx.now);
                return Reply::Game;
            }
            Control::Export => {
                return self.pause_for(Question::export(cx.text(), self.playback.replay()));
            }
            Control::Help => return self.pause_for(Help::default()),
            Control::Back => return Reply::Close,
        }
        Reply::Stay
    }

    fn pause_for(&mut self, screen: impl Screen + 'static) -> Reply {
        self.playback.set_playing(false);
        Reply::open(screen)
    }
}

impl Screen for Viewer {
    fn mode(&self) -> Mode {
        Mode::Page
    }

    fn press(&mut self, key: Key, cx: &mut Context<'_>) -> Reply {
        self.update(cx);
        self.pager.press(key);
        KEYS.action(key).map_or(Reply::Stay, |control| self.control(control, cx))
    }

    /// An item is a place on the timeline, in thousandths.
    fn point(&mut self, item: usize, gesture: Gesture, _: &mut Context<'_>) -> Reply {
        if gesture != Gesture::Hover {
            self.playback.seek(timeline::time_at(item, self.playback.duration()));
        }
        Reply::Stay
    }

    fn wheel(&mut self, way: Way, cx: &mut Context<'_>) -> Reply {
        self.control(Control::Scroll(way), cx)
    }

    fn update(&mut self, cx: &mut Context<'_>) -> Option<Duration> {
        let before = std::mem::replace(&mut self.clock, cx.now.instant());
        self.playback.advance(self.clock.saturating_duration_since(before));
        self.review.update(Duration::ZERO);
        let focus = self.focus();
        if std::mem::replace(&mut self.followed, focus) != focus
            && let Some(at) = focus
        {
            self.camera.follow(&self.layout(cx.area).0.viewport, at);
        }
        (self.playback.is_playing() || self.review.get().is_none()).then_some(FRAME)
    }

    fn draw(&self, canvas: &mut Canvas<'_>, area: Rect, _: &App) {
        let (stage, timeline) = self.layout(area);
        stage.draw(canvas, &self.scene());
        let rest = stage.draw_figures(canvas, self.playback.view(), None);
        self.message(canvas.text).draw(canvas, &stage, rest, self.pager);
        timeline::draw(canvas, timeline, &self.playback, self.risks());
        self.remind(canvas);
    }
}
