//! The menu of patterns to drill.

use super::overview;
use crate::app::{App, Now};
use crate::solver::Pattern;
use crate::text::Text;
use crate::tr;
use crate::ui::learn::activity::Activity;
use crate::ui::learn::{Content, Entry, Menu, Topic};

#[derive(Debug)]
pub(in crate::ui::learn) struct Drills;

impl Activity for Drills {
    fn content(&self, text: Text, app: &App) -> Content {
        let records = overview(app).map_or(&[][..], |overview| &overview.patterns);
        let entry = |&pattern: &Pattern| {
            let results = records.iter().filter(|it| it.pattern == pattern).map(|it| it.puzzles);
            let (solved, tried) =
                results.fold((0, 0), |sum, it| (sum.0 + it.solved, sum.1 + it.tried));
            let detail = tr!(text, "drills-results", solved = solved, tried = tried);
            Entry::new(Topic::Drill(pattern), text.say(&pattern), detail)
        };
        let entries = Pattern::ALL.iter().map(entry).collect();
        Content::Menu(Menu::new(
            tr!(text, "drills-title"),
            Some(tr!(text, "drills-intro")),
            entries,
        ))
    }

    fn update(&mut self, app: &mut App, now: Now) {
        app.follow_overview(now);
    }
}
