//! The bot's view of a game, held to the engine under every rule set.

use serde_json::{Value, json};

use crate::bot::{Level, Move, Problem, Search};
use crate::engine::Command;
use crate::formats::{Answer, GameOptions, Inquiry};
use crate::play::{LiveGame, Pilot};

/// A game at the start of one piece, with a pilot who has just asked about it.
struct Moment {
    live: LiveGame,
    pilot: Pilot,
    inquiry: Inquiry,
}

impl Moment {
    /// The game once the pilot has been given one move, and has locked the piece.
    fn after(&self, step: Move) -> LiveGame {
        let (mut live, mut pilot) = (self.live.clone(), self.pilot.clone());
        pilot.on_answer(&Answer { number: 0, moves: vec![step] });
        while live.game().pieces() == self.live.game().pieces() && live.game().ending().is_none() {
            pilot.steer(&mut live);
            live.tick(1.0).unwrap();
        }
        live
    }

    fn moves(&self) -> Vec<Move> {
        self.inquiry.problem.solve(&mut Search::default())
    }
}

/// Plays a game's first pieces. Now and then a poor move and some garbage make the board rough.
fn moments(options: &Value, taps: u32, pieces: u32) -> Vec<Moment> {
    let mut live = LiveGame::begin(GameOptions::from_json(&options.to_string()).unwrap()).unwrap();
    let mut level = Level::ALL[9];
    level.budget = 300;
    let mut pilot = Pilot::new(level);
    pilot.limit_taps(taps);
    let mut moments = Vec::new();
    while live.game().pieces() < pieces && live.game().ending().is_none() {
        if let Some(inquiry) = pilot.inquire(live.game(), 0) {
            let moment = Moment { live: live.clone(), pilot: pilot.clone(), inquiry };
            let mut moves = moment.moves();
            if live.game().pieces() % 11 == 10 {
                moves.drain(..moves.len() / 3);
                live.apply(Command::Garbage(2));
            }
            pilot.on_answer(&Answer { number: 0, moves });
            moments.extend(live.game().falling().map(|_| moment));
        }
        pilot.steer(&mut live);
        live.tick(1.0).unwrap();
    }
    assert!(moments.len() as u32 >= pieces / 2, "{options}");
    moments
}

fn versus(set: &str) -> Value {
    json!({ "mode": "versus", "seed": 3, "rules": { "set": set } })
}

#[test]
fn every_move_that_it_suggests_can_be_made_in_time() {
    for (options, taps) in [
        (json!({ "mode": "classic", "seed": 1, "level": 19 }), 12),
        (json!({ "mode": "classic", "seed": 2, "level": 18 }), 6),
        (json!({ "mode": "master", "seed": 3, "level": 500 }), 60),
        (json!({ "mode": "master", "seed": 4, "level": 500 }), 12),
        (json!({ "mode": "marathon", "seed": 5, "level": 20 }), 10),
        (json!({ "mode": "zen", "seed": 6, "rules": { "width": 16 } }), 20),
        (versus("league"), 20),
    ] {
        for moment in moments(&options, taps, 24) {
            for step in moment.moves() {
                let lock = moment.after(step).game().last_lock().unwrap();
                let made = Move { placement: lock.placement, spin: lock.clear.spin };
                assert!(
                    made.is_same(step),
                    "{options}, piece {}: {made:?} for {step:?}",
                    moment.live.game().pieces()
                );
            }
        }
    }
}

#[test]
fn it_foresees_each_moves_attack_and_board() {
    for set in ["standard", "league"] {
        for moment in moments(&versus(set), 60, 70) {
            let problem = &moment.inquiry.problem;
            for step in moment.moves().into_iter().take(3) {
                let (mut state, queue) = problem.start();
                let gain = state.play(&problem.brief, queue[0], step);
                let live = moment.after(step);
                let seen = Problem::of(live.game(), problem.brief, None).seen;
                assert_eq!(
                    gain.attack,
                    live.game().attack_made() - moment.live.game().attack_made()
                );
                assert_eq!((state.combo, state.streak), (seen.combo, seen.streak));
                assert!(state.field == seen.field || moment.live.game().incoming() > 0);
            }
        }
    }
}

#[test]
fn an_inquiry_survives_the_way_to_the_worker() {
    for set in ["standard", "league"] {
        for Moment { inquiry, .. } in moments(&versus(set), 20, 40) {
            assert_eq!(Inquiry::parse(&inquiry.text()), Some(inquiry));
        }
    }
}
