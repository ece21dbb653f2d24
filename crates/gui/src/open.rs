//! Opening whatever is dropped, pasted, typed or picked. Every way in ends here.

use std::path::Path;

use buscaminas_core::map::Reading;
use buscaminas_core::session::Board;
use buscaminas_core::store::{self, StoreError};
use egui::{Context, Event};

use crate::window::{Env, Screen};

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
        env.toasts.warn(env.text().say(&error));
    }
}

/// Opens the file at `path`, or says why not.
pub(crate) fn file(env: &mut Env, path: &Path) {
    match store::read_map(path) {
        Ok(reading) => play(env, reading),
        Err(error) => env.toasts.warn(env.text().say(&error)),
    }
}

/// Opens a path, a map's name, a share code or the text of a board.
pub(crate) fn words(env: &mut Env, words: &str) -> Result<(), StoreError> {
    let reading = env.app.store().find_map(words.trim())?;
    play(env, reading);
    Ok(())
}

fn play(env: &mut Env, reading: Reading) {
    for notice in &reading.notices {
        env.toasts.warn(env.text().say(notice));
    }
    env.app.play(Board::Map(reading.map), env.now);
    env.go(Screen::Play);
}
