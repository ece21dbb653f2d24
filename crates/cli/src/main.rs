//! The `buscaminas` program.

fn main() -> std::process::ExitCode {
    buscaminas_cli::run()
}
