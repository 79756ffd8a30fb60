//! EPD: the first four fields of FEN, then operations such as `bm Qg6; id "WAC.001";`.

/// A line of position text, cut where its operations start. Plain FEN has none.
#[derive(Clone, Copy, Debug)]
pub struct Epd<'a> {
    pub position: &'a str,
    operations: &'a str,
}

impl<'a> Epd<'a> {
    /// `extra` is the number of fields that the game adds to the six of FEN.
    pub fn split(text: &'a str, extra: usize) -> Epd<'a> {
        let head = text.split(';').next().unwrap_or_default();
        let fields: Vec<&str> = head.split_whitespace().take(8 + extra).collect();
        // Operations stand in place of the counters, or after every field. A word with neither an
        // operand nor a semicolon is more likely a mistyped field.
        let starts_at = |&at: &usize| {
            fields.get(at).is_some_and(|word| word.starts_with(char::is_alphabetic))
                && fields[at].len() > 1
                && (at + 1 < fields.len() || head.len() < text.len())
        };
        let opcode = [4, 6 + extra].into_iter().find(starts_at).map(|at| fields[at]);
        let end = opcode.map_or(head.len(), |word| word.as_ptr().addr() - text.as_ptr().addr());
        Epd { position: text[..end].trim(), operations: &text[end..] }
    }

    /// Each opcode with its operands, which lose the quotes around them.
    pub fn operations(self) -> impl Iterator<Item = (&'a str, &'a str)> {
        let mut quoted = false;
        let ends = move |letter: char| {
            quoted ^= letter == '"';
            letter == ';' && !quoted
        };
        self.operations.split(ends).map(str::trim).filter(|text| !text.is_empty()).map(|text| {
            let (opcode, operands) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
            (opcode, operands.trim().trim_matches('"'))
        })
    }

    pub fn operand(self, opcode: &str) -> Option<&'a str> {
        self.operations().find(|&(name, _)| name == opcode).map(|(_, operand)| operand)
    }
}

#[cfg(test)]
mod tests {
    use crate::rules::tests::{position, refusal};

    const ROOKS: &str = "r3k2r/8/8/8/8/8/8/R3K2R w";

    #[test]
    fn an_epd_line_is_a_position() {
        for (rest, read) in [
            ("KQkq - bm O-O Rb1; id \"a; b\";", "KQkq - 0 1"),
            ("KQkq - am Rb1", "KQkq - 0 1"),
            ("KQkq - c0 \"note\"", "KQkq - 0 1"),
            ("Kq -;", "Kq - 0 1"),
            ("KQkq - 3 9 ;D1 26 ;D2 568", "KQkq - 3 9"),
            ("KQkq - D1 26; D2 568", "KQkq - 0 1"),
            ("KQkq - 3 9 bm Rb1;", "KQkq - 3 9"),
            ("- - hmvc 7; fmvn 40;", "- - 7 40"),
            ("HAha - 0 1", "KQkq - 0 1"),
            ("Ah -", "Qk - 0 1"),
        ] {
            let text = position("chess", &format!("{ROOKS} {rest}")).to_string();
            assert_eq!(text, format!("{ROOKS} {read}"));
        }
        assert!(refusal("chess", &format!("{ROOKS} - - none")).contains("halfmove clock"));
        assert!(refusal("chess", &format!("{ROOKS} GBgb -")).contains("castling"));
    }
}
