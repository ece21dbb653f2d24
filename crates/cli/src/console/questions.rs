//! What is said before the first game: a greeting, the questions about the board, and the rules.

use std::ops::{ControlFlow, RangeInclusive};

use buscaminas_core::rules::{
    DEFAULT_COLS, DEFAULT_ROWS, FirstProbe, GuessRule, MAX_SIDE, Size, Spec, WinRule,
};
use buscaminas_core::session::{Board, Title};
use buscaminas_core::text::Text;
use buscaminas_core::tr;
use buscaminas_core::ui::{Action, Luck};

use super::input::{Input, ParseError};
use super::reply::Reply;
use super::{Console, Mode, help};
use crate::clock::now;
use crate::failure::Result;
use crate::output::palette;

/// How the questions ended without a size.
enum Shortcut {
    /// The player named a game, which has begun, or another place.
    Went(Reply),
    Left,
}

impl Console<'_, '_, '_> {
    pub(super) fn greet(&mut self, will_ask: bool) -> Result {
        let (text, look) = (self.out.text, self.out.look);
        if will_ask {
            let name = look.paint(palette::ACCENT.bold(), "Buscaminas");
            self.out.say(&format!("{name} · {}\n", tr!(text, "greeting")))?;
            self.out.say(&tr!(text, "greeting-choices"))?;
            self.out.lines(&help::shortcuts(self.app.options(), look, text))?;
            if let Some(invitation) = self.play.invitation(&self.app, now()) {
                self.out.say_in(palette::FAINT, &invitation)?;
            }
        }
        if let Some(entry) = self.app.left_unfinished().filter(|_| self.app.game_id().is_none()) {
            let (title, count) = (text.say(&entry.title), entry.interactions);
            self.out
                .say_in(palette::CAUTION, &tr!(text, "unfinished", title = title, count = count))?;
        }
        self.print_notices();
        if will_ask { self.out.line("") } else { Ok(()) }
    }

    /// Asks for a board and starts a game on it. `None` if the player left instead.
    pub(super) fn ask_for_board(&mut self) -> Result<Option<Reply>> {
        let reply = match self.ask_for_spec() {
            ControlFlow::Continue(spec) => {
                self.app.play(Board::Random(spec), now());
                Reply::Began
            }
            ControlFlow::Break(shortcut) => match shortcut? {
                Shortcut::Went(reply) => reply,
                Shortcut::Left => return Ok(None),
            },
        };
        self.out.line("")?;
        Ok(Some(reply))
    }

    fn ask_for_spec(&mut self) -> ControlFlow<Result<Shortcut>, Spec> {
        let rows =
            self.ask_for_number(|text| tr!(text, "custom-rows"), 1..=MAX_SIDE, DEFAULT_ROWS)?;
        // One cell cannot hold both a mine and a safe place.
        let fewest = if rows == 1 { 2 } else { 1 };
        let cols =
            self.ask_for_number(|text| tr!(text, "custom-cols"), fewest..=MAX_SIDE, DEFAULT_COLS)?;
        let size = Size::new(rows, cols).expect("both sides were kept in range");
        let (range, usual) = (Spec::mine_range(size), Spec::default_mines(size));
        let mines = self.ask_for_number(|text| tr!(text, "custom-mines"), range, usual)?;
        ControlFlow::Continue(Spec::new(size, mines).expect("the mines were kept in range"))
    }

    fn ask_for_number(
        &mut self,
        what: fn(Text) -> String,
        range: RangeInclusive<usize>,
        default: usize,
    ) -> ControlFlow<Result<Shortcut>, usize> {
        let default = default.clamp(*range.start(), *range.end());
        loop {
            // An answer may have changed the language.
            match self.ask_once(&what(self.out.text), &range, default) {
                Ok(None) => {}
                Ok(Some(answer)) => return answer.map_break(Ok),
                Err(failure) => return ControlFlow::Break(Err(failure)),
            }
        }
    }

    /// The answer, unless the question must be asked again.
    fn ask_once(
        &mut self,
        what: &str,
        range: &RangeInclusive<usize>,
        default: usize,
    ) -> Result<Option<ControlFlow<Shortcut, usize>>> {
        let (text, min, max) = (self.out.text, *range.start(), *range.end());
        let question = tr!(text, "ask", what = what, min = min, max = max, default = default);
        let Some(line) = self.keyboard.ask(&format!("{question} > "), self.out)? else {
            return Ok(Some(ControlFlow::Break(Shortcut::Left)));
        };
        let line = line.ok();
        let number = line.as_ref().and_then(|line| line.parse().ok());
        if let Some(number) = number.filter(|number| range.contains(number)) {
            return Ok(Some(ControlFlow::Continue(number)));
        }
        match line.map(|line| Input::parse(&line)) {
            Some(Ok(Input::Show)) => return Ok(Some(ControlFlow::Continue(default))),
            Some(Ok(Input::Act(Action::Quit | Action::GiveUp))) => {
                return Ok(Some(ControlFlow::Break(Shortcut::Left)));
            }
            Some(Ok(Input::Delete(game))) if self.has_a_person() => {
                let reply = self.ask_to_delete(game)?;
                self.show(&reply)?;
            }
            Some(Ok(input)) if input.starts_game() || input.needs_no_game() => {
                match self.execute(input) {
                    reply @ (Reply::Began | Reply::Visit(_)) => {
                        return Ok(Some(ControlFlow::Break(Shortcut::Went(reply))));
                    }
                    reply => self.show(&reply)?,
                }
            }
            Some(Err(
                error @ (ParseError::UnknownSetting(_)
                | ParseError::NeedsValue(_)
                | ParseError::NeedsBoard
                | ParseError::NeedsMap),
            )) => {
                self.out.say_in(palette::CAUTION, &text.say(&error))?;
            }
            _ => {
                let advice = tr!(text, "ask-again", min = min, max = max, default = default);
                self.out.say_in(palette::CAUTION, &advice)?;
            }
        }
        Ok(None)
    }

    /// Says how to play and how to win.
    pub(super) fn explain_rules(&mut self) -> Result {
        let (text, view) = (self.out.text, self.app.view(now()));
        let options = view.options();
        self.out.say(&tr!(text, "how-to-play"))?;
        self.out.say(&match options.win {
            WinRule::Conjecture if view.mines() > 0 => tr!(text, "how-to-win-conjecture"),
            WinRule::Conjecture | WinRule::Classic => tr!(text, "how-to-win-classic"),
        })?;
        if options.first_probe == FirstProbe::Risky && matches!(view.title(), Title::Random(_)) {
            self.out.say(&tr!(text, "how-risky"))?;
        }
        match options.guesses {
            GuessRule::Fair => self.out.say(&Luck::Fair.explain(text))?,
            GuessRule::Strict => self.out.say(&Luck::Strict.explain(text))?,
            _ => {}
        }
        if self.mode() == Mode::Spoken {
            self.out.say(&tr!(text, "how-to-listen"))?;
        }
        Ok(())
    }
}
