//! `fourfall play`: the game in a terminal.

use std::io::{ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{Receiver, sync_channel};
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use crossterm::event::{self, Event};

use super::terminal::{self, Terminal};
use super::{keys, print};
use crate::engine::GameMode;
use crate::formats::GameOptions;
use crate::play::LiveGame;
use crate::view::{Scene, Span, Strings, TextLine, figures, text_lines};

const FRAME: Duration = Duration::from_millis(16);

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// The mode
    #[arg(long, default_value = "marathon", value_parser = modes())]
    mode: GameMode,
    /// Decides the pieces; 0 to 4294967295 [default: random]
    #[arg(long)]
    seed: Option<u32>,
    /// The folder that replays are saved in
    #[arg(long, default_value = ".")]
    replays: PathBuf,
}

fn modes() -> impl TypedValueParser<Value = GameMode> {
    PossibleValuesParser::new(GameMode::solo().map(GameMode::name))
        .map(|name| name.parse().unwrap_or_default())
}

pub(super) fn run(arguments: &Arguments) -> Result<()> {
    let mut live = LiveGame::begin(GameOptions::new(arguments.mode, arguments.seed))?;
    let mut reports = Vec::new();
    let mut keep = |live: &LiveGame| {
        if live.game().pieces() > 0 {
            reports.push(save(live, &arguments.replays).map_err(|error| (error, live.replay())));
        }
    };
    let played = play(&mut live, &mut keep);
    keep(&live);
    let mut saved = Ok(());
    for report in reports {
        // A replay that could not be saved is printed, so that the game is not lost.
        print(report.unwrap_or_else(|(error, replay)| {
            saved = Err(error);
            replay
        }))?;
    }
    played.and(saved)
}

fn play(live: &mut LiveGame, keep: &mut impl FnMut(&LiveGame)) -> Result<()> {
    let stopped = watch_for_signals()?;
    let mut terminal = Terminal::open()?;
    let strings = Strings::english();
    let mut last = Instant::now();
    let events = read_events();
    while !stopped.load(Ordering::Relaxed) {
        let event = events.recv_timeout(FRAME).ok().transpose()?;
        let now = Instant::now();
        live.tick((now - std::mem::replace(&mut last, now)).as_secs_f64() * 1000.0)?;
        match event {
            Some(Event::Key(key)) if keys::is_quit(key) => break,
            Some(Event::Key(key)) => keys::apply(key, terminal.reports_releases, live),
            Some(Event::Resize(columns, rows)) => terminal.resize((columns, rows)),
            Some(Event::FocusLost) => pause(live),
            _ => {}
        }
        live.take_abandoned().iter().for_each(&mut *keep);
        let mut lines = text_lines(&Scene::of(live.game()), &strings);
        lines.push(line(status(live, &strings)));
        if !terminal.fits(&lines) {
            let size = format!("{}x{}", terminal::width(&lines[0]), lines.len());
            lines = ["Too small:".to_owned(), format!("needs {size}")].map(line).into();
            pause(live);
        }
        terminal.show(lines)?;
    }
    Ok(())
}

/// On a thread of its own, because a read from a terminal that has hung up may never return.
fn read_events() -> Receiver<std::io::Result<Event>> {
    let (sender, receiver) = sync_channel(0);
    std::thread::spawn(move || while sender.send(event::read()).is_ok() {});
    receiver
}

fn pause(live: &mut LiveGame) {
    live.release_all();
    live.set_paused(true);
}

fn line(text: String) -> TextLine {
    vec![Span { text, color: None }]
}

fn status(live: &LiveGame, strings: &Strings) -> String {
    let game = live.game();
    match game.ending() {
        _ if game.can_continue() => "Finished. Enter goes on  R again  Q quit".to_owned(),
        Some(ending) => {
            let title =
                strings.get(if ending.is_loss() { "result.lost" } else { "result.finished" });
            format!("{title} at {}. R again  Q quit", figures::time(game.time_ms(), 3))
        }
        None if live.is_paused() => "Paused. P resumes  R restarts  Q quits".to_owned(),
        None => keys::HELP.to_owned(),
    }
}

fn watch_for_signals() -> Result<Arc<AtomicBool>> {
    let stopped = Arc::new(AtomicBool::new(false));
    for &signal in signal_hook::consts::TERM_SIGNALS {
        signal_hook::flag::register(signal, stopped.clone())?;
    }
    #[cfg(unix)]
    signal_hook::flag::register(signal_hook::consts::SIGHUP, stopped.clone())?;
    Ok(stopped)
}

/// Writes a game's replay to a new file, and says how it went and where it is.
fn save(live: &LiveGame, folder: &Path) -> Result<String> {
    let game = live.game();
    let mode = game.objective().mode;
    let mut number = 0;
    let (path, created) = loop {
        number += 1;
        let path = folder.join(format!("{mode}-{number}.fourfall"));
        match std::fs::File::create_new(&path) {
            Err(error) if error.kind() == ErrorKind::AlreadyExists => {}
            created => break (path, created),
        }
    };
    let path = path.display();
    created
        .and_then(|mut file| writeln!(file, "{}", live.replay()))
        .with_context(|| format!("cannot save {path}"))?;
    let (time, score) = (figures::time(game.time_ms(), 3), figures::count(game.score()));
    Ok(format!("{} lines and {score} points in {time}. Replay saved to {path}", game.lines()))
}
