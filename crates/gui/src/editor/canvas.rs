//! The board of the draft: drawing on it with the pointer and the keys, and painting it.

use buscaminas_core::editor::{Brush, Edit, Symmetry};
use buscaminas_core::rules::{Coord, Tile};
use egui::{Event, Key, PointerButton, Pos2, Rect, Shape, Stroke, Ui, Vec2};

use super::{Action, KEYS, MapEditor, Tool};
use crate::board::{Canvas, Lattice, Mark, Placed};
use crate::env::Env;
use crate::theme::Theme;
use crate::widgets::is_covered;

/// Below this many points a cell's number cannot be seen, so it is not counted.
const SMALLEST_NUMBERED: f32 = 4.0;

impl MapEditor {
    /// Reads this frame's input and paints the board in `area`.
    pub(super) fn canvas(&mut self, ui: &mut Ui, env: &mut Env, area: Rect) -> Lattice {
        let size_before = self.board.lattice().map(|lattice| lattice.stage.size);
        let mut placed = self.board.place(ui, area, self.editor().size());
        self.read_input(ui, env, &placed);
        if !self.is_drawing {
            self.follow_solver(env);
        }
        self.measure.follow(&self.document.editor, &env.waker);
        let size = self.editor().size();
        self.cursor =
            size.step(Coord::default(), self.cursor.row() as isize, self.cursor.col() as isize);
        if size_before.is_some_and(|before| before != size) {
            // A board that has outgrown the window would otherwise show its empty middle.
            self.board.set_size(size);
            self.board.reveal(self.cursor);
        }
        self.board.refit(&mut placed, size);
        self.paint(ui, env, &placed);
        placed.lattice
    }

    fn read_input(&mut self, ui: &Ui, env: &mut Env, placed: &Placed) {
        // A menu or a sheet is open, and the click that closes it must not draw.
        if is_covered(ui) {
            return self.lift_brush();
        }
        let has_keys = placed.take_the_keyboard(ui);
        for event in ui.input(|input| input.events.clone()) {
            match event {
                _ if placed.panned => self.lift_brush(),
                Event::PointerButton { pos, button, pressed: true, .. }
                    if placed.is_exposed_at(ui, pos) =>
                {
                    placed.response.request_focus();
                    placed.lattice.cell_at(pos).into_iter().for_each(|at| self.press(at, button));
                }
                Event::PointerButton { pressed: false, .. } | Event::WindowFocused(false) => {
                    self.lift_brush();
                }
                Event::PointerMoved(to) => self.drag(&placed.lattice, to),
                _ => {}
            }
        }
        if let Some(at) = placed.activated_cell(ui) {
            self.press(at, PointerButton::Primary);
            self.lift_brush();
        }
        let is_typing = ui.text_edit_focused();
        for action in KEYS.pressed(ui, Action::repeats) {
            let is_ours = match action {
                Action::Save | Action::SaveAs | Action::New | Action::Open => true,
                Action::Back => !self.was_typing,
                Action::Test if is_typing => ui.input(|input| input.key_pressed(Key::F5)),
                _ => !is_typing && (has_keys || !action.needs_the_board()),
            };
            if is_ours {
                self.perform(action, ui, env);
            }
        }
    }

    fn press(&mut self, at: Coord, button: PointerButton) {
        (self.cursor, self.shows_cursor) = (at, false);
        let editor = &mut self.document.editor;
        let brush = match (self.tool, button) {
            (Tool::Start, PointerButton::Primary) => {
                self.tool = Tool::Mines;
                return self.toggle_start();
            }
            (Tool::Start, PointerButton::Secondary) => return self.edit(Edit::Start(None)),

            (Tool::Mines, PointerButton::Primary) => editor.brush_at(at),
            (Tool::Mines, PointerButton::Secondary) => Brush::Remove,
            _ => return,
        };
        editor.begin_stroke(at, brush);
        self.is_drawing = true;
    }

    fn drag(&mut self, lattice: &Lattice, to: Pos2) {
        if self.is_drawing {
            // A stroke that leaves the board runs along its edge, so a fast one leaves no gap.
            let inside = lattice.shown_rect().shrink(lattice.cell.min(1.0) / 2.0).clamp(to);
            self.cursor = lattice.cell_at(inside).unwrap_or(self.cursor);
            self.document.editor.extend_stroke(self.cursor);
        } else if let Some(at) = lattice.cell_at(to) {
            (self.cursor, self.shows_cursor) = (at, false);
        }
    }

    pub(super) fn lift_brush(&mut self) {
        self.is_drawing = false;
        self.document.editor.end_stroke();
    }

    fn paint(&mut self, ui: &Ui, env: &Env, placed: &Placed) {
        let editor = &self.document.editor;
        let (size, draft) = (editor.size(), editor.draft());
        let tile = |at| editor.content(at).map_or(Tile::Covered, Tile::from);
        let canvas = if placed.lattice.cell < SMALLEST_NUMBERED {
            let dots = [Tile::Open(0), Tile::UnfoundMine];
            self.board.paint(ui, placed, |at| dots[usize::from(draft.mines[at])])
        } else {
            self.board.paint(ui, placed, tile)
        };
        placed.name_cells(ui, env.text(), Some(self.cursor), tile);
        if let Some(undecided) = self.check.undecided(size) {
            canvas.undecided(placed.response.id.with("undecided"), undecided);
        }
        paint_mirrors(&canvas, Theme::of(ui), editor.symmetry());
        let hovered = placed.response.hover_pos().and_then(|point| placed.lattice.cell_at(point));
        let keyed = (self.shows_cursor && placed.response.has_focus()).then_some(self.cursor);
        match (self.tool, keyed.or(hovered)) {
            (_, None) => {}
            (Tool::Start, Some(at)) => canvas.mark(Mark::Start, [at]),
            (Tool::Mines, Some(at)) => canvas.mark(Mark::Brush, editor.symmetry().images(size, at)),
        }
        if let Some(start) = draft.start {
            canvas.mark(if draft.mines[start] { Mark::Danger } else { Mark::Start }, [start]);
        }
        canvas.mark(Mark::Cursor, keyed);
    }
}

fn paint_mirrors(canvas: &Canvas, theme: &Theme, symmetry: Symmetry) {
    let (middle, shown) = (canvas.lattice.board_rect().center(), canvas.lattice.shown_rect());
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
