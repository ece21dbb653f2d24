//! The time to build and tessellate one frame of the real window, at 1920×1080, as the pointer moves.
#![allow(clippy::unwrap_used)]

use buscaminas_core::app::{FrontEnd, Launch};
use buscaminas_core::rules::{Level, Size, Spec};
use buscaminas_core::session::Board;
use buscaminas_core::store::Store;
use buscaminas_gui::Window;
use divan::Bencher;
use egui::{Context, Event, Key, Modifiers, PointerButton, RawInput, Rect, pos2};
use tempfile::TempDir;

fn main() {
    divan::main();
}

#[divan::bench]
fn expert(bencher: Bencher) {
    Scene::playing(Level::Expert.spec()).measure(bencher);
}

#[divan::bench]
fn expert_with_probabilities(bencher: Bencher) {
    Scene::playing(Level::Expert.spec()).with_probabilities().measure(bencher);
}

/// Each step out is a fifth smaller: from cells of 26 pixels, past the last pictures at step 5, to the whole board.
#[divan::bench(args = [0, 2, 5, 6, 10, 13, 14, 16])]
fn million_cells(bencher: Bencher, steps_out: usize) {
    Scene::playing(million()).zoomed_out(steps_out).measure(bencher);
}

#[divan::bench(args = [1, 5, 16])]
fn million_cells_with_probabilities(bencher: Bencher, steps_out: usize) {
    Scene::playing(million()).with_probabilities().zoomed_out(steps_out).measure(bencher);
}

/// Every frame has another cell size, so its pictures are drawn anew.
#[divan::bench]
fn million_cells_while_zooming(bencher: Bencher) {
    let mut scene = Scene::playing(million());
    let mut keys = [[Key::Plus; 5], [Key::Minus; 5]].concat().into_iter().cycle();
    bencher.bench_local(|| scene.frame(keys.next().map(press)));
}

/// A stroke goes on through every frame.
#[divan::bench(args = [0, 5, 8, 16])]
fn million_cells_in_the_editor(bencher: Bencher, steps_out: usize) {
    Scene::drawing().zoomed_out(steps_out).measure(bencher);
}

/// Every frame makes a whole stroke, after which the board is measured, judged and kept anew.
#[divan::bench(args = [0, 16])]
fn million_cells_at_the_end_of_a_stroke(bencher: Bencher, steps_out: usize) {
    let mut scene = Scene::drawing().zoomed_out(steps_out);
    bencher.bench_local(|| scene.frame(Some(press(Key::Space))));
}

/// Sparse enough for the first probe to open most of it, so that numbers and covered cells mix.
fn million() -> Spec {
    Spec::new(Size::new(1000, 1000).unwrap(), 80_000).unwrap()
}

fn press(key: Key) -> Event {
    Event::Key { key, physical_key: None, pressed: true, repeat: false, modifiers: Modifiers::NONE }
}

struct Scene {
    window: Window,
    context: Context,
    frames: u32,
    _home: TempDir,
}

impl Scene {
    fn playing(spec: Spec) -> Self {
        let home = TempDir::new().unwrap();
        let mut launch = Launch::new(FrontEnd::FullScreen);
        (launch.request.board, launch.request.seed) = (Some(Board::Random(spec)), Some(1));
        let window = Window::new(Store::at(home.path()), launch).unwrap();
        let mut scene = Self { window, context: Context::default(), frames: 0, _home: home };
        scene.settle();
        scene.frame(Some(press(Key::Space)));
        scene.settle();
        let view = scene.window.view();
        let opened = spec.size().cells() - spec.mines() - view.safe_cells_left();
        assert!(opened > if spec == million() { 500_000 } else { 0 }, "only {opened} cells opened");
        scene
    }

    /// In the editor, on the board of a game that was given up, with cells of about 26 pixels.
    fn drawing() -> Self {
        let mut scene = Self::playing(million());
        for key in [Key::Q, Key::E] {
            let modifiers = Modifiers::SHIFT;
            scene.frame(Some(Event::Key {
                key,
                physical_key: None,
                pressed: true,
                repeat: false,
                modifiers,
            }));
            scene.settle();
        }
        for _ in 0..15 {
            scene.frame(Some(press(Key::Plus)));
        }
        let (pos, button, modifiers) =
            (pos2(700.0, 500.0), PointerButton::Primary, Modifiers::NONE);
        scene.frame(Some(Event::PointerButton { pos, button, pressed: true, modifiers }));
        assert!(
            scene.window.editor().size() == million().size() && scene.window.editor().can_undo()
        );
        scene
    }

    fn with_probabilities(mut self) -> Self {
        self.frame(Some(press(Key::O)));
        self.settle();
        assert!(self.window.app().odds().is_some());
        self
    }

    fn zoomed_out(mut self, steps: usize) -> Self {
        for _ in 0..steps {
            self.frame(Some(press(Key::Minus)));
        }
        self
    }

    fn settle(&mut self) {
        for _ in 0..60 {
            self.frame(None);
        }
        while self.window.app().work().is_some() {
            self.frame(None);
        }
    }

    fn measure(mut self, bencher: Bencher) {
        bencher.bench_local(|| self.frame(None));
    }

    fn frame(&mut self, event: Option<Event>) -> usize {
        self.frames += 1;
        let pointer = Event::PointerMoved(pos2(700.0 + (self.frames % 500) as f32, 500.0));
        let input = RawInput {
            screen_rect: Some(Rect::from_min_max(pos2(0.0, 0.0), pos2(1920.0, 1080.0))),
            events: event.into_iter().chain([pointer]).collect(),
            ..RawInput::default()
        };
        let mut output = self.context.run_ui(input, |ui| self.window.show(ui));
        let meshes =
            self.context.tessellate(std::mem::take(&mut output.shapes), output.pixels_per_point);
        output.drop_without_applying_deltas();
        meshes.len()
    }
}
