//! The whole interface, less the terminal: the game, the screens stacked on it, and their messages.

use std::time::Duration;

use buscaminas_core::app::{App, Now};
use buscaminas_core::job::Waker;
use buscaminas_core::pointer::{Input, Spot};
use buscaminas_core::session::{Command, Phase};
use buscaminas_core::store::StoreError;
use buscaminas_core::text::Text;
use crossterm::event::{Event, MouseButton, MouseEvent, MouseEventKind};
use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Position, Rect};

use crate::CATALOG;
use crate::bindings::{INTERRUPT, QUIT, REPAINT, SUSPEND};
use crate::canvas::{Canvas, Hotspots, Target};
use crate::context::Context;
use crate::keys::{ESC, Key, wheel_way};
use crate::look::{Capabilities, Look};
use crate::messages::Messages;
use crate::play::Play;
use crate::screen::{Effect, Gesture, Mode, Reply, Screen};
use crate::screens;

pub(crate) struct Shell {
    pub capabilities: Capabilities,
    app: App,
    waker: Waker,
    play: Play,
    screens: Vec<Box<dyn Screen>>,
    /// The game that a screen paused by covering it, and that goes on when the last one closes.
    held_game: Option<u64>,
    messages: Messages,
    hotspots: Hotspots,
    /// The last frame, less its key reminder.
    area: Rect,
}

impl Shell {
    pub(crate) fn new(app: App, capabilities: Capabilities, waker: Waker, now: Now) -> Self {
        let play = Play::new(&app, now);
        let (screens, messages, hotspots, area) = Default::default();
        Self { capabilities, app, waker, play, screens, held_game: None, messages, hotspots, area }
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

    pub(crate) fn play(&self) -> (&Play, Rect) {
        (&self.play, self.area)
    }

    /// Opens a board or a replay, by its path, name or text.
    pub(crate) fn open(&mut self, wanted: &str, now: Now) -> Result<(), StoreError> {
        let reply = screens::open(wanted, &mut self.parts(now).2)?;
        self.follow(reply, now);
        Ok(())
    }

    pub(crate) fn close(&mut self, now: Now) {
        self.app.close(now);
    }

    pub(crate) fn wants_mouse(&self) -> bool {
        self.screens.last().is_none_or(|top| top.mode() != Mode::Bare)
    }

    pub(crate) fn handle(&mut self, event: Event, now: Now) -> Option<Effect> {
        let reply = match event {
            Event::Key(event) => self.press(Key::pressed(event)?, now),
            Event::Mouse(event) => self.mouse(event, now),
            Event::Paste(pasted) => {
                self.messages.expire(now);
                let (_, top, mut cx) = self.parts(now);
                let taken = top.and_then(|top| top.paste(&pasted, &mut cx));
                taken.unwrap_or_else(|| screens::open_or_tell(&pasted, &mut cx))
            }
            Event::FocusLost => {
                self.app.mouse(Input::Cancel, Spot::AWAY, now);
                Reply::Stay
            }
            Event::FocusGained => Reply::Stay,
            // A terminal that shrank and grew back between two frames has lost part of the picture.
            Event::Resize(..) => Reply::Effect(Effect::Repaint),
        };
        self.follow(reply, now)
    }

    /// Gets ready to draw in `screen`, and says how long that picture will stay right.
    pub(crate) fn update(&mut self, screen: Rect, now: Now) -> Option<Duration> {
        self.area = split(screen)[0];
        self.app.update(now);
        self.hold_game(now);
        if let (Phase::NoBoard(cause), true) = (self.app.view(now).phase(), self.screens.is_empty())
        {
            self.follow(Reply::open(screens::Question::no_board(self.text(), cause)), now);
        }
        for notice in self.app.take_notices() {
            self.messages.warn(self.text().say(&notice), now);
        }
        let (play, top, mut cx) = self.parts(now);
        play.update(&cx);
        let animation = top.and_then(|top| top.update(&mut cx));
        animation.into_iter().chain(self.app.next_wake(now)).min()
    }

    pub(crate) fn draw(&mut self, buffer: &mut Buffer, now: Now) {
        let [area, keybar] = split(buffer.area);
        let look = Look::new(self.capabilities, self.app.settings().theme);
        let mut canvas = Canvas::new(buffer, look, self.text());
        match self.screens.last() {
            None => self.play.draw(&mut canvas, area, &self.app, &self.messages, now),
            Some(top) => {
                if top.mode() == Mode::Dialog && self.screens.len() == 1 {
                    self.play.draw_backdrop(&mut canvas, area, &self.app, now);
                }
                top.draw(&mut canvas, area, &self.app);
                self.messages.draw_boxed(&mut canvas, area);
            }
        }
        canvas.keybar(keybar);
        self.hotspots = canvas.finish();
    }

    fn parts(&mut self, now: Now) -> (&mut Play, Option<&mut Box<dyn Screen>>, Context<'_>) {
        let Self { app, waker, messages, .. } = self;
        (
            &mut self.play,
            self.screens.last_mut(),
            Context { app, now, waker, area: self.area, messages },
        )
    }

    fn press(&mut self, key: Key, now: Now) -> Reply {
        match key {
            QUIT | INTERRUPT => return Reply::Effect(Effect::Quit),
            REPAINT => return Reply::Effect(Effect::Repaint),
            SUSPEND => {
                self.pause(now);
                return Reply::Effect(Effect::Suspend);
            }
            _ if self.app.is_bot_playing() => {
                self.app.stop_bot();
                return Reply::Stay;
            }
            _ if self.screens.is_empty() && self.play.turn_page(key) => return Reply::Stay,
            ESC if self.screens.is_empty() && !self.messages.is_empty() => {
                self.messages = Messages::default();
                return Reply::Stay;
            }
            _ => self.messages.expire(now),
        }
        match self.parts(now) {
            (_, Some(top), mut cx) => top.press(key, &mut cx),
            (play, None, mut cx) => play.press(key, &mut cx),
        }
    }

    fn mouse(&mut self, event: MouseEvent, now: Now) -> Reply {
        use MouseEventKind::{Down, Drag, Moved};

        let target = self.hotspots.at(Position::new(event.column, event.row));
        match (event.kind, target) {
            (Down(MouseButton::Left), Some(Target::Key(key))) => return self.press(key, now),
            (Down(_), _) => self.messages.expire(now),
            _ => {}
        }
        let (top, mut cx) = match self.parts(now) {
            (_, Some(top), cx) => (top, cx),
            (play, None, mut cx) => return play.mouse(event, &mut cx),
        };
        match (event.kind, target) {
            _ if let Some(way) = wheel_way(event) => top.wheel(way, &mut cx),
            (Moved, Some(Target::Item(item))) => top.point(item, Gesture::Hover, &mut cx),
            (Drag(_), Some(Target::Item(item))) => top.point(item, Gesture::Drag, &mut cx),
            (Down(MouseButton::Left), Some(Target::Item(item))) => {
                top.point(item, Gesture::Click, &mut cx)
            }
            (Down(_), None) if top.mode() == Mode::Dialog => top.press(ESC, &mut cx),
            _ => Reply::Stay,
        }
    }

    fn follow(&mut self, reply: Reply, now: Now) -> Option<Effect> {
        match reply {
            Reply::Stay => return None,
            Reply::Effect(effect) => return Some(effect),
            Reply::Open(screen) => {
                self.screens.push(screen);
                self.hold_game(now);
            }
            Reply::Close => drop(self.screens.pop()),
            Reply::Game => self.screens.clear(),
            Reply::Perform(action) => {
                self.follow(Reply::Game, now);
                let (play, _, mut cx) = self.parts(now);
                let reply = play.perform(action, &mut cx);
                return self.follow(reply, now);
            }
            Reply::Both(replies) => {
                return replies.map(|reply| self.follow(reply, now)).into_iter().flatten().next();
            }
        }
        // What was drawn belongs to another screen now.
        self.hotspots = Hotspots::default();
        if self.screens.is_empty() && self.held_game.take() == Some(self.app.game_number()) {
            let outcome = self.app.apply(Command::Resume, now);
            debug_assert_eq!(outcome, Ok(()), "a paused game can always go on");
        }
        None
    }

    /// The clock never runs behind a screen that hides the board.
    fn hold_game(&mut self, now: Now) {
        if self.screens.iter().any(|screen| screen.mode() != Mode::Bare) && self.pause(now) {
            self.held_game = Some(self.app.game_number());
        }
    }

    /// Stops a running clock, and says whether there was one.
    pub(crate) fn pause(&mut self, now: Now) -> bool {
        self.app.stop_bot();
        self.app.mouse(Input::Cancel, Spot::AWAY, now);
        self.app.view(now).phase() == Phase::Playing && self.app.apply(Command::Pause, now).is_ok()
    }
}

/// The room for the screens, and the row for the key reminder if one can be spared.
fn split(screen: Rect) -> [Rect; 2] {
    screen.layout(&Layout::vertical([Fill(1), Length((screen.height >= 7).into())]))
}
