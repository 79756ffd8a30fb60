//! Games as links. `docs/browser.md` gives the formats.
//!
//! A shared game is in the fragment, which a browser sends to no server.

#[cfg(test)]
mod tests;

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD as BASE64;
use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};
use percent_encoding::percent_decode_str;

use crate::protocol::Invitation;
use crate::record::{self, NewGame, Record, Seat};
use crate::rules::ByColor;

const VERSION: u32 = 1;
/// The most letters in a link. Every browser takes this many.
const LONGEST: usize = 32_000;
/// The most text that a link may unpack to.
const MAX_BYTES: usize = 256 << 10;
/// Stands before the fragment when no page is known. Any Stackmate opens such a link when it is pasted.
const NO_PAGE: &str = "stackmate:";
/// What a link takes with it from the sentence that it stood in.
const PUNCTUATION: [char; 4] = ['.', ',', ')', '>'];
const DAMAGED: &str = "This link is damaged. It may have been cut short; ask for it again.";

#[derive(Clone, Debug)]
pub enum Link {
    /// A game to start, from the query.
    New(Record),
    Shared(Record),
    Invitation(Invitation),
}

impl Link {
    /// Whether a text begins with an address.
    pub fn is_address(text: &str) -> bool {
        let text = text.trim();
        let is_scheme = |scheme: &&str| {
            text.get(..scheme.len()).is_some_and(|it| it.eq_ignore_ascii_case(scheme))
        };
        ["https://", "http://", NO_PAGE].iter().any(is_scheme)
    }

    /// `None` for an address that asks for no game.
    pub fn read(address: &str) -> Result<Option<Link>, String> {
        if address.len() > LONGEST {
            return Err(format!("This link is too long: the limit is {LONGEST} letters."));
        }
        let (page, fragment) = address.trim().split_once('#').unwrap_or((address.trim(), ""));
        if let Some(packed) = fragment.strip_prefix("game=") {
            return unpack(packed).map(Link::Shared).map(Some);
        }
        if fragment.starts_with("join=") {
            return address
                .trim()
                .trim_end_matches(PUNCTUATION)
                .parse()
                .map(Link::Invitation)
                .map(Some);
        }
        let query = page.split_once('?').map_or("", |(_, query)| query);
        let started =
            new_game(query).map_err(|cause| format!("This link starts no game: {cause}."));
        Ok(started?.map(Link::New))
    }
}

/// A link to a page that opens this game. Nothing about the sender's devices or ratings is in it.
pub fn share(page: Option<&str>, record: &Record) -> Result<String, String> {
    let text = record::write_compact(&for_strangers(record.clone()));
    let packed = BASE64.encode(compress_to_vec_zlib(text.as_bytes(), 9));
    let link = format!("{}#game={VERSION}.{packed}", page.unwrap_or(NO_PAGE));
    match link.len() <= LONGEST && text.len() <= MAX_BYTES {
        true => Ok(link),
        false => Err("This game is too long for a link. Save it as a file instead.".to_owned()),
    }
}

/// A game that goes on by links has no clock, as nobody could keep it.
fn for_strangers(mut record: Record) -> Record {
    let goes_on = record.result().is_none() && !record.is_study;
    for seat in &mut record.seats.0 {
        seat.device = None;
        if goes_on {
            *seat = Seat { control: None, time_left: None, ..seat.clone() };
        }
    }
    crate::session::Session::unrate(&mut record);
    record
}

fn unpack(packed: &str) -> Result<Record, String> {
    let (version, data) = packed.split_once('.').ok_or(DAMAGED)?;
    if version.parse::<u32>().map_err(|_| DAMAGED)? > VERSION {
        return Err("This link is from a newer Stackmate. Update yours to open it.".to_owned());
    }
    // Mail breaks long lines.
    let data: String = data.split_whitespace().collect();
    let bytes = BASE64.decode(data.trim_end_matches(PUNCTUATION)).map_err(|_| DAMAGED)?;
    let text = decompress_to_vec_zlib_with_limit(&bytes, MAX_BYTES).map_err(|error| match error
        .status
    {
        TINFLStatus::HasMoreOutput => {
            format!("This link holds too much: the limit is {} KiB.", MAX_BYTES >> 10)
        }
        _ => DAMAGED.to_owned(),
    })?;
    let read = record::read_stored(&text);
    read.map(for_strangers)
        .map_err(|error| format!("The game in this link cannot be read: {error}"))
}

/// Other keys are left alone, as sites add their own to links.
fn new_game(query: &str) -> Result<Option<Record>, String> {
    let value = |key: &str| {
        let found = query.split('&').find_map(|pair| pair.strip_prefix(key)?.strip_prefix('='))?;
        // A plus is a space in a query, except in a clock, where people type it as it is.
        let found = if key == "clock" { found.to_owned() } else { found.replace('+', " ") };
        Some(percent_decode_str(&found).decode_utf8_lossy().into_owned())
    };
    let values = ["game", "position", "white", "black", "clock"].map(value);
    if values.iter().all(Option::is_none) {
        return Ok(None);
    }
    let [game, position, white, black, clock] = values.each_ref().map(Option::as_deref);
    let game = NewGame { game, position, players: ByColor([white, black]), clock };
    game.record(&mut fastrand::Rng::new()).map(Some)
}
