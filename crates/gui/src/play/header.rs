//! The header: the board's name and its luck, the counters and the face, and tools.

use buscaminas_core::rules::Ending;
use buscaminas_core::session::{Phase, Title};
use buscaminas_core::tr;
use buscaminas_core::ui::{Action, Scoreboard};
use egui::accesskit::Role;
use egui::{Align2, Color32, Rect, Sense, Ui, WidgetInfo, pos2, vec2};

use super::{Areas, KEYS, PlayScreen, menus};
use crate::art::{self, Face, Icon};
use crate::env::Env;
use crate::theme::{self, Relief, Theme};
use crate::widgets::{self, Button, Depth, row_from_left, row_from_right};

/// Room for the longest level's name and the luck, which the scoreboard moves aside for.
const CHOICES: f32 = 284.0;
const FACE: f32 = 44.0;
const COUNTER: f32 = 96.0;
const SCOREBOARD: f32 = FACE + 2.0 * COUNTER;

impl PlayScreen {
    pub(super) fn header(
        &self,
        ui: &mut Ui,
        env: &Env,
        counters: &Scoreboard,
        areas: &Areas,
    ) -> Option<Action> {
        let whole = areas.header;
        let (top, bottom) = match areas.is_narrow {
            true => (whole.with_max_y(whole.top() + 38.0), whole.with_min_y(whole.bottom() - 44.0)),
            false => (whole, whole),
        };
        let mut scoreboard = Rect::from_center_size(bottom.center(), vec2(SCOREBOARD, 40.0));
        if !areas.is_narrow {
            scoreboard = scoreboard
                .translate(vec2((whole.left() + CHOICES - scoreboard.left()).max(0.0), 0.0));
        }
        let choices_end =
            if areas.is_narrow { whole.right() - 42.0 } else { scoreboard.left() - 8.0 };
        let chosen = self.choices(&mut row_from_left(ui, top.with_max_x(choices_end)), env);
        let restarted = paint_scoreboard(ui, env, counters, scoreboard);

        let mut corner = row_from_right(ui, top);
        corner.spacing_mut().item_spacing.x = 4.0;
        let check = |action| self.state.check(action, &env.app, env.now);
        let picked = widgets::main_menu(&mut corner, env.text(), &KEYS, menus::MAIN, check);
        let used = if areas.is_narrow {
            interactions(&mut row_from_left(ui, bottom), env);
            let mut corner = row_from_right(ui, bottom);
            corner.spacing_mut().item_spacing.x = 2.0;
            self.tools(&mut corner, env, scoreboard.right())
        } else {
            let mut beside = row_from_left(ui, top.with_min_x(scoreboard.right() + 6.0));
            let counter = interactions(&mut beside, env);
            self.tools(&mut corner, env, counter.right())
        };
        chosen.or(restarted).or(picked).or(used)
    }

    /// Adds them from the right, as far as `limit`.
    fn tools(&self, ui: &mut Ui, env: &Env, limit: f32) -> Option<Action> {
        let tool = |action, icon| self.button(env, action, icon).quiet();
        let pause = match env.view().phase() {
            Phase::Paused => Button::tool(Icon::PLAY, tr!(env.text(), "pause-end")),
            _ => tool(Action::Pause, Icon::PAUSE).icon_only(true),
        };
        let is_aiming = self.state.aim(&env.app, env.now).is_some();
        let peek = tool(Action::Peek, Icon::EYE).selected(is_aiming);
        let paused = ui.add(pause).clicked().then_some(Action::Pause);
        let is_cramped = ui.cursor().right() - peek.width(ui) < limit;
        paused.or(ui.add(peek.icon_only(is_cramped)).clicked().then_some(Action::Peek))
    }

    fn choices(&self, ui: &mut Ui, env: &Env) -> Option<Action> {
        let (text, title) = (env.text(), env.view().title());
        if env.app.is_play_test() {
            let back = Button::new(tr!(text, "editor-return")).icon(Icon::BACK).primary();
            let back = ui.add(back.key(KEYS.name(text, Action::Editor)));
            return back.clicked().then_some(Action::Editor);
        }
        let name = match &title {
            Title::Random(spec) if spec.level().is_none() => text.say(&spec.size()),
            Title::Daily(_) => text.say(&Action::Daily),
            title => text.say(title),
        };
        ui.spacing_mut().item_spacing.x = 2.0;
        let boards = ui.add(Button::drop_down(name, ui.available_width()));
        let picked = menus::boards(&boards, env, &title);
        let Some(luck) = self.state.luck(&env.app, env.now) else { return picked };
        let question = text.say(&Action::ChooseLuck);
        let button = Button::drop_down(&luck.label, ui.available_width()).quiet().about(&question);
        let key = KEYS.name(text, Action::ChooseLuck);
        let button = ui.add(button).on_hover_text(format!("{question} ({key})"));
        picked.or(menus::luck(&button, text, &luck))
    }
}

fn paint_scoreboard(ui: &mut Ui, env: &Env, scoreboard: &Scoreboard, rect: Rect) -> Option<Action> {
    let (theme, text, view) = (Theme::of(ui), env.text(), env.view());
    if theme.relief == Relief::Rounded {
        ui.painter().rect(rect, 20, theme.card, (1.0, theme.line), egui::StrokeKind::Inside);
    }
    let (flags, mines, clock) = (view.shown_flags(), view.mines(), scoreboard.clock.clone());
    match scoreboard.mines_left {
        Some(left) => Counter {
            icon: Icon::MINE,
            colour: theme.ink,
            figures: if theme.relief == Relief::Bevelled {
                format!("{left:03}")
            } else {
                left.to_string()
            },
            name: format!("{}: {left}", tr!(text, "figure-mines-left")),
        },
        None => Counter {
            icon: Icon::FLAG,
            colour: theme.bad,
            figures: format!("{flags}/{mines}"),
            name: tr!(text, "header-flags", flags = flags, mines = mines),
        },
    }
    .show(ui, rect.with_max_x(rect.left() + COUNTER));
    let name = tr!(text, "header-clock", time = &clock);
    Counter { icon: Icon::CLOCK, colour: theme.accent, figures: clock, name }
        .show(ui, rect.with_min_x(rect.right() - COUNTER));
    face(ui, env, Rect::from_center_size(rect.center(), vec2(FACE, FACE)))
        .then_some(Action::NewGame)
}

struct Counter {
    icon: Icon,
    colour: Color32,
    figures: String,
    name: String,
}

impl Counter {
    fn show(self, ui: &Ui, rect: Rect) {
        let (theme, painter) = (Theme::of(ui), ui.painter());
        if theme.relief == Relief::Bevelled {
            let display = rect.shrink2(vec2(5.0, 2.0));
            widgets::paint_bevel(painter, display, 2.0, Depth::Sunken, Color32::BLACK);
            art::paint_lamps(painter, display.shrink(5.0), &self.figures);
        } else {
            // Long figures take the icon's place, and then shrink.
            let length = self.figures.len() as f32;
            let icon = if length <= 7.0 { 21.0 } else { 0.0 };
            let size = ((COUNTER - 14.0 - icon) / (length * 0.62)).min(17.0).floor();
            let figures = painter.layout_no_wrap(self.figures, theme::bold(size), theme.ink);
            let whole =
                Align2::CENTER_CENTER.anchor_size(rect.center(), figures.size() + vec2(icon, 0.0));
            if icon > 0.0 {
                self.icon.paint(
                    painter,
                    pos2(whole.left() + 8.0, rect.center().y),
                    17.0,
                    self.colour,
                );
            }
            painter.galley(whole.min + vec2(icon, 0.0), figures, theme.ink);
        }
        let response = ui.interact(rect, ui.scope_id().with(self.icon), Sense::hover());
        widgets::name_label(&response.on_hover_text(&self.name), self.name);
    }
}

/// The new-game button. Says whether it was clicked.
fn face(ui: &mut Ui, env: &Env, rect: Rect) -> bool {
    let (theme, text) = (Theme::of(ui), env.text());
    let response = ui.interact(rect, ui.scope_id().with("face"), Sense::click());
    let name = tr!(text, "header-face");
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, &name));
    let face = match env.view().phase() {
        Phase::Ended(Ending::Won(_)) => Face::Cool,
        Phase::Ended(Ending::Exploded { .. }) => Face::Dead,
        Phase::Ended(Ending::GaveUp) | Phase::NoBoard(_) => Face::Glum,
        Phase::Paused => Face::Asleep,
        Phase::Ready | Phase::Playing if !env.app.pointer().is_pressing() => Face::Smiling,
        Phase::Ready | Phase::Playing | Phase::Dealing => Face::Anxious,
    };
    let is_down = response.is_pointer_button_down_on();
    let side = match theme.relief {
        Relief::Rounded if is_down => FACE - 2.0,
        Relief::Rounded if response.hovered() => FACE + 6.0,
        Relief::Rounded => FACE + 2.0,
        Relief::Bevelled => {
            let depth = if is_down { Depth::Sunken } else { Depth::Raised };
            widgets::paint_bevel(ui.painter(), rect, 3.0, depth, theme.control);
            FACE - 14.0
        }
    };
    face.paint(ui.painter(), rect.center(), side);
    widgets::paint_focus(ui, &response);
    response.on_hover_text(format!("{name} ({})", KEYS.name(text, Action::NewGame))).clicked()
}

/// The count over its name.
fn interactions(ui: &mut Ui, env: &Env) -> Rect {
    let (ink, text, count) = (Theme::of(ui).faint_ink, env.text(), env.view().interactions());
    let (rect, response) = ui.allocate_exact_size(vec2(76.0, 32.0), Sense::hover());
    let (painter, label) = (ui.painter(), tr!(text, "figure-interactions"));
    painter.text(rect.center_top(), Align2::CENTER_TOP, count, theme::bold(14.0), ink);
    painter.text(rect.center_bottom(), Align2::CENTER_BOTTOM, label, theme::body(11.0), ink);
    let name = tr!(text, "header-interactions", count = count);
    widgets::name_label(&response.on_hover_text(&name), name);
    rect
}
