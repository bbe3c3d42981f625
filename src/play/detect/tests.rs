use super::*;

const REPLAY: &str = include_str!("../../../tests/fixtures/release-1/match.fourfall");
const BACKUP: &str = include_str!("../../../tests/fixtures/release-1/backup.json");
const INVITES: &str = include_str!("../../../tests/fixtures/release-1/invite.txt");

const FUMEN: &str = "v115@RhhlEeR4AeglEeR4RpJeAgH";

/// How people put a thing into a chat or a mail. `%` stands for it.
const WRAPPINGS: [&str; 16] = [
    "% and tell me",
    "look at this: %",
    "%\nwhat now",
    "%\r\n\r\nThanks\r\nAl",
    "[%](%)",
    "[my board](%)",
    "||%||",
    "**%**",
    "`%`",
    "```\n%\n```",
    "(%).",
    "is it %?",
    "<a href=\"%\">here</a>",
    "看看这个：%，怎么样",
    "% 👍",
    "> %\n\n% lol",
];

fn describe(thing: &Detected) -> String {
    match thing {
        Detected::Games(read) => format!("replay {:?}", read.as_ref().err()),
        Detected::Others(_) => "another game's".to_owned(),
        Detected::Backup(read) => format!("backup {:?}", read.as_ref().err()),
        Detected::Invite(read) => format!("invite {:?}", read.as_ref().err()),
        Detected::Fumen(found) => format!("fumen {}", found.link_text()),
        Detected::Link(fragment) => format!("link {fragment}"),
        Detected::Several(things) => things.iter().map(describe).collect::<Vec<_>>().join(" + "),
        Detected::Text(text) => format!("text {}", text.trim()),
    }
}

fn kind(bytes: &[u8]) -> String {
    describe(&detect(bytes))
}

#[test]
fn each_kind_is_known_however_its_file_was_saved() {
    let invite = INVITES.lines().next().unwrap();
    for (text, expected) in [
        (REPLAY, "replay None"),
        (&format!("<https://example.org/#/review/{}?piece=3>", REPLAY.trim()), "replay None"),
        (&REPLAY[..200], "replay Some(Replay(Cut))"),
        (BACKUP, "backup None"),
        (&BACKUP[..200], "backup Some(Foreign)"),
        (invite, "invite None"),
        (&invite[..40], "invite Some(Damaged)"),
        ("https://example.org/#/board/v115@vhAAgH&page=2", "fumen v115@vhAAgH&page=2"),
        ("https://example.org/#/ROOM/a", "link ROOM/a"),
        ("https://example.org/#/nowhere", "text https://example.org/#/nowhere"),
        ("XX..", "text XX.."),
    ] {
        let marked = format!("\u{feff}{text}\r\n");
        let wide: Vec<u8> = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
        for bytes in [text.as_bytes(), marked.as_bytes(), &wide] {
            assert_eq!(kind(bytes), expected);
        }
    }
}

#[test]
fn a_thing_is_found_whatever_is_pasted_around_it() {
    let invite = INVITES.lines().next().unwrap();
    for (start, thing) in [
        ("https://fumen.zui.jp/?", FUMEN),
        ("https://example.org/#/replay/", REPLAY.trim()),
        ("https://example.org/#/invite/", invite),
        ("https://example.org/", "#/room/a"),
    ] {
        let clean = kind(thing.as_bytes());
        for wrapping in WRAPPINGS {
            for given in [thing, &format!("{start}{thing}")] {
                assert_eq!(
                    kind(wrapping.replace('%', given).as_bytes()),
                    clean,
                    "{wrapping} {start}"
                );
            }
        }
    }
}

#[test]
fn a_fumen_that_mail_has_wrapped_keeps_every_page_and_gains_none() {
    let source = Source::new(detect(REPLAY.as_bytes())).unwrap();
    let code = source.transcript(0, crate::rules::PlayerId::SECOND).unwrap().fumen().unwrap();
    for width in 20..=80 {
        let lines: Vec<&[u8]> = code.as_bytes().chunks(width).collect();
        let mail = [lines.join(&b"\r\n"[..]), b"\r\nand tell me".to_vec()].concat();
        assert_eq!(kind(&mail), format!("fumen {code}"), "{width}");
    }
}

#[test]
fn several_things_are_all_found_however_they_are_joined() {
    let other = "v115@RhBtIeBtCezhJeAgH";
    for gap in ["", " ", "\n", " or ", ", https://fumen.zui.jp/?"] {
        let found = kind(format!("{FUMEN}{gap}{other}").as_bytes());
        assert_eq!(found, format!("fumen {FUMEN} + fumen {other}"), "{gap}");
    }
    for gap in [" ", "\n", " is from "] {
        let found = kind(format!("{FUMEN}{gap}{REPLAY}").as_bytes());
        assert_eq!(found, format!("replay None + fumen {FUMEN}"), "{gap}");
    }
}
