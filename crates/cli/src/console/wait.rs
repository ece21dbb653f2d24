//! Waiting for a deal, the solver or the bot, until it is done or Ctrl-C stops it.

use buscaminas_core::app::{App, Now};
use buscaminas_core::session::Phase;
use buscaminas_core::tr;
use buscaminas_core::ui::Action;

use super::reply::{Change, Reply};
use super::vocabulary::Vocabulary;
use super::words::Word;
use super::{Console, Mode};
use crate::clock::now;
use crate::output::{Interrupt, Meter};

/// The player pressed Ctrl-C.
struct Cancelled;

impl Console<'_, '_, '_> {
    /// Waits for a deal or the solver. It fails if the player cancels, or no board is found.
    pub(super) fn await_work(&mut self) -> Result<(), String> {
        let text = self.out.text;
        let Some(work) = self.app.work() else { return self.check_board() };
        match self.wait(&text.say(&work.task), |app, _| Some(app.work()?.fraction)) {
            // A fatal move stands even if the player does not wait to hear why it was fatal.
            Err(Cancelled) if !self.is_over() => Err(tr!(text, "work-cancelled")),
            _ => self.check_board(),
        }
    }

    /// Lets the bot make up to `limit` moves. Those it made stand, however it stops.
    pub(super) fn let_bot_play(&mut self, limit: usize) -> Result<Reply, String> {
        let first = self.app.view(now()).interactions();
        let moves = |app: &App, now| app.view(now).interactions() - first;
        self.perform(Action::Bot)?;
        let _ = self.wait(&tr!(self.out.text, "bot-playing"), |app, now| {
            (app.is_bot_playing() && moves(app, now) < limit).then(|| app.view(now).progress())
        });
        self.await_work()?;
        if let Some(last) = self.app.view(now()).last_move() {
            self.play.set_cursor(last.cell());
        }
        Ok(Reply::Changed(Change::Bot(moves(&self.app, now()))))
    }

    /// Keeps the app going for as long as `progress` has a fraction to show beside `label`.
    fn wait(
        &mut self,
        label: &str,
        progress: impl Fn(&App, Now) -> Option<f32>,
    ) -> Result<(), Cancelled> {
        let meter = Meter::new(label, self.out.look);
        let interrupt = self.keyboard.is_terminal().then(Interrupt::catch);
        let mut unsaid = (self.mode() == Mode::Spoken).then_some(label);
        while let Some(fraction) = progress(&self.app, now()) {
            if interrupt.as_ref().is_some_and(Interrupt::has_come) {
                self.app.cancel_work();
                return Err(Cancelled);
            }
            if self.mode() == Mode::Drawn {
                meter.show(fraction);
            } else if let Some(label) = unsaid.take_if(|_| meter.is_due()) {
                self.out.warn(label);
            }
            self.app.wait(Meter::TICK, now());
        }
        self.app.stop_bot();
        Ok(())
    }

    /// Takes in what the work did, and fails if it found no board.
    fn check_board(&mut self) -> Result<(), String> {
        self.follow(Vec::new());
        let (text, Phase::NoBoard(why)) = (self.out.text, self.phase()) else { return Ok(()) };
        let [again, ordinary, cancel] =
            [Word::Again, Word::Ordinary, Word::Cancel].map(|word| word.spelling(text));
        let why = text.say(&why);
        Err(tr!(text, "no-board", why = why, again = again, ordinary = ordinary, cancel = cancel))
    }
}
