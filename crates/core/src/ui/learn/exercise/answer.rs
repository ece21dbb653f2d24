//! Checks an answer, and plays it if it is right.

use super::{Exercise, Goal, Reply};
use crate::job::Progress;
use crate::rules::{Coord, Game, Grid, IllegalMove, Layout, Move, Rules, Tile};
use crate::solver::{Claim, Position, SAME_RISK, about, disprove, probabilities};
use crate::ui::{Disabled, Effect};

impl Exercise {
    /// Takes `played` as an answer. It is refused only if it is no answer at all.
    pub(in crate::ui::learn) fn answer(&mut self, played: Move) -> Result<Vec<Effect>, Disabled> {
        let (at, size) = (played.cell(), self.position.size());
        Disabled::from(IllegalMove::OffBoard(size)).unless(size.contains(at))?;
        self.cursor = at;
        self.reply = Some(match (played, self.tile(at)) {
            (Move::Chord(_), Tile::Open(number)) => self.chord(at, number)?,
            (Move::Probe(_), Tile::Open(number)) => match self.goal {
                Goal::ClearByChords(_) => self.chord(at, number)?,
                // A stray click must not be answered in words that are not yet taught.
                _ => self.chord(at, number).or(Err(Disabled::NothingToDo))?,
            },
            (Move::Chord(_), _) => return Err(IllegalMove::ChordOnCovered(at).into()),
            _ if !self.is_unanswered(at) => return Err(Disabled::NothingToDo),
            (Move::Mark(_), _) => self.flag(at),
            (Move::Probe(_), _) => self.probe(at),
        });
        if matches!(self.reply, Some(Reply::Wrong(_) | Reply::Riskier(_))) {
            self.is_clean = false;
        } else if let Goal::Clear(layout) | Goal::ClearByChords(layout) = &self.goal
            && self.is_solved()
        {
            // As in a game, a win plants the flags that were missing.
            self.flags = layout.mine_cells().collect();
        }
        Ok(vec![Effect::Changed(at), Effect::Reveal(at)])
    }

    fn is_unanswered(&self, at: Coord) -> bool {
        self.tile(at) == Tile::Covered && !self.ticked.contains(&at)
    }

    fn flag(&mut self, at: Coord) -> Reply {
        if !self.odds.is_mine(at) {
            return self.refute(Claim::mine(at));
        }
        self.flags.push(at);
        Reply::Right
    }

    fn probe(&mut self, at: Coord) -> Reply {
        let (risk, least) = (self.odds.get(at).unwrap_or(1.0), self.least_risk());
        let must_guess = least > 0.0 && matches!(self.goal, Goal::Safest);
        match &self.goal {
            _ if risk == 1.0 || (risk > 0.0 && !must_guess) => self.refute(Claim::safe(at)),
            _ if risk > least + SAME_RISK => Reply::Riskier(at),
            Goal::ClearByChords(_) => Reply::ChordInstead,
            _ => self.accept_safe(&[at]),
        }
    }

    /// With every flag proven, a chord that the rules allow is right.
    fn chord(&mut self, at: Coord, number: u8) -> Result<Reply, Disabled> {
        let around = self.position.size().neighbours(at);
        let flags = around.clone().map(|near| u8::from(self.flags.contains(&near))).sum();
        let cells: Vec<Coord> = around.filter(|&near| self.is_unanswered(near)).collect();
        Disabled::NothingToDo.unless(!cells.is_empty())?;
        Disabled::from(IllegalMove::ChordMismatch { at, number, flags }).unless(flags == number)?;
        Ok(self.accept_safe(&cells))
    }

    fn accept_safe(&mut self, cells: &[Coord]) -> Reply {
        let progress = &Progress::default();
        match &self.goal {
            Goal::AllCertain => self.ticked.extend(cells),
            Goal::Safest => {
                self.ticked.extend(cells);
                let reason = about(&self.position, &self.flags, cells[0], progress);
                return reason.map_or(Reply::Right, Reply::Because);
            }
            Goal::Clear(layout) | Goal::ClearByChords(layout) => {
                let open = self.position.numbers().iter().filter(|(_, number)| number.is_some());
                let position = opened(layout, open.map(|(at, _)| at).chain(cells.iter().copied()));
                if let Ok(odds) = probabilities(&position, progress) {
                    (self.position, self.odds) = (position, odds);
                }
            }
        }
        Reply::Right
    }

    fn refute(&self, claim: Claim) -> Reply {
        let disproof = disprove(&self.position, &self.flags, claim, &Progress::default());
        disproof.map_or(Reply::Riskier(claim.cell), Reply::Wrong)
    }
}

/// What `layout` shows once the safe `cells` have been probed.
fn opened(layout: &Layout, cells: impl Iterator<Item = Coord>) -> Position {
    let game = Game::new(layout.clone(), &Vec::from_iter(cells), Rules::default());
    let number = |at| if let Tile::Open(mines) = game.tile(at) { Some(mines) } else { None };
    Position::new(Grid::from_fn(layout.size(), number), layout.mines())
}
