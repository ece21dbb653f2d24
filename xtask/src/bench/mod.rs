//! `cargo xtask bench`: the solver and the replay readers beside their peers, on the same inputs, on one thread.

mod programs;
mod replays;

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use clap::{Args, ValueEnum};
use xshell::Shell;

use self::programs::{Attempt, Boards, OUR_MEMORY_MB, Ours, Toollib, median, tatham_deal};

const EXPERT: Boards = Boards { rows: 16, cols: 30, mines: 99, count: 1000 };
const DENSE: Boards = Boards { rows: 16, cols: 30, mines: 170, count: 200 };
const LARGE: Boards = Boards { rows: 100, cols: 100, mines: 2000, count: 50 };
const HUGE: Boards = Boards { rows: 1000, cols: 1000, mines: 160_000, count: 15 };
const AS_DENSE_AS_HUGE: Boards = Boards { rows: 100, cols: 100, mines: 1600, count: 200 };

#[derive(Debug, Args)]
pub(crate) struct Bench {
    /// The rows to measure [default: all]
    rows: Vec<Row>,
    /// The folder with the positions expert-*.txt and hard-*.txt [default: ../shared/positions]
    #[arg(long, value_name = "FOLDER")]
    positions: Option<PathBuf>,
    /// The folder with the replays *.avf, *.evf and *.rmv [default: ../shared/samples]
    #[arg(long, value_name = "FOLDER")]
    replays: Option<PathBuf>,
    /// Instead, print how no-guess boards differ from other boards
    #[arg(long, conflicts_with_all = ["rows", "positions", "replays"])]
    bias: bool,
}

#[derive(Clone, Copy, Debug, ValueEnum)]
enum Row {
    /// A no-guess expert board
    Expert,
    /// A no-guess 16×30 board with 170 mines
    Dense,
    /// A no-guess 100×100 board with 2,000 mines
    Large,
    /// A no-guess 1,000×1,000 board, against 100×100
    Huge,
    /// Probabilities on the expert positions
    Odds,
    /// Probabilities on the hard positions, which takes the peer minutes
    Hard,
    /// Reading and analysing replays
    Replays,
}

/// One measured row of the table.
struct Line {
    work: String,
    ours: String,
    other: String,
    ratio: f64,
    target: Target,
}

#[derive(Clone, Copy)]
enum Target {
    TimesFaster(f64),
    TimesTheCost(f64),
}

impl Bench {
    /// Measures every row that can be measured, and fails at the end if one could not.
    pub(crate) fn run(self, sh: &Shell) -> Result<()> {
        let ours = Ours::build(sh)?;
        if self.bias {
            return ours.print_bias();
        }
        let folder = |named: Option<PathBuf>, usual| {
            std::path::absolute(named.unwrap_or_else(|| sh.current_dir().join(usual)))
        };
        let positions = folder(self.positions, "../shared/positions")?;
        let replays = folder(self.replays, "../shared/samples")?;
        let rows = if self.rows.is_empty() { Row::value_variants() } else { &self.rows };
        let mut errors = Vec::new();
        println!("| Work | Ours | Against | Ratio | Target |\n|---|---|---|---|---|");
        for row in rows {
            match row.measure(sh, &ours, &positions, &replays) {
                Ok(line) => line.print(),
                Err(error) => errors.push(format!("{error:#}")),
            }
        }
        errors.dedup();
        ensure!(errors.is_empty(), errors.join("\n"));
        Ok(())
    }
}

impl Row {
    fn measure(self, sh: &Shell, ours: &Ours, positions: &Path, replays: &Path) -> Result<Line> {
        match self {
            Self::Expert => expert(sh, ours),
            Self::Dense => against_tatham(sh, ours, DENSE),
            Self::Large => against_tatham(sh, ours, LARGE),
            Self::Huge => huge(ours),
            Self::Odds => odds(sh, ours, &files(positions, "expert-")?),
            Self::Hard => hard(sh, ours, &files(positions, "hard-")?),
            Self::Replays => replays::measure(sh, ours, replays),
        }
    }
}

fn expert(sh: &Shell, ours: &Ours) -> Result<Line> {
    let (tatham, toollib) = (tatham_deal(sh, EXPERT)?, Toollib::find(sh)?.deal(EXPERT)?);
    let other = format!("Tatham {}, ms_toollib {}", duration(tatham), duration(toollib));
    Ok(Line::race(dealing(EXPERT), ours.deal(EXPERT)?, (other, tatham.min(toollib)), 10.0))
}

fn against_tatham(sh: &Shell, ours: &Ours, boards: Boards) -> Result<Line> {
    let tatham = tatham_deal(sh, boards)?;
    let other = format!("Tatham {}", duration(tatham));
    Ok(Line::race(dealing(boards), ours.deal(boards)?, (other, tatham), 5.0))
}

fn huge(ours: &Ours) -> Result<Line> {
    let (huge, small) = (ours.deal(HUGE)?, ours.deal(AS_DENSE_AS_HUGE)?);
    Ok(Line {
        work: dealing(HUGE),
        ours: duration(huge),
        other: format!("our 100×100 at that density, {}", duration(small)),
        ratio: (huge / HUGE.cells() as f64) / (small / AS_DENSE_AS_HUGE.cells() as f64),
        target: Target::TimesTheCost(3.0),
    })
}

fn odds(sh: &Shell, ours: &Ours, files: &[PathBuf]) -> Result<Line> {
    const REPEATS: usize = 21;
    let toollib = Toollib::find(sh)?;
    let (mut our_times, mut their_times) = (Vec::new(), Vec::new());
    for file in files {
        our_times.push(ours.probabilities(file, REPEATS)?);
        their_times.push(toollib.probabilities(file, REPEATS)?.seconds());
    }
    let (work, theirs) =
        (format!("Probabilities, {} expert positions", files.len()), median(their_times)?);
    Ok(Line::race(
        work,
        median(our_times)?,
        (format!("ms_toollib {}", duration(theirs)), theirs),
        5.0,
    ))
}

fn hard(sh: &Shell, ours: &Ours, files: &[PathBuf]) -> Result<Line> {
    let toollib = Toollib::find(sh)?;
    let our_time = files.iter().map(|file| ours.probabilities(file, 1)).sum::<Result<f64>>()?;
    let attempts = files.iter().map(|file| toollib.probabilities(file, 1));
    let attempts = attempts.collect::<Result<Vec<Attempt>>>()?;
    let theirs: f64 = attempts.iter().map(|attempt| attempt.seconds()).sum();
    let stopped = attempts.iter().filter(|attempt| matches!(attempt, Attempt::Stopped)).count();
    let panicked =
        attempts.iter().filter(|attempt| matches!(attempt, Attempt::Panicked(_))).count();
    let work =
        format!("Probabilities, {} hard positions in all, under {OUR_MEMORY_MB} MB", files.len());
    let other = format!("ms_toollib {} ({stopped} stopped, {panicked} panicked)", duration(theirs));
    Ok(Line::race(work, our_time, (other, theirs), 100.0))
}

/// The positions in `folder` whose names start with `prefix`.
fn files(folder: &Path, prefix: &str) -> Result<Vec<PathBuf>> {
    let is_wanted = |name: &str| name.starts_with(prefix) && name.ends_with(".txt");
    let files = files_named(folder, is_wanted);
    let folder = folder.display();
    ensure!(!files.is_empty(), "no {prefix}*.txt in {folder}: name a folder with --positions");
    Ok(files)
}

fn files_named(folder: &Path, is_wanted: impl Fn(&str) -> bool) -> Vec<PathBuf> {
    let entries = folder.read_dir().into_iter().flatten().flatten();
    let entries = entries.filter(|entry| entry.file_name().to_str().is_some_and(&is_wanted));
    entries.map(|entry| entry.path()).collect()
}

impl Line {
    fn race(work: String, ours: f64, (other, theirs): (String, f64), goal: f64) -> Self {
        let target = Target::TimesFaster(goal);
        Self { work, ours: duration(ours), other, ratio: theirs / ours, target }
    }

    fn print(&self) {
        let Self { work, ours, other, ratio, target } = self;
        let (meaning, goal, is_met) = match *target {
            Target::TimesFaster(goal) => ("as fast", format!("at least {goal}"), *ratio >= goal),
            Target::TimesTheCost(goal) => {
                ("the cost per cell", format!("at most {goal}"), *ratio <= goal)
            }
        };
        let verdict = if is_met { "met" } else { "MISSED" };
        println!("| {work} | {ours} | {other} | {ratio:.1}× {meaning} | {goal}×: {verdict} |");
    }
}

fn dealing(Boards { rows, cols, mines, .. }: Boards) -> String {
    format!("No-guess {rows}×{cols}, {mines} mines")
}

fn duration(seconds: f64) -> String {
    match seconds {
        ..1e-3 => format!("{:.0} µs", seconds * 1e6),
        ..1.0 => format!("{:.1} ms", seconds * 1e3),
        _ => format!("{seconds:.1} s"),
    }
}
