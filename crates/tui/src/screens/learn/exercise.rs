//! A page of Learn that has a board.

use buscaminas_core::rules::{Coord, Tile};
use buscaminas_core::ui::learn::{Button, Diagram, Page, Steps};
use buscaminas_core::ui::{self, Figure, Role};
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::Span;

use crate::board::{Face, Pager, Scene, Side, Stage, TextPane};
use crate::canvas::{Canvas, Target, extent, spread};
use crate::keys::ENTER;
use crate::look::{Ground, Ink, Tone};
use crate::messages::Messages;

pub(super) fn draw(
    canvas: &mut Canvas<'_>,
    stage: &Stage,
    page: &Page,
    board: &Diagram,
    messages: &Messages,
    pager: Pager,
) {
    let marks = |at, face| marked(board, at, face);
    let mut scene = Scene::new(|at| board.tiles[at]);
    scene.marks = Some(&marks);
    (scene.cursor, scene.odds) = (board.cursor, board.odds.as_ref());
    scene.title.clone_from(&page.title);
    if !page.takes_answers() && page.reply.as_ref().is_some_and(|it| it.tone == ui::Tone::Good) {
        scene.tone = Tone::Good;
    }
    scene.point_out(board.highlight.clone());
    stage.draw(canvas, &scene);

    let figures = page.figures_with_mines(canvas.text);
    let rest = match stage.side {
        Side::Panel(area) => panel(canvas, area, page, figures),
        Side::Lines { status, message } => {
            canvas.put(status, canvas.figures_in_line(figures, status.width));
            message
        }
    };
    let mut pane = TextPane::default();
    let news = Vec::from_iter(page.reply.iter().chain(messages.iter()));
    // Under a large board there are rows for only one of the two.
    let has_room = matches!(stage.side, Side::Panel(_)) || news.is_empty();
    for message in page.sentences.iter().filter(|_| has_room).chain(news) {
        pane.say(message.tone.into(), message.words.clone());
    }
    let rest = pane.draw(canvas, stage, rest, pager);
    if let (Side::Panel(_), Some(row)) = (stage.side, rest.rows().nth(1)) {
        page.buttons.iter().filter(|it| it.is_main).for_each(|it| way_on(canvas, row, it));
    }
}

/// The main button, under the words that the player has just read.
fn way_on(canvas: &mut Canvas<'_>, row: Rect, button: &Button) {
    let label = Span::styled(format!(" {} ▸ ", button.label), canvas.look.badge(Tone::Accent));
    let place = Rect { width: extent(label.width()).min(row.width), ..row };
    canvas.hotspot(place, Target::Key(ENTER));
    canvas.put(place, label);
}

/// A wrong answer stands out, and a right "safe" keeps its tick.
fn marked(board: &Diagram, at: Coord, face: Face) -> Face {
    match board.highlight.reason.get(&at) {
        Some(Role::KnownMine) if board.highlight.played == Some(at) => {
            face.on(Ground::Signal(Tone::Bad))
        }
        _ if board.highlight.played == Some(at) => Face::signal('✗', Tone::Bad),
        _ if board.ticked.contains(&at) && board.tiles[at] == Tile::Covered => {
            Face::new('✓', Ink::Tone(Tone::Good), Ground::Heat(0))
        }
        _ => face,
    }
}

/// Draws the title, the steps and the figures, and gives the area that is left for words.
fn panel(canvas: &mut Canvas<'_>, area: Rect, page: &Page, figures: Vec<Figure>) -> Rect {
    let (place, fraction) = page.steps.map_or((String::new(), 0.0), |Steps { current, total }| {
        (format!("{current}/{total}"), current as f32 / total as f32)
    });
    let title = canvas.key_name(page.title.clone());
    let mut lines = vec![
        spread(area.width, title, canvas.span(Tone::Faint, place).into()),
        canvas.meter(area.width, fraction, Tone::Accent),
    ];
    lines.extend(figures.into_iter().map(|figure| canvas.figure(figure, area.width)));
    let [top, rest] = area.layout(&Layout::vertical([Length(extent(lines.len()) + 1), Fill(1)]));
    canvas.lines(top, lines);
    rest
}
