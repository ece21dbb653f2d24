//! Runs our solver and its peers. Each reports its own CPU time, so start-up is not counted.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use xshell::{Cmd, Shell, cmd};

/// What a position may take of the peer before it counts as a time-out.
const TIME_LIMIT_SECONDS: u32 = 30;
const PEER_MEMORY_MB: u32 = 3000;
/// Ours runs under the memory that it promises to stay below, and fails if it needs more.
pub(super) const OUR_MEMORY_MB: u32 = 200;

const SCRIPT: &str = "xtask/src/bench/toollib.py";
const INSTALL_TATHAM: &str = "Tatham's Mines was not found. On Debian: apt-get install sgt-puzzles";
const INSTALL_TOOLLIB: &str =
    "python3 cannot import ms_toollib. Run: pip install ms_toollib==1.5.20";

/// Some no-guess boards to deal.
#[derive(Clone, Copy)]
pub(super) struct Boards {
    pub(super) rows: usize,
    pub(super) cols: usize,
    pub(super) mines: usize,
    pub(super) count: usize,
}

impl Boards {
    pub(super) fn cells(self) -> usize {
        self.rows * self.cols
    }

    /// The size and the mines, then first probes spread over the board, as Tatham's are.
    fn arguments(self) -> impl Iterator<Item = String> {
        const STRIDE: usize = 104_729;
        let firsts = (0..self.count).map(move |index| index * STRIDE % self.cells());
        [self.rows, self.cols, self.mines].into_iter().chain(firsts).map(|n| n.to_string())
    }
}

/// Our `measure` example, built for release.
pub(super) struct Ours<'a> {
    sh: &'a Shell,
    program: PathBuf,
}

impl<'a> Ours<'a> {
    pub(super) fn build(sh: &'a Shell) -> Result<Self> {
        let target =
            sh.current_dir().join(sh.var_os("CARGO_TARGET_DIR").unwrap_or("target".into()));
        cmd!(
            sh,
            "cargo build --release -p buscaminas-core --example measure --target-dir {target}"
        )
        .run()?;
        Ok(Self { sh, program: target.join("release/examples/measure") })
    }

    pub(super) fn deal(&self, boards: Boards) -> Result<f64> {
        let (program, boards) = (&self.program, boards.arguments());
        median_of_lines(&cmd!(self.sh, "{program} deal {boards...}").read()?)
    }

    pub(super) fn probabilities(&self, file: &Path, repeats: usize) -> Result<f64> {
        let command = limited(self.sh, OUR_MEMORY_MB).arg(&self.program);
        median_of_lines(&command.args(["probabilities", &repeats.to_string()]).arg(file).read()?)
    }

    pub(super) fn replay(&self, file: &Path, repeats: usize) -> Result<f64> {
        let (program, repeats) = (&self.program, repeats.to_string());
        median_of_lines(&cmd!(self.sh, "{program} replay {repeats} {file}").read()?)
    }

    pub(super) fn print_bias(&self) -> Result<()> {
        Ok(self.sh.cmd(&self.program).arg("bias").quiet().run()?)
    }
}

/// The median time of Tatham's Mines.
pub(super) fn tatham_deal(sh: &Shell, Boards { rows, cols, mines, count }: Boards) -> Result<f64> {
    // Debian keeps games off root's path.
    let debian = "/usr/games/sgt-mines";
    let program = if sh.path_exists(debian) { debian } else { "sgt-mines" };
    let (count, board) = (count.to_string(), format!("{cols}x{rows}n{mines}#1"));
    let command = cmd!(sh, "{program} --generate {count} --time-generation {board}");
    let report = command.read().context(INSTALL_TATHAM)?;
    let times: Vec<&str> = report.lines().filter_map(|line| line.split(' ').next_back()).collect();
    median_of_lines(&times.join("\n"))
}

/// ms_toollib, through Python. It has two routines for each job, and the faster one counts.
pub(super) struct Toollib<'a>(&'a Shell);

/// How ms_toollib did on a position.
#[derive(Clone, Copy)]
pub(super) enum Attempt {
    Solved(f64),
    Panicked(f64),
    /// It ran out of time or of memory.
    Stopped,
}

impl Attempt {
    pub(super) fn seconds(self) -> f64 {
        match self {
            Self::Solved(seconds) | Self::Panicked(seconds) => seconds,
            Self::Stopped => TIME_LIMIT_SECONDS.into(),
        }
    }
}

impl<'a> Toollib<'a> {
    pub(super) fn find(sh: &'a Shell) -> Result<Self> {
        cmd!(sh, "python3 -c 'import ms_toollib'")
            .ignore_stderr()
            .read()
            .context(INSTALL_TOOLLIB)?;
        Ok(Self(sh))
    }

    pub(super) fn deal(&self, boards: Boards) -> Result<f64> {
        let time = |routine| {
            let boards = boards.arguments();
            median_of_lines(&cmd!(self.0, "python3 {SCRIPT} deal {routine} {boards...}").read()?)
        };
        Ok(time("laymine_solvable")?.min(time("laymine_solvable_adjust")?))
    }

    pub(super) fn replay(&self, file: &Path, repeats: usize) -> Result<f64> {
        let repeats = repeats.to_string();
        median_of_lines(&cmd!(self.0, "python3 {SCRIPT} replay {repeats} {file}").read()?)
    }

    pub(super) fn probabilities(&self, file: &Path, repeats: usize) -> Result<Attempt> {
        let script = self.0.current_dir().join(SCRIPT);
        // When it panics, it leaves a log in the working folder.
        let scratch = self.0.create_temp_dir()?;
        let _inside = self.0.push_dir(scratch.path());
        let attempt = |routine| {
            let python = limited(self.0, PEER_MEMORY_MB).arg("python3").arg(&script);
            let python = python.args(["probabilities", routine, &repeats.to_string()]).arg(file);
            let run = python.env("RUST_BACKTRACE", "0").ignore_status().output()?;
            let report = String::from_utf8(run.stdout)?;
            Ok(match (run.status.code(), report.trim().strip_suffix(" panicked")) {
                (Some(0), Some(times)) => Attempt::Panicked(median_of_lines(times)?),
                (Some(0), None) => Attempt::Solved(median_of_lines(&report)?),
                // Both limits end it with a signal.
                (None, _) => Attempt::Stopped,
                (Some(_), _) => {
                    bail!("ms_toollib failed: {}", String::from_utf8_lossy(&run.stderr))
                }
            })
        };
        Ok(match (attempt("cal_probability_enum")?, attempt("cal_probability_csp")?) {
            (Attempt::Panicked(_), solved @ Attempt::Solved(_))
            | (solved @ Attempt::Solved(_), Attempt::Panicked(_)) => solved,
            (first, second) if first.seconds() <= second.seconds() => first,
            (_, second) => second,
        })
    }
}

/// Runs its arguments as a command, with the CPU time and the address space capped.
fn limited(sh: &Shell, megabytes: u32) -> Cmd<'_> {
    let kibibytes = megabytes * 1_000_000 / 1024;
    let limits = format!("ulimit -c 0; ulimit -t {TIME_LIMIT_SECONDS}; ulimit -v {kibibytes}");
    sh.cmd("sh").args(["-c", &format!(r#"{limits}; exec "$0" "$@""#)])
}

fn median_of_lines(report: &str) -> Result<f64> {
    median(report.lines().map(str::parse).collect::<Result<_, _>>()?)
}

pub(super) fn median(mut times: Vec<f64>) -> Result<f64> {
    times.sort_by(f64::total_cmp);
    let upper = *times.get(times.len() / 2).context("nothing was timed")?;
    Ok(upper.midpoint(times[(times.len() - 1) / 2]))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_median_needs_numbers_and_splits_an_even_count() {
        assert_eq!(median_of_lines("9\n1\n2").unwrap(), 2.0);
        assert_eq!(median_of_lines("9\n1\n2\n4").unwrap(), 3.0);
        assert!(median_of_lines("").is_err() && median_of_lines("fast").is_err());
    }
}
