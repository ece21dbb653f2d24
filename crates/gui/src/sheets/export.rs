//! Writing a game to a replay file.

use buscaminas_core::replay::Replay;
use buscaminas_core::store;
use buscaminas_core::tr;
use buscaminas_core::ui::exported;
use egui::Ui;

use super::SaveForm;
use crate::env::Env;

pub(crate) struct ExportSheet {
    replay: Box<Replay>,
    form: SaveForm,
}

impl ExportSheet {
    pub(crate) fn new(replay: Box<Replay>) -> Self {
        Self { replay, form: SaveForm::suggesting("buscaminas-replay.ron".as_ref()) }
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
                env.effects.extend(exported(&path, &losses, text));
                ui.close();
            }
            Err(error) => self.form.fail(error),
        }
    }
}
