//! The board of the draft: drawing on it with the pointer and the keys, and painting it.

use buscaminas_core::editor::Symmetry;
use buscaminas_core::pointer::Button;
use buscaminas_core::rules::{Coord, Tile};
use buscaminas_core::ui::editor::{Action, Tool};
use egui::{Event, Key, Pos2, Rect, Shape, Stroke, Ui, Vec2};

use super::Control::{self, Do};
use super::{EditorScreen, KEYS};
use crate::board::{Canvas, Geometry, Mark, Placed, core_button};
use crate::env::Env;
use crate::theme::Theme;
use crate::widgets::is_covered;

/// Below this many points a cell's number cannot be seen, so it is not counted.
const SMALLEST_NUMBERED: f32 = 4.0;

impl EditorScreen {
    /// Reads this frame's input and paints the board in `area`.
    pub(super) fn canvas(&mut self, ui: &mut Ui, env: &mut Env, area: Rect) -> Geometry {
        let mut placed = self.board.place(ui, area, self.editor().size());
        self.read_input(ui, env, &placed);
        self.update(ui, env);
        self.board.refit(&mut placed, self.editor().size());
        self.paint(ui, env, &placed);
        placed.geometry
    }

    fn read_input(&mut self, ui: &Ui, env: &mut Env, placed: &Placed) {
        // A menu or a sheet is open, and the click that closes it must not draw.
        if is_covered(ui) {
            return self.state.release();
        }
        let has_keys = placed.take_the_keyboard(ui);
        for event in ui.input(|input| input.events.clone()) {
            match event {
                _ if placed.panned => self.state.release(),
                Event::PointerButton { pos, button, pressed: true, .. }
                    if placed.is_exposed_at(ui, pos) =>
                {
                    placed.response.request_focus();
                    if let Some((at, button)) =
                        placed.geometry.cell_at(pos).zip(core_button(button))
                    {
                        self.press(at, button);
                    }
                }
                Event::PointerButton { pressed: false, .. } | Event::WindowFocused(false) => {
                    self.state.release();
                }
                Event::PointerMoved(to) => self.drag(&placed.geometry, to),
                _ => {}
            }
        }
        if let Some(at) = placed.activated_cell(ui) {
            self.press(at, Button::Left);
            self.state.release();
        }
        let is_typing = ui.text_edit_focused();
        for control in KEYS.pressed(ui, Control::repeats) {
            let is_ours = match control {
                Do(Action::Save | Action::SaveAs | Action::New) | Control::Open => true,
                Control::Back => !self.was_typing,
                Do(Action::Test) if is_typing => ui.input(|input| input.key_pressed(Key::F5)),
                _ => !is_typing && (has_keys || !control.needs_the_board()),
            };
            // Escape first puts away whatever is more pressing.
            let cancels = control == Control::Back && self.state.is_enabled(Action::Cancel);
            if is_ours {
                self.perform(if cancels { Do(Action::Cancel) } else { control }, ui, env);
            }
        }
    }

    fn press(&mut self, at: Coord, button: Button) {
        self.shows_cursor = false;
        self.state.press(at, button);
    }

    fn drag(&mut self, geometry: &Geometry, to: Pos2) {
        // A stroke that leaves the board runs along its edge, so a fast one leaves no gap.
        let inside = geometry.shown_rect().shrink(geometry.cell.min(1.0) / 2.0);
        let to = if self.state.is_drawing() { inside.clamp(to) } else { to };
        if let Some(at) = geometry.cell_at(to) {
            self.shows_cursor = false;
            self.state.point_at(at);
        }
    }

    fn paint(&mut self, ui: &Ui, env: &Env, placed: &Placed) {
        let editor = self.state.editor();
        let (size, draft) = (editor.size(), editor.draft());
        let tile = |at| editor.content(at).map_or(Tile::Covered, Tile::from);
        let canvas = if placed.geometry.cell < SMALLEST_NUMBERED {
            let dots = [Tile::Open(0), Tile::UnfoundMine];
            self.board.paint(ui, placed, |at| dots[usize::from(draft.mines[at])])
        } else {
            self.board.paint(ui, placed, tile)
        };
        placed.name_cells(ui, env.text(), Some(self.state.cursor()), tile);
        if let Some(undecided) = self.state.undecided() {
            canvas.undecided(placed.response.id.with("undecided"), undecided);
        }
        paint_mirrors(&canvas, Theme::of(ui), editor.symmetry());
        let hovered = placed.response.hover_pos().and_then(|point| placed.geometry.cell_at(point));
        let keyed =
            (self.shows_cursor && placed.response.has_focus()).then_some(self.state.cursor());
        match (self.state.tool(), keyed.or(hovered)) {
            (_, None) => {}
            (Tool::Start, Some(at)) => canvas.mark(Mark::Start, [at]),
            (_, Some(at)) => canvas.mark(Mark::Brush, editor.symmetry().images(size, at)),
        }
        if let Some(start) = draft.start {
            canvas.mark(if draft.mines[start] { Mark::Danger } else { Mark::Start }, [start]);
        }
        canvas.mark(Mark::Cursor, keyed);
    }
}

fn paint_mirrors(canvas: &Canvas, theme: &Theme, symmetry: Symmetry) {
    let (middle, shown) = (canvas.geometry.board_rect().center(), canvas.geometry.shown_rect());
    let axis = |way: Vec2| {
        let through = middle + (shown.center() - middle) * way;
        let reach = shown.size() * way / 2.0;
        let ends = [through - reach, through + reach];
        canvas.painter.add(Shape::dashed_line(&ends, Stroke::new(2.0, theme.accent), 7.0, 5.0));
    };
    if matches!(symmetry, Symmetry::LeftRight | Symmetry::Both) {
        axis(Vec2::Y);
    }
    if matches!(symmetry, Symmetry::TopBottom | Symmetry::Both) {
        axis(Vec2::X);
    }
}
