//! "Find the safe move": the position before the move that has just lost the game.

use std::time::Duration;

use super::notice;
use crate::app::{App, Now};
use crate::job::Answer;
use crate::replay::Postmortem;
use crate::rules::{Coord, Tile};
use crate::session::{Command, Session};
use crate::solver::Puzzle;
use crate::text::Text;
use crate::tr;
use crate::ui::learn::activity::Activity;
use crate::ui::learn::{Button, Content, Diagram, Exercise, LearnAction};
use crate::ui::{Action, Disabled, Message, Role, Tone};

/// An exercise on more cells than this would not answer within a frame, so a part is cut out.
const MOST_CELLS: usize = 2500;

#[derive(Debug)]
pub(in crate::ui::learn) struct SafeMove(Answer<Option<Posed>>);

#[derive(Debug)]
struct Posed {
    exercise: Exercise,
    /// Where the losing move was made, if the whole board is shown.
    fatal: Option<Coord>,
}

impl SafeMove {
    pub(in crate::ui::learn) fn new(app: &App) -> Self {
        let Some(safe) = app.postmortem().and_then(Postmortem::safe_move_to_find) else {
            return Self(Answer::None);
        };
        let (lost, safe) = (app.replay(), safe.cell());
        let mut posed = Answer::ask(app.waker(), move |_| pose(lost.session(), safe));
        posed.update(app.job_timeout());
        Self(posed)
    }
}

fn pose(mut session: Session, safe: Coord) -> Option<Posed> {
    let fatal = session.game().last_move()?.cell();
    session.apply(Command::Undo, Duration::ZERO).ok()?;
    let view = session.view(Duration::ZERO);
    if view.size().cells() > MOST_CELLS {
        let part = Puzzle::cut(session.game().layout()?, &view.position(), safe)?;
        let exercise = Exercise::find_safe(part.position().clone(), part.flags())?;
        return Some(Posed { exercise, fatal: None });
    }
    let flags: Vec<Coord> =
        view.size().coords().filter(|&at| view.tile(at) == Tile::Flag).collect();
    let exercise = Exercise::find_safe(view.position(), &flags)?.with_cursor(fatal);
    Some(Posed { exercise, fatal: Some(fatal) })
}

/// Another layout that fits a whole board has dozens of mines that no number touches. Drawn, they
/// would bury the few that matter.
fn hide_far_mines(Diagram { tiles, highlight, .. }: &mut Diagram) {
    let is_open = |at| matches!(tiles[at], Tile::Open(_));
    let played = highlight.played;
    let is_near = |at| Some(at) == played || tiles.size().neighbours(at).any(is_open);
    if played.is_some() {
        highlight.reason.retain(|&at, role| *role != Role::KnownMine || is_near(at));
    }
}

impl Activity for SafeMove {
    fn content(&self, text: Text, _: &App) -> Content {
        let title = text.say(&Action::FindSafeMove);
        let Posed { exercise, fatal } = match &self.0 {
            Answer::Ready(Some(posed)) => posed,
            Answer::Pending(_) => {
                return notice(title, Tone::Quiet, tr!(text, "task-thinking")).into();
            }
            Answer::Ready(None) => {
                return notice(title, Tone::Plain, tr!(text, "safe-move-too-wide")).into();
            }
            Answer::None => {
                return notice(title, Tone::Plain, text.say(&Disabled::NoMissedMove)).into();
            }
        };
        let mut page = exercise.page(title, text);
        let setting = match *fatal {
            Some(_) => tr!(text, "safe-move-setting"),
            None => tr!(text, "safe-move-part"),
        };
        page.sentences.insert(0, Message::new(Tone::Plain, setting));
        if let Some(board) = &mut page.board {
            hide_far_mines(board);
            if page.reply.is_none() {
                board.highlight.played = *fatal;
            }
        }
        if exercise.is_solved() {
            page.buttons.push(Button::new(LearnAction::Back, tr!(text, "safe-move-back")).main());
        }
        page.into()
    }

    fn exercise(&mut self) -> Option<&mut Exercise> {
        if let Answer::Ready(Some(posed)) = &mut self.0 { Some(&mut posed.exercise) } else { None }
    }

    fn update(&mut self, _: &mut App, _: Now) {
        self.0.update(Duration::ZERO);
    }
}
