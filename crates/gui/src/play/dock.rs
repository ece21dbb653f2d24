//! The strip under the board: a sentence about the game, over the buttons that go with it.

use buscaminas_core::app::NoBoardChoice;
use buscaminas_core::session::{PEEK_TIME, Phase, Title};
use buscaminas_core::store::Pace;
use buscaminas_core::tr;
use egui::{Align, Layout, Rect, Ui, UiBuilder, vec2};

use super::{Action, Areas, KEYS, Play, ending};
use crate::art::Icon;
use crate::board::{Geometry, Zoom};
use crate::env::Env;
use crate::theme::Theme;
use crate::widgets::{self, Button, CONTROL_HEIGHT, row_from_left};

impl Play {
    pub(super) fn dock(
        &self,
        ui: &mut Ui,
        env: &mut Env,
        areas: &Areas,
        geometry: &Geometry,
    ) -> Option<Action> {
        if let Some(&summary) = env.view().summary() {
            return ending::show(ui, env, &summary, areas);
        }
        let buttons = areas.dock.with_max_y(areas.dock.top() + CONTROL_HEIGHT);
        let words = areas.dock.with_min_y(buttons.bottom() + 8.0);
        self.say(ui, env, words, geometry);
        let text = env.text();
        let cancel = || (Action::Cancel, Button::new(text.say(&NoBoardChoice::Cancel)));
        match env.view().phase() {
            Phase::NoBoard(_) => choose_without_a_board(ui, env, buttons, areas.is_narrow),
            _ if env.app.is_bot_playing() => steer_the_bot(ui, env, buttons),
            Phase::Dealing => return centred(ui, buttons, vec![cancel()]),
            _ if self.aiming => return centred(ui, buttons, vec![cancel()]),
            Phase::Paused => {
                let resume = Button::new(tr!(text, "pause-resume")).icon(Icon::PLAY).primary();
                let new_game = KEYS.button(text, Action::NewGame, Icon::PLUS);
                return centred(
                    ui,
                    buttons,
                    vec![(Action::Pause, resume), (Action::NewGame, new_game)],
                );
            }
            _ => return centred(ui, buttons, aids(env, geometry, areas.is_narrow)),
        }
        None
    }

    fn say(&self, ui: &mut Ui, env: &Env, rect: Rect, geometry: &Geometry) {
        let (theme, text, view) = (Theme::of(ui), env.text(), env.view());
        let aside = match (view.phase(), env.app.work(), env.app.tip()) {
            (Phase::NoBoard(why), ..) => {
                return notice(ui, rect, Icon::WARNING, theme.caution, text.say(&why));
            }
            (Phase::Paused, ..) => tr!(text, "dock-paused"),
            _ if env.app.is_bot_playing() && view.phase() != Phase::Dealing => {
                tr!(text, "dock-bot")
            }
            // Off the board, where it hides no cell and cannot be taken for a cell's number.
            _ if let Some(peek) = view.peek() => {
                let seconds = peek.remaining.min(PEEK_TIME).as_millis().div_ceil(1000) as usize;
                let words = tr!(text, "dock-peeking", seconds = seconds);
                return notice(ui, rect, Icon::EYE, theme.accent, words);
            }
            (_, Some(work), _) => return progress(ui, rect, &text.say(&work.task), work.fraction),
            _ if self.aiming => tr!(text, "dock-aim"),
            (.., Some(tip)) => return notice(ui, rect, Icon::BULB, theme.caution, text.say(tip)),
            _ if env.app.odds().is_some_and(|odds| !odds.is_exact()) => {
                tr!(text, "dock-odds-estimated")
            }
            _ if env.app.odds().is_some() && !geometry.fits_percentages() => {
                tr!(text, "dock-odds-shades")
            }
            _ if env.app.odds().is_some() => tr!(text, "dock-odds"),
            (Phase::Ready | Phase::Playing, ..) if let Some(blurb) = text.blurb(&view.title()) => {
                blurb
            }
            (Phase::Ready, ..) => match (view.title(), view.start()) {
                (daily @ Title::Daily(_), _) => tr!(text, "dock-daily", title = text.say(&daily)),
                (_, Some(_)) => tr!(text, "dock-start"),
                (_, None) => tr!(text, "dock-ready"),
            },
            _ => return cleared(ui, env, rect),
        };
        // A passing notice has the same place, and would cut these words in half.
        if !env.messages.has_news() {
            widgets::caption(&mut column(ui, rect.with_min_y(rect.top() + 6.0)), aside);
        }
    }
}

fn aids(env: &Env, geometry: &Geometry, is_narrow: bool) -> Vec<(Action, Button)> {
    let text = env.text();
    let is_large = geometry.invites_zoom();
    let aid =
        |action, icon| KEYS.button(text, action, icon).quiet().icon_only(is_narrow && is_large);
    let mut buttons = vec![
        (Action::Hint, aid(Action::Hint, Icon::BULB)),
        (Action::Odds, aid(Action::Odds, Icon::PERCENT).selected(env.app.shows_odds())),
        (Action::Undo, aid(Action::Undo, Icon::UNDO).enabled(env.view().can_undo())),
    ];
    if is_large {
        let zooms = Zoom::BUTTONS.map(|(zoom, icon)| (Action::Zoom(zoom), icon));
        buttons.extend(zooms.map(|(action, icon)| (action, aid(action, icon).icon_only(true))));
    }
    buttons
}

fn choose_without_a_board(ui: &mut Ui, env: &mut Env, rect: Rect, is_narrow: bool) {
    let option = |choice| Button::new(env.text().say(&choice));
    let buttons = vec![
        (NoBoardChoice::TryAgain, option(NoBoardChoice::TryAgain).primary()),
        (NoBoardChoice::Ordinary, option(NoBoardChoice::Ordinary)),
        (
            NoBoardChoice::Cancel,
            option(NoBoardChoice::Cancel).icon(Icon::CLOSE).icon_only(is_narrow),
        ),
    ];
    if let Some(choice) = centred(ui, rect, buttons) {
        env.app.choose(choice, env.now);
    }
}

fn steer_the_bot(ui: &mut Ui, env: &mut Env, rect: Rect) {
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
    if row.add(stop).clicked() {
        env.app.stop_bot();
    }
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

fn column(ui: &mut Ui, rect: Rect) -> Ui {
    ui.new_child(UiBuilder::new().max_rect(rect).layout(Layout::top_down(Align::Center)))
}

fn cleared(ui: &mut Ui, env: &Env, rect: Rect) {
    let (text, view) = (env.text(), env.view());
    let (left, safe) = (view.safe_cells_left(), view.size().cells() - view.mines());
    let mut words = tr!(text, "dock-cells-left", count = left);
    if let Some(aid) = view.aid() {
        words = format!("{words} · {}", text.say(&aid));
    }
    progress(ui, rect, &words, 1.0 - left as f32 / safe as f32);
}

fn progress(ui: &mut Ui, rect: Rect, words: &str, fraction: f32) {
    let bar = Rect::from_center_size(rect.center_top() + vec2(0.0, 13.0), vec2(280.0, 6.0));
    widgets::progress_bar(&mut column(ui, bar), words, fraction);
    widgets::caption(&mut column(ui, rect.with_min_y(bar.bottom() + 8.0)), words);
}

/// A sentence on a card that is no larger than it needs to be.
fn notice(ui: &mut Ui, room: Rect, icon: Icon, colour: egui::Color32, words: String) {
    const BESIDE: f32 = 60.0;
    let theme = Theme::of(ui);
    let font = crate::theme::body(widgets::PROSE_SIZE);
    let size = ui.painter().layout(words.clone(), font, theme.ink, room.width() - BESIDE).size();
    let size = (size + vec2(BESIDE + 1.0, 22.0)).min(room.size()).ceil();
    let card = Rect::from_min_size(room.center_top() - vec2(size.x / 2.0, 0.0), size);
    widgets::paint_card(ui.painter(), card, theme.card);
    icon.paint(ui.painter(), card.left_center() + vec2(23.0, 0.0), 20.0, colour);
    let inside = card.with_min_x(card.left() + 44.0).with_max_x(card.right() - 15.0);
    widgets::prose(ui, inside.shrink2(vec2(0.0, 6.0)), &[(words, theme.ink)], &[]);
}
