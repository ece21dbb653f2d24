//! Sharing the screen between the board, its figures and its messages.
//!
//! Only the screen's size and the board's have a say, so nothing moves when a message appears.

use buscaminas_core::rules::{Coord, Size};
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};

use super::{Scale, Viewport};
use crate::canvas::extent;

const MIN_PANEL: u16 = 30;
const MAX_PANEL: u16 = 46;
/// The rows that a panel's figures and a long message need.
const PANEL_ROWS: u16 = 21;
/// Between the board's border and the panel.
const GUTTER: u16 = 3;
/// Right of the panel.
const MARGIN: u16 = 1;
/// Left of the border, for the numbers of the rows.
const RULER: u16 = 3;
/// The width from which a board that scrolls anyway gives up columns for a panel.
const WIDE_SCREEN: u16 = 130;
/// The rows under the board that a larger scale must leave.
const MESSAGE_ROWS: u16 = 4;
const MAX_MESSAGE_ROWS: u16 = 8;
const MIN_STATUS: u16 = 64;
const MAX_MESSAGE: u16 = 100;

#[derive(Clone, Debug)]
pub(crate) struct Stage {
    pub viewport: Viewport,
    /// The border, unless the screen is too small for anything but cells.
    pub frame: Option<Rect>,
    pub side: Side,
}

/// Where the figures and messages go.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Side {
    Panel(Rect),
    /// A line above the board, and a few below it.
    Lines {
        status: Rect,
        message: Rect,
    },
}

impl Stage {
    pub(super) fn new(area: Rect, board: Size, zoom: Option<Scale>, corner: Coord) -> Self {
        if area.width < 10 || area.height < 5 {
            let cells =
                area.centered(Length(2 * extent(board.cols())), Length(extent(board.rows())));
            let side = Side::Lines { status: Rect::ZERO, message: Rect::ZERO };
            return Self {
                viewport: Viewport::new(cells, Scale::Small, board, corner),
                frame: None,
                side,
            };
        }
        let plan = |scale| Plan { area, board, scale, corner };
        let fitting = Scale::ALL.into_iter().rev().map(plan).find(Plan::is_comfortable);
        let plan = zoom.map(plan).or(fitting).unwrap_or(plan(Scale::Small));
        if plan.wants_panel() { plan.with_panel() } else { plan.with_lines() }
    }

    /// The largest scale at which the whole board fits beside a panel.
    pub(super) fn scale_with_panel(area: Rect, board: Size) -> Option<Scale> {
        let plan = |scale| Plan { area, board, scale, corner: Coord::default() };
        Scale::ALL.into_iter().rfind(|&scale| plan(scale).fits_with_panel())
    }
}

struct Plan {
    area: Rect,
    board: Size,
    scale: Scale,
    corner: Coord,
}

impl Plan {
    /// The columns of border and padding. Larger cells end in a gap, which pads their right.
    fn trim(&self) -> u16 {
        if self.scale == Scale::Small { 4 } else { 3 }
    }

    /// The size of the border around as many cells as fit in `width` by `height`.
    fn frame_within(&self, width: u16, height: u16) -> (u16, u16) {
        let fit = |room: u16, trim: u16, side: u16, cells: usize| {
            (room.saturating_sub(trim) / side).clamp(1, extent(cells)) * side + trim
        };
        (
            fit(width, self.trim(), self.scale.width(), self.board.cols()),
            fit(height, 2, self.scale.height(), self.board.rows()),
        )
    }

    fn whole(&self) -> (u16, u16) {
        self.frame_within(u16::MAX, u16::MAX)
    }

    fn fits_lines(&self, message_rows: u16) -> bool {
        let (width, height) = self.whole();
        width <= self.area.width && 1 + height + message_rows <= self.area.height
    }

    fn leaves_panel(&self) -> bool {
        RULER + self.whole().0 + GUTTER + MIN_PANEL + MARGIN <= self.area.width
    }

    fn fits_with_panel(&self) -> bool {
        self.leaves_panel() && self.whole().1 <= self.area.height
    }

    fn is_comfortable(&self) -> bool {
        self.fits_lines(MESSAGE_ROWS) || self.fits_with_panel()
    }

    fn wants_panel(&self) -> bool {
        let scrolls_across = self.whole().0 > self.area.width;
        let has_width = self.leaves_panel() || scrolls_across && self.area.width >= WIDE_SCREEN;
        has_width && self.area.height >= 10
    }

    fn with_panel(&self) -> Stage {
        let room = self.area.width - RULER - GUTTER - MARGIN;
        let (width, height) = self.frame_within(room - MIN_PANEL, self.area.height);
        let panel_width = room.saturating_sub(width).min(MAX_PANEL);
        let widths = [RULER, width, GUTTER, panel_width, MARGIN];
        let both = self.area.centered(Length(widths.iter().sum()), Length(height.max(PANEL_ROWS)));
        let [_, frame, _, panel, _] = both.layout(&Layout::horizontal(widths));
        let frame = Rect { height: height.min(both.height), ..frame };
        self.stage(frame, Side::Panel(Rect { height: self.area.bottom() - both.y, ..panel }))
    }

    fn with_lines(&self) -> Stage {
        let kept =
            if self.fits_lines(1) { 1 } else { (self.area.height / 6).clamp(1, MESSAGE_ROWS) };
        let (width, height) = self.frame_within(self.area.width, self.area.height - 1 - kept);
        let all = self.area.centered_vertically(Length(1 + height + MAX_MESSAGE_ROWS));
        let rows: [Rect; 3] = all.layout(&Layout::vertical([Length(1), Length(height), Fill(1)]));
        let widths = [width.max(MIN_STATUS) - 2, width, MAX_MESSAGE.min(all.width - 2)];
        let [status, frame, message] =
            std::array::from_fn(|part| rows[part].centered_horizontally(Length(widths[part])));
        self.stage(frame, Side::Lines { status, message })
    }

    fn stage(&self, frame: Rect, side: Side) -> Stage {
        let (width, height) =
            (frame.width.saturating_sub(self.trim()), frame.height.saturating_sub(2));
        let cells = Rect::new(frame.x + 2, frame.y + 1, width, height);
        Stage {
            viewport: Viewport::new(cells, self.scale, self.board, self.corner),
            frame: Some(frame),
            side,
        }
    }
}

#[cfg(test)]
mod tests {
    use buscaminas_core::rules::Level;

    use super::*;

    fn viewport(level: Level, width: u16, height: u16) -> Viewport {
        // The key reminder has the last row.
        let area = Rect::new(0, 0, width, height - 1);
        Stage::new(area, level.spec().size(), None, Coord::default()).viewport
    }

    #[test]
    fn every_level_fits_whole_in_80_by_24() {
        assert!(Level::ALL.into_iter().all(|level| viewport(level, 80, 24).is_whole()));
    }

    #[test]
    fn cells_grow_when_there_is_room() {
        let scales =
            [(80, 24), (130, 40), (230, 60)].map(|(w, h)| viewport(Level::Expert, w, h).scale);
        assert_eq!(scales, Scale::ALL);
    }
}
