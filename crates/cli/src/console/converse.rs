//! The game's loop: a prompt, a line and its reply, and the visits to the editor and to Learn.

use buscaminas_core::session::Phase;
use buscaminas_core::store::GameId;
use buscaminas_core::tr;
use buscaminas_core::ui::learn::Topic;
use buscaminas_core::ui::{Action, History};

use super::input::{self, Input};
use super::reply::{Exit, Place, Reply};
use super::{Console, Mode, json, overlay};
use crate::clock::now;
use crate::failure::Result;
use crate::keyboard;
use crate::parse::yes_or_no;

impl Console<'_, '_, '_> {
    /// Shows `reply`, and then answers each line until the player leaves.
    pub(super) fn converse(&mut self, mut reply: Reply) -> Result {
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
                    Ok(Input::Delete(game)) if self.has_a_person() => self.ask_to_delete(game)?,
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

    pub(super) fn ask_to_delete(&mut self, game: GameId) -> Result<Reply> {
        let text = self.out.text;
        if let Ok([entry]) = self.app.games().entries(&[game]).as_deref() {
            self.out.say(&History::confirm_delete(entry, text).question)?;
            let answer =
                self.keyboard.ask(&format!("{} > ", tr!(text, "delete-question")), self.out)?;
            if answer.and_then(|line| yes_or_no(&line.ok()?)) != Some(true) {
                return Ok(Reply::Text(tr!(text, "clear-done", count = 0)));
            }
        }
        Ok(self.execute(Input::Delete(game)))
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

    pub(super) fn show(&mut self, reply: &Reply) -> Result {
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

    fn record_ending(&mut self, reply: &Reply) {
        if matches!(reply, Reply::Changed(_)) && self.is_over() {
            self.record();
        }
    }

    fn offers_another_game(&self) -> bool {
        self.is_over() && self.has_a_person()
    }
}
