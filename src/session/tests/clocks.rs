use super::*;

#[test]
fn a_clock_runs_from_the_first_move_and_stands_only_in_a_pause() {
    let mut session = chess(Some("1+2"));
    play(&mut session, "e4", 100);
    assert_eq!(times(&session, 110), [62, 50]);
    session.apply(White, Command::Pause, secs(110)).unwrap();
    let mv = session.position().read("e5").unwrap();
    assert_eq!(session.apply(Black, Command::Move(mv), secs(500)), Err(Refusal::Paused));
    session.apply(Black, Command::Resume, secs(900)).unwrap();
    session.apply(Black, Command::Offer(Request::Draw), secs(901)).unwrap();
    play(&mut session, "e5", 905);
    assert_eq!(times(&session, 906), [61, 47]);
}

#[test]
fn undo_and_redo_give_back_no_time_and_earn_no_second_increment() {
    let mut session = chess(Some("1+5"));
    play(&mut session, "e4", 0);
    play(&mut session, "e5", 10);
    assert_eq!(times(&session, 30), [45, 55]);
    undo(&mut session, 30);
    assert_eq!(times(&session, 30), [45, 55]);
    session.apply(Black, Command::Redo, secs(31)).unwrap();
    assert_eq!(times(&session, 31), [45, 54]);
    undo(&mut session, 31);
    undo(&mut session, 31);
    assert_eq!((plies(&session), times(&session, 41)), (0, [35, 54]));
    play(&mut session, "d4 d5 c4", 41);
    assert_eq!(times(&session, 41), [40, 54]);
}

#[test]
fn a_move_that_comes_too_late_is_not_made_and_loses() {
    let mut session = chess(Some("1+0"));
    play(&mut session, "e4", 0);
    assert_eq!(session.tick(secs(45)), [Event::LowOnTime(Black)]);
    assert_eq!((session.tick(secs(46)), session.until_flag(secs(46))), (vec![], Some(secs(14))));
    play(&mut session, "e5", 60);
    assert_eq!((plies(&session), result(&session).unwrap()), (1, "1-0 time".into()));
    assert_eq!(times(&session, 999), [60, 0]);
}

#[test]
fn a_flag_draws_against_a_side_that_could_never_mate() {
    let start = record("chess", Some("k7/8/8/8/8/8/1n6/4K1Q1 b"), Some("1+0"));
    let mut session = Session::new(start, secs(0));
    play(&mut session, "Kb8", 0);
    session.tick(secs(60));
    assert_eq!(result(&session).unwrap(), "1/2-1/2 time");
}

#[test]
fn an_imported_game_goes_on_with_the_times_in_its_comments() {
    let moves = "1. e4 {[%clk 0:04:10]} e5 {[%clk 0:03:20]} 2. Nf3 {[%clk 0:04:01]} *";
    for tag in ["[TimeControl \"300+0\"]", "[TimeControl \"40/7200:3600\"]", "[Event \"?\"]"] {
        let session = Session::new(imported(&format!("{tag}\n\n{moves}")), secs(0));
        assert_eq!(times(&session, 1), [241, 199], "{tag}");
    }
}

#[test]
fn a_stored_game_goes_on_where_it_stood_with_its_running_clock() {
    let mut session = chess(Some("5+0"));
    play(&mut session, "e4 e5 Nf3", 0);
    undo(&mut session, 2);
    let mut again = Session::new(session.to_record(secs(24)), secs(1000));
    assert_eq!((plies(&again), times(&again, 1000)), (2, [278, 298]));
    again.apply(White, Command::Redo, secs(1000)).unwrap();
    assert!(plies(&again) == 3 && again.to_record(secs(1000)).tags.is_empty());
}
