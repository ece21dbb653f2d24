//! The strip under the board: a sentence about the game, over the buttons that go with it.

use buscaminas_core::app::{NoBoardChoice, Task, Tip};
use buscaminas_core::session::Ruling;
use buscaminas_core::store::Pace;
use buscaminas_core::tr;
use buscaminas_core::ui::{Action, StatusLine, Subject};
use egui::{Rect, Ui, vec2};

use super::{Areas, KEYS, PlayScreen};
use crate::art::Icon;
use crate::board::{Geometry, Zoom};
use crate::env::Env;
use crate::theme::Theme;
use crate::widgets::{self, Button, CONTROL_HEIGHT, centred_column, row_from_left};

/// What a button of the usual row does.
enum Click {
    Do(Action),
    Zoom(Zoom),
}

impl PlayScreen {
    pub(super) fn dock(
        &mut self,
        ui: &mut Ui,
        env: &mut Env,
        areas: &Areas,
        geometry: &Geometry,
    ) -> Option<Action> {
        let (text, status) = (env.text(), self.state.status(&env.app, env.now)?);
        let (row, subject) =
            (areas.dock.with_max_y(areas.dock.top() + CONTROL_HEIGHT), status.subject);
        let invitation = self.state.invitation(&env.app, env.now);
        say(ui, env, status, invitation, areas.dock.with_min_y(row.bottom() + 8.0), geometry);
        if subject == Subject::Hint {
            // A message would otherwise lie on the hint.
            env.messages.stay_within(row.translate(vec2(0.0, 4.0)));
        }
        let choice = |choice| Button::new(text.say(&choice));
        let buttons = match subject {
            Subject::NoBoard => {
                use NoBoardChoice::{Cancel, Ordinary, TryAgain};
                vec![
                    (Action::Choose(TryAgain), choice(TryAgain).primary()),
                    (Action::Choose(Ordinary), choice(Ordinary)),
                    (
                        Action::Choose(Cancel),
                        choice(Cancel).icon(Icon::CLOSE).icon_only(areas.is_narrow),
                    ),
                ]
            }
            _ if env.app.is_bot_playing() => return bot_controls(ui, env, row),
            Subject::Work(Task::Dealing) | Subject::Aim => {
                vec![(Action::Cancel, choice(NoBoardChoice::Cancel))]
            }
            Subject::Paused => vec![
                (Action::Pause, Button::new(tr!(text, "pause-resume")).icon(Icon::PLAY).primary()),
                (Action::NewGame, self.button(env, Action::NewGame, Icon::PLUS)),
            ],
            _ => return self.aids(ui, env, row, geometry.invites_zoom(), areas.is_narrow),
        };
        centred(ui, row, buttons)
    }

    /// Learn, or the lesson on a pattern that a hint has named. Both are as wide, so that the hint's
    /// button stays under the pointer.
    fn way_to_learn(&self, ui: &Ui, env: &Env) -> (Action, Button) {
        let text = env.text();
        let learn = self.button(env, Action::Learn, Icon::CAP);
        let lesson = Button::new(tr!(text, "learn-lesson")).icon(Icon::CAP);
        let width = learn.width(ui).max(lesson.width(ui));
        match self.state.check(Action::Lesson, &env.app, env.now) {
            Ok(()) => {
                (Action::Lesson, lesson.key(KEYS.name(text, Action::Lesson)).stretched(width))
            }
            Err(_) => (Action::Learn, learn.stretched(width)),
        }
    }

    fn aids(
        &mut self,
        ui: &mut Ui,
        env: &Env,
        row: Rect,
        is_large: bool,
        is_narrow: bool,
    ) -> Option<Action> {
        let aid =
            |action, icon| self.button(env, action, icon).quiet().icon_only(is_narrow && is_large);
        let (learn, button) = self.way_to_learn(ui, env);
        let mut buttons = vec![
            (Click::Do(learn), button.quiet()),
            (
                Click::Do(Action::Hint),
                aid(Action::Hint, Icon::BULB).selected(env.app.tip().is_some_and(Tip::has_more)),
            ),
            (
                Click::Do(Action::Odds),
                aid(Action::Odds, Icon::PERCENT).selected(env.app.shows_odds()),
            ),
            (Click::Do(Action::Undo), aid(Action::Undo, Icon::UNDO)),
        ];
        if is_large {
            buttons.extend(
                Zoom::buttons(env.text()).map(|(zoom, button)| (Click::Zoom(zoom), button)),
            );
        }
        widgets::fit(ui, row.width(), &mut buttons);
        match centred(ui, row, buttons)? {
            Click::Do(action) => return Some(action),
            Click::Zoom(zoom) => self.board.look(zoom),
        }
        None
    }
}

/// Shows `status`, in the window's own words where they name a click or a sign.
fn say(
    ui: &mut Ui,
    env: &Env,
    status: StatusLine,
    invitation: Option<String>,
    rect: Rect,
    geometry: &Geometry,
) {
    let (theme, text, StatusLine { subject, words, detail, meter, .. }) =
        (Theme::of(ui), env.text(), status);
    let caption = match (subject, meter) {
        (Subject::NoBoard, _) => return drop(card(ui, rect, Icon::WARNING, theme.caution, words)),
        (Subject::Hint, _) => {
            let label = card(ui, rect, Icon::BULB, theme.caution, words);
            // A screen reader has no use for marks, and gets the coordinates.
            return env
                .app
                .tip()
                .into_iter()
                .for_each(|tip| widgets::name_label(&label, text.say(tip)));
        }
        // Off the board, where it hides no cell and cannot be taken for a cell's number.
        (Subject::Peek, _) => return drop(card(ui, rect, Icon::EYE, theme.accent, words)),
        (Subject::Ruling(ruling), _) => {
            let (icon, colour) = match ruling {
                Ruling::Saved => (Icon::DICE, theme.good),
                _ => (Icon::WARNING, theme.caution),
            };
            return drop(card(ui, rect, icon, colour, words));
        }
        (_, Some(meter)) => {
            let parts: Vec<_> = [words].into_iter().chain(detail).collect();
            return progress(ui, rect, &parts.join(" · "), meter);
        }
        (Subject::Ready, _) => match invitation {
            Some(invitation) => format!("{}\n{invitation}", tr!(text, "dock-ready")),
            None => tr!(text, "dock-ready"),
        },
        (Subject::Paused, _) => tr!(text, "dock-paused"),
        (Subject::Odds, _) if geometry.fits_percentages() => tr!(text, "dock-odds"),
        (Subject::Odds, _) => tr!(text, "dock-odds-shades"),
        _ => words,
    };
    // A passing message has the same place, and would cut these words in half.
    if !env.messages.has_passing() {
        widgets::caption(&mut centred_column(ui, rect.with_min_y(rect.top() + 6.0)), caption);
    }
}

fn bot_controls(ui: &mut Ui, env: &mut Env, rect: Rect) -> Option<Action> {
    let (text, mut pace) = (env.text(), env.app.settings().bot_pace);
    let stop = Button::new(tr!(text, "bot-stop")).primary();
    let paces = vec2(240.0, CONTROL_HEIGHT);
    let whole = Rect::from_center_size(rect.center(), paces + vec2(8.0 + stop.width(ui), 0.0));
    let mut row = row_from_left(ui, whole);
    row.allocate_ui(paces, |ui| {
        if widgets::segmented(ui, &mut pace, Pace::ALL.map(|pace| (pace, text.say(&pace)))) {
            env.app.change_settings(|settings| settings.bot_pace = pace);
        }
    });
    row.add(stop).clicked().then_some(Action::Cancel)
}

/// A row of buttons in the middle of `rect`. Returns the value of the one clicked.
fn centred<T>(ui: &mut Ui, rect: Rect, buttons: Vec<(T, Button)>) -> Option<T> {
    let gap = ui.spacing().item_spacing.x;
    let width = buttons.iter().map(|(_, button)| button.width(ui) + gap).sum::<f32>() - gap;
    let mut row = row_from_left(ui, rect.with_min_x((rect.center().x - width / 2.0).round()));
    buttons
        .into_iter()
        .filter_map(|(value, button)| row.add(button).clicked().then_some(value))
        .last()
}

fn progress(ui: &mut Ui, rect: Rect, words: &str, fraction: f32) {
    let bar = Rect::from_center_size(rect.center_top() + vec2(0.0, 13.0), vec2(280.0, 6.0));
    widgets::progress_bar(&mut centred_column(ui, bar), words, fraction);
    widgets::caption(&mut centred_column(ui, rect.with_min_y(bar.bottom() + 8.0)), words);
}

/// A sentence on a card that is no larger than it needs to be.
fn card(
    ui: &mut Ui,
    room: Rect,
    icon: Icon,
    colour: egui::Color32,
    words: String,
) -> egui::Response {
    const BESIDE: f32 = 60.0;
    let theme = Theme::of(ui);
    let size = widgets::prose_size(ui, &words, room.width() - BESIDE);
    let size = (size + vec2(BESIDE + 1.0, 22.0)).min(room.size()).ceil();
    let card = Rect::from_min_size(room.center_top() - vec2(size.x / 2.0, 0.0), size);
    widgets::paint_card(ui.painter(), card, theme.card);
    icon.paint(ui.painter(), card.left_center() + vec2(23.0, 0.0), 20.0, colour);
    let inside = card.with_min_x(card.left() + 44.0).with_max_x(card.right() - 15.0);
    widgets::prose(ui, inside.shrink2(vec2(0.0, 6.0)), &[(words, theme.ink)], &[])
}
