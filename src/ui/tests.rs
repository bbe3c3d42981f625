//! The app as a whole: what passes between screens, storage, the worker and the site's files.

use super::*;
use crate::bot::Search;
use crate::formats::{Question, ReplayFile, WORKER_GREETING};
use crate::play::answer;
use crate::rules::PlayerId;
use crate::view::Locale;

struct Page {
    app: App,
    now: f64,
    /// What the app has asked for, and no test has yet answered.
    commands: Vec<Command>,
}

impl Page {
    fn open(fragment: &str) -> Self {
        let app = App::new(0.0, Browser::default(), None).unwrap();
        let mut page = Self { app, now: 0.0, commands: Vec::new() };
        page.go(fragment);
        page
    }

    fn send(&mut self, message: Message) {
        self.commands.extend(self.app.update(self.now, message));
    }

    fn go(&mut self, fragment: &str) {
        self.send(Message::Routed { fragment: fragment.to_owned(), save_id: None });
    }

    fn wait(&mut self, ms: f64) {
        self.now += ms;
        self.send(Message::Frame(Vec::new()));
    }

    /// The page's nodes, written out.
    fn shown(&mut self) -> String {
        self.send(Message::ReducedMotion(false));
        format!("{:?}", self.app.page().unwrap())
    }

    fn last_command<T>(&self, pick: impl Fn(&Command) -> Option<T>) -> T {
        self.commands.iter().rev().find_map(pick).unwrap()
    }

    fn run_with_worker(&mut self, ms: u32) {
        for _ in 0..ms / 20 {
            for command in std::mem::take(&mut self.commands) {
                let said = match command {
                    Command::StartWorker => WORKER_GREETING.to_owned(),
                    Command::AskWorker(text) => {
                        answer(&mut Search::default(), &Question::parse(&text).unwrap()).text()
                    }
                    _ => continue,
                };
                self.send(Message::Worker(Some(said)));
            }
            self.wait(20.0);
        }
    }

    fn lose(&mut self) {
        while self.app.screen_name() == ScreenName::Playing {
            self.send(Message::Down(Input::key("Space")));
            self.send(Message::Up(Input::key("Space")));
        }
    }

    fn kept_replay(&self) -> String {
        self.last_command(|command| match command {
            Command::Keep { games, .. } => Some(games[0].replay.clone()),
            _ => None,
        })
    }

    fn replay_request(&self) -> RequestId {
        self.last_command(|command| match command {
            Command::FetchReplay { request, .. } => Some(*request),
            _ => None,
        })
    }

    fn choose_language(&mut self, tag: &str) {
        self.send(Message::Edited { name: "language".to_owned(), text: tag.to_owned() });
    }
}

#[test]
fn seven_bots_each_play_and_the_match_replays_with_every_board() {
    let mut page = Page::open("#/versus/bot?level=4&bots=7&seed=1");
    page.run_with_worker(20_000);
    page.lose();
    assert_eq!(page.app.screen_name(), ScreenName::Result);

    let replay = page.kept_replay();
    let file = ReplayFile::parse(&replay).unwrap();
    let games = file.rounds[0].map(|replay| replay.verify(|_, _, _| {}).unwrap());
    assert_eq!(games.count(), 8);
    assert!(games.after(PlayerId::FIRST).all(|bot| games[bot].pieces() > 5));
    assert_ne!(games[PlayerId(2)].board(), games[PlayerId(3)].board());
    let winners: Vec<_> = games.players().filter(|&seat| games[seat].ending().is_some()).collect();
    assert_eq!(winners.len(), 2, "the player has lost, and one bot has won");
    let verdict = format!("Bot {} wins", winners[1].0);
    assert!(page.shown().contains(&verdict));

    page.go(&format!("#/replay/{replay}"));
    let shown = page.shown();
    assert!(shown.contains(&verdict));
    assert_eq!(shown.matches("template: \"board\"").count(), 8);
}

#[test]
fn an_eighth_bot_is_refused_in_words() {
    let mut page = Page::open("#/versus/bot?bots=8");
    assert_eq!(page.app.screen_name(), ScreenName::Home);
    assert!(page.shown().contains("from 1 to 7"));
}

#[test]
fn a_late_answer_is_not_taken_for_the_next_request() {
    let mut page = Page::open("#/play/sprint");
    page.wait(3000.0);
    page.lose();
    let text = Some(page.kept_replay());
    page.go("#/replay/@first");
    let outdated = page.replay_request();
    page.go("#/replay/@second");
    page.send(Message::Replay { request: outdated, text: text.clone() });
    assert_eq!(page.app.screen_name(), ScreenName::Loading);
    page.send(Message::Replay { request: page.replay_request(), text });
    assert_eq!(page.app.screen_name(), ScreenName::Replay);
}

#[test]
fn scripts_reach_the_game_on_screen_also_while_it_waits_behind_the_settings() {
    let mut page = Page::open("#/play/zen?seed=0");
    page.wait(3000.0);
    page.app.game_mut().input("hardDrop");
    page.go("#/settings");
    assert_eq!(page.app.game().game().pieces(), 1);
    page.go("#/play/zen?seed=0");
    assert_eq!((page.app.screen_name(), page.app.game().game().pieces()), (ScreenName::Paused, 1));
    page.go("#/play/dig");
    assert_eq!(page.app.game().game().pieces(), 0);
}

#[test]
fn a_language_is_fetched_and_used_only_if_it_is_still_wanted() {
    let locale = Locale::best_for(["zh"]);
    let arrived = Message::Translation { locale, source: Some("mode-zen = 禅".to_owned()) };
    let mut page = Page::open("#/settings");
    page.choose_language(locale.tag);
    assert!(page.commands.contains(&Command::FetchTranslation(locale)));
    page.choose_language("en");
    page.send(arrived.clone());
    assert_eq!(page.app.strings().get("mode.zen"), "Zen");

    page.choose_language(locale.tag);
    page.send(Message::Translation { locale, source: None });
    assert!(page.shown().contains("could not be loaded"));
    page.send(arrived);
    assert_eq!(page.app.strings().get("mode.zen"), "禅");
}

#[test]
fn a_fumen_is_watched_as_a_game() {
    let mut page = Page::open("#/play/zen?seed=0");
    page.wait(3000.0);
    for key in ["hardDrop", "left", "hardDrop"] {
        page.app.game_mut().input(key);
    }
    let played = page.app.game().game().board().clone();
    let file = ReplayFile::parse(&page.app.game().replay()).unwrap();
    let transcript = crate::play::Transcript::from_replay(file.last_game().clone()).unwrap();
    page.go(&format!("#/replay/{}", transcript.fumen().unwrap().replace('?', "")));
    assert_eq!(page.app.screen_name(), ScreenName::Replay);
    (0..50).for_each(|_| page.wait(50.0));
    assert_eq!(*page.app.game().game().board(), played);
}
