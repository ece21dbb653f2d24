//! The map editor: its keys, its layout and its picture.

mod bars;
mod canvas;
mod dialogs;
mod keys;
mod panel;

use std::path::Path;

use buscaminas_core::editor::Editor;
use buscaminas_core::map::Map;
use buscaminas_core::text::Text;
use buscaminas_core::tr;
use buscaminas_core::ui::Effect;
use buscaminas_core::ui::editor::{Dialog, EditorAction, MapEditor, Tool};
use dialogs::SaveSheet;
use egui::Ui;
use keys::KEYS;

use crate::board::{BoardView, ZOOM_KEYS};
use crate::env::Env;
use crate::keys::{CURSOR_KEYS, is_covered};
use crate::sheets::HelpSheet;
use crate::widgets::{CONTROL_HEIGHT, Page};

const SIDE_PANEL: f32 = 244.0;
/// What takes the side panel's place, under the board, in a narrow window.
const FOOT_PANEL: f32 = 102.0;
const GAP: f32 = 12.0;

pub(crate) struct EditorScreen {
    pub state: MapEditor,
    board: BoardView,
    /// Whether a text field had the keyboard in the last frame. The Escape that leaves it does no more.
    was_typing: bool,
    dialog: Option<Dialog>,
    /// What [`Dialog::SaveAs`] has chosen so far.
    save_sheet: SaveSheet,
}

impl EditorScreen {
    pub(crate) fn recover(env: &mut Env) -> Self {
        let ((state, failure), mut board) = (MapEditor::recover(&env.app), BoardView::default());
        env.effects.extend(failure);
        if let Some(reminder) = state.reminder(env.text()) {
            env.messages.push(reminder);
        }
        board.show_whole();
        Self { state, board, was_typing: false, dialog: None, save_sheet: SaveSheet::default() }
    }

    pub(crate) fn help(text: Text) -> HelpSheet {
        let keys = [CURSOR_KEYS.help(text), KEYS.help(text), ZOOM_KEYS.help(text)];
        HelpSheet::Board(Some(tr!(text, "editor-help")), keys.concat())
    }

    pub(crate) fn update(&mut self, env: &mut Env) {
        let effects = self.state.update(&env.app);
        self.follow(effects, env);
    }

    pub(crate) fn open(&mut self, map: &Map, file: Option<&Path>, env: &mut Env) {
        let effects = self.state.open(map, file, env.text());
        self.follow(effects, env);
    }

    pub(crate) fn perform(&mut self, action: EditorAction, env: &mut Env) {
        let effects = self.state.perform(action, &mut env.app, env.now);
        self.follow(effects, env);
    }

    pub(crate) fn show(&mut self, ui: &mut Ui, env: &mut Env) {
        let page = Page::of(ui);
        let below = page.body.with_min_y(page.body.top() + CONTROL_HEIGHT + GAP);
        let (stage, panel) = if page.is_narrow {
            let panel = below.with_min_y(below.bottom() - FOOT_PANEL);
            (below.with_max_y(panel.top() - GAP), panel)
        } else {
            let panel = below.with_min_x(below.right() - SIDE_PANEL);
            (
                below
                    .with_max_x(panel.left() - GAP)
                    .with_max_y(below.bottom() - CONTROL_HEIGHT - 4.0),
                panel,
            )
        };

        env.messages.stay_within(stage);
        let geometry = self.canvas(ui, env, stage);
        let status = stage.with_min_y(below.bottom() - CONTROL_HEIGHT).with_max_y(below.bottom());
        let asked = [
            self.title_bar(ui, env.text(), &page),
            self.tool_bar(ui, env.text(), &page),
            self.panel(ui, env.text(), panel, page.is_narrow),
        ];
        if !page.is_narrow {
            self.status_bar(ui, env.text(), status, &geometry);
        }
        for action in asked.into_iter().flatten() {
            self.perform(action, env);
            ui.request_repaint();
        }
        self.was_typing = ui.text_edit_focused() && !is_covered(ui);
        self.show_dialog(ui, env);
    }

    fn editor(&self) -> &Editor {
        self.state.editor()
    }

    fn follow(&mut self, effects: Vec<Effect>, env: &mut Env) {
        // A drawing is looked at whole, however small its cells.
        if effects.iter().any(|effect| matches!(effect, Effect::NewBoard)) {
            self.board.set_size(self.editor().size());
            self.board.show_whole();
        }
        env.effects.extend(self.board.follow(effects));
    }

    /// What the solver's marks mean, or else how to use the tool with the mouse.
    fn advice(&self, text: Text) -> String {
        match (self.state.mended(), self.state.tool()) {
            (_, Tool::Start) => tr!(text, "editor-start-advice"),
            (Some(mended), _) if !mended.moved_to.is_empty() => tr!(text, "editor-moved-advice"),
            (Some(mended), _) if !mended.given.is_empty() => tr!(text, "editor-gave-advice"),
            (_, Tool::Given) => tr!(text, "editor-given-advice"),
            _ => tr!(text, "editor-mines-advice"),
        }
    }
}
