//! The map library: the player's maps and the bundled ones, as cards.

mod card;

use std::sync::LazyLock;

use buscaminas_core::store::{Origin, StoreError};
use buscaminas_core::text::{Say, Text};
use buscaminas_core::tr;
use buscaminas_core::ui::editor::Document;
use card::{Card, Request};
use egui::{Context, Key, RichText, Ui, vec2};

use crate::art::Icon;
use crate::env::{Env, Screen};
use crate::keys::{Bindings, Keymap, command, plain};
use crate::sheets::{OpenSheet, PageKeys, Sheet};
use crate::theme::Theme;
use crate::widgets::{self, Button, Page, Reply};

const NARROWEST_CARD: f32 = 256.0;
const GAP: f32 = 14.0;

pub(crate) struct Library {
    /// The player's own first.
    cards: Vec<Card>,
    broken: Vec<StoreError>,
    shows_mines: bool,
    /// The card whose map the player is being asked about deleting.
    doomed: Option<usize>,
}

#[derive(Clone, Copy, PartialEq)]
enum Action {
    New,
    Open,
    ShowMines,
    Help,
    Back,
}

static KEYS: LazyLock<Keymap<Action>> = LazyLock::new(|| Keymap::new(OWN_KEYS));

const OWN_KEYS: Bindings<Action> = &[
    (Action::New, &[command(Key::N)]),
    (Action::Open, &[command(Key::O)]),
    (Action::ShowMines, &[plain(Key::M)]),
    (Action::Help, &[plain(Key::F1), plain(Key::Questionmark)]),
    (Action::Back, &[plain(Key::Escape), plain(Key::L)]),
];

impl Say for Action {
    fn say(&self, text: Text) -> String {
        match self {
            Self::New => tr!(text, "editor-new"),
            Self::Open => tr!(text, "do-open"),
            Self::ShowMines => tr!(text, "library-show-mines"),
            Self::Help => tr!(text, "page-keys"),
            Self::Back => tr!(text, "page-back"),
        }
    }
}

impl Library {
    /// Reads the maps as they are on disk now.
    pub(crate) fn load(env: &Env) -> Self {
        let library = env.app.store().library();
        let mut cards: Vec<Card> = library.maps.into_iter().map(Card::new).collect();
        cards.sort_by_key(|card| !card.is_saved());
        Self { cards, broken: library.broken, shows_mines: false, doomed: None }
    }

    pub(crate) fn show(&mut self, ui: &mut Ui, env: &mut Env) {
        let (text, page) = (env.text(), Page::of(ui));
        let clicked = self.title_bar(ui, text, &page);
        for action in KEYS.pressed(ui, |_| false).into_iter().chain(clicked) {
            match action {
                Action::New => env.go(Screen::Editor(Some(Document::default()))),
                Action::Open => env.open_sheet(Sheet::Open(OpenSheet::default())),
                Action::ShowMines => self.shows_mines ^= true,
                Action::Help => env.open_sheet(Sheet::Keys(PageKeys::of(text, &KEYS))),
                Action::Back => env.go(Screen::Play),
            }
        }
        if let Some((index, request)) = page.scroll(ui, page.body, |ui| self.shelves(ui, env)) {
            self.serve(ui, env, index, request);
        }
        self.ask_before_deleting(ui, env);
    }

    fn title_bar(&self, ui: &mut Ui, text: Text, page: &Page) -> Option<Action> {
        let button = |action, icon| KEYS.button(text, action, icon);
        let buttons = vec![
            (Action::New, button(Action::New, Icon::PLUS).primary()),
            (Action::ShowMines, button(Action::ShowMines, Icon::EYE).selected(self.shows_mines)),
            (Action::Open, button(Action::Open, Icon::FOLDER)),
        ];
        let mut row = page.buttons(ui, 90.0);
        let clicked = widgets::fitted_buttons(&mut row, buttons);
        let back = button(Action::Back, Icon::BACK);
        clicked
            .or(page.title(ui, &row, back, &tr!(text, "library-title"), "").then_some(Action::Back))
    }

    fn shelves(&mut self, ui: &mut Ui, env: &Env) -> Option<(usize, Request)> {
        let text = env.text();
        self.report_broken(ui, text);
        let across = ((ui.available_width() + GAP) / (NARROWEST_CARD + GAP)).max(1.0).floor();
        let width = ((ui.available_width() + GAP) / across - GAP).floor();
        let mut cards: Vec<_> = self.cards.iter_mut().enumerate().collect();
        let mut asked = None;
        for shelf in cards.chunk_by_mut(|(_, a), (_, b)| a.is_saved() == b.is_saved()) {
            let is_saved = shelf[0].1.is_saved();
            widgets::subheading(
                ui,
                if is_saved { tr!(text, "library-yours") } else { tr!(text, "library-bundled") },
            );
            for row in shelf.chunks_mut(across as usize) {
                let heights = row.iter().map(|(_, card)| card.height(ui, text, width));
                let size = vec2(width, heights.fold(0.0, f32::max));
                let (_, room) = ui.allocate_space(vec2(ui.available_width(), size.y + GAP - 8.0));
                for (place, (index, card)) in row.iter_mut().enumerate() {
                    let corner = room.min + vec2(place as f32 * (width + GAP), 0.0);
                    let request = card.show(
                        ui,
                        env,
                        egui::Rect::from_min_size(corner, size),
                        self.shows_mines,
                    );
                    asked = asked.or(request.map(|request| (*index, request)));
                }
            }
        }
        asked
    }

    fn report_broken(&self, ui: &mut Ui, text: Text) {
        if self.broken.is_empty() {
            return;
        }
        widgets::card(ui, |ui| {
            ui.set_width(ui.available_width());
            let words = tr!(text, "library-broken", count = self.broken.len());
            ui.add(widgets::Chip::new(Icon::WARNING, words, Theme::of(ui).caution));
            for error in &self.broken {
                ui.label(RichText::new(text.say(error)).size(12.5));
            }
        });
    }

    fn serve(&mut self, ctx: &Context, env: &mut Env, index: usize, request: Request) {
        let entry = &self.cards[index].entry;
        match (request, &entry.origin) {
            (Request::Play, _) => env.play(entry.map.clone()),
            (Request::Edit, Origin::Saved(path)) => {
                env.go(Screen::Editor(Some(Document::from_file(&entry.map, path))));
            }
            (Request::Edit, Origin::Bundled) => env.edit(&entry.map),
            (Request::CopyCode, _) => env.share(ctx, &entry.map),
            (Request::Delete, _) => self.doomed = Some(index),
        }
    }

    fn ask_before_deleting(&mut self, ctx: &Context, env: &mut Env) {
        let Some(index) = self.doomed.take() else { return };
        let (text, entry) = (env.text(), &self.cards[index].entry);
        let question = tr!(text, "library-delete-question", name = text.map_name(&entry.map));
        let choices = vec![((), Button::new(tr!(text, "library-delete")).danger())];
        match widgets::ask(ctx, text, &tr!(text, "library-delete-title"), &question, choices) {
            Reply::Pending => self.doomed = Some(index),
            Reply::Cancelled => {}
            Reply::Chosen(()) => {
                if let Err(error) = env.app.store().delete_map(&entry.id) {
                    env.messages.warn(text.say(&error));
                }
                *self = Self { shows_mines: self.shows_mines, ..Self::load(env) };
            }
        }
    }
}
