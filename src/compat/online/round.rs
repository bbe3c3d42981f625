//! One round: our game reported to the peer, and the peer's re-simulated and checked.

use std::cmp::Ordering;
use std::collections::VecDeque;

use super::SILENCE_MS;
use super::link::Link;
use super::wishes::Wishes;
use crate::engine::{Command, Game, GameMode};
use crate::formats::GameOptions;
use crate::formats::peer::{Cause, Item};
use crate::play::room::{Shadow, short_checksum};
use crate::play::{Finish, INTERVAL_MS, LiveGame};

const COUNTDOWN_MS: u32 = 3000;
/// How far a peer's clock may be ahead of the earliest that it could have started.
const MOST_AHEAD_MS: u32 = 1500;
/// How much sooner it could have started: by a gap, and by the interval between two rounds.
const MOST_HEAD_START_MS: u32 = SILENCE_MS + INTERVAL_MS;
/// How far it may be behind: one gap can delay its start, and another the news of it.
const MOST_BEHIND_MS: u32 = 2 * SILENCE_MS + 3000;
/// Beyond those, clocks may drift by one part in this many.
const DRIFT: u32 = 50;
/// How long the news of an attack may take to reach the peer: a gap, and the backlog after it.
const DELIVERY_MS: u32 = 2 * SILENCE_MS;

/// A command that the peer's game must take.
#[derive(Clone, Copy, Debug)]
struct Debt {
    command: Command,
    /// How many of our items the peer needs, to know of it.
    told_by: u32,
    /// The time in the peer's game by which it must have.
    due_ms: u32,
}

#[derive(Clone, Debug)]
pub(super) struct Round {
    pub rival: LiveGame,
    pub shadow: Shadow,
    /// From the start of the countdown.
    clock_ms: u32,
    /// How much sooner than ours the peer's countdown could have started.
    head_start_ms: u32,
    has_sent_end: bool,
    has_heard_end: bool,
    attacks: VecDeque<Debt>,
    win: Option<Debt>,
    /// The peer's attacks, with their times, while our game is short of those. A head start gains nothing.
    early: VecDeque<(u32, u32)>,
}

fn new_game(seed: u32, Wishes { rules, habits }: Wishes) -> LiveGame {
    let mut options = GameOptions::under(rules, GameMode::Versus, Some(seed));
    options.setup.habits = habits;
    LiveGame::begin(options).expect("a mode's standard game starts")
}

fn lost_at(game: &Game) -> Option<u32> {
    game.ending().filter(|ending| ending.is_loss()).map(|_| game.time_ms())
}

impl Round {
    /// Begins the countdown, with a new game in `own`. Our own wishes are the first.
    pub fn new(seed: u32, wishes: [Wishes; 2], head_start_ms: u32, own: &mut LiveGame) -> Self {
        let rival = new_game(seed, wishes[1]);
        *own = new_game(seed, wishes[0]);
        own.journal = Some(Vec::new());
        let shadow = Shadow::new(rival.game().clone());
        Self {
            rival,
            shadow,
            clock_ms: 0,
            head_start_ms: head_start_ms.min(MOST_HEAD_START_MS),
            has_sent_end: false,
            has_heard_end: false,
            attacks: VecDeque::new(),
            win: None,
            early: VecDeque::new(),
        }
    }

    pub fn countdown_ms(&self) -> u32 {
        COUNTDOWN_MS.saturating_sub(self.clock_ms)
    }

    pub fn has_reported_end(&self) -> bool {
        self.has_sent_end
    }

    pub fn is_over(&self) -> bool {
        self.has_sent_end && self.has_heard_end
    }

    pub fn advance(&mut self, dt: u32, own: &mut LiveGame, link: &Link) -> Result<(), Cause> {
        self.run_own(dt.saturating_sub(self.countdown_ms()), own);
        self.clock_ms += dt;
        if self.has_heard_end {
            return Ok(());
        }
        if self.rival.game().time_ms() + COUNTDOWN_MS + MOST_BEHIND_MS + self.clock_ms / DRIFT
            < self.clock_ms
        {
            return Err(Cause::Clock);
        }
        let latest = self.latest_rival_ms();
        for debt in self.attacks.iter_mut().chain(&mut self.win) {
            if link.confirmed() >= debt.told_by {
                debt.due_ms = debt.due_ms.min(latest);
            }
            if self.rival.game().time_ms() > debt.due_ms {
                return Err(Cause::Ignored);
            }
        }
        Ok(())
    }

    fn run_own(&mut self, dt: u32, own: &mut LiveGame) {
        let until = own.game().time_ms() + dt;
        while let Some(&(time_ms, rows)) =
            self.early.front().filter(|&&(time_ms, _)| time_ms <= until)
        {
            self.early.pop_front();
            own.advance_to(time_ms);
            own.apply(Command::Garbage(rows));
        }
        own.advance_to(until);
    }

    /// The furthest that the peer's game can have got by now.
    fn latest_rival_ms(&self) -> u32 {
        (self.clock_ms + self.head_start_ms + MOST_AHEAD_MS + self.clock_ms / DRIFT)
            .saturating_sub(COUNTDOWN_MS)
    }

    /// Tells the peer what our game has done since the last call, and with `marks`, where it is.
    pub fn report(&mut self, marks: bool, own: &mut LiveGame, link: &mut Link) {
        // A player whose clock is behind plays on: they may yet top out the earlier.
        if lost_at(self.rival.game()).is_some_and(|lost| own.game().time_ms() > lost) {
            own.apply(Command::Win);
        }
        for (time_ms, command) in own.journal.iter_mut().flat_map(std::mem::take) {
            link.push(Item::Command(time_ms, command));
        }
        let attacks = own.take_attacks();
        let game = own.game();
        match (self.countdown_ms(), game.ending()) {
            _ if self.has_sent_end => {}
            (_, Some(_)) => link.push(Item::End(game.time_ms(), short_checksum(game))),
            _ if !marks && attacks.is_empty() => {}
            (0, _) => link.push(Item::Mark(game.time_ms(), short_checksum(game))),
            (left, _) => link.push(Item::Countdown(left)),
        }
        self.has_sent_end = game.ending().is_some();
        let due_ms = self.latest_rival_ms() + DELIVERY_MS;
        let debt = |command| Debt { command, told_by: link.pushed(), due_ms };
        self.attacks.extend(attacks.into_iter().map(Command::Garbage).map(debt));
        if lost_at(game).is_some_and(|lost| self.rival.game().time_ms() > lost) {
            self.win.get_or_insert(debt(Command::Win));
        }
    }

    pub fn on_item(&mut self, item: Item, own: &mut LiveGame, link: &Link) -> Result<(), Cause> {
        match item {
            _ if self.has_heard_end => return Err(Cause::Malformed),
            Item::Countdown(left) => self.fall_in_step(left.saturating_sub(link.one_way_ms())),
            Item::Command(time_ms, command) => {
                self.run_rival_to(time_ms)?;
                self.check_claim(command, own.game())?;
                self.rival.apply(command);
                self.shadow.commands.push_back((time_ms, command));
            }
            Item::Mark(time_ms, checksum) | Item::End(time_ms, checksum) => {
                self.run_rival_to(time_ms)?;
                let game = self.rival.game();
                if short_checksum(game) != checksum
                    || game.ending().is_some() != matches!(item, Item::End(..))
                {
                    return Err(Cause::Diverged);
                }
                self.has_heard_end = game.ending().is_some();
            }
            _ => return Err(Cause::Malformed),
        }
        let time_ms = self.rival.game().time_ms();
        self.early.extend(self.rival.take_attacks().into_iter().map(|rows| (time_ms, rows)));
        self.run_own(0, own);
        Ok(())
    }

    /// Shortens the countdown to the peer's, but leaves its last second whole.
    fn fall_in_step(&mut self, left_ms: u32) {
        self.clock_ms = self.clock_ms.max(COUNTDOWN_MS.saturating_sub(left_ms.max(1000)));
    }

    fn run_rival_to(&mut self, time_ms: u32) -> Result<(), Cause> {
        if time_ms > self.latest_rival_ms() {
            return Err(Cause::Clock);
        }
        self.rival.advance_to(time_ms);
        if self.rival.game().time_ms() == time_ms { Ok(()) } else { Err(Cause::Diverged) }
    }

    /// Garbage and a win come from our game, so the peer may claim only those that it gave.
    fn check_claim(&mut self, command: Command, own: &Game) -> Result<(), Cause> {
        let is_earned = match command {
            Command::Garbage(_) => {
                self.attacks.pop_front().is_some_and(|debt| debt.command == command)
            }
            Command::Win => lost_at(own).is_some_and(|lost| self.rival.game().time_ms() > lost),
            Command::Forfeit | Command::Continue => false,
            _ => true,
        };
        if is_earned { Ok(()) } else { Err(Cause::Diverged) }
    }

    /// If both topped out, the later one had won by then, and its game is taken back to that moment.
    pub fn conclude(&mut self, own: &mut LiveGame) {
        let (winner, loser) = match Finish::of(own.game()).cmp(&Finish::of(self.rival.game())) {
            Ordering::Greater => (own, &mut self.rival),
            Ordering::Less => (&mut self.rival, own),
            Ordering::Equal => return,
        };
        if let Some(replay) = lost_at(winner.game()).and_then(|_| winner.game_replay())
            && let Ok(mut then) = LiveGame::resume(&replay, loser.game().time_ms())
        {
            then.apply(Command::Win);
            then.journal = winner.journal.take();
            *winner = then;
            self.shadow = Shadow::new(self.rival.game().clone());
        }
    }

    /// Ends both games, whatever their state, with one side forfeiting.
    pub fn abandon(&mut self, is_own_fault: bool, own: &mut LiveGame) {
        let (stays, goes) =
            if is_own_fault { (&mut self.rival, own) } else { (own, &mut self.rival) };
        stays.apply(Command::Win);
        goes.apply(Command::Forfeit);
        self.shadow = Shadow::new(self.rival.game().clone());
    }
}
