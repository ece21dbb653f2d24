//! The records of each kind of game, and the history of every game.

mod groups;
mod history;
mod pickers;
mod plots;

use buscaminas_core::app::{App, Now};
use buscaminas_core::text::{Say, Text};
use buscaminas_core::tr;
use buscaminas_core::ui::{
    Confirmation, Deletion, GameAction, History, Message, Records, Screen, Tone,
};
use egui::{Key, Ui, vec2};

use self::history::Wish;
use crate::art::Icon;
use crate::env::Env;
use crate::keys::{Keymap, plain};
use crate::sheets::HelpSheet;
use crate::widgets::{self, Button, CONTROL_HEIGHT, Page};

pub(crate) struct RecordsScreen {
    tab: Tab,
    records: Records,
    history: History,
    /// The question before anything is deleted.
    asked: Option<Confirmation>,
    /// What it is about.
    to_delete: Option<Deletion>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Tab {
    Records,
    History,
}

#[derive(Clone, Copy, PartialEq)]
enum Action {
    Help,
    Back,
}

const KEYS: Keymap<Action> = Keymap(&[
    (Action::Help, &[plain(Key::F1), plain(Key::Questionmark)]),
    (Action::Back, &[plain(Key::Escape)]),
]);

impl Say for Action {
    fn say(&self, text: Text) -> String {
        match self {
            Self::Help => tr!(text, "page-keys"),
            Self::Back => tr!(text, "page-back"),
        }
    }
}

impl RecordsScreen {
    pub(crate) fn load(tab: Tab, history: fn(&mut App, Now) -> History, env: &mut Env) -> Self {
        let (records, history) = (Records::load(&mut env.app), history(&mut env.app, env.now));
        Self { tab, records, history, asked: None, to_delete: None }
    }

    pub(crate) fn help(text: Text) -> HelpSheet {
        HelpSheet::Page(KEYS.help(text))
    }

    pub(crate) fn show(&mut self, ui: &mut Ui, env: &mut Env) {
        let (text, page) = (env.text(), Page::of(ui).at_reading_width());
        let clicked = self.title_bar(ui, env, &page);
        for action in KEYS.pressed(ui, |_| false).into_iter().chain(clicked) {
            env.show(match action {
                Action::Help => Screen::Help,
                Action::Back => Screen::Play,
            });
        }
        let asked = match self.tab {
            _ if self.show_placeholder(ui, env, &page) => None,
            Tab::Records => groups::show(ui, env, &page, &mut self.records)
                .map(|game| Wish::Do(GameAction::Watch, game)),
            Tab::History => history::show(ui, env, &page, &mut self.history),
        };
        match asked {
            Some(Wish::Do(action, game)) => {
                env.effects.extend(action.perform(game, &mut env.app, env.now));
            }
            Some(Wish::Delete(game, question)) => {
                (self.to_delete, self.asked) = (Some(Deletion::Game(game)), Some(question));
            }
            None => {}
        }
        if widgets::confirm(ui, text, &mut self.asked)
            && let Some(what) = self.to_delete.take()
        {
            env.effects.extend(self.history.delete(what, &mut env.app, env.now));
            self.records = Records::load(&mut env.app);
        }
    }

    /// Says why the tab has nothing to list, if it has nothing.
    fn show_placeholder(&self, ui: &mut Ui, env: &mut Env, page: &Page) -> bool {
        let text = env.text();
        let placeholder = match self.tab {
            Tab::Records => self.records.placeholder(text),
            Tab::History => self.history.placeholder(text),
        };
        let Some(Message { tone, words, .. }) = placeholder else { return false };
        let (icon, title) = match self.tab {
            _ if tone == Tone::Bad => (Icon::WARNING, tr!(text, "records-unreadable")),
            Tab::Records => (Icon::TROPHY, tr!(text, "records-empty")),
            Tab::History => (Icon::FILM, tr!(text, "history-empty")),
        };
        let play = Button::new(tr!(text, "custom-play")).icon(Icon::PLAY);
        if widgets::empty_state(ui, page.body, icon, [title, words], play) {
            env.show(Screen::Play);
        }
        true
    }

    fn title_bar(&mut self, ui: &mut Ui, env: &mut Env, page: &Page) -> Option<Action> {
        let (text, mut row) = (env.text(), page.buttons(ui, 0.0));
        let clear = match self.history.filter().lists_imported() {
            true => Button::tool(Icon::TRASH, tr!(text, "history-remove")),
            false => Button::tool(Icon::TRASH, tr!(text, "history-clear")),
        };
        if row.add(clear.enabled(self.history.has_games())).clicked() {
            (self.to_delete, self.asked) =
                (Some(Deletion::All), Some(self.history.confirm_clear(&mut env.app)));
        }
        let tabs =
            [(Tab::Records, tr!(text, "do-records")), (Tab::History, tr!(text, "do-history"))];
        row.allocate_ui(vec2(230.0, CONTROL_HEIGHT), |ui| {
            widgets::segmented(ui, &mut self.tab, tabs)
        });
        let back = KEYS.button(text, Action::Back, Icon::BACK);
        let title = if page.is_narrow { String::new() } else { tr!(text, "records-title") };
        page.title(ui, &row, back, &title, "").then_some(Action::Back)
    }
}
