//! The records of each kind of game, and the history of every game.

mod groups;
mod history;
mod plots;

use std::sync::LazyLock;

use buscaminas_core::replay::{ReadError, Replay};
use buscaminas_core::session::Command;
use buscaminas_core::store::{GameId, StoreError};
use buscaminas_core::text::{Say, Text};
use buscaminas_core::tr;
use egui::{Color32, Context, Key, Ui, vec2};
use groups::Groups;
use history::History;

use crate::art::Icon;
use crate::env::{Env, Screen};
use crate::keys::{Bindings, Keymap, plain};
use crate::sheets::{Export, PageKeys, Sheet};
use crate::theme::rgb;
use crate::viewer::Viewer;
use crate::widgets::{self, Button, CONTROL_HEIGHT, Page, Reply};

/// The colour of the best time.
const GOLD: Color32 = rgb(0xf5b520);

#[derive(Default)]
pub(crate) struct Records {
    tab: Tab,
    groups: Groups,
    history: History,
    is_asking: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Tab {
    #[default]
    Records,
    History,
}

/// What can be done with a stored game.
#[derive(Clone, Copy)]
enum Request {
    Resume,
    Watch,
    Export,
    PlayBoard,
    EditBoard,
}

#[derive(Clone, Copy, PartialEq)]
enum Action {
    Help,
    Back,
}

static KEYS: LazyLock<Keymap<Action>> = LazyLock::new(|| Keymap::new(OWN_KEYS));

const OWN_KEYS: Bindings<Action> = &[
    (Action::Help, &[plain(Key::F1), plain(Key::Questionmark)]),
    (Action::Back, &[plain(Key::Escape)]),
];

impl Say for Action {
    fn say(&self, text: Text) -> String {
        match self {
            Self::Help => tr!(text, "page-keys"),
            Self::Back => tr!(text, "page-back"),
        }
    }
}

impl Records {
    /// Reads the records and the length of the history. The rest is read as it comes into view.
    pub(crate) fn load(tab: Tab, env: &mut Env) -> Box<Self> {
        // Pausing stores the clock, so the game in progress is listed as it stands.
        env.pause();
        Box::new(Self {
            tab,
            groups: Groups::load(env),
            history: History::load(env),
            is_asking: false,
        })
    }

    pub(crate) fn show(&mut self, ui: &mut Ui, env: &mut Env) {
        let (text, page) = (env.text(), Page::of(ui).at_reading_width());
        let clicked = self.title_bar(ui, text, &page);
        for action in KEYS.pressed(ui, |_| false).into_iter().chain(clicked) {
            match action {
                Action::Help => env.open_sheet(Sheet::Keys(PageKeys::of(text, &KEYS))),
                Action::Back => env.go(Screen::Play),
            }
        }
        let asked = match self.tab {
            Tab::Records if !self.groups.is_empty() => {
                self.groups.show(ui, env, &page).map(|game| (game, Request::Watch))
            }
            Tab::History if !self.history.is_empty() => self.history.show(ui, env, &page),
            tab => {
                let (icon, words) = match tab {
                    Tab::Records => (
                        Icon::TROPHY,
                        [tr!(text, "records-empty"), tr!(text, "records-empty-explained")],
                    ),
                    Tab::History => (
                        Icon::FILM,
                        [tr!(text, "history-empty"), tr!(text, "history-empty-explained")],
                    ),
                };
                let play = Button::new(tr!(text, "custom-play")).icon(Icon::PLAY);
                if widgets::empty_state(ui, page.body, icon, words, play) {
                    env.go(Screen::Play);
                }
                None
            }
        };
        self.ask_before_clearing(ui, env);
        if let Some((game, request)) = asked
            && let Err(error) = self.serve(env, game, request)
        {
            env.messages.warn(text.say(&error));
        }
    }

    fn title_bar(&mut self, ui: &mut Ui, text: Text, page: &Page) -> Option<Action> {
        let mut row = page.buttons(ui, 0.0);
        let clear = Button::tool(Icon::TRASH, tr!(text, "history-clear"));
        self.is_asking |= row.add(clear.enabled(!self.history.is_empty())).clicked();
        let tabs =
            [(Tab::Records, tr!(text, "do-records")), (Tab::History, tr!(text, "do-history"))];
        row.allocate_ui(vec2(230.0, CONTROL_HEIGHT), |ui| {
            widgets::segmented(ui, &mut self.tab, tabs)
        });
        let back = KEYS.button(text, Action::Back, Icon::BACK);
        let title = if page.is_narrow { String::new() } else { tr!(text, "records-title") };
        page.title(ui, &row, back, &title, "").then_some(Action::Back)
    }

    fn serve(&mut self, env: &mut Env, game: GameId, request: Request) -> Result<(), StoreError> {
        let board =
            |replay: Replay| replay.map().ok_or(StoreError::Replay(None, ReadError::NeverDealt));
        match request {
            Request::Resume => {
                env.app.resume(game, env.now)?;
                // Refused only if the game is not paused, which is as good.
                let _ = env.app.apply(Command::Resume, env.now);
                env.go(Screen::Play);
            }
            Request::Watch => {
                let viewer = Viewer::of_own_game(env.app.games().replay(game)?, env);
                env.go(Screen::Viewer(
                    viewer.returning_to(Screen::Records(std::mem::take(self).into())),
                ));
            }
            Request::Export => {
                let replay = env.app.games().replay(game)?;
                env.open_sheet(Sheet::Export(Export::of(replay)));
            }
            Request::PlayBoard => {
                let map = board(env.app.games().replay(game)?)?;
                env.play(map);
            }
            Request::EditBoard => {
                let map = board(env.app.games().replay(game)?)?;
                env.edit(&map);
            }
        }
        Ok(())
    }

    fn ask_before_clearing(&mut self, ctx: &Context, env: &mut Env) {
        if !std::mem::take(&mut self.is_asking) {
            return;
        }
        let text = env.text();
        let question = tr!(text, "history-clear-question", count = self.history.len());
        let choices = vec![((), Button::new(tr!(text, "history-clear-confirm")).danger())];
        match widgets::ask(ctx, text, &tr!(text, "history-clear-title"), &question, choices) {
            Reply::Pending => self.is_asking = true,
            Reply::Cancelled => {}
            Reply::Chosen(()) => {
                let cleared = env.app.games().clear();
                or_warn(env, cleared);
                *self = *Self::load(self.tab, env);
            }
        }
    }
}

/// What was read, or nothing and a warning.
fn or_warn<T: Default>(env: &mut Env, read: Result<T, StoreError>) -> T {
    read.map_err(|error| env.messages.warn(env.text().say(&error))).unwrap_or_default()
}
