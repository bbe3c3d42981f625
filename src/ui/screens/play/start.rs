//! How a solo game begins: afresh, or as the library has it.

use super::race::Race;
use crate::engine::GameMode;
use crate::formats::{GameKind, GameOptions, ReplayFile, StoredGame};
use crate::play::LiveGame;
use crate::ui::SoloGame;
use crate::ui::env::Env;
use crate::ui::library::daily_seed;
use crate::ui::screens::{Unopened, naming};
use crate::ui::settings::Settings;

/// What the player came for.
pub struct Start {
    pub game: SoloGame,
    pub seed: Option<u32>,
    /// A game to go on with, or whose result to show.
    pub saved: Option<StoredGame>,
    /// In a race, the text of the rival's replay, if it was found.
    pub rival: Option<String>,
}

impl Start {
    /// A saved game as it stood: paused, unless it is over.
    pub fn resume(&self, replay: &str) -> Option<LiveGame> {
        let mut live =
            LiveGame::resume(ReplayFile::parse(replay).ok()?.last_game(), u32::MAX).ok()?;
        live.release_all();
        live.set_paused(true);
        live.keep_seed(
            self.seed.is_some()
                || !matches!(self.game, SoloGame::Mode(_) | SoloGame::Custom | SoloGame::Recipe(_)),
        );
        Some(live)
    }
}

pub fn new_game(
    game: &SoloGame,
    seed: Option<u32>,
    race: Option<&Race>,
    env: &Env,
) -> Result<(LiveGame, GameKind), Unopened> {
    let options_of = |setup| GameOptions { setup, is_seeded: seed.is_some() };
    let first_seed = seed.unwrap_or(0);
    let (mut options, kind) = match (game, race) {
        (SoloGame::Mode(course), _) => (options_of(course.setup(first_seed)), GameKind::Standard),
        (SoloGame::Daily, _) => {
            let day = env.today();
            (GameOptions::new(GameMode::Sprint, Some(daily_seed(day))), GameKind::Daily { day })
        }
        (SoloGame::Custom, _) => {
            (options_of(env.settings.custom_game(first_seed)), GameKind::Custom)
        }
        (SoloGame::Recipe(recipe), _) => {
            let refuse =
                |name| Unopened::Because(env.strings.format("problem.recipe", &[("name", &name)]));
            (
                options_of(Settings::from_recipe(recipe).map_err(refuse)?.custom_game(first_seed)),
                GameKind::Custom,
            )
        }
        (SoloGame::Race(_), Some(race)) => {
            let is_custom = naming::kind_of(race.setup(), race.outcome(), env) == GameKind::Custom;
            let kind = if is_custom { GameKind::Custom } else { GameKind::Standard };
            (GameOptions::exactly(race.setup().clone()), kind)
        }
        (SoloGame::Race(_), None) => return Err(Unopened::Refused("problem.missing")),
        (SoloGame::Practice, _) => return Err(Unopened::Refused("problem.noPractice")),
    };
    env.settings.equip(&mut options.setup);
    Ok((LiveGame::begin(options)?, kind))
}
