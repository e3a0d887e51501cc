//! One sort for every kind of item.

/// A stable sort. Each other call of a slice's sort adds a copy of the algorithm to the wasm. These
/// share one, since what is sorted is always a list of numbers with their places.
pub fn sort_by_number<T>(items: &mut [T], number: impl FnMut(&T) -> usize) {
    items.sort_by_cached_key(number);
}
