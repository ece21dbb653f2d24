//! A layout played one kind of step at a time, so that play can stop where a puzzle arises.

use super::Puzzle;
use crate::rules::{Content, Coord, Grid, Layout};
use crate::solver::logic::{KnownBoard, Spot, Status};
use crate::solver::{Focus, Position};

/// Opens what is proven safe and flags what is proven a mine.
pub(super) struct Player<'a> {
    layout: &'a Layout,
    board: KnownBoard,
    /// A cell that is left alone, whatever is proven of it.
    spared: Option<Coord>,
}

impl<'a> Player<'a> {
    /// The game on `layout` with the safe cells `open`.
    pub(super) fn new(layout: &'a Layout, open: impl IntoIterator<Item = Coord>) -> Self {
        let mut player = Self { layout, board: KnownBoard::covered(layout.size()), spared: None };
        open.into_iter().for_each(|at| player.play(at));
        player
    }

    pub(super) fn sparing(self, cell: Coord) -> Self {
        Self { spared: Some(cell), ..self }
    }

    pub(super) fn board(&self) -> &KnownBoard {
        &self.board
    }

    /// Opens or flags the undecided cell `at`, as it deserves.
    pub(super) fn play(&mut self, at: Coord) {
        let spot = self.board.frame().spot(at);
        match self.layout.content(at) {
            Content::Mine => self.board.decide(spot, Status::Mine),
            Content::Number(number) => {
                self.board.decide(spot, Status::Safe);
                self.board.open_number(spot, number);
            }
        }
    }

    /// Opens the cells around each number that has its mines, for as long as there are any.
    pub(super) fn open_safe_cells(&mut self) {
        while self.play_around(|board, number| board.missing(number) == 0) {}
    }

    /// Opens the cells around each 0, as the game does.
    pub(super) fn expand(&mut self) {
        let layout = self.layout;
        while self.play_around(|board, number| layout.is_zero(board.frame().coord(number))) {}
    }

    /// Flags the cells of each number that needs them all, and says whether there were any.
    pub(super) fn flag_mines(&mut self) -> bool {
        self.play_around(|board, number| board.spare(number) == 0)
    }

    fn play_around(&mut self, is_ripe: impl Fn(&KnownBoard, Spot) -> bool) -> bool {
        let (frame, mut has_played) = (*self.board.frame(), false);
        let spared = self.spared.map(|at| frame.spot(at));
        for number in frame.spots() {
            let board = &self.board;
            if board.is_live(number)
                && is_ripe(board, number)
                && board.undecided_around(number).all(|cell| Some(cell) != spared)
            {
                board.undecided_around(number).for_each(|cell| self.play(frame.coord(cell)));
                has_played = true;
            }
        }
        has_played
    }

    /// The puzzle that the game poses now.
    pub(super) fn puzzle(&self) -> Option<Puzzle> {
        let (size, frame) = (self.layout.size(), self.board.frame());
        let status = |at| self.board.status(frame.spot(at));
        let numbers = Grid::from_fn(size, |at| match self.layout.content(at) {
            Content::Number(number) if status(at) == Status::Open => Some(number),
            _ => None,
        });
        let flags: Vec<Coord> = size.coords().filter(|&at| status(at) == Status::Mine).collect();
        let focus = self.spared.map_or(Focus::Anywhere, Focus::Near);
        Puzzle::focused(Position::new(numbers, self.layout.mines()), &flags, focus)
    }
}
