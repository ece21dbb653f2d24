//! Runs every `console` block of the manual, and of `tests/transcripts`, against the program.
//!
//! The blocks of one page share a fresh folder. A block holds commands, each followed by what it
//! prints on both streams:
//!
//! - `$ buscaminas ARGUMENTS`, whose input is what follows the prompts in that output;
//! - `$ printf 'TEXT' | buscaminas ARGUMENTS`, `$ printf 'TEXT' > FILE` and `$ cat FILE`;
//! - `$ echo $?`, which must follow a command that fails.
//!
//! `...` stands for any lines when it is alone, and otherwise for any part of a line. Times and
//! dates need not match. `UPDATE_TRANSCRIPTS=1` rewrites the output that does not match.

use std::io::Read;
use std::path::{Path, PathBuf};
use std::{env, fs, io};

use walkdir::WalkDir;

use crate::sandbox::{Sandbox, finish, workspace};

const ANY: &str = "...";

#[test]
fn the_manual_shows_what_the_program_does() {
    let pages = pages_in(&workspace().join("docs"));
    let readme = Some(workspace().join("README.md")).filter(|readme| readme.exists());
    check_pages(pages.into_iter().chain(readme));
}

#[test]
fn whole_games_read_as_they_should_in_both_languages() {
    check_pages(pages_in(&Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/transcripts")));
}

#[test]
fn the_command_reference_names_every_command_and_option() {
    let page = fs::read_to_string(workspace().join("docs/reference/commands.md")).unwrap();
    let program = buscaminas_cli::command(Default::default());
    for command in program.get_subcommands() {
        assert!(page.contains(&format!("## `{}`", command.get_name())), "{}", command.get_name());
    }
    let options =
        program.get_subcommands().chain([&program]).flat_map(clap::Command::get_arguments);
    for option in options.filter_map(clap::Arg::get_long) {
        assert!(page.contains(&format!("`--{option}")), "--{option}");
    }
}

#[test]
fn only_gaps_times_and_dates_may_differ() {
    assert!(matches(&["a", "...", "d ... f"], &["a", "b", "c", "d e f"]));
    assert!(matches(&["in 12.50 s at 2026-01-02 03:04"], &["in 0.01 s at 2030-11-12 13:14"]));
    assert!(!matches(&["a", "...", "d"], &["a", "b", "c"]));
    assert!(!matches(&["Mines: 10"], &["Mines: 11"]));
    assert!(!matches(&["a"], &["a", "b"]));
    assert!(!matches(&["| 1 |"], &["|  1 |"]));
}

fn pages_in(folder: &Path) -> Vec<PathBuf> {
    let paths = WalkDir::new(folder).into_iter().map(|entry| entry.unwrap().into_path());
    paths.filter(|path| path.extension().is_some_and(|extension| extension == "md")).collect()
}

fn check_pages(pages: impl IntoIterator<Item = PathBuf>) {
    let (mut commands, mut faults) = (0, Vec::new());
    for path in pages {
        let (page, mut shell) = (fs::read_to_string(&path).unwrap(), Shell::new());
        let (mut lines, mut updated, mut in_block) = (page.lines().peekable(), Vec::new(), false);
        let known_faults = faults.len();
        while let Some(line) = lines.next() {
            updated.push(line.to_owned());
            in_block = line == "```console" || in_block && line != "```";
            let Some(command) = line.strip_prefix("$ ").filter(|_| in_block) else { continue };
            let is_output = |line: &&str| !line.starts_with("$ ") && *line != "```";
            let shown: Vec<&str> = std::iter::from_fn(|| lines.next_if(is_output)).collect();
            let printed = shell.run(command, &shown);
            let printed = tidy(printed.lines());
            assert!(
                shell.status == 0 || lines.peek() == Some(&"$ echo $?"),
                "{command}: {printed:#?}"
            );
            commands += 1;
            if matches(&tidy(shown.iter().copied()), &printed) {
                updated.extend(shown.into_iter().map(String::from));
            } else {
                faults.push(format!("{}: $ {command}\n{}", path.display(), printed.join("\n")));
                updated.extend(printed.into_iter().map(String::from));
            }
        }
        if faults.len() > known_faults && env::var_os("UPDATE_TRANSCRIPTS").is_some() {
            fs::write(&path, updated.join("\n") + "\n").unwrap();
        }
    }
    assert!(faults.is_empty(), "these commands print something else:\n\n{}", faults.join("\n\n"));
    assert!(commands > 0);
}

/// The few things of a shell that the manual uses.
struct Shell {
    sandbox: Sandbox,
    status: i32,
}

impl Shell {
    fn new() -> Self {
        Self { sandbox: Sandbox::new(), status: 0 }
    }

    fn run(&mut self, command: &str, shown: &[&str]) -> String {
        let words = shell_words::split(command).unwrap();
        let words: Vec<&str> = words.iter().map(String::as_str).collect();
        let unescape = |text: &str| text.replace("\\n", "\n");
        match words[..] {
            ["echo", "$?"] => std::mem::take(&mut self.status).to_string(),
            ["cat", file] => self.sandbox.read(file),
            ["printf", text, ">", file] => {
                self.sandbox.write(file, unescape(text));
                String::new()
            }
            ["printf", text, "|", "buscaminas", ref rest @ ..] => {
                self.program(rest, &unescape(text))
            }
            ["buscaminas", ref rest @ ..] => {
                let typed: String = shown.iter().filter_map(|line| typed_in(line)).collect();
                self.program(rest, &typed)
            }
            _ => panic!("cannot run `{command}`: put it in an `sh` block"),
        }
    }

    fn program(&mut self, arguments: &[&str], input: &str) -> String {
        let (mut both_streams, writer) = io::pipe().unwrap();
        let mut command = self.sandbox.command("");
        command.args(arguments).stdout(writer.try_clone().unwrap()).stderr(writer);
        let child = command.spawn().unwrap();
        drop(command);
        let mut printed = String::new();
        std::thread::scope(|scope| {
            scope.spawn(|| both_streams.read_to_string(&mut printed).unwrap());
            self.status = finish(child, input.as_bytes()).status.unwrap();
        });
        printed
    }
}

/// The line of input that follows a prompt, if `line` has one.
fn typed_in(line: &str) -> Option<String> {
    let line = line.strip_prefix("edit ").or(line.strip_prefix("learn ")).unwrap_or(line);
    let typed = line.strip_prefix('>').or_else(|| Some(line.split_once("] >")?.1))?;
    Some(format!("{}\n", typed.trim()))
}

/// The lines without spaces at their ends, and without blank ones at the end of all.
fn tidy<'a>(lines: impl Iterator<Item = &'a str>) -> Vec<&'a str> {
    let mut lines: Vec<_> = lines.map(str::trim_end).collect();
    while lines.pop_if(|last| last.is_empty()).is_some() {}
    lines
}

fn matches(shown: &[&str], printed: &[&str]) -> bool {
    match (shown, printed) {
        ([ANY, rest @ ..], _) => (0..=printed.len()).any(|gap| matches(rest, &printed[gap..])),
        ([first, rest @ ..], [line, lines @ ..]) => {
            line_matches(&timeless(first), &timeless(line)) && matches(rest, lines)
        }
        _ => shown.is_empty() && printed.is_empty(),
    }
}

fn line_matches(shown: &str, printed: &str) -> bool {
    let Some((before, after)) = shown.split_once(ANY) else { return shown == printed };
    printed.strip_prefix(before).is_some_and(|rest| {
        (0..=rest.len()).filter_map(|gap| rest.get(gap..)).any(|rest| line_matches(after, rest))
    })
}

/// `line` with its times, speeds and dates masked. Their widths vary, so its spacing goes too.
fn timeless(line: &str) -> String {
    let words: Vec<&str> = line.split_whitespace().collect();
    let is_timed = |index: usize| {
        let (word, unit) = (words[index], words.get(index + 1).copied().unwrap_or_default());
        let is_figure = word.starts_with(|c: char| c.is_ascii_digit())
            && word.ends_with(|c: char| c.is_ascii_digit());
        is_figure && (word.contains([':', '-']) || ["s", "s,", "s.", "3BV/s"].contains(&unit))
    };
    if !(0..words.len()).any(is_timed) || line.starts_with('{') {
        return line.into();
    }
    let mask = |index: usize| if is_timed(index) { "#" } else { words[index] };
    (0..words.len()).map(mask).collect::<Vec<_>>().join(" ")
}
