//! The picture of the game.

use buscaminas_core::app::{App, Now, Tip};
use buscaminas_core::session::{Phase, View};
use buscaminas_core::text::Text;
use buscaminas_core::tr;
use buscaminas_core::ui::{Action, Scoreboard};
use ratatui::layout::Constraint::Length;
use ratatui::layout::Rect;
use ratatui::text::Line;

use super::{PlayScreen, words};
use crate::bindings::play::KEYS;
use crate::board::{Scene, Stage, TextPane, Viewport};
use crate::canvas::{Canvas, extent};
use crate::look::Tone;
use crate::messages::Messages;

impl PlayScreen {
    pub(crate) fn draw(
        &self,
        canvas: &mut Canvas<'_>,
        area: Rect,
        app: &App,
        messages: &Messages,
        now: Now,
    ) {
        let (text, view) = (canvas.text, app.view(now));
        let stage = self.stage(area, app, now);
        stage.draw(canvas, &self.scene(app, view, &stage, now));
        if view.phase() == Phase::Paused {
            draw_pause(canvas, &stage.viewport);
        }
        let luck = self.state.luck(app, now).map(|luck| (luck, KEYS.key(Action::ChooseLuck)));
        let mut scoreboard = Scoreboard::of(view, app.settings(), text);
        // An ending has these figures, and needs their room.
        scoreboard.live.retain(|_| view.ending().is_none());
        let rest = stage.draw_figures(canvas, view, scoreboard, luck);

        let mut pane = TextPane::default();
        messages.iter().for_each(|message| pane.say(message.tone.into(), message.words.clone()));
        // Before the first move a new game would change nothing.
        let onward = if view.phase() == Phase::Ready { Action::Learn } else { Action::NewGame };
        let mut offers = vec![Action::Probe, Action::Mark, Action::Hint, Action::Lesson, onward];
        if let Some(card) = self.state.ending(app, now) {
            offers.clone_from(&card.next);
            words::ending(&mut pane, text, card);
        } else if let Some(line) = self.state.status(app, now) {
            words::status(&mut pane, text, line);
        }
        self.state.invitation(app, now).into_iter().for_each(|line| pane.say(Tone::Faint, line));
        pane.draw(canvas, &stage, rest, self.pager);
        self.remind(canvas, offers, app, now);
    }

    /// The board alone, faded, to lie behind a dialog.
    pub(crate) fn draw_backdrop(&self, canvas: &mut Canvas<'_>, area: Rect, app: &App, now: Now) {
        let view = app.view(now);
        self.stage(area, app, now).draw(canvas, &Scene::of(view, canvas.text));
        canvas.fade();
    }

    fn scene<'a>(&self, app: &'a App, view: View<'a>, stage: &Stage, now: Now) -> Scene<'a> {
        let (mut scene, cursor) = (Scene::of(view, app.text()), self.state.cursor());
        match view.phase() {
            Phase::Paused => return scene,
            Phase::Ended(_) => scene.cursor = (!stage.viewport.is_whole()).then_some(cursor),
            Phase::Ready | Phase::Dealing | Phase::NoBoard(_) | Phase::Playing => {
                scene.cursor = Some(cursor);
                scene.near = match self.state.aim(app, now) {
                    Some(patch) => patch.coords().collect(),
                    None => view.size().neighbours(cursor).collect(),
                };
                (scene.pointer, scene.odds) = (Some(app.pointer()), app.odds());
            }
        }
        scene.numerals = self.state.numerals(app, now);
        scene.point_out(self.state.highlight(app, now));
        scene
    }

    /// Reminds of those of `offers` that are enabled, and of the ways out.
    fn remind(&self, canvas: &mut Canvas<'_>, offers: Vec<Action>, app: &App, now: Now) {
        let (text, phase) = (canvas.text, app.view(now).phase());
        let mut remind = |action, label| canvas.remind(KEYS.key(action), label);
        if self.state.aim(app, now).is_some() {
            remind(Action::Probe, tr!(text, "bar-peek"));
            return remind(Action::Menu, tr!(text, "bar-cancel"));
        }
        if app.is_bot_playing() || phase == Phase::Dealing {
            return remind(Action::Menu, tr!(text, "bar-stop"));
        }
        if app.is_play_test() {
            remind(Action::Editor, tr!(text, "bar-editor"));
        }
        let is_enabled = |&action: &Action| self.state.check(action, app, now).is_ok();
        for action in
            offers.into_iter().chain([Action::Menu, Action::Quit, Action::Help]).filter(is_enabled)
        {
            let label = match action {
                Action::Probe if phase == Phase::Paused => tr!(text, "bar-resume"),
                Action::Hint if app.tip().is_some_and(Tip::has_more) => tr!(text, "bar-tell-more"),
                Action::Menu if is_enabled(&Action::Cancel) => tr!(text, "bar-dismiss"),
                _ => short_label(action, text),
            };
            remind(action, label);
        }
    }
}

fn short_label(action: Action, text: Text) -> String {
    match action {
        Action::Probe => tr!(text, "bar-probe"),
        Action::Mark => tr!(text, "bar-mark"),
        Action::NewGame => tr!(text, "bar-new"),
        Action::Retry => tr!(text, "bar-retry"),
        Action::Lesson => tr!(text, "bar-lesson"),
        Action::FindSafeMove => tr!(text, "bar-safe-move"),
        Action::Figures => tr!(text, "bar-figures"),
        Action::Help => tr!(text, "bar-help"),
        _ => text.say(&action).trim_end_matches('…').to_lowercase(),
    }
}

fn draw_pause(canvas: &mut Canvas<'_>, viewport: &Viewport) {
    let label = Line::from(canvas.span(Tone::Strong, tr!(canvas.text, "paused")));
    let width = extent(label.width());
    let plate = viewport.whole_cells(viewport.area.centered(Length(width + 4), Length(3)));
    canvas.clear(plate);
    canvas.put(plate.centered(Length(width), Length(1)), label);
}
