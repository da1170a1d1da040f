//! Numbers that look random and never change. A library's generator may change between its releases.

/// A number that depends on every one of `parts`, and on their order.
pub(crate) fn mix(parts: impl IntoIterator<Item = u64>) -> u64 {
    parts.into_iter().fold(0, |mixed, part| split_mix(mixed ^ part))
}

/// One step of Steele, Lea and Flood's SplitMix64.
fn split_mix(state: u64) -> u64 {
    let state = state.wrapping_add(0x9e37_79b9_7f4a_7c15);
    let state = (state ^ (state >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let state = (state ^ (state >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    state ^ (state >> 31)
}
