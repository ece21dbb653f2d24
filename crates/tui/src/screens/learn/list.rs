//! A menu of Learn.

use buscaminas_core::tr;
use buscaminas_core::ui::learn::{Entry, Menu, Standing};
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::Line;

use crate::canvas::{Canvas, dialog_width, extent, menu_row};
use crate::keys::{DOWN, ENTER, UP};
use crate::look::Tone;

const WIDTH: u16 = 72;

type Rows = Vec<(Option<usize>, Line<'static>)>;

/// What a small screen has no room for goes: first the blank lines, and then the introduction.
pub(super) fn draw(canvas: &mut Canvas<'_>, area: Rect, menu: &Menu) {
    let (text, width) = (canvas.text, dialog_width(area, WIDTH));
    let detail = |entry: &Entry| canvas.wrap(Tone::Faint, &entry.detail, width);
    let foot = 1 + menu.entries.iter().map(|entry| detail(entry).len()).max().unwrap_or_default();
    let chosen = menu.entries.get(menu.selected).map(detail).unwrap_or_default();
    let intro = menu.intro.iter().flat_map(|words| canvas.wrap(Tone::Plain, words, width));
    let intro: Rows = intro
        .chain(menu.intro.as_ref().map(|_| Line::default()))
        .map(|line| (None, line))
        .collect();
    let [spaced, close] = [vec![(None, Line::default())], Vec::new()]
        .map(|gap| groups(canvas, menu, width).join(&gap[..]));
    let fits = |rows: &Rows| extent(rows.len() + foot) + 2 <= area.height;
    let roomier = [[intro.clone(), spaced].concat(), [intro, close.clone()].concat()];
    let rows = roomier.into_iter().find(fits).unwrap_or(close);

    let title = match fits(&rows) {
        true => menu.title.clone(),
        false => format!("{} {}/{}", menu.title, menu.selected + 1, menu.entries.len()),
    };
    let inside = canvas.dialog(area, &title, width, extent(rows.len() + foot));
    let [list, about] = inside.layout(&Layout::vertical([Fill(1), Length(extent(foot))]));
    canvas.menu(list, rows, menu.selected);
    canvas.lines(about, [canvas.meter(width, 0.0, Tone::Line)].into_iter().chain(chosen));
    canvas.remind_of(&[UP, DOWN], tr!(text, "bar-move"));
    canvas.remind(ENTER, tr!(text, "bar-open"));
}

/// The rows under each heading.
fn groups(canvas: &Canvas<'_>, menu: &Menu, width: u16) -> Vec<Rows> {
    let entries = Vec::from_iter(menu.entries.iter().enumerate());
    let row = |&(number, entry): &(usize, &Entry)| {
        let standing = match entry.standing {
            Standing::Done => {
                canvas.span(Tone::Good, format!("✓ {}", tr!(canvas.text, "learn-done")))
            }
            Standing::Next => canvas.span(Tone::Accent, tr!(canvas.text, "learn-up-next")),
            _ => "".into(),
        };
        (Some(number), menu_row(width, entry.name.as_str().into(), standing.into()))
    };
    let group = |entries: &[(usize, &Entry)]| {
        let heading = entries[0].1.heading.clone().map(|name| (None, canvas.heading(name, width)));
        heading.into_iter().chain(entries.iter().map(row)).collect()
    };
    entries.chunk_by(|_, (_, next)| next.heading.is_none()).map(group).collect()
}
