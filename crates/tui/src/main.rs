//! The `buscaminas-tui` program.

fn main() -> std::process::ExitCode {
    buscaminas_tui::run()
}
