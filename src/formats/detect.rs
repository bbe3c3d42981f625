//! What a pasted, dropped or given thing is. The page and the program both ask here.

use super::{
    BackupError, BackupFile, Invite, InviteError, ReplayError, ReplayFile, clean_link, file_text,
    fumen,
};

/// The page's addresses that lead to a place and hold nothing to read.
const PLACES: [&str; 4] = ["room", "online", "invite", "board"];
/// What a link to the practice board may add to its fumen.
const FUMEN_PARAMETERS: [&str; 2] = ["&page=", "&from="];

/// A thing of a known kind, read or with the reason that it cannot be.
#[derive(Debug)]
pub enum Detected {
    Replay(Result<ReplayFile, ReplayError>),
    Backup(Result<BackupFile, BackupError>),
    /// An invite to an online match, or the reply to one.
    Invite(Result<Invite, InviteError>),
    /// A fumen, which has yet to be decoded, and any parameters that followed it in a link.
    Fumen {
        code: String,
        parameters: String,
    },
    /// A link to a place in the page, as its fragment.
    Link(String),
    /// Any other text.
    Text(
        #[cfg_attr(target_arch = "wasm32", allow(dead_code, reason = "only `cli` reads it"))]
        String,
    ),
}

/// Says what some bytes are, whatever their file was called and however they were pasted.
pub fn detect(bytes: &[u8]) -> Detected {
    let text = file_text(bytes);
    if BackupFile::could_be(&text) {
        return Detected::Backup(BackupFile::parse(&text));
    }
    let replay_error = match ReplayFile::parse(&text) {
        Err(error) if error != ReplayError::TooLarge => error,
        replay => return Detected::Replay(replay),
    };
    match Invite::parse(&text) {
        Err(InviteError::Foreign | InviteError::Damaged) => {}
        invite => return Detected::Invite(invite),
    }
    let link = clean_link(&text);
    if let Some(code) = fumen::find(&text) {
        let start = FUMEN_PARAMETERS.into_iter().filter_map(|name| link.find(name)).min();
        return Detected::Fumen {
            code,
            parameters: link[start.unwrap_or(link.len())..].to_owned(),
        };
    }
    match link.split_once("#/") {
        Some((_, fragment)) if is_place(fragment) => Detected::Link(fragment.to_owned()),
        _ if replay_error == ReplayError::Foreign => Detected::Text(text),
        _ if Invite::could_be(&link) => Detected::Invite(Err(InviteError::Damaged)),
        _ => Detected::Replay(Err(replay_error)),
    }
}

fn is_place(fragment: &str) -> bool {
    let screen = fragment.split(['/', '?']).next().unwrap_or_default();
    PLACES.iter().any(|place| place.eq_ignore_ascii_case(screen))
}

#[cfg(test)]
mod tests {
    use super::*;

    const REPLAY: &str = include_str!("../../tests/fixtures/release-1/match.fourfall");
    const BACKUP: &str = include_str!("../../tests/fixtures/release-1/backup.json");
    const INVITES: &str = include_str!("../../tests/fixtures/release-1/invite.txt");

    fn kind(bytes: &[u8]) -> String {
        match detect(bytes) {
            Detected::Replay(read) => format!("replay {:?}", read.err()),
            Detected::Backup(read) => format!("backup {:?}", read.err()),
            Detected::Invite(read) => format!("invite {:?}", read.err()),
            Detected::Fumen { code, parameters } => format!("fumen {code}{parameters}"),
            Detected::Link(fragment) => format!("link {fragment}"),
            Detected::Text(text) => format!("text {}", text.trim()),
        }
    }

    #[test]
    fn each_kind_is_known_however_its_file_was_saved() {
        let invite = INVITES.lines().next().unwrap();
        for (text, expected) in [
            (REPLAY, "replay None"),
            (&format!("<https://example.org/#/review/{}?piece=3>", REPLAY.trim()), "replay None"),
            (&REPLAY[..200], "replay Some(Cut)"),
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
}
