use crate::grid::Cell;

/// All the cells to which `steps` leads from `start`, itself included.
pub fn reachable<Steps: Iterator<Item = Cell>>(
    start: Cell,
    steps: impl Fn(Cell) -> Steps,
) -> Vec<Cell> {
    let (mut reached, mut next) = (vec![start], 0);
    while let Some(&cell) = reached.get(next) {
        for other in steps(cell) {
            if !reached.contains(&other) {
                reached.push(other);
            }
        }
        next += 1;
    }
    reached
}
