//! Who played a match. A record of version 1 does not say, so its replay is asked.

use crate::formats::{Lineup, MatchNames, ReplayFile};
use crate::play::Finish;
use crate::rules::PlayerId;

/// The names for a record. `winner` is for a match in which no side is the player's own.
pub fn match_names(lineup: &Lineup, winner: Option<PlayerId>) -> MatchNames {
    let winner = winner.map(|winner| lineup.names[winner].clone());
    MatchNames { names: lineup.names.values().to_vec(), winner }
}

pub(super) fn names_in(file: &ReplayFile) -> Option<MatchNames> {
    let lineup = file.lineup.as_ref()?;
    let winner = are_only_numbered(lineup.names.values()).then(|| last_winner(file)).flatten();
    Some(match_names(lineup, winner))
}

/// Such as Player 1 and Player 2, in any language.
fn are_only_numbered(names: &[String]) -> bool {
    matches!(names, [first, second] if first.contains('1') && first.replace('1', "2") == *second)
}

fn last_winner(file: &ReplayFile) -> Option<PlayerId> {
    let games = file.rounds.last()?.values().iter().map(|game| game.verify(|_, _, _| {}).ok());
    Finish::winner(&games.map(|game| Some(Finish::of(&game?))).collect::<Option<_>>()?)
}
