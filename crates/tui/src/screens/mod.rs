//! The dialogs and pages that open over the game.

mod copied;
mod custom;
mod field;
mod help;
mod history;
mod list;
mod maps;
mod menu;
mod open;
mod question;
mod records;
mod settings;
mod viewer;

pub(crate) use copied::Copied;
pub(crate) use custom::CustomBoard;
pub(crate) use help::Help;
pub(crate) use history::History;
pub(crate) use maps::Maps;
pub(crate) use menu::Menu;
pub(crate) use open::{Open, open, open_or_tell};
pub(crate) use question::Question;
pub(crate) use records::Records;
pub(crate) use settings::Settings;
pub(crate) use viewer::Viewer;
