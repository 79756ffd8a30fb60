use super::*;
use crate::level::Level;
use crate::record::Player;

fn apart() -> Session {
    let mut session = chess(None);
    for color in Color::ALL {
        session.apply(color, Command::Sit(Some(color.to_string())), secs(0)).unwrap();
    }
    session
}

fn send(session: &mut Session, by: Color, command: Command) -> Result<Vec<Event>, Refusal> {
    session.apply(by, command, secs(0))
}

#[test]
fn only_the_side_to_move_moves_and_only_legally() {
    let mut session = chess(None);
    let mv = session.position().read("e4").unwrap();
    assert_eq!(send(&mut session, Black, Command::Move(mv)), Err(Refusal::OutOfTurn));
    assert_eq!(
        send(&mut session, White, Command::Move(mv)),
        Ok(vec![Event::Moved(session.head())])
    );
    assert_eq!(send(&mut session, Black, Command::Move(mv)), Err(Refusal::Illegal));
    assert_eq!(send(&mut session, Black, Command::Rewind(0)), Err(Refusal::NotPractice));
}

#[test]
fn an_offer_needs_the_other_sides_yes_and_lapses_with_a_move() {
    let mut session = apart();
    send(&mut session, White, Command::Offer(Request::Draw)).unwrap();
    assert_eq!(send(&mut session, White, Command::Accept), Err(Refusal::NeedsConsent(Black)));
    play(&mut session, "e4", 0);
    assert_eq!(send(&mut session, Black, Command::Accept), Err(Refusal::NoOffer));
    send(&mut session, White, Command::Offer(Request::Draw)).unwrap();
    send(&mut session, Black, Command::Accept).unwrap();
    assert_eq!(result(&session).unwrap(), "1/2-1/2 agreement");
    assert_eq!(send(&mut session, White, Command::Resign), Err(Refusal::Over));
}

#[test]
fn a_takeback_returns_to_the_askers_turn_once_it_is_agreed() {
    let mut session = apart();
    play(&mut session, "e4 e5 Nf3 Nc6", 0);
    undo(&mut session, 0);
    send(&mut session, Black, Command::Decline).unwrap();
    assert_eq!(plies(&session), 4);
    undo(&mut session, 0);
    send(&mut session, Black, Command::Accept).unwrap();
    assert_eq!(plies(&session), 2);
}

#[test]
fn undo_and_redo_pass_over_the_computers_turn() {
    let mut start = record("chess", None, None);
    start.seats[Black].player = Player::Level(Level::whole(3));
    let mut session = Session::new(start, secs(0));
    play(&mut session, "e4 e5 Nf3 Nc6", 0);
    undo(&mut session, 0);
    assert_eq!(plies(&session), 2);
    send(&mut session, White, Command::Redo).unwrap();
    assert_eq!(plies(&session), 4);
    assert_eq!(send(&mut session, White, Command::Redo), Err(Refusal::NothingToRedo));
}

#[test]
fn a_rematch_swaps_the_seats_and_keeps_the_score() {
    let mut session = apart();
    send(&mut session, Black, Command::Resign).unwrap();
    assert_eq!(session.score(), None);
    let mut session = session.rematch(String::new(), secs(0));
    assert_eq!(session.record().seats[White].device.as_deref(), Some("Black"));
    send(&mut session, White, Command::Offer(Request::Draw)).unwrap();
    send(&mut session, Black, Command::Accept).unwrap();
    assert_eq!(session.score().unwrap().0, [1, 3]);
}

#[test]
fn practice_has_no_end_and_is_rewound() {
    let mut session = Session::practice(record("chess", None, None));
    play(&mut session, "f3 e5 g4 Qh4", 0);
    assert_eq!(session.result(), None);
    send(&mut session, White, Command::Rewind(1)).unwrap();
    assert_eq!(plies(&session), 1);
}
