//! The picture of the game.

use buscaminas_core::app::{App, Now};
use buscaminas_core::session::{Phase, Title, View};
use buscaminas_core::tr;
use ratatui::layout::Constraint::Length;
use ratatui::layout::Rect;
use ratatui::text::Line;

use super::{Play, words};
use crate::bindings::play::{Action, KEYS};
use crate::board::{Evidence, Scene, Stage, Switch, Viewport};
use crate::canvas::{Canvas, Message, extent};
use crate::look::Tone;
use crate::messages::Messages;

impl Play {
    pub(crate) fn draw(
        &self,
        canvas: &mut Canvas<'_>,
        area: Rect,
        app: &App,
        messages: &Messages,
        now: Now,
    ) {
        let view = app.view(now);
        let stage = self.stage(area, view);
        stage.draw(canvas, &self.scene(app, view, &stage));
        if view.phase() == Phase::Paused {
            draw_pause(canvas, &stage.viewport);
        }
        let switch = Switch { key: KEYS.key(Action::NoGuess), is_on: app.options().no_guess };
        let is_dealt_at_random = matches!(view.title(), Title::Random(_));
        let rest = stage.draw_figures(canvas, view, is_dealt_at_random.then_some(switch));
        let mut message = words::message(canvas.text, app, view, self.cursor);
        message.groups.splice(..0, messages.iter().map(|message| vec![message.clone()]));
        if self.is_aiming {
            message.groups = vec![vec![Message::new(Tone::Accent, tr!(canvas.text, "dock-aim"))]];
        }
        message.draw(canvas, &stage, rest, self.pager);
        if self.is_aiming {
            canvas.remind(KEYS.key(Action::Probe), tr!(canvas.text, "bar-peek"));
            canvas.remind(KEYS.key(Action::Menu), tr!(canvas.text, "bar-cancel"));
        } else {
            remind(canvas, app, view);
        }
    }

    /// The board alone, faded, to lie behind a dialog.
    pub(crate) fn draw_backdrop(&self, canvas: &mut Canvas<'_>, area: Rect, app: &App, now: Now) {
        let view = app.view(now);
        let stage = self.stage(area, view);
        stage.draw(canvas, &Scene::of(view));
        canvas.fade();
    }

    fn scene<'a>(&self, app: &'a App, view: View<'a>, stage: &Stage) -> Scene<'a> {
        let mut scene = Scene::of(view);
        match view.phase() {
            Phase::Paused => {}
            Phase::Ended(_) => {
                scene.cursor = (!stage.viewport.is_whole()).then_some(self.cursor);
                scene.point_out(app.postmortem().map(Evidence::of_loss).unwrap_or_default());
            }
            Phase::Ready | Phase::Dealing | Phase::NoBoard(_) | Phase::Playing => {
                scene.cursor = Some(self.cursor);
                scene.near = if self.is_aiming {
                    view.peek_patch(self.cursor).coords().collect()
                } else {
                    view.size().neighbours(self.cursor).collect()
                };
                (scene.pointer, scene.odds) = (Some(app.pointer()), app.odds());
                let tip = app.tip().map(|tip| Evidence::new(tip.target(), tip.hint()));
                scene.point_out(tip.unwrap_or_default());
            }
        }
        scene
    }
}

fn draw_pause(canvas: &mut Canvas<'_>, viewport: &Viewport) {
    let label = Line::from(canvas.span(Tone::Strong, tr!(canvas.text, "paused")));
    let width = extent(label.width());
    let plate = viewport.whole_cells(viewport.area.centered(Length(width + 4), Length(3)));
    canvas.clear(plate);
    canvas.put(plate.centered(Length(width), Length(1)), label);
}

fn remind(canvas: &mut Canvas<'_>, app: &App, view: View<'_>) {
    let text = canvas.text;
    let mut remind = |action, label| canvas.remind(KEYS.key(action), label);
    if app.is_bot_playing() || app.work().is_some() && view.phase() == Phase::Dealing {
        return remind(Action::Menu, tr!(text, "bar-stop"));
    }
    match view.phase() {
        Phase::Paused => {
            remind(Action::Probe, tr!(text, "bar-resume"));
            remind(Action::NewGame, tr!(text, "bar-new"));
        }
        Phase::Ended(ending) => {
            remind(Action::NewGame, tr!(text, "bar-new"));
            remind(Action::Retry, tr!(text, "bar-retry"));
            if !ending.is_win() {
                remind(Action::Undo, tr!(text, "bar-undo"));
            }
            remind(Action::Review, tr!(text, "bar-review"));
        }
        Phase::Ready | Phase::Dealing | Phase::NoBoard(_) | Phase::Playing => {
            remind(Action::Probe, tr!(text, "bar-probe"));
            remind(Action::Mark, tr!(text, "bar-mark"));
            remind(Action::Hint, tr!(text, "bar-hint"));
            remind(Action::NewGame, tr!(text, "bar-new"));
        }
    }
    let has_something = app.tip().is_some() || app.work().is_some();
    remind(
        Action::Menu,
        if has_something { tr!(text, "bar-dismiss") } else { tr!(text, "bar-menu") },
    );
    remind(Action::Quit, tr!(text, "bar-quit"));
    remind(Action::Help, tr!(text, "bar-help"));
}
