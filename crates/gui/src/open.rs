//! Opening whatever is dropped, pasted, typed or picked. Every way in ends here.

use std::path::Path;

use buscaminas_core::session::Board;
use buscaminas_core::store::{self, Contents, Opened, StoreError};
use buscaminas_core::ui::editor::Document;
use egui::{Context, Event};

use crate::env::{Env, Screen};
use crate::viewer::Viewer;

/// What becomes of a board that is opened.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Intent {
    /// A map is played, and a replay is watched.
    Play,
    /// The board of either is edited.
    Edit,
}

pub(crate) fn dropped_or_pasted(ctx: &Context, env: &mut Env) {
    let dropped = ctx.input(|input| Some(input.raw.dropped_files.first()?.path().to_owned()));
    let pasted = ctx.input(|input| {
        input.events.iter().find_map(|event| match event {
            Event::Paste(words) => Some(words.clone()),
            _ => None,
        })
    });
    if let Some(path) = dropped {
        file(env, &path);
    } else if let Some(pasted) = pasted.filter(|_| !ctx.text_edit_focused())
        && let Err(error) = words(env, &pasted)
    {
        env.messages.warn(env.text().say(&error));
    }
}

/// Opens the file at `path`, or says why not.
pub(crate) fn file(env: &mut Env, path: &Path) {
    if let Err(error) = store::open(path).and_then(|opened| show(env, opened)) {
        env.messages.warn(env.text().say(&error));
    }
}

/// Opens a path, a map's name, a share code or the text of a board or a replay.
pub(crate) fn words(env: &mut Env, words: &str) -> Result<(), StoreError> {
    let opened = env.app.store().open_text(words)?;
    show(env, opened)
}

fn show(env: &mut Env, opened: Opened) -> Result<(), StoreError> {
    let screen = match (env.intent, &opened.contents, &opened.path) {
        (Intent::Edit, Contents::Map(map), Some(path)) => {
            Screen::Editor(Some(Document::from_file(map, path)))
        }
        (Intent::Edit, ..) => Screen::Editor(Some(Document::copy_of(&opened.map()?, env.text()))),
        (Intent::Play, Contents::Replay(replay), _) => {
            Screen::Viewer(Viewer::new((**replay).clone(), env))
        }
        (Intent::Play, ..) => {
            env.app.play(Board::Map(opened.map()?), env.now);
            Screen::Play
        }
    };
    for notice in &opened.notices {
        env.messages.warn(env.text().say(notice));
    }
    env.go(screen);
    Ok(())
}
