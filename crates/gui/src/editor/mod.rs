//! The map editor: its keys, its layout and its picture.

mod actions;
mod bars;
mod canvas;
mod dialogs;
mod panel;

use actions::{Control, KEYS};
use buscaminas_core::editor::Editor;
use buscaminas_core::text::Text;
use buscaminas_core::tr;
use buscaminas_core::ui::editor::{Action, Document, Event, MapEditor, Tool};
use dialogs::Dialog;
use egui::{Context, Popup, Ui, ViewportCommand};

use crate::board::BoardView;
use crate::env::{Env, Screen};
use crate::library::Library;
use crate::sheets::{OpenSheet, Sheet};
use crate::widgets::{CONTROL_HEIGHT, Page, is_covered};

const SIDE_PANEL: f32 = 244.0;
/// What takes the side panel's place, under the board, in a narrow window.
const FOOT_PANEL: f32 = 102.0;
const GAP: f32 = 12.0;

pub(crate) struct EditorScreen {
    pub state: MapEditor,
    board: BoardView,
    /// Whether a key, and not the pointer, used the cursor last.
    shows_cursor: bool,
    /// Whether a text field had the keyboard in the last frame. The Escape that leaves it does no more.
    was_typing: bool,
    dialog: Option<Dialog>,
}

impl EditorScreen {
    pub(crate) fn recover(env: &mut Env) -> Self {
        let (state, mut board) = (MapEditor::recover(&env.app), BoardView::default());
        if state.editor().has_unsaved_changes() {
            env.messages.remark(tr!(env.text(), "editor-recovered"));
        }
        board.show_whole();
        Self { state, board, shows_cursor: false, was_typing: false, dialog: None }
    }

    /// Draws the screen. An `incoming` map takes the draft's place, once that loses no work.
    pub(crate) fn show(&mut self, ui: &mut Ui, env: &mut Env, incoming: Option<Document>) {
        self.state.enter(&env.app);
        incoming.into_iter().for_each(|document| self.state.open(document));
        self.react(ui, env);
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
            (!page.is_narrow).then(|| self.status_bar(ui, env.text(), status, &geometry)).flatten(),
        ];
        for control in asked.into_iter().flatten() {
            self.perform(control, ui, env);
            ui.request_repaint();
        }
        self.was_typing = ui.text_edit_focused() && !is_covered(ui);
        self.show_dialog(ui, env);
        self.react(ui, env);
    }

    /// Takes in finished work.
    pub(crate) fn update(&mut self, ctx: &Context, env: &mut Env) {
        self.state.update(&env.app);
        self.react(ctx, env);
    }

    fn editor(&self) -> &Editor {
        self.state.editor()
    }

    fn perform(&mut self, control: Control, ctx: &Context, env: &mut Env) {
        match control {
            Control::Do(action) => {
                self.shows_cursor |= control.needs_the_board() || action == Action::StartHere;
                self.state.perform(action, &mut env.app, env.now);
            }
            Control::Open => env.open_sheet(Sheet::Open(OpenSheet::default())),
            Control::Library => env.go(Screen::Library(Library::load(env))),
            Control::Zoom(zoom) => self.board.look(zoom),
            Control::Menu => Popup::open_id(ctx, bars::menu_id()),
            Control::Help => self.dialog = Some(Dialog::Help),
            Control::Back => env.go(Screen::Play),
        }
        self.react(ctx, env);
    }

    fn react(&mut self, ctx: &Context, env: &mut Env) {
        for event in self.state.take_events() {
            self.board.set_size(self.editor().size());
            match event {
                Event::Say(message) => env.messages.push(message),
                Event::Retract(message) => env.messages.retract(&message.words),
                Event::Ask(dialog) => self.dialog = Some(dialog.into()),
                Event::Opened => self.board.show_whole(),
                Event::Reveal(at) => self.board.reveal(at),
                Event::Copy(words) => ctx.copy_text(words),
                Event::Testing => env.go(Screen::Play),
                Event::Quit => ctx.send_viewport_cmd(ViewportCommand::Close),
            }
            ctx.request_repaint();
        }
    }
}

/// How to use `tool` with the mouse.
fn advice(tool: Tool, text: Text) -> String {
    match tool {
        Tool::Start => tr!(text, "editor-start-advice"),
        _ => tr!(text, "editor-mines-advice"),
    }
}
