//! A folder of its own for the program to run and save in.

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};

use serde_json::Value;
use tempfile::TempDir;

pub(crate) const PROGRAM: &str = env!("CARGO_BIN_EXE_buscaminas");

/// The worked example, which explodes on its fifth interaction.
pub(crate) const CLASSROOM_LOSS: &str = "2 2\n5 6\n5 8\nm 2 6\n5 5\n";
/// A flag on each of its mines.
pub(crate) const CLASSROOM_WIN: &str =
    "5 8\nm 1 1\nm 2 3\nm 2 6\nm 4 2\nm 5 5\nm 6 1\nm 7 4\nm 7 7\nm 8 2\nm 8 8\n";

pub(crate) struct Sandbox(TempDir);

#[derive(Debug)]
pub(crate) struct Run {
    pub(crate) status: Option<i32>,
    pub(crate) stdout: String,
    pub(crate) stderr: String,
}

pub(crate) fn workspace() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

impl Sandbox {
    pub(crate) fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub(crate) fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub(crate) fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), contents).unwrap();
    }

    pub(crate) fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// What the program's environment must have, whatever the tester's is.
    pub(crate) fn environment(&self) -> [(&str, PathBuf); 5] {
        [
            ("BUSCAMINAS_HOME", self.path("home")),
            ("LANGUAGE", "en".into()),
            ("LC_ALL", "C.UTF-8".into()),
            ("TERM", "xterm-256color".into()),
            ("NO_COLOR", "".into()),
        ]
    }

    /// The program with `arguments`, split as a shell would, and with all three streams piped.
    pub(crate) fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(PROGRAM);
        command.args(shell_words::split(arguments).unwrap());
        command.current_dir(self.path("")).envs(self.environment());
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    pub(crate) fn run(&self, arguments: &str, input: impl AsRef<[u8]>) -> Run {
        finish(self.command(arguments).spawn().unwrap(), input.as_ref())
    }

    /// The output of a run that must go well.
    #[track_caller]
    pub(crate) fn text(&self, arguments: &str, input: impl AsRef<[u8]>) -> String {
        let run = self.run(arguments, input);
        assert_eq!((run.status, run.stderr.as_str()), (Some(0), ""), "{arguments}");
        run.stdout
    }

    /// The objects of a run with `--json` that must go well.
    #[track_caller]
    pub(crate) fn json(&self, arguments: &str, input: impl AsRef<[u8]>) -> Vec<Value> {
        objects(&self.text(&format!("{arguments} --json"), input))
    }

    /// The error of a run that must end with `status` and print nothing else.
    #[track_caller]
    pub(crate) fn error(&self, arguments: &str, status: i32) -> String {
        let run = self.run(arguments, "");
        assert_eq!((run.status, run.stdout.as_str()), (Some(status), ""), "{arguments}: {run:?}");
        assert!(!run.stderr.is_empty() && !run.stderr.contains("panicked"), "{run:?}");
        run.stderr
    }
}

/// Feeds `input` to `child`, and waits for its end.
pub(crate) fn finish(mut child: Child, input: &[u8]) -> Run {
    let mut stdin = child.stdin.take().unwrap();
    let output = std::thread::scope(|scope| {
        // The program may rightly leave before it has read everything.
        scope.spawn(move || stdin.write_all(input).ok());
        child.wait_with_output().unwrap()
    });
    let [stdout, stderr] =
        [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    Run { status: output.status.code(), stdout, stderr }
}

pub(crate) fn objects(lines: &str) -> Vec<Value> {
    lines.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

/// The value of `key` in each object, as one JSON list.
pub(crate) fn each(objects: &[Value], key: &str) -> Value {
    objects.iter().map(|object| object[key].clone()).collect()
}

#[track_caller]
pub(crate) fn assert_has(text: &str, part: &str) {
    assert!(text.contains(part), "{part:?} is missing from:\n{text}");
}
