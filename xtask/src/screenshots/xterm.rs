//! The terminal in which the two terminal programs are photographed.

use std::path::Path;

use xshell::{Cmd, Shell, cmd};

/// A probe that opens an area, and a flag.
pub(super) const CONSOLE_KEYS: &str = "1 space 8 Return m space 2 space 6 Return";

/// A dark xterm of `geometry` (columns by rows) that runs `program` in English.
pub(super) fn running<'a>(sh: &'a Shell, geometry: &str, program: &Path) -> Cmd<'a> {
    let font = ["-fa", "DejaVu Sans Mono", "-fs", "11"];
    let look = ["-bg", "#14161f", "-fg", "#dde1ec", "-b", "10"];
    cmd!(sh, "xterm -title Buscaminas -u8 {font...} {look...} -geometry {geometry} -e {program} --lang en")
        .envs([("LC_ALL", "C.UTF-8"), ("COLORTERM", "truecolor")])
        .env_remove("NO_COLOR")
}
