//! The edits that take numbers, checked as they are typed.

use super::MapEditor;
use crate::app::App;
use crate::editor::{Edit, Editor};
use crate::rules::{Level, Size, Spec};
use crate::text::Text;
use crate::tr;
use crate::ui::Effect;
use crate::ui::custom::whole_number;

/// A form for the numbers of one edit.
#[derive(Clone, Debug)]
pub struct EditForm {
    /// Its heading.
    pub title: String,
    /// The label of the button that makes the edit.
    pub confirm: String,
    kind: Kind,
}

#[derive(Clone, Debug)]
enum Kind {
    Resize([Field; 2]),
    Scatter { mines: Field, size: Size, seed: u64 },
}

/// A place to type a whole number.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Field {
    /// What it asks for.
    pub label: String,
    /// What it holds.
    pub typed: String,
}

impl Field {
    fn new(label: String, number: usize) -> Self {
        Self { label, typed: number.to_string() }
    }

    fn number(&self, text: Text) -> Result<usize, String> {
        whole_number(&self.typed, &self.label, text)
    }
}

impl EditForm {
    pub(super) fn resize(editor: &Editor, text: Text) -> Self {
        Self {
            title: tr!(text, "editor-resize-title"),
            confirm: tr!(text, "editor-resize-confirm"),
            kind: Kind::Resize([
                Field::new(tr!(text, "custom-rows"), editor.size().rows()),
                Field::new(tr!(text, "custom-cols"), editor.size().cols()),
            ]),
        }
    }

    pub(super) fn scatter(editor: &Editor, app: &mut App) -> Self {
        let (text, size) = (app.text(), editor.size());
        let usual = (size.cells() as f64 * Level::Intermediate.spec().density()) as usize;
        let mines = if editor.mines() > 0 { editor.mines() } else { usual.max(1) };
        let mines = Field::new(tr!(text, "editor-scatter-field"), mines);
        Self {
            title: tr!(text, "editor-scatter-title"),
            confirm: tr!(text, "editor-scatter-confirm"),
            kind: Kind::Scatter { mines, size, seed: app.fresh_seed() },
        }
    }

    /// The fields, to show and to type in.
    pub fn fields(&mut self) -> &mut [Field] {
        match &mut self.kind {
            Kind::Resize(fields) => fields,
            Kind::Scatter { mines, .. } => std::slice::from_mut(mines),
        }
    }

    /// What the edit will do, or what is wrong with the numbers.
    pub fn check(&self, text: Text) -> Result<String, String> {
        self.to_edit(text).map(|(_, effect)| effect)
    }

    fn to_edit(&self, text: Text) -> Result<(Edit, String), String> {
        match &self.kind {
            Kind::Resize([rows, cols]) => {
                let size = Size::new(rows.number(text)?, cols.number(text)?);
                let size = size.map_err(|error| text.say(&error))?;
                Ok((Edit::Resize(size), tr!(text, "editor-resize-tip")))
            }
            &Kind::Scatter { ref mines, size, seed } => {
                let mines = mines.number(text)?;
                let spec = Spec::new(size, mines).map_err(|error| text.say(&error))?;
                let share = text.percent(spec.density(), 1);
                Ok((Edit::Scatter { mines, seed }, tr!(text, "editor-scatter-tip", share = share)))
            }
        }
    }
}

impl MapEditor {
    /// Makes the edit of `form`, or says what is wrong with its numbers.
    pub fn submit(&mut self, form: &EditForm, text: Text) -> Result<Vec<Effect>, String> {
        form.to_edit(text).map(|(edit, _)| self.edit(edit))
    }
}
