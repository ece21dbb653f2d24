//! The play screen's two menus.

use buscaminas_core::rules::Level;
use buscaminas_core::session::{Phase, Title};
use buscaminas_core::text::Text;
use egui::{Id, Response, Ui};

use super::{Action, KEYS};
use crate::art::Icon;
use crate::env::Env;
use crate::records::Tab;
use crate::widgets::{MenuItem, menu, menu_rule, menu_with_id};

/// Names the main menu, so that a key can open it.
pub(super) fn main_id() -> Id {
    Id::unique("main menu")
}

/// What to play.
pub(super) fn boards(button: &Response, env: &mut Env) -> Option<Action> {
    let (text, title) = (env.text(), env.view().title());
    let mut items = Items { text, picked: None };
    menu(button, 290.0, |ui| {
        for level in Level::ALL {
            let tick = (title == Title::Random(level.spec())).then_some(Icon::CHECK);
            if ui
                .add(MenuItem::new(tick, text.say(&level)).detail(text.say(&level.spec())))
                .clicked()
            {
                items.picked = Some(Action::Level(level));
            }
        }
        menu_rule(ui);
        items.add(ui, Action::CustomBoard, Icon::SLIDERS, true);
        items.add(ui, Action::Daily, Icon::CALENDAR, true);
        items.add(ui, Action::Library, Icon::GRID, true);
        items.add(ui, Action::Open, Icon::FOLDER, true);
    });
    items.picked
}

/// Everything else.
pub(super) fn main(button: &Response, env: &mut Env) -> Option<Action> {
    let phase = env.view().phase();
    let is_live = matches!(phase, Phase::Ready | Phase::Playing);
    let mut items = Items { text: env.text(), picked: None };
    menu_with_id(main_id(), button, 290.0, |ui| {
        items.add(ui, Action::NewGame, Icon::PLUS, true);
        items.add(ui, Action::Retry, Icon::RETRY, phase != Phase::Ready);
        items.add(ui, Action::GiveUp, Icon::FLAG, is_live);
        menu_rule(ui);
        items.add(ui, Action::Nudge, Icon::BULB, is_live);
        items.add(ui, Action::Bot, Icon::BOT, is_live);
        menu_rule(ui);
        items.add(ui, Action::Records(Tab::Records), Icon::TROPHY, true);
        items.add(ui, Action::Records(Tab::History), Icon::FILM, true);
        items.add(ui, Action::Editor, Icon::PENCIL, true);
        items.add(ui, Action::EditBoard, Icon::MINE, true);
        menu_rule(ui);
        items.add(ui, Action::CopyPosition, Icon::COPY, phase != Phase::Paused);
        items.add(ui, Action::CopyCode, Icon::SHARE, true);
        menu_rule(ui);
        items.add(ui, Action::Settings, Icon::SLIDERS, true);
        items.add(ui, Action::Help, Icon::KEYBOARD, true);
    });
    items.picked
}

struct Items {
    text: Text,
    picked: Option<Action>,
}

impl Items {
    fn add(&mut self, ui: &mut Ui, action: Action, icon: Icon, enabled: bool) {
        if ui.add_enabled(enabled, KEYS.item(self.text, action, icon)).clicked() {
            self.picked = Some(action);
        }
    }
}
