//! The native command: a thin adapter over the crate's public interface.
//!
//! `input` cuts files into jobs, `pipeline` runs them on every core and keeps their order,
//! `commands` turns each puzzle into an `Answer`, and `output` prints the answers. `batch` joins
//! these together.

mod answer;
mod args;
mod batch;
mod commands;
mod context;
mod cores;
mod draw;
mod input;
mod output;
mod pipeline;
mod progress;
mod shared_count;

use clap::Parser;
use std::process::ExitCode;

/// Runs `shudu` on this process's arguments and standard streams.
pub fn run() -> ExitCode {
    let status = commands::run(args::Arguments::parse()).unwrap_or_else(|error| {
        output::complain(&error.to_string());
        answer::Status::BadInput
    });
    ExitCode::from(status as u8)
}
