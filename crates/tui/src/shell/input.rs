//! Who gets a key, a click or a paste: the game, or the screen above it.

use buscaminas_core::app::Now;
use buscaminas_core::pointer::{Input, Spot};
use buscaminas_core::ui::Action;
use crossterm::event::{Event, MouseButton, MouseEvent, MouseEventKind};
use ratatui::layout::Position;

use super::{Shell, TerminalCommand};
use crate::bindings::{INTERRUPT, QUIT, REPAINT, SUSPEND};
use crate::canvas::Target;
use crate::keys::{ESC, Key, wheel_way};
use crate::messages::Messages;
use crate::screen::{Gesture, Mode, Reply};
use crate::screens;

impl Shell {
    pub(crate) fn handle(&mut self, event: Event, now: Now) -> Option<TerminalCommand> {
        let reply = match event {
            Event::Key(event) => match Key::pressed(event)? {
                QUIT | INTERRUPT => return Some(TerminalCommand::Quit),
                REPAINT => return Some(TerminalCommand::Repaint),
                SUSPEND => {
                    self.pause(now);
                    return Some(TerminalCommand::Suspend);
                }
                key => self.press(key, now),
            },
            Event::Mouse(event) => self.mouse(event, now),
            Event::Paste(pasted) => {
                self.messages.expire(now);
                let (_, top, mut cx) = self.parts(now);
                let taken = top.and_then(|top| top.paste(&pasted, &mut cx));
                taken.unwrap_or_else(|| screens::open_or_tell(&pasted, &mut cx))
            }
            Event::FocusLost => {
                self.editor.state.release();
                self.app.mouse(Input::Cancel, Spot::AWAY, now);
                Reply::Stay
            }
            Event::FocusGained => Reply::Stay,
            // A terminal that shrank and grew back between two frames has lost part of the picture.
            Event::Resize(..) => return Some(TerminalCommand::Repaint),
        };
        self.follow(reply, now)
    }

    pub(super) fn press(&mut self, key: Key, now: Now) -> Reply {
        match key {
            _ if self.app.is_bot_playing() => return Reply::Perform(Action::Cancel.into()),
            _ if self.screens.is_empty() && self.play.pager.press(key) => return Reply::Stay,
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
        use MouseEventKind::{Down, Drag, Moved, Up};

        let target = self.hotspots.at(Position::new(event.column, event.row));
        if let Down(_) = event.kind {
            self.is_press_taken = !self.screens.is_empty();
        }
        match (event.kind, target) {
            // A click in a menu must not end on the board that it uncovers.
            (Up(_), _) if self.is_press_taken && self.screens.is_empty() => return Reply::Stay,
            (Down(MouseButton::Left), Some(Target::Key(key))) => return self.press(key, now),
            (Down(_), _) => self.messages.expire(now),
            _ => {}
        }
        let (top, mut cx) = match self.parts(now) {
            (_, Some(top), cx) => (top, cx),
            (play, None, mut cx) => return play.mouse(event, &mut cx),
        };
        match (event.kind, target) {
            (Moved, Some(Target::Item(item))) => top.point(item, Gesture::Hover, &mut cx),
            (Drag(_), Some(Target::Item(item))) => top.point(item, Gesture::Drag, &mut cx),
            (Down(MouseButton::Left), Some(Target::Item(item))) => {
                top.point(item, Gesture::Click, &mut cx)
            }
            _ if let Some(reply) = top.mouse(event, &mut cx) => reply,
            _ if let Some(way) = wheel_way(event) => top.wheel(way, &mut cx),
            (Down(_), None) if top.mode() == Mode::Dialog => top.press(ESC, &mut cx),
            _ => Reply::Stay,
        }
    }
}
