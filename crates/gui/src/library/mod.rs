//! The map library: the player's maps and the bundled ones, as cards.

mod card;

use std::collections::HashMap;

use buscaminas_core::text::{Say, Text};
use buscaminas_core::tr;
use buscaminas_core::ui::editor::EditorAction;
use buscaminas_core::ui::{Confirmation, MapAction, MapList, Screen};
use card::Card;
use egui::{Key, Rect, RichText, Ui, vec2};

use crate::art::Icon;
use crate::env::Env;
use crate::keys::{Keymap, command, plain};
use crate::sheets::HelpSheet;
use crate::theme::Theme;
use crate::widgets::{self, Page};

const NARROWEST_CARD: f32 = 256.0;
const GAP: f32 = 14.0;
/// Cards further out of sight than this are only empty room, so that thousands cost nothing.
const REACH: f32 = 6000.0;
/// The height of a row that has not been laid out yet.
const USUAL_HEIGHT: f32 = 300.0;
const MAX_FAULTS_TOLD: usize = 10;

pub(crate) struct LibraryScreen {
    maps: MapList,
    /// The height of each row of cards when it was last laid out, by its first map.
    heights: HashMap<usize, f32>,
    /// The map that the player last asked to delete, and the question before it is.
    to_delete: usize,
    asked: Option<Confirmation>,
}

#[derive(Clone, Copy, PartialEq)]
enum Action {
    New,
    Open,
    ShowMines,
    Help,
    Back,
}

const KEYS: Keymap<Action> = Keymap(&[
    (Action::New, &[command(Key::N)]),
    (Action::Open, &[command(Key::O)]),
    (Action::ShowMines, &[plain(Key::M)]),
    (Action::Help, &[plain(Key::F1), plain(Key::Questionmark)]),
    (Action::Back, &[plain(Key::Escape), plain(Key::L)]),
]);

impl Say for Action {
    fn say(&self, text: Text) -> String {
        match self {
            Self::New => text.say(&EditorAction::New),
            Self::Open => tr!(text, "do-open"),
            Self::ShowMines => text.say(&MapAction::ShowMines),
            Self::Help => tr!(text, "page-keys"),
            Self::Back => tr!(text, "page-back"),
        }
    }
}

impl LibraryScreen {
    pub(crate) fn load(env: &mut Env) -> Self {
        Self {
            maps: MapList::load(&mut env.app),
            heights: HashMap::new(),
            to_delete: 0,
            asked: None,
        }
    }

    pub(crate) fn help(text: Text) -> HelpSheet {
        HelpSheet::Page(KEYS.help(text))
    }

    pub(crate) fn show(&mut self, ui: &mut Ui, env: &mut Env) {
        let (text, page) = (env.text(), Page::of(ui));
        let clicked = self.title_bar(ui, text, &page);
        for action in KEYS.pressed(ui, |_| false).into_iter().chain(clicked) {
            match action {
                Action::New => env.show(Screen::NewMap),
                Action::Open => env.show(Screen::Open),
                Action::ShowMines => self.perform(MapAction::ShowMines, 0, env),
                Action::Help => env.show(Screen::Help),
                Action::Back => env.show(Screen::Play),
            }
        }
        match page.scroll(ui, page.body, |ui| self.shelves(ui, env)) {
            Some((index, MapAction::Delete)) => {
                (self.to_delete, self.asked) =
                    (index, Some(self.maps.items()[index].confirm_delete(text)));
            }
            Some((index, action)) => self.perform(action, index, env),
            None => {}
        }
        if widgets::confirm(ui, text, &mut self.asked) {
            self.perform(MapAction::Delete, self.to_delete, env);
        }
    }

    fn perform(&mut self, action: MapAction, index: usize, env: &mut Env) {
        env.effects.extend(self.maps.perform(action, index, &mut env.app, env.now));
    }

    fn title_bar(&self, ui: &mut Ui, text: Text, page: &Page) -> Option<Action> {
        let button = |action, icon| KEYS.button(text, action, icon);
        let buttons = vec![
            (Action::New, button(Action::New, Icon::PLUS).primary()),
            (
                Action::ShowMines,
                button(Action::ShowMines, Icon::EYE).selected(self.maps.shows_mines()),
            ),
            (Action::Open, button(Action::Open, Icon::FOLDER)),
        ];
        let mut row = page.buttons(ui, 90.0);
        let clicked = widgets::fitted_buttons(&mut row, buttons);
        let back = button(Action::Back, Icon::BACK);
        clicked
            .or(page.title(ui, &row, back, &tr!(text, "library-title"), "").then_some(Action::Back))
    }

    fn shelves(&mut self, ui: &mut Ui, env: &Env) -> Option<(usize, MapAction)> {
        let text = env.text();
        self.report_broken(ui, text);
        let across = ((ui.available_width() + GAP) / (NARROWEST_CARD + GAP)).max(1.0).floor();
        let width = ((ui.available_width() + GAP) / across - GAP).floor();
        let (mut asked, near) = (None, ui.clip_rect().y_range().expand(REACH));
        for shelf in self.maps.shelves().to_vec() {
            widgets::subheading(ui, text.say(&shelf));
            for first in shelf.items.clone().step_by(across as usize) {
                let mut row = first..shelf.items.end.min(first + across as usize);
                if near.contains(ui.cursor().top()) {
                    let heights = row
                        .clone()
                        .map(|index| Card::of(&self.maps, index).height(ui, text, width));
                    self.heights.insert(first, heights.fold(0.0, f32::max));
                } else {
                    row.end = first;
                }
                let size = vec2(width, self.heights.get(&first).copied().unwrap_or(USUAL_HEIGHT));
                let (_, room) = ui.allocate_space(vec2(ui.available_width(), size.y + GAP - 8.0));
                for index in row {
                    let corner = room.min + vec2((index - first) as f32 * (width + GAP), 0.0);
                    let rect = Rect::from_min_size(corner, size);
                    if ui.is_rect_visible(rect) {
                        self.maps.look_at(index, &env.app);
                    }
                    let action = Card::of(&self.maps, index).show(ui, text, rect);
                    asked = asked.or(action.map(|action| (index, action)));
                }
            }
        }
        asked
    }

    fn report_broken(&self, ui: &mut Ui, text: Text) {
        if self.maps.broken().is_empty() {
            return;
        }
        widgets::card(ui, |ui| {
            ui.set_width(ui.available_width());
            let words = tr!(text, "library-broken", count = self.maps.broken().len());
            ui.add(widgets::Chip::new(Icon::WARNING, words, Theme::of(ui).caution));
            for error in self.maps.broken().iter().take(MAX_FAULTS_TOLD) {
                ui.label(RichText::new(text.say(error)).size(12.5));
            }
        });
    }
}
