//! The part of the lobby that is about getting together: consent, the ways in, the link, the servers.

use qrcodegen::{QrCode, QrCodeEcc};

use super::actions::OnlineAction;
use super::online::{Activity, Online};
use super::servers::Servers;
use super::visit::Visit;
use crate::engine::RuleSetName;
use crate::formats::host_of;
use crate::formats::room::RoomCode;
use crate::play::meeting::{ByHand, Meeting, Problem, Step};
use crate::ui::env::Env;
use crate::ui::settings::fields;
use crate::ui::{Node, Opponents, Route, Venue};
use crate::view::Strings;

/// The blank modules that a QR code needs around it.
const QUIET_ZONE: i32 = 4;

impl Online {
    pub(super) fn lobby(&self, env: &Env) -> Node {
        let visit = self.visited().filter(|visit| !self.is_seeking() && visit.is_open());
        let page = Node::new("online")
            .attribute("page", "data-in-room", visit.is_some())
            .children(
                "consent",
                self.servers(env).and_then(|servers| consent(&servers, &env.strings)),
            )
            .children("room", visit.map(|visit| visit.room_cards(&self.form, env)));
        self.with_network(self.with_meeting(page, env), env)
    }

    fn by_hand(&self) -> Option<&ByHand> {
        if let Meeting::ByHand(by_hand) = &self.visited()?.meeting { Some(by_hand) } else { None }
    }

    fn problem(&self) -> Option<Problem> {
        match &self.activity {
            Activity::Idle => None,
            Activity::Seeking(search) => search.problem(),
            Activity::Visiting(visit) => visit.problem(),
            Activity::Stopped(problem) => Some(*problem),
        }
    }

    /// What the player is to send to others now, if anything.
    pub(super) fn code_to_pass(&self, env: &Env) -> Option<String> {
        let link = |venue| format!("{}{}", env.browser.address, Route::Online(venue));
        match (self.by_hand(), &self.venue) {
            (Some(ByHand { step: Step::Passing, own: Some(code), is_inviter, .. }), _) => {
                Some(if *is_inviter { link(Venue::Guest(code.text())) } else { code.text() })
            }
            (None, Venue::Room(_)) => {
                self.visited().filter(|visit| visit.is_open()).map(|_| link(self.venue.clone()))
            }
            _ => None,
        }
    }

    fn with_meeting(&self, page: Node, env: &Env) -> Node {
        let code = self.visited().zip(self.code_to_pass(env)).map(|(visit, text)| {
            let short = if let Venue::Room(name) = &self.venue {
                RoomCode::parse(name).filter(|code| code.to_string() == *name)
            } else {
                None
            };
            visit
                .qr_code(text)
                .shown("short", short.is_some())
                .text("letters", short.map(|code| code.to_string()).unwrap_or_default())
        });
        let is_choosing = self.venue == Venue::Undecided
            && matches!(self.activity, Activity::Idle)
            && self.site.is_some();
        let typed = match self.visited() {
            Some(visit) => visit.awaits_reply().then(|| Node::new("reply")),
            None => is_choosing.then(|| Node::new("join")),
        };
        let status = match self.problem() {
            Some(problem) => env.strings.of("meeting", problem.into()),
            None => env.strings.get(self.status_key()).to_owned(),
        };
        page.shown("meeting", self.by_hand().is_none_or(|by_hand| by_hand.step != Step::Connected))
            .text("status", status)
            .attribute("status", "data-error", self.problem().is_some())
            .children("code", code)
            .children("ways", self.ways(env))
            .children(
                "typed",
                typed.map(|node| {
                    node.text("problem", self.typing_problem.clone().unwrap_or_default())
                }),
            )
    }

    /// What is happening, or what to do.
    fn status_key(&self) -> &'static str {
        let Some(visit) = self.visited() else {
            return match self.venue {
                _ if self.is_seeking() => "online.seeking",
                _ if self.site.is_none() => "online.preparing",
                Venue::Undecided if !self.wants_quick_match => "online.about",
                _ => "online.needsConsent",
            };
        };
        match self.by_hand().map(|by_hand| (by_hand.step, by_hand.is_inviter)) {
            Some((Step::Gathering, _)) => "online.preparing",
            Some((Step::Passing, true)) => "online.sendInvite",
            Some((Step::Passing, false)) => "online.sendReply",
            Some((Step::Over, _)) => "online.inviteOver",
            Some(_) => "online.connecting",
            None if self.is_seeking() => "online.connecting",
            None if visit.is_joining() => "online.joining",
            None => "online.sendRoom",
        }
    }

    /// The buttons that lead on from here.
    fn ways(&self, env: &Env) -> Vec<Node> {
        let way = |key, is_primary| {
            let class = if is_primary { "button primary" } else { "button" };
            Node::new("way").attribute("way", "class", class).text("way", env.strings.get(key))
        };
        let invite = |is_primary| {
            way("online.invite", is_primary).leads_to("way", Route::Online(Venue::Host))
        };
        let afresh = |key| way(key, self.problem().is_some()).does("way", OnlineAction::Afresh);
        let Some(servers) = self.servers(env) else { return Vec::new() };
        let quick = servers
            .has_relays()
            .then(|| way("online.quick", false).does("way", OnlineAction::QuickMatch));
        match (self.by_hand().map(|by_hand| (by_hand.step, by_hand.is_inviter)), self.problem()) {
            _ if self.is_seeking() => {
                let bot = Route::Match {
                    opponents: Opponents::CHOSEN_BOT,
                    rules: RuleSetName::Standard,
                    seed: None,
                };
                vec![
                    way("online.botMeanwhile", true).leads_to("way", bot),
                    way("online.stopSeeking", false).does("way", OnlineAction::StopSeeking),
                ]
            }
            (Some((Step::Gathering, _)), _) => Vec::new(),
            (Some((_, true)), _) => vec![afresh("online.freshInvite")],
            (Some((Step::Over, _)), _)
            | (
                _,
                Some(Problem::NoRooms | Problem::Foreign | Problem::Damaged | Problem::NotInvite),
            ) => vec![invite(true)],
            (Some(_), _) => vec![afresh("online.freshReply")],
            (None, Some(problem)) if problem.is_refusal() => vec![afresh("online.retry")],
            (None, Some(Problem::NoRelay | Problem::NoServer)) => vec![invite(false)],
            _ if self.venue == Venue::Undecided => {
                let create = way("online.room", true).does("way", OnlineAction::CreateRoom);
                [create].into_iter().chain(quick).chain([invite(false)]).collect()
            }
            _ => quick.filter(|_| self.wants_quick_match).into_iter().collect(),
        }
    }

    fn with_network(&self, page: Node, env: &Env) -> Node {
        let servers = self.servers(env);
        let ice = servers.as_ref().map(Servers::ice).unwrap_or_default();
        let relays = servers.as_ref().map(Servers::relays).unwrap_or_default();
        let hosts: Vec<String> = relays
            .iter()
            .chain(ice.iter().map(|server| &server.url))
            .map(|address| host_of(address))
            .collect();
        let lacks_stun = ice.is_empty()
            && servers.as_ref().is_some_and(|servers| servers.unagreed_ice().is_empty());
        page.shown("no-stun", lacks_stun)
            .shown("servers", !hosts.is_empty())
            .text(
                "servers",
                env.strings.format("online.servers", &[("servers", &hosts.join(", "))]),
            )
            .shown(
                "withdraw",
                servers.is_some_and(|servers| servers.agreed_hosts().next().is_some()),
            )
            .children("own", [self.form.section(&fields::ONLINE, None, env)])
    }
}

/// The question, if any of the site's servers has yet to be agreed to.
fn consent(servers: &Servers, strings: &Strings) -> Option<Node> {
    let mut card = Node::new("consent");
    let relays = servers.unagreed_relays();
    let ice = servers.unagreed_ice();
    for (slot, key, hosts) in
        [("relays", "online.consentRelays", &relays), ("ice", "online.consentIce", &ice)]
    {
        card = card
            .shown(slot, !hosts.is_empty())
            .text(slot, strings.format(key, &[("hosts", &hosts.join(", "))]));
    }
    (relays.len() + ice.len() > 0).then_some(card)
}

impl Visit {
    /// Whether there is a room to show, and not only a way to one.
    fn is_open(&self) -> bool {
        match &self.meeting {
            Meeting::ByHand(by_hand) => by_hand.step == Step::Connected,
            _ => !self.is_joining(),
        }
    }

    /// A text to copy, with its QR code unless it is too long for one.
    fn qr_code(&self, text: String) -> Node {
        let mut latest = self.qr.borrow_mut();
        latest.take_if(|(shown, _)| *shown != text);
        latest.get_or_insert_with(|| (text.clone(), draw_code(&text))).1.clone()
    }
}

fn draw_code(text: &str) -> Node {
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
