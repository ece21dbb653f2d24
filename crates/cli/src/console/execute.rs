//! Carrying out what a line asks for: the play screen performs it, and its effects become a reply.

use buscaminas_core::app::{NoBoardChoice, Tip};
use buscaminas_core::args::GameArgs;
use buscaminas_core::rules::{Coord, Ending, IllegalMove, Move, Size, Tile};
use buscaminas_core::session::Phase;
use buscaminas_core::store::GameId;
use buscaminas_core::text::Say;
use buscaminas_core::tr;
use buscaminas_core::ui::{Action, Effect, GameAction};

use super::input::{Input, Part};
use super::reply::{Change, Reply, SaveState};
use super::{Console, Mode, odds, spoken};
use crate::clock::now;
use crate::output::Frame;

impl Console<'_, '_, '_> {
    pub(super) fn execute(&mut self, input: Input) -> Reply {
        self.prepare_for(&input).and_then(|()| self.dispatch(input)).unwrap_or_else(Reply::Error)
    }

    /// A pause, an unanswered search and the probabilities last until a line has other business.
    fn prepare_for(&mut self, input: &Input) -> Result<(), String> {
        if input.starts_game() {
            self.record();
        }
        let to_end = match (self.phase(), input) {
            (_, Input::Act(Action::Help) | Input::Help(_))
            | (Phase::NoBoard(_), Input::Act(Action::Choose(_) | Action::Cancel))
            | (Phase::Paused, Input::Act(Action::Quit)) => None,
            (Phase::NoBoard(_), _) => Some(Action::Choose(NoBoardChoice::Cancel)),
            (Phase::Paused, _) => Some(Action::Pause),
            (_, Input::Act(Action::Odds) | Input::OddsAt(_) | Input::View(_) | Input::Pan(_)) => {
                None
            }
            _ => self.app.shows_odds().then_some(Action::Odds),
        };
        to_end.map_or(Ok(()), |action| self.perform(action).map(drop))
    }

    fn dispatch(&mut self, input: Input) -> Result<Reply, String> {
        match input {
            Input::Show => Ok(Reply::Board),
            Input::Act(action) => self.act(action),
            Input::OddsAt(at) => {
                self.move_cursor(at)?;
                if let Tile::Open(_) = self.app.view(now()).tile(at) {
                    return Err(self.out.text.say(&IllegalMove::AlreadyOpen(at)));
                }
                self.act(Action::Odds).map(|_| Reply::Odds(Some(at)))
            }
            Input::BotMoves(limit) => self.let_bot_play(limit),
            Input::Custom { rows, cols, mines } => {
                let mut named = GameArgs::default();
                (named.rows, named.cols, named.mines) = (Some(rows), Some(cols), mines);
                let spec = named.spec().map_err(self.error_text())?;
                self.act(spec.map_or(Action::NewGame, Action::Deal))
            }
            Input::Map(wanted) => {
                let reading = self.app.store().find_map(&wanted).map_err(self.error_text())?;
                reading.notices.iter().for_each(|notice| self.out.warn(&self.out.text.say(notice)));
                self.app.play_in_pack(reading.map, reading.pack, now());
                Ok(self.follow(Vec::new()).unwrap_or(Reply::Began))
            }
            Input::Edit(wanted) => {
                self.open_editor(|editor, app| editor.open_named(wanted.as_ref(), app, now()))
            }
            Input::ResumeLast => {
                let game = self.last_unfinished()?;
                self.dispatch(Input::Game(GameAction::Resume, game))
            }
            Input::Game(action, game) => {
                let effect = action.try_perform(game, &mut self.app, now());
                Ok(self.follow(vec![effect.map_err(self.error_text())?]).unwrap_or(Reply::Board))
            }
            Input::Records(words) => self.records(&words),
            Input::History(words) => self.history(&words),
            Input::Delete(game) => {
                self.app.games().delete(game).map_err(self.error_text())?;
                Ok(Reply::Text(tr!(self.out.text, "history-deleted", id = game.0)))
            }
            Input::Set(setting, choice) => Ok(self.set(setting, choice)),
            Input::Toggle(switch) => Ok(self.set(switch, Some(1 - switch.chosen(&self.app)))),
            Input::View(at) => self.view(at),
            Input::Pan(way) => {
                let (size, look, cursor) = (self.size(), self.out.look, self.play.cursor());
                let frame = match self.app.odds() {
                    Some(_) => odds::frame(cursor, size, look),
                    None => Frame::around(cursor, size, look),
                };
                let [rows, cols] =
                    [&frame.rows, &frame.cols].map(|side| side.len().div_ceil(2) as isize);
                let (down, right) = way.offset(1);
                self.view(size.step(frame.centre(), down * rows, right * cols))
            }
            Input::Read(Part::Board) if self.mode() == Mode::Drawn => Ok(Reply::Board),
            Input::Read(part) => spoken::read_game(part, self.app.view(now()), self.out.text)
                .map(Reply::Text)
                .ok_or_else(|| self.off_board()),
            Input::Rules => Ok(self.rules()),
            Input::Help(topic) => Ok(Reply::Help(topic)),
        }
    }

    /// Performs `action`, waits for the work that it starts, and says what came of it.
    fn act(&mut self, action: Action) -> Result<Reply, String> {
        let before = self.app.view(now());
        let undone = before.last_move().filter(|_| before.ending() != Some(Ending::GaveUp));
        match action {
            Action::Bot => return self.let_bot_play(usize::MAX),
            Action::Odds if self.app.shows_odds() => return Ok(Reply::Odds(None)),
            _ => {}
        }
        if let Some(reply) = self.perform(action)? {
            return Ok(reply);
        }
        self.await_work()?;
        // A script wants the whole answer at once.
        if action == Action::Hint
            && self.mode() == Mode::Json
            && self.app.tip().is_some_and(Tip::has_more)
        {
            return self.act(action);
        }
        Ok(match action {
            Action::Move(played) => Reply::Changed(match self.app.view(now()).last_move() {
                Some(last) if last != played => Change::FlaggedAround(played.cell()),
                _ => Change::Played(played),
            }),
            Action::Choose(_) => match self.app.view(now()).last_move() {
                Some(probe @ Move::Probe(_)) => Reply::Changed(Change::Played(probe)),
                _ => Reply::Board,
            },
            Action::Undo => Reply::Changed(Change::Undone(undone)),
            Action::GiveUp => Reply::Changed(Change::GaveUp),
            Action::Hint | Action::LightHint if self.app.tip().is_some() => Reply::Hint,
            Action::Odds if self.app.odds().is_some() => Reply::Odds(None),
            Action::Hint | Action::LightHint | Action::Odds => {
                return Err(tr!(self.out.text, "no-advice"));
            }
            Action::NextNumber => Reply::NextNumber,
            Action::PeekAt(_) => Reply::Peeked,
            Action::Pause => Reply::Paused,
            _ => Reply::Board,
        })
    }

    /// Has the play screen perform `action`, and gives the reply that its effects call for, if any.
    pub(super) fn perform(&mut self, action: Action) -> Result<Option<Reply>, String> {
        let effects = self.play.try_perform(action, &mut self.app, now());
        Ok(self.follow(effects.map_err(self.error_text())?))
    }

    /// Carries out `effects`, and those of whatever else has happened. The first that calls for a
    /// reply gives it.
    pub(super) fn follow(&mut self, mut effects: Vec<Effect>) -> Option<Reply> {
        self.print_notices();
        for effect in self.play.update(&mut self.app, now()) {
            // What happened meanwhile is no answer to the line.
            match effect {
                Effect::Tell(message) => self.out.warn(&message.words),
                effect => effects.push(effect),
            }
        }
        let mut reply = None;
        for effect in effects {
            match (effect, &reply) {
                (Effect::Tell(message), None) => reply = Some(Reply::Text(message.words)),
                (Effect::Tell(message), Some(_)) => self.out.warn(&message.words),
                (Effect::Show(screen), None) => reply = self.open(screen),
                (Effect::NewBoard, None) => reply = Some(Reply::Began),
                (Effect::CopyPosition(position), None) => reply = Some(Reply::Position(position)),
                (Effect::CopyCode(code), None) => reply = Some(Reply::Code(code)),
                (Effect::Quit, _) => reply = Some(Reply::Left(self.leave())),
                // Every board is printed afresh, around the cursor.
                _ => {}
            }
        }
        reply
    }

    /// The unfinished game played last, other than the one in hand.
    fn last_unfinished(&mut self) -> Result<GameId, String> {
        let (text, current) = (self.out.text, self.app.game_id());
        let entry = self.app.games().last_unfinished(current).map_err(self.error_text())?;
        entry.map(|entry| entry.id).ok_or_else(|| tr!(text, "nothing-to-resume"))
    }

    fn leave(&mut self) -> SaveState {
        self.app.close(now());
        match self.app.game_id() {
            _ if self.is_over() => SaveState::Over,
            _ if !self.app.saves() => SaveState::Off,
            _ if self.app.view(now()).interactions() == 0 => SaveState::Untouched,
            Some(id) => SaveState::Saved(id),
            None => SaveState::NotSaved,
        }
    }

    /// Moves the window, over the board or over its probabilities.
    fn view(&mut self, at: Coord) -> Result<Reply, String> {
        self.move_cursor(at)?;
        Ok(if self.app.odds().is_some() { Reply::Odds(None) } else { Reply::Board })
    }

    fn move_cursor(&mut self, at: Coord) -> Result<(), String> {
        self.size().contains(at).then(|| self.play.set_cursor(at)).ok_or_else(|| self.off_board())
    }

    fn off_board(&self) -> String {
        self.out.text.say(&IllegalMove::OffBoard(self.size()))
    }

    fn size(&self) -> Size {
        self.app.view(now()).size()
    }

    pub(super) fn error_text<E: Say>(&self) -> impl Fn(E) -> String + use<E> {
        let text = self.out.text;
        move |error| text.say(&error)
    }
}
