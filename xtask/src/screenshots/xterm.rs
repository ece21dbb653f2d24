//! The terminal in which the two terminal programs are photographed.

use std::path::Path;

use xshell::{Cmd, Shell, cmd};

/// A probe that opens an area, and a flag.
pub(super) const CONSOLE_KEYS: &str = "1 space 8 Return m space 2 space 6 Return";

/// Gentler than xterm's own red, green, yellow, blue, magenta and cyan.
const COLOURS: [&str; 6] = ["#ff7d82", "#62d68c", "#ffc457", "#77b0ff", "#c09bff", "#4fd8de"];

/// A dark xterm of `geometry` (columns by rows) that runs `program` in English.
pub(super) fn running<'a>(sh: &'a Shell, geometry: &str, program: &Path) -> Cmd<'a> {
    let font = ["-fa", "DejaVu Sans Mono", "-fs", "10"];
    let colours = COLOURS.iter().zip(1..).flat_map(|(colour, number)| {
        [number, number + 8].map(|number| ["-xrm".into(), format!("*color{number}: {colour}")])
    });
    cmd!(sh, "xterm -title Buscaminas -u8 -b 10 -bg #14161f -fg #dde1ec -geometry {geometry}")
        .args(font)
        .args(colours.flatten())
        // xterm takes COLORTERM out of the environment that it passes on.
        .args(["-e", "env", "-u", "NO_COLOR", "COLORTERM=truecolor"])
        .arg(program)
        .args(["--lang", "en"])
        .env("LC_ALL", "C.UTF-8")
}
