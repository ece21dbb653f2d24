//! The play screen's two menus.

use buscaminas_core::rules::Level;
use buscaminas_core::session::Title;
use buscaminas_core::ui::Action;
use egui::Response;

use super::KEYS;
use crate::art::Icon;
use crate::env::Env;
use crate::widgets::{MenuItem, menu, menu_rule};

pub(super) const MAIN: &[&[(Action, Icon)]] = &[
    &[(Action::NewGame, Icon::PLUS), (Action::Retry, Icon::RETRY), (Action::GiveUp, Icon::FLAG)],
    &[(Action::LightHint, Icon::BULB), (Action::Bot, Icon::BOT)],
    &[
        (Action::Records, Icon::TROPHY),
        (Action::History, Icon::FILM),
        (Action::Editor, Icon::PENCIL),
        (Action::EditBoard, Icon::MINE),
    ],
    &[(Action::CopyPosition, Icon::COPY), (Action::CopyCode, Icon::SHARE)],
    &[(Action::Settings, Icon::SLIDERS), (Action::Help, Icon::KEYBOARD)],
];

const OTHER_BOARDS: [(Action, Icon); 4] = [
    (Action::CustomBoard, Icon::SLIDERS),
    (Action::Daily, Icon::CALENDAR),
    (Action::Library, Icon::GRID),
    (Action::Open, Icon::FOLDER),
];

/// What to play.
pub(super) fn boards(button: &Response, env: &Env, title: &Title) -> Option<Action> {
    let (text, mut picked) = (env.text(), None);
    menu(button, 290.0, |ui| {
        for level in Level::ALL {
            let tick = (*title == Title::Random(level.spec())).then_some(Icon::CHECK);
            let item = MenuItem::new(tick, text.say(&level)).detail(text.say(&level.spec()));
            picked = picked.or(ui.add(item).clicked().then_some(Action::Level(level)));
        }
        menu_rule(ui);
        for (action, icon) in OTHER_BOARDS {
            picked = picked.or(ui.add(KEYS.item(text, action, icon)).clicked().then_some(action));
        }
    });
    picked
}
