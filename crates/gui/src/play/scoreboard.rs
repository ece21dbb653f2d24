//! The middle of the header: the counter, the face and the clock.

use buscaminas_core::rules::Ending;
use buscaminas_core::session::Phase;
use buscaminas_core::tr;
use buscaminas_core::ui::{Action, Scoreboard};
use egui::accesskit::Role;
use egui::{Align2, Color32, Rect, Sense, Ui, WidgetInfo, pos2, vec2};

use super::KEYS;
use crate::art::{self, Face, Icon};
use crate::env::Env;
use crate::theme::{self, Relief, Theme};
use crate::widgets::{self, Depth};

const FACE: f32 = 44.0;
const COUNTER: f32 = 96.0;
pub(super) const SCOREBOARD: f32 = FACE + 2.0 * COUNTER;

pub(super) fn paint_scoreboard(
    ui: &mut Ui,
    env: &Env,
    scoreboard: &Scoreboard,
    rect: Rect,
) -> Option<Action> {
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
