//! The header: the board's name and its luck, the counters and the face, and tools.

use buscaminas_core::session::{Phase, Title};
use buscaminas_core::tr;
use buscaminas_core::ui::{Action, Scoreboard};
use egui::{Align2, Rect, Sense, Ui, vec2};

use super::scoreboard::{SCOREBOARD, paint_scoreboard};
use super::{Areas, KEYS, PlayScreen, menus};
use crate::art::Icon;
use crate::env::Env;
use crate::theme::{self, Theme};
use crate::widgets::{self, Button, row_from_left, row_from_right};

/// Room for the longest level's name and the luck, which the scoreboard moves aside for.
const CHOICES: f32 = 284.0;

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

/// The count over its name.
fn interactions(ui: &mut Ui, env: &Env) -> Rect {
    let (ink, text, count) = (Theme::of(ui).faint_ink, env.text(), env.view().interactions());
    let (rect, response) = ui.allocate_exact_size(vec2(76.0, 32.0), Sense::hover());
    let (painter, label) = (ui.painter(), tr!(text, "header-count-name", count = count));
    painter.text(rect.center_top(), Align2::CENTER_TOP, count, theme::bold(14.0), ink);
    painter.text(rect.center_bottom(), Align2::CENTER_BOTTOM, label, theme::body(11.0), ink);
    let name = tr!(text, "header-interactions", count = count);
    widgets::name_label(&response.on_hover_text(&name), name);
    rect
}
