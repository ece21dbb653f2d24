//! The board of a page of Learn, as a picture or in sentences.

use buscaminas_core::rules::{Coord, Tile};
use buscaminas_core::text::Text;
use buscaminas_core::tr;
use buscaminas_core::ui::learn::Diagram;

use crate::console::input::Part;
use crate::console::odds::Odds;
use crate::console::spoken;
use crate::output::{Cell, Frame, Highlights, Look, Mark, odds, palette};

/// A larger board is read out only on request.
const MAX_READ: usize = 150;

/// The whole board, in strips if it is wider than the screen, over a key to the signs on it.
pub(super) fn draw(board: &Diagram, look: Look, text: Text) -> Vec<String> {
    let highlights = Highlights::of_tiles(|at| board.tiles[at], board.highlight.clone());
    let cell = |at| {
        let cell = highlights.cell(at, look);
        let chance = board.odds.as_ref().and_then(|chances| odds::cell(chances, at));
        match chance.filter(|_| board.tiles[at] == Tile::Covered) {
            Some(chance) => Cell { mark: cell.mark, ..chance },
            None if board.ticked.contains(&at) => {
                Cell { sign: look.pick("✓", "o").into(), style: palette::GOOD, mark: None }
            }
            None => cell,
        }
    };
    let sign_width = if board.odds.is_some() { odds::SIGN_WIDTH } else { 1 };
    let strips = Frame::strips(board.tiles.size(), sign_width, look);
    let mut lines: Vec<_> = strips.flat_map(|it| it.draw("", palette::ACCENT, cell)).collect();
    let cells = Vec::from_iter(board.tiles.size().coords().map(cell));
    lines.extend(look.wrap(palette::FAINT, &key(&cells, look, text)));
    if board.odds.is_some() {
        lines.extend(look.wrap(palette::FAINT, &tr!(text, "odds-key")));
    }
    lines
}

/// What the signs among `cells` mean.
fn key(cells: &[Cell], look: Look, text: Text) -> String {
    let signs = [
        (look.pick("■", "."), text.say(&Tile::Covered)),
        ("+", text.say(&Tile::Flag)),
        ("*", text.say(&Tile::UnfoundMine)),
        ("!", text.say(&Tile::UnfoundMine)),
        (look.pick("✓", "o"), tr!(text, "learn-sign-ticked")),
    ];
    let marks = [
        (Mark::Target, "< >", tr!(text, "learn-sign-target")),
        (Mark::Evidence, "( )", tr!(text, "learn-sign-marked")),
        (Mark::LastMove, "[ ]", tr!(text, "learn-sign-answer")),
    ];
    let signs = signs.into_iter().filter(|(sign, _)| cells.iter().any(|cell| cell.sign == *sign));
    let marks = marks.into_iter().filter(|it| cells.iter().any(|cell| cell.mark == Some(it.0)));
    let all = signs.chain(marks.map(|(_, sign, meaning)| (sign, meaning)));
    Vec::from_iter(all.map(|(sign, meaning)| format!("{sign} {meaning}"))).join("   ")
}

/// A board that is new: its size, its rows, and the cells that have been called safe.
pub(super) fn speak(board: &Diagram, text: Text) -> Vec<String> {
    let size = board.tiles.size();
    let rows = match size.cells() <= MAX_READ {
        true => spoken::read(Part::Board, &board.tiles, text),
        false => Some(tr!(text, "learn-large-board")),
    };
    let ticked = Some(&board.ticked).filter(|cells| !cells.is_empty());
    let ticked = ticked.map(|cells| tr!(text, "learn-ticked", cells = text.list(cells)));
    let size = tr!(text, "learn-board-size", rows = size.rows(), cols = size.cols());
    [Some(size), rows, ticked].into_iter().flatten().chain(chances(board, text)).collect()
}

/// The cells that have been opened since the board was as `before`, and any chances.
pub(super) fn speak_change(board: &Diagram, before: &Diagram, text: Text) -> Vec<String> {
    let is_new = |&at: &Coord| {
        matches!(board.tiles[at], Tile::Open(_)) && before.tiles.get(at) == Some(&Tile::Covered)
    };
    let cells = spoken::list(board.tiles.size().coords().filter(is_new), &board.tiles, text);
    let opened = (!cells.is_empty()).then(|| tr!(text, "learn-opened", cells = cells));
    opened.into_iter().chain(chances(board, text)).collect()
}

fn chances(board: &Diagram, text: Text) -> impl Iterator<Item = String> {
    let odds = board.odds.as_ref().map(|chances| Odds { view: &board.tiles, chances, asked: None });
    odds.into_iter().flat_map(move |odds| [odds.best(text), odds.far(text)]).flatten()
}
