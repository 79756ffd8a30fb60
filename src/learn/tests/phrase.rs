use crate::learn::phrase::{Letters, TurnLabel, sentence, turn_label};
use crate::rules::base::Form;
use crate::rules::tests::{every_spec, position, random_game};
use crate::rules::{AnyPosition, Move};

/// A game and a position.
type Setting = (&'static str, &'static str);

const CHESS: Setting = ("chess", "4k3/1P6/8/3pP3/8/8/8/R3K1N1 w Q d6");
const TROJAN: Setting =
    ("trojan,extra-horse,absolute-knight,queen=archbishop", "7k/1P6/1n6/3N1H2/4H3/3PP3/8/K2Q2N1 w");
const STACKS: Setting = ("trojanisch", "(NPR)7/8/7k/8/(bq)7/8/1B6/(QRBNP)3K3 w");
const MOUNTS: Setting = ("horseman", "1J6/1P6/6k1/8/1(pj)6/5(NJ)2/1(RC)J5/4K3 w");
const TROLL: Setting = ("troll", "k7/8/2q5/4(rbp)3/1N6/3N4/8/K7 w");

fn label(position: &AnyPosition, ids: &str, letters: Letters) -> TurnLabel {
    let (mut now, mut moves) = (position.clone(), Vec::new());
    for id in ids.split(' ') {
        moves.push(now.read(id).expect(id));
        now = now.after(moves[moves.len() - 1]);
    }
    turn_label(position, &moves, letters)
}

#[test]
fn each_kind_of_move_has_its_emblem_label_and_sentence() {
    #[rustfmt::skip]
    let cases = [
        (CHESS, "g1f3", "knight", "Nf3", "White's Knight goes from g1 to f3."),
        (CHESS, "e1c1", "king", "O-O-O", "White castles queenside."),
        (CHESS, "e5d6", "pawn", "exd6", "White's Pawn goes from e5 to d6 and takes the Pawn on d5 en passant."),
        (CHESS, "b7b8q", "pawn", "b8=Q+", "White's Pawn goes from b7 to b8 and is promoted to a Queen, with check."),
        (("chess", "7k/8/6K1/8/8/8/8/5Q2 w"), "f1f8", "queen", "Qf8#", "White's Queen goes from f1 to f8, with checkmate."),
        (("chess", "7k/8/6K1/8/8/8/8/5Q2 w"), "f1f7", "queen", "Qf7", "White's Queen goes from f1 to f7, with stalemate."),
        (TROJAN, "d5b6", "knight", "Nxb6", "White's Knight takes the Knight on b6."),
        (TROJAN, "d5e7@f7", "knight", "Ne7›f7", "White's Knight goes from d5 to e7 and lets the Pawn off onto f7 as a Prince."),
        (TROJAN, "g1@g2", "knight", "Ng1›g2", "White's Pawn leaves the Horse on g1 and goes to g2."),
        (TROJAN, "e3e4", "pawn", "e4", "White's Pawn mounts the Horse on e4."),
        (TROJAN, "f5e3", "horse", "He3", "White's Horse picks up the Pawn on e3."),
        (TROJAN, "f5e7a", "horse", "He7→A", "White's Horse goes from f5 to e7 and becomes an Absolute Knight."),
        (TROJAN, "d1g1@g2", "queen", "Qg1›g2", "White's Queen mounts the Horse on g1 and throws the Pawn off onto g2."),
        (("trojan", "7k/8/8/8/3PH3/4P3/8/K7 w"), "e3e4", "pawn", "e3→e4", "White's Pawn mounts the Horse on e4."),
        ((TROJAN.0, "7k/8/8/8/8/8/8/K7 w - - 0 1 H"), "h@e4", "horse", "H→e4", "White's Horse comes in on e4."),
        (STACKS, "b2a1", "bishop", "Ba1", "White's Bishop climbs onto the Queen on a1."),
        (STACKS, "a1b1:4", "queen", "Q…Na1›b1", "White's Queen leaves the Pawn on a1 and carries the Rook, Bishop and Knight to b1."),
        (STACKS, "a1b2:2", "queen", "QRa1›b2", "White's Queen leaves the Bishop, Knight and Pawn on a1 and carries the Rook onto the Bishop on b2."),
        (STACKS, "a1a4", "queen", "Qxa4", "White's Queen carries 4 pieces to a4 and takes the Bishop and Queen there."),
        (STACKS, "a8b6r:1", "knight", "Na8›b6=R", "White's Knight leaves the Pawn and Rook on a8, goes to b6 and uncovers a Pawn that gives way to a Rook."),
        (MOUNTS, "f3d4", "helm", "Nd4", "White's Knight rides the Jumper from f3 to d4."),
        (MOUNTS, "b2c2:1", "rook", "Rb2›c2", "White's Rook leaves the Charger on b2 and mounts the Jumper on c2."),
        (MOUNTS, "b2b4:1", "rook", "Rb2›xb4", "White's Rook leaves the Charger on b2 and takes the Pawn and Jumper on b4."),
        (("not-for-king-1", "w7/8/8/8/8/8/8/1W5R w"), "b1=m", "warrior", "Wb1→M", "White's Warrior on b1 becomes a Maharajah."),
        (TROLL, "b4c6,b", "knight", "Nxc6", "White's Knight knocks the Queen on c6 down to a Bishop."),
        (TROLL, "d3e5", "knight", "Nxe5", "White's Knight takes the Pawn on e5 and wounds the Rook and Bishop there."),
        (("troll", "8/8/8/8/8/8/(p7)7/K7 w"), "a1a2", "king", "Kxa2", "White's King takes the King on a2, which wins for White."),
        (("troll", "k7/8/7(X4)/8/8/8/8/K7 w"), "h6=b", "bishop", "h6→B", "White's piece on h6 becomes a Bishop."),
    ];
    let mut faults = Vec::new();
    for ((game, text), id, emblem, short, long) in cases {
        let position = position(game, text);
        let label = label(&position, id, Letters::English);
        let found = (label.emblem, label.text, sentence(&position, position.read(id).unwrap()));
        if found != (Some(emblem), short.into(), long.into()) {
            faults.push(format!("{game} {id}: {found:?}"));
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn only_a_publisher_with_other_letters_changes_them() {
    let text =
        |(game, text): Setting, id| label(&position(game, text), id, Letters::Publishers).text;
    assert_eq!(text(STACKS, "a1b2:2"), "DTa1›b2");
    assert_eq!(text(STACKS, "b2c3"), "Lc3");
    assert_eq!(text(CHESS, "g1f3"), "Nf3");
}

#[test]
fn steps_of_choosing_are_shown_where_they_fit() {
    let one = position("troll", "k7/8/7(X4)/8/8/8/8/K7 w");
    let turn = label(&one, "h6=b a1b1", Letters::English);
    assert_eq!(turn, TurnLabel { emblem: Some("king"), text: "h6→B Kb1".into() });
    let two = position("troll", "k7/8/6(X4)(X4)/8/8/8/8/K7 w");
    assert_eq!(label(&two, "g6=n h6=b a1b1", Letters::English).text, "Kb1");
}

#[test]
fn a_pass_and_a_null_move_are_words() {
    let stuck = position("troll", "k7/8/8/8/8/p7/(P7)7/8 w");
    for (mv, short, long) in [
        (Move::PASS, "Pass", "White has no move and passes."),
        (Move::NULL, "Null move", "White skips a turn."),
    ] {
        let label = turn_label(&stuck, &[mv], Letters::English);
        assert_eq!(label, TurnLabel { emblem: None, text: short.into() });
        assert_eq!(sentence(&stuck, mv), long);
    }
}

#[test]
fn every_move_of_every_game_can_be_read() {
    let (mut moves, mut long) = (0, 0);
    for (seed, spec) in (0..).zip(every_spec()) {
        for (position, played) in random_game(&spec, seed, 120) {
            for mv in position.moves().into_iter().step_by(17).chain([played]) {
                let TurnLabel { emblem, text } = turn_label(&position, &[mv], Letters::English);
                let words = sentence(&position, mv);
                let context = format!("{spec} {position} {mv}: {text}: {words}");
                assert_eq!(emblem.is_none(), mv == Move::PASS, "{context}");
                assert!(!text.contains([':', '@', ',', 'X', 'V', '/', '\\']), "{context}");
                let mut start = text.chars().take(2);
                assert!(!start.all(|it| it != 'x' && it.is_ascii_lowercase()), "{context}");

                assert!(words.starts_with(&position.turn().to_string()), "{context}");
                assert_eq!(words.find('.'), Some(words.len() - 1), "{context}");
                assert!(!words.contains("  "), "{context}");
                assert_eq!(words.contains("check"), position.after(mv).in_check(), "{context}");
                if mv.form() != Form::Pass && position.facts(mv).castle.is_none() {
                    for square in [mv.to()].into_iter().chain(mv.off()).map(|it| it.to_string()) {
                        assert!(text.contains(&square) && words.contains(&square), "{context}");
                    }
                    let strikes = ["takes", "knocks", "wounds"].iter().any(|it| words.contains(it));
                    assert_eq!(strikes, position.facts(mv).capture, "{context}");
                    assert_eq!(strikes, text.contains('x'), "{context}");
                }
                moves += 1;
                long += usize::from(text.chars().count() > 10);
            }
        }
    }
    assert!(moves > 5000 && long * 1000 < moves, "{long} of {moves} labels are long");
}
