//! The picture of the editor: the draft, its figures and tools, and the solver's verdict.

use buscaminas_core::editor::Symmetry;
use buscaminas_core::rules::Coord;
use buscaminas_core::text::Text;
use buscaminas_core::tr;
use buscaminas_core::ui::editor::{EditorAction as Action, MapEditor, Tool};
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Flex, Layout, Rect};
use ratatui::text::{Line, Span};

use crate::bindings::editor::KEYS;
use crate::board::{Face, Pager, Scene, Side, Stage, TextPane};
use crate::canvas::{Canvas, Target, extent, spread};
use crate::keys::ESC;
use crate::look::{Ground, Look, Tone};
use crate::messages::Messages;

const TOOLS: [Tool; 3] = [Tool::Mines, Tool::Given, Tool::Start];
const REMEDIES: [Action; 3] = [Action::FindStart, Action::MakeSolvable, Action::MoveMines];
/// The rows of a panel that has room for the remedies, and for blank lines.
const ROOMY_PANEL: u16 = 20;
/// The widest that the line of figures and tools above a board grows, unless the board is wider.
const STATUS_WIDTH: u16 = 78;
/// After the number of a given cell.
const GIVEN: char = '°';

pub(super) fn page(
    canvas: &mut Canvas<'_>,
    stage: &Stage,
    state: &MapEditor,
    messages: &Messages,
    pager: Pager,
) {
    let (text, look, editor) = (canvas.text, canvas.look, state.editor());
    let marks = |at, face| marked(state, look, at, face);
    let mut scene = Scene::new(|at| state.tile(at));
    let title = [Some(state.title(text)), Some(text.say(&editor.size())), state.save_state(text)];
    scene.title = Vec::from_iter(title.into_iter().flatten()).join(" · ");
    scene.cursor = Some(state.cursor());
    scene.marks = Some(&marks);
    scene.near = editor.symmetry().images(editor.size(), state.cursor()).skip(1).collect();
    stage.draw(canvas, &scene);

    let rest = match stage.side {
        Side::Panel(area) => panel(canvas, area, state),
        Side::Lines { status, message } => {
            let width = STATUS_WIDTH.min(message.width).max(status.width);
            let row = Rect { x: 0, width: canvas.buffer.area.width, ..status };
            line(canvas, row.centered_horizontally(Length(width)), state);
            message
        }
    };
    words(state, messages, text).draw(canvas, stage, rest, pager);
    remind(canvas, state);
}

/// What the draft and the solver add to a cell. Without colour, a sign does the work of a tint.
fn marked(state: &MapEditor, look: Look, at: Coord, face: Face) -> Face {
    let draft = state.editor().draft();
    let has = |cells: &[Coord]| cells.binary_search(&at).is_ok();
    let face = if draft.given.contains(&at) { face.tagged(GIVEN).on(Ground::Peeked) } else { face };
    match state.mended() {
        _ if draft.start == Some(at) && draft.mines[at] => Face::signal('◎', Tone::Bad),
        _ if draft.start == Some(at) => Face::start(),
        Some(mended) if has(&mended.given) || has(&mended.moved_to) => face.on(Ground::Evidence(0)),
        Some(mended) if has(&mended.moved_from) => face.tagged('○').on(Ground::Related),
        _ if state.undecided().is_some_and(|cells| cells[at]) => {
            if look.has_colour() { face } else { face.tagged('?') }.on(Ground::Related)
        }
        _ => face,
    }
}

/// Draws the panel beside the board, and gives the area that is left for words.
fn panel(canvas: &mut Canvas<'_>, area: Rect, state: &MapEditor) -> Rect {
    let (text, editor, is_roomy) = (canvas.text, state.editor(), area.height >= ROOMY_PANEL);
    let blank = u16::from(is_roomy);
    let heights = [2, 2 + blank, 1, 1 + blank, 4 * blank].map(Length);
    let [title, figures, tools, mirror, remedies, rest] =
        area.layout(&Layout::vertical(heights.into_iter().chain([Fill(1)])));

    let size = canvas.span(Tone::Faint, text.say(&editor.size())).into();
    let saved = state.save_state(text).map(|words| canvas.span(Tone::Faint, words + " "));
    let rule = saved.unwrap_or_default() + canvas.span(Tone::Line, "─".repeat(area.width.into()));
    canvas.lines(title, [spread(area.width, canvas.key_name(state.title(text)), size), rule]);

    canvas.figures_in_pairs(figures, state.figures(text));
    draw_tools(canvas, tools, state);
    let tone = if editor.symmetry() == Symmetry::None { Tone::Faint } else { Tone::Strong };
    let mut line = control(canvas, Action::NextMirror, Tone::Plain);
    let room = area.width.saturating_sub(extent(line.width()));
    line.extend(spread(room, "".into(), canvas.span(tone, text.say(&editor.symmetry())).into()));
    put_control(canvas, Rect { height: mirror.height.min(1), ..mirror }, Action::NextMirror, line);
    for (action, row) in REMEDIES.into_iter().zip(remedies.rows()) {
        let tone = if state.check(action).is_ok() { Tone::Plain } else { Tone::Faint };
        put_control(canvas, row, action, control(canvas, action, tone));
    }
    rest
}

/// The tools, and as many figures as fit beside them.
fn line(canvas: &mut Canvas<'_>, row: Rect, state: &MapEditor) {
    let width =
        tool_controls(canvas, state).iter().map(|(_, line)| line.width() + 1).sum::<usize>() - 1;
    let [figures, tools] =
        row.layout(&Layout::horizontal([Fill(1), Length(extent(width))]).spacing(2));
    draw_tools(canvas, tools, state);
    canvas.put(figures, canvas.figures_in_line(state.figures(canvas.text), figures.width));
}

fn tool_controls(canvas: &Canvas<'_>, state: &MapEditor) -> [(Action, Line<'static>); 3] {
    TOOLS.map(|tool| {
        let (action, text) = (Action::Tool(tool), canvas.text);
        let style = match state.tool() == tool {
            true => canvas.look.badge(Tone::Accent),
            false => canvas.look.style(Tone::Plain),
        };
        let name = Span::styled(format!(" {} ", text.say(&action)), style);
        (action, canvas.key_name(text.say(&KEYS.key(action))) + name)
    })
}

fn draw_tools(canvas: &mut Canvas<'_>, row: Rect, state: &MapEditor) {
    let tools = tool_controls(canvas, state);
    let widths = tools.each_ref().map(|(_, line)| extent(line.width()));
    let places = Layout::horizontal(widths).flex(Flex::SpaceBetween).split(row);
    for ((action, line), &place) in tools.into_iter().zip(places.iter()) {
        put_control(canvas, place, action, line);
    }
}

/// An action's key and its name.
fn control(canvas: &Canvas<'_>, action: Action, tone: Tone) -> Line<'static> {
    let text = canvas.text;
    canvas.key_name(text.say(&KEYS.key(action)) + " ") + canvas.span(tone, text.say(&action))
}

fn put_control(canvas: &mut Canvas<'_>, place: Rect, action: Action, line: Line<'_>) {
    canvas.hotspot(place, Target::Key(KEYS.key(action)));
    canvas.put(place, line);
}

/// The verdict, and then what has just happened or else what the verdict means.
fn words(state: &MapEditor, messages: &Messages, text: Text) -> TextPane {
    let (mut pane, status) = (TextPane::default(), state.status());
    pane.say(status.tone().into(), format!("● {}", text.say(&status)));
    messages.iter().for_each(|message| pane.add(message.tone.into(), message.words.clone()));
    let advice = match (state.mended(), state.tool()) {
        (_, Tool::Start) => tr!(text, "editor-start-advice"),
        (Some(mended), _) if !mended.moved_to.is_empty() => tr!(text, "editor-moved-advice"),
        (Some(mended), _) if !mended.given.is_empty() => tr!(text, "editor-gave-advice"),
        _ if !messages.is_empty() => String::new(),
        (_, Tool::Given) => tr!(text, "editor-given-advice"),
        _ if state.editor().mines() == 0 => tr!(text, "editor-mines-advice"),
        _ => status.explanation(text),
    };
    if !advice.is_empty() {
        pane.add(Tone::Faint, advice);
    }
    pane
}

fn remind(canvas: &mut Canvas<'_>, state: &MapEditor) {
    let text = canvas.text;
    let tool = match state.tool() {
        Tool::Given => tr!(text, "bar-give"),
        Tool::Start => tr!(text, "bar-start"),
        _ => tr!(text, "bar-mine"),
    };
    let reminders = [
        (Action::Toggle, tool),
        (Action::Save, tr!(text, "bar-save-map")),
        (Action::Test, tr!(text, "bar-test")),
        (Action::MakeSolvable, tr!(text, "bar-solve")),
        (Action::Back, tr!(text, "bar-back")),
        (Action::Resize, tr!(text, "bar-size")),
        (Action::Undo, tr!(text, "bar-undo")),
    ];
    for (action, label) in reminders.into_iter().filter(|&(action, _)| state.check(action).is_ok())
    {
        canvas.remind(KEYS.key(action), label);
    }
    let can_cancel = state.check(Action::Cancel).is_ok();
    canvas.remind(ESC, if can_cancel { tr!(text, "bar-cancel") } else { tr!(text, "bar-menu") });
}
