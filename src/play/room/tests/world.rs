//! Machines, each with its room, its page and a player, and the cables between them.

use crate::bot::Search;
use crate::engine::{GameMode, RuleSetName};
use crate::formats::room::{Cue, PersonId};
use crate::formats::wire::Verb;
use crate::formats::{Answer, GameOptions, ReplayFile};
use crate::play::room::{Arena, Arrival, Contest, Outcome, Room, hash};
use crate::play::tidy_player::tidy_taps;
use crate::play::{LiveGame, unearned_garbage};
use crate::rules::{Random, Stream};

pub const TICK_MS: u32 = 30;
/// What IP, UDP, DTLS and SCTP add to a message.
const HEADER_BYTES: usize = 100;

#[derive(Clone, Copy, Debug, Default)]
pub struct Cable {
    pub delay_ms: u32,
    pub jitter_ms: u32,
    pub loss_percent: u32,
}

pub struct Machine {
    pub room: Room,
    pub live: LiveGame,
    pub arena: Arena,
    /// The time for a piece, and the time in each game from which the player only drops them.
    pub piece_ms: u32,
    pub gives_up_ms: u32,
    /// A page that has been altered to take no garbage.
    pub ignores_garbage: bool,
    pub is_gone: bool,
    /// Nothing reaches it or leaves it before this time.
    pub offline_until: u32,
    pub bytes_sent: usize,
    pub bytes_received: usize,
    search: Search,
}

struct Flight {
    due_ms: u32,
    from: usize,
    to: usize,
    text: String,
}

pub struct World {
    pub machines: Vec<Machine>,
    /// By sender, then by receiver. A link's id is the other machine's index.
    pub cables: Vec<Vec<Option<Cable>>>,
    pub now: u32,
    pub random: Random,
    /// A machine in whose messages a character is now and then changed.
    pub garbler: Option<usize>,
    seed: u32,
    flights: Vec<Flight>,
}

impl Machine {
    pub fn contest(&self) -> &Contest {
        self.room.contest().unwrap()
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.room.contest()?.outcome
    }

    /// The winner's name and the replay, if the match is decided here.
    pub fn decision(&self) -> Option<(String, String)> {
        let Outcome::Decided(winner) = self.outcome()? else { return None };
        let standings = &self.contest().standings;
        Some((
            winner.map(|seat| standings.lineup.names[seat].clone()).unwrap_or_default(),
            standings.replay(),
        ))
    }

    fn tick(&mut self) {
        self.room.advance(TICK_MS);
        let Some(contest) = self.room.contest_mut() else { return };
        for (pilot, game) in contest.pilots() {
            if let Some(inquiry) = pilot.inquire(game, 0) {
                pilot.on_answer(&Answer {
                    number: 0,
                    moves: inquiry.problem.solve(&mut self.search),
                });
            }
        }
        for cue in contest
            .cues
            .drain(..)
            .filter(|cue| !(self.ignores_garbage && matches!(cue, Cue::Garbage(_))))
        {
            self.arena.on_cue(&cue, &mut self.live);
        }
        let before_ms = self.live.game().time_ms();
        self.arena.advance(TICK_MS, &mut self.live);
        let now_ms = self.live.game().time_ms();
        if now_ms > self.gives_up_ms {
            self.live.input("hardDrop");
        } else if before_ms / self.piece_ms < now_ms / self.piece_ms
            && self.live.game().falling().is_some()
        {
            tidy_taps(self.live.game())
                .iter()
                .for_each(|action| _ = self.live.input(action.name()));
        }
        self.arena.report(&mut self.live).into_iter().for_each(|report| contest.on_report(report));
    }
}

impl World {
    pub const GOOD: Cable = Cable { delay_ms: 20, jitter_ms: 5, loss_percent: 0 };

    /// So many machines that have met, each linked to every other. The first made the room.
    pub fn of(count: usize) -> Self {
        let mut world = Self::empty(0);
        for _ in 0..count {
            world.join(Self::GOOD);
        }
        world.run(1000);
        world
    }

    pub fn empty(seed: u32) -> Self {
        Self {
            machines: Vec::new(),
            cables: Vec::new(),
            now: 0,
            random: Random::new(seed, Stream::Pieces),
            garbler: None,
            seed,
            flights: Vec::new(),
        }
    }

    /// Adds a machine with no link yet, named by a letter.
    pub fn arrive(&mut self, person: u32) -> usize {
        let index = self.machines.len();
        let mut room = Room::new(Arrival {
            entropy: hash(&[&self.seed.to_le_bytes(), &[index as u8]]),
            person: PersonId(person),
            date: self.random.below(1000).into(),
            is_creator: index == 0,
            rules: RuleSetName::Standard,
            first_to: 1,
        });
        room.rename(&char::from(b'A' + person as u8).to_string());
        room.nameless = "Player".to_owned();
        room.can_run_bots = true;
        self.machines.push(Machine {
            room,
            live: LiveGame::begin(GameOptions::new(GameMode::Versus, Some(0))).unwrap(),
            arena: Arena::default(),
            piece_ms: 330,
            gives_up_ms: u32::MAX,
            ignores_garbage: false,
            is_gone: false,
            offline_until: 0,
            bytes_sent: 0,
            bytes_received: 0,
            search: Search::default(),
        });
        self.cables.push(Vec::new());
        self.cables.iter_mut().for_each(|row| row.resize(index + 1, None));
        index
    }

    pub fn join(&mut self, cable: Cable) -> usize {
        self.join_as(self.machines.len() as u32, cable)
    }

    pub fn join_as(&mut self, person: u32, cable: Cable) -> usize {
        let index = self.arrive(person);
        for other in self.present().filter(|&other| other != index).collect::<Vec<_>>() {
            self.link(index, other, cable);
        }
        index
    }

    pub fn link(&mut self, first: usize, second: usize, cable: Cable) {
        for (from, to) in [(first, second), (second, first)] {
            self.cables[from][to] = Some(cable);
            self.machines[from].room.on_opened(to as u32);
        }
    }

    /// Neither end is told.
    pub fn cut(&mut self, first: usize, second: usize) {
        self.cables[first][second] = None;
        self.cables[second][first] = None;
    }

    pub fn present(&self) -> impl Iterator<Item = usize> {
        (0..self.machines.len()).filter(|&index| !self.machines[index].is_gone)
    }

    pub fn room(&mut self, index: usize) -> &mut Room {
        &mut self.machines[index].room
    }

    /// Closes a page, which says farewell three times.
    pub fn leave(&mut self, index: usize) {
        let last_words = self.machines[index].room.last_words();
        for to in (0..self.machines.len()).cycle().take(3 * self.machines.len()) {
            self.send(index, to, last_words.clone());
        }
        self.machines[index].is_gone = true;
    }

    pub fn send(&mut self, from: usize, to: usize, mut text: String) {
        let Some(cable) = self.cables[from][to] else { return };
        if self.garbler == Some(from) && self.random.below(8) == 0 {
            let at = self.random.below(text.len() as u32) as usize;
            text.replace_range(at..=at, ["A", "g", "7", "_"][self.random.below(4) as usize]);
        }
        self.machines[from].bytes_sent += text.len() + HEADER_BYTES;
        let is_offline = [from, to].iter().any(|&end| self.now < self.machines[end].offline_until);
        if !is_offline && self.random.below(100) >= cable.loss_percent {
            let due_ms = self.now + cable.delay_ms + self.random.below(cable.jitter_ms + 1);
            self.flights.push(Flight { due_ms, from, to, text });
        }
    }

    pub fn tick(&mut self) {
        self.now += TICK_MS;
        for Flight { from, to, text, .. } in
            self.flights.extract_if(.., |flight| flight.due_ms <= self.now)
        {
            self.machines[to].bytes_received += text.len() + HEADER_BYTES;
            if !self.machines[to].is_gone {
                self.machines[to].room.on_received(from as u32, &text);
            }
        }
        for index in self.present().collect::<Vec<_>>() {
            self.machines[index].tick();
            for command in std::mem::take(&mut self.machines[index].room.commands) {
                if command.kind == Verb::Send {
                    self.send(index, command.id as usize, command.text);
                }
            }
        }
    }

    pub fn run(&mut self, ms: u32) {
        (0..ms.div_ceil(TICK_MS)).for_each(|_| self.tick());
    }

    /// Runs until something holds of every machine that is still there.
    #[track_caller]
    pub fn run_until(&mut self, most_ms: u32, holds: impl Fn(&Machine) -> bool) {
        let deadline = self.now + most_ms;
        while let Some(index) =
            self.machines.iter().position(|machine| !machine.is_gone && !holds(machine))
        {
            assert!(
                self.now < deadline,
                "machine {index} is still waiting, with seed {}",
                self.seed
            );
            self.tick();
        }
    }

    /// Everyone presses Ready, and the countdown runs out.
    #[track_caller]
    pub fn start(&mut self) {
        self.machines.iter_mut().for_each(|machine| machine.room.set_ready(true));
        let is_on = |contest: &Contest| {
            contest.outcome.is_none()
                && contest.round.as_ref().is_some_and(|round| round.game_ms() > 0)
        };
        self.run_until(15_000, |machine| machine.room.contest().is_some_and(is_on));
    }

    #[track_caller]
    pub fn finish(&mut self) {
        self.run_until(150_000, |machine| machine.outcome().is_some());
    }

    /// The winner that these machines all name. They hold one replay, which is true.
    #[track_caller]
    pub fn agreed_winner(&self, machines: impl IntoIterator<Item = usize>) -> String {
        let decisions: Vec<_> =
            machines.into_iter().map(|index| self.machines[index].decision()).collect();
        let (winner, replay) = decisions[0].clone().expect("the match is decided");
        assert!(decisions.iter().all(|decision| *decision == decisions[0]), "seed {}", self.seed);
        for games in ReplayFile::parse(&replay).unwrap().rounds {
            games.values().iter().for_each(|game| _ = game.verify(|_, _, _| {}).unwrap());
            assert_eq!(unearned_garbage(&games), None, "seed {}", self.seed);
        }
        winner
    }
}
