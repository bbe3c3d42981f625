//! The page before a match: the way to meet, the players, and the servers.

use qrcodegen::{QrCode, QrCodeEcc};

use super::OnlineScreen;
use crate::app::context::Context;
use crate::app::meeting::Step;
use crate::app::settings::fields;
use crate::app::{Node, Venue};
use crate::formats::peer::MOST_WINS;
use crate::play::online::Session;
use crate::view::Strings;

/// The blank modules that a QR code needs around it.
const QUIET_ZONE: i32 = 4;

impl OnlineScreen {
    pub(super) fn awaits_reply(&self) -> bool {
        self.meeting.venue == Venue::Host && matches!(self.meeting.step, Step::Passing(_))
    }

    pub(super) fn lobby(&self, context: &Context) -> Node {
        let (meeting, strings) = (&self.meeting, &context.strings);
        let is_connected = meeting.step == Step::Connected;
        let is_open = is_connected || meeting.step == Step::Waiting || meeting.is_pairing();
        let lobby = self.session.as_ref().map(Session::lobby);
        let (first_to, is_ready) =
            lobby.map_or(self.wishes, |lobby| (lobby.first_to, lobby.readiness()[0]));
        let is_fixed = is_ready || lobby.is_some_and(|lobby| lobby.readiness()[1]);
        let rounds = (1..=MOST_WINS).filter(|&wins| wins == first_to || !is_fixed);
        let problem = self.reply_problem.map_or("", |key| strings.get(key));
        let servers: Vec<String> =
            meeting.servers(context).into_iter().map(|server| server.url).collect();
        let ways = self.ways().into_iter().map(|(action, label, is_first)| {
            let class = if is_first { "button primary" } else { "button" };
            Node::new("way")
                .attribute("way", "data-do", action)
                .attribute("way", "class", class)
                .text("way", strings.get(label))
        });
        Node::new("online")
            .shown("meeting", !is_connected)
            .text("status", strings.get(self.status()))
            .attribute("status", "data-error", matches!(meeting.step, Step::Failed(_)))
            .children(
                "code",
                meeting.code(context).filter(|_| !meeting.is_pairing()).map(|text| code(&text)),
            )
            .children(
                "reply",
                self.awaits_reply().then(|| Node::new("reply").text("problem", problem)),
            )
            .children("ways", ways)
            .shown("players", is_open)
            .children("name", [self.form.row(&fields::NAME, context)])
            .children("rounds", rounds.map(|wins| Node::option(wins, wins.to_string())))
            .value("rounds", first_to)
            .text("presence", presence(self.session.as_ref(), is_ready, strings))
            .attribute("ready", "aria-disabled", is_ready)
            .shown("network", !is_connected)
            .text(
                "servers",
                strings.fill(
                    if servers.is_empty() { "online.localOnly" } else { "online.servers" },
                    &[&servers.join(", ")],
                ),
            )
            .shown("stun", servers.is_empty())
            .children("own", [self.form.section(&fields::ONLINE, None, context)])
    }

    /// The key of the text that says what is happening, or what to do.
    fn status(&self) -> &'static str {
        match self.meeting.step {
            _ if self.meeting.is_pairing() => "online.connecting",
            Step::Loading | Step::Gathering(_) => "online.preparing",
            Step::Choosing => "online.about",
            Step::Joining => "online.joining",
            Step::Waiting => "online.sendRoom",
            Step::Passing(_) if self.meeting.is_host => "online.sendInvite",
            Step::Passing(_) => "online.sendReply",
            Step::Connecting | Step::Connected => "online.connecting",
            Step::Over => "online.lost",
            Step::Failed(problem) => problem,
        }
    }

    /// Each button's action, the key of its text, and whether it is the one to press.
    fn ways(&self) -> Vec<(&'static str, &'static str, bool)> {
        let (meeting, invite) = (&self.meeting, ("go:#/invite", "online.invite", true));
        let is_stuck = matches!(meeting.step, Step::Failed(_) | Step::Over);
        match (&meeting.venue, &meeting.step) {
            (_, Step::Loading | Step::Gathering(_) | Step::Joining) => Vec::new(),
            (Venue::Undecided, _) if meeting.config.signalling.is_some() => {
                vec![("room", "online.room", true), (invite.0, invite.1, false)]
            }
            (Venue::Undecided, _) => vec![invite],
            (Venue::Host, _) => vec![("fresh", "online.freshInvite", is_stuck)],
            (
                Venue::Guest(_),
                Step::Passing(_)
                | Step::Failed("meeting.noRoute" | "meeting.noAddress" | "meeting.refused"),
            ) => {
                vec![("fresh", "online.freshReply", is_stuck)]
            }
            (Venue::Guest(_), _) | (_, Step::Failed("meeting.noRooms")) => vec![invite],
            (Venue::Room(_), _) => vec![("fresh", "online.retry", is_stuck)],
        }
    }
}

fn presence(session: Option<&Session>, is_ready: bool, strings: &Strings) -> String {
    let Some(session) = session.filter(|session| !session.lobby().names[1].is_empty()) else {
        return if is_ready {
            strings.fill("online.waiting", &[strings.get("online.opponent")])
        } else {
            String::new()
        };
    };
    let lobby = session.lobby();
    let key = match (lobby.mismatch, lobby.readiness()) {
        (Some([own, other]), _) => {
            return strings.fill("online.mismatch", &[&own.to_string(), &other.to_string()]);
        }
        (_, [_, true]) => "online.isReady",
        (_, [true, _]) => "online.waiting",
        _ => "online.notReady",
    };
    strings.fill(key, &[&lobby.names[1]])
}

/// A text to copy, with its QR code unless it is too long for one.
fn code(text: &str) -> Node {
    let qr = QrCode::encode_text(text, QrCodeEcc::Low).ok();
    let size = qr.as_ref().map_or(0, QrCode::size);
    let modules = (0..size * size).map(|index| (index % size, index / size));
    let dark = modules.filter(|&(x, y)| qr.as_ref().is_some_and(|qr| qr.get_module(x, y)));
    let side = size + 2 * QUIET_ZONE;
    Node::new("code")
        .shown("qr", qr.is_some())
        .attribute("qr", "viewBox", format!("-{QUIET_ZONE} -{QUIET_ZONE} {side} {side}"))
        .attribute(
            "modules",
            "d",
            dark.map(|(x, y)| format!("M{x} {y}h1v1h-1z")).collect::<String>(),
        )
        .value("text", text)
}
