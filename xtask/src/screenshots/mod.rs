//! Takes the manual's pictures from the real programs, on a display of their own.

mod display;
mod games;
mod xterm;

use std::path::Path;

use anyhow::{Result, ensure};
use buscaminas_core::rules::Level::{Beginner, Expert, Intermediate};
use buscaminas_core::store::{Store, Theme};
use display::Display;
use games::Saved;
use xshell::{Shell, cmd};

/// Needs Xvfb, xdotool, xterm and ImageMagick.
#[derive(Debug, clap::Args)]
pub(crate) struct Screenshots {
    /// The pictures to take; all of them by default
    names: Vec<String>,
    /// Use a debug build, which may be at hand already
    #[arg(long)]
    debug: bool,
}

/// One picture: the stored games that a program starts on, and the keys then pressed.
struct Scene {
    name: &'static str,
    program: Program,
    theme: Theme,
    saved: Saved,
    keys: &'static str,
}

#[derive(Clone, Copy)]
enum Program {
    Window,
    Terminal,
    /// On the classroom map.
    Console,
}

impl Program {
    fn name(self) -> &'static str {
        match self {
            Self::Window => "buscaminas-gui",
            Self::Terminal => "buscaminas-tui",
            Self::Console => "buscaminas",
        }
    }
}

const fn window(name: &'static str, theme: Theme, saved: Saved, keys: &'static str) -> Scene {
    Scene { name, program: Program::Window, theme, saved, keys }
}

const SCENES: &[Scene] = &[
    window("window", Theme::Light, Saved::Midway(Expert), "p"),
    window("window-hint", Theme::Dark, Saved::Midway(Intermediate), "p h h h"),
    window("window-odds", Theme::Light, Saved::Midway(Intermediate), "p o"),
    window("window-classic", Theme::Classic, Saved::Midway(Expert), "p"),
    window("window-ending", Theme::Light, Saved::BeforeABlunder(Beginner), "p Right space"),
    window("window-review", Theme::Dark, Saved::BeforeABlunder(Intermediate), "p Right space w"),
    window("window-records", Theme::Light, Saved::Practice(Beginner), "s"),
    window(
        "window-lesson",
        Theme::Light,
        Saved::Nothing,
        "t Down Return Down Down Down Down Down Return n",
    ),
    window("library", Theme::Light, Saved::Nothing, "l"),
    window("editor", Theme::Light, Saved::Draft("cat"), "e m Down"),
    Scene {
        program: Program::Terminal,
        ..window("terminal", Theme::System, Saved::Midway(Intermediate), "p i i i")
    },
    Scene {
        program: Program::Console,
        ..window("console", Theme::Dark, Saved::Nothing, xterm::CONSOLE_KEYS)
    },
];

impl Screenshots {
    pub(crate) fn run(self, sh: &Shell) -> Result<()> {
        let known: Vec<_> = SCENES.iter().map(|scene| scene.name).collect();
        for name in &self.names {
            ensure!(
                known.contains(&name.as_str()),
                "no picture {name}; there are {}",
                known.join(", ")
            );
        }
        let (profile, folder) = if self.debug { ("dev", "debug") } else { ("release", "release") };
        let target = sh.var("CARGO_TARGET_DIR").unwrap_or_else(|_| "target".into());
        let programs = sh.current_dir().join(target).join(folder);
        let images = sh.create_dir("docs/images")?;
        let display = Display::start()?;
        for scene in SCENES {
            if self.names.is_empty() || self.names.iter().any(|name| name == scene.name) {
                let program = scene.program.name();
                cmd!(sh, "cargo build --quiet --workspace --profile {profile} --bin {program}")
                    .quiet()
                    .run()?;
                let picture = images.join(scene.name).with_extension("png");
                scene.take(sh, &display, &programs, &picture)?;
                println!("{}", picture.display());
            }
        }
        Ok(())
    }
}

impl Scene {
    fn take(&self, sh: &Shell, display: &Display, programs: &Path, picture: &Path) -> Result<()> {
        let home = sh.create_temp_dir()?;
        let store = Store::at(home.path());
        store
            .change_settings(|settings| (settings.theme, settings.no_guess) = (self.theme, true))?;
        self.saved.store_in(&store)?;

        let program = programs.join(self.program.name());
        let command = match self.program {
            Program::Window => cmd!(sh, "{program} --lang en").env("WINIT_X11_SCALE_FACTOR", "1"),
            Program::Terminal => xterm::running(sh, "108x38", &program),
            Program::Console => xterm::running(sh, "60x29", &program).args(["--map", "classroom"]),
        };
        display.photograph(sh, command.env("BUSCAMINAS_HOME", home.path()), self.keys, picture)
    }
}
