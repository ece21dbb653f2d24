//! The whole interface, less the terminal: the game, the screens stacked on it, and their messages.

mod editor;
mod effects;
mod input;

use std::time::Duration;

use buscaminas_core::app::{App, Now};
use buscaminas_core::pointer::{Input, Spot};
use buscaminas_core::rules::Coord;
use buscaminas_core::session::Phase;
use buscaminas_core::store::StoreError;
use buscaminas_core::text::Text;
use buscaminas_core::ui::Action;
use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};

use crate::CATALOG;
use crate::board::Viewport;
use crate::canvas::{Canvas, Hotspots};
use crate::context::{Context, EditorState};
use crate::look::{Capabilities, Look};
use crate::messages::Messages;
use crate::play::PlayScreen;
use crate::screen::{Mode, Reply, Screen};
use crate::screens::{self, Question};

pub(crate) struct Shell {
    pub capabilities: Capabilities,
    app: App,
    play: PlayScreen,
    editor: EditorState,
    screens: Vec<Box<dyn Screen>>,
    messages: Messages,
    hotspots: Hotspots,
    /// Whether the last mouse press went to a screen rather than to the game.
    is_press_taken: bool,
    /// The last frame, less its key reminder.
    area: Rect,
}

/// Something that only the real terminal can do.
#[derive(Debug, PartialEq, Eq)]
pub(crate) enum TerminalCommand {
    Copy(String),
    Repaint,
    Suspend,
    Quit,
}

impl Shell {
    pub(crate) fn new(app: App, capabilities: Capabilities, now: Now) -> Self {
        let (play, screens, mut messages, hotspots, area, is_press_taken) = Default::default();
        let editor = editor::recover(&app, &mut messages, now);
        Self { capabilities, app, play, editor, screens, messages, hotspots, is_press_taken, area }
    }

    pub(crate) fn text(&self) -> Text {
        self.app.text().with(&CATALOG)
    }

    pub(crate) fn app(&self) -> &App {
        &self.app
    }

    pub(crate) fn app_mut(&mut self) -> &mut App {
        &mut self.app
    }

    /// The board of the topmost screen that has one, and its cursor.
    pub(crate) fn board(&self, now: Now) -> (Viewport, Coord) {
        let on_page =
            self.screens.iter().rev().find_map(|page| page.board(self.area, &self.editor));
        on_page.unwrap_or_else(|| {
            (self.play.stage(self.area, &self.app, now).viewport, self.play.state.cursor())
        })
    }

    /// Opens a board or a replay, by its path, name or text.
    pub(crate) fn open(&mut self, wanted: &str, now: Now) -> Result<(), StoreError> {
        let effects = screens::open(wanted, &mut self.parts(now).2)?;
        self.follow(effects.into(), now);
        Ok(())
    }

    /// Gives what the player must still be told, such as that a game could not be saved.
    pub(crate) fn close(&mut self, now: Now) -> Vec<String> {
        self.editor.state.close(&self.app);
        self.app.close(now);
        self.app.take_notices().iter().map(|notice| self.app.text().say(notice)).collect()
    }

    pub(crate) fn wants_mouse(&self) -> bool {
        self.screens.last().is_none_or(|top| top.mode() != Mode::Bare)
    }

    /// Gets ready to draw in `screen`, and says how long that picture will stay right.
    pub(crate) fn update(&mut self, screen: Rect, now: Now) -> Option<Duration> {
        self.area = split(screen)[0];
        let mut effects = self.play.state.update(&mut self.app, now);
        effects.extend(self.editor.state.update(&self.app));
        self.follow(effects.into(), now);
        if let (Phase::NoBoard(cause), []) = (self.app.view(now).phase(), &self.screens[..]) {
            self.follow(Reply::open(Question::no_board(self.text(), cause)), now);
        }
        let (play, top, mut cx) = self.parts(now);
        play.fit(&cx);
        let animation = top.and_then(|top| top.update(&mut cx));
        animation.into_iter().chain(self.app.next_wake(now)).min()
    }

    pub(crate) fn draw(&mut self, buffer: &mut Buffer, now: Now) {
        let [area, keybar] = split(buffer.area);
        let look = Look::new(self.capabilities, self.app.settings().theme);
        let mut canvas = Canvas::new(buffer, look, self.text());
        let Self { app, messages, play, screens, editor, .. } = self;
        let cx = Context { app, now, area, messages, editor };
        match &screens[..] {
            [] => play.draw(&mut canvas, area, cx.app, cx.messages, now),
            [below @ .., top] => {
                match (top.mode(), below.last()) {
                    (Mode::Dialog, None) => play.draw_backdrop(&mut canvas, area, cx.app, now),
                    (Mode::Dialog, Some(page)) if page.mode() == Mode::Board => {
                        page.draw(&mut canvas, area, &cx);
                        canvas.fade();
                    }
                    _ => {}
                }
                top.draw(&mut canvas, area, &cx);
                if top.mode() != Mode::Board {
                    cx.messages.draw_boxed(&mut canvas, area);
                }
            }
        }
        canvas.keybar(keybar);
        self.hotspots = canvas.finish();
    }

    /// Stops the bot and the clock, for as long as the program is suspended.
    pub(crate) fn pause(&mut self, now: Now) {
        self.app.stop_bot();
        self.app.mouse(Input::Cancel, Spot::AWAY, now);
        if self.app.view(now).phase() == Phase::Playing {
            self.follow(Reply::Perform(Action::Pause.into()), now);
        }
    }

    fn parts(&mut self, now: Now) -> (&mut PlayScreen, Option<&mut Box<dyn Screen>>, Context<'_>) {
        let Self { app, messages, play, screens, editor, .. } = self;
        (play, screens.last_mut(), Context { app, now, area: self.area, messages, editor })
    }
}

/// The room for the screens, and the row for the key reminder if one can be spared.
fn split(screen: Rect) -> [Rect; 2] {
    screen.layout(&Layout::vertical([Fill(1), Length((screen.height >= 7).into())]))
}
