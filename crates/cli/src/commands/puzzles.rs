//! `puzzles`: positions in which to mark all that is certain.

use std::num::NonZeroU64;

use buscaminas_core::rules::Coord;
use buscaminas_core::solver::{Form, Pattern, Puzzle, PuzzleRequest};
use buscaminas_core::text::Text;
use buscaminas_core::tr;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use serde::Serialize;

use crate::failure::Result;
use crate::output::{Cell, Frame, Output, palette};

#[derive(Debug, clap::Args)]
pub(crate) struct Puzzles {
    #[arg(long, value_name = "ID", value_parser = pattern_by_id(), ignore_case = true)]
    pattern: Option<Pattern>,
    #[arg(long)]
    reduced: bool,
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    rating: Option<u32>,
    #[arg(long, value_name = "K", default_value = "1", allow_negative_numbers = true)]
    count: NonZeroU64,
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    seed: Option<u64>,
}

#[derive(Serialize)]
struct Posed {
    pattern: &'static str,
    reduced: bool,
    rating: u32,
    position: String,
    flags: Vec<[usize; 2]>,
    safe_cells: Vec<[usize; 2]>,
    mine_cells: Vec<[usize; 2]>,
    seed: u64,
}

fn pattern_by_id() -> impl TypedValueParser<Value = Pattern> {
    PossibleValuesParser::new(Pattern::ALL.iter().map(|pattern| pattern.id()))
        .try_map(|id| Pattern::from_id(&id.to_lowercase()).ok_or(""))
}

impl Puzzles {
    pub(super) fn run(&self, out: &mut Output) -> Result {
        if let Some(pattern) = self.pattern.filter(|it| !it.forms().contains(&Form::Reduced)) {
            let other = format!("--pattern {}", pattern.id());
            super::refuse_given(&other, &[("--reduced", self.reduced)], out.text)?;
        }
        let mut request = PuzzleRequest::default();
        (request.pattern, request.rating) = (self.pattern, self.rating);
        request.form = self.reduced.then_some(Form::Reduced);
        let first_seed = self.seed.unwrap_or_else(super::fresh_seed);
        let puzzles = (0..self.count.get()).map(|index| first_seed.wrapping_add(index));
        let mut puzzles = puzzles.map(|seed| (Puzzle::deal(request, seed), seed));
        if out.look.json {
            return puzzles.try_for_each(|(puzzle, seed)| out.json(&Posed::new(&puzzle, seed)));
        }
        out.say(&tr!(out.text, "puzzles-task", seed = first_seed))?;
        // The answers come last, where they spoil nothing and can be cut off a worksheet.
        let mut answers = vec![String::new()];
        for (number, (puzzle, _)) in (1..).zip(puzzles) {
            draw(number, &puzzle, out)?;
            answers.push(answer(number, &puzzle, out.text));
        }
        answers.iter().try_for_each(|answer| out.say(answer))
    }
}

impl Posed {
    fn new(puzzle: &Puzzle, seed: u64) -> Self {
        let cells = |cells: &[Coord]| cells.iter().map(|at| at.one_based()).collect();
        Self {
            pattern: puzzle.pattern().id(),
            reduced: puzzle.form() == Form::Reduced,
            rating: puzzle.rating(),
            position: puzzle.position().to_string(),
            flags: cells(puzzle.flags()),
            safe_cells: cells(puzzle.safe_cells()),
            mine_cells: cells(puzzle.mine_cells()),
            seed,
        }
    }
}

fn draw(number: usize, puzzle: &Puzzle, out: &mut Output) -> Result {
    let (text, look, position) = (out.text, out.look, puzzle.position());
    let (title, size) = (tr!(text, "puzzle-title", number = number), position.size());
    out.line("")?;
    for strip in Frame::strips(size, 1, look) {
        out.lines(&strip.draw(&title, palette::ACCENT, |at| Cell::of(puzzle.tile(at), look)))?;
    }
    let left = position.mines() - puzzle.flags().len();
    out.say(&tr!(text, "puzzle-figures", left = left, rating = puzzle.rating()))
}

fn answer(number: usize, puzzle: &Puzzle, text: Text) -> String {
    let (safe, mines) = (puzzle.safe_cells(), puzzle.mine_cells());
    let name = text.pattern(puzzle.pattern(), puzzle.form());
    let sentences = [
        Some(tr!(text, "puzzle-answer", number = number, name = name)),
        (!safe.is_empty()).then(|| tr!(text, "puzzle-safe", cells = text.list(safe))),
        (!mines.is_empty()).then(|| tr!(text, "puzzle-mines", cells = text.list(mines))),
    ];
    sentences.into_iter().flatten().collect::<Vec<_>>().join(" ")
}
