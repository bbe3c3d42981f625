//! The replays of the games played in a terminal, as files.

use std::fs::File;
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use super::print;
use crate::play::LiveGame;
use crate::view::figures;

pub(super) struct Replays {
    folder: PathBuf,
    /// The checksum of the game last kept.
    latest: Option<u64>,
    /// What to print for each game once the terminal is given back.
    lines: Vec<String>,
    outcome: Result<()>,
}

impl Replays {
    /// A folder that the player names is tried first, so that no game is played in vain.
    pub fn open(folder: Option<&Path>) -> Result<Self> {
        if let Some(folder) = folder {
            create_numbered(folder, "trial")
                .and_then(|(path, _)| std::fs::remove_file(path))
                .with_context(|| format!("cannot save replays in {}", folder.display()))?;
        }
        let folder = folder.unwrap_or(Path::new(".")).to_owned();
        Ok(Self { folder, latest: None, lines: Vec::new(), outcome: Ok(()) })
    }

    /// Saves a game, unless it has no piece or has just been saved.
    pub fn keep(&mut self, live: &LiveGame) {
        let checksum = Some(live.game().checksum());
        if live.game().pieces() == 0 || std::mem::replace(&mut self.latest, checksum) == checksum {
            return;
        }
        // A replay that could not be saved is printed, so that the game is not lost.
        let line = self.save(live).unwrap_or_else(|error| {
            self.outcome = Err(error);
            live.replay()
        });
        self.lines.push(line);
    }

    /// Writes a game's replay to a new file, and says how it went and where it is.
    fn save(&self, live: &LiveGame) -> Result<String> {
        let game = live.game();
        let path = create_numbered(&self.folder, game.objective().mode.name())
            .and_then(|(path, mut file)| writeln!(file, "{}", live.replay()).map(|()| path))
            .with_context(|| format!("cannot save a replay in {}", self.folder.display()))?;
        let lines = game.goal_lines();
        let score = figures::count(game.score());
        let time = figures::time(game.time_ms(), 3);
        Ok(format!(
            "{lines} lines and {score} points in {time}. Replay saved to {}",
            path.display()
        ))
    }

    pub fn report(self) -> Result<()> {
        self.lines.iter().try_for_each(print).and(self.outcome)
    }
}

/// The first of `name-1.fourfall` and on that does not exist yet.
fn create_numbered(folder: &Path, name: &str) -> io::Result<(PathBuf, File)> {
    let mut number = 0;
    loop {
        number += 1;
        let path = folder.join(format!("{name}-{number}.fourfall"));
        match File::create_new(&path) {
            Err(error) if error.kind() == ErrorKind::AlreadyExists => {}
            created => return Ok((path, created?)),
        }
    }
}
