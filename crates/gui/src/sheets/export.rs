//! Writing a game to a replay file.

use buscaminas_core::replay::Replay;
use buscaminas_core::store;
use buscaminas_core::tr;
use egui::Ui;

use super::SaveForm;
use crate::env::Env;

pub(crate) struct Export {
    replay: Replay,
    form: SaveForm,
}

impl Export {
    pub(crate) fn of(replay: Replay) -> Box<Self> {
        Box::new(Self { replay, form: SaveForm::suggesting("buscaminas-replay.ron".as_ref()) })
    }

    pub(super) fn show(&mut self, ui: &mut Ui, env: &mut Env) {
        let text = env.text();
        let fields = [self.form.path_field(ui, text)];
        let (tip, title) = (tr!(text, "export-tip"), tr!(text, "export-title"));
        let Some(overwrite) = self.form.finish(ui, env, &fields, tip, Some(title)) else {
            return;
        };
        let path = self.form.path();
        match store::write_replay(&path, &self.replay, overwrite) {
            Ok(losses) => {
                env.messages.say(tr!(text, "save-done", path = path.display()));
                losses.iter().for_each(|loss| env.messages.warn(text.say(loss)));
                ui.close();
            }
            Err(error) => self.form.fail(error),
        }
    }
}
