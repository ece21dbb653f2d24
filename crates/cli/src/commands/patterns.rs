//! `stats --patterns`: how the player fares with each pattern.

use std::time::SystemTime;

use buscaminas_core::solver::Form;
use buscaminas_core::store::{Games, Overview, PatternRecord};
use buscaminas_core::tr;
use buscaminas_core::ui::learn::{costliest_pattern, pattern_table, progress_figures};
use serde::Serialize;

use crate::failure::Result;
use crate::output::{Output, Sheet, Table, palette};

#[rustfmt::skip]
const CSV_KEYS: &[&str] = &[
    "pattern", "reduced", "seen", "missed", "miss_rate", "time_to_see_ms", "puzzles_tried",
    "puzzles_solved", "time_lost_ms",
];

#[derive(Serialize)]
struct Totals {
    rating: Option<u32>,
    best_streak: usize,
    patterns: Vec<PatternKeys>,
}

#[derive(Serialize)]
struct PatternKeys {
    pattern: &'static str,
    reduced: bool,
    seen: usize,
    missed: usize,
    miss_rate: Option<f64>,
    time_to_see_ms: Option<u64>,
    puzzles_tried: usize,
    puzzles_solved: usize,
    time_lost_ms: Option<u64>,
}

pub(super) fn run(as_csv: bool, games: &mut Games, out: &mut Output) -> Result {
    super::study(games, out);
    let overview = games.overview(SystemTime::now())?;
    let mut patterns = overview.patterns.iter().map(|record| keys(record, &overview));
    if as_csv {
        let sheet = Sheet::begin(CSV_KEYS, out)?;
        patterns.try_for_each(|keys| sheet.add(&keys, out))
    } else if out.look.json {
        let rating = overview.skills.last().map(|skill| skill.rating());
        out.json(&Totals {
            rating,
            best_streak: overview.best_streak,
            patterns: patterns.collect(),
        })
    } else {
        print(&overview, out)
    }
}

fn keys(record: &PatternRecord, overview: &Overview) -> PatternKeys {
    PatternKeys {
        pattern: record.pattern.id(),
        reduced: record.form == Form::Reduced,
        seen: record.games.seen,
        missed: record.games.missed,
        miss_rate: record.miss_rate(),
        time_to_see_ms: record.time_to_see().map(super::millis),
        puzzles_tried: record.puzzles.tried,
        puzzles_solved: record.puzzles.solved,
        time_lost_ms: overview.time_lost(record).map(super::millis),
    }
}

fn print(overview: &Overview, out: &mut Output) -> Result {
    let mut figures = Table::labelled("", palette::ACCENT);
    for figure in progress_figures(overview, out.text) {
        figures.add([figure.name, figure.value]);
    }
    figures.print_paragraph(out)?;
    let Some(patterns) = pattern_table(overview, out.text) else {
        return out.say(&tr!(out.text, "progress-too-few"));
    };
    let mut table = Table::new(patterns.header);
    patterns.rows.into_iter().for_each(|row| table.add(row));
    table.print_paragraph(out)?;
    costliest_pattern(overview, out.text).map_or(Ok(()), |words| out.say(&words))
}
