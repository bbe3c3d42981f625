//! Two sessions joined by a simulated link.

mod codes;
mod faults;
mod matches;
mod rules;

pub use codes::SDP;
use fourfall::engine::Mode;
use fourfall::formats::Options;
use fourfall::formats::peer::Cause;
use fourfall::play::LiveGame;
use fourfall::play::online::{Progress, Session};
use fourfall::rules::{Random, Stream};

pub struct Side {
    pub session: Session,
    pub live: LiveGame,
    /// The milliseconds that its clock counts in a thousand real ones.
    pub rate: u32,
    /// Its page is suspended until then.
    pub asleep_until: u32,
    /// What it sends is held back until then, or with `drops_in_stall`, lost.
    pub stalled_until: u32,
    pub bytes_sent: usize,
    clock: u32,
    inbox: Vec<(u32, String)>,
}

pub struct Pair {
    pub sides: [Side; 2],
    pub now: u32,
    pub delay_ms: u32,
    pub jitter_ms: u32,
    pub loss_percent: u32,
    pub drops_in_stall: bool,
    /// Changes each message on its way.
    pub tamper: fn(String) -> String,
    pub random: Random,
}

impl Pair {
    pub fn new(seed: u32, first_to: [u32; 2]) -> Self {
        let mut random = Random::new(seed, Stream::Garbage);
        let sides = [0, 1].map(|side| {
            let entropy = std::array::from_fn(|_| random.below(256) as u8);
            Side {
                session: Session::new(side == 0, ["Host", "Guest"][side], first_to[side], entropy),
                live: LiveGame::new(Options::new(Mode::Zen, Some(0))).unwrap(),
                rate: 1000,
                asleep_until: 0,
                stalled_until: 0,
                bytes_sent: 0,
                clock: 0,
                inbox: Vec::new(),
            }
        });
        Self {
            sides,
            now: 0,
            delay_ms: 40,
            jitter_ms: 0,
            loss_percent: 0,
            drops_in_stall: false,
            tamper: |text| text,
            random,
        }
    }

    /// A match whose countdown has just ended.
    pub fn playing(seed: u32) -> Self {
        let mut pair = Self::new(seed, [1, 1]);
        pair.ready();
        pair.run_until(|pair| pair.sides.iter().all(|side| side.live.game().time_ms() > 0));
        pair
    }

    pub fn ready(&mut self) {
        self.sides.iter_mut().for_each(|side| side.session.ready());
    }

    pub fn step(&mut self, dt: u32) {
        self.now += dt;
        for index in 0..2 {
            let (now, side) = (self.now, &mut self.sides[index]);
            if now < side.asleep_until {
                continue;
            }
            let clock = (u64::from(now) * u64::from(side.rate) / 1000) as u32;
            side.session.advance(clock - std::mem::replace(&mut side.clock, clock), &mut side.live);
            side.inbox.sort_by_key(|&(due, _)| due);
            for (_, text) in side.inbox.extract_if(.., |&mut (due, _)| due <= now) {
                side.session.hear(&text, &mut side.live);
            }
            for text in side.session.outgoing(&mut side.live) {
                self.carry(index, text);
            }
        }
    }

    fn carry(&mut self, from: usize, text: String) {
        self.sides[from].bytes_sent += text.len();
        let leaves = self.now.max(self.sides[from].stalled_until);
        if self.random.below(100) >= self.loss_percent
            && !(self.drops_in_stall && leaves > self.now)
        {
            let due = leaves + self.delay_ms + self.random.below(self.jitter_ms + 1);
            self.sides[1 - from].inbox.push((due, (self.tamper)(text)));
        }
    }

    pub fn run(&mut self, ms: u32) {
        (0..ms / 10).for_each(|_| self.step(10));
    }

    pub fn run_until(&mut self, is_done: impl Fn(&Self) -> bool) {
        let limit = self.now + 120_000;
        while !is_done(self) {
            assert!(self.now < limit, "it never happened: {:?}", self.causes());
            self.step(10);
        }
    }

    pub fn is_over(&self) -> bool {
        self.sides.iter().all(|side| side.session.progress() == Progress::Result)
    }

    /// Why each side parted, and whether it takes the blame.
    pub fn causes(&self) -> [Option<(Cause, bool)>; 2] {
        self.sides
            .each_ref()
            .map(|side| side.session.parting().map(|parting| (parting.cause, parting.is_ours)))
    }

    /// The winner, once both sides are seen to have the same one and the same replay.
    pub fn agreed_winner(&self) -> Option<usize> {
        assert_eq!(self.causes(), [None; 2]);
        let [host, guest] = self.sides.each_ref().map(|side| side.session.score().unwrap());
        assert_eq!((host.0.replay.text(), host.1), (guest.0.replay.text(), guest.1));
        host.1
    }

    pub fn top_out(&mut self, side: usize) {
        let live = &mut self.sides[side].live;
        while live.game().ending().is_none() {
            live.input("hardDrop");
        }
    }
}

/// Places one piece by the bot's first thought, which attacks often enough.
pub fn place_well(live: &mut LiveGame) {
    use fourfall::bot::{Network, Search, Situation, Style, strokes};

    let Some(situation) = Situation::of(live.game(), Style::Duel) else { return };
    let mut search = Search::default();
    search.ignores_bag = true;
    search.aim(&Situation { can_hold: false, ..situation.seeing(1) });
    search.think(Network::trained(), 0);
    let game = live.game();
    let route = search.best_line().and_then(|line| {
        strokes(game.board(), game.rules().rotation, game.falling()?, line.moves[0])
    });
    for stroke in route.unwrap_or_default() {
        let rows = live.game().falling().unwrap().placement.y - stroke.to.placement.y;
        for _ in 0..if stroke.action.name() == "softDrop" { rows } else { 1 } {
            live.input(stroke.action.name());
        }
    }
    live.input("hardDrop");
}
