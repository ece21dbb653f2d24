//! The dialogs that open above any screen. The game's clock waits while one is open.

mod custom;
mod export;
mod figures;
mod help;
mod import;
mod open;
mod save;
mod settings;

use buscaminas_core::tr;
use buscaminas_core::ui::{Figure, Import};
pub(crate) use custom::CustomSheet;
use egui::Context;
pub(crate) use export::ExportSheet;
pub(crate) use help::{HelpSheet, Part};
pub(crate) use open::OpenSheet;
pub(crate) use save::SaveForm;

use crate::env::Env;
use crate::widgets::sheet;

pub(crate) enum Sheet {
    Custom(CustomSheet),
    Export(ExportSheet),
    Figures(Vec<Figure>),
    Help(HelpSheet),
    Import(Box<Import>),
    Open(OpenSheet),
    Settings,
}

impl Sheet {
    /// Returns `None` once it is closed.
    pub(crate) fn show(&mut self, ctx: &Context, env: &mut Env) -> Option<()> {
        let text = env.text();
        let (title, width) = match self {
            Self::Custom(_) => (tr!(text, "custom-title"), 380.0),
            Self::Export(_) => (tr!(text, "export-title"), 450.0),
            Self::Figures(_) => (tr!(text, "do-figures"), 520.0),
            Self::Help(help) => help.title_and_width(text),
            Self::Import(_) => (tr!(text, "import-title"), 470.0),
            Self::Open(_) => (tr!(text, "open-title"), 460.0),
            Self::Settings => (tr!(text, "do-settings"), settings::width(ctx)),
        };
        let shown = sheet(ctx, text, &title, width, |ui| match self {
            Self::Custom(custom) => custom.show(ui, env),
            Self::Export(export) => export.show(ui, env),
            Self::Figures(all) => figures::show(ui, all),
            Self::Help(help) => help.show(ui, env),
            Self::Import(running) => import::show(running, ui, env),
            Self::Open(open) => open.show(ui, env),
            Self::Settings => settings::show(ui, env),
        });
        match self {
            Self::Import(running) => shown.or_else(|| import::stop(running, env)),
            _ => shown,
        }
    }
}
