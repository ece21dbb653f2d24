//! The solver's work on the draft, off the UI thread: its verdict after each edit, and mending.

use std::time::Duration;

use buscaminas_core::editor::{Edit, Editor};
use buscaminas_core::job::{Answer, Progress};
use buscaminas_core::rules::{Coord, Grid, Layout, Size};
use buscaminas_core::solver::{self, Verdict};
use buscaminas_core::tr;

use super::MapEditor;
use crate::env::Env;

/// How long the frame of an edit waits for the solver. Most answers come sooner, and so never
/// flicker. That of a huge board never does, and its frames have no time to spare.
fn patience(size: Size) -> Duration {
    if size.cells() <= 100 * 100 { Duration::from_millis(4) } else { Duration::ZERO }
}

#[derive(Default)]
pub(super) struct Check {
    revision: Option<u64>,
    /// What the verdict and the mending are about. A new name changes neither.
    board: Option<(Grid<bool>, Option<Coord>)>,
    findings: Answer<Findings>,
    mending: Answer<Mended>,
}

struct Findings {
    verdict: Verdict,
    undecided: Grid<bool>,
}

enum Mended {
    Start(Option<Coord>),
    Board(Option<(Layout, Coord)>),
}

impl Check {
    /// `None` while the solver works, and for a draft with no start cell.
    pub(super) fn verdict(&self) -> Option<&Verdict> {
        self.findings.get().map(|findings| &findings.verdict)
    }

    /// True at each cell that logic cannot decide, if there is any on a board of this `size`.
    pub(super) fn undecided(&self, size: Size) -> Option<&Grid<bool>> {
        let Findings { verdict, undecided } = self.findings.get()?;
        (undecided.size() == size && !verdict.undecided().is_empty()).then_some(undecided)
    }

    pub(super) fn is_mending(&self) -> bool {
        self.mending.fraction().is_some()
    }

    /// Cancels the mending, and says whether there was any.
    pub(super) fn stop_mending(&mut self) -> bool {
        std::mem::take(&mut self.mending).fraction().is_some()
    }

    pub(super) fn find_start(&mut self, editor: &Editor, env: &Env) {
        self.mend(editor, env, |layout, progress| {
            Mended::Start(solver::find_start(layout, progress))
        });
    }

    pub(super) fn make_solvable(&mut self, editor: &Editor, env: &Env) {
        // The revision is the seed, so that undoing and asking again gives another answer.
        let (start, seed) = (editor.draft().start, editor.revision());
        self.mend(editor, env, move |layout, progress| {
            Mended::Board(solver::make_solvable(layout, start, seed, progress))
        });
    }

    fn mend(
        &mut self,
        editor: &Editor,
        env: &Env,
        work: impl FnOnce(&Layout, &Progress) -> Mended + Send + 'static,
    ) {
        self.follow(editor, env);
        let mines = editor.draft().mines.clone();
        self.mending =
            Answer::ask(&env.waker, move |progress| work(&Layout::new(&mines), progress));
        self.mending.update(patience(editor.size()));
    }

    /// Asks for a new verdict if the board has changed, and drops all work on the old one.
    fn follow(&mut self, editor: &Editor, env: &Env) {
        self.findings.update(Duration::ZERO);
        let draft = editor.draft();
        let is_same = |(mines, start): &(_, _)| *mines == draft.mines && *start == draft.start;
        if self.revision.replace(editor.revision()) == Some(editor.revision())
            || self.board.as_ref().is_some_and(is_same)
        {
            return;
        }
        self.board = Some((draft.mines.clone(), draft.start));
        (self.findings, self.mending) = Default::default();
        if let Some(start) = draft.start {
            let mines = draft.mines.clone();
            self.findings = Answer::ask(&env.waker, move |progress| {
                let verdict = solver::verdict(&Layout::new(&mines), start, progress);
                let mut undecided = Grid::filled(mines.size(), false);
                verdict.undecided().iter().for_each(|&at| undecided[at] = true);
                Findings { verdict, undecided }
            });
            self.findings.update(patience(editor.size()));
        }
    }
}

impl MapEditor {
    /// Keeps the verdict up to date, and makes the edit that a mending has come up with.
    pub(super) fn follow_solver(&mut self, env: &mut Env) {
        self.check.follow(&self.document.editor, env);
        self.check.mending.update(Duration::ZERO);
        let Some(mended) = self.check.mending.take() else { return };
        let text = env.text();
        let (start, words, edit) = match mended {
            Mended::Start(None) => return env.toasts.remark(tr!(text, "editor-no-start-found")),
            Mended::Board(None) => return env.toasts.remark(tr!(text, "editor-not-mended")),
            Mended::Start(Some(start)) => {
                (start, tr!(text, "editor-start-found", cell = start), Edit::Start(Some(start)))
            }
            Mended::Board(Some((layout, start))) => {
                let before = &self.editor().draft().mines;
                let moved = layout.mine_cells().filter(|&at| !before[at]).count();
                (
                    start,
                    tr!(text, "editor-mended", count = moved),
                    Edit::Replace(layout, Some(start)),
                )
            }
        };
        self.edit(edit);
        self.board.reveal(start);
        env.toasts.say(words);
        self.check.follow(&self.document.editor, env);
    }
}
