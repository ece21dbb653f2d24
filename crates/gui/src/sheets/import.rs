//! An import's progress, and then what came of it.

use std::time::Duration;

use buscaminas_core::tr;
use buscaminas_core::ui::{Import, ImportAction, Tone};
use egui::Ui;

use crate::env::Env;
use crate::widgets::{self, Button};

pub(super) fn show(import: &mut Import, ui: &mut Ui, env: &mut Env) {
    let text = env.text();
    import.update(Duration::ZERO, &mut env.app);
    for message in import.messages(text) {
        match message.tone {
            Tone::Plain => widgets::announce(&ui.label(message.words)),
            Tone::Quiet => drop(widgets::caption(ui, message.words)),
            _ => drop(widgets::fault(ui, message.words)),
        }
    }
    if let Some(fraction) = import.fraction() {
        widgets::progress_bar(ui, &tr!(text, "import-title"), fraction);
        ui.request_repaint_after(Import::FRAME);
    }
    // The sheet's cross closes it, so that needs a button only where there is no other.
    let all = import.actions();
    let shown = all.iter().filter(|&&action| action != ImportAction::Close || all.len() == 1);
    let buttons = shown.enumerate().map(|(index, &action)| {
        let button = Button::new(text.say(&action));
        (action, if index == 0 && all.len() > 1 { button.primary() } else { button })
    });
    if let Some(action) =
        widgets::button_row(ui, |ui| widgets::fitted_buttons(ui, buttons.collect()))
    {
        env.effects.extend(import.perform(action, &env.app));
    }
}

/// Stops `import` if it is running. Its sheet then stays, to tell how far it came.
pub(super) fn stop(import: &mut Import, env: &Env) -> Option<()> {
    import.fraction().map(|_| drop(import.perform(ImportAction::Stop, &env.app)))
}
