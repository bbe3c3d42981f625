//! Checks that the garbage in a round of a match was earned: that each lot was another's attack.

use std::collections::BTreeMap;

use crate::engine::{Command, Event, Game};
use crate::formats::GameReplay;
use crate::rules::{PlayerId, Seats};

/// Rows that left a board, or came to one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Transfer {
    pub time_ms: u32,
    /// So that within a millisecond, the attacks sort first.
    is_received: bool,
    pub seat: PlayerId,
    pub rows: u32,
}

/// The transfers of one size so far, as one seat sees them.
#[derive(Clone, Copy, Debug, Default)]
struct Account {
    /// The others' attacks, less what this seat has received.
    available: i64,
    /// This seat's attacks, less what the others have received.
    covered: i64,
    /// The least that `covered` has been. The others got that much from each other, so it is not
    /// there for this seat.
    least_covered: i64,
}

/// The first garbage for which no other seat had an unspent attack of the same size, if any.
///
/// A replay does not say whom an attack went to. By Hall's marriage theorem, every lot can have an
/// attack of its own just if no seat's [`Account`] ever falls short.
pub fn unearned_garbage(games: &Seats<GameReplay>) -> Option<Transfer> {
    let mut transfers: Vec<Transfer> =
        games.iter().flat_map(|(seat, game)| receipts(seat, game)).collect();
    transfers.sort();
    let times: Vec<u32> = transfers.iter().map(|receipt| receipt.time_ms).collect();
    transfers.extend(games.iter().flat_map(|(seat, game)| attacks(seat, game, &times)));
    transfers.sort();

    let mut by_size = BTreeMap::new();
    transfers.into_iter().find(|transfer| {
        let accounts =
            by_size.entry(transfer.rows).or_insert_with(|| games.map(|_| Account::default()));
        accounts.iter_mut().any(|(seat, account)| !account.enter(seat, transfer))
    })
}

impl Account {
    /// Returns whether it is still in credit.
    fn enter(&mut self, seat: PlayerId, transfer: &Transfer) -> bool {
        match (transfer.is_received, transfer.seat == seat) {
            (false, false) => self.available += 1,
            (true, true) => self.available -= 1,
            (false, true) => self.covered += 1,
            (true, false) => self.covered -= 1,
        }
        self.least_covered = self.least_covered.min(self.covered);
        self.available + self.least_covered >= 0
    }
}

/// A game that was taken over from a replay begins with the garbage that was waiting there.
fn receipts(seat: PlayerId, game: &GameReplay) -> impl Iterator<Item = Transfer> {
    let is_taken_over = game.is_practice;
    game.commands(game.start()).filter_map(move |(time_ms, command, _)| match command {
        Command::Garbage(rows) if time_ms > 0 || !is_taken_over => {
            Some(Transfer { time_ms, is_received: true, seat, rows })
        }
        _ => None,
    })
}

/// A piece can lock by itself between two commands, so the game also stops at each of `times`.
fn attacks(seat: PlayerId, replay: &GameReplay, times: &[u32]) -> Vec<Transfer> {
    let Ok(mut game) = Game::start(&replay.setup) else { return Vec::new() };
    let commands =
        replay.commands(replay.start()).map(|(time_ms, command, _)| (time_ms, Some(command)));
    let stops = times.iter().map(|&time_ms| (time_ms.min(replay.end_ms), None));
    let mut steps: Vec<(u32, Option<Command>)> = commands.chain(stops).collect();
    steps.sort_by_key(|&(time_ms, _)| time_ms);

    let mut attacks = Vec::new();
    let mut events = Vec::new();
    for (time_ms, command) in steps {
        game.advance_to(time_ms, &mut events);
        if let Some(command) = command {
            game.apply(command, &mut events);
        }
        for event in events.drain(..) {
            if let Event::Attacked(rows) = event {
                attacks.push(Transfer { time_ms, is_received: false, seat, rows });
            }
        }
    }
    attacks
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::GameMode;
    use crate::formats::{GameOptions, parse_board};
    use crate::play::LiveGame;
    use crate::rules::Piece;

    /// A game that attacks with 4 rows at `attacks_at`, and then receives each `(time, rows)`.
    fn game(attacks_at: Option<u32>, received: &[(u32, u32)]) -> GameReplay {
        let mut options = GameOptions::new(GameMode::Versus, Some(1));
        let rows = ["X.........", "XXXXX.XXXX", "XXXXX.XXXX", "XXXXX.XXXX", "XXXXX.XXXX"];
        options.setup.position.board = parse_board(&rows.join("\n")).unwrap();
        options.setup.position.queue = vec![Piece::I];
        let mut live = LiveGame::begin(options).unwrap();
        if let Some(time_ms) = attacks_at {
            live.advance_to(time_ms);
            live.input("cw");
            live.input("hardDrop");
            assert_eq!(live.take_attacks(), [4]);
        }
        for &(time_ms, rows) in received {
            live.advance_to(time_ms);
            live.apply(Command::Garbage(rows));
        }
        live.game_replay().unwrap()
    }

    fn first_unearned(games: Vec<GameReplay>) -> Option<(usize, u32)> {
        unearned_garbage(&games.into()).map(|garbage| (garbage.seat.0, garbage.time_ms))
    }

    #[test]
    fn garbage_needs_an_earlier_attack_of_its_size_by_another_seat() {
        let attacker = || game(Some(100), &[]);
        assert_eq!(first_unearned(vec![attacker(), game(None, &[(100, 4)])]), None);
        assert_eq!(first_unearned(vec![attacker(), game(None, &[(99, 4)])]), Some((1, 99)));
        assert_eq!(first_unearned(vec![attacker(), game(None, &[(200, 3)])]), Some((1, 200)));
        assert_eq!(
            first_unearned(vec![game(Some(100), &[(200, 4)]), game(None, &[])]),
            Some((0, 200))
        );
    }

    #[test]
    fn one_attack_serves_one_board_and_each_finds_one_if_there_is_a_way() {
        let victim = |time_ms| game(None, &[(time_ms, 4)]);
        assert_eq!(
            first_unearned(vec![game(Some(100), &[]), victim(200), victim(300)]),
            Some((2, 300))
        );
        // The third seat must have had the second's attack, so that the second can have the first's.
        let games = vec![game(Some(100), &[]), game(Some(150), &[(400, 4)]), victim(200)];
        assert_eq!(first_unearned(games), None);
        // Here it can only have had the first's.
        let games = vec![game(Some(100), &[]), game(Some(300), &[(400, 4)]), victim(200)];
        assert_eq!(first_unearned(games), Some((1, 400)));
    }
}
