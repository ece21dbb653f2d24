//! The keys that tell scripts what was played, in the records and the history alike.

use buscaminas_core::rules::{GuessRule, Size, Spec, WinRule};
use buscaminas_core::session::Title;
use buscaminas_core::solver::Grade;
use buscaminas_core::store::{Entry, Group, GroupBoard};
use clap::ValueEnum;
use serde::Serialize;

#[derive(Serialize)]
pub(super) struct Kind {
    kind: String,
    title: Option<String>,
    rows: usize,
    cols: usize,
    mines: usize,
    win: WinRule,
    no_guess: bool,
    logic: Option<Grade>,
    guesses: GuessRule,
    assisted: bool,
    imported: bool,
    player: Option<String>,
}

impl From<&Entry> for Kind {
    fn from(entry: &Entry) -> Self {
        let &Entry { size, mines, win, no_guess, logic, guesses, assisted, .. } = entry;
        let (kind, title) = match &entry.title {
            Title::Map(map) => ("map".into(), Some(map.name.clone())),
            Title::Daily(date) => ("daily".into(), Some(date.to_string())),
            _ => (level_or_custom(size, mines), None),
        };
        let (rows, cols) = (size.rows(), size.cols());
        let (imported, player) = (entry.player.is_some(), entry.player.clone());
        Self {
            kind,
            title,
            rows,
            cols,
            mines,
            win,
            no_guess,
            logic,
            guesses,
            assisted,
            imported,
            player,
        }
    }
}

impl From<&Group> for Kind {
    fn from(group: &Group) -> Self {
        let &Group { size, mines, win, no_guess, logic, guesses, assisted, .. } = group;
        let (kind, title) = match &group.board {
            GroupBoard::Map(map) => ("map".into(), Some(map.name.clone())),
            GroupBoard::Daily => ("daily".into(), None),
            _ => (level_or_custom(size, mines), None),
        };
        let (rows, cols) = (size.rows(), size.cols());
        let (imported, player) = (group.player.is_some(), group.player.clone());
        Self {
            kind,
            title,
            rows,
            cols,
            mines,
            win,
            no_guess,
            logic,
            guesses,
            assisted,
            imported,
            player,
        }
    }
}

fn level_or_custom(size: Size, mines: usize) -> String {
    let level = Spec::new(size, mines).ok().and_then(|spec| spec.level()?.to_possible_value());
    level.as_ref().map_or("custom", |level| level.get_name()).into()
}
