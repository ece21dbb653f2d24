//! A pseudo-terminal with an emulator behind it.

use std::io::{Read, Write};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, ExitStatus, MasterPty, PtySize, native_pty_system};
use rustix::process::{Pid, Signal, kill_process};
use tempfile::TempDir;
use vt100::{MouseProtocolMode, Parser, Screen};

use crate::support::TIMEOUT;

pub(crate) const PROGRAM: &str = env!("CARGO_BIN_EXE_buscaminas-tui");

/// A program on a terminal that nobody reads. Dropping it ends the program.
pub(crate) struct Spawned {
    pub child: Box<dyn Child + Send + Sync>,
    pub home: TempDir,
}

pub(crate) fn spawn(words: &[&str]) -> (Spawned, Box<dyn MasterPty + Send>, String) {
    let pair = native_pty_system().openpty(PtySize::default()).unwrap();
    let modes = modes(&*pair.master);
    let home = tempfile::tempdir().unwrap();
    let mut command = CommandBuilder::from_argv(words.iter().map(Into::into).collect());
    command.env_clear();
    command.env("TERM", "xterm-256color");
    command.env("LANG", "C.UTF-8");
    command.env("BUSCAMINAS_HOME", home.path());
    command.cwd(home.path());
    (Spawned { child: pair.slave.spawn_command(command).unwrap(), home }, pair.master, modes)
}

fn modes(master: &dyn MasterPty) -> String {
    format!("{:?}", master.get_termios().unwrap().local_flags)
}

#[track_caller]
pub(crate) fn eventually<T>(what: impl Fn() -> String, mut check: impl FnMut() -> Option<T>) -> T {
    let deadline = Instant::now() + TIMEOUT;
    loop {
        if let Some(found) = check() {
            return found;
        }
        assert!(Instant::now() < deadline, "stuck at\n{}", what());
        std::thread::sleep(Duration::from_millis(5));
    }
}

impl Spawned {
    pub(crate) fn exit(&mut self) -> ExitStatus {
        eventually(|| "a running program".into(), || self.child.try_wait().unwrap())
    }
}

impl Drop for Spawned {
    fn drop(&mut self) {
        if let Ok(None) = self.child.try_wait() {
            let _ = self.child.kill();
        }
    }
}

pub(crate) struct Terminal {
    pub program: Spawned,
    master: Box<dyn MasterPty + Send>,
    keyboard: Box<dyn Write + Send>,
    first_modes: String,
    /// The emulator, and every byte that it was given.
    output: Arc<Mutex<(Parser, Vec<u8>)>>,
}

impl Terminal {
    pub(crate) fn run(words: &[&str]) -> Self {
        let (program, master, first_modes) = spawn(words);
        let output = Arc::new(Mutex::new((Parser::default(), Vec::new())));
        let (mut reader, shared) = (master.try_clone_reader().unwrap(), Arc::clone(&output));
        std::thread::spawn(move || {
            let mut bytes = [0; 4096];
            while let Ok(count @ 1..) = reader.read(&mut bytes) {
                let (parser, all) = &mut *shared.lock().unwrap();
                parser.process(&bytes[..count]);
                all.extend(&bytes[..count]);
            }
        });
        Self { program, keyboard: master.take_writer().unwrap(), master, first_modes, output }
    }

    pub(crate) fn send(&mut self, input: &str) {
        self.keyboard.write_all(input.as_bytes()).unwrap();
    }

    /// Signals the program that has the terminal.
    pub(crate) fn signal(&self, signal: Signal) {
        let pid = Pid::from_raw(self.master.process_group_leader().unwrap()).unwrap();
        kill_process(pid, signal).unwrap();
    }

    pub(crate) fn screen(&self) -> Screen {
        self.output.lock().unwrap().0.screen().clone()
    }

    #[track_caller]
    pub(crate) fn wait_until(&self, is_so: impl Fn(&Screen) -> bool) {
        eventually(|| self.screen().contents(), || is_so(&self.screen()).then_some(()));
    }

    #[track_caller]
    pub(crate) fn wait_for(&self, words: &str) {
        self.wait_until(|screen| screen.contents().contains(words));
    }

    pub(crate) fn bytes(&self) -> Vec<u8> {
        self.output.lock().unwrap().1.clone()
    }

    #[track_caller]
    pub(crate) fn wait_for_bytes(&self, sequence: &str) {
        self.wait_until(|_| String::from_utf8_lossy(&self.bytes()).contains(sequence));
    }

    #[track_caller]
    pub(crate) fn wait_until_restored(&self) {
        self.wait_until(|screen| {
            !screen.alternate_screen()
                && !screen.hide_cursor()
                && !screen.bracketed_paste()
                && screen.mouse_protocol_mode() == MouseProtocolMode::None
                && modes(&*self.master) == self.first_modes
        });
    }
}
