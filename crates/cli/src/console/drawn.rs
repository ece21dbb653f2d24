//! The game as a picture: the board, its panel, and the banner at the end.

use buscaminas_core::app::App;
use buscaminas_core::rules::{Coord, Tile};
use buscaminas_core::session::{Title, View};
use buscaminas_core::text::Text;
use buscaminas_core::tr;
use textwrap::core::display_width;

use crate::failure::Outcome;
use crate::now;
use crate::output::{Cell, Frame, Highlights, Look, Output, palette};

/// The space between the board and a banner beside it.
const GUTTER: &str = "  ";

/// Prints the board and its panel, with `banner` and `remarks`, which are laid out already.
pub(super) fn show(
    app: &App,
    focus: Coord,
    banner: &[String],
    remarks: &[String],
    out: &mut Output,
) -> Outcome {
    let (view, look, text) = (app.view(now()), out.look, out.text);
    let frame = Frame::around(focus, view.size(), look);
    let is_beside = fits_beside(banner, &frame, look);
    let mut below = remarks.to_vec();
    if !banner.is_empty() && !is_beside {
        let with_banner = [&[String::new()], banner, &[String::new()], remarks].concat();
        if would_scroll_away(&frame, with_banner.len(), look) {
            out.line("")?;
            out.lines(banner)?;
        } else {
            below = with_banner;
        }
    }
    let frame = frame.leaving_room(below.len(), focus);
    let highlights = Highlights::new(view, app.tip(), app.postmortem());
    let cell = |at| highlights.cell(at, look);
    let mut board = frame.draw(&text.say(&view.title()), palette::mood(view.ending()), cell);
    if is_beside {
        let top = board.len() - 1 - (frame.rows.len() + banner.len()).div_ceil(2);
        for (line, letters) in board[top..].iter_mut().zip(banner) {
            *line += &format!("{GUTTER}{letters}");
        }
    }
    out.line("")?;
    out.lines(&board)?;
    out.say(&panel(view, look, text))?;
    if !frame.is_whole() {
        out.say_in(palette::FAINT, &window_note(&frame, text))?;
    }
    out.lines(&below)
}

/// Whether `lines` under a whole board would push its top off the screen. Of the board and the
/// banner, it is the board that must stay in sight.
fn would_scroll_away(frame: &Frame, lines: usize, look: Look) -> bool {
    // The column numbers, two borders, the panel and the prompt.
    const AROUND: usize = 5;
    frame.is_whole()
        && look.screen().is_some_and(|screen| frame.rows.len() + AROUND + lines > screen.rows)
}

fn fits_beside(banner: &[String], frame: &Frame, look: Look) -> bool {
    let width = banner.iter().map(|line| display_width(line)).max();
    let is_wide_enough = look
        .screen()
        .zip(width)
        .is_some_and(|(screen, width)| frame.width() + GUTTER.len() + width <= screen.cols);
    is_wide_enough && frame.is_whole() && banner.len() <= frame.rows.len()
}

/// Prints the peek's patch alone.
pub(super) fn show_patch(view: View, out: &mut Output) -> Outcome {
    let (Some(peek), look) = (view.peek(), out.look) else { return Ok(()) };
    let frame = Frame::around(peek.patch.top_left(), view.size(), look).over(peek.patch);
    let cell = |at| Cell::of(view.peeked(at).map_or(Tile::Covered, Tile::from), look);
    out.line("")?;
    out.lines(&frame.draw(&tr!(out.text, "peek-title"), palette::CAUTION, cell))
}

/// The board with the peek's patch uncovered, and the rest of it faint.
pub(super) fn peek_lines(view: View, focus: Coord, look: Look, text: Text) -> Vec<String> {
    let cell = |at| match view.peeked(at) {
        Some(content) => Cell::of(content.into(), look),
        None => Cell { style: palette::FAINT, ..Cell::of(view.tile(at), look) },
    };
    Frame::around(focus, view.size(), look).draw(&tr!(text, "peek-title"), palette::CAUTION, cell)
}

fn panel(view: View, look: Look, text: Text) -> String {
    let figure =
        |name: String, value: String| format!("{name}: {}", look.paint(palette::STRONG, &value));
    let mut figures = vec![
        figure(tr!(text, "panel-mines"), view.mines().to_string()),
        figure(tr!(text, "panel-flags"), view.flags().to_string()),
        figure(tr!(text, "panel-interactions"), view.interactions().to_string()),
    ];
    if look.terminal {
        figures.push(text.clock(view.clock()));
    }
    if !matches!(view.title(), Title::Map(_)) {
        let state = if view.options().no_guess { "on" } else { "off" };
        figures.push(figure(tr!(text, "panel-no-guess"), tr!(text, "panel-switch", state = state)));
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

/// The ending's banner, or just its word where the terminal is too narrow.
pub(super) fn banner(view: View, look: Look, text: Text) -> Vec<String> {
    let Some(banner) = view.ending().and_then(|ending| text.banner(ending)) else {
        return Vec::new();
    };
    let paint = |line: &str| look.paint(palette::mood(view.ending()), line.trim_end());
    if look.screen().is_some_and(|screen| banner.width() > screen.cols) {
        return vec![paint(banner.word())];
    }
    let pixel = |&lit: &bool| if lit { look.pick('█', '#') } else { ' ' };
    banner.rows().iter().map(|row| paint(&row.iter().map(pixel).collect::<String>())).collect()
}
