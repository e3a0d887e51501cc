//! The `sudoku` crate behind the same job as `solveBatch`.

use sudoku::Sudoku;

/// Solves lines of 82 bytes. Returns a count for each puzzle, then a line for each.
pub fn solve_lines(lines: &[u8]) -> Vec<u8> {
    let puzzles = lines.as_chunks::<82>().0;
    let mut answers = vec![b'\n'; puzzles.len() * 83];
    let (counts, solutions) = answers.split_at_mut(puzzles.len());
    let mut found = [[0; 81]; 2];
    for ((line, count), solution) in puzzles.iter().zip(counts).zip(solutions.chunks_mut(82)) {
        let givens = std::array::from_fn(|cell| line[cell].saturating_sub(b'0'));
        let puzzle = Sudoku::from_bytes(givens).expect("a line of digits and dots");
        *count = puzzle.solutions_up_to_buffer(&mut found, 2) as u8;
        for (byte, digit) in solution.iter_mut().zip(found[0]) {
            *byte = b'0' + digit;
        }
    }
    answers
}

#[cfg(target_arch = "wasm32")]
mod exports {
    use std::sync::Mutex;

    static BUFFER: Mutex<Vec<u8>> = Mutex::new(Vec::new());

    /// Where to write `length` bytes of puzzles.
    #[unsafe(no_mangle)]
    extern "C" fn reserve(length: usize) -> *mut u8 {
        let mut buffer = BUFFER.lock().unwrap();
        buffer.resize(length, 0);
        buffer.as_mut_ptr()
    }

    /// Solves them, and tells where the answers are.
    #[unsafe(no_mangle)]
    extern "C" fn solve() -> *const u8 {
        let mut buffer = BUFFER.lock().unwrap();
        *buffer = super::solve_lines(&buffer);
        buffer.as_ptr()
    }
}
