//! Carries out an [`Action`], whether a key, a button or a menu asked for it.

use buscaminas_core::app::NoBoardChoice;
use buscaminas_core::rules::{Coord, IllegalMove, Tile};
use buscaminas_core::session::{Board, Command, Phase, Refusal};
use buscaminas_core::tr;
use egui::{Context, Popup, ViewportCommand};

use super::{Action, Play, Steering, menus};
use crate::env::{Env, Screen};
use crate::library::Library;
use crate::records::Records;
use crate::sheets::{CustomBoard, OpenSheet, Sheet};
use crate::viewer::Viewer;

impl Play {
    pub(super) fn perform(&mut self, action: Action, ctx: &Context, env: &mut Env) {
        let now = env.now;
        let is_paused = env.view().phase() == Phase::Paused;
        match action {
            Action::Cursor(step) => self.steer_to(step.end(env.view().size(), self.cursor)),
            Action::Frontier(direction) => {
                self.steer_to(
                    env.view().next_frontier_cell(self.cursor, direction).unwrap_or(self.cursor),
                );
            }
            Action::Probe | Action::Pause if is_paused => self.command(env, Command::Resume),
            Action::Probe if self.aiming => self.play_at_cursor(env, Command::Peek),
            Action::Probe => match env.view().tile(self.cursor) {
                Tile::Open(_) => self.play_at_cursor(env, Command::Chord),
                _ => self.play_at_cursor(env, Command::Probe),
            },
            Action::Mark => self.play_at_cursor(env, Command::Mark),
            Action::Chord => self.play_at_cursor(env, Command::Chord),
            Action::Undo => self.command(env, Command::Undo),
            Action::Pause => drop(env.pause()),
            Action::GiveUp => self.command(env, Command::GiveUp),

            Action::NewGame => env.app.new_game(now),
            Action::Retry => env.app.retry(now),
            Action::Level(level) => env.app.play(Board::Random(level.spec()), now),
            Action::Daily => env.app.play(Board::Daily(now.today()), now),
            Action::NoGuess => switch_no_guess(env),

            Action::Hint => explain(env.app.ask_hint(now), env),
            Action::Nudge => explain(env.app.ask_light_hint(now), env),
            Action::Odds => explain(env.app.show_odds(!env.app.shows_odds(), now), env),
            Action::Bot => explain(env.app.start_bot(now), env),
            Action::Peek => {
                self.let_go(env);
                self.aiming = !self.aiming;
                explain(env.view().check_peek(), env);
            }

            Action::Zoom(zoom) => self.board.look(zoom),
            Action::Review if env.view().ending().is_none() => {
                env.messages.remark(tr!(env.text(), "viewer-after-the-end"));
            }
            Action::Review => env.go(Screen::Viewer(Viewer::of_ending(env))),
            Action::Library => env.go(Screen::Library(Library::load(env))),
            Action::Editor => env.go(Screen::Editor(None)),
            Action::EditBoard if env.app.is_play_test() => env.go(Screen::Editor(None)),
            Action::EditBoard => match env.app.map() {
                Some(map) => env.edit(&map),
                None => env.messages.remark(tr!(env.text(), "editor-after-the-end")),
            },
            Action::Records(tab) => {
                let records = Records::load(tab, env);
                env.go(Screen::Records(records));
            }

            Action::CustomBoard => {
                env.open_sheet(Sheet::Custom(CustomBoard::like(env.app.settings().board)));
            }
            Action::Open => env.open_sheet(Sheet::Open(OpenSheet::default())),
            Action::Settings => env.open_sheet(Sheet::Settings),
            Action::Help => env.open_sheet(Sheet::Help),
            Action::Menu => Popup::open_id(ctx, menus::main_id()),
            Action::CopyPosition if is_paused => explain(Err(Refusal::Paused), env),
            Action::CopyPosition => {
                ctx.copy_text(env.view().position().to_string());
                env.messages.say(tr!(env.text(), "copied-position"));
            }
            Action::CopyCode => copy_code(ctx, env),
            Action::Cancel => self.cancel(env),
            Action::Quit => ctx.send_viewport_cmd(ViewportCommand::Close),
        }
        self.catch_up(env);
    }

    pub(super) fn command(&mut self, env: &mut Env, command: Command) {
        explain(env.app.apply(command, env.now), env);
    }

    fn play_at_cursor(&mut self, env: &mut Env, command: fn(Coord) -> Command) {
        self.steer_to(self.cursor);
        self.command(env, command(self.cursor));
    }

    fn steer_to(&mut self, at: Coord) {
        (self.cursor, self.steering) = (at, Steering::Keys);
        self.board.reveal(at);
    }

    /// Puts away the most pressing thing on the screen.
    fn cancel(&mut self, env: &mut Env) {
        if env.messages.dismiss() {
        } else if self.aiming {
            self.aiming = false;
        } else if let Phase::NoBoard(_) = env.view().phase() {
            env.app.choose(NoBoardChoice::Cancel, env.now);
        } else if env.app.work().is_some() {
            env.app.cancel_work();
        } else {
            env.app.dismiss_tip();
        }
    }
}

fn explain(outcome: Result<(), Refusal>, env: &mut Env) {
    // The ending already says that the game is over, and a notice would cover it.
    if let Err(refusal) = outcome
        && refusal != IllegalMove::GameOver.into()
    {
        env.messages.remark(env.text().say(&refusal));
    }
}

fn switch_no_guess(env: &mut Env) {
    let mut options = env.app.options();
    options.no_guess = !options.no_guess;
    env.app.set_options(options, env.now);
    if env.app.options_wait() {
        env.messages.remark(tr!(env.text(), "options-wait"));
    }
}

fn copy_code(ctx: &Context, env: &mut Env) {
    match env.app.map() {
        Some(map) => env.share(ctx, &map),
        None => env.messages.remark(tr!(env.text(), "code-after-the-end")),
    }
}
