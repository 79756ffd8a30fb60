//! Which pages may open a socket. Browsers let any page try, and say which it is in `Origin`.

use std::net::IpAddr;
use std::str::FromStr;

use axum::http::{HeaderMap, Uri, header};

/// A site: its scheme, host and port, as a browser writes them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Origin {
    is_secure: bool,
    host: String,
    /// None for the scheme's own.
    port: Option<u16>,
}

impl FromStr for Origin {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Origin, &'static str> {
        const HINT: &str =
            "an origin has a scheme and a host and no path, as in https://example.org";
        let uri: Uri = text.to_ascii_lowercase().parse().map_err(|_| HINT)?;
        let (is_secure, usual_port) = match uri.scheme_str() {
            Some("http") => (false, 80),
            Some("https") => (true, 443),
            _ => return Err(HINT),
        };
        let host = uri.host().filter(|_| uri.path() == "/").ok_or(HINT)?.to_owned();
        Ok(Origin { is_secure, host, port: uri.port_u16().filter(|&port| port != usual_port) })
    }
}

impl Origin {
    fn is_of_host(&self, host: &str) -> bool {
        let scheme = if self.is_secure { "https" } else { "http" };
        format!("{scheme}://{host}").parse().as_ref() == Ok(self)
    }

    fn is_local(&self) -> bool {
        self.host == "localhost" || self.host.trim_matches(['[', ']']).parse::<IpAddr>().is_ok()
    }
}

/// Whether a request is from no page at all, from one of this server's, or from an allowed site's.
///
/// `is_private` says that nothing outside this machine should reach us. A page then counts as ours
/// only under a local name, since any site can point its own name here (DNS rebinding).
pub fn is_allowed(headers: &HeaderMap, allowed: &[Origin], is_private: bool) -> bool {
    let Some(origin) = headers.get(header::ORIGIN) else { return true };
    let Some(origin) = origin.to_str().ok().and_then(|text| text.parse::<Origin>().ok()) else {
        return false;
    };
    let host = headers.get(header::HOST).and_then(|host| host.to_str().ok());
    let is_ours = host.is_some_and(|host| origin.is_of_host(host));
    allowed.contains(&origin) || is_ours && (origin.is_local() || !is_private)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_our_pages_and_allowed_ones_may_connect() {
        let allowed = ["https://Friend.example:443/".parse().unwrap()];
        for (origin, host, is_private, expected) in [
            ("http://localhost:8080", "localhost:8080", true, true),
            ("http://[::1]:8080", "[::1]:8080", true, true),
            ("http://localhost:3000", "localhost:8080", true, false),
            ("https://chess.example", "chess.example", false, true),
            ("https://chess.example", "chess.example:443", false, true),
            ("https://chess.example", "chess.example", true, false),
            ("https://other.example", "chess.example", false, false),
            ("https://friend.example", "chess.example", true, true),
            ("http://friend.example", "chess.example", false, false),
            ("null", "chess.example", false, false),
        ] {
            let mut headers = HeaderMap::new();
            headers.insert(header::ORIGIN, origin.parse().unwrap());
            headers.insert(header::HOST, host.parse().unwrap());
            assert_eq!(is_allowed(&headers, &allowed, is_private), expected, "{origin} at {host}");
        }
        assert!("https://friend.example/chess".parse::<Origin>().is_err());
    }
}
