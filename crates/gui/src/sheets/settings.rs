//! The core's table of settings, as switches and rows of choices.

use buscaminas_core::ui::{Choice, Program, Section, Setting};
use egui::{Context, Separator, Ui, vec2};

use crate::env::Env;
use crate::widgets::{self, Switch, WIDE};

const COLUMN: f32 = 372.0;
const GUTTER: f32 = 32.0;

/// Where the window has room, the sections stand in two columns.
pub(super) fn width(ctx: &Context) -> f32 {
    if ctx.content_rect().width() >= WIDE { 2.0 * COLUMN + GUTTER } else { 440.0 }
}

pub(super) fn show(ui: &mut Ui, env: &mut Env) {
    let columns = if ui.content_rect().width() >= WIDE { 2 } else { 1 };
    ui.spacing_mut().item_spacing = vec2(GUTTER, 5.0);
    ui.columns(columns, |columns| {
        for (section, settings) in Setting::sections(Program::Window) {
            let is_right = matches!(section, Section::Rules | Section::Racing);
            let ui = &mut columns[if is_right { columns.len() - 1 } else { 0 }];
            ui.vertical(|ui| show_section(ui, env, section, settings));
        }
    });
    if let Some(caveat) = Setting::caveat(&env.app) {
        widgets::caption(ui, caveat.words);
    }
}

fn show_section(ui: &mut Ui, env: &mut Env, section: Section, settings: Vec<Setting>) {
    ui.add_space(8.0);
    widgets::subheading(ui, env.text().say(&section));
    ui.add(Separator::default().spacing(2.0));
    for setting in settings {
        if let Some(index) = control(ui, env, setting) {
            setting.choose(index, &mut env.app, env.now);
            ui.request_repaint();
        }
    }
}

/// Returns the place of the choice that the player picks.
fn control(ui: &mut Ui, env: &Env, setting: Setting) -> Option<usize> {
    let (label, choices) = (env.text().say(&setting), setting.choices(env.text()));
    let mut chosen = setting.chosen(&env.app);
    if Choice::is_switch(&choices) {
        let mut is_on = chosen == 1;
        return ui.add(Switch::row(&mut is_on, label)).changed().then_some(is_on.into());
    }
    ui.add_space(4.0);
    widgets::caption(ui, label);
    let labels = choices.into_iter().map(|choice| choice.label).enumerate();
    let changed = widgets::segmented(ui, &mut chosen, labels);
    ui.add_space(2.0);
    changed.then_some(chosen)
}
