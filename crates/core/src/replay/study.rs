//! What a game says about its player: the patterns seen and missed, and the mistakes as puzzles.

use std::collections::BTreeMap;
use std::time::Duration;

use super::Replay;
use crate::job::Progress;
use crate::rules::{Coord, Layout, Move, Tile};
use crate::session::{Aid, Command, Event, Phase, Session};
use crate::solver::{Form, MoveKind, Observer, Pattern, Puzzle};

/// A longer pause than this is not spent looking at the board.
const LONGEST_LOOK: Duration = Duration::from_secs(60);
/// Past this many mistakes in one game the player is clicking at random, and only a fatal one counts.
const MOST_MISTAKES: usize = 20;

/// How one pattern fared in real games.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Sightings {
    /// The moves that it proved right.
    pub seen: usize,
    /// The needless guesses made while it showed a safe cell, and the probed mines that it proved.
    pub missed: usize,
    /// The time from the move before to each move that it proved, added up.
    pub time: Duration,
}

/// What one finished game says about its player.
#[derive(Debug, Default)]
pub(crate) struct Study {
    pub(crate) sightings: BTreeMap<(Pattern, Form), Sightings>,
    /// Each with its place in the log.
    pub(crate) mistakes: Vec<(usize, Puzzle)>,
}

/// How far the player's moves are their own reasoning.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Help {
    None,
    /// A hint stands, until the next move.
    Hint,
    /// The player may know where mines are, so only an explosion tells of a mistake.
    Lasting,
}

struct Student<'a> {
    layout: &'a Layout,
    progress: &'a Progress,
    session: Session,
    observer: Observer,
    help: Help,
    /// The clock at the last move that changed the board.
    last_move: Duration,
    /// The cells that mistakes have been about. Guessing twice beside one safe cell is one mistake.
    missed: Vec<Coord>,
    study: Study,
}

impl Study {
    /// Studies `replay`. If `progress` is cancelled, the result is incomplete.
    pub(crate) fn of(replay: &Replay, progress: &Progress) -> Self {
        let Some(layout) = &replay.layout else { return Self::default() };
        let session = replay.session_after(0);
        let mut student = Student {
            layout,
            progress,
            observer: observer_of(&session),
            session,
            help: replay.setup.aid.map_or(Help::None, Help::from),
            last_move: Duration::ZERO,
            missed: Vec::new(),
            study: Self::default(),
        };
        let log = replay.log.iter().enumerate().take_while(|_| !progress.is_cancelled());
        log.for_each(|(index, &event)| student.follow(index, event));
        student.study
    }
}

impl From<Aid> for Help {
    fn from(aid: Aid) -> Self {
        match aid {
            Aid::Seed => Self::None,
            Aid::Hint => Self::Hint,
            Aid::Peek | Aid::Odds | Aid::Undo | Aid::Repeat | Aid::Bot => Self::Lasting,
        }
    }
}

fn observer_of(session: &Session) -> Observer {
    let game = session.game();
    let mut observer = Observer::new(game.size());
    observer.open(game.numbers(&game.size().coords().collect::<Vec<_>>()));
    observer
}

impl Student<'_> {
    fn follow(&mut self, index: usize, Event { time, command }: Event) {
        let view = self.session.view(time);
        let played = command.as_move().filter(|&played| view.check_move(played).is_ok());
        if let Some(played) = played {
            self.weigh(index, played, time);
        }
        let covered = self.session.game().safe_cells_left();
        if self.session.apply(command, time).is_err() {
            return;
        }
        let game = self.session.game();
        if game.safe_cells_left() < covered {
            self.observer.open(game.numbers(game.last_opened()));
        } else if game.safe_cells_left() > covered {
            self.observer = observer_of(&self.session);
        }
        self.help = match command {
            Command::TakeAid(aid) => self.help.max(aid.into()),
            Command::Peek(_) | Command::Undo => Help::Lasting,
            _ if played.is_some() && self.help == Help::Hint => Help::None,
            _ => self.help,
        };
        if played.is_some() {
            self.last_move = time;
        }
    }

    /// Notes what `played` shows, before it is made.
    fn weigh(&mut self, index: usize, played: Move, time: Duration) {
        let (at, game) = (played.cell(), self.session.game());
        match game.probed_by(played) {
            Some(cells) if cells.iter().any(|&at| self.layout.is_mine(at)) => {
                self.note_if_mistaken(index, &cells);
            }
            _ if self.help == Help::Lasting => {}
            Some(cells) => {
                let is_proven = self.note_if_proven(&cells, time);
                if !is_proven && self.missed.len() < MOST_MISTAKES {
                    self.note_if_mistaken(index, &cells);
                }
            }
            None if self.layout.is_mine(at) && game.tile(at) == Tile::Covered => {
                self.note_if_proven(&[at], time);
            }
            None => {}
        }
    }

    /// Counts the hardest pattern behind `cells` as seen, and says whether each has one.
    fn note_if_proven(&mut self, cells: &[Coord], time: Duration) -> bool {
        let view = self.session.view(time);
        let explain = |&at| self.observer.explain(at, || view.position(), self.progress);
        let Some(kinds) = cells.iter().map(explain).collect::<Option<Vec<_>>>() else {
            return false;
        };
        // Before the first probe there is no clock to tell how long the player looked.
        let counts = self.help == Help::None && view.phase() == Phase::Playing;
        if let Some(kind) = kinds.into_iter().max().filter(|_| counts) {
            let sightings = self.study.sightings.entry(kind).or_default();
            sightings.seen += 1;
            sightings.time += time.saturating_sub(self.last_move).min(LONGEST_LOOK);
        }
        true
    }

    fn note_if_mistaken(&mut self, index: usize, cells: &[Coord]) {
        let Some(cell) = self.overlooked(cells).filter(|at| !self.missed.contains(at)) else {
            return;
        };
        let position = self.session.view(Duration::ZERO).position();
        // The player did not take this step, and may yet.
        let kind = self.observer.clone().explain(cell, || position.clone(), self.progress);
        if let Some(kind) = kind {
            self.missed.push(cell);
            self.study.sightings.entry(kind).or_default().missed += 1;
            let puzzle = Puzzle::cut(self.layout, &position, cell);
            self.study.mistakes.extend(puzzle.map(|puzzle| (index, puzzle)));
        }
    }

    /// The certain cell that shows it to be a mistake to open `cells`, if it is one.
    fn overlooked(&self, cells: &[Coord]) -> Option<Coord> {
        let (knowledge, progress) = (self.session.view(Duration::ZERO).knowledge(), self.progress);
        let reason = match knowledge.assess(cells, progress).ok()?.kind {
            MoveKind::Fatal => {
                knowledge.proven_mine(cells, progress).or_else(|| knowledge.safe_move(progress))
            }
            MoveKind::NeedlessGuess => knowledge.safe_move(progress),
            MoveKind::Safe | MoveKind::FiftyFifty | MoveKind::ForcedGuess => None,
        };
        Some(reason?.cell())
    }
}
