//! The next puzzle of each kind, and near each rating, in CPU time. Seeds differ widely in their
//! luck, so it gives the median and the worst of many.

use std::time::Duration;

use buscaminas_core::solver::{Pattern, Puzzle, PuzzleRequest};
use cpu_time::ThreadTime;

const SEEDS: u64 = 51;

fn main() {
    println!("| Asked for | Median | Worst | Ratings |\n|---|---|---|---|");
    for &pattern in Pattern::ALL {
        for &form in pattern.forms() {
            let mut request = PuzzleRequest::default();
            (request.pattern, request.form) = (Some(pattern), Some(form));
            measure(&format!("{} {form:?}", pattern.id()), request);
        }
    }
    for rating in (400..=2200).step_by(300) {
        let mut request = PuzzleRequest::default();
        request.rating = Some(rating);
        measure(&rating.to_string(), request);
    }
}

fn measure(name: &str, request: PuzzleRequest) {
    let deal = |seed| {
        let start = ThreadTime::now();
        let rating = Puzzle::deal(request, seed).rating();
        (start.elapsed(), rating)
    };
    let (mut times, mut ratings): (Vec<Duration>, Vec<u32>) = (0..SEEDS).map(deal).unzip();
    times.sort_unstable();
    ratings.sort_unstable();
    let (middle, last) = (times.len() / 2, times.len() - 1);
    let (median, worst) = (times[middle], times[last]);
    println!("| {name} | {median:.1?} | {worst:.1?} | {} to {} |", ratings[0], ratings[last]);
}
