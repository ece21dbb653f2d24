//! Cutting up the screen. Nothing here fails, however little room there is.

use ratatui::layout::Rect;

pub(crate) fn centred(area: Rect, width: u16, height: u16) -> Rect {
    let (width, height) = (width.min(area.width), height.min(area.height));
    Rect::new(area.x + (area.width - width) / 2, area.y + (area.height - height) / 2, width, height)
}

/// Takes up to `rows` rows off the top of `area`.
pub(crate) fn take_top(area: &mut Rect, rows: u16) -> Rect {
    let top = Rect { height: rows.min(area.height), ..*area };
    (area.y, area.height) = (top.bottom(), area.height - top.height);
    top
}

/// Takes up to `rows` rows off the bottom of `area`.
pub(crate) fn take_bottom(area: &mut Rect, rows: u16) -> Rect {
    let height = rows.min(area.height);
    area.height -= height;
    Rect { y: area.bottom(), height, ..*area }
}

/// Takes up to `columns` columns off the left of `area`.
pub(crate) fn take_left(area: &mut Rect, columns: u16) -> Rect {
    let left = Rect { width: columns.min(area.width), ..*area };
    (area.x, area.width) = (left.right(), area.width - left.width);
    left
}

/// A count of rows or columns, which on no screen comes near the limit.
pub(crate) fn extent(count: usize) -> u16 {
    count.min(usize::from(u16::MAX / 4)) as u16
}
