//! The keys that tell scripts how well a game was played, in `inspect` and the history alike.

use buscaminas_core::replay::Performance;
use serde::Serialize;

/// Each is null for a game that has none.
#[derive(Default, Serialize)]
pub(super) struct PerformanceKeys {
    solved_bbbv: Option<usize>,
    left: Option<usize>,
    right: Option<usize>,
    double: Option<usize>,
    bbbv_per_second: Option<f64>,
    efficiency: Option<f64>,
    no_flag: Option<bool>,
    path: Option<f64>,
    correctness: Option<f64>,
    throughput: Option<f64>,
    estimated_ms: Option<u64>,
    rqp: Option<f64>,
    stnb: Option<f64>,
}

impl From<Performance> for PerformanceKeys {
    fn from(game: Performance) -> Self {
        Self {
            solved_bbbv: Some(game.solved_bbbv),
            left: Some(game.clicks.left),
            right: Some(game.clicks.right),
            double: Some(game.clicks.double),
            bbbv_per_second: game.bbbv_per_second(),
            efficiency: game.efficiency(),
            no_flag: Some(game.no_flag),
            path: game.path(),
            correctness: game.correctness(),
            throughput: game.throughput(),
            estimated_ms: game.estimated_time().map(super::millis),
            rqp: game.rqp(),
            stnb: game.stnb(),
        }
    }
}
