//! What a record does not hold and its replay does. It is looked up as the game is listed.

use super::Library;
use super::players::names_in;
use crate::formats::{GameRecord, MatchNames, ReplayFile};
use crate::ui::out::Out;
use crate::ui::thumbnail::thumbnail;
use crate::ui::{Command, Node};

/// About a quarter of an hour of play. To run a longer replay through would hold up a frame.
const MOST_PICTURED_BYTES: usize = 20_000;
/// A stack of ordinary height then fills a square.
const LEAST_ROWS: usize = 10;

#[derive(Debug)]
pub(super) struct Glance {
    id: String,
    names: Option<MatchNames>,
    last_board: Option<Node>,
}

impl Library {
    fn glance(&self, id: &str) -> Option<&Glance> {
        self.glances.iter().find(|glance| glance.id == id)
    }

    pub fn players<'a>(&'a self, record: &'a GameRecord) -> Option<&'a MatchNames> {
        record.notes.players.as_ref().or_else(|| self.glance(&record.id)?.names.as_ref())
    }

    pub fn last_board(&self, record: &GameRecord) -> Option<Node> {
        self.glance(&record.id)?.last_board.clone()
    }

    pub(super) fn look_up(&mut self, id: String, out: &mut Out) {
        if self.glance(&id).is_none() {
            self.glances.push(Glance { id: id.clone(), names: None, last_board: None });
            out.command(Command::FetchGame { id });
        }
    }

    pub fn on_game(&mut self, id: &str, replay: Option<&str>, out: &mut Out) {
        if let Some(glance) = self.glances.iter_mut().find(|glance| glance.id == id)
            && let Some(Ok(file)) = replay.map(ReplayFile::parse)
        {
            glance.names = names_in(&file);
            glance.last_board = last_board(&file);
            out.redraw();
        }
    }
}

fn last_board(file: &ReplayFile) -> Option<Node> {
    if file.text().len() > MOST_PICTURED_BYTES * file.rounds.len() {
        return None;
    }
    let game = file.last_game().verify(|_, _, _| {}).ok()?;
    let board = game.board();
    let rows: Vec<_> = (0..board.stack_height()).map(|y| board.row(y).to_vec()).collect();
    Some(thumbnail(&rows, LEAST_ROWS))
}
