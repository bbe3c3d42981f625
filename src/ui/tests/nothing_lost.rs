//! A player who does things at random. After each, no result and no latest game has gone.

use super::{Profile, Tab};
use crate::engine::Ending;
use crate::rules::{Board, Random, Stream};
use crate::ui::ScreenName;

const SEEDS: u32 = 30;
const STEPS: u32 = 120;
/// The custom game is a Marathon of two lines, so that it soon offers to keep going.
const GAMES: [&str; 5] = ["custom?seed=1", "custom?seed=2", "zen?seed=3", "sprint?seed=4", "daily"];

#[derive(Clone, Copy, Debug)]
enum Deed {
    Start,
    Play,
    Lose,
    KeepGoing,
    Restart,
    Quit,
    Continue,
    Settings,
    Back,
    Forward,
    Reload,
    OtherTab,
    NewTab,
    SetClockBack,
    FillOrFreeStorage,
    Export,
    Import,
    MoveToNewBrowser,
}

const DEEDS: [Deed; 25] = {
    use Deed::*;
    [
        Start,
        Start,
        Start,
        Play,
        Play,
        Play,
        Play,
        Play,
        Lose,
        KeepGoing,
        Restart,
        Quit,
        Continue,
        Continue,
        Settings,
        Back,
        Forward,
        Reload,
        OtherTab,
        NewTab,
        SetClockBack,
        FillOrFreeStorage,
        Export,
        Import,
        MoveToNewBrowser,
    ]
};

/// What tells one game from another, however long it has stood.
type Likeness = (u32, Board);

struct Player {
    random: Random,
    tab: Tab,
    other_tab: Tab,
    backups: Vec<String>,
    results: Vec<(Ending, String)>,
    /// The game in which a piece was last placed, until it is ended or restarted.
    latest: Option<Likeness>,
}

fn likeness(tab: &Tab) -> Likeness {
    (tab.game().pieces(), tab.game().board().clone())
}

impl Player {
    fn new(seed: u32) -> Self {
        let profile = Profile::new();
        let mut tab = profile.open("#/custom");
        tab.edit("goalLines", "2");
        Self {
            random: Random::new(seed, Stream::Pieces),
            tab,
            other_tab: profile.open("#/"),
            backups: Vec::new(),
            results: Vec::new(),
            latest: None,
        }
    }

    fn below(&mut self, count: usize) -> usize {
        self.random.below(count as u32) as usize
    }

    fn act(&mut self, deed: Deed) {
        let choice = self.below(1000);
        let tab = &mut self.tab;
        let is_in_game = matches!(
            tab.screen(),
            ScreenName::Countdown | ScreenName::Playing | ScreenName::Paused
        );
        match deed {
            Deed::Start => tab.click(&format!("go:#/play/{}", GAMES[choice % GAMES.len()])),
            Deed::Play if is_in_game => self.play(|tab| tab.play(1 + choice as u32 % 9)),
            Deed::Lose if is_in_game && !tab.game().objective().allows_undo => self.play(Tab::lose),
            Deed::Play | Deed::KeepGoing if tab.screen() == ScreenName::Result => {
                self.latest.take_if(|_| tab.game().can_continue());
                tab.click("continue");
            }
            Deed::Play | Deed::Lose if !is_in_game => {
                self.act(Deed::Start);
                self.act(deed);
            }
            Deed::Restart if is_in_game || tab.screen() == ScreenName::Result => {
                self.latest.take_if(|latest| *latest == likeness(tab));
                tab.click("restart");
            }
            Deed::Quit => tab.click("go:#/"),
            Deed::Continue if tab.count("continue") > 0 => tab.continue_game(),
            Deed::Settings => tab.click("go:#/settings"),
            Deed::Back => tab.travel(-1),
            Deed::Forward => tab.travel(1),
            Deed::Reload => tab.reload(),
            _ => self.act_beyond_the_tab(deed, choice),
        }
    }

    fn act_beyond_the_tab(&mut self, deed: Deed, choice: usize) {
        let profile = self.tab.profile.clone();
        match deed {
            Deed::OtherTab => {
                self.tab.send(crate::ui::Message::Blurred);
                std::mem::swap(&mut self.tab, &mut self.other_tab);
                self.tab.wait(0);
            }
            Deed::NewTab => self.tab = profile.open("#/"),
            Deed::SetClockBack => profile.move_clock(-3_600_000),
            Deed::FillOrFreeStorage => profile.0.borrow_mut().is_local_full = choice < 300,
            Deed::Export => self.backups.push(self.tab.export()),
            Deed::Import if !self.backups.is_empty() => {
                self.tab.paste(&self.backups[choice % self.backups.len()]);
            }
            Deed::MoveToNewBrowser => {
                let backup = profile.open("#/").export();
                self.tab = Profile::new().open("#/");
                self.tab.paste(&backup);
                self.other_tab = self.tab.profile.open("#/");
            }
            _ => {}
        }
    }

    fn play(&mut self, play: impl FnOnce(&mut Tab)) {
        play(&mut self.tab);
        let ending = self.tab.game().ending();
        self.results.extend(ending.map(|ending| (ending, self.tab.app.game().replay())));
        self.latest = ending.is_none().then(|| likeness(&self.tab));
    }

    /// What a visit after a crash would miss.
    fn loss(&self) -> Option<&'static str> {
        let mut visit = self.tab.profile.copy().open("#/records");
        let history = visit.profile.history().into_iter();
        let mut kept: Vec<_> =
            history.filter_map(|(record, replay)| Some((record.ending?, replay))).collect();
        for result in &self.results {
            let Some(index) = kept.iter().position(|own| own == result) else {
                return Some("a result");
            };
            kept.swap_remove(index);
        }
        if !kept.is_empty() {
            return Some("the true count of results");
        }
        let latest = self.latest.as_ref()?;
        let is_offered = visit.buttons("saved:").iter().any(|button| {
            visit.click(button);
            likeness(&visit) == *latest
        });
        (!is_offered).then_some("the latest game")
    }
}

#[test]
fn whatever_a_player_does_every_result_and_the_latest_game_are_still_there() {
    let mut results = 0;
    for seed in 0..SEEDS {
        let mut player = Player::new(seed);
        let mut deeds = Vec::new();
        for _ in 0..STEPS {
            let deed = DEEDS[player.below(DEEDS.len())];
            player.act(deed);
            deeds.push(deed);
            assert_eq!(player.loss(), None, "seed {seed}: {deeds:?}");
        }
        results += player.results.len();
    }
    assert!(results > 2 * SEEDS as usize);
}
