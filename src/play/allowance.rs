//! A limit on how fast a peer or a server may make us work.

/// An amount that is used up, and comes back with time.
#[derive(Clone, Copy, Debug)]
pub struct Allowance {
    per_second: i64,
    most: i64,
    thousandths: i64,
}

impl Allowance {
    pub const fn new(per_second: i64, most: i64) -> Self {
        Self { per_second, most, thousandths: most * 1000 }
    }

    pub fn refill(&mut self, dt: u32) {
        self.thousandths =
            (self.thousandths + self.per_second * i64::from(dt)).min(self.most * 1000);
    }

    /// Returns whether there was enough.
    pub fn spend(&mut self, amount: usize) -> bool {
        self.thousandths -= amount as i64 * 1000;
        self.thousandths >= 0
    }
}
