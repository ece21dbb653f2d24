//! What there is to practise: dealt puzzles, the player's own mistakes, and the page of progress.

mod choice;
mod drills;
mod mistakes;
mod progress;
mod puzzles;
mod safe_move;

pub(super) use drills::Drills;
pub(super) use mistakes::Mistakes;
pub(super) use progress::ProgressPage;
pub use progress::{costliest_pattern, pattern_table, progress_figures};
pub(super) use puzzles::{Puzzles, Run};
pub(super) use safe_move::SafeMove;

use super::{Button, Entry, LearnAction, LessonId, Page, Topic};
use crate::app::App;
use crate::solver::{Puzzle, Skill};
use crate::store::Overview;
use crate::text::Text;
use crate::tr;
use crate::ui::{Message, Tone};

/// The entries for practice in the menu of Learn.
pub(super) fn home_entries(text: Text, app: &App) -> Vec<Entry> {
    let nothing = Overview::default();
    let Overview { skills, best_streak, mistakes, .. } = overview(app).unwrap_or(&nothing);
    let puzzles = match skills.last() {
        Some(&skill) => tr!(text, "puzzles-detail-rated", rating = rating(skill)),
        None => tr!(text, "puzzles-detail"),
    };
    let streak = tr!(text, "streak-detail", best = *best_streak);
    let own = tr!(text, "mistakes-detail", due = mistakes.due);
    let headed = |heading, entry| Entry { heading: Some(heading), ..entry };
    vec![
        headed(
            tr!(text, "practice-puzzles"),
            Entry::new(Topic::Puzzles, tr!(text, "puzzles-title"), puzzles),
        ),
        Entry::new(Topic::Drills, tr!(text, "drills-title"), tr!(text, "drills-detail")),
        Entry::new(Topic::Streak, tr!(text, "streak-title"), streak),
        headed(
            tr!(text, "practice-games"),
            Entry::new(Topic::Mistakes, tr!(text, "mistakes-title"), own),
        ),
        Entry::new(Topic::Progress, tr!(text, "progress-title"), tr!(text, "progress-detail")),
    ]
}

fn overview(app: &App) -> Option<&Overview> {
    app.overview()?.as_ref().ok()
}

/// A rating, with a tilde while it is provisional.
fn rating(skill: Skill) -> String {
    format!("{}{}", if skill.is_provisional() { "~" } else { "" }, skill.rating())
}

/// A page that only says one thing.
fn notice(title: String, tone: Tone, words: String) -> Page {
    Page { title, sentences: vec![Message::new(tone, words)], ..Page::default() }
}

/// Names the pattern of a solved `puzzle`, which was kept from the player, and offers its lesson.
fn name_pattern(page: &mut Page, puzzle: &Puzzle, text: Text) {
    let kind @ (pattern, form) = (puzzle.pattern(), puzzle.form());
    let words = tr!(text, "puzzle-solved", name = text.pattern_in_sentence(pattern, form));
    page.reply = Some(Message::new(Tone::Good, words));
    if let Some(board) = &mut page.board {
        board.highlight.pattern = Some(kind);
    }
    let lesson = Button::new(LearnAction::Lesson, tr!(text, "puzzle-lesson"));
    page.buttons.extend(LessonId::on(kind).map(|_| lesson));
}

/// Adds a sentence to the reply on `page`.
fn add_to_reply(page: &mut Page, words: &str) {
    if let Some(reply) = &mut page.reply {
        reply.words = format!("{} {words}", reply.words);
    }
}
