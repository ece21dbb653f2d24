//! The real program, with and without a display.

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Command, Output, Stdio};
use std::time::{Duration, Instant};

use buscaminas_core::store::{self, Overwrite, Status, Store};
use tempfile::TempDir;

use crate::player::{Player, sketch};

fn program(home: &Path) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_buscaminas-gui"));
    command.env("BUSCAMINAS_HOME", home).env("WINIT_X11_SCALE_FACTOR", "1");
    for name in ["DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET"] {
        command.env_remove(name);
    }
    command
}

fn run(arguments: &[&str]) -> (Option<i32>, String) {
    let home = TempDir::new().unwrap();
    let Output { status, stdout, stderr } = program(home.path()).args(arguments).output().unwrap();
    (status.code(), String::from_utf8([stdout, stderr].concat()).unwrap())
}

#[test]
fn with_no_display_it_says_so_and_names_the_terminal_programs() {
    let (status, said) = run(&["--lang", "en"]);
    assert_eq!(status, Some(1));
    assert!(said.starts_with("There is no display") && said.contains("buscaminas-tui"), "{said}");
}

#[test]
fn the_command_line_is_answered_before_a_display_is_needed() {
    for (arguments, status, words) in [
        (["--lang=es", "--help"], 0, "editor de mapas"),
        (["--lang=en", "--rows=0"], 2, "1 to 1000 rows"),
        (["--lang=en", "--map=missing.ron"], 1, "missing.ron"),
    ] {
        let (found, said) = run(&arguments);
        assert!(found == Some(status) && said.contains(words), "{found:?} {said}");
    }
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_game_is_won_by_fast_clicks_with_the_pointer_moving() {
    const FIELD: &str = "*....*.. ..*..... ......*. .*...... ....*..* *.......";
    let (map, home) = (sketch(FIELD), TempDir::new().unwrap());
    let file = home.path().join("field.ron");
    store::write_map(&file, &map, Overwrite::Refuse).unwrap();
    let display = Display::start();
    let mut command = program(home.path());
    // With no expansion every safe cell needs its own click, so one lost click loses the win.
    let mut game = Running(
        command.env("DISPLAY", &display.name).arg("--no-expand").arg(file).spawn().unwrap(),
    );
    let window = display.xdotool("search --sync --onlyvisible --name Buscaminas");

    // A window of the same size, with no display, tells where the cells are.
    let twin = Player::on_map(FIELD);
    let safe: Vec<_> =
        map.layout().size().coords().filter(|&at| !map.layout().is_mine(at)).collect();
    let clicks = safe.iter().map(|&at| {
        let cell = twin.harness.state().cell_centre(at).unwrap().round();
        let (x, y, over) = (cell.x, cell.y, format!("mousemove --window {window}"));
        format!("{over} {} {y} mousedown 1 {over} {x} {y} mouseup 1 ", x - 60.0)
    });
    display.xdotool(&clicks.collect::<String>());

    let store = Store::at(home.path());
    let is_won = || {
        store.games().history(0, 1).unwrap().first().is_some_and(|game| game.status == Status::Won)
    };
    let deadline = Instant::now() + Duration::from_secs(60);
    while !is_won() {
        assert!(Instant::now() < deadline, "the game was not won");
        std::thread::sleep(Duration::from_millis(100));
    }

    display.xdotool(&format!(
        "windowsize --sync {window} 700 600 windowfocus --sync {window} sleep 1 key ctrl+q"
    ));
    assert!(game.0.wait().unwrap().success());
    assert_eq!(store.load_settings().unwrap().window, Some([700, 600]));
}

#[test]
#[ignore = "needs Xvfb"]
fn a_system_library_that_cannot_be_loaded_is_named() {
    let display = Display::start();
    for library in ["libxkbcommon-x11", "libXcursor"] {
        let home = TempDir::new().unwrap();
        for suffix in ["so", "so.0", "so.1"] {
            std::fs::write(home.path().join(format!("{library}.{suffix}")), "").unwrap();
        }
        let mut command = program(home.path());
        let output = command
            .env("DISPLAY", &display.name)
            .env("LD_LIBRARY_PATH", home.path())
            .output()
            .unwrap();
        let said = String::from_utf8(output.stderr).unwrap();
        assert_eq!(output.status.code(), Some(1), "{said}");
        assert!(
            said.contains(library) && said.contains("buscaminas-tui") && !said.contains("panic"),
            "{said}"
        );
    }
}

/// A process that ends with the test.
struct Running(Child);

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

struct Display {
    name: String,
    _server: Running,
}

impl Display {
    /// Xvfb prints its number once it is ready, and ends at once if the number is taken.
    fn start() -> Self {
        let try_number = |number| {
            let name = format!(":{number}");
            let mut xvfb = Command::new("Xvfb");
            xvfb.args([&name, "-displayfd", "1", "-noreset"])
                .stdout(Stdio::piped())
                .stderr(Stdio::null());
            let mut server = Running(xvfb.spawn().expect("Xvfb is installed"));
            BufReader::new(server.0.stdout.as_mut()?).lines().next()?.ok()?;
            Some(Self { name, _server: server })
        };
        (52..60).find_map(try_number).expect("a display number is free")
    }

    fn xdotool(&self, script: &str) -> String {
        let mut command = Command::new("timeout");
        command.args(["60", "xdotool"]).args(script.split_whitespace()).env("DISPLAY", &self.name);
        let output = command.output().unwrap();
        assert!(output.status.success(), "xdotool {script}: {output:?}");
        String::from_utf8(output.stdout).unwrap().trim().into()
    }
}
