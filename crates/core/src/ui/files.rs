//! What follows from opening a file, and from writing one.

use std::path::Path;

use super::{Analysis, Effect, Import, Tone, Viewer};
use crate::app::{App, Now};
use crate::map;
use crate::store::{Contents, Notice, Opened, StoreError};
use crate::text::{Say, Text};
use crate::tr;

/// Plays the board that was `read`, watches the replay, analyzes the position even if it lacks its
/// total, or imports the folder. Any other error comes back.
pub fn open(
    read: Result<Opened, StoreError>,
    app: &mut App,
    now: Now,
) -> Result<Vec<Effect>, StoreError> {
    match read {
        Ok(opened) => show(&opened, app, now),
        Err(error) => {
            Import::show_if_folder(error, app).or_else(|error| ask_for_total(error, app, now))
        }
    }
}

fn show(opened: &Opened, app: &mut App, now: Now) -> Result<Vec<Effect>, StoreError> {
    let shown = match &opened.contents {
        Contents::Replay(replay) => Viewer::new((**replay).clone(), app, now).shown(),
        Contents::Position(position) => {
            Analysis::show(position.numbers().clone(), Some(position.mines()), app, now)
        }
        Contents::Map(_) => Effect::play(opened.named_map()?, opened.pack.clone(), app, now),
    };
    Ok(with_notices(shown, opened, app))
}

/// Analyzes a position that failed to open only for want of its total, and asks for that. Any other
/// `error` comes back.
fn ask_for_total(error: StoreError, app: &mut App, now: Now) -> Result<Vec<Effect>, StoreError> {
    let missing = error.missing_total().ok_or(error)?;
    let shown = Analysis::show(missing.numbers().clone(), None, app, now);
    // The notices are the same with any total.
    Ok(with_notices(shown, &missing.with_mines(0)?, app))
}

/// Edits the board that was opened. That of a replay is edited as a copy, and a position is
/// analyzed.
pub fn open_to_edit(opened: &Opened, app: &mut App, now: Now) -> Result<Vec<Effect>, StoreError> {
    if let Contents::Position(_) = opened.contents {
        return show(opened, app, now);
    }
    let file = opened.path.clone().filter(|_| matches!(opened.contents, Contents::Map(_)));
    let shown = Effect::edit(opened.named_map()?, file, app, now);
    Ok(with_notices(shown, opened, app))
}

fn with_notices(shown: Effect, opened: &Opened, app: &App) -> Vec<Effect> {
    let notices = opened.notices.iter().map(|notice| match notice {
        Notice::Board(map::Notice::SeveralBoards(_)) if !opened.pack.is_empty() => {
            Effect::tell(Tone::Plain, tr!(app.text(), "pack-opened", count = opened.pack.len()))
        }
        _ => Effect::failure(notice, app),
    });
    [shown].into_iter().chain(notices).collect()
}

/// Tells where a file was written, and what its format left out.
pub fn exported(path: &Path, losses: &[impl Say], text: Text) -> Vec<Effect> {
    let done = Effect::tell(Tone::Good, tr!(text, "exported", path = path.display()));
    [done]
        .into_iter()
        .chain(losses.iter().map(|loss| Effect::tell(Tone::Bad, text.say(loss))))
        .collect()
}
