//! The program in a pseudo-terminal, with a model of the screen.

use std::io::{Read, Write};
use std::num::NonZeroU16;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::Duration;

use portable_pty::{Child, CommandBuilder, ExitStatus, MasterPty, PtySize};
use rustix::process::{Pid, Signal, kill_process};

use crate::sandbox::{PROGRAM, Sandbox};

/// Only a broken program takes this long.
const TIMEOUT: Duration = Duration::from_secs(60);

pub(crate) struct Tty {
    child: Box<dyn Child + Send + Sync>,
    master: Box<dyn MasterPty + Send>,
    keys: Box<dyn Write + Send>,
    output: Receiver<Vec<u8>>,
    parser: vt100::Parser,
    first_modes: String,
}

impl Tty {
    /// Starts the program on 24 rows of 80 columns. `NAME=VALUE` words set the environment.
    pub(crate) fn start(sandbox: &Sandbox, words: &str) -> Self {
        let mut command = CommandBuilder::new(PROGRAM);
        command.cwd(sandbox.path(""));
        sandbox.environment().iter().for_each(|(name, value)| command.env(name, value));
        for word in words.split_whitespace() {
            match word.split_once('=') {
                Some((name, value)) => command.env(name, value),
                None => command.arg(word),
            }
        }
        let pair = portable_pty::native_pty_system().openpty(PtySize::default()).unwrap();
        let first_modes = modes(&*pair.master);
        let child = pair.slave.spawn_command(command).unwrap();
        let (mut reader, (sender, output)) =
            (pair.master.try_clone_reader().unwrap(), mpsc::channel());
        std::thread::spawn(move || {
            let mut bytes = [0; 4096];
            while let Ok(count @ 1..) = reader.read(&mut bytes)
                && sender.send(bytes[..count].to_vec()).is_ok()
            {}
        });
        let (keys, parser) =
            (pair.master.take_writer().unwrap(), vt100::Parser::new(side(24), side(80), 1000));
        Self { child, master: pair.master, keys, output, parser, first_modes }
    }

    pub(crate) fn press(&mut self, keys: &str) {
        self.keys.write_all(keys.as_bytes()).unwrap();
    }

    /// Types a line, and waits for `reply` and the next prompt.
    #[track_caller]
    pub(crate) fn enter(&mut self, line: &str, reply: &str) {
        self.press(&format!("{line}\r"));
        self.prompt_after(reply);
    }

    /// Waits for a prompt with `text` between it and the prompt before.
    #[track_caller]
    pub(crate) fn prompt_after(&mut self, text: &str) {
        self.wait_until(|screen| {
            let shown = screen.contents();
            let Some(before) = shown.strip_suffix("> ") else { return false };
            let is_prompt = |line: &&str| line.starts_with("> ") || line.contains(" > ");
            let mut reply = before.split('\n').rev().take_while(|line| !is_prompt(line));
            reply.any(|line| line.contains(text))
        });
    }

    #[track_caller]
    pub(crate) fn wait_until(&mut self, is_ready: impl Fn(&vt100::Screen) -> bool) {
        while !is_ready(self.screen()) {
            match self.output.recv_timeout(TIMEOUT) {
                Ok(bytes) => self.parser.process(&bytes),
                Err(error) => panic!("{error}, with this on the screen:\n{}", self.text()),
            }
        }
    }

    /// Waits for the program to end well, and gives its last screen.
    #[track_caller]
    pub(crate) fn end(&mut self) -> String {
        assert!(self.exit().success(), "{}", self.text());
        self.text()
    }

    /// Sends a signal that must end the program.
    #[track_caller]
    pub(crate) fn end_by(&mut self, signal: Signal) {
        let pid = Pid::from_raw(self.child.process_id().unwrap() as i32).unwrap();
        kill_process(pid, signal).unwrap();
        assert!(self.exit().signal().is_some());
    }

    /// Whether the terminal is as the program found it.
    pub(crate) fn is_restored(&self) -> bool {
        let screen = self.screen();
        let has_modes = modes(&*self.master) == self.first_modes;
        has_modes && !screen.alternate_screen() && !screen.bracketed_paste()
    }

    #[track_caller]
    fn exit(&mut self) -> ExitStatus {
        loop {
            match self.output.recv_timeout(TIMEOUT) {
                Ok(bytes) => self.parser.process(&bytes),
                Err(RecvTimeoutError::Disconnected) => break,
                Err(RecvTimeoutError::Timeout) => panic!("it goes on:\n{}", self.text()),
            }
        }
        self.child.wait().unwrap()
    }

    pub(crate) fn resize(&mut self, rows: u16, cols: u16) {
        self.master.resize(PtySize { rows, cols, ..PtySize::default() }).unwrap();
        self.parser.screen_mut().set_size(side(rows), side(cols));
    }

    pub(crate) fn screen(&self) -> &vt100::Screen {
        self.parser.screen()
    }

    pub(crate) fn text(&self) -> String {
        self.screen().contents()
    }

    /// Everything that the player can see by scrolling back.
    pub(crate) fn scrollback(&mut self) -> String {
        let page = |lines: usize| {
            self.parser.screen_mut().set_scrollback(lines);
            self.text()
        };
        (0..=40).rev().map(|pages| pages * 24).map(page).collect()
    }

    /// The colour of the last `sign` on the screen.
    pub(crate) fn colour_of(&self, sign: &str) -> vt100::Color {
        let (rows, cols) = self.screen().size();
        let places = (0..rows.get()).flat_map(|row| (0..cols.get()).map(move |col| (row, col)));
        let mut cells = places.filter_map(|(row, col)| self.screen().cell(row, col));
        cells.rfind(|cell| cell.contents() == sign).unwrap().fgcolor()
    }
}

fn modes(master: &dyn MasterPty) -> String {
    format!("{:?}", master.get_termios().unwrap().local_flags)
}

fn side(length: u16) -> NonZeroU16 {
    NonZeroU16::new(length).unwrap()
}

impl Drop for Tty {
    fn drop(&mut self) {
        if let Ok(None) = self.child.try_wait() {
            let _ = self.child.kill();
        }
    }
}
