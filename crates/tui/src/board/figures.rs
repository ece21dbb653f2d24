//! The flags, the clock and the interactions: in a panel beside the board, or in a line above it.

use buscaminas_core::session::{Title, View};
use buscaminas_core::tr;
use buscaminas_core::ui::{LuckControl, Scoreboard};
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::{Line, Span};

use super::{Side, Stage};
use crate::canvas::{Canvas, Target, extent, spread};
use crate::keys::Key;
use crate::look::Tone;

/// The rows under which a panel closes up.
const ROOMY_PANEL: u16 = 16;
const GAP: &str = "   ";

/// The control for luck, and the key that opens it.
type LuckButton = (LuckControl, Key);

impl Stage {
    /// Draws the figures, and gives the area that is left for messages.
    pub(crate) fn draw_figures(
        &self,
        canvas: &mut Canvas<'_>,
        view: View<'_>,
        scoreboard: Scoreboard,
        luck: Option<LuckButton>,
    ) -> Rect {
        match self.side {
            Side::Panel(area) => panel(canvas, area, view, scoreboard, luck),
            Side::Lines { status, message } => {
                line(canvas, status, view, scoreboard, luck);
                message
            }
        }
    }
}

fn flags(canvas: &Canvas<'_>, view: View<'_>, mines_left: Option<isize>) -> Line<'static> {
    let flags = view.shown_flags();
    let tone = if flags > view.mines() { Tone::Bad } else { Tone::Strong };
    let digits = view.mines().to_string().len();
    if let Some(left) = mines_left {
        return canvas.span(Tone::Bad, "⚑ ") + canvas.span(tone, format!("{left:digits$}"));
    }
    canvas.span(Tone::Bad, "⚑ ")
        + canvas.span(tone, format!("{flags:digits$}"))
        + canvas.span(Tone::Faint, format!(" / {}", view.mines()))
}

/// The answer's name, in brackets while it is not true of this game.
fn luck_name(canvas: &Canvas<'_>, luck: &LuckControl) -> Span<'static> {
    let name = &luck.label;
    canvas.span(Tone::Faint, if luck.is_in_force { name.clone() } else { format!("({name})") })
}

fn panel(
    canvas: &mut Canvas<'_>,
    area: Rect,
    view: View<'_>,
    scoreboard: Scoreboard,
    luck: Option<LuckButton>,
) -> Rect {
    let text = canvas.text;
    let blank = u16::from(area.height >= ROOMY_PANEL);
    let title = canvas.key_name(text.say(&view.title()));
    let size = match view.title() {
        Title::Random(spec) if spec.level().is_none() => String::new(),
        _ => text.say(&view.size()),
    };
    let mut lines = vec![spread(area.width, title, canvas.span(Tone::Faint, size).into())];
    lines.push(canvas.meter(area.width, view.progress(), Tone::Accent));
    let Scoreboard { mines_left, clock, live, .. } = scoreboard;
    let counted =
        mines_left.map_or_else(|| tr!(text, "figure-flags"), |_| tr!(text, "figure-mines-left"));
    let figures = [
        (counted, flags(canvas, view, mines_left)),
        (tr!(text, "figure-time"), canvas.span(Tone::Strong, clock).into()),
        (
            tr!(text, "figure-interactions"),
            canvas.span(Tone::Strong, view.interactions().to_string()).into(),
        ),
    ];
    let row = |(name, figure)| spread(area.width, canvas.span(Tone::Faint, name), figure);
    let live = live.into_iter().map(|it| (it.name, canvas.span(Tone::Strong, it.value).into()));
    lines.extend(figures.into_iter().chain(live).map(row));
    if let Some((luck, key)) = luck {
        let place = area.rows().nth(lines.len()).unwrap_or_default();
        lines.push(canvas.key_name(text.say(&key) + " ") + luck_name(canvas, &luck));
        canvas.hotspot(place, Target::Key(key));
    }
    let [top, rest] =
        area.layout(&Layout::vertical([Length(extent(lines.len()) + blank), Fill(1)]));
    canvas.lines(top, lines);
    rest
}

fn line(
    canvas: &mut Canvas<'_>,
    row: Rect,
    view: View<'_>,
    scoreboard: Scoreboard,
    luck: Option<LuckButton>,
) {
    let text = canvas.text;
    let count = view.interactions();
    let Scoreboard { mines_left, clock, live, .. } = scoreboard;
    let mut figures =
        vec![flags(canvas, view, mines_left), canvas.span(Tone::Strong, clock).into()];
    if live.is_empty() {
        figures
            .push(canvas.span(Tone::Faint, tr!(text, "interactions-made", count = count)).into());
    }
    figures.extend(
        live.into_iter().map(|it| canvas.span(Tone::Faint, it.name + " ") + Span::from(it.value)),
    );
    let mut line = Line::default();
    for figure in figures {
        if line.width() + figure.width() > row.width.into() {
            break;
        }
        line.extend(figure.into_iter().chain([GAP.into()]));
    }
    let spare = usize::from(row.width).saturating_sub(line.width());
    canvas.put(row, line);
    let Some((luck, key)) = luck else { return };
    let control = canvas.key_name(text.say(&key) + " ") + luck_name(canvas, &luck);
    if control.width() <= spare {
        let [_, place] =
            row.layout(&Layout::horizontal([Fill(1), Length(extent(control.width()))]));
        canvas.hotspot(place, Target::Key(key));
        canvas.put(place, control);
    }
}
