//! Carries out an [`Action`], whether a key, a button or a menu asked for it.

use buscaminas_core::app::NoBoardChoice;
use buscaminas_core::rules::{Coord, IllegalMove, Tile};
use buscaminas_core::session::{Board, Command, Phase, Refusal};
use buscaminas_core::tr;
use egui::{Context, Popup, ViewportCommand, vec2};

use super::actions::Way;
use super::{Action, Play, Steering, menus};
use crate::board::ZOOM_STEP;
use crate::sheets::{CustomBoard, OpenSheet, Sheet};
use crate::window::Env;

/// Cells that the cursor leaps, and points that a key pans.
const LEAP: isize = 8;
const PAN: f32 = 120.0;

impl Play {
    pub(super) fn perform(&mut self, action: Action, ctx: &Context, env: &mut Env) {
        let now = env.now;
        let is_paused = env.view().phase() == Phase::Paused;
        match action {
            Action::Step(way) => self.step(env, way, 1),
            Action::Leap(way) => self.step(env, way, LEAP),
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

            Action::ZoomIn => self.board.zoom(ZOOM_STEP),
            Action::ZoomOut => self.board.zoom(1.0 / ZOOM_STEP),
            Action::ZoomWhole => self.board.show_whole(),
            Action::Pan(way) => {
                let (down, right) = way.offset();
                self.board.pan(-PAN * vec2(right as f32, down as f32));
            }

            Action::CustomBoard => {
                env.open_sheet(Sheet::Custom(CustomBoard::like(env.app.settings().board)))
            }
            Action::Open => env.open_sheet(Sheet::Open(OpenSheet::default())),
            Action::Settings => env.open_sheet(Sheet::Settings),
            Action::Help => env.open_sheet(Sheet::Help),
            Action::Menu => Popup::open_id(ctx, menus::main_id()),
            Action::CopyPosition if is_paused => explain(Err(Refusal::Paused), env),
            Action::CopyPosition => {
                ctx.copy_text(env.view().position().to_string());
                env.toasts.say(tr!(env.text(), "copied-position"));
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

    fn step(&mut self, env: &Env, way: Way, cells: isize) {
        let (down, right) = way.offset();
        self.steer_to(env.view().size().step(self.cursor, down * cells, right * cells));
    }

    fn steer_to(&mut self, at: Coord) {
        (self.cursor, self.steering) = (at, Steering::Keys);
        self.board.reveal(at);
    }

    /// Puts away the most pressing thing on the screen.
    fn cancel(&mut self, env: &mut Env) {
        if env.toasts.dismiss() {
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
        env.toasts.remark(env.text().say(&refusal));
    }
}

fn switch_no_guess(env: &mut Env) {
    let mut options = env.app.options();
    options.no_guess = !options.no_guess;
    env.app.set_options(options, env.now);
    if env.app.options_wait() {
        env.toasts.remark(tr!(env.text(), "options-wait"));
    }
}

fn copy_code(ctx: &Context, env: &mut Env) {
    match env.app.map() {
        Some(map) => {
            ctx.copy_text(map.share_code());
            env.toasts.say(tr!(env.text(), "copied-code"));
        }
        None => env.toasts.remark(tr!(env.text(), "code-after-the-end")),
    }
}
