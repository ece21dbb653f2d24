//! The games in the pictures, which the solver plays beforehand at a human pace.

use std::time::{Duration, Instant, SystemTime};

use anyhow::{Context, Result};
use buscaminas_core::app::{App, FrontEnd, Launch, Now};
use buscaminas_core::job::Progress;
use buscaminas_core::rules::{Coord, FirstProbe, Grid, Level, Tile};
use buscaminas_core::session::{Board, Command};
use buscaminas_core::solver::{self, HintKind};
use buscaminas_core::store::Store;

/// What the store holds when a program starts.
#[derive(Clone, Copy)]
pub(super) enum Saved {
    /// An unfinished game, more than half cleared.
    Midway(Level),
    /// An unfinished game with a proven mine in the middle cell, where the cursor starts.
    BeforeABlunder(Level),
}

impl Saved {
    pub(super) fn store_in(self, store: &Store) -> Result<()> {
        let mut player = Player::new(store)?;
        match self {
            Self::Midway(level) => {
                let size = level.spec().size();
                player.begin(level, size.centre())?;
                while player.app.view(player.now).safe_cells_left() > size.cells() / 4 {
                    let next = player.think()?;
                    player.make(next)?;
                }
            }
            Self::BeforeABlunder(level) => while !player.reaches_a_middle_mine(level)? {},
        }
        Ok(())
    }
}

struct Player {
    app: App,
    now: Now,
}

impl Player {
    fn new(store: &Store) -> Result<Self> {
        let mut launch = Launch::new(FrontEnd::FullScreen);
        launch.entropy = 2;
        let now = Now::new(Instant::now(), SystemTime::now());
        Ok(Self { app: App::start(store.clone(), launch, now)?, now })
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
        self.now = self.now + Duration::from_millis(730);
        self.app.apply(command, self.now)?;
        while self.app.work().is_some() {
            self.app.wait(Duration::from_secs(1), self.now);
        }
        Ok(())
    }

    fn reaches_a_middle_mine(&mut self, level: Level) -> Result<bool> {
        self.begin(level, Coord::new(1, 1))?;
        while self.app.view(self.now).ending().is_none() {
            let next = self.think()?;
            if next == Command::Mark(level.spec().size().centre()) {
                return Ok(self.app.view(self.now).flags() >= 3);
            }
            self.make(next)?;
        }
        Ok(false)
    }
}
