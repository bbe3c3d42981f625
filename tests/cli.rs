//! The `fourfall` program's commands, but for `play`.
#![cfg(not(target_arch = "wasm32"))]

use std::io::Write;
use std::process::{Command, Stdio};

use fourfall::formats::fumen::{self, Page};
use serde_json::{Value, json};

/// The exit code, the standard output and the standard error.
fn run(arguments: &[&str], input: &[u8]) -> (i32, String, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_fourfall"));
    let mut child = command
        .args(arguments)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    child.stdin.take().unwrap().write_all(input).unwrap();
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
}

#[test]
fn verify_takes_a_file_standard_input_a_link_or_the_text() {
    let (checksum, text) =
        include_str!("fixtures/replays-v1.txt").lines().next().unwrap().split_once(' ').unwrap();
    let file = format!("{}/utf-16.fourfall", env!("CARGO_TARGET_TMPDIR"));
    std::fs::write(
        &file,
        format!("\u{feff}{text}\r\n").encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>(),
    )
    .unwrap();
    for (input, piped) in [
        (text, ""),
        (&file, ""),
        (&format!("<https://example.org/#/replay/{text}>"), ""),
        ("-", text),
    ] {
        let (code, output, _) = run(&["verify", input], piped.as_bytes());
        assert_eq!((code, &output.parse::<Value>().unwrap()["checksum"]), (0, &json!(checksum)));
    }
}

#[test]
#[allow(deprecated, reason = "the released type is the public way to write a match")]
fn verify_takes_a_real_match_and_refuses_garbage_that_nobody_sent() {
    use fourfall::formats::{GameOptions, MatchReplay, Recording};

    let released = include_str!("fixtures/release-1/match.fourfall");
    assert_eq!(run(&["verify", "-"], released.as_bytes()).0, 0);

    let game = |rows| {
        let options = GameOptions::new(fourfall::engine::GameMode::Versus, Some(1));
        let mut live = fourfall::play::LiveGame::begin(options).unwrap();
        live.tick(1500.0).unwrap();
        live.apply(fourfall::engine::Command::Garbage(rows));
        Recording::parse(&live.replay()).unwrap().last_game().clone()
    };
    let names = ["A", "B"].map(String::from);
    let forged = MatchReplay { names, first_to: 1, rounds: vec![[game(0), game(4)]] };
    let (code, _, error) = run(&["verify", &forged.text()], b"");
    assert!(code == 1 && error.contains("round 1, player 2 got garbage at 0:01.500"), "{error}");
}

#[test]
fn a_failure_is_one_line_that_names_its_cause() {
    for (arguments, code, words) in [
        (&["verify", "FFG000"][..], 1, "cut short"),
        (&["fumen", "v115@vh$"], 1, "page 1, at character 3"),
        (&["review", "v115@vhAAgH"], 1, "not a Fourfall replay"),
        (&["solve", "XXXXXX....", "--lines", "1", "--pieces", "*p7,*p7"], 1, "5000000 queues"),
        (&["solve", "XXXXXX....", "--lines", "3", "--pieces", "*p3"], 1, "takes 6 pieces"),
        (&["solve", "XXXXXX....", "--lines", "2", "--pieces", "*p7"], 1, "14 empty cells"),
        (&["solve", "-", "--lines", "13", "--pieces", "I"], 2, "--lines"),
        (&["verify", "no/such.fourfall"], 1, "cannot read no/such.fourfall"),
        (&["play"], 1, "needs a terminal"),
        (&["--replays", "no/such"], 1, "cannot save replays in no/such"),
        (&["solve", "-", "--pieces", "*p7"], 1, "the input is empty"),
        (&["fumen", "v115@vhAAgH v115@RhF8DeF8NeAgH"], 1, "one of the 2 with --pick"),
        (&["verify"], 2, "<INPUT>"),
        (&["--mode", "chess"], 2, "sprint"),
        (&["play", "--seed", "4294967296"], 2, "--seed"),
        (&["perft", "IOX"], 2, "\"X\""),
        (&["autoplay", "--level", "11"], 2, "--level"),
        (&["autoplay", "--taps", "0"], 2, "--taps"),
        (&["autoplay", "--options", r#"{"mode":"chess"}"#], 1, "mode"),
    ] {
        let (own_code, output, error) = run(arguments, b"");
        assert_eq!(
            (own_code, output.as_str(), error.lines().count()),
            (code, "", 1),
            "{arguments:?}"
        );
        assert!(error.contains(words), "{error}");
    }
}

#[test]
fn perft_prints_the_count() {
    assert_eq!(run(&["perft", "IOLJSZ"], b"").1, "67002200\n");
}

#[test]
fn autoplay_prints_a_replay_that_verifies_and_is_the_same_each_time() {
    let options = r#"{"mode":"classic","level":18,"seed":5}"#;
    let arguments = ["autoplay", "--options", options, "--pieces", "12", "--taps", "10"];
    let (code, replay, _) = run(&arguments, b"");
    assert_eq!((code, &replay), (0, &run(&arguments, b"").1));
    let result: Value = serde_json::from_str(&run(&["verify", "-"], replay.as_bytes()).1).unwrap();
    assert_eq!(result["pieces"], 12);
}

fn start(rows: usize) -> Value {
    let mut board = vec![vec![Value::Null; 10]; rows];
    board[0][..6].fill(json!("G"));
    json!({ "type": "start", "board": board, "queue": ["I", "O", "S"], "hold": null, "combo": 0, "back_to_back": false })
}

fn talk(lines: &[String]) -> Vec<Value> {
    let (code, output, _) = run(&["bot"], &[lines.join("\r\n").as_bytes(), b"\n\xff\n"].concat());
    assert_eq!(code, 0);
    output.lines().map(|line| line.parse().unwrap()).collect()
}

#[test]
fn the_bot_greets_suggests_and_follows_a_move_from_hold() {
    let held = json!({ "location": { "type": "O", "orientation": "south", "x": 1, "y": 2 }, "spin": "none" });
    let suggest = json!({ "type": "suggest" });
    let messages = [
        json!({ "type": "rules" }),
        start(40),
        suggest.clone(),
        json!({ "type": "play", "move": held }),
        suggest,
    ];
    let replies = talk(&messages.map(|message| message.to_string()));
    assert_eq!(
        replies.iter().map(|reply| &reply["type"]).collect::<Vec<_>>(),
        ["info", "ready", "suggestion", "suggestion"]
    );
    let perfect_clear = json!({ "type": "I", "orientation": "north", "x": 7, "y": 0 });
    assert_eq!(replies[2]["moves"][0]["location"], perfect_clear);
    let moves = replies[3]["moves"].as_array().unwrap();
    assert!(!moves.is_empty() && moves.iter().all(|step| step["location"]["type"] != "O"));
}

#[test]
fn nonsense_never_crashes_the_bot_and_a_new_start_mends_it() {
    let suggest = json!({ "type": "suggest" }).to_string();
    let play = |piece, x| json!({ "type": "play", "move": { "location": { "type": piece, "orientation": "north", "x": x, "y": 0 } } });
    let harmless = [
        String::new(),
        "[[".repeat(500),
        "x".repeat(1 << 20),
        json!({ "type": "dance" }).to_string(),
    ];
    let fatal =
        [start(3), play("I", 1), play("I", 255), play("T", 7), json!({ "type": "new_piece" })]
            .map(|message| message.to_string());
    for (line, has_moves) in
        harmless.map(|line| (line, true)).into_iter().chain(fatal.map(|line| (line, false)))
    {
        let replies = talk(&[
            start(40).to_string(),
            line,
            suggest.clone(),
            start(40).to_string(),
            suggest.clone(),
        ]);
        assert_eq!([1, 2].map(|reply| replies[reply]["moves"][0].is_object()), [has_moves, true]);
    }
}

#[test]
fn solve_takes_a_text_board_or_a_fumen_and_lists_the_queues_that_fail() {
    let call = |input| ["solve", input, "--lines", "2", "--pieces", "[OS]p2,O", "--no-hold"];
    let (code, output, _) = run(&call("-"), b"\xef\xbb\xbfxxxxxx____\r\n######....\r\n\r\n");
    assert_eq!((code, &*output), (0, "Queues that fail:\nOS\nSO\nSuccess: 0/2 (0.00%)\n"));
    assert_eq!(run(&call("v115@RhF8DeF8NeAgH")[..6], b"").1, "Success: 2/2 (100.00%)\n");
}

#[test]
fn review_prints_a_move_for_each_piece_as_json_or_in_words() {
    let (_, text) =
        include_str!("fixtures/replays-v1.txt").lines().next().unwrap().split_once(' ').unwrap();
    let [state, review] = [&["verify", text][..], &["review", text, "--json"]]
        .map(|call| run(call, b"").1.parse::<Value>().unwrap());
    let moves = review["moves"].as_array().unwrap();
    assert_eq!(json!(moves.len()), state["pieces"]);
    assert!(moves.iter().all(|step| step["extraKeys"].is_u64()
        && (step["grade"] != "best" || step["best"] == step["played"])));
    assert!(
        run(&["review", text], b"")
            .1
            .starts_with(&format!("Accuracy {:.1}%", review["accuracy"].as_f64().unwrap()))
    );
}

#[test]
fn every_command_takes_another_games_replay() {
    let file = "tests/fixtures/imports/league.ttrm";
    let printed = |arguments: &[&str]| run(arguments, b"").1.parse::<Value>().unwrap();
    let summary = printed(&["import", file]);
    assert_eq!(summary["source"], "tetrio");
    assert_eq!(printed(&["import", run(&["import", "--text", file], b"").1.trim()]), summary);
    // The players swap places in the second round.
    let second = &summary["rounds"][1]["players"][0];
    let review = printed(&["review", file, "--json", "--round", "2"]);
    assert_eq!(
        (&second["name"], json!(review["moves"].as_array().unwrap().len())),
        (&json!("方块"), second["pieces"].clone())
    );
    let last = &summary["rounds"][2]["players"][0];
    assert_eq!(printed(&["verify", file])["board"], last["board"]);
    assert_eq!(
        printed(&["fumen", file]).as_array().unwrap().len() as u64,
        last["pieces"].as_u64().unwrap() + 1
    );

    let inexact = std::fs::read_to_string(file).unwrap().replacen("\"lines\":6", "\"lines\":7", 1);
    let (code, _, error) = run(&["verify", "-"], inexact.as_bytes());
    assert!(code == 1 && error.contains("round 1 is inexact"), "{error}");
    assert_eq!(printed(&["import", "tests/fixtures/match-v1.fourfall"])["source"], "fourfall");
}

#[test]
fn report_sums_up_a_folder_and_names_what_it_leaves_out() {
    let (code, output, error) = run(&["report", "tests/fixtures/imports", "--player", "方块"], b"");
    assert!(code == 0 && error.contains("options.ttrm is left out"), "{error}");
    assert!(output.contains("Round 3") && output.contains("The habit that costs most"), "{output}");
}

#[test]
fn solve_takes_solution_finders_field_file_and_a_pick_of_several_fumens() {
    let field = b"2\r\nGGGGGG____\r\nXXXXXX____\r\n";
    let cleared = "Success: 1/1 (100.00%)\n";
    assert_eq!(run(&["solve", "-", "--pieces", "OO"], field).1, cleared);
    let both = "v115@vhAAgH or v115@RhF8DeF8NeAgH";
    assert_eq!(
        run(&["solve", both, "--pick", "2", "--lines", "2", "--pieces", "OO"], b"").1,
        cleared
    );
}

#[test]
fn solve_answers_for_ten_pieces_on_an_empty_board() {
    let queues = "IJLOSTZIOZ;IIOOOIIOOO";
    let (_, output, _) = run(&["solve", "v115@vhAAgH", "--pieces", queues, "--no-hold"], b"");
    assert_eq!(output, "Queues that fail:\nIJLOSTZIOZ\nSuccess: 1/2 (50.00%)\n");
}

#[test]
fn a_comment_cannot_work_the_terminal_and_reads_back_the_same() {
    let comment = "a\u{9b}2J\u{202e}\u{1b}\u{7f}开";
    let page = Page { comment: comment.into(), ..fumen::decode("v115@vhAAgH").unwrap().remove(0) };
    let (_, output, _) = run(&["fumen", &fumen::encode(&[page])], b"");
    assert!(output.trim_end().chars().all(|letter| matches!(letter, ' '..='~' | '开')), "{output}");
    assert_eq!(output.parse::<Value>().unwrap()[0]["comment"], comment);
}

#[test]
fn a_reader_that_has_had_enough_is_no_failure() {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let mut command = Command::new(env!("CARGO_BIN_EXE_fourfall"));
    let output = command.args(["fumen", "v115@vhAAgH"]).stdout(writer).output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
}

#[test]
fn puzzles_come_with_replays_that_verify_and_reach_their_goal() {
    let (code, output, _) = run(&["puzzles"], b"");
    let puzzles: Vec<Value> = serde_json::from_str(&output).unwrap();
    assert_eq!((code, puzzles.len() >= 1000), (0, true));
    let perfect = puzzles.iter().find(|puzzle| puzzle["theme"] == "perfect-clear").unwrap();
    assert!(perfect["id"].is_string() && perfect["rating"].is_u64());
    let (code, state, _) = run(&["verify", perfect["solution"].as_str().unwrap()], b"");
    assert_eq!((code, &state.parse::<Value>().unwrap()["board"]), (0, &json!([])));
}
