//! `fourfall play`, in a pseudo-terminal.
#![cfg(unix)]

use std::io::{Read, Write};
use std::path::PathBuf;
use std::sync::mpsc::{Receiver, channel};
use std::time::Duration;

use fourfall::formats::{ReplayFile, board_rows};
use fourfall::play::LiveGame;
use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};
use rustix::process::{Pid, Signal, WaitOptions, kill_process, waitpid};

const GIVEN_BACK: &str = "\x1b[?25h\x1b[?1049l";

struct Session {
    master: Box<dyn MasterPty + Send>,
    child: Box<dyn Child + Send + Sync>,
    keys: Box<dyn Write + Send>,
    output: Receiver<Vec<u8>>,
    seen: Vec<u8>,
    folder: PathBuf,
}

impl Session {
    /// Zen with seed 0, which deals I, L, O, S. The terminal gives `features` when it is asked.
    fn start(name: &str, no_color: &str, features: &str) -> Self {
        Self::playing("--mode zen --seed 0", name, no_color, features)
    }

    fn playing(arguments: &str, name: &str, no_color: &str, features: &str) -> Self {
        let folder = PathBuf::from(env!("CARGO_TARGET_TMPDIR")).join(name);
        _ = std::fs::remove_dir_all(&folder);
        std::fs::create_dir_all(&folder).unwrap();
        let pair = native_pty_system().openpty(PtySize::default()).unwrap();
        let mut command = CommandBuilder::new(env!("CARGO_BIN_EXE_fourfall"));
        command.args(arguments.split(' '));
        command.cwd(&folder);
        command.env("NO_COLOR", no_color);
        let (child, (sender, output)) = (pair.slave.spawn_command(command).unwrap(), channel());
        let mut reader = pair.master.try_clone_reader().unwrap();
        std::thread::spawn(move || {
            let mut bytes = [0; 4096];
            while let Ok(count @ 1..) = reader.read(&mut bytes) {
                _ = sender.send(bytes[..count].to_vec());
            }
        });
        let keys = pair.master.take_writer().unwrap();
        let mut session =
            Self { master: pair.master, child, keys, output, seen: Vec::new(), folder };
        session.until("\x1b[c");
        session.type_in(&format!("{features}\x1b[?62c"));
        session
    }

    fn type_in(&mut self, keys: &str) {
        self.keys.write_all(keys.as_bytes()).unwrap();
    }

    /// What is written up to some words.
    fn until(&mut self, words: &str) -> String {
        loop {
            if let Some(at) =
                self.seen.windows(words.len()).position(|window| window == words.as_bytes())
            {
                return String::from_utf8(self.seen.drain(..at + words.len()).collect()).unwrap();
            }
            self.seen.extend(self.output.recv_timeout(Duration::from_secs(60)).expect(words));
        }
    }

    fn finish(mut self) -> LiveGame {
        self.until(GIVEN_BACK);
        let said = self.until("-1.fourfall");
        assert!(self.child.wait().unwrap().success());
        let file = said.rsplit(' ').next().unwrap();
        let text = std::fs::read_to_string(self.folder.join(file)).unwrap();
        LiveGame::resume(ReplayFile::parse(&text).unwrap().last_game(), u32::MAX).unwrap()
    }
}

#[test]
fn a_game_is_played_in_colour_paused_and_saved() {
    let mut session = Session::start("played", "", "");
    let screen = session.until("Q quit");
    assert!(["Hold", "Next", "██", "[]", "\x1b[38;5;"].iter().all(|part| screen.contains(part)));
    session.type_in("\x1b[D\x1b[D\x1b[D cp");
    session.until("Paused");
    session.type_in(" q");
    assert_eq!(board_rows(session.finish().game().board()), ["IIII......"]);
}

#[test]
fn where_releases_are_reported_a_held_key_auto_shifts() {
    let mut session = Session::start("held", "", "\x1b[?0u");
    session.until("Q quit");
    session.type_in("\x1b[1;1:1C");
    session.until("[]\x1b[0m│");
    session.type_in("\x1b[1;1:3C\x1b[32u\x1b[32;1:3u\x1b[113u");
    assert_eq!(board_rows(session.finish().game().board()), ["......IIII"]);
}

#[test]
fn it_obeys_no_color_pauses_when_too_small_and_is_restored_after_a_signal() {
    let mut session = Session::start("signalled", "1", "");
    assert!(!session.until("Q quit").contains("\x1b[38;"));
    session.type_in(" ");
    session.until("│ . . .████████");
    session.master.resize(PtySize { rows: 10, ..PtySize::default() }).unwrap();
    session.until("Too small");
    session.master.resize(PtySize::default()).unwrap();
    session.until("Paused");
    kill_process(Pid::from_raw(session.child.process_id().unwrap() as i32).unwrap(), Signal::TERM)
        .unwrap();
    assert_eq!(session.finish().game().pieces(), 1);
}

#[test]
fn ctrl_z_gives_the_terminal_back_and_no_shortcut_plays() {
    let mut session = Session::start("suspended", "1", "");
    session.until("Q quit");
    session.type_in(" \x12\x1a");
    session.until(GIVEN_BACK);
    let process = Pid::from_raw(session.child.process_id().unwrap() as i32).unwrap();
    waitpid(Some(process), WaitOptions::UNTRACED).unwrap();
    kill_process(process, Signal::CONT).unwrap();
    session.until("Paused");
    session.type_in("p q");
    assert_eq!(
        board_rows(session.finish().game().board()),
        [".....L....", "...LLL....", "...IIII..."]
    );
}

#[test]
fn keys_work_on_a_russian_layout() {
    let mut session = Session::start("russian", "", "");
    session.until("Q quit");
    session.type_in("я й");
    assert_eq!(board_rows(session.finish().game().board()), ["....I....."; 4]);
}

#[test]
fn each_rule_set_is_played_with_its_own_figures() {
    for (arguments, figure, level) in [
        ("--mode classic --level 18", "Drought", 18),
        ("--mode master --level 500 --invisible", "Sections", 500),
        ("--mode sprint --lines 20 --rules league", "Surge", 1),
    ] {
        let mut session = Session::playing(arguments, figure, "1", "");
        assert!(session.until("Q quit").contains(figure));
        // Down locks or hurries a piece where Space does nothing.
        session.type_in(&format!(" {}p", "\x1b[B".repeat(21)));
        session.until("Paused");
        session.type_in("q");
        let live = session.finish();
        assert!(live.game().pieces() > 0 && live.game().first_level() == level, "{arguments}");
    }
}
