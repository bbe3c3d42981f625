//! Who played a match. A record of version 1 does not say, so its replay is asked.

use super::Library;
use crate::formats::{GameRecord, Lineup, MatchNames, ReplayFile};
use crate::play::Finish;
use crate::rules::PlayerId;
use crate::ui::Command;
use crate::ui::out::Out;

/// The names for a record. `winner` is for a match in which no side is the player's own.
pub fn match_names(lineup: &Lineup, winner: Option<PlayerId>) -> MatchNames {
    let winner = winner.map(|winner| lineup.names[winner].clone());
    MatchNames { names: lineup.names.values().to_vec(), winner }
}

impl Library {
    pub fn players<'a>(&'a self, record: &'a GameRecord) -> Option<&'a MatchNames> {
        let looked_up = || self.looked_up.iter().find(|(id, _)| *id == record.id)?.1.as_ref();
        record.notes.players.as_ref().or_else(looked_up)
    }

    pub(super) fn look_up_players(&mut self, id: String, out: &mut Out) {
        if self.looked_up.iter().all(|(known, _)| *known != id) {
            self.looked_up.push((id.clone(), None));
            out.command(Command::FetchMatch { id });
        }
    }

    pub fn on_match(&mut self, id: &str, replay: Option<&str>, out: &mut Out) {
        if let Some((_, names)) = self.looked_up.iter_mut().find(|(known, _)| known == id) {
            *names = replay.and_then(names_in);
            out.redraw();
        }
    }
}

fn names_in(replay: &str) -> Option<MatchNames> {
    let file = ReplayFile::parse(replay).ok()?;
    let lineup = file.lineup.as_ref()?;
    let winner = are_only_numbered(lineup.names.values()).then(|| last_winner(&file)).flatten();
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
