//! `fourfall play`: the game in a terminal.

use std::path::PathBuf;
use std::sync::mpsc::{Receiver, sync_channel};
use std::time::{Duration, Instant};

use anyhow::Result;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use crossterm::event::{self, Event};
use serde_json::json;

use super::keys::{self, Order};
use super::replays::Replays;
use super::signals::Signals;
use super::terminal::{self, Terminal};
use crate::engine::{GameMode, RuleSetName};
use crate::formats::GameOptions;
use crate::play::LiveGame;
use crate::view::{Hud, Scene, Span, Strings, TextLine, figures, text_lines_with};

const FRAME: Duration = Duration::from_millis(16);

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// The mode
    #[arg(long, default_value = "marathon", value_parser = modes())]
    mode: GameMode,
    /// The rule set [default: the mode's]
    #[arg(long, value_parser = PossibleValuesParser::new(RuleSetName::ALL.iter().map(|set| set.name())))]
    rules: Option<String>,
    /// The starting level: 1 to 20, by the classic rules 0 to 29, by the master rules 0 to 998
    #[arg(long)]
    level: Option<u32>,
    /// The lines that finish the game [default: the mode's]
    #[arg(long)]
    lines: Option<u32>,
    /// Hides each piece as it locks
    #[arg(long)]
    invisible: bool,
    /// Decides the pieces; 0 to 4294967295 [default: random]
    #[arg(long)]
    seed: Option<u32>,
    /// The folder that replays are saved in [default: the current one]
    #[arg(long)]
    replays: Option<PathBuf>,
}

fn modes() -> impl TypedValueParser<Value = GameMode> {
    PossibleValuesParser::new(GameMode::solo().map(GameMode::name))
        .map(|name| name.parse().unwrap_or_default())
}

impl Arguments {
    /// They are read as the class's options are, and so get the same checks.
    fn options(&self) -> Result<GameOptions> {
        let mut options = json!({ "mode": self.mode, "invisible": self.invisible, "rules": {} });
        for (name, number) in [("seed", self.seed), ("level", self.level)] {
            if let Some(number) = number {
                options[name] = json!(number);
            }
        }
        if let Some(set) = &self.rules {
            options["rules"]["set"] = json!(set);
        }
        if let Some(lines) = self.lines {
            options["rules"]["goal"] = json!({ "lines": lines });
        }
        Ok(GameOptions::read(&options)?)
    }
}

pub(super) fn run(arguments: &Arguments) -> Result<()> {
    let mut live = LiveGame::begin(arguments.options()?)?;
    let mut replays = Replays::open(arguments.replays.as_deref())?;
    let played = play(&mut live, &mut replays);
    replays.keep(&live);
    played.and(replays.report())
}

fn play(live: &mut LiveGame, replays: &mut Replays) -> Result<()> {
    let signals = Signals::watch()?;
    let mut terminal = Terminal::open()?;
    let strings = Strings::english();
    let mut last = Instant::now();
    let events = read_events();
    loop {
        let event = events.recv_timeout(FRAME).ok().transpose()?;
        if signals.has_resumed() {
            pause(live);
            terminal.take()?;
        }
        let now = Instant::now();
        live.tick((now - std::mem::replace(&mut last, now)).as_secs_f64() * 1000.0)?;
        match event.and_then(|event| on_event(event, live, &mut terminal)).or(signals.order()) {
            Some(Order::Quit) => return Ok(()),
            Some(Order::Suspend) => {
                terminal::give_back();
                signals.suspend()?;
                continue;
            }
            None => {}
        }
        live.take_abandoned().iter().for_each(|abandoned| replays.keep(abandoned));
        if live.game().ending().is_some() {
            replays.keep(live);
        }
        draw(live, &strings, &mut terminal)?;
    }
}

fn on_event(event: Event, live: &mut LiveGame, terminal: &mut Terminal) -> Option<Order> {
    match event {
        Event::Key(key) if keys::order(key).is_some() => return keys::order(key),
        Event::Key(key) => keys::apply(key, terminal.reports_releases, live),
        Event::Resize(columns, rows) => terminal.resize((columns, rows)),
        Event::FocusLost => pause(live),
        _ => {}
    }
    None
}

fn draw(live: &mut LiveGame, strings: &Strings, terminal: &mut Terminal) -> Result<()> {
    let mut lines = text_lines_with(&Scene::of(live.game()), &Hud::of(live.game()), strings);
    lines.push(line(status(live, strings)));
    if !terminal.fits(&lines) {
        let size = format!("{}x{}", terminal::width(&lines[0]), lines.len());
        lines = ["Too small:".to_owned(), format!("needs {size}")].map(line).into();
        pause(live);
    }
    Ok(terminal.show(lines)?)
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
        None => keys::help(game.rule_set()),
    }
}
