//! The solver's advice on the current game: hints, probabilities, and why it was lost.

use std::time::Duration;

use super::{App, Now, PartialHint};
use crate::job::{Answer, Progress};
use crate::replay::{FatalMove, Postmortem};
use crate::rules::{Coord, Grid, Move, Tile};
use crate::session::{Aid, Command, Phase, Refusal, Title};
use crate::solver::{Focus, Hint, HintKind, Knowledge, Motive, Pattern, Probabilities};

/// Advice that is ready this soon appears in the same frame, with no flicker of a progress bar.
const ADVICE_TIMEOUT: Duration = Duration::from_millis(8);

/// An answer to a request for help. It lasts until the next move.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Tip {
    /// Nothing is open yet, and this is the board's start cell.
    Start(Coord),
    /// The simplest deduction, a wrong flag, or the best guess.
    Hint(Hint),
    /// A hint that still holds its answer back.
    Partial(PartialHint),
    /// The light hint: some cell is certainly safe.
    CertainMove,
    /// The light hint: no cell is certainly safe.
    MustGuess,
    /// The light hint: no safe cell was found, but the position is too tangled to be sure.
    Tangled,
}

impl Tip {
    /// The cell to mark and what it is, unless this is a light or a partial hint.
    pub fn target(&self) -> Option<(Coord, HintKind)> {
        match self {
            Self::Start(at) => Some((*at, HintKind::Safe)),
            Self::Hint(hint) => Some((hint.cell(), hint.kind())),
            Self::Partial(_) | Self::CertainMove | Self::MustGuess | Self::Tangled => None,
        }
    }

    /// Whether asking for a hint again tells more of this one.
    pub fn has_more(&self) -> bool {
        matches!(self, Self::Partial(_))
    }

    /// The solver's hint, whose evidence a front end highlights.
    pub fn hint(&self) -> Option<&Hint> {
        if let Self::Hint(hint) = self { Some(hint) } else { None }
    }
}

#[derive(Debug, Default)]
pub(super) struct Coach {
    tip: Answer<Option<Tip>>,
    pub(super) has_new_tip: bool,
    shows_odds: bool,
    odds: Answer<Option<Probabilities>>,
    postmortem: Answer<Postmortem>,
}

impl Coach {
    pub(super) fn update(&mut self, timeout: Duration) -> bool {
        let has_tip = self.tip.update(timeout);
        self.has_new_tip |= has_tip;
        has_tip | self.odds.update(timeout) | self.postmortem.update(timeout)
    }

    pub(super) fn fraction(&self) -> Option<f32> {
        self.tip.fraction().or(self.odds.fraction()).or(self.postmortem.fraction())
    }

    pub(super) fn cancel(&mut self) {
        self.shows_odds &= self.odds.fraction().is_none();
        self.tip.cancel();
        self.odds.cancel();
        self.postmortem.cancel();
    }
}

fn light_hint(knowledge: &Knowledge, progress: &Progress) -> Option<Tip> {
    let advice = knowledge.best_move(progress).ok()??;
    Some(match advice.motive {
        _ if advice.risk == 0.0 => Tip::CertainMove,
        Motive::Estimate => Tip::Tangled,
        _ => Tip::MustGuess,
    })
}

/// On a bundled map that is named for a pattern, that pattern. Elsewhere, what is `near`.
fn focus(title: &Title, near: Option<Coord>) -> Focus {
    let taught = match title {
        Title::Map(map) if map.author == buscaminas_maps::AUTHOR => {
            map.name.strip_prefix("The ").and_then(Pattern::from_id)
        }
        _ => None,
    };
    taught.map(Focus::Pattern).or(near.map(Focus::Near)).unwrap_or_default()
}

impl App {
    /// Asks for a whole hint at once, which comes as [`App::tip`]. The game is then assisted.
    pub fn ask_hint(&mut self, now: Now) -> Result<(), Refusal> {
        self.ask_for_hint(self.last_move().map(Move::cell), Tip::Hint, now)
    }

    /// Asks for the next step of a hint: that there is a move and roughly where, then the numbers
    /// and the pattern, then the answer. A new hint prefers a deduction `near` a cell. The game is
    /// then assisted.
    pub(crate) fn next_hint(&mut self, near: Option<Coord>, now: Now) -> Result<(), Refusal> {
        let (size, told) = (self.view(now).size(), self.tip().cloned());
        let tip = match told {
            Some(Tip::Partial(hint)) => hint.next(),
            Some(whole @ Tip::Hint(_)) => whole,
            _ => return self.ask_for_hint(near, move |hint| PartialHint::first(hint, size), now),
        };
        (self.round.coach.tip, self.round.coach.has_new_tip) = (Answer::Ready(Some(tip)), true);
        Ok(())
    }

    fn ask_for_hint(
        &mut self,
        near: Option<Coord>,
        tell: impl FnOnce(Hint) -> Tip + Send + 'static,
        now: Now,
    ) -> Result<(), Refusal> {
        let view = self.view(now);
        let flags = Grid::from_fn(view.size(), |at| view.tile(at) == Tile::Flag);
        let is_untouched = view.safe_cells_left() + view.mines() == view.size().cells();
        let start = view.start().filter(|&start| is_untouched && !flags[start]);
        let focus = focus(&view.title(), near);
        self.ask(now, move |knowledge, progress| match start {
            Some(start) => Some(Tip::Start(start)),
            None => knowledge.hint(&flags, focus, progress).ok()?.map(tell),
        })
    }

    /// Asks only whether a certain move exists. The game is then assisted.
    pub fn ask_light_hint(&mut self, now: Now) -> Result<(), Refusal> {
        self.ask(now, light_hint)
    }

    /// The answer to the last request for a hint.
    pub fn tip(&self) -> Option<&Tip> {
        self.round.coach.tip.get()?.as_ref().filter(|_| self.shows_board())
    }

    /// Puts the hint away.
    pub fn dismiss_tip(&mut self) {
        self.round.coach.tip = Answer::None;
    }

    /// Switches the probability overlay, for this game only. With it, the game is assisted.
    pub fn show_odds(&mut self, show: bool, now: Now) -> Result<(), Refusal> {
        if show {
            self.apply(Command::TakeAid(Aid::Odds), now)?;
        }
        self.round.coach.shows_odds = show;
        self.refresh_odds();
        Ok(())
    }

    /// Whether the probability overlay is switched on.
    pub fn shows_odds(&self) -> bool {
        self.round.coach.shows_odds
    }

    /// The probabilities to draw, if the overlay is on and they are ready.
    pub fn odds(&self) -> Option<&Probabilities> {
        self.round.coach.odds.get()?.as_ref().filter(|_| self.shows_board())
    }

    /// Whether the game was lost by bad luck or by a mistake, once that is worked out.
    pub fn postmortem(&self) -> Option<&Postmortem> {
        self.round.coach.postmortem.get()
    }

    /// Drops the advice on the old position, and starts on what the new one calls for.
    pub(super) fn position_changed(&mut self) {
        self.dismiss_tip();
        self.round.coach.postmortem = match FatalMove::of(&self.round.session) {
            Some(fatal) => Answer::ask(&self.waker, move |progress| fatal.postmortem(progress)),
            None => Answer::None,
        };
        self.refresh_odds();
    }

    fn refresh_odds(&mut self) {
        let (coach, view) = (&mut self.round.coach, self.round.session.view(Duration::ZERO));
        coach.odds = Answer::None;
        if coach.shows_odds && view.ending().is_none() {
            let knowledge = view.knowledge();
            coach.odds =
                Answer::ask(&self.waker, move |progress| knowledge.probabilities(progress).ok());
        }
        coach.update(ADVICE_TIMEOUT);
    }

    fn ask(
        &mut self,
        now: Now,
        answer: impl FnOnce(&Knowledge, &Progress) -> Option<Tip> + Send + 'static,
    ) -> Result<(), Refusal> {
        self.apply(Command::TakeAid(Aid::Hint), now)?;
        let knowledge = self.view(now).knowledge();
        self.round.coach.tip =
            Answer::ask(&self.waker, move |progress| answer(&knowledge, progress));
        self.round.coach.update(ADVICE_TIMEOUT);
        Ok(())
    }

    fn shows_board(&self) -> bool {
        self.round.session.phase() != Phase::Paused
    }
}
