//! The ways into the map editor.

use buscaminas_core::app::{App, Now};
use buscaminas_core::ui::editor::{EditorAction, MapEditor};
use buscaminas_core::ui::{Effect, Screen};

use super::Shell;
use crate::board::Camera;
use crate::context::EditorState;
use crate::messages::Messages;
use crate::screens::editor::{self, EditorPage};

/// The editor as an earlier run left it, with a word about any draft.
pub(super) fn recover(app: &App, messages: &mut Messages, now: Now) -> EditorState {
    let (state, failure) = MapEditor::recover(app);
    if let Some(Effect::Tell(message)) = failure {
        messages.add(message, now);
    }
    if let Some(reminder) = state.reminder(app.text()) {
        messages.add(reminder, now);
    }
    EditorState { state, camera: Camera::default(), is_open: false }
}

impl Shell {
    /// Puts the editor in the place of every open screen, with the map or the question `wanted`.
    pub(super) fn show_editor(&mut self, wanted: Screen, now: Now) {
        self.close_screens(self.screens.len());
        self.push(Box::<EditorPage>::default());
        self.editor.is_open = true;
        let (text, state) = (self.text(), &mut self.editor.state);
        let mut effects = state.enter(&self.app);
        match wanted {
            Screen::NewMap => effects.extend(state.perform(EditorAction::New, &mut self.app, now)),
            Screen::EditMap { map, file } => {
                effects.extend(state.open(&map, file.as_deref(), text));
            }
            Screen::EditorDialog(dialog) => {
                let dialog = editor::dialog(*dialog, state, text);
                self.push(dialog);
            }
            _ => {}
        }
        self.carry_out(effects, now);
    }
}
