//! Laying the mines of a random board: at once, or after the search for one that needs no guess.

use std::time::Duration;

use super::play::Hold;
use super::{Board, Command, Session, Setup};
use crate::map::Map;
use crate::rules::{Coord, FirstProbe, Layout, Spec};
use crate::solver::NoBoard;

impl Session {
    /// The first probe that waits for a no-guess board. Run [`Setup::deal`] with it, on another
    /// thread if need be, and hand the answer to [`Session::finish_deal`].
    pub fn pending_deal(&self) -> Option<(Setup, Coord)> {
        match self.hold {
            Some(Hold::Dealing { first }) => Some((self.setup.clone(), first)),
            _ => None,
        }
    }

    /// Lays the board that a first probe waits for and plays that probe, or shows why there is
    /// none. A layout of another size or mine count is ignored.
    pub fn finish_deal(&mut self, dealt: Result<Layout, NoBoard>, now: Duration) {
        let Some(Hold::Dealing { first }) = self.hold else { return };
        match dealt {
            Ok(layout)
                if (layout.size(), layout.mines()) == (self.game.size(), self.game.mines()) =>
            {
                self.game.lay(layout);
                self.probe_again(first, now);
            }
            Ok(_) => {}
            Err(why) => self.hold = Some(Hold::NoBoard { first, why }),
        }
    }

    /// After a failed deal, searches again from `seed`.
    pub(crate) fn redeal(&mut self, seed: u64, now: Duration) {
        if let Some(Hold::NoBoard { first, .. }) = self.hold {
            self.setup.seed = seed;
            self.probe_again(first, now);
        }
    }

    /// Gives up on a no-guess board, and plays the waiting probe on an ordinary one.
    pub(crate) fn settle_for_ordinary(&mut self, now: Duration) {
        if let Some(Hold::Dealing { first } | Hold::NoBoard { first, .. }) = self.hold {
            (self.setup.options.no_guess, self.setup.options.logic) = (false, None);
            self.probe_again(first, now);
        }
    }

    /// Forgets the first probe that waits for a board.
    pub(crate) fn cancel_deal(&mut self) {
        if let Some(Hold::Dealing { .. } | Hold::NoBoard { .. }) = self.hold {
            self.hold = None;
        }
    }

    fn probe_again(&mut self, first: Coord, now: Duration) {
        self.hold = None;
        let outcome = self.apply(Command::Probe(first), now);
        debug_assert_eq!(outcome, Ok(()), "the probe was checked before it was held");
    }

    pub(super) fn deal_ordinary(&mut self, first: Coord) {
        let Some(spec) = self.undealt() else { return };
        let Setup { options, seed, .. } = self.setup;
        let stored = self.stored_deal.take();
        self.game.lay(stored.unwrap_or_else(|| options.first_probe.deal(spec, first, seed)));
    }

    pub(super) fn undealt(&self) -> Option<Spec> {
        match self.setup.board {
            Board::Random(spec) if self.game.layout().is_none() => Some(spec),
            _ => None,
        }
    }

    /// What is promised about a probe now: nothing, once the mines are laid.
    pub(super) fn promise(&self) -> FirstProbe {
        self.undealt().map_or(FirstProbe::Risky, |_| self.setup.options.first_probe)
    }

    /// The laid mines as a map, with the first probe as its start cell if it has none.
    pub(crate) fn dealt_map(&self) -> Option<Map> {
        match &self.setup.board {
            Board::Map(map) => Some(map.clone()),
            _ => Map::new(self.game.layout()?.clone(), self.start).ok(),
        }
    }
}
