//! Chooses what to give a hint about.

use super::{Claim, Focus, Hint, HintKind, Prover, Reason, explain};
use crate::job::Progress;
use crate::rules::{Coord, FirstProbe, Grid};
use crate::solver::logic::{KnownBoard, Spot, Status, Technique};
use crate::solver::{Clash, Effort, Position, best_move, probabilities};

/// Past this many cells, complete logic runs only when the simple rules have nothing to say.
const SMALL_BOARD: usize = 10_000;

/// The next move that a teacher would point out, or `None` if nothing is left to do or the work
/// was cancelled.
///
/// A flag on a proven safe cell comes first, then the simplest deduction, then the best guess.
/// `flags` prove nothing: a flagged mine is cited as known only once the numbers have proven it.
///
/// ```
/// use buscaminas_core::job::Progress;
/// use buscaminas_core::rules::{FirstProbe, Grid, Size};
/// use buscaminas_core::solver::{Position, hint};
/// use buscaminas_core::text::{Language, Text};
///
/// let size = Size::new(1, 4)?;
/// let numbers = Grid::from_vec(size, vec![Some(0), Some(1), None, None]).ok_or("four cells")?;
/// let (position, flags) = (Position::new(numbers, 1), Grid::filled(size, false));
/// let hint = hint(&position, &flags, FirstProbe::Safe, &Progress::default())?.ok_or("a hint")?;
/// assert_eq!(
///     Text::new(Language::English).say(&hint),
///     "Pattern: all mines. The 1 at (1,2) touches only one covered cell, so (1,3) is a mine. Flag it."
/// );
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn hint(
    position: &Position,
    flags: &Grid<bool>,
    first_probe: FirstProbe,
    progress: &Progress,
) -> Result<Option<Hint>, Clash> {
    focused(position, flags, first_probe, Focus::Anywhere, progress)
}

/// As [`hint`], with a say in which deduction it gives.
pub(crate) fn focused(
    position: &Position,
    flags: &Grid<bool>,
    first_probe: FirstProbe,
    focus: Focus,
    progress: &Progress,
) -> Result<Option<Hint>, Clash> {
    if let Some(hint) = start_cell(position) {
        return Ok(Some(hint.among(flags)));
    }
    let mut board = KnownBoard::showing(position);
    let frame = *board.frame();
    let is_flagged = |spot| flags.get(frame.coord(spot)) == Some(&true);
    let is_news = |&(spot, known): &(Spot, Status)| known == Status::Safe || !is_flagged(spot);

    let certain = certain_cells(position, &board, is_news, progress)?;
    let (news, flagged_mines): (Vec<_>, Vec<_>) = certain.into_iter().partition(is_news);
    for (spot, mine) in flagged_mines {
        board.decide(spot, mine);
    }
    let wrong_flags: Vec<_> = news.iter().copied().filter(|&(spot, _)| is_flagged(spot)).collect();
    let found = if wrong_flags.is_empty() {
        explain::simplest(position, &board, &news, focus, progress)
    } else {
        explain::citing_unflagged_mines(position, board, &wrong_flags, focus, progress)
    };
    let hint = match found {
        Some(hint) => Some(hint),
        None => guess(position, first_probe, progress)?,
    };
    Ok(hint.map(|hint| hint.among(flags)).filter(|_| !progress.is_cancelled()))
}

/// The simplest proven safe cell, if there is one. Its reason needs no flags: the mines that it
/// cites as known follow from simple deductions of their own.
///
/// An impossible position has none; [`probabilities`] tells why it is impossible.
///
/// ```
/// use buscaminas_core::job::Progress;
/// use buscaminas_core::rules::{Coord, Grid, Size};
/// use buscaminas_core::solver::{Position, Technique, safe_move};
///
/// // The board `.1..` with one mine, which must be beside the 1.
/// let mut numbers = Grid::filled(Size::new(1, 4)?, None);
/// numbers[Coord::new(0, 1)] = Some(1);
/// let hint = safe_move(&Position::new(numbers, 1), &Progress::default()).ok_or("a safe cell")?;
///
/// assert_eq!((hint.cell(), hint.technique()), (Coord::new(0, 3), Some(Technique::MineCount)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn safe_move(position: &Position, progress: &Progress) -> Option<Hint> {
    if let Some(hint) = start_cell(position) {
        return Some(hint);
    }
    let board = KnownBoard::showing(position);
    let is_safe = |&(_, known): &(Spot, Status)| known == Status::Safe;
    let mut safe = certain_cells(position, &board, is_safe, progress).ok()?;
    safe.retain(is_safe);
    explain::citing_unflagged_mines(position, board, &safe, Focus::Anywhere, progress)
}

/// The simplest deduction that is left once the proven claims in `settled` are known, if any is.
pub(crate) fn next_step(
    position: &Position,
    settled: &[Claim],
    focus: Focus,
    progress: &Progress,
) -> Option<Hint> {
    let mut board = KnownBoard::showing(position);
    let frame = *board.frame();
    let is_news =
        |&(spot, _): &(Spot, Status)| settled.iter().all(|it| it.cell != frame.coord(spot));
    let certain = certain_cells(position, &board, is_news, progress).ok()?;
    let (news, known): (Vec<_>, Vec<_>) = certain.into_iter().partition(is_news);
    known.into_iter().for_each(|(spot, status)| board.decide(spot, status));
    explain::simplest(position, &board, &news, focus, progress)
}

/// The first of `cells` that is a proven mine. Like [`safe_move`]'s, its reason needs no flags.
pub(crate) fn proven_mine(
    position: &Position,
    cells: &[Coord],
    progress: &Progress,
) -> Option<Hint> {
    let board = KnownBoard::showing(position);
    let frame = *board.frame();
    let is_wanted = |&(spot, known): &(Spot, Status)| {
        known == Status::Mine && cells.contains(&frame.coord(spot))
    };
    let certain = certain_cells(position, &board, is_wanted, progress).ok()?;
    let mine = certain.into_iter().find(is_wanted)?;
    let hint =
        explain::citing_unflagged_mines(position, board, &[mine], Focus::Anywhere, progress)?;
    let is_cited = |start: &Coord| {
        hint.technique() == Some(Technique::MineCount)
            || hint.numbers().iter().any(|number| number.distance(*start) == 1)
    };
    Some(Hint { start: position.start().filter(is_cited), ..hint })
}

/// Why the covered cell `at` is safe or a mine, if it is certain. The reason cites the proven
/// mines among `flags`, and any others that it needs.
pub(crate) fn about(
    position: &Position,
    flags: &[Coord],
    at: Coord,
    progress: &Progress,
) -> Option<Hint> {
    let mut board = KnownBoard::showing(position);
    let frame = *board.frame();
    let is_wanted = |&(spot, _): &(Spot, Status)| frame.coord(spot) == at;
    let certain = certain_cells(position, &board, is_wanted, progress).ok()?;
    let target = certain.iter().copied().find(is_wanted)?;
    for (spot, known) in certain.into_iter().filter(|cell| !is_wanted(cell)) {
        if known == Status::Mine && flags.contains(&frame.coord(spot)) {
            board.decide(spot, known);
        }
    }
    explain::citing_unflagged_mines(position, board, &[target], Focus::Anywhere, progress)
}

/// Whether `board` knows `at` to be safe, or the numbers near it prove so in fewer steps than it
/// would take to look over the whole board.
pub(crate) fn is_safe_nearby(board: &KnownBoard, at: Coord, progress: &Progress) -> bool {
    let spot = board.frame().spot(at);
    let prover = &mut Prover::with_budget(board.frame().size().cells(), progress);
    match board.status(spot) {
        Status::Safe | Status::Open => true,
        Status::Mine => false,
        Status::Undecided => {
            explain::nearest_that_prove(board, (spot, Status::Safe), prover).is_some()
        }
    }
}

/// No move is simpler than a start cell that is still covered.
fn start_cell(position: &Position) -> Option<Hint> {
    Some(Hint::new(position.start()?, HintKind::Safe, Reason::Start))
}

/// The covered cells that are certain, in reading order. On a large board, as soon as the simple
/// rules find one that is `wanted`, the harder ones are left out.
fn certain_cells(
    position: &Position,
    board: &KnownBoard,
    wanted: impl Fn(&(Spot, Status)) -> bool,
    progress: &Progress,
) -> Result<Vec<(Spot, Status)>, Clash> {
    let mut board = board.clone();
    board.deduce();
    if position.size().cells() > SMALL_BOARD && board.is_plausible(position.mines()) {
        let simple: Vec<_> = board.decided().collect();
        if simple.iter().any(wanted) {
            return Ok(simple);
        }
    }
    for (at, is_mine) in probabilities(position, progress)?.certain() {
        let spot = board.frame().spot(at);
        if board.is_undecided(spot) {
            board.decide(spot, Status::proven(is_mine));
        }
    }
    Ok(board.decided().collect())
}

fn guess(
    position: &Position,
    first_probe: FirstProbe,
    progress: &Progress,
) -> Result<Option<Hint>, Clash> {
    let advice = best_move(position, first_probe, Effort::Thorough, progress)?;
    Ok(advice.map(|advice| {
        // The rules may keep a first probe safe.
        let kind = if advice.risk == 0.0 { HintKind::Safe } else { HintKind::Guess };
        Hint::new(advice.cell, kind, Reason::Advice(advice))
    }))
}
