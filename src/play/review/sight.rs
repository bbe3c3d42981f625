//! What a player could see at each piece, and what their game asked of them.

use crate::bot::{Aim, Brief, Hands, Problem};
use crate::engine::{Game, GameSetup, Objective, Ranking, RuleSet, Skill};
use crate::play::Transcript;
use crate::rules::{Bag, Randomiser};

/// A better move must be in reach with keys this far apart: a fast player's, with auto-shift.
const KEY_MS: u32 = 40;
/// The same under a clock of frames, where each shift is a tap.
const TAP_MS: u32 = 83;

/// A match is played for attack and safety, a Sprint for time, Dig for pieces, and the rest for score.
pub fn aim(objective: &Objective, rules: &RuleSet) -> Aim {
    let is_aimless = objective.skill == Skill::Stacking && objective.ranking != Ranking::Time;
    let skill = if is_aimless { Skill::Scoring } else { objective.skill };
    Aim::of(&Objective { skill, ..*objective }, rules)
}

pub fn problem(transcript: &Transcript, index: usize, bag: Bag) -> Problem {
    let mut problem = problem_in(&transcript.game_after(index), &transcript.setup);
    problem.queue = transcript.snapshot(index).queue.to_vec();
    problem.seen.bag = bag;
    problem
}

/// A game as it stands, to be played with a person's hands. Its queue lacks the piece in play.
pub fn problem_in(game: &Game, GameSetup { objective, rules, .. }: &GameSetup) -> Problem {
    let hands = Hands::of(game, if rules.clock.has_frames() { TAP_MS } else { KEY_MS });
    let aim = aim(objective, rules);
    Problem::of(game, Brief { demand: objective.demand, ..Brief::new(rules, aim, hands) }, None)
}

/// The same with the garbage that was waiting as the piece locked, if that was more.
pub fn at_lock(entering: &Problem, transcript: &Transcript, index: usize) -> Option<Problem> {
    let (step, next) = (&transcript.steps[index], transcript.snapshot(index + 1));
    let cancelled =
        next.attack_made.saturating_sub(step.before.attack_made).saturating_sub(step.garbage_out);
    let waiting = next.incoming.saturating_add(step.garbage_in).saturating_add(cancelled);
    let mut problem = entering.clone();
    problem.seen.incoming = waiting.try_into().unwrap_or(u8::MAX);
    (transcript.setup.objective.is_match && waiting > step.before.incoming).then_some(problem)
}

/// Counted from the pieces that had been shown, since a dealer's own bag can give later ones away.
pub fn counted_bags(transcript: &Transcript) -> Vec<Bag> {
    let has_bag = transcript.setup.rules.randomiser == Randomiser::SevenBag;
    let mut bag = Bag::FULL;
    let mut counted = 0;
    let mut bags = Vec::new();
    for step in &transcript.steps {
        let dealt = step.before.dealt();
        for &piece in step.before.queue.iter().skip(counted.max(dealt) - dealt).filter(|_| has_bag)
        {
            let is_expected = bag.pieces().any(|left| left == piece);
            bag = if is_expected { bag } else { Bag::FULL }.after(piece);
        }
        counted = dealt + step.before.queue.len();
        bags.push(bag);
    }
    bags
}
