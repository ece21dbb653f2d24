//! `analyze`: the chance of a mine in each covered cell of a position, and the best move.

use std::path::{Path, PathBuf};

use buscaminas_core::job::Progress;
use buscaminas_core::rules::{Coord, FirstProbe, Tile};
use buscaminas_core::solver::{self, Advice, Clash, Effort, Position, Probabilities};
use buscaminas_core::store::{self, StoreError};
use buscaminas_core::tr;
use serde::Serialize;

use crate::failure::{Failure, Result};
use crate::keyboard::Keyboard;
use crate::output::{Cell, Frame, Look, Mark, Output, odds, palette};

#[derive(Debug, clap::Args)]
pub(crate) struct Analyze {
    #[arg(value_name = "FILE", required = true)]
    files: Vec<PathBuf>,
    #[arg(long, value_name = "N")]
    mines: Option<usize>,
    #[arg(long, value_name = "opening|safe|risky", ignore_case = true, default_value = "safe")]
    first_probe: FirstProbe,
    #[arg(long, value_name = "quick|thorough", ignore_case = true, default_value = "thorough")]
    effort: Effort,
}

struct Analysis {
    position: Position,
    odds: Probabilities,
    advice: Option<Advice>,
}

#[derive(Serialize)]
struct Analyzed {
    file: String,
    probabilities: Vec<Vec<Option<f64>>>,
    exact: bool,
    best: Option<[usize; 2]>,
    text: Option<String>,
}

impl Analyze {
    pub(super) fn run(&self, keyboard: &mut Keyboard, out: &mut Output) -> Result {
        super::batch::for_each_file(&self.files, out, |path, out| {
            let bytes = match path == Path::new("-") {
                true => {
                    keyboard.read_all().map_err(|fault| StoreError::Read(path.into(), fault))?
                }
                false => store::read_file(path)?,
            };
            let (position, notices) = store::open_position(&bytes, path, self.mines)?;
            super::warn_about(path, &notices, out);
            let analysis = self
                .solve(position)
                .map_err(|clash| Failure::Unserved(super::about_file(path, &clash, out.text)))?;
            if out.look.json { analysis.json(path, out) } else { analysis.draw(path, out) }
        })
    }

    fn solve(&self, position: Position) -> Result<Analysis, Clash> {
        let progress = &Progress::default();
        let odds = solver::probabilities(&position, progress)?;
        let advice = solver::best_move(&position, self.first_probe, self.effort, progress)?;
        Ok(Analysis { position, odds, advice })
    }
}

impl Analysis {
    fn json(&self, path: &Path, out: &mut Output) -> Result {
        out.json(&Analyzed {
            file: path.to_string_lossy().into(),
            probabilities: odds::rows(&self.odds, self.position.size()),
            exact: self.odds.is_exact(),
            best: self.advice.map(|advice| advice.cell.one_based()),
            text: self.advice.map(|advice| out.text.say(&advice)),
        })
    }

    fn draw(&self, path: &Path, out: &mut Output) -> Result {
        let (text, look, size) = (out.text, out.look, self.position.size());
        out.file_heading(path)?;
        let title = tr!(text, "board-spec", size = text.say(&size), count = self.position.mines());
        for strip in Frame::strips(size, odds::SIGN_WIDTH, look) {
            out.lines(&strip.draw(&title, palette::ACCENT, |at| self.cell(at, look)))?;
        }
        out.say_in(palette::FAINT, &tr!(text, "analyze-legend"))?;
        if !self.odds.is_exact() {
            out.say_in(palette::CAUTION, &tr!(text, "status-odds-estimated"))?;
        }
        let advice = self.advice.map(|advice| text.say(&advice));
        out.say(&advice.unwrap_or_else(|| tr!(text, "analyze-finished")))?;
        out.line("")
    }

    fn cell(&self, at: Coord, look: Look) -> Cell {
        let open = || {
            let tile = self.position.number(at).map_or(Tile::Covered, Tile::Open);
            Cell { style: palette::FAINT, ..Cell::of(tile, look) }
        };
        let cell = odds::cell(&self.odds, at).unwrap_or_else(open);
        if self.advice.is_some_and(|advice| advice.cell == at) {
            Cell { style: palette::TARGET, mark: Some(Mark::Target), ..cell }
        } else {
            cell
        }
    }
}
