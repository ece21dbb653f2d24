//! The map editor.

mod drawing;
mod files;
mod recovery;

use buscaminas_core::map::Map;
use buscaminas_core::rules::Grid;
use buscaminas_core::store::{Overwrite, StoreError};
use buscaminas_core::text::{Language, Text};
use buscaminas_core::ui::editor::{Action, Destination, Dialog, Document, Event, MapEditor};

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

fn document(rows: &str) -> Document {
    Document::copy_of(&Map::new(layout(rows), None).unwrap(), english())
}

impl<'a> Author<'a> {
    /// A program that has just started, and has not shown its editor yet.
    fn start(home: &'a Home) -> Self {
        let mut app = home.open();
        app.set_language(Some(Language::English));
        Self { editor: MapEditor::recover(&app), app, home }
    }

    /// In the editor, on a map of these `rows`, with the cursor in the middle.
    fn editing(home: &'a Home, rows: &str) -> Self {
        let mut author = Self::start(home);
        author.editor.enter(&author.app);
        author.editor.open(document(rows));
        author.settle();
        author
    }

    /// On the draft `"**."`, which is not saved.
    fn with_changes(home: &'a Home) -> Self {
        let mut author = Self::editing(home, "*..");
        author.perform(Action::Toggle);
        author
    }

    /// Waits for the work in hand, and gives the events so far.
    fn settle(&mut self) -> Vec<Event> {
        self.editor.finish_work(&self.app);
        self.editor.take_events()
    }

    fn perform(&mut self, action: Action) -> Vec<Event> {
        self.editor.perform(action, &mut self.app, self.home.now());
        self.settle()
    }

    fn save_as(&mut self, name: &str, place: Destination) -> Result<Vec<Event>, StoreError> {
        let Some(Dialog::SaveAs(mut form)) = asked(self.perform(Action::SaveAs)) else { panic!() };
        form.name = name.into();
        self.editor.save_as(&mut form, place, Overwrite::Refuse, &self.app)?;
        Ok(self.settle())
    }

    /// The draft, with `*` for a mine and `S` for the start cell.
    fn draft(&self) -> String {
        let draft = self.editor.editor().draft();
        let symbols = Grid::from_fn(draft.mines.size(), |at| match draft.mines[at] {
            true => '*',
            false if draft.start == Some(at) => 'S',
            false => '.',
        });
        symbols.rows().map(String::from_iter).collect::<Vec<_>>().join(" ")
    }

    fn save_state(&self) -> String {
        self.editor.document().save_state(english()).unwrap_or_default()
    }
}

fn asked(events: Vec<Event>) -> Option<Dialog> {
    events
        .into_iter()
        .find_map(|event| if let Event::Ask(dialog) = event { Some(dialog) } else { None })
}

fn said(events: &[Event]) -> String {
    let words = events.iter().filter_map(|event| match event {
        Event::Say(message) => Some(message.words.as_str()),
        _ => None,
    });
    words.collect::<Vec<_>>().join(" ")
}

fn saved_mines(home: &Home, name: &str) -> usize {
    home.store().find_map(name).unwrap().map.layout().mines()
}
