//! What a replay comes to: as `fourfall import` prints it, and as a line of the history.

use std::hash::Hasher;

use serde_json::{Value, json};

use crate::engine::Ending;
use crate::formats::{GameKind, GameRecord, MatchNames, Origin, board_rows};
use crate::play::{Finish, Source, SourceError, Transcript, score_of};
use crate::rules::{PlayerId, Seats};

impl Source {
    /// Those who played a round, in the order of the file that it came from.
    pub fn file_order(&self, round: usize) -> Result<Vec<PlayerId>, SourceError> {
        let seats = (0..self.seat_count()).map(PlayerId);
        let Self::Imported(file) = self else { return Ok(seats.collect()) };
        let mut places = Vec::new();
        for seat in seats {
            places.push((file.game(round, seat)?.place, seat));
        }
        places.sort();
        Ok(places.into_iter().filter(|&(place, _)| place > 0).map(|(_, seat)| seat).collect())
    }

    /// It is empty for a solo game that has none.
    pub fn name(&self, player: PlayerId) -> &str {
        match (self, self.lineup()) {
            (Self::Imported(file), _) => &file.lineup.names[player],
            (_, Some(lineup)) => &lineup.names[player],
            (_, None) => "",
        }
    }

    /// When it was played, in milliseconds from 1970, if it says.
    pub fn date(&self) -> Option<u64> {
        let Self::Imported(file) = self else { return None };
        (file.minute > 0).then_some(u64::from(file.minute) * 60_000)
    }
}

/// Nobody wins a solo game.
fn winner(games: &Seats<Transcript>, source: &Source) -> Option<PlayerId> {
    let is_won =
        |&seat: &PlayerId| source.origin().is_none() || games[seat].end.ending == Some(Ending::Won);
    source.lineup().and(Finish::winner(&games.map(Transcript::finish))).filter(is_won)
}

/// What `fourfall import` prints.
pub fn summary(source: &Source) -> Result<Value, SourceError> {
    let mut rounds = Vec::new();
    for (round, games) in source.transcripts()?.iter().enumerate() {
        let winner = winner(games, source);
        let players = source.file_order(round)?.into_iter().map(|seat| {
            let game = &games[seat];
            json!({
                "name": source.name(seat),
                "pieces": game.end.pieces,
                "lines": game.end.lines,
                "attack": game.end.attack_made,
                "won": winner == Some(seat),
                "board": board_rows(game.game_after(usize::MAX).board()),
                "exact": game.is_exact,
                "timeMs": game.end.time_ms,
            })
        });
        rounds.push(json!({ "players": players.collect::<Value>() }));
    }
    let origin = match source.origin() {
        Some(Origin::Tetrio) => "tetrio",
        Some(Origin::Jstris) => "jstris",
        None => "fourfall",
    };
    Ok(json!({ "source": origin, "rounds": rounds }))
}

/// A record that sets no best and no rating. The same replay always gets the same id.
pub fn record_of(source: &Source, today: u64) -> Result<GameRecord, SourceError> {
    let rounds = source.transcripts()?;
    let mut hash = fnv::FnvHasher::default();
    hash.write(source.text().as_bytes());
    let id = format!("import-{:x}", hash.finish());
    let last = rounds[rounds.len() - 1][PlayerId::FIRST].game_after(usize::MAX);
    let mut record = GameRecord::of(&last, &id, source.date().unwrap_or(today), GameKind::Custom);
    let inexact = rounds.iter().flat_map(Seats::values).filter(|game| !game.is_exact).count();
    record.notes.origin = Some(source.origin().map_or("Fourfall", Origin::title).to_owned());
    record.notes.inexact = (inexact > 0).then_some(inexact as u32);
    if let Some(lineup) = source.lineup() {
        describe_match(&mut record, &rounds, source, &lineup.names);
    }
    Ok(record)
}

fn describe_match(
    record: &mut GameRecord,
    rounds: &[Seats<Transcript>],
    source: &Source,
    names: &Seats<String>,
) {
    let mut wins = names.map(|_| 0);
    rounds.iter().filter_map(|games| winner(games, source)).for_each(|seat| wins[seat] += 1);
    let (won, lost) = score_of(PlayerId::FIRST, &wins);
    let is_leader = |&seat: &PlayerId| wins.after(seat).all(|other| wins[other] < wins[seat]);
    let winner = wins.players().find(is_leader).map(|seat| names[seat].clone());
    let own_games = || rounds.iter().map(|games| &games[PlayerId::FIRST].end);
    record.kind = GameKind::Match { won, lost };
    record.pieces = own_games().map(|end| end.pieces).fold(0, u32::saturating_add);
    record.time_ms = own_games().map(|end| end.time_ms).fold(0, u32::saturating_add);
    record.notes.players = Some(MatchNames { names: names.values().to_vec(), winner });
}
