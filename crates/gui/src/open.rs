//! Opening whatever is dropped, pasted, typed or picked. Every way in ends here.

use std::path::Path;

use buscaminas_core::store::{self, Opened, StoreError};
use buscaminas_core::ui::{self, Effect, Import};
use egui::{Context, Event};

use crate::env::Env;

/// What becomes of a board that is opened.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Intent {
    /// A map is played, a replay is watched, a position is analyzed, and a folder is imported.
    Play,
    /// The board of a map or a replay is edited.
    Edit,
}

impl Intent {
    pub(crate) fn open_dropped_or_pasted(self, ctx: &Context, env: &mut Env) {
        let dropped: Vec<_> =
            ctx.input(|input| input.raw.dropped_files.iter().map(|it| it.path().into()).collect());
        if self == Self::Play && dropped.len() > 1 {
            env.effects.extend(Import::show(dropped, &env.app));
        } else if let Some(path) = dropped.first() {
            self.open_file(path, env);
        } else if let Some(pasted) = pasted(ctx).filter(|_| !ctx.text_edit_focused())
            && let Err(error) = self.open_text(&pasted, env)
        {
            env.effects.push(Effect::failure(&error, &env.app));
        }
    }

    /// Opens the file at `path`, or says why not.
    pub(crate) fn open_file(self, path: &Path, env: &mut Env) {
        if let Err(error) = self.show(store::open(path), env) {
            env.effects.push(Effect::failure(&error, &env.app));
        }
    }

    /// Opens a path, a map's name, a share code or the text of a board or a replay.
    pub(crate) fn open_text(self, words: &str, env: &mut Env) -> Result<(), StoreError> {
        self.show(env.app.store().open_text(words), env)
    }

    fn show(self, read: Result<Opened, StoreError>, env: &mut Env) -> Result<(), StoreError> {
        env.effects.extend(match self {
            Self::Play => ui::open(read, &mut env.app, env.now)?,
            Self::Edit => ui::open_to_edit(&read?, &mut env.app, env.now)?,
        });
        Ok(())
    }
}

/// Whether a file can be dropped on the window. On Wayland, winit tells of none.
pub(crate) fn takes_drops() -> bool {
    std::env::var_os("WAYLAND_DISPLAY").is_none_or(|display| display.is_empty())
}

/// The text that was pasted in this frame.
pub(crate) fn pasted(ctx: &Context) -> Option<String> {
    ctx.input(|input| {
        input.events.iter().find_map(|event| match event {
            Event::Paste(words) => Some(words.clone()),
            _ => None,
        })
    })
}
