//! The signs that stand for PGN's numeric annotation glyphs.

/// Each sign comes before those that it ends with, so the first to fit a word's end is the longest.
pub(super) const SIGNS: &[(&str, u8)] = &[
    ("!!", 3),
    ("??", 4),
    ("!?", 5),
    ("?!", 6),
    ("!", 1),
    ("?", 2),
    ("‼", 3),
    ("⁇", 4),
    ("⁉", 5),
    ("⁈", 6),
    ("□", 7),
    ("∞", 13),
    ("+=", 14),
    ("+/=", 14),
    ("⩲", 14),
    ("=+", 15),
    ("=/+", 15),
    ("⩱", 15),
    ("=", 10),
    ("±", 16),
    ("+/-", 16),
    ("-/+", 17),
    ("∓", 17),
    ("+-", 18),
    ("-+", 19),
    ("⨀", 22),
    ("⟳", 32),
    ("↑", 36),
    ("→", 40),
    ("⇆", 132),
    ("∆", 140),
    ("⌓", 142),
    ("≤", 143),
];

/// The usual sign for a glyph, such as `!?` for 5.
pub fn glyph_sign(glyph: u8) -> Option<&'static str> {
    SIGNS.iter().find(|&&(_, number)| number == glyph).map(|&(sign, _)| sign)
}
