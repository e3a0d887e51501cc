//! Ordering by a number. All of it goes through two functions that are not generic, since each copy
//! of a sort costs the wasm a kilobyte or two.

/// Equal items keep their order.
pub fn largest_first<T>(items: Vec<T>, measure: impl Fn(&T) -> f32) -> Vec<T> {
    fn order(measures: Vec<f32>) -> Vec<(usize, f32)> {
        let mut ranked: Vec<_> = measures.into_iter().enumerate().collect();
        ranked.sort_unstable_by(|a, b| b.1.total_cmp(&a.1).then(a.0.cmp(&b.0)));
        ranked
    }
    let order = order(items.iter().map(measure).collect());
    let mut items: Vec<_> = items.into_iter().map(Some).collect();
    order.into_iter().filter_map(|(index, _)| items[index].take()).collect()
}

/// The value that this share of the values lie below, or 0 if there are none.
pub fn quantile(values: impl Iterator<Item = f32>, share: f32) -> f32 {
    fn select(mut values: Vec<f32>, share: f32) -> f32 {
        let Some(last) = values.len().checked_sub(1) else { return 0.0 };
        *values.select_nth_unstable_by((last as f32 * share).round() as usize, f32::total_cmp).1
    }
    select(values.collect(), share)
}

pub fn median(values: impl Iterator<Item = f32>) -> f32 {
    quantile(values, 0.5)
}

/// For inner loops. In wasm, `f32::max` is a call to a function that looks out for NaN.
#[inline(always)]
pub fn larger(one: f32, other: f32) -> f32 {
    if one > other { one } else { other }
}

#[inline(always)]
pub fn smaller(one: f32, other: f32) -> f32 {
    if one < other { one } else { other }
}
