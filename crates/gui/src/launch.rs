//! From the command line to an open window, or to a plain sentence about why there is none.

use std::ffi::OsString;
use std::io::Write;
use std::panic::{self, AssertUnwindSafe};
use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::{Arc, OnceLock};
use std::time::{Instant, SystemTime};

use buscaminas_core::app::{FrontEnd, Launch, Now};
use buscaminas_core::args::{self, GameArgs, Stop};
use buscaminas_core::store::Store;
use buscaminas_core::text::{Language, Text};
use buscaminas_core::tr;
use egui::{Vec2, ViewportBuilder, vec2};

use crate::env::CATALOG;
use crate::window::Window;
use crate::{art, theme};

const NAME: &str = "Buscaminas";
const FIRST_SIZE: Vec2 = vec2(880.0, 690.0);
const SMALLEST_SIZE: Vec2 = vec2(420.0, 440.0);

#[derive(clap::Parser)]
#[command(name = "buscaminas-gui")]
struct Arguments {
    #[arg(value_name = "FILE", conflicts_with_all = ["level", "rows", "cols", "mines", "map", "daily", "resume"])]
    file: Option<PathBuf>,
    #[command(flatten)]
    game: GameArgs,
}

/// Why the program ends in failure.
struct Failure {
    status: u8,
    words: String,
}

/// The command line with its help, for completions and the man page.
pub fn command(language: Language) -> clap::Command {
    args::command::<Arguments>(Text::new(language).with(&CATALOG))
}

/// Reads the command line, opens the window, and returns when it closes.
pub fn run() -> ExitCode {
    let words: Vec<OsString> = std::env::args_os().collect();
    match start(&words) {
        Ok(()) => ExitCode::SUCCESS,
        Err(Failure { status, words }) => {
            // A closed pipe leaves nobody to tell.
            let _ = writeln!(std::io::stderr(), "{words}");
            if cfg!(windows) {
                show_in_a_box(&words);
            }
            ExitCode::from(status)
        }
    }
}

/// A program with no console has nowhere else to say it.
fn show_in_a_box(words: &str) {
    rfd::MessageDialog::new().set_title(NAME).set_description(words).show();
}

fn start(words: &[OsString]) -> Result<(), Failure> {
    let language = args::language(words);
    let text = Text::new(language.unwrap_or_else(Language::of_system)).with(&CATALOG);
    let Arguments { file, game } = match args::parse(words, text) {
        Ok(arguments) => arguments,
        Err(Stop::Misused(words)) => return Err(Failure { status: 2, words }),
        Err(Stop::Answered(words)) => {
            let _ = write!(std::io::stdout(), "{words}");
            if cfg!(windows) {
                show_in_a_box(&words);
            }
            return Ok(());
        }
    };
    let store = Store::locate();
    let mut launch = Launch::new(FrontEnd::FullScreen);
    launch.language = language;
    launch.request = (game.request(&store, Now::new(Instant::now(), SystemTime::now())))
        .map_err(|error| Failure { status: error.exit_status(), words: text.say(&error) })?;
    let mut window = Window::new(store, launch)
        .map_err(|error| Failure { status: 1, words: text.say(&error) })?;
    if let Some(file) = file {
        window.open_file(&file);
    }
    let text = window.text();
    open_window(window).map_err(|cause| Failure { status: 1, words: no_window(text, &cause) })
}

/// Runs until the window closes. Fails, with the system's own words, if it never opens.
fn open_window(window: Window) -> Result<(), String> {
    let saved = window.app().settings().window.map(|size| Vec2::from(size.map(f32::from)));
    let viewport = ViewportBuilder::default()
        .with_title(NAME)
        .with_app_id("buscaminas")
        .with_icon(art::app_icon(128))
        .with_inner_size(saved.unwrap_or(FIRST_SIZE).max(SMALLEST_SIZE))
        .with_clamp_size_to_monitor_size(true)
        .with_min_inner_size(SMALLEST_SIZE);
    let options = eframe::NativeOptions { viewport, dithering: false, ..Default::default() };

    // A missing system library is a panic deep in the windowing crates. Until the window is up,
    // a panic is therefore kept for the player instead of being printed as a bug.
    let early_panic = Arc::new(OnceLock::new());
    let (usual_hook, kept) = (panic::take_hook(), Arc::clone(&early_panic));
    panic::set_hook(Box::new(move |panic| {
        kept.get_or_init(|| panic.payload_as_str().unwrap_or_default().to_owned());
    }));
    let create: eframe::AppCreator = Box::new(|creation| {
        panic::set_hook(usual_hook);
        window.attach(&creation.egui_ctx);
        theme::borrow_system_fonts(&creation.egui_ctx);
        #[cfg(target_os = "linux")]
        crate::desktop::follow(creation.egui_ctx.clone());
        Ok(Box::new(window))
    });
    match panic::catch_unwind(AssertUnwindSafe(|| eframe::run_native(NAME, options, create))) {
        Ok(outcome) => outcome.map_err(|error| error.to_string()),
        Err(panic) => {
            Err(early_panic.get().cloned().unwrap_or_else(|| panic::resume_unwind(panic)))
        }
    }
}

fn no_window(text: Text, cause: &str) -> String {
    let is_set = |name| std::env::var_os(name).is_some_and(|value| !value.is_empty());
    let needs_a_display = cfg!(all(unix, not(target_os = "macos")));
    let why = if needs_a_display && !is_set("DISPLAY") && !is_set("WAYLAND_DISPLAY") {
        tr!(text, "launch-no-display")
    } else if let Some(library) = library_named_in(cause) {
        tr!(text, "launch-no-library", library = library)
    } else if cause.contains("shared libraries") {
        tr!(text, "launch-no-x11")
    } else {
        // The windowing crates begin with a place in their own source, which helps no player.
        let detail = cause.split_once(".rs:").and_then(|(_, rest)| rest.split_once(": "));
        tr!(text, "launch-failed", cause = detail.map_or(cause, |(_, detail)| detail))
    };
    format!("{why}\n{}", tr!(text, "launch-other-programs"))
}

fn library_named_in(cause: &str) -> Option<&str> {
    let mut words = cause.split(|c: char| !(c.is_alphanumeric() || "-_.".contains(c)));
    words.find(|word| word.starts_with("lib") && word.contains(".so"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_missing_library_is_picked_out_of_the_system_s_message() {
        let cause = "Library libxkbcommon-x11.so could not be loaded.";
        assert_eq!(library_named_in(cause), Some("libxkbcommon-x11.so"));
        assert_eq!(library_named_in("Failed to open connection to X server"), None);
    }
}
