//! `generate`: boards from the game options.

use std::num::NonZeroU64;
use std::path::{Path, PathBuf};

use buscaminas_core::app::{FrontEnd, Notice};
use buscaminas_core::args::GameArgs;
use buscaminas_core::map::{Format, Map};
use buscaminas_core::rules::{Coord, IllegalMove, Spec};
use buscaminas_core::session::{Board, Options, Setup};
use buscaminas_core::solver;
use buscaminas_core::store::{self, DiskFault, Overwrite, Store, StoreError};
use buscaminas_core::tr;
use serde::Serialize;

use super::MineCells;
use crate::clock::now;
use crate::failure::{Failure, Result};
use crate::force::Force;
use crate::output::{Meter, Output};
use crate::parse;

#[derive(Debug, clap::Args)]
#[command(mut_args = super::hide(&["resume", "guesses", "win", "no_expand", "question_marks"]))]
pub(crate) struct Generate {
    #[command(flatten)]
    options: GameArgs,
    #[arg(long, value_name = "R,C", value_parser = |typed: &str| parse::cell(typed).ok_or(""))]
    start: Option<Coord>,
    #[arg(long, value_name = "K", default_value = "1", allow_negative_numbers = true)]
    count: NonZeroU64,
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    #[command(flatten)]
    force: Force,
}

#[derive(Serialize)]
struct Generated<'a> {
    rows: usize,
    cols: usize,
    mines: usize,
    start: Option<[usize; 2]>,
    mine_cells: MineCells<'a>,
    seed: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    file: Option<String>,
}

impl Generate {
    pub(super) fn run(&self, store: &Store, out: &mut Output) -> Result {
        let text = out.text;
        super::refuse_given("generate", &[("--resume", self.options.resume)], text)?;
        let request = self.options.request(store, now())?;
        request.map_notices.iter().for_each(|&notice| out.warn(&text.say(&Notice::Map(notice))));
        let options = request.options(FrontEnd::Console);
        let board = request.board.unwrap_or(Board::Random(Spec::DEFAULT));
        let (size, is_random) = (board.size(), matches!(board, Board::Random(_)));
        let start = self.start.or(board.start()).or(is_random.then(|| size.centre()));
        if start.is_some_and(|start| !size.contains(start)) {
            return Err(Failure::Misuse(text.say(&IllegalMove::OffBoard(size))));
        }
        if let (Board::Map(map), Some(start)) = (&board, start) {
            Map::new(map.layout().clone(), Some(start)).map_err(Failure::unserved(text))?;
        }
        self.refuse_to_replace()?;
        self.output.iter().try_for_each(|path| store.make_library_folder_for(path))?;
        let first_seed = request.seed.unwrap_or_else(super::fresh_seed);
        (0..self.count.get()).try_for_each(|index| {
            let seed = first_seed.wrapping_add(index);
            let map = deal(&board, options, seed, start, out)?;
            let file = self.output.as_deref().map(|path| self.file_for(path, index));
            if let Some(path) = &file {
                super::warn_about(
                    path,
                    &store::write_map(path, &map, self.force.overwrite())?,
                    out,
                );
            }
            match file {
                _ if out.look.json => out.json(&Generated {
                    rows: size.rows(),
                    cols: size.cols(),
                    mines: board.mines(),
                    start: start.map(Coord::one_based),
                    mine_cells: MineCells(map.layout()),
                    seed: is_random.then_some(seed),
                    file: file.map(|path| path.to_string_lossy().into()),
                }),
                Some(path) => out.line(&tr!(text, "written", path = path.display())),
                None => {
                    let ron = Format::Ron.write(&map).map_err(Failure::unserved(text))?;
                    out.verbatim(&String::from_utf8_lossy(&ron))
                }
            }?;
            out.flush()
        })
    }

    /// Looks at every name first, so that a refusal leaves no half-written set.
    fn refuse_to_replace(&self) -> Result<(), StoreError> {
        let guarded =
            self.output.as_deref().filter(|_| self.force.overwrite() == Overwrite::Refuse);
        let mut files = guarded
            .into_iter()
            .flat_map(|path| (0..self.count.get()).map(|index| self.file_for(path, index)));
        files
            .find(|file| file.is_file())
            .map_or(Ok(()), |file| Err(StoreError::Write(file, DiskFault::Exists)))
    }

    /// `path` itself for a single board, and otherwise `path` with the board's number.
    fn file_for(&self, path: &Path, index: u64) -> PathBuf {
        if self.count == NonZeroU64::MIN {
            return path.into();
        }
        let mut name = path.file_stem().unwrap_or_default().to_owned();
        name.push(format!("-{:01$}.", index + 1, self.count.to_string().len()));
        name.push(path.extension().unwrap_or_default());
        path.with_file_name(name)
    }
}

/// The board that a game would have, with `start` as its first probe.
fn deal(
    board: &Board,
    options: Options,
    seed: u64,
    start: Option<Coord>,
    out: &mut Output,
) -> Result<Map> {
    let (text, setup) = (out.text, Setup::new(board.clone(), options, seed));
    let layout = Meter::new(&tr!(text, "task-dealing"), out.look)
        .watch(None, |progress| setup.deal(start.unwrap_or_default(), progress))
        .map_err(Failure::unserved(text))?;
    if options.no_guess && matches!(board, Board::Random(_)) && solver::has_crowded_edges(&layout) {
        out.warn(&text.say(&Notice::CrowdedEdges));
    }
    // A risky first probe may be a mine, which a map cannot offer as its start.
    let start = start.filter(|&at| !layout.is_mine(at));
    let map = Map::new(layout, start).map_err(Failure::unserved(text))?;
    Ok(match board {
        Board::Map(original) => (map.with_name(original.name()).with_author(original.author()))
            .with_description(original.description())
            .with_given(original.given().iter().copied())
            .map_err(Failure::unserved(text))?,
        _ => map,
    })
}
