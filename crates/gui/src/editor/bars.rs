//! The rows of buttons around the board.

use buscaminas_core::editor::{Flip, Symmetry, Turn};
use buscaminas_core::rules::Way;
use buscaminas_core::text::Text;
use buscaminas_core::tr;
use buscaminas_core::ui::editor::{Action, Tool};
use egui::{Id, Rect, Response, Ui};

use super::Control::{self, Do};
use super::{EditorScreen, KEYS, advice};
use crate::art::Icon;
use crate::board::{Geometry, Zoom};
use crate::theme::{self, Theme};
use crate::widgets::{self, Button, CONTROL_HEIGHT, MenuItem, Page, menu_rule};

/// Names the main menu, so that a key can open it.
pub(super) fn menu_id() -> Id {
    Id::unique("editor menu")
}

/// What a button of the tool bar does.
#[derive(Clone, Copy)]
enum Slot {
    Does(Control),
    MirrorMenu,
    ArrangeMenu,
}

impl EditorScreen {
    pub(super) fn title_bar(&self, ui: &mut Ui, text: Text, page: &Page) -> Option<Control> {
        let button = |action, icon| (action, KEYS.button(text, action, icon));
        let tool = |control, icon| KEYS.button(text, control, icon).icon_only(true).quiet();
        let history = |action, icon| {
            (Do(action), tool(Do(action), icon).enabled(self.state.is_enabled(action)))
        };
        let mut row = page.buttons(ui, 140.0);
        let picked = main_menu(&row.add(tool(Control::Menu, Icon::MENU)), text);
        let buttons = vec![
            (Do(Action::Test), button(Do(Action::Test), Icon::PLAY).1.primary()),
            button(Do(Action::Save), Icon::SAVE),
            history(Action::Redo, Icon::REDO),
            history(Action::Undo, Icon::UNDO),
        ];
        let clicked = widgets::fitted_buttons(&mut row, buttons);
        let document = self.state.document();
        let state = document.save_state(text).unwrap_or_else(|| tr!(text, "do-editor"));
        let back = button(Control::Back, Icon::BACK).1;
        let leaves = page.title(ui, &row, back, &document.title(text), &state);
        picked.or(clicked).or(leaves.then_some(Control::Back))
    }

    pub(super) fn tool_bar(&self, ui: &mut Ui, text: Text, page: &Page) -> Option<Control> {
        let (editor, rect) =
            (self.editor(), page.body.with_max_y(page.body.top() + CONTROL_HEIGHT));
        let does = |action, icon| (Slot::Does(action), KEYS.button(text, action, icon).quiet());
        let tool = |tool, icon| {
            let (slot, button) = does(Do(Action::Tool(tool)), icon);
            (slot, button.selected(self.state.tool() == tool))
        };
        let mirror = does(Do(Action::NextMirror), Icon::MIRROR).1;
        let mut slots = vec![
            tool(Tool::Mines, Icon::MINE),
            tool(Tool::Start, Icon::TARGET),
            (Slot::MirrorMenu, mirror.selected(editor.symmetry() != Symmetry::None)),
            does(Do(Action::Resize), Icon::RESIZE),
            does(Do(Action::Scatter), Icon::DICE),
            does(Do(Action::Clear), Icon::TRASH),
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
        geometry: &Geometry,
    ) -> Option<Control> {
        let mut row = widgets::row_from_right(ui, rect);
        row.spacing_mut().item_spacing.x = 0.0;
        let is_large = geometry.invites_zoom();
        let zooms = Zoom::BUTTONS.into_iter().rev().filter(|_| is_large).map(|(zoom, icon)| {
            (
                Control::Zoom(zoom),
                KEYS.button(text, Control::Zoom(zoom), icon).icon_only(true).quiet(),
            )
        });
        let asked = widgets::fitted_buttons(&mut row, zooms.collect());
        row.add_space(8.0);
        widgets::caption(
            &mut row,
            format!("{} · {}", self.state.cursor(), text.say(&self.editor().size())),
        );
        let room = rect.with_min_x(rect.left() + 4.0).with_max_x(row.min_rect().left() - 12.0);
        widgets::line(
            ui,
            room,
            &advice(self.state.tool(), text),
            theme::body(12.5),
            Theme::of(ui).faint_ink,
        );
        asked
    }
}

/// The edits that move the whole drawing.
fn arrangements(text: Text) -> [(Control, Icon, String); 8] {
    let named = |action: Control, icon| (action, icon, text.say(&action));
    [
        named(Do(Action::Flip(Flip::LeftRight)), Icon::FLIP_ACROSS),
        named(Do(Action::Flip(Flip::TopBottom)), Icon::FLIP_DOWN),
        named(Do(Action::Rotate(Turn::Anticlockwise)), Icon::TURN_LEFT),
        named(Do(Action::Rotate(Turn::Clockwise)), Icon::TURN_RIGHT),
        (Do(Action::Shift(Way::Left)), Icon::BACK, tr!(text, "editor-shift-left")),
        (Do(Action::Shift(Way::Up)), Icon::ARROW_UP, tr!(text, "editor-shift-up")),
        (Do(Action::Shift(Way::Down)), Icon::ARROW_DOWN, tr!(text, "editor-shift-down")),
        (Do(Action::Shift(Way::Right)), Icon::ARROW_RIGHT, tr!(text, "editor-shift-right")),
    ]
}

fn arrange_menu(button: &Response, text: Text) -> Option<Control> {
    widgets::pick(button, 300.0, || {
        arrangements(text).map(|(action, icon, name)| {
            (action, MenuItem::new(icon, name).detail(KEYS.name(text, action)))
        })
    })
}

fn mirror_menu(button: &Response, text: Text, chosen: Symmetry) -> Option<Control> {
    widgets::pick(button, 210.0, || {
        Symmetry::ALL.map(|symmetry| {
            let tick = (symmetry == chosen).then_some(Icon::CHECK);
            (Do(Action::Mirror(symmetry)), MenuItem::new(tick, text.say(&symmetry)))
        })
    })
}

fn main_menu(button: &Response, text: Text) -> Option<Control> {
    let groups: [&[_]; 3] = [
        &[
            (Do(Action::New), Icon::PLUS),
            (Control::Open, Icon::FOLDER),
            (Control::Library, Icon::GRID),
        ],
        &[
            (Do(Action::SaveAs), Icon::SAVE),
            (Do(Action::Rename), Icon::PENCIL),
            (Do(Action::CopyCode), Icon::SHARE),
        ],
        &[(Control::Help, Icon::KEYBOARD)],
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
