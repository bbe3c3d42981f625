//! Which of the site's servers may be contacted: those on its own host, and those agreed to.

use crate::formats::{IceServer, SiteConfig, host_of};
use crate::ui::env::Env;
use crate::ui::settings::fields;

pub struct Servers<'a> {
    pub site: &'a SiteConfig,
    pub env: &'a Env,
    pub is_embedded: bool,
}

impl Servers<'_> {
    pub fn agreed_hosts(&self) -> impl Iterator<Item = &str> {
        self.env.settings.text(&fields::AGREED_HOSTS).split_whitespace()
    }

    fn allows(&self, address: &str) -> bool {
        let host = host_of(address);
        self.is_embedded
            || host == host_of(&self.env.browser.address)
            || self.agreed_hosts().any(|agreed| agreed == host)
    }

    fn hosts_to_ask_about<'a>(&self, addresses: impl Iterator<Item = &'a String>) -> Vec<String> {
        let mut hosts = Vec::new();
        for host in
            addresses.filter(|address| !self.allows(address)).map(|address| host_of(address))
        {
            if !hosts.contains(&host) {
                hosts.push(host);
            }
        }
        hosts
    }

    pub fn unagreed_relays(&self) -> Vec<String> {
        self.hosts_to_ask_about(self.site.relays.iter())
    }

    pub fn unagreed_ice(&self) -> Vec<String> {
        self.hosts_to_ask_about(self.site.servers.ice_servers.iter().map(|server| &server.url))
    }

    pub fn has_relays(&self) -> bool {
        !self.site.relays.is_empty() && !self.is_embedded
    }

    pub fn has_rooms(&self) -> bool {
        self.has_relays() || self.site.servers.signalling.is_some()
    }

    pub fn relays(&self) -> Vec<String> {
        self.site
            .relays
            .iter()
            .filter(|relay| self.has_relays() && self.allows(relay))
            .cloned()
            .collect()
    }

    /// The site's, and then the player's own.
    pub fn ice(&self) -> Vec<IceServer> {
        let settings = &self.env.settings;
        let own = IceServer::list(
            &settings.ice_servers,
            settings.turn_user.trim(),
            settings.turn_password.trim(),
        );
        let site = self.site.servers.ice_servers.iter().filter(|server| self.allows(&server.url));
        site.cloned().chain(own.unwrap_or_default()).collect()
    }
}
