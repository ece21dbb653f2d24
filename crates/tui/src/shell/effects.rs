//! Where an input leads: the effects that the core hands back, and the stack of screens.

use buscaminas_core::app::Now;
use buscaminas_core::ui::{self, Effect};

use super::{Shell, TerminalCommand};
use crate::board::Pager;
use crate::canvas::Hotspots;
use crate::screen::{Mode, Reply, Screen};
use crate::screens::{self, Copied};

impl Shell {
    pub(super) fn follow(&mut self, reply: Reply, now: Now) -> Option<TerminalCommand> {
        let effects = match reply {
            Reply::Stay => return None,
            Reply::Effects(effects) => effects,
            Reply::Open(screen) => {
                self.push(screen);
                Vec::new()
            }
            Reply::Close => vec![Effect::Show(ui::Screen::Previous)],
            Reply::Confirm => {
                self.follow(Reply::Close, now);
                let (_, top, mut cx) = self.parts(now);
                top?.confirmed(&mut cx)
            }
            Reply::Press(key) => {
                self.follow(Reply::Close, now);
                let reply = self.press(key, now);
                return self.follow(reply, now);
            }
            Reply::Perform(binding) => {
                self.follow(vec![Effect::Show(ui::Screen::Play)].into(), now);
                let (play, _, mut cx) = self.parts(now);
                let reply = play.perform(binding, &mut cx);
                return self.follow(reply, now);
            }
        };
        let command = self.carry_out(effects, now);
        // The clock never runs behind a screen that hides the board.
        if self.screens.iter().any(|screen| screen.mode() != Mode::Bare) {
            self.play.state.cover(&mut self.app, now);
        } else {
            let effects = self.play.state.uncover(&mut self.app, now);
            self.carry_out(effects, now);
        }
        command
    }

    pub(super) fn carry_out(&mut self, effects: Vec<Effect>, now: Now) -> Option<TerminalCommand> {
        let mut command = None;
        for effect in effects {
            let (play, top, mut cx) = self.parts(now);
            match effect {
                Effect::Tell(message) => self.messages.add(message, now),
                Effect::Retract(message) => self.messages.remove(&message),
                Effect::Show(ui::Screen::Play) => self.close_screens(self.screens.len()),
                Effect::Show(ui::Screen::Previous) => self.close_screens(1),
                Effect::Show(
                    wanted @ (ui::Screen::Editor
                    | ui::Screen::NewMap
                    | ui::Screen::EditMap { .. }
                    | ui::Screen::EditorDialog(_)),
                ) => self.show_editor(wanted, now),
                Effect::Show(wanted) => {
                    cx.editor.state.leave();
                    if let Some(screen) = screens::build(wanted, &play.state, &mut cx) {
                        self.push(screen);
                    }
                }
                Effect::NewBoard => {
                    play.pager = Pager::default();
                    play.centre(&cx);
                }
                Effect::Reveal(at) => match top.filter(|top| top.mode() == Mode::Board) {
                    Some(page) => page.reveal(at, &mut cx),
                    None => play.reveal(at, &cx),
                },
                Effect::Changed(_) => play.pager = Pager::default(),
                Effect::CopyPosition(position) => {
                    self.push(Box::new(Copied::position(position.clone(), self.text())));
                    command = Some(TerminalCommand::Copy(position));
                }
                Effect::CopyCode(code) => {
                    self.push(Box::new(Copied::share_code(code.clone(), self.text())));
                    command = Some(TerminalCommand::Copy(code));
                }
                Effect::Quit => match cx.editor.state.confirm_quit(cx.text()) {
                    Some(question) => drop(self.carry_out(vec![question], now)),
                    None => command = Some(TerminalCommand::Quit),
                },
                _ => {}
            }
        }
        command
    }

    pub(super) fn push(&mut self, screen: Box<dyn Screen>) {
        self.screens.push(screen);
        // What was drawn belongs to another screen now.
        self.hotspots = Hotspots::default();
    }

    pub(super) fn close_screens(&mut self, count: usize) {
        self.screens.truncate(self.screens.len().saturating_sub(count));
        if self.screens.is_empty() {
            self.editor.is_open = false;
            self.editor.state.leave();
        }
        self.hotspots = Hotspots::default();
    }
}
