//! A seat whose game runs on this machine: the player's, on the page, or a bot's, here.

use std::collections::VecDeque;

use super::boards::Board;
use super::contestant::Contestant;
use crate::bot::Level;
use crate::engine::Command;
use crate::formats::room::{Act, Cue, Play};
use crate::play::{LiveGame, Pilot};
use crate::rules::PlayerId;

#[derive(Debug)]
pub struct SeatedBot {
    pub pilot: Pilot,
    pub live: LiveGame,
    contestant: Contestant,
}

#[derive(Debug)]
pub struct OwnSeat {
    pub seat: PlayerId,
    pub bot: Option<SeatedBot>,
    pub is_stopped: bool,
    /// Whose garbage its game has been given, and has not yet reported.
    attackers: VecDeque<PlayerId>,
}

impl OwnSeat {
    pub fn new(seat: PlayerId, bot_level: Option<u32>, board: &Board) -> Self {
        let bot = bot_level.map(|level| {
            let mut live = board.live.clone();
            let contestant = Contestant::new(seat, &mut live);
            SeatedBot { pilot: Pilot::new(Level::ALL[level as usize - 1]), live, contestant }
        });
        Self { seat, bot, is_stopped: false, attackers: VecDeque::new() }
    }

    /// Gives a cue to its game. `page` collects the player's.
    pub fn cue(&mut self, cue: Cue, page: &mut Vec<Cue>) {
        match &mut self.bot {
            Some(bot) => bot.contestant.on_cue(&cue, &mut bot.live),
            None => page.push(cue),
        }
    }

    /// Hands its game the attacks whose time it has reached. A head start gains an attacker nothing.
    pub fn hand_over_attacks(&mut self, board: &mut Board, page: &mut Vec<Cue>) {
        let now_ms = board.time_ms();
        for attack in board
            .owed
            .iter_mut()
            .filter(|attack| !attack.is_handed_over && attack.time_ms <= now_ms)
        {
            attack.is_handed_over = true;
            self.attackers.push_back(attack.from);
            self.cue(Cue::Garbage(attack.rows), page);
        }
    }

    pub fn stop(&mut self, has_won: bool, page: &mut Vec<Cue>) {
        if !std::mem::replace(&mut self.is_stopped, true) {
            self.cue(Cue::Stop { has_won }, page);
        }
    }

    /// A play as the log has it, where garbage names its attacker.
    pub fn for_log(&mut self, play: Play) -> Play {
        let is_garbage = matches!(play.act, Act::Command(Command::Garbage(_)));
        let attacker = if is_garbage { self.attackers.pop_front() } else { None };
        Play { act: attacker.map_or(play.act, Act::Take), ..play }
    }

    /// Lets a bot play for `dt` milliseconds, and gives what it did.
    pub fn run_bot(&mut self, dt: u32) -> Vec<Play> {
        let Some(SeatedBot { pilot, live, contestant }) = &mut self.bot else { return Vec::new() };
        contestant.clock_ms = contestant.clock_ms.saturating_add(dt);
        while live.game().time_ms() < contestant.due_ms() && live.game().ending().is_none() {
            live.advance_to(live.game().time_ms() + 1);
            pilot.steer(live);
        }
        let plays = contestant.report(live);
        plays.into_iter().map(|play| self.for_log(play)).collect()
    }
}
