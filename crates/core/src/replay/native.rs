//! Our own replay file: versioned RON that holds everything a game can.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::saved::{SavedCommand, SavedSetup, input_code, input_of_code};
use super::{Replay, Source};
use crate::map::{RonError, decode_text, label, versioned};
use crate::pointer::{Spot, Trace};
use crate::rules::{Grid, Layout, Size};
use crate::session::{Board, Clicks, Command, Event, Setup};

/// The latest version that this release reads.
pub(crate) const VERSION: u32 = 3;
/// The most cells that a file's undos may cover again. Without undo a game opens each cell once,
/// but a few bytes of probe and undo can open a million cells over and over, for hours.
const MAX_CELLS_UNDONE: usize = 20_000_000;

#[derive(Serialize, Deserialize)]
#[serde(rename = "Replay")]
struct ReplayFile {
    version: u32,
    game: SavedSetup,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    source: Option<SavedSource>,
    /// Rows of `*` and `.`; none if the game was never dealt.
    board: Vec<String>,
    /// Milliseconds and command.
    moves: Vec<(u64, SavedCommand)>,
    /// Milliseconds, x, y and input code.
    #[serde(default)]
    pointer: Vec<(u64, i16, i16, u8)>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Source")]
pub(super) struct SavedSource {
    player: String,
    mode: u16,
    /// Left, right and double.
    clicks: [u32; 3],
}

/// Why a replay file of our own cannot be read.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum NativeError {
    /// It is broken, or comes from a later release.
    Ron(RonError),
    /// Its board does not fit its size, mine count, start cell or given cells.
    BoardMismatch,
    /// It takes back so much that playing it through would take too long.
    TooMuchUndone,
}

impl Replay {
    /// The replay as the text of a RON file.
    pub fn to_ron(&self) -> String {
        let millis = |time: Duration| time.as_millis() as u64;
        let trace = |trace: &Trace| {
            (millis(trace.time), trace.spot.x, trace.spot.y, input_code(trace.input))
        };
        versioned::write(&ReplayFile {
            version: self.version(),
            game: SavedSetup::new(&self.setup),
            source: self.source.as_ref().map(SavedSource::new),
            board: self.layout.as_ref().map(draw).unwrap_or_default(),
            moves: self
                .log
                .iter()
                .map(|event| (millis(event.time), event.command.into()))
                .collect(),
            pointer: self.trail.iter().map(trace).collect(),
        })
    }

    /// Reads what [`Replay::to_ron`] wrote.
    pub fn from_ron(text: &str) -> Result<Self, NativeError> {
        let file: ReplayFile = versioned::read(text, VERSION).map_err(NativeError::Ron)?;
        let replay = file.restore().ok_or(NativeError::BoardMismatch)?;
        if replay.undoes_more_than(MAX_CELLS_UNDONE) {
            Err(NativeError::TooMuchUndone)
        } else {
            Ok(replay)
        }
    }

    /// The oldest version of the file that can hold this game.
    fn version(&self) -> u32 {
        let Setup { board, options, .. } = &self.setup;
        match board {
            _ if options.logic.is_some() || !options.guesses.is_luck() => 3,
            Board::Map(map) => map.version(),
            _ => 1,
        }
    }

    fn undoes_more_than(&self, cells: usize) -> bool {
        let is_undo = |event: &Event| event.command == Command::Undo;
        let Some(last_undo) = self.log.iter().rposition(is_undo) else { return false };
        let (mut session, mut undone) = (self.session_after(0), 0);
        self.log[..=last_undo].iter().any(|event| {
            let covered = session.game().safe_cells_left();
            let _ = session.apply(event.command, event.time);
            undone += session.game().safe_cells_left().saturating_sub(covered);
            undone > cells
        })
    }
}

impl ReplayFile {
    fn restore(self) -> Option<Replay> {
        let layout = match self.board.as_slice() {
            [] => None,
            rows => Some(parse(rows, self.game.size()?)?),
        };
        let event = |(millis, command): (u64, SavedCommand)| Event {
            time: Duration::from_millis(millis),
            command: command.into(),
        };
        let trace = |(millis, x, y, code)| Trace {
            time: Duration::from_millis(millis),
            input: input_of_code(code),
            spot: Spot { x, y },
        };
        Some(Replay {
            setup: self.game.restore(layout.as_ref())?,
            layout,
            log: self.moves.into_iter().map(event).collect(),
            trail: self.pointer.into_iter().map(trace).collect(),
            source: self.source.map(SavedSource::restore),
        })
    }
}

impl SavedSource {
    pub(super) fn new(source: &Source) -> Self {
        let Clicks { left, right, double } = source.clicks;
        let clicks = [left, right, double].map(|count| count as u32);
        Self { player: source.player.clone(), mode: source.mode, clicks }
    }

    pub(super) fn restore(self) -> Source {
        let [left, right, double] = self.clicks.map(|count| count as usize);
        Source {
            player: label(&self.player),
            mode: self.mode,
            clicks: Clicks { left, right, double },
        }
    }
}

/// Whether `bytes` begin as a replay file does, perhaps under comments or without its name.
pub(super) fn begins(bytes: &[u8]) -> bool {
    let text = decode_text(&bytes[..bytes.len().min(4096)]);
    let code = text.lines().filter(|line| !line.trim_start().starts_with("//"));
    let code: String = code.flat_map(str::split_whitespace).collect();
    let named = code.strip_prefix("Replay");
    let Some(fields) = named.unwrap_or(&code).strip_prefix('(') else { return false };
    // `Replay (easy)` may be the title of a typed map.
    named.is_some() && fields.starts_with("version") || fields.contains("game:Game(")
}

fn draw(layout: &Layout) -> Vec<String> {
    let row = |row: &[bool]| row.iter().map(|&mine| if mine { '*' } else { '.' }).collect();
    layout.mine_grid().rows().map(row).collect()
}

fn parse(rows: &[String], size: Size) -> Option<Layout> {
    if rows.iter().any(|row| row.len() != size.cols()) {
        return None;
    }
    let is_mine = |sign| (sign == b'*' || sign == b'.').then_some(sign == b'*');
    let cells = rows.iter().flat_map(|row| row.bytes()).map(is_mine).collect::<Option<_>>()?;
    Some(Layout::new(&Grid::from_vec(size, cells)?))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::map::Map;
    use crate::rules::{Coord, sketch};
    use crate::session::{Options, Session};

    #[test]
    fn every_cell_that_an_undo_covers_counts_towards_the_limit() {
        let board = Board::Map(Map::new(sketch("...*."), None).unwrap());
        let mut session = Session::new(Setup::new(board, Options::default(), 0));
        for command in [Command::Probe(Coord::new(0, 0)), Command::Undo].repeat(4) {
            session.apply(command, Duration::ZERO).unwrap();
        }
        let replay = Replay::of(&session);
        assert_eq!([11, 12].map(|cells| replay.undoes_more_than(cells)), [true, false]);
    }
}
