//! The look, the language, and the options of the game. Every change is in force at once.

use buscaminas_core::rules::{FirstProbe, WinRule};
use buscaminas_core::store::{Settings, Theme};
use buscaminas_core::text::{Language, Say, Text};
use buscaminas_core::tr;
use egui::Ui;

use crate::env::Env;
use crate::widgets::{self, Switch, caption, segmented};

pub(super) fn show(ui: &mut Ui, env: &mut Env) {
    ui.spacing_mut().item_spacing.y = 5.0;
    appearance(ui, env);
    widgets::menu_rule(ui);
    game_options(ui, env);
}

fn appearance(ui: &mut Ui, env: &mut Env) {
    let text = env.text();
    let Settings { mut theme, mut animations, mut click_chords, .. } = *env.app.settings();
    if choose(ui, text, tr!(text, "settings-theme"), &mut theme, Theme::ALL.iter().copied()) {
        env.app.change_settings(|settings| settings.theme = theme);
    }
    // The command line may have overruled the saved language.
    let follows_system =
        env.app.settings().language.is_none() && text.language() == Language::of_system();
    let mut language = (!follows_system).then_some(text.language());
    let languages =
        Language::ALL.iter().map(|&language| (Some(language), language.own_name().into()));
    caption(ui, tr!(text, "settings-language"));
    if segmented(
        ui,
        &mut language,
        [(None, tr!(text, "settings-system-language"))].into_iter().chain(languages),
    ) {
        env.app.set_language(language);
    }
    ui.add_space(4.0);
    if ui.add(Switch::row(&mut animations, tr!(text, "settings-animations"))).changed() {
        env.app.change_settings(|settings| settings.animations = animations);
    }
    if ui.add(Switch::row(&mut click_chords, tr!(text, "settings-click-chords"))).changed() {
        env.app.change_settings(|settings| settings.click_chords = click_chords);
    }
}

fn game_options(ui: &mut Ui, env: &mut Env) {
    let (text, mut options) = (env.text(), env.app.options());
    ui.add(Switch::row(&mut options.no_guess, tr!(text, "settings-no-guess")));
    ui.add(Switch::row(&mut options.expansion, tr!(text, "settings-expansion")));
    ui.add(Switch::row(&mut options.question_marks, tr!(text, "settings-question-marks")));
    let mut flags_win = options.win == WinRule::Conjecture;
    ui.add(Switch::row(&mut flags_win, tr!(text, "settings-flags-win")));
    options.win = if flags_win { WinRule::Conjecture } else { WinRule::Classic };
    ui.add_space(2.0);
    ui.add_enabled_ui(!options.no_guess, |ui| {
        let mut implied = FirstProbe::Opening;
        let chosen = if options.no_guess { &mut implied } else { &mut options.first_probe };
        let policies = [FirstProbe::Opening, FirstProbe::Safe, FirstProbe::Risky];
        choose(ui, text, tr!(text, "settings-first-probe"), chosen, policies);
    });
    if options != env.app.options() {
        env.app.set_options(options, env.now);
    }
    if env.app.options_wait() {
        caption(ui, tr!(text, "options-wait"));
    }
}

fn choose<T: Copy + PartialEq + Say>(
    ui: &mut Ui,
    text: Text,
    name: String,
    chosen: &mut T,
    options: impl IntoIterator<Item = T>,
) -> bool {
    caption(ui, name);
    let changed =
        segmented(ui, chosen, options.into_iter().map(|option| (option, text.say(&option))));
    ui.add_space(4.0);
    changed
}
