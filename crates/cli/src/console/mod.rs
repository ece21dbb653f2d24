//! The console game: a line comes in, the app carries it out, and a reply is shown.
//!
//! A line becomes an [`Order`], `obey` turns that into a [`Reply`], and one of three [`Manner`]s
//! shows it: `drawn`, `spoken` or `json`.

mod drawn;
mod ending;
mod json;
mod keyboard;
mod lettering;
mod obey;
mod order;
mod overlay;
mod prose;
mod questions;
mod recorder;
mod remark;
mod reply;
#[cfg(unix)]
mod signals;
mod spoken;
mod words;

use buscaminas_core::app::{App, FrontEnd, Launch};
use buscaminas_core::rules::{Coord, Spec};
use buscaminas_core::session::{Board, Command, Phase};
use buscaminas_core::store::{GameId, Store};
use buscaminas_core::text::Language;
use buscaminas_core::tr;

pub(crate) use self::keyboard::Keyboard;
use self::order::{Order, Start};
pub(crate) use self::order::{cell, yes_or_no};
use self::recorder::Recorder;
use self::reply::Reply;
use crate::args::Play;
use crate::failure::{Failure, Outcome};
use crate::output::Output;
use crate::{now, text_in};

struct Console<'a, 'keys, 'out> {
    app: App,
    keyboard: &'a mut Keyboard<'keys>,
    out: &'a mut Output<'out>,
    manner: Manner,
    /// The middle of the window on a board that is too large to show whole.
    focus: Coord,
    recorder: Option<Recorder>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Manner {
    Drawn,
    Spoken,
    Json,
}

pub(crate) fn run(
    play: &Play,
    store: Store,
    language: Option<Language>,
    keyboard: &mut Keyboard,
    out: &mut Output,
) -> Outcome {
    let manner = match (out.look.json, play.screen_reader) {
        (true, _) => Manner::Json,
        (false, true) => Manner::Spoken,
        (false, false) => Manner::Drawn,
    };
    let mut launch = Launch::new(FrontEnd::Console);
    launch.language = language;
    launch.request = play.options.request(&store, now())?;
    launch.request.resume &= play.game.is_none();
    let is_resuming = launch.request.resume || play.game.is_some();
    if manner == Manner::Json && !is_resuming {
        launch.request.board.get_or_insert(Board::Random(Spec::DEFAULT));
    }
    let must_ask = launch.request.board.is_none() && !is_resuming;
    let recorder =
        play.record.as_deref().map(|path| Recorder::new(path, play.force)).transpose()?;

    let mut app = App::start(store, launch, now()).map_err(Failure::unserved(out.text))?;
    out.text = text_in(app.text().language());
    if let Some(number) = play.game {
        app.resume(GameId(number.into()), now())?;
    }
    #[cfg(unix)]
    if out.look.terminal && manner != Manner::Json {
        signals::restore_terminal_on_end();
    }
    let mut console = Console { app, keyboard, out, manner, focus: Coord::default(), recorder };
    let outcome = console.converse(must_ask);
    // Even when nobody reads the output any more, the game is kept.
    console.app.close(now());
    console.record();
    outcome.and(console.recorder.map_or(Ok(()), Recorder::finish))
}

impl Console<'_, '_, '_> {
    fn converse(&mut self, must_ask: bool) -> Outcome {
        if self.manner != Manner::Json {
            self.greet(must_ask)?;
        }
        if must_ask && !self.ask_for_board()? {
            return Ok(());
        }
        let mut reply = self.take_up();
        if self.manner != Manner::Json {
            self.explain_rules()?;
        }
        loop {
            self.record_ending(&reply);
            self.show(&reply)?;
            if let Reply::Left(_) = reply {
                return Ok(());
            }
            reply = match self.next_line()? {
                Some(Ok(line)) => match self.understand(&line) {
                    Ok(order) => self.obey(order),
                    Err(misread) => Reply::Refused(self.out.text.say(&misread)),
                },
                Some(Err(bad)) => Reply::Refused(self.out.text.say(&bad)),
                None if self.is_over() => return Ok(()),
                None => self.obey(Order::Leave),
            };
        }
    }

    fn next_line(&mut self) -> Outcome<Option<keyboard::Line>> {
        if self.hides_the_screen() {
            overlay::pause(self.keyboard, self.out)
        } else if self.offers_another_game() {
            self.keyboard.ask(&format!("{} > ", tr!(self.out.text, "another-game")), self.out)
        } else {
            self.keyboard.ask("> ", self.out)
        }
    }

    fn understand(&self, line: &str) -> Result<Order, order::Misread> {
        let answer = if line.is_empty() { Some(true) } else { yes_or_no(line) };
        match answer.filter(|_| self.offers_another_game()) {
            Some(true) => return Ok(Order::Start(Start::New)),
            Some(false) => return Ok(Order::Leave),
            None => {}
        }
        Ok(match (Order::parse(line)?, self.phase()) {
            (Order::Act(Command::GiveUp), Phase::Ended(_)) => Order::Leave,
            (Order::Act(Command::Pause) | Order::Start(Start::Stored(None)), Phase::Paused) => {
                Order::Show
            }
            (order, _) => order,
        })
    }

    fn show(&mut self, reply: &Reply) -> Outcome {
        self.tell_notices();
        match self.manner {
            Manner::Json => json::show(&self.app, reply, self.out),
            Manner::Drawn | Manner::Spoken => self.narrate(reply),
        }
    }

    fn tell_notices(&mut self) {
        for notice in self.app.take_notices() {
            self.out.warn(&self.out.text.say(&notice));
        }
    }

    fn record_ending(&mut self, reply: &Reply) {
        if matches!(reply, Reply::Changed(_)) && self.is_over() {
            self.record();
        }
    }

    fn record(&mut self) {
        if let Some(recorder) = &mut self.recorder {
            recorder.keep(self.app.replay());
        }
    }

    /// Whether a pause must cover the boards that are still on the terminal.
    fn hides_the_screen(&self) -> bool {
        let is_on_screen = self.manner == Manner::Drawn && self.out.look.terminal;
        self.phase() == Phase::Paused && is_on_screen && self.keyboard.is_terminal()
    }

    fn offers_another_game(&self) -> bool {
        self.is_over() && self.manner != Manner::Json && self.keyboard.is_terminal()
    }

    fn is_over(&self) -> bool {
        matches!(self.phase(), Phase::Ended(_))
    }

    fn phase(&self) -> Phase {
        self.app.view(now()).phase()
    }
}
