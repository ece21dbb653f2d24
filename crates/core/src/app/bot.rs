//! Letting the bot play on.

use std::time::Duration;

use super::{App, FrontEnd, Now};
use crate::job::Answer;
use crate::rules::{Coord, Tile};
use crate::session::{Aid, Command, Phase, Refusal};
use crate::solver::Motive;
use crate::store::Pace;

#[derive(Debug)]
pub(super) struct Autoplay {
    /// When the next move may be made.
    due: Duration,
    /// The cells to probe, the last one first. If there is none, the bot stops.
    choice: Answer<Vec<Coord>>,
}

fn interval(pace: Pace) -> Duration {
    Duration::from_millis(match pace {
        Pace::Slow => 700,
        Pace::Normal => 180,
        Pace::Fast => 16,
    })
}

impl App {
    /// Lets the bot play at the pace in the settings, until the game ends, the player gives a
    /// command, or [`App::stop_bot`]. The game is then assisted.
    pub fn start_bot(&mut self, now: Now) -> Result<(), Refusal> {
        self.apply(Command::TakeAid(Aid::Bot), now)?;
        self.round.bot = Some(Autoplay { due: now.since(self.origin), choice: self.ask_bot() });
        Ok(())
    }

    /// Hands the game back to the player.
    pub fn stop_bot(&mut self) {
        self.round.bot = None;
    }

    /// Whether the bot is playing.
    pub fn is_bot_playing(&self) -> bool {
        self.round.bot.is_some()
    }

    /// While the bot thinks, its job does the waking.
    pub(super) fn bot_wake(&self, now: Now) -> Option<Duration> {
        let bot = self.round.bot.as_ref().filter(|bot| bot.choice.get().is_some())?;
        Some(bot.due.saturating_sub(now.since(self.origin)))
    }

    /// Says whether the bot moved or stopped.
    pub(super) fn update_bot(&mut self, timeout: Duration, now: Now) -> bool {
        let time = now.since(self.origin);
        let Some(mut bot) = self.round.bot.take() else { return false };
        bot.choice.update_or(timeout, Vec::new());
        let choice = if time >= bot.due { bot.choice.take() } else { None };
        let has_moved = choice.is_some();
        if let Some(mut cells) = choice {
            if self.front_end == FrontEnd::FullScreen {
                bot.due = time + interval(self.settings.bot_pace);
            }
            if cells.pop().is_none_or(|at| self.bot_probe(at, now).is_err()) {
                return true;
            }
            let view = self.view(now);
            while cells.pop_if(|at| matches!(view.tile(*at), Tile::Open(_))).is_some() {}
            if !cells.is_empty() {
                bot.choice = Answer::Ready(cells);
            }
        }
        match (self.round.session.phase(), &bot.choice) {
            (Phase::Ready | Phase::Playing, Answer::None) => bot.choice = self.ask_bot(),
            (Phase::Ready | Phase::Playing | Phase::Dealing, _) => {}
            (Phase::NoBoard(_) | Phase::Paused | Phase::Ended(_), _) => return true,
        }
        self.round.bot = Some(bot);
        has_moved
    }

    fn ask_bot(&self) -> Answer<Vec<Coord>> {
        let knowledge = self.round.session.view(Duration::ZERO).knowledge();
        let is_watched = self.front_end == FrontEnd::FullScreen;
        Answer::ask(&self.waker, move |progress| {
            let Ok(Some(best)) = knowledge.best_move(progress) else { return Vec::new() };
            if is_watched || best.motive != Motive::ProvenSafe {
                return vec![best.cell];
            }
            // Solving the whole board again for each safe cell would take its size squared.
            let odds = knowledge.probabilities(progress);
            let safe = odds.iter().flat_map(|odds| odds.iter()).filter(|&(_, risk)| risk == 0.0);
            safe.map(|(at, _)| at).chain([best.cell]).collect()
        })
    }

    fn bot_probe(&mut self, at: Coord, now: Now) -> Result<(), Refusal> {
        // The bot trusts no flag, and a flag would block its probe.
        if self.view(now).tile(at) == Tile::Flag {
            self.carry_out(Command::Mark(at), now)?;
        }
        self.carry_out(Command::Probe(at), now)
    }
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc::channel;
    use std::time::{Instant, SystemTime};

    use super::*;
    use crate::app::{FrontEnd, Launch};
    use crate::job::Waker;
    use crate::store::Store;

    #[test]
    fn a_bot_that_panics_hands_the_game_back() {
        let (home, now) =
            (tempfile::tempdir().unwrap(), Now::new(Instant::now(), SystemTime::now()));
        let mut app =
            App::start(Store::at(home.path()), Launch::new(FrontEnd::Console), now).unwrap();
        let (wake, woken) = channel();
        let choice = Answer::ask(&Waker::new(move || wake.send(()).unwrap()), |_| panic!("a bug"));
        app.round.bot = Some(Autoplay { due: Duration::ZERO, choice });
        woken.recv().unwrap();

        assert!(app.update(now));
        assert!(!app.is_bot_playing());
    }
}
