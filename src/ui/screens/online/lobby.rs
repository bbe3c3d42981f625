//! The page before a match: the way to meet, the players, and the servers.

use qrcodegen::{QrCode, QrCodeEcc};

use super::OnlineScreen;
use super::actions::OnlineAction;
use crate::engine::RuleSetName;
use crate::formats::peer::MOST_WINS;
use crate::play::online::Lobby;
use crate::ui::env::Env;
use crate::ui::meeting::{Meeting, Problem, Step};
use crate::ui::settings::fields;
use crate::ui::{Node, Route, Venue};
use crate::view::Strings;

/// The blank modules that a QR code needs around it.
const QUIET_ZONE: i32 = 4;

impl OnlineScreen {
    pub(super) fn awaits_reply(&self) -> bool {
        self.meeting.venue == Venue::Host && matches!(self.meeting.step, Step::Passing(_))
    }

    pub(super) fn lobby(&self, env: &Env) -> Node {
        let page = self.with_meeting(Node::new("online"), env);
        self.with_network(self.with_players(page, env), env)
    }

    fn with_meeting(&self, page: Node, env: &Env) -> Node {
        let meeting = &self.meeting;
        let code = meeting.code(env).filter(|_| !meeting.is_pairing());
        let problem = self.reply_problem.map(|problem| problem.words(&env.strings));
        let reply = Node::new("reply").text("problem", problem.unwrap_or_default());
        page.shown("meeting", meeting.step != Step::Connected)
            .text("status", status(meeting, &env.strings))
            .attribute("status", "data-error", matches!(meeting.step, Step::Failed(_)))
            .children("code", code.as_deref().map(code_to_pass))
            .children("reply", self.awaits_reply().then_some(reply))
            .children("ways", ways(meeting, &env.strings))
    }

    fn with_players(&self, page: Node, env: &Env) -> Node {
        let is_open = matches!(self.meeting.step, Step::Connected | Step::Waiting)
            || self.meeting.is_pairing();
        let lobby = self.session.as_ref().map(|session| session.lobby());
        let first_to = lobby.map_or(self.wishes.first_to, |lobby| lobby.first_to);
        let [is_ready, is_rival_ready] =
            lobby.map_or([self.wishes.is_ready, false], Lobby::readiness);
        let is_fixed = is_ready || is_rival_ready;
        let rounds = (1..=MOST_WINS).filter(|&wins| wins == first_to || !is_fixed);
        let rules = lobby.map_or(self.wishes.rules, Lobby::rules);
        let is_outdated = lobby.is_some_and(Lobby::is_peer_outdated);
        let sets = RuleSetName::FOR_MATCHES
            .iter()
            .filter(|&&set| set == rules || !(is_fixed || is_outdated));
        page.shown("players", is_open)
            .children(
                "rules",
                sets.map(|set| Node::option(set, env.strings.of("option", set.name()))),
            )
            .value("rules", rules)
            .shown("outdated", is_outdated)
            .children("name", [self.form.row(&fields::NAME, env)])
            .children("rounds", rounds.map(|wins| Node::option(wins, wins.to_string())))
            .value("rounds", first_to)
            .text("presence", presence(lobby, is_ready, &env.strings))
            .attribute("ready", "aria-disabled", is_ready)
    }

    fn with_network(&self, page: Node, env: &Env) -> Node {
        let servers: Vec<String> =
            self.meeting.servers().into_iter().map(|server| server.url).collect();
        let about = if servers.is_empty() { "online.localOnly" } else { "online.servers" };
        page.shown("network", self.meeting.step != Step::Connected)
            .text("servers", env.strings.format(about, &[("servers", &servers.join(", "))]))
            .shown("stun", servers.is_empty())
            .children("own", [self.form.section(&fields::ONLINE, None, env)])
    }
}

/// What is happening, or what to do.
fn status(meeting: &Meeting, strings: &Strings) -> String {
    let key = match meeting.step {
        _ if meeting.is_pairing() => "online.connecting",
        Step::Loading | Step::Gathering(_) => "online.preparing",
        Step::Choosing => "online.about",
        Step::Joining => "online.joining",
        Step::Waiting => "online.sendRoom",
        Step::Passing(_) if meeting.is_host => "online.sendInvite",
        Step::Passing(_) => "online.sendReply",
        Step::Connecting | Step::Connected => "online.connecting",
        Step::Over => "online.lost",
        Step::Failed(problem) => return problem.words(strings),
    };
    strings.get(key).to_owned()
}

/// The buttons that lead on from here.
fn ways(meeting: &Meeting, strings: &Strings) -> Vec<Node> {
    const PLAIN: &str = "button";
    const PRIMARY: &str = "button primary";
    let way = |key, class| {
        Node::new("way").attribute("way", "class", class).text("way", strings.get(key))
    };
    let invite = |class| way("online.invite", class).leads_to("way", Route::Online(Venue::Host));
    let is_stuck = matches!(meeting.step, Step::Failed(_) | Step::Over);
    let afresh =
        |key| way(key, if is_stuck { PRIMARY } else { PLAIN }).does("way", OnlineAction::Afresh);
    match (&meeting.venue, &meeting.step) {
        (_, Step::Loading | Step::Gathering(_) | Step::Joining) => Vec::new(),
        (Venue::Undecided, _) if meeting.config.signalling.is_some() => {
            vec![way("online.room", PRIMARY).does("way", OnlineAction::OpenRoom), invite(PLAIN)]
        }
        (Venue::Host, _) => vec![afresh("online.freshInvite")],
        (
            Venue::Guest(_),
            Step::Passing(_)
            | Step::Failed(Problem::NoRoute | Problem::NoAddress | Problem::Refused),
        ) => vec![afresh("online.freshReply")],
        (Venue::Undecided | Venue::Guest(_), _) | (_, Step::Failed(Problem::NoRooms)) => {
            vec![invite(PRIMARY)]
        }
        (Venue::Room(_), _) => vec![afresh("online.retry")],
    }
}

/// Who is there, and who is waiting for whom.
fn presence(lobby: Option<&Lobby>, is_ready: bool, strings: &Strings) -> String {
    let Some(lobby) = lobby.filter(|lobby| !lobby.names[1].is_empty()) else {
        let waiting =
            strings.format("online.waiting", &[("name", &strings.get("online.opponent"))]);
        return if is_ready { waiting } else { String::new() };
    };
    match lobby.mismatch {
        Some([own, other]) if own == other => return strings.get("online.otherRules").to_owned(),
        Some([own, other]) => {
            return strings.format("online.mismatch", &[("own", &own), ("other", &other)]);
        }
        None => {}
    }
    let key = match lobby.readiness() {
        [_, true] => "online.isReady",
        [true, false] => "online.waiting",
        [false, false] => "online.notReady",
    };
    strings.format(key, &[("name", &lobby.names[1])])
}

/// A text to copy, with its QR code unless it is too long for one.
fn code_to_pass(text: &str) -> Node {
    let qr = QrCode::encode_binary(text.as_bytes(), QrCodeEcc::Low).ok();
    let size = qr.as_ref().map_or(0, QrCode::size);
    let modules = (0..size * size).map(|index| (index % size, index / size));
    let dark = modules.filter(|&(x, y)| qr.as_ref().is_some_and(|qr| qr.get_module(x, y)));
    let path: String = dark.map(|(x, y)| format!("M{x} {y}h1v1h-1z")).collect();
    let side = size + 2 * QUIET_ZONE;
    Node::new("code")
        .shown("qr", qr.is_some())
        .attribute("qr", "viewBox", format!("-{QUIET_ZONE} -{QUIET_ZONE} {side} {side}"))
        .attribute("modules", "d", path)
        .value("text", text)
}
