//! The dialogs and pages that open over the game.

mod analysis;
mod copied;
mod custom;
pub(crate) mod editor;
mod field;
mod figures;
mod form;
mod help;
mod history;
mod import;
mod learn;
mod library;
mod list;
mod luck;
mod menu;
mod open;
mod pickers;
mod question;
mod ranked;
mod records;
mod rules;
mod settings;
mod viewer;

use buscaminas_core::ui::{self, Play};
pub(crate) use copied::Copied;
pub(crate) use help::Help;
pub(crate) use open::{open, open_or_tell};
pub(crate) use question::Question;

use crate::context::Context;
use crate::screen::Screen;

/// The terminal's picture of `wanted`.
pub(crate) fn build(
    wanted: ui::Screen,
    play: &Play,
    cx: &mut Context<'_>,
) -> Option<Box<dyn Screen>> {
    Some(match wanted {
        ui::Screen::Viewer(viewer) => Box::new(viewer::ViewerPage::new(*viewer)),
        ui::Screen::Analysis(state) => Box::new(analysis::AnalysisPage::new(*state, cx.text())),
        ui::Screen::Figures(figures) => Box::new(figures::FiguresDialog::new(figures)),
        ui::Screen::Records => Box::new(records::RecordsPage::load(cx)),
        ui::Screen::History => {
            Box::new(history::HistoryPage::new(ui::History::load(cx.app, cx.now), cx))
        }
        ui::Screen::ImportedGames => {
            Box::new(history::HistoryPage::new(ui::History::of_imported(cx.app, cx.now), cx))
        }
        ui::Screen::Library => Box::new(library::LibraryPage::load(cx)),
        ui::Screen::CustomBoard => {
            Box::new(custom::CustomDialog::like(cx.app.settings().board, cx.text()))
        }
        ui::Screen::Open => Box::<open::OpenDialog>::default(),
        ui::Screen::Export(replay) => Box::new(Question::export(cx.text(), &replay)),
        ui::Screen::Import(import) => Box::new(import::ImportDialog::new(*import)),
        ui::Screen::Settings => Box::<settings::SettingsDialog>::default(),
        ui::Screen::Luck => Box::new(luck::LuckDialog::new(cx.app)),
        ui::Screen::Menu => Box::new(menu::Menu::of_game(play, cx)),
        ui::Screen::Help if cx.editor.is_open => Box::new(editor::help(cx.text())),
        ui::Screen::Help => Box::new(rules::RulesPage),
        ui::Screen::Learn(topic) => Box::new(learn::LearnPage::new(topic, cx)),
        _ => return None,
    })
}
