//! The games in the pictures, which the solver plays beforehand at a human pace.

use std::time::{Duration, Instant, SystemTime};

use anyhow::{Context, Result};
use buscaminas_core::app::{App, FrontEnd, Launch, Now};
use buscaminas_core::job::Progress;
use buscaminas_core::rules::{Coord, FirstProbe, Grid, Level, Tile};
use buscaminas_core::session::{Board, Command};
use buscaminas_core::solver::{self, HintKind};
use buscaminas_core::store::{KeptDraft, Store};

/// What the store holds when a program starts.
#[derive(Clone, Copy)]
pub(super) enum Saved {
    Nothing,
    /// An unsaved copy of this bundled map, with a corner that logic cannot decide.
    Draft(&'static str),
    /// A run of wins that get faster.
    Practice(Level),
    /// An unfinished game, more than half cleared.
    Midway(Level),
    /// An unfinished game with a proven mine to the right of its last move, where the cursor starts.
    BeforeABlunder(Level),
}

impl Saved {
    pub(super) fn store_in(self, store: &Store) -> Result<()> {
        let mut player = Player::new(store)?;
        match self {
            Self::Nothing => {}
            Self::Draft(name) => {
                let mut draft = store.find_map(name)?.map.to_draft();
                let (row, col) = (draft.mines.size().rows() - 1, draft.mines.size().cols() - 1);
                for (up, left) in [(0, 2), (1, 2), (2, 2), (2, 1), (2, 0), (0, 0)] {
                    draft.mines[Coord::new(row - up, col - left)] = true;
                }
                store.draft_slot().keep(&KeptDraft::new(draft, None))?;
            }
            Self::Practice(level) => (0..60).try_for_each(|game| player.practise(level, game))?,
            Self::Midway(level) => {
                let size = level.spec().size();
                player.begin(level, size.centre())?;
                while player.app.view(player.now).safe_cells_left() > size.cells() / 4 {
                    let next = player.think()?;
                    player.make(next)?;
                }
            }
            Self::BeforeABlunder(level) => while !player.stops_beside_a_mine(level)? {},
        }
        Ok(())
    }
}

struct Player {
    app: App,
    now: Now,
    /// The time that each move takes.
    pace: Duration,
}

impl Player {
    fn new(store: &Store) -> Result<Self> {
        let mut launch = Launch::new(FrontEnd::FullScreen);
        launch.entropy = 2;
        let now = Now::new(Instant::now(), SystemTime::now());
        Ok(Self {
            app: App::start(store.clone(), launch, now)?,
            now,
            pace: Duration::from_millis(730),
        })
    }

    fn begin(&mut self, level: Level, first: Coord) -> Result<()> {
        self.app.play(Board::Random(level.spec()), self.now);
        self.make(Command::Probe(first))
    }

    /// Asks the solver itself, since a hint would mark the game as assisted.
    fn think(&self) -> Result<Command> {
        let view = self.app.view(self.now);
        let flags = Grid::from_fn(view.size(), |at| view.tile(at) == Tile::Flag);
        let hint =
            solver::hint(&view.position(), &flags, FirstProbe::Opening, &Progress::default())?;
        let hint = hint.context("the game is over")?;
        Ok(match hint.kind() {
            HintKind::Mine => Command::Mark(hint.cell()),
            HintKind::Safe | HintKind::Guess => Command::Probe(hint.cell()),
        })
    }

    fn make(&mut self, command: Command) -> Result<()> {
        self.now = self.now + self.pace;
        self.app.apply(command, self.now)?;
        while self.app.work().is_some() {
            self.app.wait(Duration::from_secs(1), self.now);
        }
        Ok(())
    }

    /// Plays a whole game, the faster the more games came before it.
    fn practise(&mut self, level: Level, games_before: u64) -> Result<()> {
        self.pace = Duration::from_millis(1100 - 10 * games_before);
        self.now = self.now + Duration::from_secs(300);
        self.begin(level, level.spec().size().centre())?;
        while self.app.view(self.now).ending().is_none() {
            let next = self.think()?;
            self.make(next)?;
        }
        Ok(())
    }

    fn stops_beside_a_mine(&mut self, level: Level) -> Result<bool> {
        let mut last = Coord::new(1, 1);
        self.begin(level, last)?;
        while self.app.view(self.now).ending().is_none() {
            let next = self.think()?;
            let is_well_begun = self.app.view(self.now).flags() >= level.spec().mines() / 3;
            if is_well_begun && next == Command::Mark(Coord::new(last.row(), last.col() + 1)) {
                return Ok(true);
            }
            if let Command::Probe(cell) | Command::Mark(cell) = next {
                last = cell;
            }
            self.make(next)?;
        }
        Ok(false)
    }
}
