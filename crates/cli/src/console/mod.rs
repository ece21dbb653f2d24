//! The console game: a line comes in, the app carries it out, and a reply is shown.
//!
//! A line becomes an [`Input`], most often an [`Action`] of the play screen. `execute` turns that
//! into a [`Reply`], and one of three [`Mode`]s shows it: `drawn`, `spoken` or `json`.

mod banner;
mod drawn;
mod editor;
mod ending;
mod execute;
mod help;
mod input;
mod json;
mod learn;
mod odds;
mod overlay;
mod pages;
mod past;
mod prose;
mod questions;
mod recorder;
mod reply;
mod settings;
#[cfg(unix)]
mod signals;
mod spoken;
mod wait;
mod words;

use std::path::PathBuf;

use buscaminas_core::app::{App, FrontEnd, Launch};
use buscaminas_core::args::GameArgs;
use buscaminas_core::rules::Spec;
use buscaminas_core::session::{Board, Phase};
use buscaminas_core::store::{GameId, Store};
use buscaminas_core::text::Language;
use buscaminas_core::text::Naming;
use buscaminas_core::tr;
use buscaminas_core::ui::editor::MapEditor;
use buscaminas_core::ui::learn::Topic;
use buscaminas_core::ui::{Action, Play};

pub(crate) use self::editor::{EditArgs, run as edit};
use self::input::Input;
pub(crate) use self::learn::{LearnArgs, run as learn};
use self::recorder::Recorder;
use self::reply::{Exit, Place, Reply};
use crate::clock::now;
use crate::failure::{Failure, Result};
use crate::force::Force;
use crate::keyboard::{self, Keyboard};
use crate::output::{Output, text_in};
use crate::parse::yes_or_no;

#[derive(Debug, Default, PartialEq, clap::Args)]
pub(crate) struct PlayArgs {
    #[command(flatten)]
    options: GameArgs,
    #[arg(long, value_name = "NUMBER")]
    #[arg(conflicts_with_all = ["level", "rows", "cols", "mines", "map", "daily", "seed"])]
    game: Option<u32>,
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
    #[command(flatten)]
    force: Force,
    #[arg(long)]
    screen_reader: bool,
    #[arg(long, conflicts_with_all = ["resume", "game"])]
    no_save: bool,
}

struct Console<'a, 'keys, 'out> {
    app: App,
    keyboard: &'a mut Keyboard<'keys>,
    out: &'a mut Output<'out>,
    /// Its cursor is the middle of the window on a board that is too large to show whole.
    play: Play,
    /// Made at its first use, as it takes over any draft that was left behind.
    editor: Option<MapEditor>,
    /// Whether `save FILE` in the editor may replace another file.
    force: Force,
    /// The file that the editor wrote last, which it may write again.
    last_saved: Option<PathBuf>,
    recorder: Option<Recorder>,
    /// The status line that the screen reader heard last.
    spoken_status: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Mode {
    Drawn,
    Spoken,
    Json,
}

impl Mode {
    /// Only a drawn board shows labels, and its player must still type rows and columns.
    fn naming(self) -> Naming {
        if self == Self::Drawn { Naming::Labels } else { Naming::Coordinates }
    }
}

pub(crate) fn run(
    args: &PlayArgs,
    store: Store,
    language: Option<Language>,
    keyboard: &mut Keyboard,
    out: &mut Output,
) -> Result {
    let mut launch = Launch::new(FrontEnd::Console);
    launch.language = language;
    launch.screen_reader = args.screen_reader;
    launch.saves = !args.no_save;
    launch.request = args.options.request(&store, now())?;
    launch.request.resume &= args.game.is_none();
    let is_resuming = launch.request.resume || args.game.is_some();
    if out.look.json && !is_resuming {
        launch.request.board.get_or_insert(Board::Random(Spec::DEFAULT));
    }
    let must_ask = launch.request.board.is_none() && !is_resuming;
    let recorder =
        args.record.as_deref().map(|path| Recorder::new(path, args.force)).transpose()?;

    let mut console = Console::start(store, launch, keyboard, out)?;
    (console.recorder, console.force) = (recorder, args.force);
    if let Some(number) = args.game {
        console.app.resume(GameId(number.into()), now())?;
    }
    let outcome = console.run(must_ask);
    console.finish(outcome)
}

impl<'a, 'keys, 'out> Console<'a, 'keys, 'out> {
    fn start(
        store: Store,
        launch: Launch,
        keyboard: &'a mut Keyboard<'keys>,
        out: &'a mut Output<'out>,
    ) -> Result<Self> {
        let app = App::start(store, launch, now()).map_err(Failure::unserved(out.text))?;
        out.text = text_in(app.text().language());
        #[cfg(unix)]
        if out.look.terminal && !out.look.json {
            signals::restore_terminal_on_end();
        }
        let (play, editor, force, last_saved, recorder, spoken_status) = Default::default();
        Ok(Self { app, keyboard, out, play, editor, force, last_saved, recorder, spoken_status })
    }

    /// Keeps the game and the draft, even when nobody reads the output any more.
    fn finish(mut self, outcome: Result) -> Result {
        self.app.close(now());
        self.print_notices();
        self.record();
        let closed = self.close_editor();
        outcome.and(closed).and(self.recorder.map_or(Ok(()), Recorder::finish))
    }

    fn run(&mut self, must_ask: bool) -> Result {
        if !self.has_a_person() {
            self.play.always_tell_safe_move();
        }
        if self.mode() != Mode::Json {
            self.greet(must_ask)?;
        }
        match if must_ask { self.ask_for_board()? } else { Some(Reply::Began) } {
            None => Ok(()),
            Some(visit @ Reply::Visit(_)) => self.converse(visit),
            Some(_) => {
                let reply = self.begin_game();
                if self.mode() != Mode::Json {
                    self.explain_rules()?;
                }
                self.converse(reply)
            }
        }
    }

    /// Shows `reply`, and then answers each line until the player leaves.
    fn converse(&mut self, mut reply: Reply) -> Result {
        loop {
            while let Reply::Visit(place) = reply {
                let Some(after) = self.visit(place)? else { return Ok(()) };
                reply = after;
            }
            self.record_ending(&reply);
            self.show(&reply)?;
            if let Reply::Left(_) = reply {
                return Ok(());
            }
            reply = match self.next_line()? {
                Some(Ok(line)) => match self.parse(&line) {
                    Ok(Input::Act(Action::GiveUp)) if self.has_a_person() => {
                        self.ask_to_give_up()?
                    }
                    Ok(Input::Act(Action::Quit)) if self.app.is_play_test() => {
                        Reply::Visit(Place::Editor)
                    }
                    Ok(input) => self.execute(input),
                    Err(error) => Reply::Error(self.out.text.say(&error)),
                },
                Some(Err(bad)) => Reply::Error(self.out.text.say(&bad)),
                None if self.is_over() || self.app.is_play_test() => return Ok(()),
                None => self.execute(Input::Act(Action::Quit)),
            };
        }
    }

    /// Stays in `place` with the clock stopped. `None` if the program ends with nothing to add.
    fn visit(&mut self, place: Place) -> Result<Option<Reply>> {
        self.follow(Vec::new());
        self.play.cover(&mut self.app, now());
        let exit = match place {
            Place::Editor => self.edit()?,
            Place::Learn(topic) => self.learn(topic)?,
        };
        // A person is told how to begin a game that is waiting, and that a begun one is kept.
        let is_waiting = !self.is_over() && !self.app.is_play_test() && self.mode() != Mode::Json;
        let is_begun = self.app.view(now()).interactions() > 0;
        Ok(match exit {
            Exit::ToGame => {
                if is_waiting && !is_begun {
                    self.explain_rules()?;
                }
                let effects = self.play.uncover(&mut self.app, now());
                let has_looked = matches!(place, Place::Learn(Topic::SafeMove));
                Some(self.follow(effects).unwrap_or(if has_looked {
                    Reply::Ending
                } else {
                    Reply::Board
                }))
            }
            Exit::Quit => (is_waiting && is_begun).then(|| self.execute(Input::Act(Action::Quit))),
        })
    }

    /// Gets ready to play the first game. A stored one comes paused, and was asked for just now.
    fn begin_game(&mut self) -> Reply {
        self.follow(Vec::new());
        match self.phase() {
            Phase::Paused => {
                self.perform(Action::Pause).map_or_else(Reply::Error, |_| Reply::Began)
            }
            _ => Reply::Began,
        }
    }

    fn next_line(&mut self) -> Result<Option<keyboard::Line>> {
        if self.hides_the_screen() {
            overlay::pause(self.keyboard, self.out)
        } else if self.offers_another_game() && self.offers_next_map() {
            self.keyboard.ask(&format!("{} > ", tr!(self.out.text, "another-map")), self.out)
        } else if self.offers_another_game() {
            self.keyboard.ask(&format!("{} > ", tr!(self.out.text, "another-game")), self.out)
        } else {
            self.keyboard.ask("> ", self.out)
        }
    }

    /// Many programs leave on `q`, so it must not cost a game unasked.
    fn ask_to_give_up(&mut self) -> Result<Reply> {
        let question = format!("{} > ", tr!(self.out.text, "give-up-question"));
        let Some(line) = self.keyboard.ask(&question, self.out)? else {
            return Ok(self.execute(Input::Act(Action::Quit)));
        };
        let answer = line.unwrap_or_default();
        Ok(if yes_or_no(&answer) == Some(true) {
            self.execute(Input::Act(Action::GiveUp))
        } else if Input::parse(&answer) == Ok(Input::Act(Action::Quit)) {
            self.execute(Input::Act(Action::Quit))
        } else {
            Reply::Text(tr!(self.out.text, "give-up-declined"))
        })
    }

    fn parse(&self, line: &str) -> Result<Input, input::ParseError> {
        let answer = if line.is_empty() { Some(true) } else { yes_or_no(line) };
        match answer.filter(|_| self.offers_another_game()) {
            Some(true) if self.offers_next_map() => return Ok(Input::Act(Action::NextMap)),
            Some(true) => return Ok(Input::Act(Action::NewGame)),
            Some(false) => return Ok(Input::Act(Action::Quit)),
            None => {}
        }
        Ok(match (Input::parse(line)?, self.phase()) {
            (Input::Act(Action::GiveUp), Phase::Ended(_)) => Input::Act(Action::Quit),
            (Input::Act(Action::NextNumber), Phase::Ended(_)) => Input::Act(Action::NextMap),
            (Input::Act(Action::Pause) | Input::ResumeLast, Phase::Paused) => Input::Show,
            (input, _) => input,
        })
    }

    fn show(&mut self, reply: &Reply) -> Result {
        self.app.update(now());
        self.print_notices();
        match self.mode() {
            Mode::Json => json::show(&self.app, &self.play, reply, self.out),
            Mode::Drawn | Mode::Spoken => self.print(reply),
        }
    }

    fn offers_next_map(&self) -> bool {
        let card = self.play.ending(&self.app, now());
        card.is_some_and(|card| card.next.contains(&Action::NextMap))
    }

    fn print_notices(&mut self) {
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
        let is_on_screen = self.mode() == Mode::Drawn && self.out.look.terminal;
        self.phase() == Phase::Paused && is_on_screen && self.keyboard.is_terminal()
    }

    fn offers_another_game(&self) -> bool {
        self.is_over() && self.has_a_person()
    }

    /// Whether someone is there to answer a question that a script would not expect.
    fn has_a_person(&self) -> bool {
        self.mode() != Mode::Json && self.keyboard.is_terminal()
    }

    fn mode(&self) -> Mode {
        match (self.out.look.json, self.app.settings().screen_reader) {
            (true, _) => Mode::Json,
            (false, true) => Mode::Spoken,
            (false, false) => Mode::Drawn,
        }
    }

    fn is_over(&self) -> bool {
        matches!(self.phase(), Phase::Ended(_))
    }

    fn phase(&self) -> Phase {
        self.app.view(now()).phase()
    }
}
