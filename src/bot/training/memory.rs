//! A line that the search found, and what comes of it when garbage arrives.

use crate::bot::aim::{Aim, TOP_OUT};
use crate::bot::brief::Brief;
use crate::bot::state::{State, capped};
use crate::bot::{Move, WIDTH};
use crate::rules::{Piece, Random};

/// The garbage rows that a race keeps on the board.
pub const RACE_ROWS: u8 = 10;
/// Garbage rows in a hundred pieces of a stream: a little more than can always be dug.
const STREAM_PERCENT: u32 = 46;

pub struct Memory {
    /// The position as the search meets it at the end of a line, where a race is not topped up.
    pub position: State,
    /// The same as it is played on.
    pub start: State,
    /// An opponent's rows that wait unseen.
    pub waiting: u32,
    /// Each move, with the piece that it takes from the queue.
    pub line: Vec<(Piece, Move)>,
}

/// One piece of a line, played with the garbage that came.
#[derive(Clone, Copy)]
pub struct Step {
    pub position: State,
    pub waiting: u32,
    pub reward: i32,
    pub attack: u32,
    pub dug: u32,
    pub is_lost: bool,
}

impl Memory {
    /// Plays the line up to any top-out, against an opponent who makes `attacks`, one for each
    /// piece. Garbage goes under the stack, where it upsets no move.
    pub fn walk(
        &self,
        brief: &Brief,
        mut attacks: impl Iterator<Item = u32>,
        random: &mut Random,
    ) -> Vec<Step> {
        let mut steps = Vec::with_capacity(self.line.len());
        let mut risen = Vec::new();
        let mut state = self.start;
        let mut waiting = self.waiting;
        let mut stream = random.below(100);
        for &(next, step) in &self.line {
            let gain = state.play(brief, next, step);
            waiting = (waiting + attacks.next().unwrap_or(0)).saturating_sub(gain.attack);
            stream = stream % 100 + STREAM_PERCENT;
            let rows = match brief.aim {
                Aim::Duel | Aim::League if gain.clear.lines == 0 => waiting.min(brief.garbage_cap),
                Aim::Survive => stream / 100,
                Aim::Race => gain.dug,
                _ => 0,
            };
            waiting = waiting.saturating_sub(rows);
            risen.extend((rows > 0).then(|| (capped(rows), random.below(WIDTH as u32 - 1))));
            let mut buried = state;
            risen.iter().for_each(|&(rows, offset)| raise(&mut buried, brief, rows, offset));
            let is_lost = gain.loses || buried.blocks_spawn(brief);
            steps.push(Step {
                position: if brief.aim == Aim::Race { state } else { buried },
                waiting,
                reward: if is_lost { -TOP_OUT } else { brief.reward(gain, &state) },
                attack: gain.attack,
                dug: gain.dug,
                is_lost,
            });
            if is_lost {
                break;
            }
        }
        steps
    }
}

/// Raises garbage whose hole is `offset` columns past the one after the last hole.
pub fn raise(state: &mut State, brief: &Brief, rows: u8, offset: u32) {
    let last = state.field.0.iter().position(|column| column & 1 == 0).unwrap_or(0);
    state.raise(brief, rows, (last + 1 + offset as usize) % WIDTH);
}
