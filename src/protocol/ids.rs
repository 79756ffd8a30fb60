//! The two random names that a client makes: a game's, which it shares, and a seat's, which it keeps.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

/// Names a game. Whoever knows it may watch, and may take the seat if that is still open.
#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct GameId(String);

/// Proves the right to a seat. It has no `Display`, and `Debug` hides it, so no log can show it.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct Secret(String);

/// Crockford's base 32. Chat programs cut no such letter from a link, and none looks like another.
fn base32(bytes: &[u8]) -> String {
    const DIGITS: &[u8; 32] = b"0123456789abcdefghjkmnpqrstvwxyz";
    let digits = |five: &[u8]| {
        let bits = five.iter().fold(0, |bits, &byte| bits << 8 | u64::from(byte));
        (0..8).rev().map(move |place| char::from(DIGITS[(bits >> (5 * place) & 31) as usize]))
    };
    bytes.chunks(5).flat_map(digits).collect()
}

fn checked(text: String, what: &str, length: RangeInclusive<usize>) -> Result<String, String> {
    let is_plain = text.bytes().all(|byte| byte.is_ascii_lowercase() || byte.is_ascii_digit());
    if is_plain && length.contains(&text.len()) {
        return Ok(text);
    }
    Err(format!("{what} is {} to {} small letters and digits", length.start(), length.end()))
}

impl GameId {
    /// The bytes must come from the system's secure source.
    pub fn from_random(bytes: [u8; 10]) -> GameId {
        GameId(base32(&bytes))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl TryFrom<String> for GameId {
    type Error = String;

    fn try_from(text: String) -> Result<GameId, String> {
        checked(text, "a game's id", 16..=32).map(GameId)
    }
}

impl FromStr for GameId {
    type Err = String;

    fn from_str(text: &str) -> Result<GameId, String> {
        text.to_owned().try_into()
    }
}

impl fmt::Display for GameId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl Secret {
    /// The bytes must come from the system's secure source.
    pub fn from_random(bytes: [u8; 20]) -> Secret {
        Secret(base32(&bytes))
    }

    pub fn expose(&self) -> &str {
        &self.0
    }
}

impl TryFrom<String> for Secret {
    type Error = String;

    fn try_from(text: String) -> Result<Secret, String> {
        checked(text, "a secret", 32..=64).map(Secret)
    }
}

impl fmt::Debug for Secret {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Secret(..)")
    }
}
