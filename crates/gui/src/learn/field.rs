//! The board of a page: paints it, and turns clicks and keys into answers.

use buscaminas_core::pointer::{Button, Input};
use buscaminas_core::rules::{Move, Tile};
use buscaminas_core::text::Text;
use buscaminas_core::tr;
use buscaminas_core::ui::Effect;
use buscaminas_core::ui::learn::{Diagram, LearnAction};
use egui::{Rect, Ui, vec2};

use super::{LearnScreen, keys};
use crate::art::Icon;
use crate::board::{Mark, Placed};
use crate::keys::is_covered;
use crate::theme::Theme;
use crate::widgets::{Chip, centred_column};

/// The room above the board for the count of mines.
const COUNTER: f32 = 30.0;
/// On a board of this many cells, the eye finds a reason's marks with no help.
const MOST_UNDIMMED: usize = 100;

impl LearnScreen {
    pub(super) fn field(
        &mut self,
        ui: &mut Ui,
        text: Text,
        board: &Diagram,
        area: Rect,
    ) -> Vec<LearnAction> {
        let (size, top) = (board.tiles.size(), board.mines_left.map_or(0.0, |_| COUNTER));
        if self.board.geometry().is_none() {
            self.board.follow(board.cursor.map(Effect::Reveal).into_iter().collect());
        }
        let mut placed = self.board.place(ui, area.with_min_y(area.top() + top), size);
        let answers = self.read_input(ui, &placed);
        self.board.refit(&mut placed, size);
        self.paint(ui, board, &placed);
        placed.name_cells(ui, text, board.cursor, |at| board.tiles[at]);
        if let Some(count) = board.mines_left {
            let above = placed.geometry.shown_rect().center_top() - vec2(0.0, COUNTER - 4.0);
            let row = Rect::from_center_size(above, vec2(area.width(), 24.0));
            let chip = Chip::new(
                Icon::MINE,
                tr!(text, "learn-mines-left", count = count),
                Theme::of(ui).ink,
            );
            centred_column(ui, row).add(chip);
        }
        answers
    }

    fn read_input(&mut self, ui: &Ui, placed: &Placed) -> Vec<LearnAction> {
        if is_covered(ui) || placed.panned {
            self.mouse.let_go();
            return Vec::new();
        }
        self.board.read_zoom_keys(ui);
        let (events, ours) = (ui.input(|it| it.events.clone()), |to| placed.is_exposed_at(ui, to));
        let mut inputs: Vec<_> =
            events.iter().filter_map(|event| self.mouse.read(event, ui.time(), ours)).collect();
        if let Some(point) = self.mouse.long_touch(ui) {
            self.mouse.let_go();
            inputs.push((Input::Flag, point));
        }
        let clicks = inputs.iter().filter_map(|&(input, point)| {
            let at = placed.geometry.cell_at(point)?;
            match input {
                Input::Release(Button::Left) => Some(Move::Probe(at)),
                Input::Release(Button::Middle) => Some(Move::Chord(at)),
                Input::Press(Button::Right) | Input::Flag => Some(Move::Mark(at)),
                _ => None,
            }
        });
        let clicks: Vec<_> = clicks.chain(placed.activated_cell(ui).map(Move::Probe)).collect();
        let pressed = keys::pressed(ui, !placed.take_the_keyboard(ui));
        let steers = |action: &LearnAction| {
            matches!(action, LearnAction::Cursor(_) | LearnAction::Probe | LearnAction::Mark)
        };
        self.is_on_keys = (self.is_on_keys || pressed.iter().any(steers)) && clicks.is_empty();
        pressed.into_iter().chain(clicks.into_iter().map(LearnAction::Move)).collect()
    }

    fn paint(&mut self, ui: &Ui, board: &Diagram, placed: &Placed) {
        let Diagram { tiles, ticked, highlight, .. } = board;
        // A ticked cell looks open, so that the covered ones around a number are easy to count.
        let tile = |at| if ticked.contains(&at) { Tile::Open(0) } else { tiles[at] };
        let mut canvas = self.board.paint(ui, placed, tile);
        if let Some(odds) = &board.odds {
            canvas.odds(placed.response.id.with("odds"), tile, |at| odds.get(at));
        }
        if highlight.area.is_some() || tiles.size().cells() > MOST_UNDIMMED {
            canvas.dim_around(highlight);
        }
        canvas.mark(Mark::Tick, ticked.iter().copied());
        canvas.reason(highlight, tile);
        canvas.mark(Mark::Wrong, highlight.played);
        if board.cursor.is_some() {
            canvas.mark(Mark::Hover, placed.hovered().filter(|&at| tile(at).can_be_probed()));
        }
        let shows_cursor = self.is_on_keys && placed.response.has_focus();
        canvas.mark(
            Mark::Cursor,
            board.cursor.filter(|&at| shows_cursor && Some(at) != highlight.played),
        );
    }
}
