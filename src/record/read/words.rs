//! The small things that movetext is made of: moves, signs, numbers and scores, as people type them.

use crate::record::Verdict;
use crate::record::glyphs::SIGNS;
use crate::record::verdict::FORFEITS;

/// What may follow a move, or stand alone after it, and says nothing that the position does not.
const NOISE: &[&str] =
    &["+", "#", "e.p.", "e.p", "ep", "checkmate", "check", "mate", "Matt", "matt", ",", "."];

/// Whether this only separates words. The bar is from tables, and the marks for the start and the
/// end of a file are left inside files that were joined.
pub fn is_space(letter: char) -> bool {
    letter.is_whitespace()
        || matches!(letter, '|' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' | '\u{1a}')
}

/// The plain letter that a figurine or a look-alike stands for.
fn plain(letter: char) -> char {
    match letter {
        '♔'..='♟' => b"KQRBNP"[(letter as usize - '♔' as usize) % 6] as char,
        '\u{2010}'..='\u{2015}' | '\u{2212}' => '-',
        '！'..='～' => (letter as u32 - 0xfee0) as u8 as char,
        '×' | 'х' => 'x',
        'О' | 'Ο' => 'O',
        'а' => 'a',
        'с' => 'c',
        'е' => 'e',
        '†' => '+',
        '‡' => '#',
        '…' => '.',
        '⁄' => '/',
        other => other,
    }
}

/// The word that `text` starts with, in plain letters, and its length in `text`.
pub fn word(text: &str) -> (String, usize) {
    let mut word = String::new();
    let mut bracket_ends = 0;
    for (at, letter) in text.char_indices() {
        if letter == '(' && at > 0 {
            // The pieces left behind in `TL(S)a8`, or the new piece in `e8(Q)`.
            let inside = text[at + 1..].chars().take_while(|&it| plain(it).is_ascii_uppercase());
            let close = at + 1 + inside.map(char::len_utf8).sum::<usize>();
            if close > at + 1 && text[close..].starts_with(')') {
                bracket_ends = close + 1;
            }
        }
        let ends = matches!(letter, '{' | '}' | '(' | ')' | '[' | ']' | ';' | '$' | '*');
        if at >= bracket_ends && (ends || is_space(letter)) {
            return (word, at);
        }
        if !matches!(letter, '\u{ad}' | '\u{fe0e}' | '\u{fe0f}') {
            word.push(plain(letter));
        }
    }
    (word, text.len())
}

/// Takes the signs off a word's end, and gives their glyphs in order. Nothing may be left.
pub fn strip_signs(word: &mut String) -> Vec<u8> {
    let mut glyphs = Vec::new();
    if matches!(word.as_str(), "N" | "TN") {
        word.clear();
        glyphs.push(146);
    }
    while !word.ends_with(|letter: char| letter.is_ascii_digit()) {
        let signs = SIGNS.iter().map(|&(sign, glyph)| (sign, Some(glyph)));
        let mut endings = signs.chain(NOISE.iter().map(|&noise| (noise, None)));
        let Some((ending, glyph)) = endings.find(|(ending, _)| word.ends_with(ending)) else {
            break;
        };
        word.truncate(word.len() - ending.len());
        glyphs.extend(glyph);
    }
    glyphs.reverse();
    // Old ways to write a promotion.
    if let [.., b'1' | b'8', b'(', piece, b')'] | [.., b'1' | b'8', b'/', piece @ b'A'..=b'Z'] =
        *word.as_bytes()
    {
        word.truncate(word.rfind(['(', '/']).unwrap_or_default());
        word.extend(['=', piece as char]);
    }
    glyphs
}

/// Whether a word has the look of a move, legal or not.
pub fn is_move(word: &str) -> bool {
    let square = word.as_bytes().windows(2).position(|it| matches!(it, [b'a'..=b'h', b'1'..=b'8']));
    let leads =
        |it: char| it.is_ascii_uppercase() || "abcdefghjknpqrx12345678()-:@КрФЛС".contains(it);
    square.is_some_and(|at| word[..at].chars().all(leads))
        || ["O-O", "0-0", "o-o"].iter().any(|castling| word.starts_with(castling))
        || matches!(word, "--" | "0000" | "Z0")
}

/// Joins the rest of a move that is written with spaces, as `Sb1 - Ba3` is, to its first word.
/// Gives the length that this takes from `after`.
pub fn join(first: &mut String, after: &str) -> usize {
    const LINKS: [char; 3] = ['-', 'x', ':'];
    let next = |from: usize| {
        let rest = after[from..].trim_start_matches(is_space);
        let (word, length) = word(rest);
        (word, after.len() - rest.len() + length)
    };
    let linked = after.trim_start_matches(is_space).starts_with(|it| LINKS.contains(&plain(it)));
    if !(linked || first.ends_with(LINKS)) || first == "--" || !is_move(first) {
        return 0;
    }
    let (mut tail, mut length) = next(0);
    if linked && tail.len() == 1 {
        let (target, end) = next(length);
        (tail, length) = (tail + &target, end);
    }
    let target = tail.strip_prefix(LINKS).unwrap_or(&tail);
    let open = first.trim_end_matches(LINKS).ends_with(|letter: char| letter.is_ascii_digit());
    if !open || !is_move(target) || !target.starts_with(char::is_alphabetic) {
        return 0;
    }
    *first += &tail;
    length
}

/// A move's number.
#[derive(Clone, Copy)]
pub struct Number {
    pub value: u32,
    /// It has the several dots that come before Black's move.
    pub black: bool,
}

/// The move number that `text` starts with, and its length. It may have dots, a bracket or nothing.
pub fn number(text: &str) -> Option<(Number, usize)> {
    let digits = text.bytes().take_while(u8::is_ascii_digit).count();
    let after = &text[digits..];
    if digits == 0 || &text[..digits] == "0000" || after.starts_with(|it| plain(it) == '-') {
        return None;
    }
    let rest = after.trim_start_matches(['.', '…', ' ', '\u{a0}']);
    let dots = &after[..after.len() - rest.len()];
    let black = dots.contains('…') || dots.matches('.').count() > 1;
    let value = text[..digits].parse().unwrap_or(u32::MAX);
    Some((Number { value, black }, text.len() - rest.len()))
}

/// The result that `text` starts with (`None` for `*`), and its length. It can be nothing else.
pub fn score(text: &str) -> Option<(Option<Verdict>, usize)> {
    /// A side's half points, and the text after them.
    fn halves(text: &str) -> Option<(u8, &str)> {
        let forms = [("1/2", 1), ("1⁄2", 1), ("½", 1), ("0.5", 1), ("0,5", 1), ("1", 2), ("0", 0)];
        forms.into_iter().find_map(|(form, halves)| Some((halves, text.strip_prefix(form)?)))
    }
    if text.starts_with('*') {
        return Some((None, 1));
    }
    if !matches!(text.as_bytes().first(), Some(b'0' | b'1' | b'+' | b'-' | 0x80..)) {
        return None;
    }
    let is_plain = |sign: &str| text.starts_with(sign) && sign.contains([':', 'F']);
    if let Some((sign, _)) = FORFEITS.iter().find(|(sign, _)| is_plain(sign)) {
        return Some((Verdict::of_score(sign), sign.len()));
    }
    let gap = |letter: char| letter != '\n' && is_space(letter);
    let (white, after) = halves(text)?;
    let link = after.trim_start_matches(gap);
    let black = link.strip_prefix(|it| matches!(plain(it), '-' | ':'));
    let runs_on = |rest: &str| rest.starts_with(|it: char| it == '-' || it.is_alphanumeric());
    let (black, rest) = match (white, black.and_then(|it| halves(it.trim_start_matches(gap)))) {
        (2, Some((0, rest))) if rest.starts_with('-') => return None,
        (0, Some((0, _))) if !link.starts_with(':') => return None,
        (_, Some((black, rest))) if white + black == 2 || !runs_on(rest) => (black, rest),
        (1, None) if after.chars().next().is_none_or(is_space) => (1, after),
        _ => return None,
    };
    Some((Some(Verdict::of_half_points(white, black)), text.len() - rest.len()))
}

/// The result that `text` starts with, and its length, if that may also be a move or a sign: `0-0`
/// is castling too, and `-/+` Black's advantage.
pub fn doubtful_score(text: &str) -> Option<(Verdict, usize)> {
    if !text.starts_with(|it| matches!(plain(it), '0' | '+' | '-')) {
        return None;
    }
    let signs = text.char_indices().take(8).take_while(|&(_, it)| "0+-:/ ".contains(plain(it)));
    let (at, last) = signs.filter(|&(_, letter)| letter != ' ').last()?;
    let length = at + last.len_utf8();
    Some((Verdict::of_score(&compact(&text[..length]))?, length))
}

fn compact(text: &str) -> String {
    text.chars().filter(|&letter| !is_space(letter)).map(plain).collect()
}

/// The result that a tag's value starts with (`None` for `*`), and whether that is all it says.
pub fn stated_score(value: &str) -> Option<(Option<Verdict>, bool)> {
    match Verdict::of_score(&compact(value)) {
        Some(verdict) => Some((Some(verdict), true)),
        None => score(value.trim()).map(|(score, length)| (score, length == value.trim().len())),
    }
}
