//! `fourfall bot`: the Tetris Bot Protocol on standard input and output.

use std::io::{BufRead, Read, Write};
use std::sync::mpsc::{Receiver, TryRecvError, sync_channel};

use anyhow::Result;
use serde_json::{Value, json};

use super::host_game::HostGame;
use super::print;
use crate::bot::{Network, Search};
use crate::formats::tbp::{HostMessage, move_to_json};

/// Placements weighed between two looks at the input: about a third of a millisecond.
const SLICE: usize = 1000;
/// A `start` takes about 3,000 bytes. A longer line than this is dropped.
const LONGEST_LINE: u64 = 1 << 18;

#[derive(Default)]
struct Session {
    game: Option<HostGame>,
    /// Whether `game` is in progress. A stopped one is kept, to tell garbage from a new game.
    is_started: bool,
    search: Search,
    weighed: usize,
}

pub(super) fn run() -> Result<()> {
    print(json!({
        "type": "info",
        "name": "Fourfall",
        "version": env!("CARGO_PKG_VERSION"),
        "author": "The Fourfall project",
        "features": [],
    }))?;
    let lines = read_lines();
    let mut session = Session::default();
    loop {
        let line = match lines.try_recv() {
            Err(TryRecvError::Empty) if session.think(SLICE) => continue,
            Err(_) => lines.recv(),
            Ok(line) => Ok(line),
        };
        match line.map_or(Ok(Some(HostMessage::Quit)), |line| HostMessage::parse(&line)) {
            Ok(Some(HostMessage::Quit)) => return Ok(()),
            Ok(Some(message)) => session.on_message(message).map_or(Ok(()), print)?,
            Ok(None) => {}
            Err(cause) => session.give_up(cause),
        }
    }
}

/// Reads on a thread of its own, so that the bot can think until it is asked.
fn read_lines() -> Receiver<String> {
    let (sender, receiver) = sync_channel(16);
    std::thread::spawn(move || -> Result<()> {
        let mut input = std::io::stdin().lock();
        let mut line = Vec::new();
        while input.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut line)? > 0 {
            if line.len() as u64 == LONGEST_LINE && !line.ends_with(b"\n") {
                input.skip_until(b'\n')?;
            } else {
                sender.send(String::from_utf8_lossy(&line).into_owned())?;
            }
            line.clear();
        }
        Ok(())
    });
    receiver
}

impl Session {
    /// Returns whether there is more to think about.
    fn think(&mut self, budget: usize) -> bool {
        let weighed =
            if self.is_started { self.search.think(Network::trained(), budget) } else { 0 };
        self.weighed += weighed;
        weighed > 0
    }

    fn on_message(&mut self, heard: HostMessage) -> Option<Value> {
        match (heard, self.game.as_mut().filter(|_| self.is_started)) {
            (HostMessage::Rules, _) => return Some(json!({ "type": "ready" })),
            (HostMessage::Suggest, _) => return Some(self.suggestion()),
            (HostMessage::Start(start), _) => {
                self.game = Some(HostGame::new(*start, self.game.as_ref()));
                self.is_started = true;
            }
            (HostMessage::NewPiece(piece), Some(game)) => game.reveal(piece),
            (HostMessage::Play(step), Some(game)) => {
                game.play(step).unwrap_or_else(|cause| self.give_up(cause))
            }
            _ => self.is_started = false,
        }
        if let Some(situation) =
            self.game.as_ref().filter(|_| self.is_started).and_then(HostGame::situation)
        {
            self.search.aim(&situation);
        }
        None
    }

    /// The game is no longer known, so no move is suggested until the next `start`.
    fn give_up(&mut self, cause: &str) {
        _ = writeln!(std::io::stderr(), "fourfall: {cause}");
        self.is_started = false;
    }

    fn suggestion(&mut self) -> Value {
        // A host that asks at once still gets a considered move.
        self.think(SLICE.saturating_sub(self.weighed));
        let moves = if self.is_started { self.search.ranked_moves() } else { Vec::new() };
        json!({
            "type": "suggestion",
            "moves": moves.into_iter().map(move_to_json).collect::<Value>(),
            "move_info": { "nodes": std::mem::take(&mut self.weighed) },
        })
    }
}
