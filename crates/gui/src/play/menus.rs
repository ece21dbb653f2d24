//! The play screen's menus.

use buscaminas_core::rules::{Level, Spec};
use buscaminas_core::session::Title;
use buscaminas_core::text::Text;
use buscaminas_core::tr;
use buscaminas_core::ui::{Action, Luck, LuckControl};
use egui::{Context, Id, Popup, Response};

use super::KEYS;
use crate::art::Icon;
use crate::env::Env;
use crate::widgets::{MenuItem, menu, menu_caption, menu_rule, menu_with_id};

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

const OTHER_BOARDS: [(Action, Icon); 6] = [
    (Action::CustomBoard, Icon::SLIDERS),
    (Action::Daily, Icon::CALENDAR),
    (Action::Library, Icon::GRID),
    (Action::Open, Icon::FOLDER),
    (Action::Analyze, Icon::PERCENT),
    (Action::Learn, Icon::CAP),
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
        let (action, spec) = (Action::RANKING_BEGINNER, Spec::RANKING_BEGINNER);
        let tick = (*title == Title::Random(spec)).then_some(Icon::CHECK);
        let item = MenuItem::new(tick, text.say(&action)).detail(text.say(&spec));
        picked = picked.or(ui.add(item).clicked().then_some(action));
        let tick = (*title == Title::Random(Spec::EVIL)).then_some(Icon::CHECK);
        let item = MenuItem::new(tick, text.say(&Action::Evil)).detail(text.say(&Spec::EVIL));
        picked = picked.or(ui.add(item).clicked().then_some(Action::Evil));
        menu_rule(ui);
        for (action, icon) in OTHER_BOARDS {
            picked = picked.or(ui.add(KEYS.item(text, action, icon)).clicked().then_some(action));
        }
    });
    picked
}

/// How much luck there should be, with a line on each answer.
pub(super) fn luck(button: &Response, text: Text, control: &LuckControl) -> Option<Action> {
    let mut picked = None;
    menu_with_id(luck_id(), button, 366.0, |ui| {
        menu_caption(ui, text.say(&Action::ChooseLuck));
        for &luck in Luck::ALL {
            let tick = (luck == control.chosen).then_some(Icon::CHECK);
            let item = MenuItem::new(tick, text.say(&luck)).explained(luck.explain(text));
            picked = picked.or(ui.add(item).clicked().then_some(Action::Luck(luck)));
        }
        if !control.is_in_force {
            menu_caption(ui, tr!(text, "options-wait"));
        }
    });
    picked
}

/// Opens the menu of [`luck`], as a click on its button does.
pub(crate) fn open_luck_menu(ctx: &Context) {
    Popup::open_id(ctx, luck_id());
}

fn luck_id() -> Id {
    Id::unique("luck menu")
}
