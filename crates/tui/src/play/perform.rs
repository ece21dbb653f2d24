//! Carrying out an [`Action`].

use buscaminas_core::app::{App, Now};
use buscaminas_core::rules::{IllegalMove, Tile, Way};
use buscaminas_core::session::{Board, Command, Phase, Refusal};
use buscaminas_core::tr;

use super::Play;
use crate::bindings::play::{Action, Topic};
use crate::board::NOTCH;
use crate::context::Context;
use crate::look::Tone;
use crate::screen::{Effect, Reply};
use crate::screens::{
    Copied, CustomBoard, Help, History, Maps, Menu, Open, Question, Records, Settings, Viewer,
};

impl Play {
    pub(crate) fn perform(&mut self, action: Action, cx: &mut Context<'_>) -> Reply {
        self.update(cx);
        let (view, at, now) = (cx.app.view(cx.now), self.cursor, cx.now);
        let walk = |(down, right)| view.size().step(at, down, right);
        let is_paused = view.phase() == Phase::Paused;
        let was_aiming = self.is_aiming;
        self.is_aiming &= action.topic() == Topic::Cursor;
        match action {
            Action::Probe | Action::Peek if was_aiming => command(cx, Command::Peek(at)),
            Action::Menu if was_aiming => {}

            Action::Step(way) => self.go_to(walk(way.offset(1)), cx),
            Action::Leap(way) => self.go_to(walk(way.offset(Way::LEAP)), cx),
            Action::Edge(way) => self.go_to(walk(way.offset(view.size().cells() as isize)), cx),
            Action::Frontier(way) => self.go_to(view.next_frontier_cell(at, way).unwrap_or(at), cx),
            Action::Scroll(way) => {
                self.camera.scroll(&self.viewport(cx), way.offset(NOTCH));
                self.cursor = self.viewport(cx).nearest(at);
            }
            Action::Zoom(zoom) => self.camera.zoom(&self.viewport(cx), zoom),

            Action::Probe | Action::Pause if is_paused => command(cx, Command::Resume),
            Action::Probe if matches!(view.tile(at), Tile::Open(_)) => {
                command(cx, Command::Chord(at));
            }
            Action::Probe => command(cx, Command::Probe(at)),
            Action::Mark => command(cx, Command::Mark(at)),
            Action::Chord => command(cx, Command::Chord(at)),
            Action::Undo => command(cx, Command::Undo),
            Action::Pause => command(cx, Command::Pause),
            Action::GiveUp => command(cx, Command::GiveUp),

            Action::Hint => {
                self.noticed = None;
                ask(cx, App::ask_hint);
            }
            Action::Nudge => ask(cx, App::ask_light_hint),
            Action::Odds => ask(cx, |app, now| app.show_odds(!app.shows_odds(), now)),
            Action::Peek => {
                ask(cx, |app, now| app.view(now).check_peek().map(|()| self.is_aiming = true));
            }
            Action::Bot => ask(cx, App::start_bot),
            Action::BotPace => return Reply::open(Question::bot_pace(cx)),

            Action::NewGame => cx.app.new_game(now),
            Action::Retry => cx.app.retry(now),
            Action::Level(level) => cx.app.play(Board::Random(level.spec()), now),
            Action::CustomBoard => return Reply::open(CustomBoard::like(cx.app.settings().board)),
            Action::Daily => cx.app.play(Board::Daily(now.today()), now),
            Action::Maps => return Reply::open(Maps::load(cx)),
            Action::Open => return Reply::open(Open::default()),
            Action::NoGuess => switch_no_guess(cx),

            Action::History => return Reply::open(History::default()),
            Action::Records => return Reply::open(Records::load(cx)),
            Action::Review if view.ending().is_none() => {
                cx.tell(Tone::Caution, tr!(cx.text(), "viewer-after-the-end"));
            }
            Action::Review => return Reply::open(Viewer::of_ending(cx)),
            Action::CopyPosition if is_paused => ask(cx, |_, _| Err(Refusal::Paused)),
            Action::CopyPosition => return Copied::position(&view.position(), cx.text()),
            Action::CopyCode => match cx.app.map() {
                Some(map) => return Copied::share_code(&map, cx.text()),
                None => cx.tell(Tone::Caution, tr!(cx.text(), "code-after-the-end")),
            },

            Action::Settings => return Reply::open(Settings::default()),
            Action::Menu if cx.app.work().is_some() => cx.app.cancel_work(),
            Action::Menu if cx.app.tip().is_some() => cx.app.dismiss_tip(),
            Action::Menu => return Reply::open(Menu::default()),
            Action::Help => return Reply::open(Help::default()),
            Action::Quit => return Reply::Effect(Effect::Quit),
        }
        Reply::Stay
    }
}

fn command(cx: &mut Context<'_>, command: Command) {
    ask(cx, |app, now| app.apply(command, now));
}

/// Makes a request, and tells the player why if it is refused.
fn ask(cx: &mut Context<'_>, request: impl FnOnce(&mut App, Now) -> Result<(), Refusal>) {
    match request(cx.app, cx.now) {
        // The ending says so already, and one key too many must not push it off the screen.
        Ok(()) | Err(Refusal::Illegal(IllegalMove::GameOver)) => {}
        Err(refusal) => cx.tell(Tone::Caution, cx.text().say(&refusal)),
    }
}

fn switch_no_guess(cx: &mut Context<'_>) {
    let (mut options, text) = (cx.app.options(), cx.text());
    options.no_guess = !options.no_guess;
    cx.app.set_options(options, cx.now);
    let mut words =
        if options.no_guess { tr!(text, "no-guess-on") } else { tr!(text, "no-guess-off") };
    if cx.app.options_wait() {
        words = format!("{words} {}", tr!(text, "options-wait"));
    }
    cx.tell(Tone::Plain, words);
}
