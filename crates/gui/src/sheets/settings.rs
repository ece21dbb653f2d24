//! The core's table of settings, as switches and rows of choices.

use buscaminas_core::ui::{Choice, Program, Setting};
use egui::Ui;

use crate::env::Env;
use crate::widgets::{self, Switch};

pub(super) fn show(ui: &mut Ui, env: &mut Env) {
    ui.spacing_mut().item_spacing.y = 5.0;
    let settings = Setting::of(Program::Window);
    let first_option = settings.clone().find(|setting| setting.is_game_option());
    for setting in settings {
        if Some(setting) == first_option {
            widgets::menu_rule(ui);
        }
        if let Some(index) = control(ui, env, setting) {
            setting.choose(index, &mut env.app, env.now);
            ui.request_repaint();
        }
    }
    if let Some(caveat) = Setting::caveat(&env.app) {
        widgets::caption(ui, caveat.words);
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
