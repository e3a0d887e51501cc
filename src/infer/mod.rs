//! The rules that a setter's drawing and words stand for.
//!
//! A link of SudokuPad holds a picture and prose. [`signatures`] is the table of what is known:
//! how each rule looks, and the words that go with it. [`looks`] finds clues of each look among the
//! [`Mark`]s, and [`judge`] tries on them the rules that the [`words`] speak of. Clues of one look
//! and colour stand or fall together, since keeping just those that happen to fit the setter's
//! solution would give it away. What is left becomes decoration.

mod arrange;
mod guess;
mod judge;
mod lines;
mod looks;
mod mark;
mod named;
mod signatures;
mod words;

pub use arrange::joined;
pub use guess::{Guess, guesses, settle_guess};
pub use judge::{Source, interpret};
pub use mark::{Form, Mark};
