use super::*;
use crate::record::{Format, write};

#[test]
fn a_finished_game_is_never_changed_and_playing_on_makes_another() {
    let mut session = chess(Some("0.25+0"));
    play(&mut session, "f3 e5", 0);
    play(&mut session, "g4 Qh4", 4);
    let stored = write(&session.to_record(secs(4)), Format::Ron);
    assert_eq!(
        session.apply(Black, Command::Offer(Request::Takeback), secs(5)),
        Err(Refusal::Over)
    );
    assert_eq!(session.tick(secs(99)), []);
    assert_eq!(write(&session.to_record(secs(99)), Format::Ron), stored);

    let before_mate = session.record().parent(session.head()).unwrap();
    let other = session.branch(before_mate, String::new(), secs(99));
    assert_eq!((plies(&other), other.result(), times(&other, 100)), (3, None, [11, 14]));
}

#[test]
fn moves_that_were_taken_back_outlast_a_resignation() {
    for (undone, movetext) in
        [(3, "1. e4 (1. e4 e5 2. Nf3 Nc6) 0-1"), (4, "1. e4 e5 2. Nf3 Nc6 0-1")]
    {
        let mut session = chess(None);
        play(&mut session, "e4 e5 Nf3 Nc6", 0);
        for _ in 0..undone {
            undo(&mut session, 0);
        }
        session.apply(White, Command::Resign, secs(0)).unwrap();
        let pgn = write(&session.to_record(secs(0)), Format::Pgn);
        assert!(pgn.contains(movetext), "{pgn}");
    }
}

#[test]
fn a_stated_result_stands_whatever_the_position_says() {
    let pgn = "[Result \"1-0\"]\n[Termination \"Time forfeit\"]\n\n1. Nf3 Nf6 2. Ng1 Ng8 3. Nf3 Nf6 4. Ng1 Ng8 1-0";
    assert_eq!(Session::new(imported(pgn), secs(0)).result().unwrap().winner, Some(White));
}

#[test]
fn a_hint_or_a_takeback_unrates_a_game_for_good_but_not_its_rematch() {
    for help in [Command::TakeHint, Command::Offer(Request::Takeback)] {
        let mut record = chess(None).to_record(secs(0));
        assert_eq!(Session::new(record.clone(), secs(0)).is_rated(), None);
        Session::rate(&mut record);
        let mut session = Session::new(record, secs(0));
        play(&mut session, "e4", 0);
        assert_eq!(session.is_rated(), Some(true));
        session.apply(Black, help, secs(0)).unwrap();
        assert_eq!(Session::new(session.to_record(secs(0)), secs(0)).is_rated(), Some(false));
        assert_eq!(session.rematch(String::new(), secs(0)).is_rated(), Some(true));
    }
}
