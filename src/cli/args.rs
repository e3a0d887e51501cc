//! The command line. These comments are the text of `--help`.

use clap::{Args, Parser, Subcommand};
use std::num::NonZeroU16;
use std::path::PathBuf;
use std::time::Duration;

const EXAMPLES: &str = "\
Examples:
  shudu solve puzzles.txt
  pbpaste | shudu solve --rules latin

Exit status:
  0  success
  1  `solve` met a verdict other than unique, or time ran out
  2  input that could not be read, or a wrong call";

/// Solves, checks, explains and makes Sudoku puzzles.
///
/// It reads files or standard input, in any supported format, and answers each puzzle in input
/// order.
#[derive(Parser)]
#[command(name = "shudu", version, after_help = EXAMPLES)]
pub struct Arguments {
    #[command(subcommand)]
    pub command: Command,
    #[command(flatten)]
    pub shared: Shared,
}

#[derive(Args)]
#[command(next_help_heading = "Shared options")]
pub struct Shared {
    /// Print one JSON object a line
    #[arg(long, global = true)]
    pub json: bool,
    /// Rules to add to the puzzle's own: classic, latin, diagonal, windoku, or several with commas
    #[arg(long, global = true)]
    pub rules: Option<String>,
    /// How many threads to use [default: all cores]
    #[arg(long, global = true, value_name = "N")]
    pub threads: Option<NonZeroU16>,
    /// Give up on a puzzle after this long
    #[arg(long, global = true, value_name = "SECONDS", value_parser = seconds)]
    pub timeout: Option<Duration>,
}

#[derive(Args)]
pub struct Files {
    /// Files of puzzles; with none, or with -, standard input
    #[arg(value_name = "FILE")]
    pub paths: Vec<PathBuf>,
}

#[derive(Subcommand)]
pub enum Command {
    /// Print each puzzle's solution, or why it does not have exactly one
    Solve(Files),
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse::<f64>().ok().filter(|&seconds| seconds >= 0.0);
    let seconds = seconds.ok_or("expected a number of seconds, such as 10 or 0.5")?;
    Ok(Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX))
}
