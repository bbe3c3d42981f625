//! Fractions as whole numbers, since a float's logarithm may differ from platform to platform.

/// One, in millionths.
pub(super) const ONE: u64 = 1_000_000;

/// The natural logarithm of a number of one or more, rounded down. Both are in millionths.
pub(super) fn ln(number: u64) -> u64 {
    const FINE: u64 = 1000 * ONE;
    const LN_2: u64 = 693_147_181;
    let halvings = (number / ONE).ilog2();
    let rest = number.saturating_mul(FINE / ONE) >> halvings;
    // ln(x) = 2 (z + z^3 / 3 + z^5 / 5 + ...), where z = (x - 1) / (x + 1).
    let z = (rest - FINE) * FINE / (rest + FINE);
    let mut power = z;
    let mut sum = 0;
    for odd in (1..20).step_by(2) {
        sum += power / odd;
        power = power * z / FINE * z / FINE;
    }
    (u64::from(halvings) * LN_2 + 2 * sum) / (FINE / ONE)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_is_within_a_millionth_of_the_true_logarithm() {
        for number in (ONE..2000 * ONE).step_by(50_000).chain([u64::from(u32::MAX) * ONE]) {
            let exact = (number as f64 / ONE as f64).ln() * ONE as f64;
            assert!((ln(number) as f64 - exact).abs() < 1.1, "{number}");
        }
    }
}
