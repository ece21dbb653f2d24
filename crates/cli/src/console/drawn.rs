//! The game as a picture: the board, its panel, and the banner at the end.

use buscaminas_core::rules::{Coord, Tile};
use buscaminas_core::session::{Title, View};
use buscaminas_core::text::Text;
use buscaminas_core::tr;
use buscaminas_core::ui::{Action, Figure, Luck, Message, Tone};
use textwrap::core::display_width;

use super::banner::BannerArt;
use super::odds::{self, Odds};
use crate::failure::Result;
use crate::output::{Cell, Frame, Highlights, Look, Output, message, palette};

/// The space between the board and a banner beside it.
const GUTTER: usize = 2;

/// Prints the board with its panel, `messages` and any `art`. On a terminal, what goes around
/// the board closes up until all of it is on the screen.
pub(super) fn show(
    view: View,
    highlights: &Highlights,
    focus: Coord,
    art: Option<&BannerArt>,
    messages: &[Message],
    out: &mut Output,
) -> Result {
    let (look, text) = (out.look, out.text);
    let frame = Frame::around(focus, view.size(), look);
    let footer = |frame: &Frame, room: Room, banner: &[String]| {
        footer(view, frame, room, banner, messages, text)
    };
    let fits = |room, banner: &[String]| frame.has_room_for(footer(&frame, room, banner).len());
    let room = Room::ALL.into_iter().find(|&room| fits(room, &[])).unwrap_or(Room::Least);

    let across = art.map(BannerArt::across).unwrap_or_default();
    let downwards = art.and_then(BannerArt::downwards);
    let (mut beside, mut below) = (Vec::new(), Vec::new());
    match downwards.filter(|lines| fits_beside(lines, &frame)) {
        _ if across.is_empty() => {}
        _ if fits_beside(&across, &frame) => beside = across,
        _ if fits(Room::Ample, &across) => below = across,
        Some(downwards) => beside = downwards,
        // Of the board and the banner, it is the board that must stay in sight.
        None => out.lines(&[vec![String::new()], across].concat())?,
    }

    let frame = frame.leaving_room(footer(&frame, room, &below).len(), focus);
    let cell = |at| highlights.cell(at, look);
    let mut board = frame.draw(&text.say(&view.title()), palette::mood(view.ending()), cell);
    set_beside(&mut board, &beside, &frame);
    out.line("")?;
    out.lines(&board)?;
    out.lines(&footer(&frame, room, &below))
}

/// How much the screen has room for under the board, from most to least.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Room {
    Ample,
    /// Not for the note on how to move a window.
    NoNote,
    /// Nor for the panel, and the messages run together.
    NoPanel,
    /// Nor for details.
    Least,
}

impl Room {
    const ALL: [Self; 4] = [Self::Ample, Self::NoNote, Self::NoPanel, Self::Least];
}

/// The lines under the board.
fn footer(
    view: View,
    frame: &Frame,
    room: Room,
    banner: &[String],
    messages: &[Message],
    text: Text,
) -> Vec<String> {
    let look = frame.look;
    if room >= Room::NoPanel && !messages.is_empty() {
        let kept =
            messages.iter().filter(|message| room < Room::Least || message.tone != Tone::Quiet);
        return message::paragraph(kept, look);
    }
    let mut lines = look.wrap(palette::PLAIN, &panel(view, look, text));
    if room == Room::Ample && !frame.is_whole() {
        lines.extend(look.wrap(palette::FAINT, &window_note(frame, text)));
    }
    if !banner.is_empty() {
        lines.extend([&[String::new()], banner, &[String::new()]].concat());
    }
    [lines, message::lines(messages, look)].concat()
}

fn fits_beside(banner: &[String], frame: &Frame) -> bool {
    let width = banner.iter().map(|line| display_width(line)).max().unwrap_or_default();
    let is_wide_enough =
        frame.look.screen().is_some_and(|screen| frame.width() + GUTTER + width <= screen.cols);
    is_wide_enough && frame.is_whole() && banner.len() <= frame.height()
}

/// Writes `banner` to the right of `board`, as nearly level with its cells as it can be.
fn set_beside(board: &mut [String], banner: &[String], frame: &Frame) {
    let middle_up = 1 + (frame.rows.len() + banner.len()).div_ceil(2);
    let top = board.len().saturating_sub(middle_up.max(banner.len()));
    for (line, letters) in board[top..].iter_mut().zip(banner) {
        *line += &" ".repeat(frame.width() + GUTTER - display_width(line));
        *line += letters;
    }
}

/// Prints the probabilities around `focus`, with a key to them and then `messages`.
pub(super) fn show_odds(
    odds: Odds<View>,
    focus: Coord,
    messages: &[Message],
    out: &mut Output,
) -> Result {
    let (look, text) = (out.look, out.text);
    let key = [tr!(text, "odds-key")].into_iter().chain(odds.far(text));
    let key = look.wrap(palette::FAINT, &key.collect::<Vec<_>>().join(" "));
    let footer = |frame: &Frame| {
        let note =
            (!frame.is_whole()).then(|| look.wrap(palette::FAINT, &window_note(frame, text)));
        [note.unwrap_or_default(), key.clone(), message::lines(messages, look)].concat()
    };
    let frame = odds::frame(focus, odds.view.size(), look);
    let frame = frame.leaving_room(footer(&frame).len(), focus);
    let cell = |at| odds.cell(at, look);
    out.line("")?;
    out.lines(&frame.draw(&text.say(&Action::Odds), palette::ACCENT, cell))?;
    out.lines(&footer(&frame))
}

/// Prints the peek's patch alone.
pub(super) fn show_patch(view: View, out: &mut Output) -> Result {
    let (Some(peek), look) = (view.peek(), out.look) else { return Ok(()) };
    let frame = Frame::around(peek.patch.top_left(), view.size(), look).over(peek.patch);
    let cell = |at| Cell::of(view.peeked(at).map_or(Tile::Covered, Tile::from), look);
    out.line("")?;
    out.lines(&frame.draw(&tr!(out.text, "do-peek"), palette::CAUTION, cell))
}

/// The board with the peek's patch uncovered, and the rest of it faint.
pub(super) fn peek_lines(view: View, focus: Coord, look: Look, text: Text) -> Vec<String> {
    let cell = |at| match view.peeked(at) {
        Some(content) => Cell::of(content.into(), look),
        None => Cell { style: palette::FAINT, ..Cell::of(view.tile(at), look) },
    };
    Frame::around(focus, view.size(), look).draw(&tr!(text, "do-peek"), palette::CAUTION, cell)
}

fn panel(view: View, look: Look, text: Text) -> String {
    let figure = |name: String, count: usize| message::figure(&Figure::new(name, count), look);
    let mut figures = vec![
        figure(tr!(text, "panel-mines"), view.mines()),
        figure(tr!(text, "panel-flags"), view.flags()),
        figure(tr!(text, "figure-interactions"), view.interactions()),
    ];
    if look.terminal {
        figures.push(text.clock(view.clock()));
    }
    if !matches!(view.title(), Title::Map(_)) {
        figures.push(Luck::label(view.options(), text));
    }
    figures.join(" · ")
}

fn window_note(frame: &Frame, text: Text) -> String {
    let (rows, cols) = (&frame.rows, &frame.cols);
    tr!(
        text,
        "window",
        top = rows.start + 1,
        bottom = rows.end,
        left = cols.start + 1,
        right = cols.end
    )
}
