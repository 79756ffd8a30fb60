use super::*;
use crate::rules::{ByColor, Outcome, Reason};

fn online(clock: Option<&str>) -> Session {
    Session::online(record("chess", None, clock), None, secs(0))
}

#[test]
fn neither_a_flag_nor_a_mate_ends_the_game_until_it_is_concluded() {
    let mut session = online(Some("1+0"));
    play(&mut session, "f3 e5 g4", 0);
    session.tick(secs(100));
    play(&mut session, "Qh4", 100);
    assert_eq!((plies(&session), result(&session)), (4, None));
    assert_eq!(session.conclude(Outcome::win(Black, Reason::Checkmate), secs(100)).len(), 1);
    assert_eq!(session.conclude(Outcome::win(White, Reason::Time), secs(100)), []);
    assert_eq!(result(&session).unwrap(), "0-1 checkmate");
}

#[test]
fn a_takeback_needs_consent_although_no_seat_has_a_device() {
    let mut session = online(None);
    play(&mut session, "e4 e5", 0);
    undo(&mut session, 0);
    assert_eq!((plies(&session), session.offer().map(|offer| offer.by)), (2, Some(White)));
}

#[test]
fn the_clocks_are_set_and_held_from_outside() {
    let mut session = online(Some("1+0"));
    play(&mut session, "e4", 0);
    let left = ByColor([Some(secs(50)), Some(secs(40))]);
    session.set_clocks(left, true, secs(30));
    assert_eq!(times(&session, 35), [50, 35]);
    session.set_clocks(left, false, secs(35));
    assert_eq!(times(&session, 99), [50, 40]);
}
