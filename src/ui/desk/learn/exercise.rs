//! One puzzle while it is being tried: what to put on the table, and what to say of each try.

use super::words;
use crate::bot::{Grade, Key, Move};
use crate::engine::Action;
use crate::formats::ReplayFile;
use crate::formats::learn::{Puzzle, Target};
use crate::play::learn::{
    Attempt, Judged, Miss, Shifts, Standing, appraise_answer, exercise, judge, keys_for, outline,
    perform, solve,
};
use crate::play::{LiveGame, Replayer};
use crate::rules::Placement;
use crate::ui::desk::{Dealt, Marks, TableErrand};
use crate::ui::screens::keys_in_words;
use crate::view::{Strings, coach};

pub struct Exercise {
    pub puzzle: Puzzle,
    /// Tells a try's moves from those of the one before.
    number: u32,
    pub judged: Judged,
    /// The game as it was after the last lock.
    live: LiveGame,
    /// What the bot or a hint has to say.
    pub remark: Option<String>,
    pub is_demonstrated: bool,
    /// The tries that have ended.
    pub tries: u32,
    pub is_helped: bool,
}

fn unplayed(puzzle: &Puzzle) -> Judged {
    Judged { attempt: Attempt::start(puzzle), standing: Standing::Going, moves: Vec::new() }
}

impl Exercise {
    pub fn new(puzzle: Puzzle, after: Option<&Self>) -> Option<Self> {
        Some(Self {
            number: after.map_or(0, |last| last.number),
            judged: unplayed(&puzzle),
            live: exercise(&puzzle)?,
            puzzle,
            remark: None,
            is_demonstrated: false,
            tries: 0,
            is_helped: false,
        })
    }

    pub fn is_solved(&self) -> bool {
        self.judged.standing == Standing::Solved
    }

    pub fn is_going(&self) -> bool {
        self.judged.standing == Standing::Going
    }

    /// Solved at the first try, with no help.
    pub fn is_won(&self) -> bool {
        self.is_solved() && self.tries == 1 && !self.is_helped
    }

    /// Whether the bot judges it, and so it has no solution to play through.
    pub fn is_open_ended(&self) -> bool {
        matches!(self.puzzle.goal, Target::Better(_))
    }

    /// Begins a try.
    pub fn deal(&mut self) -> Option<TableErrand> {
        self.live = exercise(&self.puzzle)?;
        self.judged = unplayed(&self.puzzle);
        self.remark = None;
        self.is_demonstrated = false;
        Some(TableErrand::Deal(self.dealt(self.live.replay())))
    }

    fn dealt(&mut self, replay: String) -> Dealt {
        self.number += 1;
        let queued = self.puzzle.position.queue.len() as u32;
        Dealt { number: self.number, pieces: self.puzzle.pieces, queued, replay }
    }

    pub fn demonstrate(&mut self) -> Option<TableErrand> {
        let moves = solve(&self.puzzle, &Attempt::start(&self.puzzle)).solution()?;
        let replay = perform(&self.puzzle, &moves)?.replay();
        self.deal()?;
        self.is_demonstrated = true;
        Some(TableErrand::Demonstrate(self.dealt(replay)))
    }

    /// Judges the try so far, unless the replay is of another try.
    pub fn follow(&mut self, played: &Dealt, shifts: Shifts, strings: &Strings) -> Option<()> {
        let is_due = played.number == self.number && self.is_going();
        let file = ReplayFile::parse(&played.replay).ok().filter(|_| is_due)?;
        self.judged = judge(&self.puzzle, file.last_game(), shifts)?;
        let mut replayer = Replayer::new(file.last_game().clone()).ok()?;
        replayer.seek(file.last_game().end_ms);
        self.live = replayer.play_on(true);
        self.remark = match self.judged.standing {
            Standing::Missed(miss) => Some(words::miss(miss, &self.puzzle, strings)),
            Standing::Solved if self.is_open_ended() => self.ask_bot(strings),
            _ => None,
        };
        Some(())
    }

    fn ask_bot(&mut self, strings: &Strings) -> Option<String> {
        let appraisal = appraise_answer(&self.puzzle, self.judged.moves.first().copied())?;
        let grade = strings.of("grade", appraisal.grade().name());
        if appraisal.grade() <= Grade::Good {
            return Some(strings.format("mistakes.graded", &[("grade", &grade)]));
        }
        self.judged.standing = Standing::Missed(Miss::Weak);
        let reason = coach::reason(&appraisal, strings);
        Some(strings.format("mistakes.weak", &[("grade", &grade), ("reason", &reason)]))
    }

    fn way_on(&self) -> Option<Vec<Move>> {
        if self.is_open_ended() {
            return Some(vec![appraise_answer(&self.puzzle, None)?.better.first()?.step]);
        }
        solve(&self.puzzle, &self.judged.attempt).solution()
    }

    /// Where all the pieces go from here.
    pub fn outline(&self) -> Marks {
        let moves = self.way_on().filter(|_| self.is_going()).unwrap_or_default();
        Marks(outline(&self.puzzle, &self.judged.attempt, &moves))
    }

    /// Tells the keys of the next move, and gives where it goes.
    pub fn hint(&mut self, strings: &Strings) -> Option<Placement> {
        self.is_helped = true;
        let step = self.way_on().and_then(|moves| moves.first().copied());
        let told = match step.map(|step| self.keys_to(step)) {
            Some(Some(keys)) => {
                strings.format("learn.keys", &[("keys", &keys_in_words(&keys, strings))])
            }
            Some(None) => strings.get("learn.outlined").to_owned(),
            None => strings.get("learn.noHint").to_owned(),
        };
        self.remark = Some(told);
        step.map(|step| step.placement)
    }

    fn keys_to(&self, step: Move) -> Option<Vec<Key>> {
        let mut live = self.live.clone();
        let mut keys = Vec::new();
        if live.game().falling()?.placement.piece != step.placement.piece {
            live.input(Action::Hold.name());
            keys.push(Key { action: Action::Hold, to_wall: false });
        }
        keys.extend(keys_for(live.game(), step)?);
        Some(keys)
    }
}
