//! What a start and a frame cost: `cargo bench -p buscaminas-tui`.

#![allow(clippy::unwrap_used)]

use std::io::Read;

use buscaminas_core::store::Store;
use buscaminas_tui::Driver;
use divan::Bencher;
use portable_pty::{CommandBuilder, PtySize, native_pty_system};

const SCREEN: (u16, u16) = (200, 60);

fn main() {
    divan::main();
}

/// From starting the real program to the last word of its first frame, on a terminal that never
/// says what its background is, which is the slow case.
#[divan::bench(sample_count = 30, sample_size = 1)]
fn first_frame(bencher: Bencher<'_, '_>) {
    let home = tempfile::tempdir().unwrap();
    let size = PtySize { cols: SCREEN.0, rows: SCREEN.1, ..PtySize::default() };
    bencher.with_inputs(|| native_pty_system().openpty(size).unwrap()).bench_local_refs(|pty| {
        let mut command = CommandBuilder::new(env!("CARGO_BIN_EXE_buscaminas-tui"));
        command.args(["--lang", "en"]);
        command.env("BUSCAMINAS_HOME", home.path());
        command.env("TERM", "xterm-direct");
        // It ends when its terminal is dropped.
        let program = pty.slave.spawn_command(command).unwrap();
        let (mut reader, mut shown) = (pty.master.try_clone_reader().unwrap(), Vec::<u8>::new());
        while !shown.windows(4).any(|word| word == b"help") {
            let mut bytes = [0; 1 << 14];
            let count = reader.read(&mut bytes).unwrap();
            shown.extend(&bytes[..count]);
        }
        program
    });
}

/// A key that moves the cursor, and the frame after it, in a game under way on a square board.
#[divan::bench(args = [9, 30, 100, 1000])]
fn frame(bencher: Bencher<'_, '_>, side: usize) {
    frames(bencher, side, " ");
}

#[divan::bench(args = [30, 1000])]
fn frame_with_hint_and_probabilities(bencher: Bencher<'_, '_>, side: usize) {
    frames(bencher, side, " oi");
}

fn frames(bencher: Bencher<'_, '_>, side: usize, opening_keys: &str) {
    let (home, side) = (tempfile::tempdir().unwrap(), side.to_string());
    let words = ["--rows", &side, "--cols", &side, "--seed", "1"];
    let mut game = Driver::start(Store::at(home.path()), &words, SCREEN).unwrap();
    game.keys(opening_keys);
    game.settle();
    // From edge to edge, so that a large board scrolls in every frame.
    let mut keys = ["H", "L"].into_iter().cycle();
    bencher.bench_local(|| game.keys(keys.next().unwrap()));
}
