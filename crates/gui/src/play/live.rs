//! The live figures: in a column beside the board, or in a narrow window in a row under it.

use buscaminas_core::ui::Figure;
use egui::{Rect, Ui, vec2};

use super::Areas;
use crate::widgets::{self, CONTROL_HEIGHT};

const COLUMN: f32 = 84.0;
/// From the board's cells to the figures.
const GAP: f32 = 22.0;
const ROW: f32 = 320.0;

/// The part of the board's area that the figures leave.
pub(super) fn leave_room(&Areas { board, is_narrow, .. }: &Areas) -> Rect {
    match is_narrow {
        true => board.with_max_y(board.bottom() - CONTROL_HEIGHT - 6.0),
        false => board.with_max_x(board.right() - COLUMN),
    }
}

pub(super) fn show(ui: &mut Ui, figures: Vec<Figure>, areas: &Areas, cells: Rect) {
    let (rect, across) = if areas.is_narrow {
        let corner = cells.center_bottom() + vec2(24.0 - ROW / 2.0, 14.0);
        (Rect::from_min_size(corner.round(), vec2(ROW, CONTROL_HEIGHT)), figures.len())
    } else {
        let corner = cells.right_top() + vec2(GAP, 0.0);
        (Rect::from_min_size(corner.round(), vec2(COLUMN, cells.height())), 1)
    };
    widgets::tiles(&mut widgets::column(ui, rect), across, figures);
}
