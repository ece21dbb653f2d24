//! The dialogs that open above any screen. The game's clock waits while one is open.

mod custom;
mod export;
mod help;
mod open;
mod save;
mod settings;

use buscaminas_core::session::{Board, Command};
use buscaminas_core::tr;
pub(crate) use custom::CustomBoard;
use egui::{Context, Key, Response, Ui};
pub(crate) use export::Export;
pub(crate) use help::{PageKeys, key_table};
pub(crate) use open::OpenSheet;
pub(crate) use save::SaveForm;

use crate::env::Env;
use crate::widgets::{holds_the_keyboard, sheet};

pub(crate) enum Sheet {
    Custom(CustomBoard),
    Export(Box<Export>),
    Help,
    Keys(PageKeys),
    Open(OpenSheet),
    Settings,
}

/// The sheet in view, if any.
#[derive(Default)]
pub(crate) struct Sheets {
    open: Option<Sheet>,
    /// The game that was paused for the sheet, and goes on when it closes.
    paused_game: Option<u64>,
}

impl Sheets {
    pub(crate) fn open(&mut self, sheet: Sheet, env: &mut Env) {
        self.open = Some(sheet);
        if env.pause() {
            self.paused_game = Some(env.app.game_number());
        }
    }

    pub(crate) fn show(&mut self, ctx: &Context, env: &mut Env) {
        let text = env.text();
        let stays = match &mut self.open {
            None => return,
            Some(Sheet::Help) => {
                sheet(ctx, text, &tr!(text, "do-help"), 780.0, |ui| help::show(ui, text))
            }
            Some(Sheet::Keys(keys)) => {
                sheet(ctx, text, &tr!(text, "page-keys"), 400.0, |ui| keys.show(ui))
            }
            Some(Sheet::Export(export)) => {
                sheet(ctx, text, &tr!(text, "export-title"), 450.0, |ui| export.show(ui, env))
            }
            Some(Sheet::Settings) => {
                sheet(ctx, text, &tr!(text, "do-settings"), 440.0, |ui| settings::show(ui, env))
            }
            Some(Sheet::Open(open)) => {
                sheet(ctx, text, &tr!(text, "open-title"), 460.0, |ui| open.show(ui, env))
            }
            Some(Sheet::Custom(custom)) => {
                sheet(ctx, text, &tr!(text, "custom-title"), 380.0, |ui| {
                    if let Some(spec) = custom.show(ui, text) {
                        env.app.play(Board::Random(spec), env.now);
                        ui.close();
                    }
                })
            }
        };
        if stays.is_none() {
            self.open = None;
            if self.paused_game.take() == Some(env.app.game_number()) {
                // Refused only if the game is no longer paused, which is as good.
                let _ = env.app.apply(Command::Resume, env.now);
            }
            ctx.request_repaint();
        }
    }
}

/// Keeps the keyboard in one of `fields`, and says whether Enter was pressed there.
pub(crate) fn type_into(ui: &Ui, fields: &[Response]) -> bool {
    let entered =
        fields.iter().any(Response::lost_focus) && ui.input(|input| input.key_pressed(Key::Enter));
    if !holds_the_keyboard(ui) && !ui.input(|input| input.pointer.any_down()) {
        fields.iter().take(1).for_each(Response::request_focus);
    }
    entered
}
