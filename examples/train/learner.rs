//! The network in floating point, fitted by stochastic gradient descent.

use fourfall::bot::{CASES, HEADS, HIDDEN, Network, ROW, describe};
use fourfall::rules::Random;

use crate::self_play::Sample;

type Row = [f32; HIDDEN];

/// How far the weights that play move towards the newest ones each round.
const SETTLING: f32 = 0.2;
/// A case as rare as this, or rarer, takes the largest steps.
const RARE: f32 = 0.002;

pub struct Learner {
    rows: Vec<Row>,
    /// A running average of `rows`, which is less noisy, and is what plays.
    settled: Vec<Row>,
    /// How often each row has been used. Rare cases take larger steps.
    uses: Vec<u32>,
    lessons: u32,
    active: Vec<usize>,
}

impl Learner {
    /// Small random weights. The heads start alike, so that they come to share the hidden layer.
    pub fn new(random: &mut Random) -> Self {
        let mut noise = || (random.below(2001) as f32 - 1000.0) / 50_000.0;
        let mut rows: Vec<Row> = (0..CASES).map(|_| std::array::from_fn(|_| noise())).collect();
        rows.extend([[0.1; HIDDEN]; HEADS]);
        rows.extend([std::array::from_fn(|unit| if unit % 2 == 0 { 0.2 } else { -0.2 }); HEADS]);
        Self::with(rows)
    }

    pub fn from_bytes(bytes: &[u8]) -> Self {
        let weight = |&pair| f32::from(i16::from_le_bytes(pair)) / Network::ONE as f32;
        let weights: Vec<f32> = bytes.as_chunks().0.iter().map(weight).collect();
        assert_eq!(weights.len(), Network::ROWS * HIDDEN, "these weights are for other features");
        Self::with(weights.as_chunks().0.to_vec())
    }

    fn with(rows: Vec<Row>) -> Self {
        Self {
            settled: rows.clone(),
            uses: vec![0; rows.len()],
            rows,
            lessons: 0,
            active: Vec::new(),
        }
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let whole = |weight: &f32| ((weight * Network::ONE as f32).round() as i16).to_le_bytes();
        self.settled.as_flattened().iter().flat_map(whole).collect()
    }

    /// Takes one step towards a sample's target, and returns the squared error before it.
    pub fn learn(&mut self, Sample { position, style, target }: Sample, rate: f32) -> f32 {
        let head = style as usize;
        self.active.clear();
        self.active.push(CASES + head);
        describe(&position, |case| self.active.push(case));
        let mut hidden = [0.0; HIDDEN];
        self.active.iter().for_each(|&row| add(&mut hidden, &self.rows[row], 1.0));
        let hidden = hidden.map(|sum| sum.max(0.0));
        let outputs = &mut self.rows[CASES + HEADS + head];
        let output: f32 = hidden.iter().zip(*outputs).map(|(unit, weight)| unit * weight).sum();
        let error = target as f32 / (ROW * Network::OUTPUT_ROWS) as f32 - output;

        let slopes =
            std::array::from_fn(|unit| if hidden[unit] > 0.0 { outputs[unit] } else { 0.0 });
        add(outputs, &hidden, rate * error);
        self.lessons += 1;
        for &row in &self.active {
            self.uses[row] += 1;
            let share = self.uses[row] as f32 / self.lessons as f32;
            add(&mut self.rows[row], &slopes, rate * error / (share + RARE).sqrt());
        }
        error * error
    }

    pub fn settle(&mut self) {
        for (settled, weight) in
            self.settled.as_flattened_mut().iter_mut().zip(self.rows.as_flattened())
        {
            *settled += SETTLING * (weight - *settled);
        }
    }
}

fn add(sums: &mut Row, row: &Row, times: f32) {
    sums.iter_mut().zip(row).for_each(|(sum, weight)| *sum += times * weight);
}
