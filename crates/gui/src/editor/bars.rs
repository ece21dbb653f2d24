//! The rows of buttons around the board.

use buscaminas_core::editor::{Flip, Symmetry, Turn};
use buscaminas_core::rules::Way;
use buscaminas_core::text::Text;
use buscaminas_core::tr;
use buscaminas_core::ui::editor::{EditorAction as Action, Tool};
use egui::{Rect, Response, Ui};

use super::{EditorScreen, KEYS};
use crate::art::Icon;
use crate::board::{Geometry, Zoom};
use crate::theme::{self, Theme};
use crate::widgets::{self, Button, CONTROL_HEIGHT, MenuItem, Page};

const MAIN_MENU: &[&[(Action, Icon)]] = &[
    &[(Action::New, Icon::PLUS), (Action::Open, Icon::FOLDER), (Action::Library, Icon::GRID)],
    &[(Action::SaveAs, Icon::SAVE), (Action::Rename, Icon::PENCIL)],
    &[(Action::Help, Icon::KEYBOARD)],
];

/// The edits that move the whole drawing.
const ARRANGEMENTS: [(Action, Icon); 8] = [
    (Action::Flip(Flip::LeftRight), Icon::FLIP_ACROSS),
    (Action::Flip(Flip::TopBottom), Icon::FLIP_DOWN),
    (Action::Rotate(Turn::Anticlockwise), Icon::TURN_LEFT),
    (Action::Rotate(Turn::Clockwise), Icon::TURN_RIGHT),
    (Action::Shift(Way::Left), Icon::BACK),
    (Action::Shift(Way::Up), Icon::ARROW_UP),
    (Action::Shift(Way::Down), Icon::ARROW_DOWN),
    (Action::Shift(Way::Right), Icon::ARROW_RIGHT),
];

/// What a button of the tool bar does.
#[derive(Clone, Copy)]
enum Slot {
    Does(Action),
    MirrorMenu,
    ArrangeMenu,
}

impl EditorScreen {
    pub(super) fn title_bar(&self, ui: &mut Ui, text: Text, page: &Page) -> Option<Action> {
        let (button, check) =
            (|action, icon| KEYS.button(text, action, icon), |action| self.state.check(action));
        let tool =
            |action, icon| (action, KEYS.tool(text, action, icon).checked(check(action), text));
        let mut row = page.buttons(ui, 140.0);
        let picked = widgets::main_menu(&mut row, text, &KEYS, MAIN_MENU, check);
        let buttons = vec![
            (Action::Test, button(Action::Test, Icon::PLAY).primary()),
            (Action::Save, button(Action::Save, Icon::SAVE)),
            tool(Action::CopyCode, Icon::SHARE),
            tool(Action::Redo, Icon::REDO),
            tool(Action::Undo, Icon::UNDO),
        ];
        let clicked = widgets::fitted_buttons(&mut row, buttons);
        let state = self.state.save_state(text).unwrap_or_else(|| tr!(text, "do-editor"));
        let back = button(Action::Back, Icon::BACK);
        let leaves = page.title(ui, &row, back, &self.state.title(text), &state);
        picked.or(clicked).or(leaves.then_some(Action::Back))
    }

    pub(super) fn tool_bar(&self, ui: &mut Ui, text: Text, page: &Page) -> Option<Action> {
        let (editor, rect) =
            (self.editor(), page.body.with_max_y(page.body.top() + CONTROL_HEIGHT));
        let does = |action, icon| (Slot::Does(action), KEYS.button(text, action, icon).quiet());
        let tool = |tool, icon| {
            let (slot, button) = does(Action::Tool(tool), icon);
            (slot, button.selected(self.state.tool() == tool))
        };
        let mirror = does(Action::NextMirror, Icon::MIRROR).1;
        let mut slots = vec![
            tool(Tool::Mines, Icon::MINE),
            tool(Tool::Given, Icon::GIVEN),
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
            for (action, icon) in ARRANGEMENTS.into_iter().rev() {
                let button = KEYS.tool(text, action, icon);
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
    pub(super) fn status_bar(&mut self, ui: &mut Ui, text: Text, rect: Rect, geometry: &Geometry) {
        let mut row = widgets::row_from_right(ui, rect);
        row.spacing_mut().item_spacing.x = 0.0;
        if geometry.invites_zoom() {
            let buttons = Zoom::buttons(text).into_iter().rev().collect();
            widgets::fitted_buttons(&mut row, buttons)
                .into_iter()
                .for_each(|zoom| self.board.look(zoom));
        }
        row.add_space(8.0);
        widgets::caption(
            &mut row,
            format!("{} · {}", self.state.cursor(), text.say(&self.editor().size())),
        );
        let room = rect.with_min_x(rect.left() + 4.0).with_max_x(row.min_rect().left() - 12.0);
        widgets::line(ui, room, &self.advice(text), theme::body(12.5), Theme::of(ui).faint_ink);
    }
}

fn arrange_menu(button: &Response, text: Text) -> Option<Action> {
    widgets::pick(button, 300.0, || {
        ARRANGEMENTS.map(|(action, icon)| (action, KEYS.item(text, action, icon)))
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
