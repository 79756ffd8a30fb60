//! Whom a request is from, as the limits count it. An address is never logged, stored or sent.

use std::net::{IpAddr, Ipv6Addr};

use axum::http::HeaderMap;

/// An IPv4 address, or an IPv6 network of 64 bits, as every home has one of those to pick from.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Address(IpAddr);

impl From<IpAddr> for Address {
    fn from(ip: IpAddr) -> Address {
        Address(match ip.to_canonical() {
            IpAddr::V6(ip) => Ipv6Addr::from_bits(ip.to_bits() >> 64 << 64).into(),
            ip => ip,
        })
    }
}

pub fn is_proxy(ip: IpAddr, proxies: &[IpAddr]) -> bool {
    proxies.iter().any(|proxy| proxy.to_canonical() == ip.to_canonical())
}

impl Address {
    /// Walks `X-Forwarded-For` from its end for as long as a trusted proxy wrote it. What stands
    /// before that is the client's own word.
    pub fn of_request(peer: IpAddr, headers: &HeaderMap, proxies: &[IpAddr]) -> Address {
        let lines = headers.get_all("x-forwarded-for").iter().rev();
        let mut hops = lines
            .flat_map(|line| line.as_bytes().rsplit(|&byte| byte == b','))
            .map(|hop| str::from_utf8(hop).ok()?.trim().parse::<IpAddr>().ok());
        let mut client = peer;
        while is_proxy(client, proxies)
            && let Some(Some(hop)) = hops.next()
        {
            client = hop;
        }
        client.into()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn address(text: &str) -> Address {
        text.parse::<IpAddr>().unwrap().into()
    }

    #[test]
    fn only_a_trusted_proxy_is_believed() {
        let proxies = ["127.0.0.1".parse().unwrap(), "10.0.0.1".parse().unwrap()];
        for (peer, forwarded, client) in [
            ("192.0.2.9", "192.0.2.1", "192.0.2.9"),
            ("127.0.0.1", "192.0.2.1", "192.0.2.1"),
            ("::ffff:127.0.0.1", "192.0.2.7, 192.0.2.1", "192.0.2.1"),
            ("127.0.0.1", "192.0.2.7, 192.0.2.1,10.0.0.1", "192.0.2.1"),
            ("127.0.0.1", "192.0.2.7, nonsense", "127.0.0.1"),
        ] {
            let mut headers = HeaderMap::new();
            headers.insert("x-forwarded-for", forwarded.parse().unwrap());
            let found = Address::of_request(peer.parse().unwrap(), &headers, &proxies);
            assert!(found == address(client), "{peer} {forwarded}");
        }
    }

    #[test]
    fn an_ipv6_network_is_one_address() {
        assert!(address("2001:db8::1") == address("2001:db8::ffff:2"));
        assert!(address("2001:db8::1") != address("2001:db8:0:1::1"));
        assert!(address("::ffff:192.0.2.1") != address("::ffff:192.0.2.2"));
    }
}
