//! One round at this machine: the first seat's game, and a game for each of its opponents.

use crate::bot::Level;
use crate::engine::{Command, Event, GameMode, RuleSetName, SetupError};
use crate::formats::GameOptions;
use crate::play::{LiveGame, Pilot, has_lost, trade_attacks};
use crate::rules::{PlayerId, Seats};
use crate::ui::bot_link::BotLink;
use crate::ui::env::Env;
use crate::ui::out::Out;
use crate::ui::screens::countdown::Countdown;
use crate::ui::screens::table::{Table, follow_handling};
use crate::ui::stage::Stage;

/// Who fills a seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Occupant {
    /// A person, at a keyboard, gamepad or screen.
    Device,
    Bot(Level),
}

/// A seat after the first.
#[derive(Debug)]
pub struct Rival {
    pub live: LiveGame,
    pub stage: Stage,
    /// `None` for a person.
    pub pilot: Option<Pilot>,
}

#[derive(Debug)]
pub struct Round {
    pub table: Table,
    pub rivals: Vec<Rival>,
}

impl Round {
    /// The first two seats get the same pieces. Any more get their own, since bots that were dealt
    /// alike would play as one.
    pub fn deal(
        seats: &Seats<Occupant>,
        rules: RuleSetName,
        seed: Option<u32>,
        env: &Env,
    ) -> Result<Self, SetupError> {
        let mut options = GameOptions::under(rules, GameMode::Versus, seed);
        env.settings.equip(&mut options.setup);
        let own = LiveGame::begin(options)?;
        let own_seed = own.game_setup().seed;
        let rival = |player: PlayerId| {
            let seed = own_seed ^ ((player.0 as u32 - 1) << 24);
            let mut options = GameOptions::under(rules, GameMode::Versus, Some(seed));
            if seats[player] == Occupant::Device {
                options.setup.habits = env.settings.habits();
            }
            Ok(Rival {
                live: LiveGame::begin(options)?,
                stage: Stage::default(),
                pilot: match seats[player] {
                    Occupant::Device => None,
                    Occupant::Bot(level) => Some(Pilot::new(level)),
                },
            })
        };
        let rivals: Vec<Rival> =
            seats.after(PlayerId::FIRST).map(rival).collect::<Result<_, _>>()?;
        let mut table = Table::new(own, Countdown::start(&env.settings));
        table.is_shared = rivals.iter().any(|rival| rival.pilot.is_none());
        Ok(Self { table, rivals })
    }

    /// Goes on from these games, paused.
    pub fn take_up(&mut self, games: &Seats<LiveGame>) {
        let own = std::iter::once(&mut self.table.live);
        let seats = own.chain(self.rivals.iter_mut().map(|rival| &mut rival.live));
        for (live, game) in seats.zip(games.values()) {
            *live = game.clone();
            live.release_all();
        }
        self.table.live.set_paused(true);
        self.table.reset(Countdown::default());
    }

    /// Whether a person has placed a piece, with `own` in the first seat.
    pub fn has_begun(&self, own: &LiveGame) -> bool {
        let people = self.rivals.iter().filter(|rival| rival.pilot.is_none());
        people.map(|rival| &rival.live).chain([own]).any(|live| live.game().pieces() > 0)
    }

    pub fn rival(&self, player: PlayerId) -> Option<&Rival> {
        self.rivals.get(player.0.checked_sub(1)?)
    }

    pub fn rival_mut(&mut self, player: PlayerId) -> Option<&mut Rival> {
        self.rivals.get_mut(player.0.checked_sub(1)?)
    }

    /// Every game by its seat, with `own` in the first.
    pub fn games<'a>(&'a self, own: &'a LiveGame) -> Seats<&'a LiveGame> {
        [own].into_iter().chain(self.rivals.iter().map(|rival| &rival.live)).collect()
    }

    /// Runs every board a millisecond at a time, so that each attack arrives when it was made.
    pub fn play(&mut self, dt: f64) {
        self.step(0.0);
        for _ in 0..dt as u32 {
            if self.table.live.game().ending().is_some() {
                break;
            }
            self.step(1.0);
        }
        if has_lost(self.table.live.game()) {
            self.award_to_leader();
        }
    }

    /// The first seat's clock leads, because a script may have moved it.
    fn step(&mut self, dt: f64) {
        let own = &mut self.table.live;
        _ = own.tick(dt);
        for Rival { live, pilot, .. } in &mut self.rivals {
            _ = live.tick(own.game().time_ms().saturating_sub(live.game().time_ms()).into());
            if let Some(pilot) = pilot {
                pilot.steer(live);
            }
        }
        let rivals = self.rivals.iter_mut().map(|rival| &mut rival.live);
        trade_attacks(&mut [own].into_iter().chain(rivals).collect());
    }

    /// Nobody waits while bots fight on among themselves: the one that has attacked most wins.
    fn award_to_leader(&mut self) {
        let standing = self.rivals.iter_mut().filter(|rival| !has_lost(rival.live.game()));
        if let Some(leader) = standing.rev().max_by_key(|rival| rival.live.game().attack_made()) {
            leader.live.apply(Command::Win);
        }
    }

    /// Shows what the rivals have done, and has the bots among them think.
    pub fn follow_rivals(&mut self, mut link: Option<&mut BotLink>, env: &Env, out: &mut Out) {
        for Rival { live, stage, pilot } in &mut self.rivals {
            let events: Vec<Event> = live.drain_events().collect();
            if let (Some(pilot), Some(link)) = (pilot, &mut link) {
                stage.show_beside(live.game(), &events, env, out);
                link.ask(pilot, live.game(), out);
            } else {
                stage.show(live.game(), &events, env, out);
                Stage::sound(&events, out);
                follow_handling(live, env);
            }
        }
    }
}
