//! Measures the core for `cargo xtask bench`. Times are CPU seconds, one a line.
//!
//! ```text
//! measure deal ROWS COLS MINES FIRST...   a no-guess board for each first probe (an index)
//! measure probabilities REPEATS FILE      a position, REPEATS times
//! measure replay REPEATS FILE             reading and analysing a replay, REPEATS times
//! measure bias                            how no-guess boards differ from others, as a table
//! ```

use std::error::Error;
use std::hint::black_box;
use std::path::Path;

use buscaminas_core::job::Progress;
use buscaminas_core::rules::{Census, Coord, FirstProbe, Layout, Size, Spec};
use buscaminas_core::solver::{no_guess, probabilities, verdict};
use buscaminas_core::store::{open, read_position};
use cpu_time::ThreadTime;

type Result<T = ()> = std::result::Result<T, Box<dyn Error>>;

fn main() -> Result {
    let args: Vec<String> = std::env::args().skip(1).collect();
    match &args.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["deal", rows, cols, mines, firsts @ ..] => {
            let spec = Spec::new(Size::new(rows.parse()?, cols.parse()?)?, mines.parse()?)?;
            for (seed, first) in (0..).zip(firsts) {
                let first = spec.size().coord(first.parse()?);
                time(|| no_guess(spec, first, seed, &Progress::default()))?;
            }
            Ok(())
        }
        ["probabilities", repeats, file] => time_probabilities(repeats.parse()?, Path::new(file)),
        ["replay", repeats, file] => time_replay(repeats.parse()?, Path::new(file)),
        ["bias"] => print_bias(),
        _ => Err("run this through `cargo xtask bench`".into()),
    }
}

fn time<T>(work: impl FnOnce() -> T) -> T {
    let start = ThreadTime::now();
    let result = black_box(work());
    println!("{}", start.elapsed().as_secs_f64());
    result
}

fn time_probabilities(repeats: usize, file: &Path) -> Result {
    let (position, _) = read_position(file)?;
    for _ in 0..repeats {
        if !time(|| probabilities(&position, &Progress::default()))?.is_exact() {
            return Err(format!("{} was not solved exactly", file.display()).into());
        }
    }
    Ok(())
}

fn time_replay(repeats: usize, file: &Path) -> Result {
    for _ in 0..repeats {
        time(|| open(file)?.replay().map(|replay| replay.stats()))?.ok_or("it has no board")?;
    }
    Ok(())
}

/// What our boards are compared with.
#[derive(Clone, Copy, Debug)]
enum Baseline {
    /// Random boards that complete logic clears.
    Solvable,
    /// Random boards, where solvable ones are too rare to collect.
    Ordinary,
}

fn print_bias() -> Result {
    println!(
        "| Board | Boards | Compared with | Mean 3BV | Theirs | Shift | Edge density | Theirs |"
    );
    println!("|---|---|---|---|---|---|---|---|");
    for (rows, cols, mines, count, baseline) in [
        (9, 9, 10, 20_000, Baseline::Solvable),
        (16, 16, 40, 10_000, Baseline::Solvable),
        (16, 30, 99, 5000, Baseline::Solvable),
        (16, 30, 130, 300, Baseline::Solvable),
        (16, 30, 170, 2000, Baseline::Ordinary),
        (16, 30, 240, 500, Baseline::Ordinary),
        (100, 100, 2000, 200, Baseline::Ordinary),
        (1000, 1000, 160_000, 5, Baseline::Ordinary),
    ] {
        let spec = Spec::new(Size::new(rows, cols)?, mines)?;
        let (first, progress) = (spec.size().centre(), Progress::default());
        let ours = (0..count).map(|seed| no_guess(spec, first, seed, &progress));
        let ours = ours.collect::<std::result::Result<Vec<_>, _>>()?;
        // Other seeds, or the two samples would share boards.
        let theirs = (count..).map(|seed| FirstProbe::Opening.deal(spec, first, seed));
        let theirs = theirs.filter(|layout| match baseline {
            Baseline::Solvable => verdict(layout, first, &progress).is_solvable(),
            Baseline::Ordinary => true,
        });
        let theirs: Vec<Layout> = theirs.take(ours.len()).collect();
        let [bbbv, their_bbbv] =
            [&ours, &theirs].map(|all| mean(all, |l| Census::of(l).bbbv as f64));
        let [edge, their_edge] = [&ours, &theirs].map(|all| 100.0 * mean(all, edge_density));
        let shift = 100.0 * (bbbv / their_bbbv - 1.0);
        println!(
            "| {rows}×{cols}, {mines} mines | {count} | {baseline:?} | {bbbv:.1} | {their_bbbv:.1} \
             | {shift:+.1}% | {edge:.1}% | {their_edge:.1}% |"
        );
    }
    Ok(())
}

fn mean(layouts: &[Layout], measure: impl Fn(&Layout) -> f64) -> f64 {
    layouts.iter().map(measure).sum::<f64>() / layouts.len() as f64
}

/// The share of the outermost cells that hold a mine.
fn edge_density(layout: &Layout) -> f64 {
    let size = layout.size();
    let is_edge = |&at: &Coord| size.neighbours(at).count() < 8;
    layout.mine_cells().filter(is_edge).count() as f64
        / size.coords().filter(is_edge).count() as f64
}
