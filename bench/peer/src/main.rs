//! Times one native solver, `shudu` or `crate`, on the lines of standard input. The answers go to
//! standard output, and the milliseconds to standard error. With `effort`, it prints
//! the sweeps, busy lanes and guesses that the lines take.

use std::error::Error;
use std::hint::black_box;
use std::io::{Read, Write, stdin, stdout};
use std::time::Instant;

fn main() -> Result<(), Box<dyn Error>> {
    let mut lines = Vec::new();
    stdin().read_to_end(&mut lines)?;
    let solve: fn(&[u8]) -> [Vec<u8>; 2] = match std::env::args().nth(1).as_deref() {
        Some("shudu") => |lines| {
            let batch = shudu_engine::classic::solve_lines(lines).expect("9x9 lines");
            [batch.counts, batch.solutions]
        },
        Some("crate") => |lines| [peer::solve_lines(lines), Vec::new()],
        Some("effort") => {
            let effort = shudu_engine::classic::count_effort(&lines);
            return Ok(writeln!(stdout(), "{:?}", effort.expect("9x9 lines"))?);
        }
        _ => return Err("usage: peer shudu|crate|effort < puzzles".into()),
    };
    // Brings the code and its tables into memory.
    black_box(solve(&lines[..lines.len().min(82)]));
    let start = Instant::now();
    let answers = solve(&lines);
    eprintln!("{}", start.elapsed().as_secs_f64() * 1000.0);
    Ok(stdout().write_all(&answers.concat())?)
}
