//! The page of progress: the rating over time, and how each pattern fares.

use super::{notice, rating};
use crate::app::{App, Now};
use crate::solver::Pattern;
use crate::store::{Overview, PatternRecord};
use crate::text::Text;
use crate::tr;
use crate::ui::learn::activity::Activity;
use crate::ui::learn::{Button, Chart, Content, LearnAction, Page, Table, Topic};
use crate::ui::{Figure, Message, Tone};

/// The fewest rated puzzles that make a chart, and the most points that it has.
const FEWEST_POINTS: usize = 5;
const MOST_POINTS: usize = 120;
/// A pattern that is missed less often than this is nobody's weak spot.
const WEAK: f64 = 0.1;

#[derive(Debug)]
pub(in crate::ui::learn) struct ProgressPage;

impl Activity for ProgressPage {
    fn content(&self, text: Text, app: &App) -> Content {
        let title = tr!(text, "progress-title");
        Content::from(match app.overview() {
            None => notice(title, Tone::Quiet, tr!(text, "mistakes-searching")),
            Some(Err(error)) => notice(title, Tone::Bad, text.say(error)),
            Some(Ok(overview)) => page(title, overview, text),
        })
    }

    fn update(&mut self, app: &mut App, now: Now) {
        app.follow_overview(now);
    }
}

fn page(title: String, overview: &Overview, text: Text) -> Page {
    let (figures, table) = (progress_figures(overview, text), pattern_table(overview, text));
    let mut page = Page { title, figures, chart: chart(overview, text), table, ..Page::default() };
    if let Some(&PatternRecord { pattern, form, .. }) = weakest(&overview.patterns) {
        let words = tr!(text, "progress-weakest", name = text.pattern_in_sentence(pattern, form));
        page.sentences.push(Message::new(Tone::Plain, words));
        let label = tr!(text, "drill-title", name = text.say(&pattern));
        page.buttons.push(Button::new(LearnAction::Open(Topic::Drill(pattern)), label).main());
    }
    page.sentences
        .extend(costliest_pattern(overview, text).map(|it| Message::new(Tone::Plain, it)));
    if overview.unstudied > 0 {
        let words = tr!(text, "progress-studying", count = overview.unstudied);
        page.sentences.push(Message::new(Tone::Quiet, words));
    } else if page.table.is_none() {
        page.sentences.push(Message::new(Tone::Plain, tr!(text, "progress-too-few")));
    }
    page
}

/// The rating, the puzzles solved, the best streak and the mistakes put right.
pub fn progress_figures(overview: &Overview, text: Text) -> Vec<Figure> {
    let Overview { skills, best_streak, patterns, mistakes, .. } = overview;
    let solved: usize = patterns.iter().map(|record| record.puzzles.solved).sum();
    let made = mistakes.due + mistakes.waiting + mistakes.learnt;
    let learnt = (made > 0).then(|| format!("{}/{made}", mistakes.learnt));
    vec![
        Figure::optional(tr!(text, "figure-rating"), skills.last().copied().map(rating))
            .explained(tr!(text, "figure-rating-explained")),
        Figure::new(tr!(text, "figure-puzzles-solved"), solved),
        Figure::new(tr!(text, "records-best-streak"), best_streak),
        Figure::optional(tr!(text, "figure-learnt"), learnt)
            .explained(tr!(text, "figure-learnt-explained")),
    ]
}

/// A row for each pattern that has enough cases for a figure, if any has.
pub fn pattern_table(overview: &Overview, text: Text) -> Option<Table> {
    let share = |share: f64, part: usize, whole: usize| {
        let places = usize::from(share > 0.0 && share < 0.1);
        format!("{} ({part}/{whole})", text.chance(share, places))
    };
    let row = |record: &PatternRecord| {
        let PatternRecord { pattern, form, games, puzzles } = *record;
        let figures = [
            record.miss_rate().map(|rate| share(rate, games.missed, games.missed + games.seen)),
            record.time_to_see().map(|time| format!("{} s", text.decimal(time.as_secs_f64(), 1))),
            record.solve_rate().map(|rate| share(rate, puzzles.solved, puzzles.tried)),
        ];
        figures.iter().any(Option::is_some).then(|| {
            let figures = figures.map(|figure| figure.unwrap_or_else(|| "–".into()));
            [text.pattern(pattern, form)].into_iter().chain(figures).collect()
        })
    };
    let header = vec![
        tr!(text, "progress-pattern"),
        tr!(text, "progress-missed"),
        tr!(text, "progress-time"),
        tr!(text, "figure-puzzles-solved"),
    ];
    let rows: Vec<Vec<String>> = overview.patterns.iter().filter_map(row).collect();
    (!rows.is_empty()).then_some(Table { header, rows })
}

/// Names the pattern that has cost the most time in all, if any has cost a second. Those of a
/// single number are left out: they are so common that their cost is that of moving the mouse.
pub fn costliest_pattern(overview: &Overview, text: Text) -> Option<String> {
    let is_routine = |pattern| matches!(pattern, Pattern::AllMines | Pattern::AllSafe);
    let records = overview.patterns.iter().filter(|record| !is_routine(record.pattern));
    let costs = records.filter_map(|it| Some((it, overview.time_lost(it)?)));
    let (record, lost) = costs.max_by_key(|&(_, lost)| lost).filter(|it| it.1.as_secs() > 0)?;
    let name = text.pattern_in_sentence(record.pattern, record.form);
    Some(tr!(text, "progress-costliest", name = name, time = text.time(lost)))
}

fn chart(overview: &Overview, text: Text) -> Option<Chart> {
    let skills = &overview.skills;
    // Counting from the end keeps the latest rating.
    let points = skills.iter().rev().step_by(skills.len().div_ceil(MOST_POINTS).max(1)).rev();
    (skills.len() >= FEWEST_POINTS).then(|| Chart {
        name: tr!(text, "progress-chart", count = skills.len()),
        values: points.map(|skill| skill.rating().into()).collect(),
    })
}

/// The pattern that is missed most in games or, where none stands out there, in puzzles.
fn weakest(records: &[PatternRecord]) -> Option<&PatternRecord> {
    let worst = |miss_rate: fn(&PatternRecord) -> Option<f64>| {
        let rated = records.iter().filter_map(|record| Some((record, miss_rate(record)?)));
        rated.filter(|&(_, rate)| rate >= WEAK).max_by(|a, b| a.1.total_cmp(&b.1)).map(|it| it.0)
    };
    worst(PatternRecord::miss_rate).or_else(|| worst(|record| Some(1.0 - record.solve_rate()?)))
}
