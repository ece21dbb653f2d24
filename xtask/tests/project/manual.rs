//! Every command that the README and the manual show, in an `sh` block or in a sentence.
//!
//! The three programs are started with theirs. Cargo's take minutes each, so here they are held
//! against the workspace; `.ci/run` runs those that build, test, document or install. The
//! transcripts in `console` blocks have their own test, beside the console's.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::{Instant, SystemTime};

use buscaminas_core::app::{FrontEnd, Launch, Now};
use buscaminas_core::args::GameArgs;
use buscaminas_core::store::{self, Store};
use buscaminas_gui::Window;
use buscaminas_tui::Driver;
use clap::FromArgMatches;
use egui_kittest::Harness;
use regex_lite::Regex;
use serde_json::Value;

use crate::{files, root};

type Outcome = Result<(), String>;

#[test]
fn the_programs_start_with_every_command_line_shown() {
    check(&["buscaminas", "buscaminas-tui", "buscaminas-gui"], start);
}

#[test]
fn every_cargo_command_shown_names_what_the_workspace_has() {
    let workspace = Workspace::read();
    check(&["cargo"], |words| workspace.knows(words));
}

#[test]
fn a_command_that_would_fail_is_noticed() {
    let workspace = Workspace::read();
    for line in ["run -p nothing", "bench -p buscaminas-tui --bench odds", "xtask bench --bais"] {
        assert!(workspace.knows(&words_of(&format!("cargo {line}"))).is_err(), "{line}");
    }
    for line in ["buscaminas inspect lost.ron", "buscaminas-tui --rows 0", "buscaminas-gui a.ron"] {
        assert!(start(&words_of(line)).is_err(), "{line}");
    }
}

#[test]
fn every_link_leads_to_a_file_and_its_heading() {
    let link = Regex::new(r"\]\(([^):#]*)(?:#([^)]*))?\)").unwrap();
    for page in pages() {
        for found in link.captures_iter(&fs::read_to_string(&page).unwrap()) {
            let target =
                if found[1].is_empty() { page.clone() } else { page.with_file_name(&found[1]) };
            let has_heading = |wanted: &str| anchors(&target).iter().any(|anchor| anchor == wanted);
            let is_sound =
                target.exists() && found.get(2).is_none_or(|it| has_heading(it.as_str()));
            assert!(is_sound, "{}: {}", page.display(), &found[0]);
        }
    }
}

#[test]
fn the_readme_lists_every_page() {
    let readme = fs::read_to_string(root().join("README.md")).unwrap();
    for page in files(&root().join("docs"), "md") {
        let path = page.strip_prefix(root()).unwrap().display().to_string().replace('\\', "/");
        assert!(readme.contains(&format!("]({path})")), "{path}");
    }
}

fn pages() -> Vec<PathBuf> {
    [vec![root().join("README.md")], files(&root().join("docs"), "md")].concat()
}

fn anchors(page: &Path) -> Vec<String> {
    let is_kept = |c: &char| c.is_alphanumeric() || " -".contains(*c);
    let anchor = |title: &str| title.to_lowercase().chars().filter(is_kept).collect::<String>();
    let page = fs::read_to_string(page).unwrap();
    let titles = page.lines().filter_map(|line| line.strip_prefix('#')?.split_once(' '));
    titles.map(|(_, title)| anchor(title).replace(' ', "-")).collect()
}

/// Tries each command that begins with one of `programs`.
fn check(programs: &[&str], attempt: impl Fn(&[String]) -> Outcome) {
    let lines = pages().into_iter().flat_map(|page| code_in(&fs::read_to_string(page).unwrap()));
    // `[OPTIONS]` and the like make a synopsis, which is no command.
    let mut commands: Vec<Vec<String>> =
        lines.filter(|line| !line.contains('[')).map(|line| words_of(&line)).collect();
    commands.retain(|words| words.first().is_some_and(|first| programs.contains(&first.as_str())));
    commands.sort();
    commands.dedup();
    let fault =
        |words: &Vec<String>| Some(format!("{}: {}", words.join(" "), attempt(words).err()?));
    assert_eq!(commands.iter().filter_map(fault).collect::<Vec<_>>(), [""; 0]);
    assert!(commands.len() > 10, "{commands:?}");
}

/// The lines of the `sh` blocks, and what stands between backticks outside any block.
fn code_in(page: &str) -> Vec<String> {
    let mut code = Vec::new();
    for (index, part) in page.split("```").enumerate() {
        match part.strip_prefix("sh\n") {
            _ if index % 2 == 0 => code.extend(part.split('`').skip(1).step_by(2)),
            Some(block) => code.extend(block.lines()),
            None => {}
        }
    }
    code.into_iter().map(String::from).collect()
}

fn words_of(line: &str) -> Vec<String> {
    line.split_whitespace().take_while(|&word| word != "#").map(String::from).collect()
}

/// Runs a program in a home that has an unfinished game, and the files that the manual names.
fn start(words: &[String]) -> Outcome {
    let home = tempfile::tempdir().unwrap();
    let store = furnish(home.path());
    let argument = |pair: &[String]| match &pair[1] {
        _ if pair[0] == "--games" => "1".into(),
        file if file.contains(['.', '/']) => home.path().join(file).display().to_string(),
        word => word.clone(),
    };
    let arguments: Vec<String> = words.windows(2).map(argument).collect();
    let arguments: Vec<&str> = arguments.iter().map(String::as_str).collect();
    match words[0].as_str() {
        "buscaminas" => buscaminas_cli::play_lines(store, &arguments, "").map(drop),
        "buscaminas-tui" => Driver::start(store, &arguments, (80, 24)).map(drop),
        _ => open_window(store, &arguments).map_err(|error| error.to_string()),
    }
}

fn furnish(home: &Path) -> Store {
    let store = Store::at(home);
    let path = |name: &str| home.join(name).display().to_string();
    fs::create_dir(home.join("replays")).unwrap();
    fs::write(home.join("board.txt"), "*..\n..*\n").unwrap();
    let runs: [(&[&str], &str); 4] = [
        (&["convert", &path("board.txt"), &path("spiral.ron")], ""),
        (&["--map", "classroom", "--record", &path("game.evf")], "2 2\n5 5\n"),
        (&["convert", &path("game.evf"), &path("replays/game.ron")], ""),
        (&["--map", "classroom"], "2 2\n"),
    ];
    for (arguments, lines) in runs {
        buscaminas_cli::play_lines(store.clone(), arguments, lines).unwrap();
    }
    store
}

fn open_window(store: Store, arguments: &[&str]) -> anyhow::Result<()> {
    let parser = buscaminas_gui::command(Default::default()).no_binary_name(true);
    let matches = parser.try_get_matches_from(arguments)?;
    let mut launch = Launch::new(FrontEnd::FullScreen);
    let now = Now::new(Instant::now(), SystemTime::now());
    launch.request = GameArgs::from_arg_matches(&matches)?.request(&store, now)?;
    let mut window = Window::new(store, launch)?;
    if let Some(file) = matches.get_one::<PathBuf>("file") {
        // The window itself only remarks on a file that it cannot open.
        store::open(file)?;
        window.open_file(file);
    }
    Harness::new_ui_state(|ui, window: &mut Window| window.show(ui), window).run_steps(2);
    Ok(())
}

/// The packages, as `cargo metadata` describes them.
struct Workspace(Vec<Value>);

impl Workspace {
    fn read() -> Self {
        let metadata = Command::new(env!("CARGO"))
            .args(["metadata", "--no-deps", "--offline", "--format-version", "1"])
            .current_dir(root())
            .output();
        let mut metadata: Value = serde_json::from_slice(&metadata.unwrap().stdout).unwrap();
        Self(serde_json::from_value(metadata["packages"].take()).unwrap())
    }

    fn knows(&self, words: &[String]) -> Outcome {
        if words.get(1).is_some_and(|word| word == "xtask") {
            return is_a_task(&words[2..]);
        }
        let value = |flag: &str| words.windows(2).find(|pair| pair[0] == flag).map(|pair| &pair[1]);
        if let Some(path) = value("--path").or(value("--manifest-path")) {
            return root().join(path).metadata().map(drop).map_err(|error| error.to_string());
        }
        let name = value("-p").map_or("buscaminas-cli", String::as_str);
        let package =
            self.0.iter().find(|package| package["name"] == name).ok_or("no such package")?;
        let targets = package["targets"].as_array().unwrap();
        for kind in ["bench", "example", "test"] {
            if let Some(name) = value(&format!("--{kind}"))
                && !targets
                    .iter()
                    .any(|target| target["kind"][0] == kind && target["name"] == **name)
            {
                return Err(format!("no such {kind}"));
            }
        }
        Ok(())
    }
}

/// Asking for help last has the other arguments checked, and nothing done.
fn is_a_task(arguments: &[String]) -> Outcome {
    let answer = Command::new(env!("CARGO_BIN_EXE_xtask")).args(arguments).arg("--help").output();
    let answer = answer.unwrap();
    if answer.status.success() {
        Ok(())
    } else {
        Err(String::from_utf8_lossy(&answer.stderr).into())
    }
}
