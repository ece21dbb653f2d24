//! A virtual display, and a camera pointed at it.

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Command, Stdio};

use anyhow::{Context, Result};
use xshell::{Cmd, Shell, cmd};

pub(super) struct Display {
    name: String,
    _server: Running,
}

/// A process that ends when this is dropped.
struct Running(Child);

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

impl Display {
    pub(super) fn start() -> Result<Self> {
        for name in (52..60).map(|number| format!(":{number}")) {
            let mut xvfb = Command::new("Xvfb");
            xvfb.args([&name, "-displayfd", "1", "-noreset", "-screen", "0", "1600x1200x24"]);
            let spawned = xvfb.stdout(Stdio::piped()).stderr(Stdio::null()).spawn();
            let mut server = Running(spawned.context("cannot run Xvfb")?);
            // It prints its number once it is ready, and ends at once if the number is taken.
            if server
                .0
                .stdout
                .as_mut()
                .is_some_and(|out| BufReader::new(out).lines().next().is_some())
            {
                return Ok(Self { name, _server: server });
            }
        }
        anyhow::bail!("displays :52 to :59 are all in use")
    }

    /// Starts `program`, presses `keys` in its window, and saves what it then shows.
    pub(super) fn photograph(
        &self,
        sh: &Shell,
        program: Cmd,
        keys: &str,
        picture: &Path,
    ) -> Result<()> {
        let _display = sh.push_env("DISPLAY", &self.name);
        let _program = Running(Command::from(program.env_remove("WAYLAND_DISPLAY")).spawn()?);
        let window =
            cmd!(sh, "timeout 60 xdotool search --sync --onlyvisible --name Buscaminas").read()?;
        let keys = keys.split_whitespace();
        cmd!(sh, "xdotool mousemove 1599 1199 windowfocus --sync {window} sleep 2")
            .quiet()
            .run()?;
        cmd!(sh, "xdotool key --delay 500 {keys...} sleep 3").quiet().run()?;

        Ok(cmd!(sh, "import -window {window} -strip -quality 90 PNG24:{picture}").quiet().run()?)
    }
}
