//! What a file leaves unsaid: which game it is of, and in which language.

use super::{clean, gist, only, refusal};
use crate::record::{Read, Record, Unnamed, position_text, read_text};
use crate::rules::GAMES;

fn pasted(board: &str, text: &str) -> Read {
    read_text(text, Unnamed::Guess(board.parse().unwrap())).remove(0)
}

#[test]
fn a_game_is_never_guessed_against_its_tags_or_headings() {
    for (text, game) in [
        ("[Event \"a\"] 1. e4 *", "chess"),
        ("[Variant \"troll\"] 1. e4 *", "troll"),
        ("Variant: troll\n1. e4", "troll"),
        ("horseman\n1. e4", "horseman"),
    ] {
        let read = pasted("trojan", text);
        assert_eq!((&*read.game.unwrap().spec().to_string(), read.guess), (game, None));
    }
    let read =
        pasted("trojanisch", include_str!("../../../tests/records/illegal-but-stackable.pgn"));
    assert!(read.game.unwrap_err().to_string().contains("not legal") && read.guess.is_none());
}

#[test]
fn a_guess_says_so_and_names_the_other_games_that_fit() {
    let guess = pasted("trojan,extra-horse", "1. e4 e5").guess.unwrap();
    assert_eq!(guess.spec.to_string(), "trojan,extra-horse");
    assert!(guess.others.iter().any(|spec| spec.game().id == "chess"));
    assert!(guess.others.iter().all(|spec| spec.game().id != "trojan"));
    let sheet = "1. Dd1 - Be2 Be7 - e5\n2. DBe2 x Be5 +";
    for text in [sheet, &format!("{sheet} Ke8 - e5")] {
        let read = pasted("chess", text);
        assert_eq!(read.game.is_ok(), text == sheet);
        let guess = read.guess.unwrap();
        assert_eq!((guess.spec.game().id, guess.others.len()), ("trojanisch", 0));
    }
}

#[test]
fn a_position_of_chess_is_copied_as_plain_fen_and_pasted_as_chess() {
    let fen = "4k3/8/8/8/8/8/4P3/4K3 w - - 0 1";
    let record = pasted("trojan", fen).game.unwrap();
    assert_eq!(position_text(&record, Record::ROOT), fen);
}

#[test]
fn each_epd_line_is_a_game_with_its_operations() {
    let rooks = "r3k2r/8/8/8/8/8/8/R3K2R";
    let long = "a ".repeat(600);
    let text = format!(
        "{rooks} w HAha - bm O-O Rb1; id \"one\"; c0 \"{long}z\"; acd 9;\n\
         troll {rooks} b - - 0 1 -\n{rooks} b - - 0 1 ;D1 5\n"
    );
    let games: Vec<_> = read_text(&text, &"chess".parse().unwrap());
    let games: Vec<Record> = games.into_iter().map(|read| read.game.unwrap()).collect();
    assert!(games.iter().map(|game| game.spec().game().id).eq(["chess", "troll", "chess"]));
    assert_eq!(position_text(&games[0], Record::ROOT), format!("{rooks} w KQkq - 0 1"));
    assert_eq!(games[0].node(Record::ROOT).comment.text(), format!("Best: O-O Rb1. {long}z"));
    assert_eq!((&*games[0].title, &games[0].tags), ("one", &vec![("acd".into(), "9".into())]));
}

#[test]
fn german_letters_are_read_in_every_game() {
    for (seed, game) in (0..).zip(GAMES) {
        let moves = crate::rules::tests::random_game(&game.id.parse().unwrap(), seed, 200);
        let tokens: String = moves.iter().map(|(position, mv)| position.write(*mv) + " ").collect();
        let german = tokens.replace('Q', "D").replace('R', "T").replace('N', "S");
        for text in [german.replace('B', "L"), german] {
            assert_eq!(gist(&clean(game.id, &text)), gist(&clean(game.id, &tokens)));
        }
    }
    assert_eq!(gist(&clean("chess", "1. Be2-e4 Sg8-f6 2. Lf1-c4")), "e2e4 g8f6 f1c4 *");
}

#[test]
fn other_languages_are_read_as_a_whole_or_named_as_the_cause() {
    // In French, R is the King, although a Rook could go to the same square.
    let english = "1. e4 e5 2. Nf3 Nc6 3. Bc4 Qe7 4. Kf1 Rb8";
    for (language, moves) in [
        ("French", "1. e4 e5 2. Cf3 Cc6 3. Fc4 De7 4. Rf1 Tb8"),
        ("Spanish or Italian", "1. e4 e5 2. Cf3 Cc6 3. Ac4 De7 4. Rf1 Tb8"),
        ("Dutch", "1. e4 e5 2. Pf3 Pc6 3. Lc4 De7 4. Kf1 Tb8"),
        ("Polish", "1. e4 e5 2. Sf3 Sc6 3. Gc4 He7 4. Kf1 Wb8"),
        ("Russian", "1. е4 e5 2. Кf3 Кс6 3. Сc4 Фe7 4. Крf1 Лb8"),
    ] {
        let read = only("chess", moves);
        assert_eq!(gist(&read.game.unwrap()), gist(&clean("chess", english)));
        assert_eq!(read.warnings, [format!("the letters of the pieces are read as {language}")]);
    }
    assert!(refusal("1. Cf3 Cc6 2. Cf6").starts_with("line 1, move 2. Cf6: it is not legal"));
    assert!(refusal("1. e4 e5 2. Zf3").contains("letter Z; if the moves are in another language"));
    assert!(!refusal("1. e4 e5 2. Nf6").contains("language"));
}
