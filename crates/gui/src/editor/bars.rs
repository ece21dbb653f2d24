//! The rows of buttons around the board.

use buscaminas_core::editor::{Flip, Symmetry, Turn};
use buscaminas_core::rules::Way;
use buscaminas_core::text::Text;
use buscaminas_core::tr;
use egui::{Id, Rect, Response, Ui};

use super::{Action, KEYS, MapEditor, Tool};
use crate::art::Icon;
use crate::board::{Lattice, Zoom};
use crate::theme::{self, Theme};
use crate::widgets::{self, Button, CONTROL_HEIGHT, MenuItem, Page, menu_rule};

/// Names the main menu, so that a key can open it.
pub(super) fn menu_id() -> Id {
    Id::unique("editor menu")
}

/// What a button of the tool bar does.
#[derive(Clone, Copy)]
enum Slot {
    Does(Action),
    MirrorMenu,
    ArrangeMenu,
}

impl MapEditor {
    pub(super) fn title_bar(&self, ui: &mut Ui, text: Text, page: &Page) -> Option<Action> {
        let editor = self.editor();
        let button = |action, icon| (action, KEYS.button(text, action, icon));
        let tool = |action, icon, enabled| {
            (action, KEYS.button(text, action, icon).icon_only(true).quiet().enabled(enabled))
        };
        let mut row = page.buttons(ui, 140.0);
        let picked = main_menu(&row.add(tool(Action::Menu, Icon::MENU, true).1), text);
        let buttons = vec![
            (Action::Test, button(Action::Test, Icon::PLAY).1.primary()),
            button(Action::Save, Icon::SAVE),
            tool(Action::Redo, Icon::REDO, editor.can_redo()),
            tool(Action::Undo, Icon::UNDO, editor.can_undo()),
        ];
        let clicked = widgets::fitted_buttons(&mut row, buttons);
        let state = match (editor.has_unsaved_changes(), self.document.file_name()) {
            (true, _) => tr!(text, "editor-unsaved"),
            (false, Some(file)) => tr!(text, "editor-saved-in", file = file),
            (false, None) => tr!(text, "do-editor"),
        };
        let back = button(Action::Back, Icon::BACK).1;
        let leaves = page.title(ui, &row, back, &self.document.title(text), &state);
        picked.or(clicked).or(leaves.then_some(Action::Back))
    }

    pub(super) fn tool_bar(&self, ui: &mut Ui, text: Text, page: &Page) -> Option<Action> {
        let (editor, rect) =
            (self.editor(), page.body.with_max_y(page.body.top() + CONTROL_HEIGHT));
        let does = |action, icon| (Slot::Does(action), KEYS.button(text, action, icon).quiet());
        let tool = |tool, icon| {
            let (slot, button) = does(Action::Tool(tool), icon);
            (slot, button.selected(self.tool == tool))
        };
        let mirror = does(Action::NextMirror, Icon::MIRROR).1;
        let mut slots = vec![
            tool(Tool::Mines, Icon::MINE),
            tool(Tool::Start, Icon::TARGET),
            (Slot::MirrorMenu, mirror.selected(editor.symmetry() != Symmetry::None)),
            does(Action::Resize, Icon::RESIZE),
            does(Action::Scatter, Icon::DICE),
            does(Action::Clear, Icon::TRASH),
        ];
        let mut asked = None;
        let mut right = widgets::row_from_right(ui, rect);
        right.spacing_mut().item_spacing.x = 0.0;
        if page.is_narrow {
            slots.push((Slot::ArrangeMenu, Button::tool(Icon::MOVE, tr!(text, "editor-arrange"))));
        } else {
            for (action, icon, name) in arrangements(text).into_iter().rev() {
                let button = Button::tool(icon, name).key(KEYS.name(text, action));
                asked = asked.or(right.add(button).clicked().then_some(action));
            }
        }
        let mut left = widgets::row_from_left(ui, rect.with_max_x(right.min_rect().left()));
        left.spacing_mut().item_spacing.x = 3.0;
        widgets::fit(&left, left.available_width(), &mut slots);
        for (slot, button) in slots {
            let response = left.add(button);
            asked = asked.or(match slot {
                Slot::Does(action) => response.clicked().then_some(action),
                Slot::MirrorMenu => mirror_menu(&response, text, editor.symmetry()),
                Slot::ArrangeMenu => arrange_menu(&response, text),
            });
        }
        asked
    }

    /// How to use the tool, where the cursor is, and the zoom of a large board.
    pub(super) fn status_bar(
        &self,
        ui: &mut Ui,
        text: Text,
        rect: Rect,
        lattice: &Lattice,
    ) -> Option<Action> {
        let mut row = widgets::row_from_right(ui, rect);
        row.spacing_mut().item_spacing.x = 0.0;
        let is_large = lattice.invites_zoom();
        let zooms = Zoom::BUTTONS.into_iter().rev().filter(|_| is_large).map(|(zoom, icon)| {
            (
                Action::Zoom(zoom),
                KEYS.button(text, Action::Zoom(zoom), icon).icon_only(true).quiet(),
            )
        });
        let asked = widgets::fitted_buttons(&mut row, zooms.collect());
        row.add_space(8.0);
        widgets::caption(
            &mut row,
            format!("{} · {}", self.cursor, text.say(&self.editor().size())),
        );
        let room = rect.with_min_x(rect.left() + 4.0).with_max_x(row.min_rect().left() - 12.0);
        widgets::line(
            ui,
            room,
            &self.tool.advice(text),
            theme::body(12.5),
            Theme::of(ui).faint_ink,
        );
        asked
    }
}

/// The edits that move the whole drawing.
fn arrangements(text: Text) -> [(Action, Icon, String); 8] {
    let named = |action: Action, icon| (action, icon, text.say(&action));
    [
        named(Action::Flip(Flip::LeftRight), Icon::FLIP_ACROSS),
        named(Action::Flip(Flip::TopBottom), Icon::FLIP_DOWN),
        named(Action::Rotate(Turn::Anticlockwise), Icon::TURN_LEFT),
        named(Action::Rotate(Turn::Clockwise), Icon::TURN_RIGHT),
        (Action::Shift(Way::Left), Icon::BACK, tr!(text, "editor-shift-left")),
        (Action::Shift(Way::Up), Icon::ARROW_UP, tr!(text, "editor-shift-up")),
        (Action::Shift(Way::Down), Icon::ARROW_DOWN, tr!(text, "editor-shift-down")),
        (Action::Shift(Way::Right), Icon::ARROW_RIGHT, tr!(text, "editor-shift-right")),
    ]
}

fn arrange_menu(button: &Response, text: Text) -> Option<Action> {
    widgets::pick(button, 300.0, || {
        arrangements(text).map(|(action, icon, name)| {
            (action, MenuItem::new(icon, name).detail(KEYS.name(text, action)))
        })
    })
}

fn mirror_menu(button: &Response, text: Text, chosen: Symmetry) -> Option<Action> {
    widgets::pick(button, 210.0, || {
        Symmetry::ALL.map(|symmetry| {
            let tick = (symmetry == chosen).then_some(Icon::CHECK);
            (Action::Mirror(symmetry), MenuItem::new(tick, text.say(&symmetry)))
        })
    })
}

fn main_menu(button: &Response, text: Text) -> Option<Action> {
    let groups: [&[_]; 3] = [
        &[(Action::New, Icon::PLUS), (Action::Open, Icon::FOLDER), (Action::Library, Icon::GRID)],
        &[
            (Action::SaveAs, Icon::SAVE),
            (Action::Rename, Icon::PENCIL),
            (Action::CopyCode, Icon::SHARE),
        ],
        &[(Action::Help, Icon::KEYBOARD)],
    ];
    let mut picked = None;
    widgets::menu_with_id(menu_id(), button, 290.0, |ui| {
        for (index, group) in groups.into_iter().enumerate() {
            if index > 0 {
                menu_rule(ui);
            }
            for &(action, icon) in group {
                picked =
                    picked.or(ui.add(KEYS.item(text, action, icon)).clicked().then_some(action));
            }
        }
    });
    picked
}
