//! Opening any board or replay: by a path, a name, or its pasted text.

use std::path::{MAIN_SEPARATOR, Path, is_separator};

use buscaminas_core::store::{self, StoreError};
use buscaminas_core::text::printable;
use buscaminas_core::tr;
use buscaminas_core::ui::{self, Effect, Message, Tone};
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};

use super::field::Field;
use crate::canvas::Canvas;
use crate::context::Context;
use crate::keys::{ENTER, ESC, Key, TAB};
use crate::screen::{Mode, Reply, Screen};

/// The limit on a typed line.
const MAX_LENGTH: usize = 4096;
const MAX_LISTED: usize = 40;

#[derive(Default)]
pub(crate) struct OpenDialog {
    field: Field,
    /// Why the last try failed, or the names that Tab found.
    message: Option<Message>,
}

/// Plays the board that `wanted` stands for, watches the replay, analyzes the position, or imports
/// the folder. The editor edits a board or a replay.
pub(crate) fn open(wanted: &str, cx: &mut Context<'_>) -> Result<Vec<Effect>, StoreError> {
    let read = cx.app.store().open_text(wanted);
    let mut effects = match cx.editor.is_open {
        true => ui::open_to_edit(&read?, cx.app, cx.now)?,
        false => ui::open(read, cx.app, cx.now)?,
    };
    // It takes the place of whatever screens are open.
    effects.insert(0, Effect::Show(ui::Screen::Play));
    Ok(effects)
}

pub(crate) fn open_or_tell(wanted: &str, cx: &mut Context<'_>) -> Reply {
    open(wanted, cx).unwrap_or_else(|error| vec![Effect::failure(&error, cx.app)]).into()
}

impl OpenDialog {
    fn submit(&mut self, wanted: &str, cx: &mut Context<'_>) -> Reply {
        let opened = open(wanted, cx);
        self.message =
            opened.as_ref().err().map(|error| Message::new(Tone::Bad, cx.text().say(error)));
        opened.unwrap_or_default().into()
    }

    /// Adds what all the files that begin as typed have in common, and lists them.
    fn complete(&mut self) {
        let typed = self.field.value();
        let (folder, stem) = typed.split_at(typed.rfind(is_separator).map_or(0, |last| last + 1));
        let names = names_in(folder, stem);
        let Some((first, last)) = names.first().zip(names.last()) else { return };
        let shared = first.chars().zip(last.chars()).take_while(|(one, other)| one == other);
        self.field = Field::new(folder.chars().chain(shared.map(|(letter, _)| letter)).collect());
        let listing = printable(&names[..names.len().min(MAX_LISTED)].join("  "));
        self.message = (names.len() > 1).then(|| Message::new(Tone::Quiet, listing));
    }
}

/// The names in `folder` that begin with `stem`, in order. Those of folders end in a separator.
fn names_in(folder: &str, stem: &str) -> Vec<String> {
    let folder = Path::new(".").join(store::pasted_path(folder));
    let name = |entry: std::fs::DirEntry| {
        let mut name = entry.file_name().into_string().ok()?;
        let is_wanted = name.starts_with(stem) && !(stem.is_empty() && name.starts_with('.'));
        name.extend((is_wanted && entry.path().is_dir()).then_some(MAIN_SEPARATOR));
        is_wanted.then_some(name)
    };
    let mut names: Vec<_> =
        folder.read_dir().into_iter().flatten().flatten().filter_map(name).collect();
    names.sort();
    names
}

impl Screen for OpenDialog {
    fn mode(&self) -> Mode {
        Mode::Dialog
    }

    fn press(&mut self, key: Key, cx: &mut Context<'_>) -> Reply {
        self.message = None;
        let typed = self.field.value().to_owned();
        match key {
            ESC => return Reply::Close,
            ENTER if !typed.trim().is_empty() => return self.submit(&typed, cx),
            TAB => self.complete(),
            _ => self.field.press(key, MAX_LENGTH),
        }
        Reply::Stay
    }

    /// A line goes into the field. Anything longer is a file's contents, and opens at once.
    fn paste(&mut self, pasted: &str, cx: &mut Context<'_>) -> Option<Reply> {
        if pasted.len() > MAX_LENGTH || pasted.trim().contains(['\n', '\r']) {
            return Some(self.submit(pasted, cx));
        }
        pasted.chars().for_each(|letter| self.field.insert(letter, MAX_LENGTH));
        Some(Reply::Stay)
    }

    fn draw(&self, canvas: &mut Canvas<'_>, area: Rect, _: &Context<'_>) {
        let text = canvas.text;
        let inside = canvas.dialog(area, &tr!(text, "open-title"), 66, 8);
        let rows = Layout::vertical([Length(1), Length(1), Length(1), Fill(1)]);
        let [label, field, _, advice] = inside.layout(&rows);
        canvas.put(label, tr!(text, "open-field"));
        self.field.draw(canvas, field, true);
        let Message { tone, words, .. } = self
            .message
            .clone()
            .unwrap_or_else(|| Message::new(Tone::Quiet, tr!(text, "open-advice")));
        canvas.write(advice, tone.into(), &words);
        canvas.remind(ENTER, tr!(text, "bar-open"));
        canvas.remind(TAB, tr!(text, "bar-complete"));
        canvas.remind(ESC, tr!(text, "bar-cancel"));
    }
}
