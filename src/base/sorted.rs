//! A stable sort for the short lists of an explanation.
//!
//! Each use of the standard sorts adds about 3 kB to the page's first visit.

pub(crate) fn sorted_by_key<T, K: Ord>(
    items: impl IntoIterator<Item = T>,
    key: impl Fn(&T) -> K,
) -> Vec<T> {
    let mut sorted: Vec<T> = Vec::new();
    for item in items {
        let rank = key(&item);
        sorted.insert(sorted.partition_point(|other| key(other) <= rank), item);
    }
    sorted
}
