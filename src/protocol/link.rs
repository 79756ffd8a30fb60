//! Where a server is, and the link that invites a friend to it.

use std::fmt;
use std::net::IpAddr;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::GameId;

/// The folder that a server's page is in, as in `https://example.org/chess/`.
///
/// It is read from the page's own address or from what a player types: a file's name, a query and
/// a fragment are dropped. With no scheme it is `https`, but `http` for `localhost` and for an IP
/// address, which seldom have a certificate.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct ServerUrl(String);

impl ServerUrl {
    /// The address of the server's WebSocket.
    pub fn socket(&self) -> String {
        format!("{}ws", self.0.replacen("http", "ws", 1))
    }

    /// The host with its port, to tell a player whom a link will contact.
    pub fn host(&self) -> &str {
        self.0.split('/').nth(2).unwrap_or_default()
    }
}

/// The host of a `host[:port]`, if both are well formed.
fn host_of(authority: &str) -> Option<&str> {
    let (host, port) = match authority.rsplit_once(':') {
        Some((host, port)) if !authority.ends_with(']') => (host, port),
        _ => (authority, "0"),
    };
    port.parse::<u16>().ok().filter(|_| !port.starts_with('+'))?;
    match host.strip_prefix('[') {
        Some(rest) => rest.strip_suffix(']').filter(|ip| ip.parse::<IpAddr>().is_ok()),
        None => {
            let is_plain = |byte: u8| byte.is_ascii_alphanumeric() || b"-._".contains(&byte);
            (!host.is_empty() && host.bytes().all(is_plain)).then_some(host)
        }
    }
}

impl FromStr for ServerUrl {
    type Err = String;

    fn from_str(text: &str) -> Result<ServerUrl, String> {
        let refuse = || "A server's address looks like https://example.org/chess/.".to_owned();
        let text = text.trim().split(['#', '?']).next().unwrap_or_default();
        let (scheme, rest) = text.split_once("://").unwrap_or(("", text));
        let (authority, path) = rest.split_once('/').unwrap_or((rest, ""));
        let authority = authority.to_ascii_lowercase();
        let host = host_of(&authority).ok_or_else(refuse)?;
        let scheme = match scheme.to_ascii_lowercase().as_str() {
            "" if host == "localhost" || host.parse::<IpAddr>().is_ok() => "http",
            "" | "https" => "https",
            "http" => "http",
            _ => return Err(refuse()),
        };
        if !path.bytes().all(|byte| byte.is_ascii_graphic() && !b"\\\"<>`".contains(&byte)) {
            return Err(refuse());
        }
        let last = path.rsplit('/').next().unwrap_or_default();
        let folder = if last.contains('.') { &path[..path.len() - last.len()] } else { path };
        let slash = if folder.is_empty() || folder.ends_with('/') { "" } else { "/" };
        Ok(ServerUrl(format!("{scheme}://{authority}/{folder}{slash}")))
    }
}

impl TryFrom<String> for ServerUrl {
    type Error = String;

    fn try_from(text: String) -> Result<ServerUrl, String> {
        text.parse()
    }
}

impl fmt::Display for ServerUrl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

/// `<page>#join=<game>`. No fetch sends a fragment, so a link's preview learns nothing of the game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Invitation {
    pub server: ServerUrl,
    pub game: GameId,
}

impl FromStr for Invitation {
    type Err = String;

    fn from_str(text: &str) -> Result<Invitation, String> {
        let (page, game) = text
            .trim()
            .split_once("#join=")
            .ok_or("That is no invitation: its link would end in #join= and the game's id.")?;
        let game = game.parse().map_err(|_| "The link is damaged or cut short.")?;
        Ok(Invitation { server: page.parse()?, game })
    }
}

impl fmt::Display for Invitation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}#join={}", self.server, self.game)
    }
}
