//! From a venue to a room: what the player is doing online, and when that changes.

use super::outbox::Outbox;
use super::servers::Servers;
use super::visit::Visit;
use crate::formats::SiteConfig;
use crate::formats::room::PersonId;
use crate::formats::wire::{Happening, Verb, Wire, WireEvent};
use crate::play::meeting::{ByHand, Meeting, Pairing, Problem, QuickMatch, Relayed, Served};
use crate::play::room::{Arrival, Room};
use crate::ui::env::Env;
use crate::ui::out::Out;
use crate::ui::screens::form::Form;
use crate::ui::screens::online::messages::{Commitment, Errand, Scene};
use crate::ui::{Route, Venue};

/// What the player is doing online.
#[derive(Default)]
pub enum Activity {
    /// Choosing, or yet to agree to the servers.
    #[default]
    Idle,
    Seeking(Box<QuickMatch>),
    Visiting(Box<Visit>),
    Stopped(Problem),
}

#[derive(Default)]
pub struct Online {
    pub venue: Venue,
    pub activity: Activity,
    /// `None` until `config.json` has come.
    pub site: Option<SiteConfig>,
    /// Whether the servers are a program's choice, and not a site's. That program has one socket.
    pub is_embedded: bool,
    pub person: PersonId,
    /// Whether this page made the room's link.
    pub is_creator: bool,
    /// Whether a quick match is to be sought as soon as a relay may be used.
    pub wants_quick_match: bool,
    pub is_away: bool,
    pub typed_code: String,
    /// What is wrong with the code or the reply that was typed.
    pub typing_problem: Option<String>,
    pub form: Form,
    pub outbox: Outbox,
}

pub fn entropy<const BYTES: usize>() -> [u8; BYTES] {
    let mut bytes = [0; BYTES];
    getrandom::fill(&mut bytes).expect("the browser has random numbers");
    bytes
}

impl Online {
    pub fn visit(&mut self) -> Option<&mut Visit> {
        if let Activity::Visiting(visit) = &mut self.activity { Some(visit) } else { None }
    }

    pub fn visited(&self) -> Option<&Visit> {
        if let Activity::Visiting(visit) = &self.activity { Some(visit) } else { None }
    }

    pub fn servers<'a>(&'a self, env: &'a Env) -> Option<Servers<'a>> {
        Some(Servers { site: self.site.as_ref()?, env, is_embedded: self.is_embedded })
    }

    pub fn on_event(&mut self, event: &WireEvent, env: &Env) {
        match (event.kind, &mut self.activity) {
            (Happening::Configured, _) => {
                let site = if event.text.is_empty() {
                    Ok(SiteConfig::default())
                } else {
                    SiteConfig::parse(&event.text)
                };
                let complain = |part: &&str| {
                    self.outbox
                        .out
                        .mention(env.strings.format("online.badConfig", &[("part", part)]))
                };
                self.site = Some(site.inspect_err(complain).unwrap_or_default());
            }
            (_, Activity::Seeking(search)) => search.on_event(event, &mut self.outbox.wire),
            (_, Activity::Visiting(visit)) => visit.on_event(event, &mut self.outbox),
            _ => {}
        }
    }

    pub fn advance(&mut self, dt: u32, env: &Env) {
        if let Activity::Idle = self.activity {
            self.activity = self.next_activity(env).unwrap_or_default();
        }
        let ice_servers = self.servers(env).map(|servers| servers.ice()).unwrap_or_default();
        match &mut self.activity {
            Activity::Seeking(search) => {
                search.advance(dt, env.date, &mut self.outbox.wire);
                if let Some(pairing) = search.pairing {
                    self.meet_stranger(pairing, env);
                }
            }
            Activity::Visiting(visit) => {
                visit.meeting.use_servers(ice_servers);
                visit.advance(dt, env, &mut self.outbox);
                self.follow_visit(env);
            }
            Activity::Idle | Activity::Stopped(_) => {}
        }
    }

    /// Ends what the player is doing. Whatever the venue calls for begins with the next tick.
    pub fn stop(&mut self) {
        if let Some(visit) = self.visit() {
            let farewell = visit.farewell();
            self.outbox.wire.extend(farewell);
        }
        self.outbox.wire.push(Wire::bare(Verb::CloseAll, 0));
        self.activity = Activity::Idle;
        self.typing_problem = None;
    }

    pub fn move_to(&mut self, venue: Venue) {
        self.outbox.send(Errand::SetAddress(Route::Online(venue.clone())));
        self.venue = venue;
    }

    /// What the venue calls for, once the servers that it needs may be used.
    fn next_activity(&self, env: &Env) -> Option<Activity> {
        let servers = self.servers(env)?;
        let invite = match &self.venue {
            Venue::Undecided => {
                let relays = Some(servers.relays())
                    .filter(|relays| self.wants_quick_match && !relays.is_empty())?;
                return Some(Activity::Seeking(Box::new(QuickMatch::new(
                    &relays,
                    &entropy::<32>(),
                ))));
            }
            Venue::Room(_) if !servers.has_rooms() => {
                return Some(Activity::Stopped(Problem::NoRooms));
            }
            Venue::Room(name) => {
                return self.visit_to(name, self.is_creator, env).map(Activity::Visiting);
            }
            Venue::Host => None,
            Venue::Guest(code) => Some(code.as_str()),
        };
        let mut room = self.new_room(invite.is_none(), env);
        let meeting = Meeting::ByHand(ByHand::new(invite, servers.ice(), &mut room));
        Some(Activity::Visiting(Box::new(Visit::new(room, meeting, env))))
    }

    fn visit_to(&self, name: &str, is_creator: bool, env: &Env) -> Option<Box<Visit>> {
        let servers = self.servers(env)?;
        let relays = servers.relays();
        let meeting = match &servers.site.servers.signalling {
            Some(server) => Meeting::Served(Served::new(name, server, servers.ice())),
            None if relays.is_empty() => return None,
            None => Meeting::Relayed(Box::new(Relayed::new(
                name,
                &relays,
                servers.ice(),
                &entropy::<32>(),
            ))),
        };
        Some(Box::new(Visit::new(self.new_room(is_creator, env), meeting, env)))
    }

    fn new_room(&self, is_creator: bool, env: &Env) -> Room {
        let mut room = Room::new(Arrival {
            entropy: entropy(),
            person: self.person,
            date: env.date,
            is_creator,
            rules: env.settings.match_rules,
            first_to: env.settings.first_to,
        });
        room.set_away(self.is_away);
        room
    }

    fn meet_stranger(&mut self, pairing: Pairing, env: &Env) {
        self.stop();
        if let Some(mut visit) = self.visit_to(&pairing.code.to_string(), pairing.is_creator, env) {
            visit.awaited_stranger = Some(pairing.code);
            self.activity = Activity::Visiting(visit);
        }
    }

    fn follow_visit(&mut self, env: &Env) {
        let Activity::Visiting(visit) = &mut self.activity else { return };
        let has_company = visit.room.company() > 0;
        let problem = visit.problem();
        if let Some(refusal) = problem.filter(|problem| problem.is_refusal()) {
            self.stop();
            self.activity = Activity::Stopped(refusal);
        } else if let Some(code) = visit.awaited_stranger.take_if(|_| has_company) {
            self.move_to(Venue::Room(code.to_string()));
            self.outbox.out.mention("online.found");
        } else if visit.is_stood_up() {
            if let Some(problem) = problem {
                self.outbox.out.mention(env.strings.of("meeting", problem.into()));
            }
            self.stop();
        } else if has_company && matches!(self.venue, Venue::Guest(_)) {
            // The invite is used up, and a reload must not answer it again.
            self.move_to(Venue::Undecided);
        }
    }

    pub fn set_away(&mut self, is_away: bool, out: &mut Out) {
        self.is_away = is_away;
        if let Some(visit) = self.visit() {
            visit.room.set_away(is_away);
        }
        if is_away {
            out.mention(if self.is_seeking() { "online.stillSeeking" } else { "online.stillIn" });
        }
    }

    pub fn is_seeking(&self) -> bool {
        match &self.activity {
            Activity::Seeking(_) => true,
            Activity::Visiting(visit) => visit.awaited_stranger.is_some(),
            Activity::Idle | Activity::Stopped(_) => false,
        }
    }

    fn scene(&self) -> Scene {
        self.visited().map_or(Scene::Lobby, Visit::scene)
    }

    pub fn scene_has_changed(&self) -> bool {
        !self.outbox.has_shown(&Errand::Scene(self.scene()))
    }

    pub fn show(&mut self, env: &Env) {
        let visit = self.visited();
        let commitment = match visit {
            Some(visit) if visit.room.is_playing() => Commitment::Playing,
            _ if visit.is_some() || self.is_seeking() => Commitment::Present,
            _ => Commitment::None,
        };
        let mut errands = vec![
            Errand::Commitment(commitment),
            Errand::AwaitsReply(visit.is_some_and(Visit::awaits_reply)),
        ];
        // The moment in which a match is joined would be a flash of the lobby.
        if !visit
            .is_some_and(|visit| visit.room.contest().is_some_and(|contest| contest.is_joining()))
        {
            let page =
                visit.and_then(|visit| visit.match_page(env)).unwrap_or_else(|| self.lobby(env));
            let first_seat = visit.map_or(0, |visit| visit.first_seat().0);
            errands.extend([
                Errand::First(first_seat),
                Errand::Show(page.finish()),
                Errand::Scene(self.scene()),
            ]);
        }
        errands.into_iter().for_each(|errand| self.outbox.show(errand));
    }
}
