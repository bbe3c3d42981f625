use fourfall::bot::{Network, Position, Search, Situation, Stack, Style, Turns};
use fourfall::engine::Command;
use fourfall::play::LiveGame;
use fourfall::rules::{Bag, Chain, Dealer, Piece, Spin};

use crate::support::{Playing, json, start, test};

fn thought(game: &LiveGame, budget: usize) -> Search {
    let mut search = Search::default();
    search.aim(&Situation::of(game.game(), Style::Duel).unwrap());
    search.think(Network::trained(), budget);
    search
}

#[test]
fn it_takes_a_t_from_hold_for_a_spin_that_cancels_garbage_that_would_bury_it() {
    let mut board = vec!["XX........", "X...XXXXXX", "XX.XXXXXXX"];
    board.extend(["XXXXXXXX.X"; 13]);
    let mut game =
        start(json!({ "mode": "versus", "board": board, "hold": "T", "queue": "OSZOSZ" }));
    game.apply(Command::Garbage(5));
    let best = thought(&game, 10_000).ranked_moves()[0];
    assert_eq!((best.placement.piece, best.spin), (Piece::T, Spin::Full));
}

#[test]
fn it_finds_a_perfect_clear_two_pieces_away() {
    let game = start(
        json!({ "mode": "versus", "board": ["XXXXXX....", "XXXXXX...."], "queue": "JJSZSZ" }),
    );
    let mut stack = Stack::of(game.game().board()).unwrap();
    let line = thought(&game, 10_000).best_line().unwrap();
    line.moves[..2].iter().for_each(|step| _ = stack.place(step.placement));
    assert_eq!(stack, Stack::default());
}

#[test]
fn it_attacks_well_and_keeps_its_work_from_move_to_move() {
    let (mut dealer, mut search, mut attack) = (Dealer::new(1, &[]), Search::default(), 0);
    let spare = Some(dealer.deal());
    let mut position = Position {
        stack: Stack::default(),
        spare,
        bag: dealer.bag(),
        chain: Chain::default(),
        incoming: 0,
    };
    for piece in 0..100 {
        search.aim_from(position, &dealer.upcoming()[..6], Turns::default(), Style::Solo);
        // Before any thought about this move, there is the rest of the last one's line.
        assert_eq!(
            search.best_line().map(|line| line.moves.len() >= 4),
            (piece > 0).then_some(true)
        );
        search.think(Network::trained(), 4000);
        assert_eq!(search.ranked_moves()[0], search.best_line().unwrap().moves[0]);
        let outcome = position.play(dealer.deal(), search.ranked_moves()[0]);
        assert!(!outcome.tops_out);
        attack += outcome.clear.attack();
    }
    assert!(attack >= 60, "{attack}");
}

#[test]
fn it_knows_the_bag_as_a_player_who_counts_would() {
    let mut game = start(json!({ "mode": "zen", "seed": 0 }));
    let mut dealer = Dealer::new(0, &[]);
    let mut bag = (0..6).fold(Bag::FULL, |bag, _| bag.after(dealer.deal()));
    for _ in 0..20 {
        assert_eq!(game.game().bag(), bag);
        game.taps("hardDrop");
        bag = bag.after(dealer.deal());
    }
}

#[test]
fn with_no_room_for_a_piece_it_has_no_move() {
    let mut search = Search::default();
    search.aim(&Situation {
        stack: Stack([u32::MAX >> 1; 10]),
        ..Situation::new(Piece::ALL.into(), Style::Duel)
    });
    assert_eq!((search.think(Network::trained(), 1000), search.ranked_moves()), (0, vec![]));
}
