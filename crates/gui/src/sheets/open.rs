//! Opening by path, name or share code, which works where the system has no file dialog.

use std::path::PathBuf;
use std::time::Duration;

use buscaminas_core::job::Answer;
use buscaminas_core::tr;
use egui::Ui;

use crate::art::Icon;
use crate::env::Env;
use crate::open::{self, Intent};
use crate::widgets::{self, Button};

pub(crate) struct OpenSheet {
    intent: Intent,
    typed: String,
    fault: Option<String>,
    /// The system's dialog, on a thread of its own so that the window keeps drawing.
    picker: Answer<Option<PathBuf>>,
}

impl OpenSheet {
    pub(crate) fn new(intent: Intent) -> Self {
        Self { intent, typed: String::new(), fault: None, picker: Answer::None }
    }

    fn open(&mut self, words: &str, ui: &Ui, env: &mut Env) {
        match self.intent.open_text(words, env) {
            Ok(()) => ui.close(),
            Err(error) => self.fault = Some(env.text().say(&error)),
        }
    }

    pub(super) fn show(&mut self, ui: &mut Ui, env: &mut Env) {
        let text = env.text();
        let field = widgets::field(ui, tr!(text, "open-field"), &mut self.typed);
        if field.changed() {
            self.fault = None;
        }
        // The field would run the rows of a grid together, so that opens at once.
        if let Some(grid) = open::pasted(ui).filter(|words| words.trim().contains('\n')) {
            self.typed.clear();
            self.open(&grid, ui, env);
        }
        let entered = widgets::type_into(ui, &[field]);
        match &self.fault {
            Some(fault) => widgets::fault(ui, fault),
            None if open::takes_drops() => widgets::caption(
                ui,
                format!("{} {}", tr!(text, "open-tip"), tr!(text, "open-drop")),
            ),
            None => widgets::caption(ui, tr!(text, "open-tip")),
        };
        let has_words = !self.typed.trim().is_empty();
        widgets::button_row(ui, |ui| {
            let open = ui.add_enabled(has_words, Button::new(tr!(text, "open-confirm")).primary());
            if open.clicked() || entered && has_words {
                self.open(&self.typed.clone(), ui, env);
            }
            let is_idle = self.picker.fraction().is_none();
            let dialog = |title| rfd::FileDialog::new().set_title(title);
            let browse = Button::new(tr!(text, "open-browse")).icon(Icon::FOLDER);
            if ui.add_enabled(is_idle, browse).clicked() {
                let title = tr!(text, "open-title");
                self.picker = Answer::ask(&env.waker, move |_| dialog(title).pick_file());
            }
            let folder = Button::new(tr!(text, "open-folder"));
            if self.intent == Intent::Play && ui.add_enabled(is_idle, folder).clicked() {
                let title = tr!(text, "import-title");
                self.picker = Answer::ask(&env.waker, move |_| dialog(title).pick_folder());
            }
        });
        self.picker.update_or(Duration::ZERO, None);
        if let Some(picked) = self.picker.take() {
            match picked {
                Some(path) => {
                    self.intent.open_file(&path, env);
                    ui.close();
                }
                // A missing dialog cannot be told from a cancelled one.
                None => self.fault = Some(tr!(text, "open-nothing-picked")),
            }
        }
    }
}
