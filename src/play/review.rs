//! A finished game, piece by piece, with the bot's verdict on each.

use super::Playback;
use crate::bot::{Grade, Key, Move, Situation, Stack, Style, Verdict};
use crate::engine::{Ending, Event, Game, Lock, Mode, Skill};
use crate::formats::fumen::{self, Page};
use crate::formats::{Json, Replay, ReplayError, cells};
use crate::rules::{Piece, Placement};

/// Why a game cannot be reviewed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[expect(missing_docs, reason = "the messages say it")]
pub enum ReviewError {
    #[error(transparent)]
    Replay(#[from] ReplayError),
    #[error("the bot reviews only games on a board of 10 by 20")]
    Board,
}

/// What the bot plays for in a mode.
pub fn style_of(mode: Mode) -> Style {
    match mode.spec().skill {
        Skill::Stacking => Style::Tidy,
        Skill::Digging => Style::Dig,
        Skill::Scoring => Style::Score,
        Skill::Fighting => Style::Duel,
    }
}

/// A review, as far as it has got. The caller has each [`Self::question`] judged.
#[derive(Clone, Debug)]
pub struct Review {
    playback: Playback,
    locks: Vec<Lock>,
    verdicts: Vec<Verdict>,
}

impl Review {
    /// A review with no verdict yet.
    pub fn new(replay: Replay) -> Result<Self, ReviewError> {
        let mut playback = Playback::new(replay)?;
        Stack::of(playback.game().board()).ok_or(ReviewError::Board)?;
        let mut locks = Vec::new();
        for time_ms in playback.stats().lock_times_ms.clone() {
            let mut events = Vec::new();
            playback.play_to(time_ms, &mut events);
            locks.extend(events.into_iter().filter_map(|event| {
                if let Event::Locked(lock) = event { Some(lock) } else { None }
            }));
        }
        Ok(Self { playback, locks, verdicts: Vec::new() })
    }

    /// The game's mode.
    pub fn mode(&self) -> Mode {
        self.playback.game().mode()
    }

    /// Each piece's lock.
    pub fn locks(&self) -> &[Lock] {
        &self.locks
    }

    /// The verdicts so far, from the first piece on.
    pub fn verdicts(&self) -> &[Verdict] {
        &self.verdicts
    }

    /// The game as the piece with this index entered it.
    pub fn game_before(&mut self, index: usize) -> &Game {
        self.playback.seek_piece(index as u32);
        self.playback.game()
    }

    /// What the player could see then.
    pub fn situation(&mut self, index: usize) -> Option<Situation> {
        let (style, piece) = (style_of(self.mode()), self.locks.get(index)?.placement.piece);
        let game = self.game_before(index);
        // Two pieces can lock in one step, or a Marathon stand finished, with no piece to be seen.
        let lone = || {
            Some(Situation {
                stack: Stack::of(game.board())?,
                ..Situation::new(vec![piece], style)
            })
        };
        let could_play = |seen: &Situation| {
            seen.queue[0] == piece || seen.hold.or(seen.queue.get(1).copied()) == Some(piece)
        };
        Situation::of(game, style).filter(could_play).or_else(lone)
    }

    /// The next move to judge, while there is one.
    pub fn question(&mut self) -> Option<(Situation, Move)> {
        let Lock { placement, clear, .. } = *self.locks.get(self.verdicts.len())?;
        Some((self.situation(self.verdicts.len())?, Move { placement, spin: clear.spin }))
    }

    /// Takes the verdict on it. No move is better than the one that reaches the goal.
    pub fn hear(&mut self, verdict: Verdict) {
        let Some(lock) = self.locks.get(self.verdicts.len()) else { return };
        let outcome = self.playback.outcome();
        let finishes = self.verdicts.len() + 1 == self.locks.len()
            && outcome.ending() == Some(Ending::Goal)
            && outcome.lines_left() == Some(0);
        self.verdicts.push(if finishes {
            Verdict { line: vec![lock.placement], cost: 0, reason: None }
        } else {
            verdict
        });
    }

    /// The mean accuracy of the moves so far, in tenths of a percent.
    pub fn accuracy(&self) -> u32 {
        let sum: u64 = self.verdicts.iter().map(|verdict| u64::from(verdict.accuracy())).sum();
        sum.checked_div(self.verdicts.len() as u64).unwrap_or(1000) as u32
    }

    /// The indexes of up to three moves that cost most, the costliest first.
    pub fn moments(&self) -> Vec<usize> {
        let mut worst: Vec<usize> = (0..self.verdicts.len())
            .filter(|&index| self.verdicts[index].grade() > Grade::Best)
            .collect();
        worst.sort_by_key(|&index| std::cmp::Reverse(self.verdicts[index].cost));
        worst.truncate(3);
        worst
    }

    /// A piece's extra key presses, unless it was soft-dropped, and the shortest keys for its place.
    pub fn finesse(&self, index: usize) -> Option<(u32, Vec<Key>)> {
        let finesse = &self.playback.stats().finesse;
        Some(((*finesse.extras.get(index)?)?, finesse.shortest(self.locks[index].placement)))
    }

    /// The extra key presses of the whole game.
    pub fn extra_keys(&self) -> u32 {
        self.playback.stats().finesse.total()
    }

    /// The best placement for a piece that has been judged.
    pub fn best(&self, index: usize) -> Placement {
        self.verdicts[index].line.first().copied().unwrap_or(self.locks[index].placement)
    }

    /// The review as `fourfall review --json` prints it.
    pub fn json(&self) -> Json {
        let moves = self.verdicts.iter().enumerate().map(|(index, verdict)| {
            Json::object(vec![
                ("piece", Piece::letter(self.locks[index].placement.piece).into()),
                ("played", cells(self.locks[index].placement)),
                ("best", cells(self.best(index))),
                ("grade", verdict.grade().name().into()),
                ("reason", verdict.reason.map(|reason| reason.name()).into()),
                ("extraKeys", self.playback.stats().finesse.extras[index].unwrap_or(0).into()),
            ])
        });
        Json::object(vec![
            ("accuracy", Json::Number(f64::from(self.accuracy()) / 10.0)),
            ("moves", Json::List(moves.collect())),
        ])
    }

    /// The game as a fumen: a page for each piece, and one for the end. `None` if that is too many.
    pub fn fumen(&mut self) -> Option<String> {
        let count = Some(self.locks.len() + 1).filter(|&count| count <= fumen::MOST_PAGES)?;
        let mut pages: Vec<Page> = (0..count)
            .map(|index| {
                let piece = self
                    .locks
                    .get(index)
                    .map(|lock| lock.placement)
                    .filter(|piece| piece.cells()[3].1 < fumen::ROWS as i32);
                let board = self.game_before(index).board();
                Page { piece, ..Page::with_rows((0..board.stack_height()).map(|y| board.row(y))) }
            })
            .collect();
        pages[0].flags.colour = true;
        Some(fumen::encode(&pages))
    }
}
