//! Choosing a file to write: typed, which works anywhere, or picked in the system's dialog.

use std::path::{Path, PathBuf};
use std::time::Duration;

use buscaminas_core::job::Answer;
use buscaminas_core::store::{self, DiskFault, Overwrite, StoreError};
use buscaminas_core::text::Text;
use buscaminas_core::tr;
use egui::{Response, RichText, Ui};

use crate::art::Icon;
use crate::env::Env;
use crate::theme::Theme;
use crate::widgets::{self, Button};

/// The foot of a sheet that writes a file.
#[derive(Default)]
pub(crate) struct SaveForm {
    typed: String,
    error: Option<SaveError>,
    /// The system's dialog, on a thread of its own so that the window keeps drawing.
    picker: Answer<Option<PathBuf>>,
}

enum SaveError {
    /// The next try replaces this file.
    Exists(PathBuf),
    Failed(StoreError),
    NothingPicked,
}

impl SaveForm {
    /// Suggests `file`, in the home folder unless it names another.
    pub(crate) fn suggesting(file: &Path) -> Self {
        let path = std::env::home_dir().unwrap_or_default().join(file);
        Self { typed: path.display().to_string(), ..Self::default() }
    }

    pub(crate) fn path(&self) -> PathBuf {
        store::path_to_write(&self.typed)
    }

    pub(crate) fn path_field(&mut self, ui: &mut Ui, text: Text) -> Response {
        widgets::field(ui, tr!(text, "save-file"), &mut self.typed)
    }

    /// Shows why the last try failed.
    pub(crate) fn fail(&mut self, error: StoreError) {
        self.error = Some(match error {
            StoreError::Write(path, DiskFault::Exists) => SaveError::Exists(path),
            error => SaveError::Failed(error),
        });
    }

    /// Shows `tip` or the error, and the buttons. Answers once it is time to write.
    /// With a `browse_title`, it offers the system's dialog under that title.
    pub(crate) fn finish(
        &mut self,
        ui: &mut Ui,
        env: &Env,
        fields: &[Response],
        tip: String,
        browse_title: Option<String>,
    ) -> Option<Overwrite> {
        let (theme, text) = (Theme::of(ui), env.text());
        if fields.iter().any(Response::changed) {
            self.error = None;
        }
        let entered = widgets::type_into(ui, fields);
        let (words, colour) = match &self.error {
            None => (tip, theme.faint_ink),
            Some(SaveError::Exists(path)) => {
                (tr!(text, "save-exists", path = path.display()), theme.caution)
            }
            Some(SaveError::Failed(error)) => (text.say(error), theme.bad),
            Some(SaveError::NothingPicked) => (tr!(text, "open-nothing-picked"), theme.bad),
        };
        ui.label(RichText::new(words).size(12.5).color(colour));
        let (confirm, overwrite) = match self.error {
            Some(SaveError::Exists(_)) => {
                (Button::new(tr!(text, "save-replace")).danger(), Overwrite::Allow)
            }
            _ => (Button::new(tr!(text, "save-confirm")).primary(), Overwrite::Refuse),
        };
        let is_ready = browse_title.is_none() || !self.typed.trim().is_empty();
        let clicked = widgets::button_row(ui, |ui| {
            let clicked = ui.add(confirm.enabled(is_ready)).clicked();
            let browse = Button::new(tr!(text, "open-browse")).icon(Icon::FOLDER);
            if let Some(title) = browse_title
                && ui.add(browse.enabled(self.picker.fraction().is_none())).clicked()
            {
                self.browse(env, title);
            }
            clicked
        });
        // A second Enter comes too easily to be taken as leave to replace a file.
        let entered = entered && is_ready && overwrite == Overwrite::Refuse;
        self.picked().or((clicked || entered).then_some(overwrite))
    }

    fn browse(&mut self, env: &Env, title: String) {
        let path = self.path();
        self.picker = Answer::ask(&env.waker, move |_| {
            let name = path.file_name().unwrap_or_default().to_string_lossy();
            let dialog = rfd::FileDialog::new().set_title(title).set_file_name(name);
            dialog.set_directory(path.parent().unwrap_or(&path)).save_file()
        });
    }

    fn picked(&mut self) -> Option<Overwrite> {
        self.picker.update_or(Duration::ZERO, None);
        let picked = self.picker.take()?;
        self.error = picked.is_none().then_some(SaveError::NothingPicked);
        self.typed = picked.as_ref()?.display().to_string();
        // The dialog has asked about replacing the file that it named, but about no other.
        Some(if picked == Some(self.path()) { Overwrite::Allow } else { Overwrite::Refuse })
    }
}
