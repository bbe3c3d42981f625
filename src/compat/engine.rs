//! `Mode`, `Setup` and `Rules`, which have no room for another mode or rule.

use crate::bot::Finesse;
use crate::engine::{
    Game, GameMode, GameSetup, Goal, Gravity, Handling, Limit, Objective, Position, Ranking,
    RuleSet, SetupError, Skill,
};
use crate::rules::{Piece, Rotation};

/// One of the first release's six ways to play.
#[deprecated(note = "use `GameMode`")]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Mode {
    #[default]
    Marathon,
    Sprint,
    Ultra,
    Dig,
    Zen,
    Versus,
}

#[deprecated(note = "use `Ranking`")]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Measure {
    Time,
    Score,
    Lines,
}

#[deprecated(note = "use `Objective`")]
#[derive(Clone, Copy, Debug)]
pub struct Spec {
    pub name: &'static str,
    pub goal: Option<Goal>,
    pub has_gravity: bool,
    pub measure: Measure,
    pub skill: Skill,
    pub emblem: Piece,
}

impl Mode {
    pub const ALL: [Self; 6] =
        [Self::Marathon, Self::Sprint, Self::Ultra, Self::Dig, Self::Zen, Self::Versus];

    pub fn spec(self) -> Spec {
        let Objective { mode, goal, has_gravity, ranking, skill, emblem, .. } =
            GameMode::from(self).objective();
        let measure = match ranking {
            Ranking::Time => Measure::Time,
            Ranking::Score => Measure::Score,
            _ => Measure::Lines,
        };
        Spec { name: mode.name(), goal, has_gravity, measure, skill, emblem }
    }

    pub fn solo() -> impl Iterator<Item = Self> {
        Self::ALL.into_iter().filter(|&mode| mode != Self::Versus)
    }

    pub fn name(self) -> &'static str {
        GameMode::from(self).name()
    }

    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|mode| mode.name() == name)
    }
}

impl From<Mode> for GameMode {
    fn from(mode: Mode) -> Self {
        match mode {
            Mode::Marathon => Self::Marathon,
            Mode::Sprint => Self::Sprint,
            Mode::Ultra => Self::Ultra,
            Mode::Dig => Self::Dig,
            Mode::Zen => Self::Zen,
            Mode::Versus => Self::Versus,
        }
    }
}

/// A later mode is taken as the default one.
pub(super) fn nearest_mode(mode: GameMode) -> Mode {
    Mode::from_name(mode.name()).unwrap_or_default()
}

#[deprecated(note = "use `GameSetup`")]
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    pub mode: Mode,
    pub seed: u32,
    pub level: u32,
    pub rules: Rules,
    pub handling: Handling,
    pub position: Position,
}

impl Setup {
    pub const SEED: Limit = GameSetup::SEED;
    pub const LEVEL: Limit = GameSetup::LEVEL;

    pub fn new(mode: Mode, seed: u32) -> Self {
        Self::nearest(&GameSetup::new(mode.into(), seed))
    }

    /// Leaves out the rules that it has no field for.
    pub(super) fn nearest(setup: &GameSetup) -> Self {
        Self {
            mode: nearest_mode(setup.objective.mode),
            seed: setup.seed,
            level: setup.level,
            rules: Rules::nearest(&setup.rules, &setup.objective),
            handling: setup.handling,
            position: setup.position.clone(),
        }
    }
}

impl From<&Setup> for GameSetup {
    fn from(setup: &Setup) -> Self {
        Self {
            objective: Objective {
                goal: setup.rules.goal,
                ..GameMode::from(setup.mode).objective()
            },
            rules: RuleSet::from(&setup.rules),
            seed: setup.seed,
            level: setup.level,
            handling: setup.handling,
            habits: Default::default(),
            position: setup.position.clone(),
        }
    }
}

#[deprecated(note = "use `RuleSet`, and `Objective` for the goal")]
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rules {
    pub width: u32,
    pub height: u32,
    pub rotation: Rotation,
    pub gravity: Gravity,
    pub goal: Option<Goal>,
    pub lock_delay_ms: u32,
    pub lock_resets: u32,
    pub previews: u32,
    pub hold: bool,
}

impl Rules {
    pub const WIDTH: Limit = RuleSet::WIDTH;
    pub const HEIGHT: Limit = RuleSet::HEIGHT;
    pub const LOCK_DELAY: Limit = RuleSet::LOCK_DELAY;
    pub const LOCK_RESETS: Limit = RuleSet::LOCK_RESETS;
    pub const PREVIEWS: Limit = RuleSet::PREVIEWS;

    pub fn of(mode: Mode) -> Self {
        Setup::new(mode, 0).rules
    }

    fn nearest(rules: &RuleSet, objective: &Objective) -> Self {
        Self {
            width: rules.width,
            height: rules.height,
            rotation: rules.rotation.kick_tables().unwrap_or_default(),
            gravity: rules.gravity.clone(),
            goal: objective.goal,
            lock_delay_ms: rules.lock.delay_ms,
            lock_resets: rules.lock.resets,
            previews: rules.previews,
            hold: rules.hold,
        }
    }
}

impl From<&Rules> for RuleSet {
    fn from(rules: &Rules) -> Self {
        let mut set = crate::engine::RuleSetName::Standard.rules();
        set.width = rules.width;
        set.height = rules.height;
        set.rotation = rules.rotation.into();
        set.gravity = rules.gravity.clone();
        set.lock.delay_ms = rules.lock_delay_ms;
        set.lock.resets = rules.lock_resets;
        set.previews = rules.previews;
        set.hold = rules.hold;
        set
    }
}

impl Game {
    #[deprecated(note = "use `Game::start`")]
    pub fn new(setup: &Setup) -> Result<Self, SetupError> {
        Self::start(&setup.into())
    }

    #[deprecated(note = "use `Game::objective`")]
    pub fn mode(&self) -> Mode {
        nearest_mode(self.objective().mode)
    }

    #[deprecated(note = "use `Game::rule_set`")]
    pub fn rules(&self) -> &Rules {
        self.memo.get_or_make(|| Rules::nearest(self.rule_set(), self.objective()))
    }
}

impl Finesse {
    #[deprecated(note = "use `Finesse::under`")]
    pub fn new(rules: &Rules) -> Self {
        Self::under(&rules.into())
    }
}
