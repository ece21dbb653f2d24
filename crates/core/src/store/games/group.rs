//! Which games compete with each other.

use std::time::Duration;

use rusqlite::{Connection, Row, params};
use sha1::{Digest, Sha1};

use super::{BoardKind, count, from_ron, player, sound, to_ron};
use crate::map::Map;
use crate::rules::{GuessRule, Size, Spec, WinRule};
use crate::session::{Board, MapName, Options, Session, Title, View};
use crate::solver::Grade;

/// The games that compete with each other.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Group {
    pub(crate) id: i64,
    /// The kind of board.
    pub board: GroupBoard,
    /// The rows and columns.
    pub size: Size,
    /// The number of mines.
    pub mines: usize,
    /// The win rule.
    pub win: WinRule,
    /// Whether the boards need no guess.
    pub no_guess: bool,
    /// The grade that such boards are dealt to have, if any.
    pub logic: Option<Grade>,
    /// The rule for guesses.
    pub guesses: GuessRule,
    /// Whether the player had help.
    pub assisted: bool,
    /// Whose games these are, if they were imported. The name may be empty, and is safe to print.
    pub player: Option<String>,
}

/// The kind of board that a [`Group`] is played on.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum GroupBoard {
    /// A level or a custom board.
    Random(Spec),
    /// The daily boards.
    Daily,
    /// One map, known by its mines, start cell and given cells, under the name it was last played with.
    Map(MapName),
}

impl GroupBoard {
    /// The size and mines of a random board.
    pub fn spec(&self) -> Option<Spec> {
        if let &Self::Random(spec) = self { Some(spec) } else { None }
    }

    pub(super) fn kind(&self) -> BoardKind {
        match self {
            &Self::Random(spec) => BoardKind::Random(spec),
            Self::Daily => BoardKind::Daily,
            Self::Map(_) => BoardKind::Map,
        }
    }
}

impl Group {
    /// The columns that [`Group::read`] takes, at the start of a row.
    pub(super) const COLUMNS: &str = "id, board, rows, cols, mines, conjecture, no_guess, logic, \
                                      guesses, assisted, name, author, player";

    pub(super) fn read(row: &Row<'_>) -> rusqlite::Result<Self> {
        let mines = count(row, 4)?;
        let size = sound(Size::new(count(row, 2)?, count(row, 3)?).ok())?;
        let words = |index| row.get::<_, String>(index);
        let board = match words(1)?.as_str() {
            "random" => GroupBoard::Random(sound(Spec::new(size, mines).ok())?),
            "daily" => GroupBoard::Daily,
            _ => GroupBoard::Map(MapName::new(&words(10)?, &words(11)?)),
        };
        Ok(Self {
            id: row.get(0)?,
            board,
            size,
            mines,
            win: if row.get(5)? { WinRule::Conjecture } else { WinRule::Classic },
            no_guess: row.get(6)?,
            logic: from_ron(row, 7)?,
            guesses: from_ron(row, 8)?,
            assisted: row.get(9)?,
            player: player(row, 12)?,
        })
    }

    /// Whether its games can differ in what their first probe was promised.
    pub(crate) fn has_choice_of_first_probe(&self) -> bool {
        self.board.spec().is_some() && !self.no_guess && self.player.is_none()
    }

    /// Whether the game in `view` is of this kind. A map goes by its name, as a view has no mines.
    pub(crate) fn takes(&self, view: View<'_>) -> bool {
        let board = match view.title() {
            Title::Random(spec) => GroupBoard::Random(spec),
            Title::Daily(_) => GroupBoard::Daily,
            Title::Map(name) => GroupBoard::Map(name),
        };
        let (size, mines, assisted) = (view.size(), view.mines(), view.aid().is_some());
        let Options { win, no_guess, logic, guesses, .. } = view.options();
        let (id, player) = (self.id, None);
        *self == Self { id, board, size, mines, win, no_guess, logic, guesses, assisted, player }
    }
}

/// The id of the group that `session` belongs to, which is added if it is new.
pub(super) fn find_or_add(
    db: &Connection,
    session: &Session,
    is_assisted: bool,
    player: Option<&str>,
) -> rusqlite::Result<i64> {
    let view = session.view(Duration::ZERO);
    let (board, name, author) = match &session.setup().board {
        Board::Random(_) | Board::Again { .. } => ("random".into(), "", ""),
        Board::Daily(_) => ("daily".into(), "", ""),
        Board::Map(map) => (fingerprint(map), map.name(), map.author()),
    };
    let values = params![
        board,
        view.size().rows() as i64,
        view.size().cols() as i64,
        view.mines() as i64,
        view.options().win == WinRule::Conjecture,
        view.options().no_guess,
        to_ron(&view.options().logic)?,
        to_ron(&view.options().guesses)?,
        is_assisted,
        name,
        author,
        player
    ];
    db.prepare_cached(
        "INSERT INTO groups (board, rows, cols, mines, conjecture, no_guess, logic, guesses, assisted,
                             name, author, player)
         VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)
         ON CONFLICT DO UPDATE SET name = iif(excluded.name = '', name, excluded.name),
                                   author = iif(excluded.name = '', author, excluded.author)
         RETURNING id",
    )?
    .query_row(values, |row| row.get(0))
}

/// What tells a map from the others of its size. It is stored, so it never changes.
pub(super) fn fingerprint(map: &Map) -> String {
    let mut digest = Sha1::new().chain_update(map.layout().to_bitmap());
    map.start().iter().for_each(|start| digest.update(start.to_string()));
    map.given().iter().for_each(|given| digest.update(format!("+{given}")));
    data_encoding::HEXLOWER.encode(&digest.finalize())
}
