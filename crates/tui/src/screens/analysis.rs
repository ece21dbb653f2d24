//! A position from anywhere, with its probabilities and a hint.

use std::time::Duration;

use buscaminas_core::rules::Coord;
use buscaminas_core::text::Text;
use buscaminas_core::tr;
use buscaminas_core::ui::{Analysis, AnalysisAction as Action, Effect};
use crossterm::event::{MouseButton, MouseEvent, MouseEventKind};
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};

use super::form::Form;
use super::help::{Help, entries};
use crate::bindings::analysis::KEYS;
use crate::bindings::{CAMERA, CURSOR};
use crate::board::{Camera, CameraMove, Pager, Scene, Side, Stage, TextPane, Viewport, Zoom};
use crate::canvas::{Canvas, Target, extent, spread};
use crate::context::{Context, EditorState};
use crate::keys::{ENTER, ESC, Key};
use crate::look::Tone;
use crate::screen::{Mode, Reply, Screen};

const DIALOG_WIDTH: u16 = 46;
/// The keys of the nine numbers, in short.
const NUMBERS: &str = "0-8";

pub(crate) struct AnalysisPage {
    state: Analysis,
    camera: Camera,
    pager: Pager,
    /// While the total is being asked for: its field, and what was wrong with the last answer.
    form: Option<(Form, Option<String>)>,
}

impl AnalysisPage {
    pub(crate) fn new(state: Analysis, text: Text) -> Self {
        let mut page =
            Self { state, camera: Camera::default(), pager: Pager::default(), form: None };
        page.follow_question(text);
        page
    }

    fn stage(&self, area: Rect) -> Stage {
        self.camera.stage(area, self.state.size())
    }

    fn perform(&mut self, action: Action, cx: &mut Context<'_>) -> Reply {
        if action == Action::Help {
            return Reply::open(help(cx.text()));
        }
        let effects = self.state.perform(action, cx.app, cx.now);
        self.follow_question(cx.text());
        effects.into()
    }

    /// Opens or closes the form, as the question comes and goes.
    fn follow_question(&mut self, text: Text) {
        let new = |typed| (Form::of_numbers([(tr!(text, "custom-mines"), typed)]), None);
        let question = self.state.question(text);
        self.form = question.map(|it| self.form.take().unwrap_or_else(|| new(it.suggestion)));
    }

    fn draw_question(&self, canvas: &mut Canvas<'_>, area: Rect) -> Option<()> {
        let (question, (form, fault)) = (self.state.question(canvas.text)?, self.form.as_ref()?);
        canvas.fade();
        let words = canvas.wrap(Tone::Plain, &question.words, DIALOG_WIDTH);
        let rows = extent(words.len()) + 1;
        let inside = canvas.dialog(area, &question.title, DIALOG_WIDTH, rows + 3);
        let [top, rest] = inside.layout(&Layout::vertical([Length(rows), Fill(1)]));
        canvas.write(top, Tone::Plain, &question.words);
        let foot = form.draw(canvas, rest);
        canvas.write(foot, Tone::Bad, fault.as_deref().unwrap_or_default());
        canvas.remind(ENTER, tr!(canvas.text, "bar-analyze"));
        form.remind(canvas);
        Some(())
    }

    /// Draws the size and the total, and gives the area that is left for words.
    fn draw_heading(&self, canvas: &mut Canvas<'_>, stage: &Stage) -> Rect {
        let text = canvas.text;
        let (row, rest) = match stage.side {
            Side::Panel(area) => area.layout(&Layout::vertical([Length(2), Fill(1)])).into(),
            Side::Lines { status, message } => (status, message),
        };
        let title = canvas.key_name(tr!(text, "analysis-title"));
        let spec = canvas.span(Tone::Strong, self.state.spec(text));
        canvas.put(row, spread(row.width, title, spec.into()));
        canvas.hotspot(row, Target::Key(KEYS.key(Action::Total)));
        rest
    }

    fn words(&self, cx: &Context<'_>) -> TextPane {
        let (mut pane, text) = (TextPane::default(), cx.text());
        cx.messages.iter().for_each(|message| pane.say(message.tone.into(), message.words.clone()));
        let message = self.state.message(text);
        pane.say(message.tone.into(), message.words);
        self.state.legend(text).into_iter().for_each(|legend| pane.say(Tone::Faint, legend));
        pane
    }

    fn remind(&self, canvas: &mut Canvas<'_>) {
        let text = canvas.text;
        canvas.remind_as(KEYS.key(Action::Help), NUMBERS.into(), tr!(text, "bar-number"));
        let reminders = [
            (Action::Cover, tr!(text, "bar-cover")),
            (Action::Total, tr!(text, "bar-total")),
            (Action::Back, tr!(text, "bar-back")),
            (Action::Undo, tr!(text, "bar-undo")),
            (Action::Help, tr!(text, "bar-help")),
        ];
        for (action, label) in reminders {
            if self.state.check(action).is_ok() {
                canvas.remind(KEYS.key(action), label);
            }
        }
    }
}

impl Screen for AnalysisPage {
    fn mode(&self) -> Mode {
        Mode::Board
    }

    fn press(&mut self, key: Key, cx: &mut Context<'_>) -> Reply {
        self.pager.press(key);
        if let Some((form, fault)) = &mut self.form {
            *fault = None;
            match key {
                ENTER => *fault = self.state.answer(form.value(0), cx.app, cx.now).err(),
                ESC => self.state.dismiss(),
                _ => form.press(key),
            }
            self.follow_question(cx.text());
        } else if let Some(action) = CURSOR.action(key).map(Action::Cursor).or(KEYS.action(key)) {
            return self.perform(action, cx);
        } else if let Some(by) = CAMERA.action(key) {
            self.camera.apply(&self.stage(cx.area).viewport, by);
        }
        Reply::Stay
    }

    fn mouse(&mut self, event: MouseEvent, cx: &mut Context<'_>) -> Option<Reply> {
        let viewport = self.stage(cx.area).viewport;
        self.camera.mouse(&viewport, event);
        if let MouseEventKind::Down(button @ (MouseButton::Left | MouseButton::Right)) = event.kind
            && let Some(at) = viewport.cell_under(event).filter(|_| self.form.is_none())
        {
            self.state.set_cursor(at);
            if button == MouseButton::Right {
                return Some(self.perform(Action::Cover, cx));
            }
        }
        Some(Reply::Stay)
    }

    /// Several lines are another position, even while the total is being asked for.
    fn paste(&mut self, pasted: &str, _: &mut Context<'_>) -> Option<Reply> {
        let (form, _) = self.form.as_mut().filter(|_| !pasted.trim().contains(['\n', '\r']))?;
        form.paste(pasted);
        Some(Reply::Stay)
    }

    fn board(&self, area: Rect, _: &EditorState) -> Option<(Viewport, Coord)> {
        Some((self.stage(area).viewport, self.state.cursor()))
    }

    fn reveal(&mut self, at: Coord, cx: &mut Context<'_>) {
        self.camera.follow(&self.stage(cx.area).viewport, at);
    }

    fn update(&mut self, cx: &mut Context<'_>) -> Option<Duration> {
        let viewport = self.stage(cx.area).viewport;
        for effect in self.state.update() {
            if let Effect::Reveal(at) = effect {
                self.camera.centre(&viewport, at);
            }
        }
        self.camera.fit(&viewport, self.state.cursor());
        None
    }

    fn draw(&self, canvas: &mut Canvas<'_>, area: Rect, cx: &Context<'_>) {
        let (state, stage) = (&self.state, self.stage(area));
        let mut scene = Scene::new(|at| state.tile(at));
        scene.point_out(state.highlight().cloned().unwrap_or_default());
        (scene.cursor, scene.odds, scene.has_rulers) = (Some(state.cursor()), state.odds(), true);
        stage.draw(canvas, &scene);
        let rest = self.draw_heading(canvas, &stage);
        if self.draw_question(canvas, area).is_none() {
            self.words(cx).draw(canvas, &stage, rest, self.pager);
            self.remind(canvas);
        }
    }
}

fn help(text: Text) -> Help {
    let mut own = entries(text, KEYS.0.iter().map(|(action, keys)| (text.say(action), *keys)));
    own[0].0 = NUMBERS.into();
    let (heading, mut around) = Help::getting_around(text);
    around.retain(|(_, words)| *words != text.say(&CameraMove::Zoom(Zoom::Fit)));
    let sections = [vec![(tr!(text, "analysis-title"), own)], vec![(heading, around)]];
    Help::new(tr!(text, "do-analyze"), tr!(text, "analysis-help"), sections)
}
