use crate::learn::rules_text::for_players;
use crate::learn::{Block, rules_text};
use crate::rules::{GAMES, Spec};

fn text(block: &Block) -> &str {
    let (Block::Heading(text) | Block::Paragraph(text) | Block::Item(text)) = block;
    text
}

#[test]
fn every_page_is_plain_text_without_the_section_for_programs() {
    for game in GAMES {
        let blocks = rules_text(&Spec::of(game));
        assert!(blocks.len() > 8, "{}", game.id);
        for text in blocks.iter().map(text) {
            assert!(!text.is_empty() && !text.starts_with(['#', '-']), "{}: {text}", game.id);
            for markup in ["**", "`", "|", "\n", "](", "Position text"] {
                assert!(!text.contains(markup), "{}: {text}", game.id);
            }
        }
    }
}

#[test]
fn the_options_in_force_come_first() {
    let blocks = rules_text(&"trojan,extra-horse,king=unicorn".parse().unwrap());
    assert_eq!(blocks[0], Block::Heading("Options in this game".into()));
    assert!(text(&blocks[1]).starts_with("Spare Horse: On. "));
    assert_eq!(blocks[4], Block::Item("King on a Horse: Royal Unicorn".into()));
    assert!(matches!(
        rules_text(&Spec::default())[..],
        [Block::Heading(_), Block::Paragraph(_), ..]
    ));
}

#[test]
fn a_tables_rows_become_items() {
    let has = |spec: &str, start: &str| {
        let blocks = rules_text(&spec.parse().unwrap());
        blocks.iter().any(|block| matches!(block, Block::Item(text) if text.starts_with(start)))
    };
    assert!(has("troll", "7: King"));
    assert!(has("horseman", "Piece: King. On foot: As in chess. On a Jumper"));
}

#[test]
fn markup_gives_way_to_its_words() {
    let page = "# Go\n\nA *fine* [old](old.md)\ngame: `2*3` \\* 4.\n\n## Rules\n\n\
                1. One\n\n2. Two\n   - **Half**\n\nDone.\n\n## Ids\n\n### More\n\nHidden.\n";
    let expected = [
        Block::Heading("Go".into()),
        Block::Paragraph("A fine old game: 2*3 * 4.".into()),
        Block::Heading("Rules".into()),
        Block::Item("One".into()),
        Block::Item("Two".into()),
        Block::Item("Half".into()),
        Block::Paragraph("Done.".into()),
    ];
    assert_eq!(for_players(page), expected);
}
