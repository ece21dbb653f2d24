//! The `buscaminas-gui` program.

// Without this, Windows opens a console beside the window.
#![windows_subsystem = "windows"]

fn main() -> std::process::ExitCode {
    buscaminas_gui::run()
}
