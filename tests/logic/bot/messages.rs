use fourfall::bot::{Move, Search, Situation, Style};
use fourfall::formats::tbp::{read_move, write_move};
use fourfall::formats::{Answer, Question};
use fourfall::play::answer;
use fourfall::rules::{Facing, Piece, Placement, Spin};

use crate::support::{Playing, json, start, test};

#[test]
fn a_question_and_its_answer_survive_the_way_to_the_worker_and_back() {
    let mut game = start(json!({ "mode": "dig", "hold": "S", "rules": { "rotation": "srs+" } }));
    game.play_tidily(9);
    let question = Question {
        number: 7,
        budget: 500,
        situation: Situation::of(game.game(), Style::Dig).unwrap(),
    };
    assert_eq!(Question::parse(&question.text()).as_ref(), Some(&question));
    let answer = answer(&mut Search::default(), &question);
    assert!(answer.moves.len() > 9);
    assert_eq!(Answer::parse(&answer.text()), Some(answer));
}

#[test]
fn the_browser_benchmark_asks_what_the_native_one_does() {
    for queue in [Piece::ALL.to_vec(), Piece::ALL.into_iter().rev().collect()] {
        let text =
            Question { number: 0, budget: 300_000, situation: Situation::new(queue, Style::Duel) }
                .text();
        assert!(include_str!("../../../benches/bot.js").contains(&text), "{text}");
    }
}

#[test]
fn the_protocols_cells_turn_about_its_centre() {
    for piece in Piece::ALL {
        let mut offsets = piece.shape(Facing::North);
        for facing in Facing::ALL {
            let step =
                Move { placement: Placement { piece, facing, x: 4, y: 9 }, spin: Spin::None };
            let written = write_move(step);
            let [x, y] = ["x", "y"].map(|name| written["location"][name].whole().unwrap() as i32);
            assert!(
                offsets.iter().all(|(dx, dy)| step.placement.cells().contains(&(x + dx, y + dy)))
            );
            assert_eq!(read_move(&written), Some(step));
            offsets = offsets.map(|(dx, dy)| (dy, -dx));
        }
    }
}
