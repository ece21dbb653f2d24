//! Writing `.mine`: `COLUMNSxROWSxMINES`, then a flag for each mine. `typed` reads it.

use crate::rules::Layout;

pub(in crate::map) fn write(layout: &Layout) -> String {
    let size = layout.size();
    let mut text = format!("{}x{}x{}\n", size.cols(), size.rows(), layout.mines());
    text.extend(super::rows(&layout.mine_grid(), 'F', 'H').map(|row| row + "\n"));
    text
}
