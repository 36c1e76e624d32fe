//! Large look-up tables.

/// A table on the heap whose length the compiler knows, so that indexing needs no check.
pub fn zeroed<T: Clone + Default, const N: usize>() -> Box<[T; N]> {
    vec![T::default(); N].try_into().unwrap_or_else(|_| unreachable!("the length is N"))
}
