//! Carries out an [`Action`], whether a key, a button or a menu asked for it.

use buscaminas_core::editor::{Edit, Symmetry};
use buscaminas_core::rules::Coord;
use egui::{Context, Popup};

use super::{Action, Dialog, MapEditor, Next, Tool, bars};
use crate::env::{Env, Screen};
use crate::library::Library;
use crate::sheets::{OpenSheet, Sheet};

impl MapEditor {
    pub(super) fn perform(&mut self, action: Action, ctx: &Context, env: &mut Env) {
        if !matches!(action, Action::Zoom(_)) {
            self.lift_brush();
        }
        let editor = &mut self.document.editor;
        match action {
            Action::Cursor(stride) => self.steer_to(stride.end(self.editor().size(), self.cursor)),
            Action::Toggle if self.tool == Tool::Mines => {
                editor.toggle(self.cursor);
                self.steer_to(self.cursor);
            }
            Action::Toggle | Action::StartHere => {
                self.tool = Tool::Mines;
                self.toggle_start();
                self.steer_to(self.cursor);
            }
            Action::Tool(tool) => self.tool = tool,
            Action::Mirror(symmetry) => editor.set_symmetry(symmetry),
            Action::NextMirror => {
                let mut rest =
                    Symmetry::ALL.into_iter().skip_while(|&other| other != editor.symmetry());
                editor.set_symmetry(rest.nth(1).unwrap_or_default());
            }
            Action::Undo => _ = editor.undo(),
            Action::Redo => _ = editor.redo(),
            Action::Clear => self.edit(Edit::Clear),
            Action::Flip(flip) => self.edit(Edit::Flip(flip)),
            Action::Rotate(turn) => self.edit(Edit::Rotate(turn)),
            Action::Shift(way) => {
                let (down, right) = way.offset(1);
                self.edit(Edit::Shift { down, right });
            }
            Action::Resize => self.dialog = Some(Dialog::resize(editor)),
            Action::Scatter => self.dialog = Some(Dialog::scatter(editor)),
            Action::Rename => self.dialog = Some(Dialog::Rename),
            Action::Help => self.dialog = Some(Dialog::Help),
            Action::FindStart => self.check.find_start(editor, env),
            Action::MakeSolvable => self.check.make_solvable(editor, env),

            Action::Test => {
                if let Some(map) = self.playable(env) {
                    env.app.play_test(map, env.now);
                    env.go(Screen::Play);
                }
            }
            Action::CopyCode => {
                if let Some(map) = self.playable(env) {
                    env.share(ctx, &map);
                }
            }
            Action::New => self.leave_draft(ctx, Next::Open(Box::default())),
            Action::Open => env.open_sheet(Sheet::Open(OpenSheet::default())),
            Action::Save => self.save(ctx, env, Next::Stay),
            Action::SaveAs => self.save_as(env, Next::Stay),
            Action::Library => env.go(Screen::Library(Library::load(env))),
            Action::Zoom(zoom) => self.board.look(zoom),
            Action::Menu => Popup::open_id(ctx, bars::menu_id()),
            Action::Back => self.back(ctx, env),
        }
    }

    pub(super) fn edit(&mut self, edit: Edit) {
        self.document.editor.apply(edit);
    }

    /// Puts the start cell under the cursor, or takes it away if it is there already.
    pub(super) fn toggle_start(&mut self) {
        let is_there = self.editor().draft().start == Some(self.cursor);
        self.edit(Edit::Start((!is_there).then_some(self.cursor)));
    }

    fn steer_to(&mut self, at: Coord) {
        (self.cursor, self.shows_cursor) = (at, true);
        self.board.reveal(at);
    }

    /// Leaves for the game. Escape first puts away whatever is more pressing.
    fn back(&mut self, ctx: &Context, env: &mut Env) {
        let is_escape = ctx.input(|input| input.key_pressed(egui::Key::Escape));
        let was_picking = std::mem::take(&mut self.tool) == Tool::Start;
        if !(is_escape && (was_picking || self.check.stop_mending())) {
            env.go(Screen::Play);
        }
    }
}
