//! The bots to choose from, and how the player stands among them.

use crate::bot::Level;
use crate::ui::Node;
use crate::ui::env::Env;
use crate::ui::library::{Rounds, rating};
use crate::view::{Strings, figures};

actions! {
    pub enum LadderAction {
        Choose(u32) = "opponent",
    }
}

/// The level with this number, from 1.
pub fn level(number: u32) -> Level {
    Level::ALL[number as usize - 1]
}

pub fn face(level: Level) -> String {
    format!("faces/{}.svg", level.name().to_ascii_lowercase())
}

pub fn title(number: u32, strings: &Strings) -> String {
    strings.format("match.bot", &[("name", &level(number).name()), ("level", &number)])
}

/// The player's rating in words, if they have one.
pub fn standing(Env { library, strings, .. }: &Env) -> Option<String> {
    let rating = rating(library.games().filter_map(Rounds::of))?;
    Some(strings.format("match.rating", &[("rating", &figures::count(rating))]))
}

/// Fills the slots of the ladder, and of the chosen opponent.
pub fn with_ladder(page: Node, env: &Env) -> Node {
    let Env { settings, strings, .. } = env;
    let chosen = level(settings.bot_level);
    page.children("ladder", (1..=Level::ALL.len() as u32).map(|number| rung(number, env)))
        .attribute("face", "src", face(chosen))
        .text("name", title(settings.bot_level, strings))
        .text("about", strings.of("opponent", &chosen.name().to_ascii_lowercase()))
        .text("figures", figures_of(chosen, env))
        .text("rating", standing(env).unwrap_or_else(|| strings.get("versus.unrated").to_owned()))
}

fn rung(number: u32, env: &Env) -> Node {
    let level = level(number);
    Node::new("rung")
        .does("rung", LadderAction::Choose(number))
        .attribute("rung", "aria-pressed", number == env.settings.bot_level)
        .attribute("face", "src", face(level))
        .text("name", level.name())
        .text("rating", figures::count(level.rating()))
}

fn figures_of(level: Level, Env { library, strings, .. }: &Env) -> String {
    let (mut won, mut lost) = (0, 0);
    for rounds in library.games().filter_map(Rounds::of).filter(|rounds| rounds.level == level) {
        won += rounds.won;
        lost += rounds.lost;
    }
    strings.format("versus.figures", &[("pace", &level.pace), ("won", &won), ("lost", &lost)])
}
