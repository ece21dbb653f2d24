//! Counts a position, and simplifies it by logic if it is too tangled as it stands.

use super::{Clash, Counter, Field, Status};
use crate::job::Progress;
use crate::solver::Position;
use crate::solver::logic::{self, KnownBoard};

impl Counter {
    /// Counts the layouts of `position`, and gives the field that was counted.
    pub(crate) fn solve(
        &mut self,
        position: &Position,
        progress: &Progress,
    ) -> Result<Field, Clash> {
        let mut field = Field::new(position)?;
        self.count_untangled(position, &mut field, progress)?;
        Ok(field)
    }

    /// Counts the layouts of `field`, which shows `position`.
    ///
    /// An estimate must not miss a cell that a hint can prove. So where the count gives up, what
    /// two numbers prove is settled, and the rest is counted again.
    pub(super) fn count_untangled(
        &mut self,
        position: &Position,
        field: &mut Field,
        progress: &Progress,
    ) -> Result<(), Clash> {
        self.count(field, progress)?;
        if !self.is_exact() {
            let unknown = field.unknown_cells();
            settle_by_pairs(position, field)?;
            if field.unknown_cells() < unknown {
                self.count(field, progress)?;
            }
        }
        Ok(())
    }
}

fn settle_by_pairs(position: &Position, field: &mut Field) -> Result<(), Clash> {
    let mut board = KnownBoard::showing(position);
    board.deduce();
    board.decided().try_for_each(|(spot, known)| {
        let status = Status::proven(known == logic::Status::Mine);
        field.settle(field.spot(board.frame().coord(spot)), status)
    })
}
