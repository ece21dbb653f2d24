//! Text for the clipboard. No terminal says whether it took it (OSC 52), so the text is also
//! shown bare, to select, and can be saved.

use std::path::PathBuf;

use buscaminas_core::store::{self, DiskFault, Overwrite, StoreError};
use buscaminas_core::text::Text;
use buscaminas_core::{tr, ui};
use ratatui::layout::Rect;
use ratatui::text::Line;

use crate::canvas::Canvas;
use crate::context::Context;
use crate::keys::{ESC, Key, SAVE};
use crate::look::Tone;
use crate::screen::{Mode, Reply, Screen};

pub(crate) struct Copied {
    heading: String,
    content: String,
    /// What a file of it is called, less a number and the extension.
    stem: &'static str,
}

impl Copied {
    pub(crate) fn position(content: String, text: Text) -> Self {
        Self { heading: tr!(text, "sent-position"), content, stem: "position" }
    }

    pub(crate) fn share_code(content: String, text: Text) -> Self {
        Self { heading: tr!(text, "sent-code"), content, stem: "board" }
    }

    /// Writes a new file in the current folder.
    fn save(&self) -> Result<PathBuf, StoreError> {
        let line = format!("{}\n", self.content.trim_end());
        let mut number = 1;
        loop {
            let path = PathBuf::from(format!("buscaminas-{}-{number}.txt", self.stem));
            match store::write_file(&path, line.as_bytes(), Overwrite::Refuse) {
                Err(error) if error.disk_fault() == Some(&DiskFault::Exists) => number += 1,
                written => return written.map(|()| std::path::absolute(&path).unwrap_or(path)),
            }
        }
    }
}

impl Screen for Copied {
    fn mode(&self) -> Mode {
        Mode::Bare
    }

    fn press(&mut self, key: Key, cx: &mut Context<'_>) -> Reply {
        match (key == SAVE).then(|| self.save()) {
            Some(Ok(path)) => {
                cx.tell(ui::Tone::Good, tr!(cx.text(), "exported", path = path.display()));
            }
            Some(Err(error)) => cx.tell(ui::Tone::Bad, cx.text().say(&error)),
            None => {}
        }
        Reply::Close
    }

    fn draw(&self, canvas: &mut Canvas<'_>, area: Rect, _: &Context<'_>) {
        let text = canvas.text;
        let mut lines = canvas.wrap(Tone::Good, &self.heading, area.width);
        // The content is ASCII, so it can be cut anywhere.
        let rows =
            self.content.lines().flat_map(|line| line.as_bytes().chunks(area.width.max(1).into()));
        let rows: Vec<_> =
            rows.take(area.height.into()).map(String::from_utf8_lossy).map(Line::raw).collect();
        let advice = canvas.wrap(Tone::Faint, &tr!(text, "sent-select"), area.width);
        if lines.len() + advice.len() + rows.len() < area.height.into() {
            lines.extend(advice.into_iter().chain([Line::default()]).chain(rows));
        } else {
            lines.extend(canvas.wrap(Tone::Faint, &tr!(text, "sent-too-long"), area.width));
        }
        canvas.lines(area, lines);
        canvas.remind(SAVE, tr!(text, "bar-save"));
        canvas.remind(ESC, tr!(text, "bar-back"));
    }
}
