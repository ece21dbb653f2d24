//! Carrying out what a line asks for.

use buscaminas_core::app::{NoBoardChoice, Tip};
use buscaminas_core::args::GameArgs;
use buscaminas_core::rules::{Ending, IllegalMove, Move, Size};
use buscaminas_core::session::{Board, Command, Phase};
use buscaminas_core::store::GameId;
use buscaminas_core::text::Say;
use buscaminas_core::tr;

use super::input::{Input, Part, Start};
use super::reply::{Change, Reply, SaveState};
use super::words::Word;
use super::{Console, Mode, spoken};
use crate::clock::now;
use crate::commands::review;
use crate::output::{Frame, Interrupt, Meter};

impl Console<'_, '_, '_> {
    pub(super) fn execute(&mut self, input: Input) -> Reply {
        self.try_execute(input).unwrap_or_else(Reply::Error)
    }

    fn try_execute(&mut self, input: Input) -> Result<Reply, String> {
        let text = self.out.text;
        match (self.phase(), &input) {
            (_, Input::Help)
            | (Phase::NoBoard(_), Input::Choose(_))
            | (Phase::Paused, Input::Leave) => {}
            (Phase::NoBoard(_), _) => self.app.choose(NoBoardChoice::Cancel, now()),
            (Phase::Paused, _) => {
                self.app.apply(Command::Resume, now()).map_err(self.error_text())?
            }
            _ => {}
        }
        match input {
            Input::Show => Ok(Reply::Board),
            Input::Act(command) => self.act(command),
            Input::Hint => self.hint(),
            Input::Review if self.is_over() => {
                let review = review::judge(&self.app.replay(), self.out);
                Ok(Reply::Text(review::in_words(&review, text)))
            }
            Input::Review => Err(tr!(text, "viewer-after-the-end")),
            Input::Start(start) => self.start(start).map(|()| self.begin_game()),
            Input::NoGuess(wanted) => Ok(Reply::Text(self.switch_no_guess(wanted))),
            Input::Choose(choice) => self.choose(choice),
            Input::View(at) if self.size().contains(at) => {
                self.focus = at;
                Ok(Reply::Board)
            }
            Input::View(_) => Err(self.off_board()),
            Input::Pan(down, right) => {
                let frame = Frame::around(self.focus, self.size(), self.out.look);
                let [rows, cols] =
                    [&frame.rows, &frame.cols].map(|side| side.len().div_ceil(2) as isize);
                self.focus = self.size().step(frame.centre(), down * rows, right * cols);
                Ok(Reply::Board)
            }
            Input::Read(Part::Board) if self.mode == Mode::Drawn => Ok(Reply::Board),
            Input::Read(part) => spoken::read(part, self.app.view(now()), text)
                .map(Reply::Text)
                .ok_or_else(|| self.off_board()),
            Input::Position => Ok(Reply::Position(self.app.view(now()).position().to_string())),
            Input::Code => match self.app.map() {
                Some(map) => Ok(Reply::Code(map.share_code())),
                None => Err(tr!(text, "code-too-early")),
            },
            Input::Help => Ok(Reply::Help),
            Input::Leave => Ok(Reply::Left(self.leave())),
        }
    }

    /// Gets ready to play the game that the app now holds.
    pub(super) fn begin_game(&mut self) -> Reply {
        // A stored game comes back paused, and here it was asked for just now.
        if self.phase() == Phase::Paused
            && let Err(refusal) = self.app.apply(Command::Resume, now())
        {
            return Reply::Error(self.out.text.say(&refusal));
        }
        self.follow_last_move();
        Reply::Began
    }

    pub(super) fn start(&mut self, start: Start) -> Result<(), String> {
        self.record();
        let mut named = GameArgs::default();
        match start {
            Start::New => self.app.new_game(now()),
            Start::Retry => self.app.retry(now()),
            Start::Level(level) => self.app.play(Board::Random(level.spec()), now()),
            Start::Daily => self.app.play(Board::Daily(now().today()), now()),
            Start::Custom { rows, cols, mines } => {
                (named.rows, named.cols, named.mines) = (Some(rows), Some(cols), mines);
                let spec = named.spec().map_err(self.error_text())?;
                spec.into_iter().for_each(|spec| self.app.play(Board::Random(spec), now()));
            }
            Start::Map(wanted) => {
                let reading = self.app.store().find_map(&wanted).map_err(self.error_text())?;
                reading.notices.iter().for_each(|notice| self.out.warn(&self.out.text.say(notice)));
                self.app.play(Board::Map(reading.map), now());
            }
            Start::Stored(id) => {
                let id = id.map_or_else(|| self.last_unfinished(), Ok)?;
                self.app.resume(id, now()).map_err(self.error_text())?;
            }
        }
        Ok(())
    }

    /// The unfinished game played last, other than the one in hand.
    fn last_unfinished(&mut self) -> Result<GameId, String> {
        let (text, current) = (self.out.text, self.app.game_id());
        let entry = self.app.games().last_unfinished(current).map_err(self.error_text())?;
        entry.map(|entry| entry.id).ok_or_else(|| tr!(text, "nothing-to-resume"))
    }

    /// Sets the remembered switch, and says where it stands.
    pub(super) fn switch_no_guess(&mut self, wanted: Option<bool>) -> String {
        let (text, mut options) = (self.out.text, self.app.options());
        options.no_guess = wanted.unwrap_or(!options.no_guess);
        self.app.set_options(options, now());
        let state =
            if options.no_guess { tr!(text, "no-guess-on") } else { tr!(text, "no-guess-off") };
        if self.app.options_wait() { tr!(text, "no-guess-waits", state = state) } else { state }
    }

    fn act(&mut self, command: Command) -> Result<Reply, String> {
        let before = self.app.view(now());
        let undone = before.last_move().filter(|_| before.ending() != Some(Ending::GaveUp));
        // A wasted click lowers efficiency, but a mistyped line counts nothing.
        if let Some(played) = command.as_move() {
            before.check_move(played).map_err(self.error_text())?;
        }
        self.app.apply(command, now()).map_err(self.error_text())?;
        match command {
            Command::Pause => Ok(Reply::Paused),
            Command::Peek(at) => {
                self.focus = at;
                Ok(Reply::Peeked)
            }
            Command::Undo => self.after(Change::Undone(undone)),
            _ => self.after(command.as_move().map_or(Change::GaveUp, Change::Played)),
        }
    }

    fn choose(&mut self, choice: NoBoardChoice) -> Result<Reply, String> {
        if !matches!(self.phase(), Phase::NoBoard(_)) {
            return Err(tr!(self.out.text, "nothing-to-choose"));
        }
        self.app.choose(choice, now());
        self.await_work()?;
        let probe = self.app.view(now()).last_move().filter(|last| matches!(last, Move::Probe(_)));
        probe.map_or(Ok(Reply::Board), |probe| self.after(Change::Played(probe)))
    }

    fn after(&mut self, change: Change) -> Result<Reply, String> {
        // A fatal move stands even if the player does not wait to hear why it was fatal.
        self.await_work().or_else(|why| if self.is_over() { Ok(()) } else { Err(why) })?;
        self.follow_last_move();
        Ok(Reply::Changed(change))
    }

    fn hint(&mut self) -> Result<Reply, String> {
        self.app.ask_hint(now()).map_err(self.error_text())?;
        self.await_work()?;
        let target = self.app.tip().and_then(Tip::target);
        (self.focus, _) = target.ok_or_else(|| tr!(self.out.text, "no-hint"))?;
        Ok(Reply::Hinted)
    }

    /// Waits for a deal or the solver. It fails if the player cancels, or no board is found.
    fn await_work(&mut self) -> Result<(), String> {
        let text = self.out.text;
        if let Some(work) = self.app.work() {
            let meter = Meter::new(&text.say(&work.task), self.out.look);
            let interrupt = self.keyboard.is_terminal().then(Interrupt::catch);
            let mut unsaid = (self.mode == Mode::Spoken).then(|| text.say(&work.task));
            while let Some(work) = self.app.work() {
                if interrupt.as_ref().is_some_and(Interrupt::has_come) {
                    self.app.cancel_work();
                    return Err(tr!(text, "work-cancelled"));
                }
                if self.mode == Mode::Drawn {
                    meter.show(work.fraction);
                } else if let Some(task) = unsaid.take_if(|_| meter.is_due()) {
                    self.out.warn(&task);
                }
                self.app.wait(Meter::TICK, now());
            }
        }
        let Phase::NoBoard(why) = self.phase() else { return Ok(()) };
        let [again, ordinary, cancel] =
            [Word::Again, Word::Ordinary, Word::Cancel].map(|verb| verb.word(text));
        Err(tr!(
            text,
            "no-board",
            why = text.say(&why),
            again = again,
            ordinary = ordinary,
            cancel = cancel
        ))
    }

    fn leave(&mut self) -> SaveState {
        self.app.close(now());
        match self.app.game_id() {
            _ if self.is_over() => SaveState::Over,
            _ if self.app.view(now()).interactions() == 0 => SaveState::Untouched,
            Some(id) => SaveState::Saved(id),
            None => SaveState::NotSaved,
        }
    }

    fn follow_last_move(&mut self) {
        let view = self.app.view(now());
        self.focus = view.last_move().map(Move::cell).or(view.start()).unwrap_or_default();
    }

    fn off_board(&self) -> String {
        self.out.text.say(&IllegalMove::OffBoard(self.size()))
    }

    fn size(&self) -> Size {
        self.app.view(now()).size()
    }

    fn error_text<E: Say>(&self) -> impl Fn(E) -> String + use<E> {
        let text = self.out.text;
        move |error| text.say(&error)
    }
}
