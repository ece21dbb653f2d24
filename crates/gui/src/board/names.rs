//! The names that a screen reader gives to the board and its cells.

use buscaminas_core::rules::{Coord, Tile};
use buscaminas_core::text::Text;
use buscaminas_core::tr;
use egui::accesskit::{Action, Role};
use egui::{Id, Sense, Ui, WidgetInfo};

use super::Placed;

/// Past this many visible cells, only the one under the cursor is named.
const MOST_NAMED: usize = 2500;

impl Placed {
    /// Names the board and its visible cells. It costs nothing unless a screen reader is listening.
    pub(crate) fn name_cells(
        &self,
        ui: &Ui,
        text: Text,
        cursor: Option<Coord>,
        tile: impl Fn(Coord) -> Tile,
    ) {
        if !ui.has_accesskit_node(self.response.id) {
            return;
        }
        let name = tr!(text, "board-name", size = text.say(&self.geometry.stage.size));
        self.response.widget_info(|| WidgetInfo::labeled(Role::Grid, true, &name));
        let span = self.geometry.visible();
        let all = (span.cells() <= MOST_NAMED).then(|| span.coords()).into_iter().flatten();
        for at in all.filter(|&at| Some(at) != cursor).chain(cursor) {
            let [row, col] = at.one_based();
            let name = tr!(text, "cell-name", row = row, col = col, tile = text.say(&tile(at)));
            let cell = ui.interact(self.geometry.cell_rect(at), self.cell_id(at), Sense::hover());
            cell.widget_info(|| WidgetInfo::labeled(Role::GridCell, true, &name));
            ui.accesskit_node_builder(cell.id, |node| node.add_action(Action::Click));
        }
        if let Some(at) = cursor {
            let cell = self.cell_id(at).accesskit_id();
            ui.accesskit_node_builder(self.response.id, |node| node.set_active_descendant(cell));
        }
    }

    /// The cell that a screen reader asked to click in this frame.
    pub(crate) fn activated_cell(&self, ui: &Ui) -> Option<Coord> {
        let target = ui.input(|input| {
            input.events.iter().find_map(|event| match event {
                egui::Event::AccessKitActionRequest(request) if request.action == Action::Click => {
                    Some(request.target_node)
                }
                _ => None,
            })
        })?;
        self.geometry.visible().coords().find(|&at| self.cell_id(at).accesskit_id() == target)
    }

    fn cell_id(&self, at: Coord) -> Id {
        self.response.id.with(at)
    }
}
