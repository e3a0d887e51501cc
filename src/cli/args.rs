//! The command line. These comments are the text of `--help`.

use clap::builder::{PossibleValuesParser as OneOf, TypedValueParser};
use clap::{Args, Parser, Subcommand, value_parser};
use shudu::{Format, Language, Level, Order, Puzzle, Solver, Symbols};
use std::num::NonZeroU16;
use std::path::PathBuf;
use std::time::Duration;

const EXAMPLES: &str = "\
Examples:
  shudu solve puzzles.txt > solutions.txt
  shudu generate --level hard | shudu explain
  echo 1234234134120000 | shudu solve --rules latin

Exit status:
  0  success
  1  `solve` met a verdict other than unique, or time ran out
  2  input that could not be read, or a wrong call";

/// A picture is no `Format`, since it does not read back.
pub const SVG: &str = "svg";
/// No `Level`, since no puzzle is rated so.
pub const BEGINNER: &str = "beginner";

/// The largest whole number that the options, which JavaScript shares, hold exactly.
const LARGEST_LIMIT: u64 = 1 << f64::MANTISSA_DIGITS;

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
    /// The boxes' height and width, such as 3x2
    #[arg(long, global = true, value_name = "HxW", value_parser = box_shape)]
    pub boxes: Option<(u8, u8)>,
    /// How the input writes its digits, where a large grid fits more than one way
    #[arg(long, global = true, value_parser = one_of(&Symbols::ALL, Symbols::name))]
    pub symbols: Option<Symbols>,
    /// The language of explanations and errors
    #[arg(long, global = true, default_value = "en", value_parser = one_of(&Language::ALL, Language::tag))]
    pub lang: Language,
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
    // For the cluster driver, whose chunks start in the middle of a file. Not a stable interface.
    #[arg(long, hide = true, default_value_t = 1)]
    pub first_line: u32,
}

#[derive(Args)]
pub struct Reasoning {
    #[command(flatten)]
    pub files: Files,
    /// Use no technique that counts on the puzzle having one solution
    #[arg(long)]
    pub no_uniqueness: bool,
}

#[derive(Args)]
pub struct Wish {
    /// How many puzzles to make
    #[arg(long, value_name = "N", default_value_t = 1)]
    pub count: u32,
    /// The same seed gives the same puzzles [default: a random one]
    #[arg(long)]
    pub seed: Option<u32>,
    /// How hard they are [default: any level]
    #[arg(long, ignore_case = true, value_parser = OneOf::new(levels()))]
    pub level: Option<String>,
    /// Make puzzles that need this technique and nothing harder, such as x-wing
    #[arg(long, value_name = "T", conflicts_with = "level")]
    pub technique: Option<String>,
    /// The number of rows, from 4 to 25; without it 9, or 6 for the kinds that newspapers print small
    #[arg(long, value_name = "N")]
    pub size: Option<u32>,
    /// Place the givens freely, and not symmetrically
    #[arg(long)]
    pub asymmetric: bool,
}

fn levels() -> impl Iterator<Item = &'static str> {
    [BEGINNER].into_iter().chain(Level::ALL.map(<&str>::from))
}

#[derive(Subcommand)]
pub enum Command {
    /// Print each puzzle's solution, or why it does not have exactly one
    #[command(after_help = "Example:\n  shudu solve --json --timeout 10 puzzles.txt")]
    Solve(Files),

    /// Print the puzzle in each photo or screenshot; --json adds the player's digits
    #[command(after_help = "Example:\n  shudu scan --json photo.jpg")]
    Scan {
        /// JPEG, PNG or WebP files; with none, or with -, standard input
        #[arg(value_name = "PICTURE")]
        pictures: Vec<PathBuf>,
    },

    /// Write each puzzle in another format
    #[command(after_help = "Example:\n  shudu convert --to grid puzzle.sdk")]
    Convert {
        #[command(flatten)]
        files: Files,
        /// The format to write [default: line, or json where a line cannot hold the puzzle]
        #[arg(long, value_name = "FORMAT", ignore_case = true, value_parser = OneOf::new(Format::ALL.map(Format::name).into_iter().chain([SVG])))]
        to: Option<String>,
    },

    /// Say what is wrong with each puzzle: clashes, likely typos, or cells left open
    #[command(after_help = "Example:\n  shudu diagnose typed-in.txt")]
    Diagnose(Files),

    /// Print the digits that each cell holds in some solution
    #[command(after_help = "Example:\n  shudu candidates --json draft.json")]
    Candidates(Files),

    /// Count each puzzle's solutions; a + marks a count that stopped early
    #[command(after_help = "Example:\n  shudu count --limit 1000000 puzzle.txt")]
    Count {
        #[command(flatten)]
        files: Files,
        /// Stop at this many solutions
        #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..=LARGEST_LIMIT))]
        limit: Option<u64>,
    },

    /// Solve each puzzle as a person would, in numbered steps
    #[command(after_help = "Example:\n  shudu explain puzzle.txt | head -n 3")]
    Explain(Reasoning),

    /// Show the shortest way from a position to its next digit, or the mistakes in it
    #[command(
        after_help = "A position is a puzzle with the player's digits and candidates: a link, \
                            a HoDoKu line, a grid of pencil marks.\n\n\
                            Example:\n  shudu hint position.txt"
    )]
    Hint(Reasoning),

    /// List every step that applies in a position, by technique and easiest first
    #[command(after_help = "Example:\n  shudu steps --json position.txt")]
    Steps(Reasoning),

    /// Print each puzzle's rating, level and hardest technique
    #[command(after_help = "Example:\n  shudu rate puzzles.txt | paste - puzzles.txt | sort -n")]
    Rate(Files),

    /// Make puzzles with one solution; here --rules also takes killer, jigsaw, samurai,
    /// futoshiki, calcudoku, thermo, arrow and kropki
    #[command(after_help = "Examples:\n  shudu generate --count 10 --level hard --seed 7\n  \
                            shudu generate --size 6 --rules killer")]
    Generate(Wish),

    /// Solve by plain backtracking, and print the work that it took
    #[command(after_help = "Example:\n  shudu search --order fewest-candidates puzzle.txt")]
    Search {
        #[command(flatten)]
        files: Files,
        /// What to fill in next
        #[arg(long, default_value = Order::default().name(), value_parser = one_of(&Order::ALL, Order::name))]
        order: Order,
        /// The seed of the order `random`
        #[arg(long, default_value_t = 0)]
        seed: u32,
        /// Stop at this many placements [default: 100000000, unless there is a timeout]
        #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..=LARGEST_LIMIT))]
        limit: Option<u64>,
    },

    /// Cut each puzzle into puzzles that share no solution, and together have them all
    #[command(after_help = "Example:\n  shudu split --parts 100 puzzle.txt | shudu count")]
    Split {
        #[command(flatten)]
        files: Files,
        /// About how many parts to make
        #[arg(long, value_name = "N", default_value_t = 64, value_parser = value_parser!(u32).range(1..=i64::from(Solver::MOST_PARTS)))]
        parts: u32,
    },
}

fn one_of<T: Copy + Send + Sync>(
    all: &'static [T],
    name: fn(T) -> &'static str,
) -> impl TypedValueParser<Value = T> {
    let named = move |text: String| all.iter().copied().find(|&it| name(it) == text);
    OneOf::new(all.iter().copied().map(name))
        .map(move |text| named(text).expect("it is one of them"))
}

fn box_shape(text: &str) -> Result<(u8, u8), &'static str> {
    let side = |text: &str| text.trim().parse::<u8>().ok();
    let shape =
        text.split_once(['x', 'X', '×']).and_then(|(high, wide)| side(high).zip(side(wide)));
    let fits = |&(height, width): &(u8, u8)| {
        let grid = Puzzle::empty(usize::from(height) * usize::from(width));
        grid.and_then(|grid| grid.with_boxes(height, width)).is_ok()
    };
    shape.filter(fits).ok_or("expected a height and a width, such as 3x2")
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse::<f64>().ok().filter(|&seconds| seconds >= 0.0);
    let seconds = seconds.ok_or("expected a number of seconds, such as 10 or 0.5")?;
    Ok(Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX))
}
