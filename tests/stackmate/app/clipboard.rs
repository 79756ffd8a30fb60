use super::*;

#[test]
fn a_game_is_copied_as_pgn_and_pasted_back() {
    let mut app = at("trojan", None);
    make_all(&mut app, "e4 e5");
    let position = app.position();
    for label in ["Menu", "Copy game", "Main menu", "Library", "Paste", "To the end"] {
        click(&mut app, label);
    }
    assert!(app.clipboard().contains("1. e4 e5 *"), "{}", app.clipboard());
    assert_eq!((app.spec(), app.position()), ("trojan".into(), position));
}

#[test]
fn a_position_is_copied_as_plain_fen_in_chess_and_with_its_game_otherwise() {
    for (spec, prefix) in [("chess", ""), ("troll", "troll ")] {
        let mut app = at(spec, None);
        make_all(&mut app, "e4");
        let position = app.position();
        for label in ["Menu", "Copy position", "Main menu", "Library", "Paste"] {
            click(&mut app, label);
        }
        assert_eq!(*app.clipboard(), format!("{prefix}{position}"));
        assert_eq!((app.spec(), app.position()), (spec.into(), position));
    }
}

#[test]
fn an_empty_clipboard_gets_a_message() {
    let mut app = still(&folder());
    for label in ["Library", "Paste"] {
        click(&mut app, label);
    }
    assert_eq!(app.notices(), ["There is no text to paste."]);
}
