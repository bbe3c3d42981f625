//! One board, and the bot that plays it.

use std::collections::VecDeque;
use std::thread::sleep;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use fourfall::bot::{HEIGHT, Move, Stack, Turns, WIDTH, find_moves};
use fourfall::formats::tbp::{move_from_json, move_to_json};
use fourfall::rules::{Board, Chain, Dealer, GARBAGE_CAP, HIDDEN_ROWS, Piece, Random, Stream};
use serde_json::{Value, json};

use crate::process::Process;

/// The piece in play, and five previews.
const SHOWN: usize = 6;

pub struct Player {
    pub is_alive: bool,
    pub pieces: u32,
    pub attack: u32,
    process: Process,
    /// What the bot has yet to be told.
    news: Vec<Value>,
    board: Board,
    dealer: Dealer,
    hold: Option<Piece>,
    chain: Chain,
    holes: Random,
    hole: u32,
    incoming: VecDeque<u32>,
}

impl Player {
    pub fn new(command: &str, seed: u32) -> Result<Self> {
        let mut process = Process::start(command)?;
        process.expect("info")?;
        process.send(&json!({ "type": "rules", "randomizer": "seven_bag" }))?;
        process.expect("ready")?;
        let mut player = Self {
            is_alive: true,
            pieces: 0,
            attack: 0,
            process,
            news: Vec::new(),
            board: Board::new(WIDTH as u32, HEIGHT as u32),
            dealer: Dealer::new(seed, &[]),
            hold: None,
            chain: Chain::default(),
            holes: Random::new(seed, Stream::Garbage),
            hole: 0,
            incoming: VecDeque::new(),
        };
        player.news.push(player.start());
        Ok(player)
    }

    fn start(&self) -> Value {
        let row = |y| self.board.row(y).iter().map(|cell| cell.map(|_| 'G')).collect::<Vec<_>>();
        let queue = &self.dealer.upcoming()[..SHOWN];
        let bag = queue.iter().fold(self.dealer.bag(), |bag, &piece| bag.after(piece));
        json!({
            "type": "start",
            "board": (0..HEIGHT + HIDDEN_ROWS as i32).map(row).collect::<Vec<_>>(),
            "queue": queue,
            "hold": self.hold,
            "combo": self.chain.clears,
            "back_to_back": self.chain.after_difficult,
            "randomizer": { "type": "seven_bag", "bag_state": bag.pieces().collect::<Vec<_>>() },
        })
    }

    /// Places one piece, and returns the rows that it sends.
    pub fn take_turn(&mut self, time: Duration) -> Result<u32> {
        let can_enter = !self.moves(self.dealer.upcoming()[0]).is_empty();
        let Some(step) = (if can_enter { self.choose(time)? } else { None }) else {
            self.is_alive = false;
            return Ok(0);
        };
        let is_same = |legal: &Move| {
            legal.spin == step.spin && legal.placement.cells() == step.placement.cells()
        };
        ensure!(self.moves(step.placement.piece).iter().any(is_same), "an illegal move: {step:?}");
        self.news.push(json!({ "type": "play", "move": move_to_json(step) }));
        let current = self.deal();
        if current != step.placement.piece {
            let swapped = self.hold.replace(current).unwrap_or_else(|| self.deal());
            ensure!(swapped == step.placement.piece, "a piece that is not to hand: {step:?}");
        }
        Ok(self.lock(step))
    }

    fn moves(&self, piece: Piece) -> Vec<Move> {
        let mut moves = Vec::new();
        Stack::of(&self.board)
            .iter()
            .for_each(|stack| find_moves(stack, piece, Turns::default(), &mut moves));
        moves
    }

    fn choose(&mut self, time: Duration) -> Result<Option<Move>> {
        self.process.set_running(true)?;
        self.news.drain(..).try_for_each(|news| self.process.send(&news))?;
        // An empty list can mean "not yet".
        for wait in [time].into_iter().chain([Duration::from_millis(5); 20]) {
            sleep(wait);
            self.process.send(&json!({ "type": "suggest" }))?;
            if let Some(best) = self.process.expect("suggestion")?["moves"].get(0) {
                self.process.set_running(false)?;
                return move_from_json(best).context("a malformed move").map(Some);
            }
        }
        Ok(None)
    }

    fn deal(&mut self) -> Piece {
        self.news.push(json!({ "type": "new_piece", "piece": self.dealer.upcoming()[SHOWN] }));
        self.dealer.deal()
    }

    fn lock(&mut self, Move { placement, spin }: Move) -> u32 {
        self.board.place(placement);
        let rows = self.board.full_rows();
        self.board.remove_rows(rows);
        let attack = self.chain.extend(rows.count(), spin, self.board.stack_height() == 0).attack();
        self.pieces += 1;
        self.attack += attack;
        if rows.count() == 0 {
            self.is_alive = placement.bottom() < HEIGHT;
            self.take_incoming(GARBAGE_CAP).into_iter().for_each(|rows| self.rise(rows));
        }
        attack - self.take_incoming(attack).iter().sum::<u32>()
    }

    pub fn receive(&mut self, rows: u32) {
        self.incoming.extend(Some(rows).filter(|&rows| rows > 0));
    }

    fn take_incoming(&mut self, mut most: u32) -> Vec<u32> {
        let mut taken = Vec::new();
        while let Some(oldest) = self.incoming.front_mut().filter(|_| most > 0) {
            let rows = most.min(*oldest);
            (most, *oldest) = (most - rows, *oldest - rows);
            self.incoming.retain(|&rows| rows > 0);
            taken.push(rows);
        }
        taken
    }

    /// The protocol can only tell of garbage by starting again.
    pub fn rise(&mut self, rows: u32) {
        self.hole = (self.hole + 1 + self.holes.below(WIDTH as u32 - 1)) % WIDTH as u32;
        self.is_alive &= (0..rows).all(|_| self.board.raise_garbage(self.hole as i32));
        self.news = vec![json!({ "type": "stop" }), self.start()];
    }
}
