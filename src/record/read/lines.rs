//! What a line can be other than movetext: a tag, a score sheet's heading, or prose.

use super::words::{is_move, is_space, number, score, strip_signs, word};

const QUOTES: [char; 7] = ['"', '“', '”', '„', '\'', '‘', '’'];

/// The headings of score sheets, each with the tag that it stands for.
const HEADINGS: [(&str, &str); 10] = [
    ("Variant", "Variant"),
    ("Title", "Event"),
    ("White", "White"),
    ("Black", "Black"),
    ("Date", "Date"),
    ("Reason", "Reason"),
    ("Position", "FEN"),
    ("Result", "Result"),
    ("Event", "Event"),
    ("FEN", "FEN"),
];

/// Whether `text` starts with a bracket and a tag's name.
pub fn opens_tag(text: &str) -> bool {
    let name =
        text.strip_prefix('[').map(|inside| inside.trim_start_matches([' ', '\t', '\u{a0}']));
    name.is_some_and(|name| name.starts_with(|letter: char| letter.is_ascii_alphabetic()))
}

/// The name, value and length of the tag that a line opens with. Quotes and the closing bracket
/// may be missing, and quotes inside the value need no backslash.
pub fn tag(line: &str) -> (String, String, usize) {
    let inside = line[1..].trim_start();
    let after = inside.trim_start_matches(|it: char| it.is_ascii_alphanumeric() || it == '_');
    let name = &inside[..inside.len() - after.len()];
    let value = after.trim_start_matches(|it| is_space(it) || it == ':' || it == '=');
    let (value, rest) = value.strip_prefix('"').and_then(quoted).unwrap_or_else(|| {
        let (value, rest) = value.split_once(']').unwrap_or((value, ""));
        (value.trim().trim_matches(QUOTES).to_owned(), rest)
    });
    (name.to_owned(), value, line.len() - rest.len())
}

/// The value up to the quote that a bracket follows, and the text after that bracket.
fn quoted(text: &str) -> Option<(String, &str)> {
    let mut value = String::new();
    let mut letters = text.chars();
    while let Some(letter) = letters.next() {
        match letter {
            '\\' if letters.as_str().starts_with(['"', '\\']) => value.extend(letters.next()),
            '"' => match letters.as_str().trim_start().strip_prefix(']') {
                Some(rest) => return Some((value, rest)),
                // The quote opens the next tag's value, so this one's was never closed.
                None if value.trim_end().trim_end_matches(char::is_alphanumeric).ends_with('[') => {
                    return None;
                }
                None => value.push(letter),
            },
            _ => value.push(letter),
        }
    }
    None
}

/// The tag and value of a heading such as `White: Ann`.
pub fn heading(line: &str) -> Option<(&'static str, &str)> {
    let (label, value) = line.split_once(':')?;
    let known = HEADINGS.iter().find(|(known, _)| known.eq_ignore_ascii_case(label.trim_end()))?;
    Some((known.1, value.trim()))
}

/// The spec, if it has one, and the position text of a line that gives a position.
pub fn position(line: &str) -> Option<(Option<&str>, &str)> {
    let is_placement = |word: &&str| {
        word.matches('/').count() >= 6
            && !word.starts_with('/')
            && word.chars().all(|letter| letter.is_alphanumeric() || "()/".contains(letter))
    };
    let placement = line.split_whitespace().take(4).find(is_placement)?;
    let (label, text) = line.split_at(line.find(placement)?);
    let label = label.trim();
    if label.contains(['{', '[', ';']) || number(label).is_some() {
        return None;
    }
    let is_heading = HEADINGS.iter().any(|(known, _)| known.eq_ignore_ascii_case(label));
    let is_spec = !(label.is_empty() || label.ends_with(':') || label.contains(' ') || is_heading);
    Some((is_spec.then_some(label), text.trim()))
}

/// Whether a game is over where `text` starts: after any comment, nothing or another game follows.
pub fn is_end_of_game(text: &str) -> bool {
    let text = text.trim_start_matches(is_space);
    let uncommented = text.strip_prefix('{').and_then(|text| text.split_once('}'));
    let text = uncommented.map_or(text, |(_, after)| after.trim_start_matches(is_space));
    let start = &text[..text.floor_char_boundary(20)];
    let starts_again = number(text).is_some_and(|(number, _)| number.value == 1 && !number.black);
    text.is_empty()
        || opens_tag(text)
        || heading(start).is_some()
        || starts_again && score(text).is_none()
}

/// A line's words, without the move numbers before them.
fn words(line: &str) -> impl Iterator<Item = String> {
    let parts = line.split(|letter| is_space(letter) || letter == '(');
    let bare = parts.map(|part| &part[number(part).map_or(0, |(_, length)| length)..]);
    bare.map(|part| word(part.trim_start_matches(['.', '…'])).0).filter(|word| !word.is_empty())
}

fn is_plain_word(word: &str) -> bool {
    word.split(|letter: char| !letter.is_alphabetic())
        .any(|run| run.chars().count() >= 4 || !run.is_ascii())
}

/// Whether a line that stands before a game's moves is a title or the like.
pub fn is_title(line: &str) -> bool {
    if let Some((_, length)) = score(line) {
        // A row of stars, a bullet or a time of day is no result.
        return !line[length..].trim_start().chars().next().is_none_or(|it| "{[(".contains(it));
    }
    if number(line).is_some_and(|(_, length)| line[length..].starts_with(['{', '$'])) {
        return false;
    }
    let mut words = words(line);
    let Some(first) = words.next() else { return true };
    let numbered = number(line).is_some_and(|(number, _)| number.value < 1000);
    let slip = first.starts_with(char::is_alphabetic) && !is_plain_word(&first);
    !(is_move(&first) || numbered && (slip || words.any(|word| is_move(&word))))
}

/// Whether a line among a game's moves is prose, or a rule drawn across the page.
pub fn is_prose(line: &str) -> bool {
    if number(line).is_some() || score(line).is_some() || line.contains(['{', '}', '[', ';', '*']) {
        return false;
    }
    let rule = line.trim().len() > 3 && line.trim().chars().all(|it| "-=_".contains(it));
    let said = |mut word: String| {
        strip_signs(&mut word);
        is_plain_word(&word)
    };
    rule || !words(line).any(|word| is_move(&word)) && words(line).any(said)
}
