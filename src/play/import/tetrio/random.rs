//! TETR.IO's generator, a Lehmer one. The pieces and the garbage each have their own, from one seed.

const MODULUS: i64 = 2_147_483_647;

#[derive(Debug)]
pub struct Random(i64);

impl Random {
    pub fn new(seed: f64) -> Self {
        let state = seed as i64 % MODULUS;
        Self(if state > 0 { state } else { state + MODULUS - 1 })
    }

    /// From 0, and under 1.
    pub fn fraction(&mut self) -> f64 {
        self.0 = 16_807 * self.0 % MODULUS;
        (self.0 - 1) as f64 / (MODULUS - 1) as f64
    }

    pub fn below(&mut self, count: usize) -> usize {
        (self.fraction() * count as f64) as usize
    }

    pub fn shuffled<T>(&mut self, mut items: Vec<T>) -> Vec<T> {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
        items
    }
}
