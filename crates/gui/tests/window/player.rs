//! A player at the real window: a mouse, a keyboard, and eyes for labels.

use std::rc::Rc;
use std::time::{Duration, Instant};

use buscaminas_core::app::{FrontEnd, Launch};
use buscaminas_core::map::Map;
use buscaminas_core::rules::{Coord, Grid, Layout, Size};
use buscaminas_core::session::{Board, View};
use buscaminas_core::store::Store;
use buscaminas_core::text::Language;
use buscaminas_gui::Window;
use egui::{Event, Key, Modifiers, OutputCommand, PointerButton, Pos2, Rect};
use egui_kittest::Harness;
use egui_kittest::kittest::Queryable;
use tempfile::TempDir;

/// Seconds between frames.
const FRAME: f32 = 0.02;

/// The least size of the window.
pub(crate) const SMALLEST: [f32; 2] = [420.0, 480.0];
/// That, the least that is laid out wide, and the size that it first opens at.
pub(crate) const SIZES: [[f32; 2]; 3] = [SMALLEST, [760.0, 480.0], [880.0, 690.0]];

pub(crate) struct Player {
    pub harness: Harness<'static, Window>,
    pub home: Rc<TempDir>,
    /// What was last put on the clipboard.
    pub clipboard: String,
}

/// A map from rows such as `"..* ..."`.
pub(crate) fn sketch(rows: &str) -> Map {
    let rows: Vec<&[u8]> = rows.split_whitespace().map(str::as_bytes).collect();
    let size = Size::new(rows.len(), rows[0].len()).unwrap();
    let mines = Grid::from_fn(size, |at| rows[at.row()][at.col()] == b'*');
    Map::new(Layout::new(&mines), None).unwrap()
}

impl Player {
    /// The first start on a new machine.
    pub(crate) fn new() -> Self {
        Self::launch(|_| {})
    }

    pub(crate) fn on_map(rows: &str) -> Self {
        Self::launch(|launch| launch.request.board = Some(Board::Map(sketch(rows))))
    }

    pub(crate) fn launch(choose: impl FnOnce(&mut Launch)) -> Self {
        Self::launch_in(Rc::new(TempDir::new().unwrap()), choose)
    }

    pub(crate) fn launch_in(home: Rc<TempDir>, choose: impl FnOnce(&mut Launch)) -> Self {
        let mut launch = Launch::new(FrontEnd::FullScreen);
        (launch.language, launch.entropy) = (Some(Language::English), 1);
        choose(&mut launch);
        let window = Window::new(Store::at(home.path()), launch).unwrap();
        let harness = (Harness::builder().with_size([880.0, 690.0]).with_step_dt(FRAME))
            .with_max_steps(100)
            .build_ui_state(|ui, window: &mut Window| window.show(ui), window);
        let mut player = Self { harness, home, clipboard: String::new() };
        player.settle();
        player
    }

    /// Ends the program without warning, and starts it again.
    pub(crate) fn restart(self) -> Self {
        drop(self.harness);
        Self::launch_in(self.home, |_| {})
    }

    pub(crate) fn view(&self) -> View<'_> {
        self.harness.state().view()
    }

    /// The board in the console's symbols, with a space between rows.
    pub(crate) fn board(&self) -> String {
        self.view().rows().join(" ")
    }

    /// Whether any label has these words in it.
    pub(crate) fn sees(&self, words: &str) -> bool {
        self.harness.query_all_by_label_contains(words).next().is_some()
    }

    /// Where the one label with these words in it lies.
    pub(crate) fn place_of(&self, words: &str) -> Rect {
        self.harness.get_by_label_contains(words).rect()
    }

    pub(crate) fn resize(&mut self, size: [f32; 2]) {
        self.harness.set_size(size.into());
        self.settle();
    }

    /// The middle of a cell, counted from 1.
    pub(crate) fn cell(&self, row: usize, col: usize) -> Pos2 {
        self.harness.state().cell_centre(Coord::from_one_based(row, col).unwrap()).unwrap()
    }

    /// The middle of a cell on whichever board is in view, found by its name.
    pub(crate) fn named_cell(&self, row: usize, col: usize) -> Pos2 {
        self.place_of(&format!("Row {row}, column {col}:")).center()
    }

    /// The editor's draft, with `*` for a mine and `S` for the start cell.
    pub(crate) fn draft(&self) -> String {
        let draft = self.harness.state().editor().draft();
        let symbols = Grid::from_fn(draft.mines.size(), |at| match draft.mines[at] {
            true => '*',
            false if draft.start == Some(at) => 'S',
            false => '.',
        });
        symbols.rows().map(String::from_iter).collect::<Vec<_>>().join(" ")
    }

    /// In the editor, on a copy of this map.
    pub(crate) fn editing(rows: &str) -> Self {
        let mut player = Self::on_map(rows);
        player.press_with(Modifiers::SHIFT, Key::E);
        player
    }

    pub(crate) fn store(&self) -> Store {
        Store::at(self.home.path())
    }

    /// Delivers `events` in a single frame.
    pub(crate) fn send(&mut self, events: impl IntoIterator<Item = Event>) {
        self.harness.input_mut().events.extend(events);
        self.settle();
    }

    /// Runs enough frames for a menu or a sheet to open or close.
    pub(crate) fn settle(&mut self) {
        for _ in 0..4 {
            self.harness.step();
            for command in &self.harness.output().platform_output.commands {
                if let OutputCommand::CopyText(copied) = command {
                    self.clipboard.clone_from(copied);
                }
            }
        }
    }

    /// Lets the window's clock run on.
    pub(crate) fn wait(&mut self, seconds: f64) {
        self.harness.input_mut().time = Some(self.harness.ctx.time() + seconds);
        self.settle();
    }

    /// Runs frames until background work has made `done` true.
    pub(crate) fn until(&mut self, done: impl Fn(&Self) -> bool) {
        let deadline = Instant::now() + Duration::from_secs(120);
        while !done(self) {
            assert!(Instant::now() < deadline, "it never happened");
            self.settle();
        }
    }

    pub(crate) fn click(&mut self, row: usize, col: usize) {
        self.send(click(PointerButton::Primary, self.cell(row, col)));
    }

    pub(crate) fn right_click(&mut self, row: usize, col: usize) {
        self.send(click(PointerButton::Secondary, self.cell(row, col)));
    }

    /// Clicks the control with exactly this label.
    pub(crate) fn choose(&mut self, label: &str) {
        let centre = self.harness.get_by_label(label).rect().center();
        self.send([Event::PointerMoved(centre)]);
        self.send(click(PointerButton::Primary, centre));
    }

    pub(crate) fn press(&mut self, key: Key) {
        self.press_with(Modifiers::NONE, key);
    }

    pub(crate) fn press_with(&mut self, modifiers: Modifiers, key: Key) {
        self.send(tap(modifiers, key));
    }

    /// Replaces what the field with this label holds.
    pub(crate) fn fill(&mut self, label: &str, words: &str) {
        self.harness.get_by_role_and_label(egui::accesskit::Role::TextInput, label).focus();
        self.settle();
        self.press_with(Modifiers::COMMAND, Key::A);
        self.send([Event::Text(words.into())]);
    }
}

pub(crate) fn down(button: PointerButton, pos: Pos2) -> Event {
    Event::PointerButton { pos, button, pressed: true, modifiers: Modifiers::NONE }
}

pub(crate) fn up(button: PointerButton, pos: Pos2) -> Event {
    Event::PointerButton { pos, button, pressed: false, modifiers: Modifiers::NONE }
}

pub(crate) fn click(button: PointerButton, pos: Pos2) -> [Event; 3] {
    [Event::PointerMoved(pos), down(button, pos), up(button, pos)]
}

pub(crate) fn tap(modifiers: Modifiers, key: Key) -> [Event; 2] {
    [true, false].map(|pressed| Event::Key {
        key,
        physical_key: None,
        pressed,
        repeat: false,
        modifiers,
    })
}
