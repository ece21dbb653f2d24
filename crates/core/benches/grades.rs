//! Dealing a board of each grade. Times are CPU time, so a busy machine changes them little.

use buscaminas_core::job::Progress;
use buscaminas_core::rules::{Dice, Level, Spec};
use buscaminas_core::solver::{Grade, NoBoard, graded};
use cpu_time::ThreadTime;

/// Each has another seed and another first probe.
const BOARDS: usize = 501;

fn main() -> Result<(), NoBoard> {
    let on_levels = Level::ALL.map(|level| Grade::ALL.map(|grade| (level.spec(), grade)));
    for (spec, grade) in on_levels.into_iter().flatten().chain([(Spec::EVIL, Grade::Evil)]) {
        let (size, mut dice) = (spec.size(), Dice::new(0));
        let time = |_| {
            let first = size.coord(dice.below(size.cells() as u32) as usize);
            let start = ThreadTime::now();
            graded(spec, first, grade, dice.seed(), &Progress::default()).map(|_| start.elapsed())
        };
        let mut times = (0..BOARDS).map(time).collect::<Result<Vec<_>, _>>()?;
        times.sort_unstable();
        let (median, worst) = (times[BOARDS / 2], times[BOARDS - 1]);
        println!(
            "{}×{} {grade:?}: median {median:.1?}, worst {worst:.1?}",
            size.rows(),
            size.cols()
        );
    }
    Ok(())
}
