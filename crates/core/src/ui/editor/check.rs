//! The solver's work on the draft, in the background: its verdict after each edit, and the
//! searches for a start cell and for a solvable map.

use std::time::Duration;

use super::MapEditor;
use crate::app::App;
use crate::editor::{Edit, Editor};
use crate::job::{Answer, Progress, Waker};
use crate::rules::{Coord, Grid, Layout, Size};
use crate::solver::{self, Verdict};
use crate::tr;
use crate::ui::{Effect, Tone};

/// How long an edit waits for the solver. Most answers come sooner, and so never flicker. That of
/// a huge board never does, and its frames have no time to spare.
fn first_wait(size: Size) -> Duration {
    if size.cells() <= 100 * 100 { Duration::from_millis(4) } else { Duration::ZERO }
}

#[derive(Debug, Default)]
pub(super) struct Check {
    revision: Option<u64>,
    /// What the verdict and the search are about. A new name changes neither.
    board: Option<(Grid<bool>, Option<Coord>)>,
    findings: Answer<Findings>,
    search: Answer<Found>,
}

#[derive(Debug)]
struct Findings {
    verdict: Verdict,
    undecided: Grid<bool>,
}

#[derive(Debug)]
enum Found {
    Start(Option<Coord>),
    Map(Option<(Layout, Coord)>),
}

impl Check {
    /// `None` while the solver works, and for a draft with no start cell.
    pub(super) fn verdict(&self) -> Option<&Verdict> {
        self.findings.get().map(|findings| &findings.verdict)
    }

    pub(super) fn is_judging(&self) -> bool {
        self.findings.fraction().is_some()
    }

    pub(super) fn is_searching(&self) -> bool {
        self.search.fraction().is_some()
    }

    pub(super) fn is_worth_a_search(&self) -> bool {
        !self.is_searching() && !self.verdict().is_some_and(Verdict::is_solvable)
    }

    pub(super) fn stop_search(&mut self) {
        self.search = Answer::None;
    }

    pub(super) fn find_start(&mut self, editor: &Editor, waker: &Waker) {
        self.start_search(editor, waker, |layout, progress| {
            Found::Start(solver::find_start(layout, progress))
        });
    }

    pub(super) fn make_solvable(&mut self, editor: &Editor, waker: &Waker) {
        // The revision is the seed, so that undoing and asking again gives another answer.
        let (start, seed) = (editor.draft().start, editor.revision());
        self.start_search(editor, waker, move |layout, progress| {
            Found::Map(solver::make_solvable(layout, start, seed, progress))
        });
    }

    fn start_search(
        &mut self,
        editor: &Editor,
        waker: &Waker,
        search: impl FnOnce(&Layout, &Progress) -> Found + Send + 'static,
    ) {
        self.follow(editor, waker);
        let mines = editor.draft().mines.clone();
        self.search = Answer::ask(waker, move |progress| search(&Layout::new(&mines), progress));
        self.search.update(first_wait(editor.size()));
    }

    /// Asks for a new verdict if the board has changed, and drops all work on the old one.
    fn follow(&mut self, editor: &Editor, waker: &Waker) {
        let draft = editor.draft();
        let is_same = |(mines, start): &(_, _)| *mines == draft.mines && *start == draft.start;
        if self.revision.replace(editor.revision()) == Some(editor.revision())
            || self.board.as_ref().is_some_and(is_same)
        {
            return;
        }
        self.board = Some((draft.mines.clone(), draft.start));
        (self.findings, self.search) = Default::default();
        if let Some(start) = draft.start {
            let mines = draft.mines.clone();
            self.findings = Answer::ask(waker, move |progress| {
                let verdict = solver::verdict(&Layout::new(&mines), start, progress);
                let mut undecided = Grid::filled(mines.size(), false);
                verdict.undecided().iter().for_each(|&at| undecided[at] = true);
                Findings { verdict, undecided }
            });
            self.findings.update(first_wait(editor.size()));
        }
    }
}

impl MapEditor {
    /// True at each cell that logic cannot decide from the start cell, if there is any.
    pub fn undecided(&self) -> Option<&Grid<bool>> {
        let Findings { verdict, undecided } = self.check.findings.get()?;
        let fits = undecided.size() == self.editor().size();
        (fits && !verdict.undecided().is_empty()).then_some(undecided)
    }

    /// Makes the edit that a search has come up with, and keeps the verdict up to date.
    pub(super) fn follow_solver(&mut self, timeout: Duration, app: &App) -> Vec<Effect> {
        self.check.follow(&self.document.editor, app.waker());
        self.check.search.update(timeout);
        let effects = self.check.search.take().map(|found| self.take_up(found, app));
        self.check.follow(&self.document.editor, app.waker());
        self.check.findings.update(timeout);
        effects.unwrap_or_default()
    }

    fn take_up(&mut self, found: Found, app: &App) -> Vec<Effect> {
        let (text, failure) = (app.text(), |words| vec![Effect::tell(Tone::Caution, words)]);
        let (start, words, edit) = match found {
            Found::Start(None) => {
                return failure(tr!(text, "editor-no-start-found"));
            }
            Found::Map(None) => return failure(tr!(text, "editor-not-mended")),
            Found::Start(Some(start)) => {
                (start, tr!(text, "editor-start-found", cell = start), Edit::Start(Some(start)))
            }
            Found::Map(Some((layout, start))) => {
                let before = &self.editor().draft().mines;
                let moved = layout.mine_cells().filter(|&at| !before[at]).count();
                let words = tr!(text, "editor-mended", count = moved);
                (start, words, Edit::Replace(layout, Some(start)))
            }
        };
        self.document.editor.apply(edit);
        vec![Effect::Reveal(start), Effect::tell(Tone::Good, words)]
    }
}
