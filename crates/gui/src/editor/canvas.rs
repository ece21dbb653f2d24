//! The board of the draft: drawing on it with the pointer and the keys, and painting it.

use buscaminas_core::editor::Symmetry;
use buscaminas_core::pointer::Button;
use buscaminas_core::rules::Tile;
use buscaminas_core::ui::editor::{EditorAction as Action, Tool};
use egui::{Event, Pos2, Rect, Shape, Stroke, Ui, Vec2};

use super::EditorScreen;
use super::keys::{self, Focus};
use crate::board::{Canvas, Geometry, Mark, Placed, core_button};
use crate::env::Env;
use crate::keys::is_covered;
use crate::theme::Theme;

/// Below this many points a cell's number cannot be seen, so it is not counted.
const SMALLEST_NUMBERED: f32 = 4.0;

impl EditorScreen {
    /// Reads this frame's input and paints the board in `area`.
    pub(super) fn canvas(&mut self, ui: &mut Ui, env: &mut Env, area: Rect) -> Geometry {
        let mut placed = self.board.place(ui, area, self.editor().size());
        self.read_input(ui, env, &placed);
        self.update(env);
        self.board.refit(&mut placed, self.editor().size());
        self.paint(ui, env, &placed);
        placed.geometry
    }

    fn read_input(&mut self, ui: &Ui, env: &mut Env, placed: &Placed) {
        // A menu or a sheet is open, and the click that closes it must not draw.
        if is_covered(ui) {
            return self.state.release();
        }
        let focus = match placed.take_the_keyboard(ui) {
            true => Focus::Board,
            false if ui.text_edit_focused() => Focus::Field,
            false => Focus::Button,
        };
        if focus != Focus::Field {
            self.board.read_zoom_keys(ui);
        }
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
                        self.state.press(at, button);
                    }
                }
                Event::PointerButton { pressed: false, .. } | Event::WindowFocused(false) => {
                    self.state.release();
                }
                Event::PointerMoved(to) => self.drag(&placed.geometry, to),
                _ => match keys::action(&event, focus) {
                    Some(Action::Back) if self.was_typing => {}
                    Some(Action::Back) if self.state.check(Action::Cancel).is_ok() => {
                        self.perform(Action::Cancel, env);
                    }
                    Some(action) => self.perform(action, env),
                    None => {}
                },
            }
        }
        if let Some(at) = placed.activated_cell(ui) {
            self.state.press(at, Button::Left);
            self.state.release();
        }
    }

    fn drag(&mut self, geometry: &Geometry, to: Pos2) {
        // A stroke that leaves the board runs along its edge, so a fast one leaves no gap.
        let inside = geometry.shown_rect().shrink(geometry.cell.min(1.0) / 2.0);
        let to = if self.state.is_drawing() { inside.clamp(to) } else { to };
        if let Some(at) = geometry.cell_at(to) {
            self.state.point_at(at);
        }
    }

    fn paint(&mut self, ui: &Ui, env: &Env, placed: &Placed) {
        let editor = self.state.editor();
        let (size, draft) = (editor.size(), editor.draft());
        let tile = |at| self.state.tile(at);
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
        canvas.mark(Mark::Given, draft.given.iter().copied());
        if let Some(mended) = self.state.mended() {
            canvas.mark(Mark::Vacated, mended.moved_from.iter().copied());
            canvas.mark(Mark::Target, mended.given.iter().chain(&mended.moved_to).copied());
        }
        paint_mirrors(&canvas, Theme::of(ui), editor.symmetry());
        let keyed = (!self.state.follows_pointer() && placed.response.has_focus())
            .then_some(self.state.cursor());
        match (self.state.tool(), keyed.or(placed.hovered())) {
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
