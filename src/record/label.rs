//! Makes a file's text fit to show.

/// Whether a letter could steer a terminal, break a line or turn the text round it.
pub fn is_unsafe(letter: char) -> bool {
    letter.is_control() || matches!(letter, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// At most so many letters of a text, with `…` in place of the rest, and its line breaks kept.
/// It takes no longer for a long text.
pub fn excerpt(text: &str, most: usize) -> String {
    let is_cut = text.chars().nth(most).is_some();
    let kept = text.chars().take(most.saturating_sub(is_cut.into()));
    let safe = kept.map(|letter| if letter != '\n' && is_unsafe(letter) { ' ' } else { letter });
    safe.chain(is_cut.then_some('…')).collect()
}

/// The same on one line.
pub fn label(text: &str, most: usize) -> String {
    excerpt(text, most).replace('\n', " ")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_text_is_cut_only_if_it_is_too_long() {
        assert_eq!(excerpt("Zoë\n\x1b", 5), "Zoë\n ");
        assert_eq!(label("Zoë\nand Ann", 6), "Zoë a…");
    }
}
