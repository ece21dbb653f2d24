//! The map editor.

mod drawing;
mod files;
mod given;
mod recovery;

use buscaminas_core::map::Map;
use buscaminas_core::rules::Grid;
use buscaminas_core::store::{Overwrite, StoreError};
use buscaminas_core::text::{Language, Text};
use buscaminas_core::ui::editor::{Destination, Dialog, EditorAction as Action, MapEditor};
use buscaminas_core::ui::{Effect, Screen};

use crate::support::{Home, Player, layout};

/// Someone at the editor of a running program.
struct Author<'a> {
    editor: MapEditor,
    app: Player<'a>,
    home: &'a Home,
}

fn english() -> Text {
    Text::new(Language::English)
}

impl<'a> Author<'a> {
    /// A program that has just started, and has not shown its editor yet.
    fn start(home: &'a Home) -> Self {
        let mut app = home.open();
        app.set_language(Some(Language::English));
        Self { editor: MapEditor::recover(&app).0, app, home }
    }

    /// In the editor, on a map of these `rows`, with the cursor in the middle.
    fn editing(home: &'a Home, rows: &str) -> Self {
        let mut author = Self::start(home);
        author.editor.enter(&author.app);
        author.open(rows);
        author.settle();
        author
    }

    /// On the draft `"**."`, which is not saved.
    fn with_changes(home: &'a Home) -> Self {
        let mut author = Self::editing(home, "*..");
        author.perform(Action::Toggle);
        author
    }

    /// Waits for the work in hand, and gives its effects.
    fn settle(&mut self) -> Vec<Effect> {
        self.editor.finish_work(&self.app)
    }

    fn perform(&mut self, action: Action) -> Vec<Effect> {
        let mut effects = self.editor.perform(action, &mut self.app, self.home.now());
        effects.extend(self.settle());
        effects
    }

    fn open(&mut self, rows: &str) -> Vec<Effect> {
        self.editor.open(&Map::new(layout(rows), None).unwrap(), None, english())
    }

    fn save_as(&mut self, name: &str, place: Destination) -> Result<Vec<Effect>, StoreError> {
        let Some(Dialog::SaveAs(mut form)) = asked(self.perform(Action::SaveAs)) else { panic!() };
        form.name = name.into();
        let effects = self.editor.save_as(&mut form, place, Overwrite::Refuse, &self.app);
        self.settle();
        effects
    }

    /// The draft, with `*` for a mine, `o` for a given cell and `S` for the start cell.
    fn draft(&self) -> String {
        let draft = self.editor.editor().draft();
        let symbols = Grid::from_fn(draft.mines.size(), |at| match draft.mines[at] {
            true => '*',
            false if draft.start == Some(at) => 'S',
            false if draft.given.contains(&at) => 'o',
            false => '.',
        });
        symbols.rows().map(String::from_iter).collect::<Vec<_>>().join(" ")
    }

    fn save_state(&self) -> String {
        self.editor.save_state(english()).unwrap_or_default()
    }
}

fn asked(effects: impl IntoIterator<Item = Effect>) -> Option<Dialog> {
    effects.into_iter().find_map(|effect| match effect {
        Effect::Show(Screen::EditorDialog(dialog)) => Some(*dialog),
        _ => None,
    })
}

fn said(effects: &[Effect]) -> String {
    let words = effects.iter().filter_map(|effect| match effect {
        Effect::Tell(message) => Some(message.words.as_str()),
        _ => None,
    });
    words.collect::<Vec<_>>().join(" ")
}

fn saved_mines(home: &Home, name: &str) -> usize {
    home.store().find_map(name).unwrap().map.layout().mines()
}
