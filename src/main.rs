//! The command. It is a crate of its own, so it has only what the library gives everyone.

mod cli;

fn main() -> std::process::ExitCode {
    cli::run()
}
