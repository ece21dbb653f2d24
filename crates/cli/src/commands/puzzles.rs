//! `puzzles`: positions in which to mark all that is certain.

use std::num::NonZeroU64;

use buscaminas_core::rules::Coord;
use buscaminas_core::solver::{Form, Pattern, Puzzle, PuzzleRequest};
use buscaminas_core::store::{Games, Store};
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
    #[arg(long, conflicts_with_all = ["rating", "seed"])]
    missed: bool,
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
    #[serde(flatten)]
    source: Source,
}

#[derive(Clone, Copy, Serialize)]
#[serde(rename_all = "snake_case")]
enum Source {
    Seed(u64),
    Game(i64),
}

fn pattern_by_id() -> impl TypedValueParser<Value = Pattern> {
    PossibleValuesParser::new(Pattern::ALL.iter().map(|pattern| pattern.id()))
        .try_map(|id| Pattern::from_id(&id.to_lowercase()).ok_or(""))
}

impl Puzzles {
    pub(super) fn run(&self, store: &Store, out: &mut Output) -> Result {
        if let Some(pattern) = self.pattern.filter(|it| !it.forms().contains(&Form::Reduced)) {
            let other = format!("--pattern {}", pattern.id());
            super::refuse_given(&other, &[("--reduced", self.reduced)], out.text)?;
        }
        if self.missed {
            return super::with_games(store, out, |games, out| self.print_missed(games, out));
        }
        let mut request = PuzzleRequest::default();
        (request.pattern, request.rating) = (self.pattern, self.rating);
        request.form = self.reduced.then_some(Form::Reduced);
        let first_seed = self.seed.unwrap_or_else(super::fresh_seed);
        let puzzles = (0..self.count.get()).map(|index| first_seed.wrapping_add(index));
        let puzzles = puzzles.map(|seed| (Puzzle::deal(request, seed), Source::Seed(seed)));
        print(&tr!(out.text, "puzzles-seed", seed = first_seed), puzzles, out)
    }

    fn print_missed(&self, games: &mut Games, out: &mut Output) -> Result {
        super::study(games, out);
        let is_wanted = |puzzle: &Puzzle| {
            self.pattern.is_none_or(|pattern| pattern == puzzle.pattern())
                && (!self.reduced || puzzle.form() == Form::Reduced)
        };
        let mistakes = games.mistakes()?;
        let puzzles = mistakes.iter().filter_map(|mistake| {
            Some((mistake.puzzle().filter(is_wanted)?, Source::Game(mistake.game.0)))
        });
        let count = self.count.get().try_into().unwrap_or(usize::MAX);
        let mut puzzles = puzzles.take(count).peekable();
        match puzzles.peek() {
            None if out.look.json => Ok(()),
            None if mistakes.is_empty() => out.say(&tr!(out.text, "mistakes-none")),
            None => out.say(&tr!(out.text, "puzzles-none-missed")),
            Some(_) => {
                print(&tr!(out.text, "puzzles-missed", count = mistakes.len()), puzzles, out)
            }
        }
    }
}

/// `origin` is a sentence on where they come from.
fn print(
    origin: &str,
    mut puzzles: impl Iterator<Item = (Puzzle, Source)>,
    out: &mut Output,
) -> Result {
    if out.look.json {
        return puzzles.try_for_each(|(puzzle, source)| out.json(&Posed::new(&puzzle, source)));
    }
    out.say(&format!("{} {origin}", tr!(out.text, "puzzles-task")))?;
    // The answers come last, where they spoil nothing and can be cut off a worksheet.
    let mut answers = vec![String::new()];
    for (number, (puzzle, _)) in (1..).zip(puzzles) {
        draw(number, &puzzle, out)?;
        answers.push(answer(number, &puzzle, out.text));
    }
    answers.iter().try_for_each(|answer| out.say(answer))
}

impl Posed {
    fn new(puzzle: &Puzzle, source: Source) -> Self {
        let cells = |cells: &[Coord]| cells.iter().map(|at| at.one_based()).collect();
        Self {
            pattern: puzzle.pattern().id(),
            reduced: puzzle.form() == Form::Reduced,
            rating: puzzle.rating(),
            position: puzzle.position().to_string(),
            flags: cells(puzzle.flags()),
            safe_cells: cells(puzzle.safe_cells()),
            mine_cells: cells(puzzle.mine_cells()),
            source,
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
