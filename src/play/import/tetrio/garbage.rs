//! Attacks on their way in and out, and the holes of the rows that rise.

use std::collections::VecDeque;

use super::attack::Earned;
use super::events::Attack;
use super::options::{Growing, Options, RoundMode};
use super::random::Random;
use crate::formats::PlacedPiece;

/// Further attacks are dropped. By then the game is lost many times over.
const MOST_WAITING: usize = 256;

#[derive(Debug)]
struct Waiting {
    attack: Attack,
    /// When it began to travel; infinity until it is confirmed.
    frame: f64,
}

/// An attack of ours that its target may not have heard of yet.
#[derive(Debug)]
struct Outgoing {
    target: u64,
    number: u32,
    rows: u32,
}

#[derive(Debug)]
pub struct Garbage<'a> {
    options: &'a Options,
    random: Random,
    multiplier: Growing,
    cap: Growing,
    waiting: VecDeque<Waiting>,
    outgoing: VecDeque<Outgoing>,
    pub target: Option<u64>,
    attacks_sent: u32,
    rows_sent: u32,
    hole: Option<u32>,
    /// Whether the hole has moved since the last row rose.
    is_hole_fresh: bool,
    /// When the hole last moved for the time that had passed.
    timed_out_at: f64,
}

impl<'a> Garbage<'a> {
    pub fn new(options: &'a Options) -> Self {
        Self {
            options,
            random: Random::new(options.seed),
            multiplier: Growing::new(
                options.garbagemultiplier,
                options.garbageincrease,
                options.garbagemargin,
            ),
            cap: Growing::new(
                options.garbagecap,
                options.garbagecapincrease,
                options.garbagecapmargin,
            ),
            waiting: VecDeque::new(),
            outgoing: VecDeque::new(),
            target: None,
            attacks_sent: 0,
            rows_sent: 0,
            hole: None,
            is_hole_fresh: false,
            timed_out_at: 0.0,
        }
    }

    pub fn finish_frame(&mut self, frames: u32) {
        self.multiplier.finish_frame(frames);
        self.cap.finish_frame(frames);
    }

    pub fn incoming(&self) -> u32 {
        self.waiting.iter().map(|waiting| waiting.attack.rows).fold(0, u32::saturating_add)
    }

    pub fn announce(&mut self, mut attack: Attack) {
        self.meet_in_flight(&mut attack);
        if self.options.garbageabsolutecap > 0 {
            attack.rows =
                attack.rows.min(self.options.garbageabsolutecap.saturating_sub(self.incoming()));
        }
        if attack.rows > 0 && self.waiting.len() < MOST_WAITING {
            self.waiting.push_back(Waiting { attack, frame: f64::INFINITY });
        }
    }

    /// Attacks that crossed on the network cancel each other.
    fn meet_in_flight(&mut self, attack: &mut Attack) {
        let meets = matches!(self.options.passthrough.as_str(), Some("zero" | "consistent"));
        let Some(acknowledged) = attack.acknowledged.filter(|_| meets) else { return };
        self.outgoing.retain(|own| own.target != attack.sender || own.number > acknowledged);
        for own in self.outgoing.iter_mut().filter(|own| own.target == attack.sender) {
            let met = own.rows.min(attack.rows);
            own.rows -= met;
            attack.rows -= met;
        }
    }

    pub fn confirm(&mut self, attack: Attack, frame: u32) {
        let is_it = |waiting: &&mut Waiting| {
            (waiting.attack.number, waiting.attack.sender) == (attack.number, attack.sender)
        };
        if let Some(waiting) = self.waiting.iter_mut().find(is_it) {
            waiting.frame = frame.into();
        }
    }

    /// Makes a clear's attacks, after so many earlier pieces. Gives their rows, and those that were sent.
    pub fn attack(&mut self, earned: Earned, pieces: u32) -> (u32, u32) {
        let multiplier = self.multiplier.value;
        let surge = ((earned.surge * multiplier) as u32).min(PlacedPiece::MOST_COUNTED);
        let third = (surge + 1) / 3;
        let own = self.rounded(earned.own * multiplier + earned.for_digging);
        let attacks =
            [third, third, surge - 2 * third, own, self.rounded(earned.for_perfect * multiplier)];
        let mut sent = 0;
        for rows in attacks.into_iter().filter(|&rows| rows > 0) {
            let left = self.cancel(rows, pieces);
            if sent == 0 || !self.options.dialect.is_triangle {
                self.rows_sent = self.rows_sent.saturating_add(left);
            }
            self.send(left);
            sent += left;
        }
        (attacks.iter().sum(), sent)
    }

    fn rounded(&mut self, rows: f64) -> u32 {
        let is_raised = self.options.roundmode == RoundMode::Rng
            && rows.fract() > 0.0
            && self.random.fraction() < rows.fract();
        (rows as u32).min(PlacedPiece::MOST_COUNTED) + u32::from(is_raised)
    }

    /// Gives the rows that are left over. In the opening, one who is behind cancels double.
    fn cancel(&mut self, rows: u32, pieces: u32) -> u32 {
        let dialect = self.options.dialect;
        let opener_pieces =
            self.options.openerphase.saturating_sub((!dialect.has_longer_opener).into());
        let incoming = self.incoming();
        let mut power =
            if pieces < opener_pieces && incoming >= self.rows_sent { 2 * rows } else { rows };
        while let Some(Waiting { attack, .. }) = self.waiting.front_mut().filter(|_| power > 0) {
            let cancelled = attack.rows.min(power);
            attack.rows -= cancelled;
            power -= cancelled;
            if attack.rows == 0 {
                self.finish_attack(dialect.has_newer_holes);
            }
        }
        rows.saturating_sub(incoming)
    }

    fn send(&mut self, rows: u32) {
        let Some(target) = self.target.filter(|_| rows > 0) else { return };
        self.attacks_sent += 1;
        self.outgoing.push_back(Outgoing { target, number: self.attacks_sent, rows });
        if self.outgoing.len() > MOST_WAITING {
            self.outgoing.pop_front();
        }
    }

    /// The holes of the rows that rise on a lock that cleared nothing.
    pub fn rise(&mut self, frame: u32, is_hard_drop: bool) -> Vec<u32> {
        let mut holes = Vec::new();
        if self.waiting.is_empty() {
            return holes;
        }
        self.waiting
            .make_contiguous()
            .sort_by(|first, second| first.frame.total_cmp(&second.frame));
        self.move_hole_if_stale(frame.into());
        let most =
            (self.cap.value.min(self.options.garbagecapmax) as usize).min(PlacedPiece::MOST_HOLES);
        let travelled_by = f64::from(frame) - f64::from(!is_hard_drop) - self.options.garbagespeed;
        while holes.len() < most
            && let Some(Waiting { attack, .. }) =
                self.waiting.front_mut().filter(|first| first.frame <= travelled_by)
        {
            attack.rows -= 1;
            let Attack { rows, column, .. } = *attack;
            let hole = self.next_hole();
            holes.push(column.unwrap_or(hole));
            if rows == 0 {
                self.finish_attack(true);
            }
        }
        holes
    }

    fn move_hole_if_stale(&mut self, frame: f64) {
        let timeout = self.options.messiness_timeout;
        if timeout > 0.0 && frame >= self.timed_out_at + timeout {
            self.move_hole();
            if !self.options.dialect.has_newer_holes {
                self.timed_out_at = frame;
            }
        }
    }

    fn finish_attack(&mut self, may_move_hole: bool) {
        self.waiting.pop_front();
        if may_move_hole && self.random.fraction() < self.options.messiness_change {
            self.move_hole();
        }
    }

    fn next_hole(&mut self) -> u32 {
        let wants_to_move =
            self.hole.is_none() || self.random.fraction() < self.options.messiness_inner;
        if wants_to_move && !(self.is_hole_fresh && self.options.dialect.has_newer_holes) {
            self.move_hole();
        }
        self.is_hole_fresh = false;
        self.hole.unwrap_or(0)
    }

    fn move_hole(&mut self) {
        let Options {
            boardwidth,
            garbageholesize,
            messiness_nosame,
            messiness_center,
            dialect,
            ..
        } = *self.options;
        let margin =
            if messiness_center && dialect.has_newer_holes { (boardwidth + 2) / 5 } else { 0 };
        let avoided = self.hole.filter(|_| messiness_nosame);
        let choices = (boardwidth + 1 - garbageholesize)
            .saturating_sub(2 * margin + u32::from(avoided.is_some()));
        let hole = margin + self.random.below(choices as usize) as u32;
        self.hole = Some(hole + u32::from(avoided.is_some_and(|last| hole >= last)));
        self.is_hole_fresh = true;
    }
}
