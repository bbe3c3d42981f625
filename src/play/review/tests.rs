//! Openers, lessons, chances and profiles, on games that are laid out here or were imported.

use super::*;
use crate::bot::{Stack, Turns, find_moves};
use crate::formats::fumen::Page;
use crate::formats::learn::{Drawing, Mark};
use crate::play::Games;
use crate::play::learn::openers;
use crate::rules::{Board, Piece, PlayerId, Point};

const LEAGUE: &str = include_str!("../../../tests/fixtures/imports/league.ttrm");
const MATCH: &str = include_str!("../../../tests/fixtures/release-1/match.fourfall");

/// The pieces of a drawing, in an order in which each can be brought to its place.
fn build(drawing: &Drawing, board: &mut Board) -> Option<Vec<Page>> {
    let rows = &drawing.rows;
    let cells_of = |piece: Piece| -> Vec<Point> {
        let cells = (0..rows.len()).flat_map(|y| (0..10).map(move |x| (x, y)));
        cells
            .filter(|&(x, y)| rows[y][x] == Mark::Piece(piece))
            .map(|(x, y)| (x as i32, y as i32))
            .collect()
    };
    let left: Vec<Piece> = Piece::ALL
        .into_iter()
        .filter(|&piece| cells_of(piece).first().is_some_and(|&(x, y)| !board.is_solid(x, y)))
        .collect();
    if left.is_empty() {
        return Some(Vec::new());
    }
    left.into_iter().find_map(|piece| {
        let mut moves = Vec::new();
        find_moves(&Stack::of(board)?, piece, Turns::default(), &mut moves);
        let placement =
            moves.iter().find(|step| step.placement.cells()[..] == cells_of(piece))?.placement;
        let page = page_of(board, placement);
        let mut next = board.clone();
        next.place(placement);
        let rest = build(drawing, &mut next)?;
        *board = next;
        Some([vec![page], rest].concat())
    })
}

fn page_of(board: &Board, placement: Placement) -> Page {
    Page {
        piece: Some(placement),
        ..Page::with_rows((0..board.stack_height()).map(|y| board.row(y)))
    }
}

fn review_of(pages: &[Page]) -> GameReview {
    GameReview::new(Transcript::from_fumen(pages).unwrap()).unwrap()
}

fn mirrored(page: &Page, board: &mut Board) -> Page {
    let cells = page.piece.unwrap().cells().map(|(x, y)| (9 - x, y));
    let mut placements = Piece::ALL.into_iter().flat_map(|piece| {
        crate::rules::Facing::ALL.map(|facing| Placement::covering(piece, facing, cells))
    });
    let placement = placements.find_map(|placement| placement).unwrap();
    let page = page_of(board, placement);
    board.place(placement);
    page
}

#[test]
fn every_drawn_opener_can_be_built_and_is_known_both_ways_round() {
    let forms = openers().into_iter().flat_map(|opener| {
        opener.forms.into_iter().step_by(2).map(move |form| (opener.name.clone(), form.first))
    });
    let drawn: Vec<(String, Drawing)> = forms.collect();
    assert!(drawn.len() >= 15);
    for (name, drawing) in drawn {
        let pages = build(&drawing, &mut Board::new(10, 20)).expect(&name);
        let board = &mut Board::new(10, 20);
        let mirror: Vec<Page> = pages.iter().map(|page| mirrored(page, board)).collect();
        for review in [review_of(&pages), review_of(&mirror)] {
            assert!((0..pages.len()).all(|index| review.book(index) == Some(&name)), "{name}");
        }
        assert_eq!(review_of(&pages[..3]).book(0), None);
    }
}

#[test]
fn a_perfect_clear_opener_that_succeeds_is_book_to_its_end() {
    let mut board = Board::new(10, 20);
    let mut pages = build(&openers()[0].forms[2].first, &mut board).unwrap();
    let gap = crate::bot::Gap::new(&Stack::of(&board).unwrap(), 4).unwrap();
    let solution = crate::bot::Solver::new(gap)
        .solutions(&[Piece::T, Piece::I, Piece::J, Piece::L], true, 1)
        .unwrap()
        .remove(0);
    for placement in solution {
        pages.push(page_of(&board, placement));
        board.lock(placement);
    }
    let mut review = review_of(&pages);
    while review.judge_next() {}
    assert_eq!(
        (review.accuracy(), review.count(Grade::Best), review.book(9)),
        (1000, 10, Some("Perfect clear opener"))
    );
}

fn judged(text: &str) -> MatchReview {
    let mut review = Games::open(text.as_bytes()).unwrap().into_review().unwrap();
    while review.next_game(0, PlayerId::FIRST).is_some_and(|game| game.judge_next()) {}
    review
}

#[test]
fn the_chances_of_two_players_add_up_and_turn_against_the_loser() {
    let review = judged(MATCH);
    let games = &review.rounds[0];
    let [loser, winner] =
        [PlayerId::FIRST, PlayerId::SECOND].map(|seat| Chances::of(games, seat).unwrap());
    for (own, other) in loser.moments().iter().zip(winner.moments()) {
        assert!((own.chance() + other.chance() - 1.0).abs() < 1e-9);
    }
    assert!(loser.at(u32::MAX).chance() < 0.3 && (loser.at(0).chance() - 0.5).abs() < 0.01);
    let (from, to) = loser.turning_point(false).unwrap();
    assert!(from.time_ms < to.time_ms && from.chance() > to.chance());
    assert!(loser.lost_by(2048, 0) > loser.lost_by(2048, u32::MAX));
}

#[test]
fn the_lessons_come_from_before_the_game_was_lost() {
    let review = judged(LEAGUE);
    let lost = review.games().filter(|game| (10..game.steps().len()).contains(&game.doomed_from()));
    let counts: Vec<usize> = lost
        .map(|game| game.moments(None).iter().filter(|&&index| index < game.doomed_from()).count())
        .collect();
    assert!(!counts.is_empty() && counts.iter().all(|&count| count == 3), "{counts:?}");
}

#[test]
fn a_dossier_follows_a_player_through_seats_rounds_and_matches() {
    let open = |text: &str| Games::open(text.as_bytes()).unwrap().into_review().unwrap();
    let mut dossier = Dossier::default();
    dossier.add(open(LEAGUE), 0);
    let rounds = dossier.stretches("方块");
    let total = Stretch::total(&rounds);
    assert_eq!((rounds.len(), total.own.wins.part, total.others.wins.part), (3, 1, 2));
    assert_eq!((total.own.attack.part, total.own.attack.whole), (1 + 2 + 1, 26 + 29 + 18));
    assert_eq!(total.own.accuracy().ratio(), None);

    dossier.add(open(&LEAGUE.replace("<b>ada</b>", "eve").replace("2026-08", "2026-07")), 0);
    assert_eq!(dossier.names()[0], "方块");
    while dossier.next_game("方块").is_some_and(|game| game.judge_next()) {}
    let matches = dossier.stretches("方块");
    assert_eq!(
        matches.iter().map(|stretch| &*stretch.opponents[0]).collect::<Vec<_>>(),
        ["eve", "<b>ada</b>"]
    );
    assert_eq!(matches[0].own, matches[1].own);
    assert_eq!(matches[0].own.accuracy().whole, 73_000);
    assert!(matches[0].own.worst_habit().is_some());
}
