//! Every board of a round, re-simulated from the plays in the logs. The same plays give the same
//! boards on every machine, in whatever order they come.

use super::contestant::short_checksum;
use crate::engine::{Command, GameSetup};
use crate::formats::GameOptions;
use crate::formats::peer::Cause;
use crate::formats::room::{Act, Play, Seal, digest};
use crate::play::LiveGame;
use crate::rules::{PlayerId, Seats};

/// An attack that its target has yet to take.
#[derive(Clone, Copy, Debug)]
pub struct Attack {
    pub from: PlayerId,
    pub rows: u32,
    pub time_ms: u32,
    /// The rest is only this machine's own account of it.
    pub deadline: Deadline,
    /// Whether it has been handed to the target's game, which runs here.
    pub is_handed_over: bool,
}

/// The time in its target's game by which an attack must be taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Deadline {
    Unset,
    /// It will be set once a neighbour has this much of our log.
    AfterDelivery(u32),
    At(u32),
}

#[derive(Clone, Debug)]
pub struct Board {
    pub live: LiveGame,
    pub machine: usize,
    pub target: PlayerId,
    /// How many of its plays have made an attack.
    pub volleys: usize,
    pub last_attacker: Option<PlayerId>,
    pub is_ended: bool,
    pub owed: Vec<Attack>,
    pub has_missed_deadline: bool,
}

#[derive(Clone, Debug, Default)]
struct Script {
    plays: Vec<Play>,
    done: usize,
    /// Why its next play can never be done.
    fault: Option<Cause>,
}

#[derive(Clone, Debug)]
pub struct Boards {
    pub seats: Seats<Board>,
    /// By machine.
    scripts: Vec<Script>,
    /// The seats as they were dealt.
    start: Seats<Board>,
    /// The plays done since this was last taken, as a shadow needs them.
    pub shown: Vec<Play>,
}

impl Board {
    pub fn new(setup: GameSetup, machine: usize, target: PlayerId, is_ended: bool) -> Self {
        Self {
            live: LiveGame::begin(GameOptions::exactly(setup))
                .expect("a handicap leaves room for a piece"),
            machine,
            target,
            volleys: 0,
            last_attacker: None,
            is_ended,
            owed: Vec::new(),
            has_missed_deadline: false,
        }
    }

    pub fn time_ms(&self) -> u32 {
        self.live.game().time_ms()
    }

    fn run_to(&mut self, time_ms: u32) -> Result<(), Cause> {
        self.live.advance_to(time_ms);
        let is_overdue =
            |attack: &Attack| matches!(attack.deadline, Deadline::At(due_ms) if due_ms < time_ms);
        self.has_missed_deadline |= self.owed.iter().any(is_overdue);
        if self.time_ms() == time_ms { Ok(()) } else { Err(Cause::Diverged) }
    }

    /// Gives the act as a shadow needs it.
    fn act(&mut self, act: Act) -> Result<Act, Cause> {
        match act {
            Act::Command(
                Command::Garbage(_) | Command::Win | Command::Forfeit | Command::Continue,
            ) => return Err(Cause::Diverged),
            Act::Command(command) => self.live.apply(command),
            Act::Take(from) => return self.take(from),
            Act::Aim(target) => self.target = target,
            Act::Mark(checksum) if checksum != short_checksum(self.live.game()) => {
                return Err(Cause::Diverged);
            }
            Act::Mark(_) => {}
            Act::End => self.is_ended = true,
        }
        Ok(act)
    }

    fn take(&mut self, from: PlayerId) -> Result<Act, Cause> {
        let index =
            self.owed.iter().position(|attack| attack.from == from).ok_or(Cause::Diverged)?;
        let attack = self.owed.remove(index);
        if attack.time_ms > self.time_ms() {
            return Err(Cause::Diverged);
        }
        let garbage = Command::Garbage(attack.rows);
        self.live.apply(garbage);
        self.last_attacker = Some(from);
        Ok(Act::Command(garbage))
    }
}

impl Boards {
    pub fn new(seats: Seats<Board>, machines: usize) -> Self {
        Self {
            start: seats.clone(),
            seats,
            scripts: vec![Script::default(); machines],
            shown: Vec::new(),
        }
    }

    pub fn push(&mut self, machine: usize, play: Play) {
        self.scripts[machine].plays.push(play);
    }

    /// How many of a machine's plays are here.
    pub fn held(&self, machine: usize) -> u32 {
        self.scripts[machine].plays.len() as u32
    }

    /// Whether all of them are done.
    pub fn is_up_to_date(&self, machine: usize) -> bool {
        self.scripts[machine].done == self.scripts[machine].plays.len()
    }

    pub fn fault(&self, machine: usize) -> Option<Cause> {
        self.scripts[machine].fault
    }

    pub fn of_machine(&self, machine: usize) -> impl Iterator<Item = &Board> {
        self.seats.values().iter().filter(move |board| board.machine == machine)
    }

    pub fn has_ended(&self, machine: usize) -> bool {
        self.of_machine(machine).all(|board| board.is_ended)
    }

    /// Does every play that it can, up to so many of each machine's. One that takes an attack waits
    /// for the play that made it.
    pub fn follow(&mut self, most: impl Fn(usize) -> u32) {
        let machines = 0..self.scripts.len();
        while let Some(machine) =
            machines.clone().find(|&machine| self.next_play(machine, most(machine)).is_some())
        {
            while let Some(play) = self.next_play(machine, most(machine)) {
                match self.do_play(machine, play) {
                    Ok(()) => self.scripts[machine].done += 1,
                    Err(cause) => self.scripts[machine].fault = Some(cause),
                }
            }
        }
    }

    fn next_play(&self, machine: usize, most: u32) -> Option<Play> {
        let Script { plays, done, fault } = &self.scripts[machine];
        let play = *plays.get(*done).filter(|_| fault.is_none() && *done < most as usize)?;
        let is_waiting = match (play.act, self.seats.get(play.seat)) {
            (Act::Take(from), Some(board)) => board.owed.iter().all(|attack| attack.from != from),
            _ => false,
        };
        (!is_waiting).then_some(play)
    }

    fn do_play(&mut self, machine: usize, play: Play) -> Result<(), Cause> {
        let Play { seat, time_ms, act } = play;
        let is_its_own =
            self.seats.get(seat).is_some_and(|board| board.machine == machine && !board.is_ended);
        let is_aimless =
            matches!(act, Act::Aim(target) if target == seat || self.seats.get(target).is_none());
        if !is_its_own || is_aimless {
            return Err(Cause::Malformed);
        }
        let board = &mut self.seats[seat];
        board.run_to(time_ms)?;
        self.shown.push(Play { act: board.act(act)?, ..play });

        let attacks = board.live.take_attacks();
        board.volleys += usize::from(!attacks.is_empty());
        let target = board.target;
        let attack = |rows| Attack {
            from: seat,
            rows,
            time_ms,
            deadline: Deadline::Unset,
            is_handed_over: false,
        };
        self.seats[target].owed.extend(attacks.into_iter().map(attack));
        Ok(())
    }

    /// The round as it has been followed.
    pub fn seal(&self) -> Seal {
        Seal {
            counts: self.scripts.iter().map(|script| script.done as u32).collect(),
            digest: digest(self.scripts.iter().map(|script| &script.plays[..script.done])),
        }
    }

    /// Whether every play that a seal counts is here.
    pub fn can_replay(&self, seal: &Seal) -> bool {
        seal.counts.len() == self.scripts.len()
            && (0..).zip(&seal.counts).all(|(machine, &count)| count <= self.held(machine))
    }

    /// The round played afresh as a seal has it, if our plays are the ones that it means.
    pub fn replay(&self, seal: &Seal) -> Option<Self> {
        let mut boards = Self::new(self.start.clone(), self.scripts.len());
        for (fresh, script) in boards.scripts.iter_mut().zip(&self.scripts) {
            fresh.plays.clone_from(&script.plays);
        }
        boards.follow(|machine| seal.counts[machine]);
        (boards.seal() == *seal).then_some(boards)
    }

    /// The games as they go on record. The one that lasted longest has won, at the moment at which
    /// the last of the others ended. Any other that did not top out is a forfeit.
    pub fn final_games(&self) -> Seats<LiveGame> {
        let final_game = |seat: PlayerId| {
            let mut live = self.seats[seat].live.clone();
            let others_ms =
                self.seats.after(seat).map(|other| self.seats[other].time_ms()).max().unwrap_or(0);
            let has_won = self.seats[seat].time_ms() > others_ms;
            if has_won
                && let Some(then) =
                    live.game_replay().and_then(|replay| LiveGame::resume(&replay, others_ms).ok())
            {
                live = then;
            }
            live.apply(if has_won { Command::Win } else { Command::Forfeit });
            live
        };
        self.seats.players().map(final_game).collect()
    }
}
