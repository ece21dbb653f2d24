//! Deals small games, and plays each by logic until the wanted pattern is the only way on.

use super::player::Player;
use super::{Puzzle, rating};
use crate::rules::{Dice, FirstProbe, Size, Spec};
use crate::solver::hint::shapes;
use crate::solver::{Form, Pattern, Reason};

/// The rows, columns and mines of the games.
const BOARDS: [(usize, usize, usize); 4] = [(5, 7, 7), (6, 7, 9), (6, 8, 10), (7, 8, 12)];
/// Nobody holds more numbers than this in mind.
const MOST_NUMBERS: usize = 6;
/// A rating this far from the one asked for will do. Failing that, the nearest of a few does.
const TOLERANCE: u32 = 75;
const TRIES: usize = 5;
/// Any kind of puzzle that is usually rated about this near the rating asked for may be tried.
const SPREAD: u32 = 150;

/// What to ask of [`Puzzle::deal`]. The default leaves all to chance.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct PuzzleRequest {
    /// The pattern that it must need.
    pub pattern: Option<Pattern>,
    /// The form of that pattern. It counts only where [`Pattern::forms`] has it.
    pub form: Option<Form>,
    /// A rating to come near, as far as the pattern allows.
    pub rating: Option<u32>,
}

type Kind = (Pattern, Form);

impl PuzzleRequest {
    fn pick_kind(self, dice: &mut Dice) -> Kind {
        let kinds = Pattern::kinds().filter(|kind| self.pattern.is_none_or(|it| it == kind.0));
        let misfit = |&(pattern, form): &Kind| {
            let usual = rating::usual(pattern, form);
            let distance = self.rating.map_or(0, |wanted| wanted.abs_diff(usual));
            (self.form.is_some_and(|it| it != form), distance.saturating_add(dice.below(SPREAD)))
        };
        kinds.min_by_key(misfit).expect("every pattern has a form")
    }
}

impl Puzzle {
    /// The puzzle that `seed` gives for `request`: a whole game of at most 7×8 cells, played by
    /// logic to a moment at which the simplest steps on offer all have the same pattern. The answer
    /// is short, and takes no pattern that comes later in [`Pattern::ALL`].
    ///
    /// ```
    /// use buscaminas_core::solver::{Pattern, Puzzle, PuzzleRequest};
    ///
    /// let mut request = PuzzleRequest::default();
    /// request.pattern = Some(Pattern::OneTwoOne);
    /// let puzzle = Puzzle::deal(request, 7);
    ///
    /// assert_eq!(puzzle.pattern(), Pattern::OneTwoOne);
    /// assert!(puzzle.mine_cells().len() >= 2);
    /// ```
    pub fn deal(request: PuzzleRequest, seed: u64) -> Self {
        let mut dice = Dice::new(seed);
        let mut next = || find(request.pick_kind(&mut dice), &mut dice);
        let miss = |puzzle: &Self| request.rating.map_or(0, |it| it.abs_diff(puzzle.rating));
        (1..TRIES).fold(next(), |best, _| match miss(&best) {
            ..=TOLERANCE => best,
            _ => std::cmp::min_by_key(best, next(), miss),
        })
    }
}

/// Every kind turns up in one game of some thousands, or more often.
fn find(kind: Kind, dice: &mut Dice) -> Puzzle {
    loop {
        let (rows, cols, mines) = BOARDS[dice.below(BOARDS.len() as u32) as usize];
        let size = Size::new(rows, cols).expect("the boards are small");
        let spec = Spec::new(size, mines).expect("their mines fit");
        let start = size.coord(dice.below(size.cells() as u32) as usize);
        let layout = FirstProbe::Opening.deal(spec, start, dice.seed());
        if let Some(puzzle) = play_until(kind, Player::new(&layout, [start])) {
            return puzzle;
        }
    }
}

fn play_until(kind: Kind, mut player: Player<'_>) -> Option<Puzzle> {
    let (pattern, frame) = (kind.0, *player.board().frame());
    let fits = |puzzle: &Puzzle| {
        (puzzle.pattern, puzzle.form()) == kind
            && puzzle.is_tidy()
            && puzzle.hint.numbers().len() <= MOST_NUMBERS
    };
    let pose = |player: &Player<'_>, is_due: bool| is_due.then(|| player.puzzle())?.filter(fits);
    loop {
        player.open_safe_cells();
        if let Some(puzzle) = pose(&player, pattern == Pattern::AllMines) {
            return Some(puzzle);
        }
        if player.flag_mines() {
            match pose(&player, pattern == Pattern::AllSafe) {
                Some(puzzle) => return Some(puzzle),
                None => continue,
            }
        }
        let mut steps = shapes::two_numbers(player.board(), frame.spots());
        if steps.is_empty() && pattern >= Pattern::Corner {
            steps = shapes::three_numbers(player.board(), frame.spots());
        }
        let is_wanted = |step: &Reason| step.pattern() == Some(pattern) && step.form() == kind.1;
        let Some(first) = steps.first() else { return pose(&player, pattern >= Pattern::Chain) };
        if let Some(puzzle) = pose(&player, steps.iter().all(is_wanted)) {
            return Some(puzzle);
        }
        first.conclusions().for_each(|claim| player.play(claim.cell));
    }
}
