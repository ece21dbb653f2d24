//! The game on a layout: probing, marking, chording, winning and undoing.

use arrayvec::ArrayVec;
use serde::{Deserialize, Serialize};

use super::{Content, Coord, Ending, Grid, IllegalMove, Layout, Move, Size, Spec, Tile, Victory};

/// One game of Minesweeper. A move costs in proportion to the cells it changes.
#[derive(Clone, Debug)]
pub(crate) struct Game {
    rules: Rules,
    mines: usize,
    /// `None` until a random board is dealt. Flags can be placed before that.
    layout: Option<Layout>,
    /// How often [`Game::lay`] has laid them.
    layings: usize,
    covers: Grid<Cover>,
    /// Every open cell, in the order it opened. Undo closes a tail of this list, and so never the
    /// given cells, which come before any move.
    opened: Vec<Coord>,
    history: Vec<Step>,
    flags: usize,
    flags_on_mines: usize,
    interactions: usize,
    ending: Option<Ending>,
}

/// The variations that change how a move plays out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Rules {
    /// What counts as a win.
    pub(crate) win: WinRule,
    /// Whether a zero opens its neighbours.
    pub(crate) expansion: bool,
    /// Whether marking a flag turns it into a question mark.
    pub(crate) question_marks: bool,
}

impl Default for Rules {
    fn default() -> Self {
        Self { win: WinRule::Classic, expansion: true, question_marks: false }
    }
}

/// What counts as a win.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[cfg_attr(feature = "clap", derive(clap::ValueEnum))]
#[serde(rename_all = "snake_case")]
pub enum WinRule {
    /// Every safe cell is open.
    #[default]
    Classic,
    /// Every safe cell is open, or the flags stand on all the mines and nowhere else.
    Conjecture,
}

impl WinRule {
    /// Both rules.
    pub const ALL: [Self; 2] = [Self::Classic, Self::Conjecture];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Cover {
    Plain,
    Question,
    Flag,
    Open,
    /// Open, remembering the question mark that undo must put back.
    OpenQuestion,
}

impl Cover {
    fn is_open(self) -> bool {
        matches!(self, Self::Open | Self::OpenQuestion)
    }

    /// What the cell becomes when probed, if it can be.
    fn opened(self) -> Option<Self> {
        match self {
            Self::Plain => Some(Self::Open),
            Self::Question => Some(Self::OpenQuestion),
            Self::Flag | Self::Open | Self::OpenQuestion => None,
        }
    }

    fn closed(self) -> Self {
        if self == Self::OpenQuestion { Self::Question } else { Self::Plain }
    }
}

/// A move that was played, with what undo needs.
#[derive(Clone, Copy, Debug)]
struct Step {
    played: Move,
    cover_before: Cover,
    opened_before: usize,
}

impl Game {
    /// A game on a known layout. Its `given` cells are open, as if they had been probed.
    pub(crate) fn new(layout: Layout, given: &[Coord], rules: Rules) -> Self {
        let mut game = Self::covered(layout.size(), layout.mines(), rules);
        game.layout = Some(layout);
        let mine = game.open(given.iter().copied());
        debug_assert_eq!(mine, Ok(None), "a map gives only safe cells");
        game
    }

    /// A game whose mines come later, through [`Game::lay`].
    pub(crate) fn undealt(spec: Spec, rules: Rules) -> Self {
        Self::covered(spec.size(), spec.mines(), rules)
    }

    fn covered(size: Size, mines: usize, rules: Rules) -> Self {
        Self {
            rules,
            mines,
            layout: None,
            layings: 0,
            covers: Grid::filled(size, Cover::Plain),
            opened: Vec::new(),
            history: Vec::new(),
            flags: 0,
            flags_on_mines: 0,
            interactions: 0,
            ending: None,
        }
    }

    /// Lays the mines under any flags already placed. They must fit the cells that are open.
    pub(crate) fn lay(&mut self, layout: Layout) {
        debug_assert_eq!((layout.size(), layout.mines()), (self.size(), self.mines));
        // The history names every flag without a scan of the board.
        let mut marked: Vec<Coord> = self.history.iter().map(|step| step.played.cell()).collect();
        marked.sort_unstable();
        marked.dedup();
        let found = |&at: &Coord| self.covers[at] == Cover::Flag && layout.is_mine(at);
        self.flags_on_mines = marked.into_iter().filter(found).count();
        self.layout = Some(layout);
        self.layings += 1;
    }

    /// Plays a move. A refused move changes nothing and counts no interaction.
    pub(crate) fn play(&mut self, played: Move) -> Result<(), IllegalMove> {
        self.check(played)?;
        let at = played.cell();
        let step = Step { played, cover_before: self.covers[at], opened_before: self.opened.len() };
        let explosion = match played {
            Move::Mark(_) => {
                self.set_cover(at, self.next_mark(at));
                None
            }
            Move::Probe(_) => self.open([at])?.map(|mine| Ending::Exploded { mine, chord: None }),
            Move::Chord(_) => self
                .open(self.size().neighbours(at))?
                .map(|mine| Ending::Exploded { mine, chord: Some(at) }),
        };
        self.history.push(step);
        self.interactions += 1;
        self.ending = explosion.or_else(|| self.victory().map(Ending::Won));
        Ok(())
    }

    /// Says whether a move is legal, from what the player can see alone.
    pub(crate) fn check(&self, played: Move) -> Result<(), IllegalMove> {
        let at = played.cell();
        if self.ending.is_some() {
            return Err(IllegalMove::GameOver);
        }
        if !self.size().contains(at) {
            return Err(IllegalMove::OffBoard(self.size()));
        }
        match (played, self.tile(at)) {
            (Move::Chord(_), Tile::Open(number)) => self.check_chord(at, number),
            (Move::Chord(_), _) => Err(IllegalMove::ChordOnCovered(at)),
            (_, Tile::Open(_)) => Err(IllegalMove::AlreadyOpen(at)),
            (Move::Probe(_), Tile::Flag) => Err(IllegalMove::Flagged(at)),
            _ => Ok(()),
        }
    }

    fn check_chord(&self, at: Coord, number: u8) -> Result<(), IllegalMove> {
        let mut around = self.size().neighbours(at).map(|cell| self.covers[cell]);
        let flags = around.clone().map(|cover| u8::from(cover == Cover::Flag)).sum();
        if flags != number {
            Err(IllegalMove::ChordMismatch { at, number, flags })
        } else if around.any(|cover| cover.opened().is_some()) {
            Ok(())
        } else {
            Err(IllegalMove::NothingToChord(at))
        }
    }

    /// Opens the safe cells among `cells`, expands from them, and returns the first mine hit.
    fn open(
        &mut self,
        cells: impl IntoIterator<Item = Coord>,
    ) -> Result<Option<Coord>, IllegalMove> {
        let Self { layout, covers, opened, rules, .. } = self;
        let layout = layout.as_ref().ok_or(IllegalMove::NotDealt)?;
        let mut next = opened.len();
        let mut mine = None;
        for at in cells {
            match covers[at].opened() {
                Some(_) if layout.is_mine(at) => mine = mine.or(Some(at)),
                Some(cover) => {
                    covers[at] = cover;
                    opened.push(at);
                }
                None => {}
            }
        }
        // The list of opened cells doubles as the queue, so nothing recurses.
        while rules.expansion
            && let Some(&from) = opened.get(next)
        {
            next += 1;
            if layout.is_zero(from) {
                covers.visit_block(from, |at, cover| {
                    if let Some(open) = cover.opened() {
                        *cover = open;
                        opened.push(at);
                    }
                });
            }
        }
        Ok(mine)
    }

    fn next_mark(&self, at: Coord) -> Cover {
        match self.covers[at] {
            Cover::Plain => Cover::Flag,
            Cover::Flag if self.rules.question_marks => Cover::Question,
            _ => Cover::Plain,
        }
    }

    /// Changes a covered cell's mark, keeping the flag counts exact.
    fn set_cover(&mut self, at: Coord, cover: Cover) {
        let removed = usize::from(self.covers[at] == Cover::Flag);
        let added = usize::from(cover == Cover::Flag);
        self.covers[at] = cover;
        self.flags = self.flags + added - removed;
        if self.layout.as_ref().is_some_and(|layout| layout.is_mine(at)) {
            self.flags_on_mines = self.flags_on_mines + added - removed;
        }
    }

    fn victory(&self) -> Option<Victory> {
        if self.safe_cells_left() == 0 {
            Some(Victory::Cleared)
        } else {
            (self.rules.win == WinRule::Conjecture && self.is_all_flagged())
                .then_some(Victory::Flagged)
        }
    }

    /// Whether the flags stand on all the mines and nowhere else.
    pub(crate) fn is_all_flagged(&self) -> bool {
        self.mines > 0 && self.flags == self.mines && self.flags_on_mines == self.mines
    }

    /// Lets the last move win by its flags, unless it has ended the game already.
    pub(crate) fn win_by_flags(&mut self) {
        self.ending.get_or_insert(Ending::Won(Victory::Flagged));
    }

    /// The cells that `played` would probe, unless it is a mark.
    pub(crate) fn probed_by(&self, played: Move) -> Option<ArrayVec<Coord, 8>> {
        let can_be_probed = |&near: &Coord| self.tile(near).can_be_probed();
        match played {
            Move::Probe(at) => Some([at].into_iter().collect()),
            Move::Chord(at) => Some(self.size().neighbours(at).filter(can_be_probed).collect()),
            Move::Mark(_) => None,
        }
    }

    /// Ends the game and shows the mines.
    pub(crate) fn give_up(&mut self) -> Result<(), IllegalMove> {
        if self.ending.is_some() {
            return Err(IllegalMove::GameOver);
        }
        self.ending = Some(Ending::GaveUp);
        Ok(())
    }

    /// Takes back the last move, or giving up, and says whether there was anything to take back.
    /// The interaction count and the layout stay.
    pub(crate) fn undo(&mut self) -> bool {
        if self.ending.take() == Some(Ending::GaveUp) {
            return true;
        }
        let Some(step) = self.history.pop() else { return false };
        if let Move::Mark(at) = step.played {
            self.set_cover(at, step.cover_before);
        }
        for at in self.opened.drain(step.opened_before..) {
            self.covers[at] = self.covers[at].closed();
        }
        true
    }

    /// Whether [`Game::undo`] has anything to take back.
    pub(crate) fn can_undo(&self) -> bool {
        self.ending.is_some() || !self.history.is_empty()
    }

    /// Switches question marks on or off for the marks still to come.
    pub(crate) fn set_question_marks(&mut self, on: bool) {
        self.rules.question_marks = on;
    }

    /// What the player sees at `at`. Off the board, that is a covered cell.
    #[inline]
    pub(crate) fn tile(&self, at: Coord) -> Tile {
        let Some(&cover) = self.covers.get(at) else { return Tile::Covered };
        let content = self.layout.as_ref().map(|layout| layout.content(at));
        match (cover, content, self.ending) {
            (_, Some(Content::Number(mines)), _) if cover.is_open() => Tile::Open(mines),
            (_, _, Some(Ending::Exploded { mine, .. })) if mine == at => Tile::Exploded,
            (Cover::Flag, Some(Content::Mine), Some(_))
            | (_, Some(Content::Mine), Some(Ending::Won(_))) => Tile::FoundMine,
            (_, Some(Content::Mine), Some(_)) => Tile::UnfoundMine,
            (Cover::Flag, Some(_), Some(_)) => Tile::WrongFlag,
            (Cover::Flag, ..) => Tile::Flag,
            (Cover::Question, ..) => Tile::Question,
            _ => Tile::Covered,
        }
    }

    /// The whole board as [`Tile::symbol`]s, one string a row.
    pub(crate) fn rows(&self) -> Vec<String> {
        let size = self.size();
        let row =
            |row| (0..size.cols()).map(|col| self.tile(Coord::new(row, col)).symbol()).collect();
        (0..size.rows()).map(row).collect()
    }

    /// The rows and columns.
    pub(crate) fn size(&self) -> Size {
        self.covers.size()
    }

    /// The rules in force.
    pub(crate) fn rules(&self) -> Rules {
        self.rules
    }

    /// The number of mines.
    pub(crate) fn mines(&self) -> usize {
        self.mines
    }

    /// The number of flags, which may exceed the mines.
    pub(crate) fn flags(&self) -> usize {
        self.flags
    }

    /// The safe cells still covered.
    pub(crate) fn safe_cells_left(&self) -> usize {
        self.size().cells() - self.mines - self.opened.len()
    }

    /// The cells that were open before any move.
    pub(crate) fn given(&self) -> &[Coord] {
        &self.opened[..self.history.first().map_or(self.opened.len(), |step| step.opened_before)]
    }

    /// The moves that have changed the board, undone ones included.
    pub(crate) fn interactions(&self) -> usize {
        self.interactions
    }

    /// How the game ended, if it has.
    pub(crate) fn ending(&self) -> Option<Ending> {
        self.ending
    }

    /// The latest move that has not been undone.
    pub(crate) fn last_move(&self) -> Option<Move> {
        self.history.last().map(|step| step.played)
    }

    /// The cells that [`Game::last_move`] opened, nearest first.
    pub(crate) fn last_opened(&self) -> &[Coord] {
        self.history.last().map_or(&[], |step| &self.opened[step.opened_before..])
    }

    /// Every open cell, in the order it opened.
    pub(crate) fn opened(&self) -> &[Coord] {
        &self.opened
    }

    /// Those of `cells` that are open, each with its number.
    pub(crate) fn numbers(&self, cells: &[Coord]) -> impl Iterator<Item = (Coord, u8)> {
        cells.iter().filter_map(|&at| match self.tile(at) {
            Tile::Open(number) => Some((at, number)),
            _ => None,
        })
    }

    pub(crate) fn layout(&self) -> Option<&Layout> {
        self.layout.as_ref()
    }

    /// A number that changes whenever the mines do, or `None` until there are any.
    pub(crate) fn layout_revision(&self) -> Option<usize> {
        self.layout.as_ref().map(|_| self.layings)
    }

    pub(crate) fn flags_on_mines(&self) -> usize {
        self.flags_on_mines
    }

    pub(crate) fn is_open(&self, at: Coord) -> bool {
        self.covers[at].is_open()
    }
}
