//! An evaluation in floating point, fitted by stochastic gradient descent.

use fearless_simd::{Level, dispatch};

use crate::bot::ROW;
use crate::bot::evaluator::{Evaluator, HIDDEN, ONE, OUTPUT_ROWS, Weights, expanded};
use crate::bot::features::{Batch, CASES, FEATURES, LANES};
use crate::rules::Random;

type Row = [f32; HIDDEN];

/// The rows that follow those of the cases.
const BIASES: usize = CASES;
const OUTPUTS: usize = CASES + 1;
/// The features that get random weights at first. The others' rare cases then stay near 0.
const SEEDED_CASES: usize = 648;
/// How far the weights that play move towards the newest ones each round.
const SETTLING: f32 = 0.1;
/// A case as rare as this, or rarer, takes the largest steps.
const RARE: f32 = 0.004;

/// Positions, and what each is worth.
#[derive(Default)]
pub struct Lessons {
    pub batch: Batch,
    pub targets: [f32; LANES],
}

pub struct Learner {
    rows: Vec<Row>,
    /// A running average of `rows`, which is less noisy, and is what plays.
    settled: Vec<Row>,
    /// How often each case has come up.
    uses: Vec<u32>,
    lessons: u32,
}

impl Learner {
    pub fn new(random: &mut Random) -> Self {
        let mut rows = vec![[0.0; HIDDEN]; CASES];
        for weight in rows[..SEEDED_CASES].as_flattened_mut() {
            *weight = (random.below(2001) as f32 - 1000.0) / 25_000.0;
        }
        rows.push([0.1; HIDDEN]);
        rows.push(std::array::from_fn(|unit| if unit % 2 == 0 { 0.2 } else { -0.2 }));
        Self::with(rows)
    }

    pub fn resume(Evaluator { cases, biases, outputs }: &Evaluator) -> Self {
        let fractions = |row: &Weights| row.0.map(|weight| f32::from(weight) / ONE as f32);
        Self::with(cases.iter().chain([biases, outputs]).map(fractions).collect())
    }

    fn with(rows: Vec<Row>) -> Self {
        Self { settled: rows.clone(), rows, uses: vec![0; CASES], lessons: 0 }
    }

    pub fn evaluator(&self) -> Evaluator {
        let whole = |row: &Row| {
            Weights(row.map(|weight| (weight * ONE as f32 + 0.5_f32.copysign(weight)) as i16))
        };
        Evaluator {
            cases: self.settled[..CASES].iter().map(whole).collect(),
            biases: whole(&self.settled[BIASES]),
            outputs: whole(&self.settled[OUTPUTS]),
        }
    }

    /// As [`Evaluator::read`] takes it.
    pub fn file(&self) -> Vec<u8> {
        let Evaluator { cases, biases, outputs } = self.evaluator();
        let codes: Vec<i8> = (-i8::MAX..=i8::MAX).collect();
        let nearest = |weight: i16| {
            let above = codes[1..].partition_point(|&code| expanded(code) < weight) + 1;
            let pair = &codes[above.min(codes.len() - 1) - 1..][..2];
            pair[usize::from(weight - expanded(pair[0]) > expanded(pair[1]) - weight)]
                .cast_unsigned()
        };
        let exact = biases.0.into_iter().chain(outputs.0).flat_map(i16::to_le_bytes);
        exact.chain(cases.into_iter().flat_map(|row| row.0).map(nearest)).collect()
    }

    /// Takes a step towards each target, and returns the mean squared error before, in rows.
    pub fn learn(&mut self, lessons: &Lessons, rate: f32) -> f32 {
        let description = lessons.batch.description();
        let mut squares = 0.0;
        for (lane, target) in lessons.targets.into_iter().enumerate() {
            let cases = description.map(|cases| cases[lane] as usize);
            let target = target / (ROW * OUTPUT_ROWS) as f32;
            let error = dispatch!(Level::new(), _simd => self.step(&cases, target, rate));
            squares += (error * OUTPUT_ROWS as f32).powi(2);
        }
        squares / LANES as f32
    }

    #[inline(always)]
    fn step(&mut self, cases: &[usize; FEATURES], target: f32, rate: f32) -> f32 {
        let mut hidden = self.rows[BIASES];
        for &case in cases {
            add(&mut hidden, &self.rows[case], 1.0);
        }
        let mut slopes = self.rows[OUTPUTS];
        let mut error = target;
        for (sum, slope) in hidden.iter_mut().zip(&mut slopes) {
            *slope = if *sum > 0.0 { *slope } else { 0.0 };
            *sum = sum.max(0.0);
            error -= *sum * *slope;
        }
        add(&mut self.rows[OUTPUTS], &hidden, rate * error);
        add(&mut self.rows[BIASES], &slopes, rate * error);
        self.lessons += 1;
        for &case in cases {
            self.uses[case] += 1;
            let share = self.uses[case] as f32 / self.lessons as f32;
            add(&mut self.rows[case], &slopes, rate * error / (share + RARE).sqrt());
        }
        error
    }

    pub fn settle(&mut self) {
        let weights = self.rows.as_flattened();
        for (settled, weight) in self.settled.as_flattened_mut().iter_mut().zip(weights) {
            *settled += SETTLING * (weight - *settled);
        }
    }
}

#[inline(always)]
fn add(sums: &mut Row, row: &Row, times: f32) {
    for (sum, weight) in sums.iter_mut().zip(row) {
        *sum += times * weight;
    }
}
