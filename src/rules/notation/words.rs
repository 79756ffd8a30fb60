//! Cleans up moves as people type them.

/// What may follow a move without changing it.
const ENDINGS: [&str; 9] = ["+", "#", "!", "?", "e.p.", "e.p", "Matt", "matt", "mate"];

/// A move without its spaces, its signs for check and merit, or typographic dashes.
pub fn bare(text: &str) -> String {
    let plain = |letter: char| match letter {
        '\u{2010}'..='\u{2015}' | '\u{2212}' => '-',
        '×' => 'x',
        other => other,
    };
    let mut text: String =
        text.chars().filter(|letter| !letter.is_whitespace()).map(plain).collect();
    while let Some(shorter) = ENDINGS.iter().find_map(|ending| text.strip_suffix(ending)) {
        text.truncate(shorter.len());
    }
    text
}

/// Whether a bare move is one of the ways to write a pass or a null move.
pub fn is_pass(text: &str) -> bool {
    matches!(text, "--" | "0000" | "Z0" | "@@@@" | "pass" | "null")
}

/// Splits moves at spaces, but keeps together one that is written with spaces, as `Sb1 - Ba3 +` is.
pub fn split_moves(text: &str) -> Vec<String> {
    let mut moves: Vec<String> = Vec::new();
    let mut open = false;
    for word in text.split_whitespace() {
        let core = bare(word);
        let link = matches!(core.as_str(), "-" | "x");
        match moves.last_mut() {
            Some(last) if open || link || core.is_empty() => *last += &format!(" {word}"),
            _ => moves.push(word.to_owned()),
        }
        open = link;
    }
    moves
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_move_with_spaces_stays_one_move() {
        let moves = split_moves("e4  TL(S)a8 - Dc8 + -- De7 x Lf7 Matt exd6 e.p.");
        assert_eq!(moves, ["e4", "TL(S)a8 - Dc8 +", "--", "De7 x Lf7 Matt", "exd6 e.p."]);
        assert_eq!(bare(&moves[3]), "De7xLf7");
    }
}
