//! The map editor. The core's `Editor` makes every change; this draws it and keeps its files.

mod actions;
mod bars;
mod canvas;
mod check;
mod dialogs;
mod files;
mod keeper;
mod measure;
mod panel;
mod perform;

use actions::{Action, KEYS};
use buscaminas_core::editor::Editor;
use buscaminas_core::rules::Coord;
use buscaminas_core::text::Text;
use buscaminas_core::tr;
use check::Check;
use dialogs::Dialog;
use egui::{Context, Ui, ViewportCommand};
pub(crate) use files::Document;
use files::Next;
use keeper::Keeper;
use measure::Measure;

use crate::board::BoardView;
use crate::env::{Env, Screen};
use crate::widgets::{CONTROL_HEIGHT, Page, is_covered};

const SIDE_PANEL: f32 = 244.0;
/// What takes the side panel's place, under the board, in a narrow window.
const FOOT_PANEL: f32 = 102.0;
const GAP: f32 = 12.0;

/// It lasts as long as the window, so a draft outlives a visit to another screen.
#[derive(Default)]
pub(crate) struct MapEditor {
    document: Document,
    board: BoardView,
    tool: Tool,
    /// The cell that keys act on. The arrows move it, and so does the pointer.
    cursor: Coord,
    shows_cursor: bool,
    /// Whether a held button is drawing.
    is_drawing: bool,
    /// Whether a text field had the keyboard in the last frame. The Escape that leaves it does no more.
    was_typing: bool,
    /// Whether the player has seen the draft since the program started.
    was_shown: bool,
    check: Check,
    measure: Measure,
    keeper: Keeper,
    dialog: Option<Dialog>,
}

/// What a click on the board does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Tool {
    #[default]
    Mines,
    Start,
}

impl Tool {
    /// How to use it.
    fn advice(self, text: Text) -> String {
        match self {
            Self::Mines => tr!(text, "editor-mines-advice"),
            Self::Start => tr!(text, "editor-start-advice"),
        }
    }
}

impl MapEditor {
    /// An editor with a draft that an earlier run left unsaved, if there is one.
    pub(crate) fn recover(env: &mut Env) -> Self {
        let (text, mut slot) = (env.text(), env.app.store().draft_slot());
        let kept = slot.recover().map_err(|error| env.toasts.warn(text.say(&error))).ok().flatten();
        if kept.is_some() {
            env.toasts.remark(tr!(text, "editor-recovered"));
        }
        let mut editor = Self::default();
        editor.load(kept.map(Document::recovered).unwrap_or_default());
        editor.keeper = Keeper::new(slot, editor.editor());
        editor
    }

    /// Draws the screen. An `incoming` map takes the draft's place, once that loses no work.
    pub(crate) fn show(&mut self, ui: &mut Ui, env: &mut Env, incoming: Option<Box<Document>>) {
        if !std::mem::replace(&mut self.was_shown, true) && self.editor().has_unsaved_changes() {
            env.toasts.say(tr!(env.text(), "editor-restored"));
        }
        if let Some(document) = incoming {
            self.leave_draft(ui, Next::Open(document));
        }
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

        env.toasts.stay_within(stage);
        let lattice = self.canvas(ui, env, stage);
        let status = stage.with_min_y(below.bottom() - CONTROL_HEIGHT).with_max_y(below.bottom());
        let asked = [
            self.title_bar(ui, env.text(), &page),
            self.tool_bar(ui, env.text(), &page),
            self.panel(ui, env.text(), panel, page.is_narrow),
            (!page.is_narrow).then(|| self.status_bar(ui, env.text(), status, &lattice)).flatten(),
        ];
        for action in asked.into_iter().flatten() {
            self.perform(action, ui, env);
            ui.request_repaint();
        }
        self.was_typing = ui.text_edit_focused() && !is_covered(ui);
        self.show_dialog(ui, env);
    }

    /// Keeps the draft safe from a crash and from closing the window. Call it on every frame.
    pub(crate) fn guard(&mut self, ctx: &Context, env: &mut Env) {
        // A recovered draft that nobody has looked at just stays where it is, for the next run.
        if ctx.input(|input| input.viewport().close_requested())
            && self.was_shown
            && self.editor().has_unsaved_changes()
        {
            ctx.send_viewport_cmd(ViewportCommand::CancelClose);
            self.leave_draft(ctx, Next::Quit);
            env.go(Screen::Editor(None));
        }
        if !self.is_drawing {
            self.keeper.follow(&self.document, env);
        }
    }

    /// Finishes writing the draft, before the program ends.
    pub(crate) fn close(&mut self, env: &mut Env) {
        self.keeper.flush(&self.document, env);
    }

    pub(crate) fn editor(&self) -> &Editor {
        &self.document.editor
    }

    fn load(&mut self, document: Document) {
        self.cursor = document.editor.size().centre();
        self.document = document;
        (self.tool, self.check, self.measure) = Default::default();
        // The board keeps its place, since a key can load a map halfway through a frame.
        self.board.set_size(self.editor().size());
        self.board.show_whole();
        self.keeper.start_over();
    }
}
