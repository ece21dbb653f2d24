//! The solver's work on the draft, in the background: its verdict after each edit, and the
//! searches for a start cell and for a solvable map.

use std::time::Duration;

use super::MapEditor;
use super::remedy::{Mended, Remedy};
use crate::app::App;
use crate::editor::{Edit, Editor};
use crate::job::{Answer, Waker};
use crate::map::{Draft, Problem};
use crate::rules::{Grid, Size};
use crate::solver::Verdict;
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
    board: Option<Draft>,
    findings: Answer<Findings>,
    search: Answer<(Remedy, Option<Draft>)>,
    /// What the search changed to make this board.
    mended: Option<Mended>,
}

#[derive(Debug)]
enum Findings {
    Unplayable(Problem),
    NoStart,
    Judged { verdict: Verdict, undecided: Grid<bool> },
}

impl Check {
    /// `None` while the solver works, and for a draft with no cell to begin from.
    pub(super) fn verdict(&self) -> Option<&Verdict> {
        match self.findings.get()? {
            Findings::Judged { verdict, .. } => Some(verdict),
            Findings::Unplayable(_) | Findings::NoStart => None,
        }
    }

    /// Why the draft cannot be played, once that is known.
    pub(super) fn problem(&self) -> Option<Problem> {
        if let Findings::Unplayable(problem) = self.findings.get()? { Some(*problem) } else { None }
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

    pub(super) fn search(&mut self, remedy: Remedy, editor: &Editor, waker: &Waker) {
        self.follow(editor, waker);
        // The revision is the seed, so that undoing and asking again gives another answer.
        let (draft, seed) = (editor.draft().clone(), editor.revision());
        self.search =
            Answer::ask(waker, move |progress| (remedy, remedy.apply(&draft, seed, progress)));
        self.search.update(first_wait(editor.size()));
    }

    /// Asks for a new verdict if the board has changed, and drops all work on the old one.
    fn follow(&mut self, editor: &Editor, waker: &Waker) {
        let draft = editor.draft();
        let is_same = |old: &Draft| {
            (&old.mines, old.start, &old.given) == (&draft.mines, draft.start, &draft.given)
        };
        if self.revision.replace(editor.revision()) == Some(editor.revision())
            || self.board.as_ref().is_some_and(is_same)
        {
            return;
        }
        self.board = Some(draft.clone());
        (self.findings, self.search, self.mended) = Default::default();
        if draft.start.is_some() || !draft.given.is_empty() {
            let draft = draft.clone();
            self.findings = Answer::ask(waker, move |progress| {
                match draft.validate().map(|map| map.verdict(progress)) {
                    Ok(Some(verdict)) => {
                        let mut undecided = Grid::filled(draft.mines.size(), false);
                        verdict.undecided().iter().for_each(|&at| undecided[at] = true);
                        Findings::Judged { verdict, undecided }
                    }
                    Ok(None) => Findings::NoStart,
                    Err(problems) => Findings::Unplayable(problems[0]),
                }
            });
            self.findings.update(first_wait(editor.size()));
        }
    }
}

impl MapEditor {
    /// True at each cell that logic cannot decide, if there is any.
    pub fn undecided(&self) -> Option<&Grid<bool>> {
        let Findings::Judged { verdict, undecided } = self.check.findings.get()? else {
            return None;
        };
        let fits = undecided.size() == self.editor().size();
        (fits && !verdict.undecided().is_empty()).then_some(undecided)
    }

    /// What the solver has changed, until the board changes again.
    pub fn mended(&self) -> Option<&Mended> {
        self.check.mended.as_ref().filter(|_| self.check.revision == Some(self.editor().revision()))
    }

    /// Makes the edit that a search has come up with, and keeps the verdict up to date.
    pub(super) fn follow_solver(&mut self, timeout: Duration, app: &App) -> Vec<Effect> {
        self.check.follow(&self.document.editor, app.waker());
        self.check.search.update(timeout);
        let effects = self.check.search.take().map(|found| self.take_up(found, app));
        self.check.findings.update(timeout);
        effects.unwrap_or_default()
    }

    fn take_up(&mut self, (remedy, found): (Remedy, Option<Draft>), app: &App) -> Vec<Effect> {
        let (text, editor) = (app.text(), &mut self.document.editor);
        let Some(draft) = found else {
            return vec![Effect::tell(Tone::Caution, remedy.failure(editor.draft(), text))];
        };
        let mended = Mended::between(editor.draft(), &draft);
        editor.apply(Edit::Mend(draft.into()));
        self.check.follow(editor, app.waker());
        let told = Effect::tell(Tone::Good, remedy.success(&mended, text));
        let first = self.check.mended.insert(mended).first_cell();
        first.map(Effect::Reveal).into_iter().chain([told]).collect()
    }
}
