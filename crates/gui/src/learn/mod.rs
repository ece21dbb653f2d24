//! Learn: a menu, a page with a board, or a page of figures.

mod areas;
mod field;
mod keys;
mod menu;
mod report;
mod task;

use buscaminas_core::rules::Coord;
use buscaminas_core::text::{Naming, Text};
use buscaminas_core::tr;
use buscaminas_core::ui::Screen;
use buscaminas_core::ui::learn::{self, Content, Learn, LearnAction, Topic};
use egui::{Pos2, Ui};
use keys::{HELP_KEY, KEYS};

use crate::art::Icon;
use crate::board::{BoardView, Mouse, ZOOM_KEYS};
use crate::env::Env;
use crate::keys::CURSOR_KEYS;
use crate::sheets::HelpSheet;
use crate::widgets::{Button, Page};

pub(crate) struct LearnScreen {
    state: Learn,
    board: BoardView,
    mouse: Mouse,
    /// Whether the keyboard was used last, so that the board shows its cursor.
    is_on_keys: bool,
    /// The menu and its entry that were last scrolled to.
    scrolled_to: Option<(Topic, usize)>,
}

impl LearnScreen {
    pub(crate) fn new(topic: Topic, env: &mut Env) -> Self {
        let state = Learn::new(topic, &mut env.app, env.now);
        let (board, mouse) = Default::default();
        Self { state, board, mouse, is_on_keys: false, scrolled_to: None }
    }

    pub(crate) fn help(text: Text) -> HelpSheet {
        let keys = [CURSOR_KEYS.help(text), KEYS.help(text), ZOOM_KEYS.help(text)];
        HelpSheet::Board(Some(tr!(text, "learn-mouse")), keys.concat())
    }

    pub(crate) fn content(&self, env: &Env) -> Content {
        self.state.content(Naming::Marks, &env.app)
    }

    pub(crate) fn cell_centre(&self, at: Coord) -> Option<Pos2> {
        self.board.cell_centre(at)
    }

    pub(crate) fn show(&mut self, ui: &mut Ui, env: &mut Env) {
        self.state.update(&mut env.app, env.now);
        if !HELP_KEY.pressed(ui, |_| false).is_empty() {
            env.show(Screen::Help);
        }
        let asked = match self.content(env) {
            Content::Menu(menu) => self.menu(ui, env.text(), &menu),
            Content::Page(page) => match &page.board {
                Some(board) => self.task(ui, env, &page, board),
                None => report::show(ui, env.text(), &page),
            },
        };
        for action in asked {
            let effects = self.state.perform(action, &mut env.app, env.now);
            env.effects.extend(self.board.follow(effects));
            ui.request_repaint();
        }
    }
}

/// Fills what `buttons` left of the bar, and gives the way back if that was clicked.
fn title(
    ui: &mut Ui,
    text: Text,
    frame: &Page,
    buttons: &Ui,
    [title, aside]: [&str; 2],
) -> Option<LearnAction> {
    let back = KEYS.button(text, LearnAction::Back, Icon::BACK);
    frame.title(ui, buttons, back, title, aside).then_some(LearnAction::Back)
}

fn buttons(text: Text, page: &learn::Page) -> Vec<(LearnAction, Button)> {
    let button = |offered: &learn::Button| {
        let button = Button::new(&offered.label).key(KEYS.name(text, offered.action));
        let button = match offered.action {
            LearnAction::Previous => button.icon(Icon::PREVIOUS).icon_only(true),
            LearnAction::Hint => button.icon(Icon::BULB),
            LearnAction::Lesson => button.icon(Icon::CAP),
            LearnAction::Next if !offered.is_main => button.quiet(),
            _ => button,
        };
        (offered.action, if offered.is_main { button.primary().stretched(110.0) } else { button })
    };
    page.buttons.iter().map(button).collect()
}
