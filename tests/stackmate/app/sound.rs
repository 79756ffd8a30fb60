//! Which sound plays.

use super::*;

#[test]
fn each_kind_of_move_has_its_sound() {
    for (spec, position, mv, sounds) in [
        ("chess", "4k3/8/8/8/8/8/4P3/4K3 w", "e2e4", &["Travel"][..]),
        ("chess", "4k3/8/8/8/8/3p4/4P3/4K3 w", "e2d3", &["Travel", "Captured"]),
        ("chess", "4k3/8/8/8/8/8/8/R3K3 w", "a1a8", &["Travel", "Check"]),
        ("chess", "4k3/8/4K3/8/8/8/8/R7 w", "a1a8", &["Travel", "GameOver"]),
        ("trojan", "7k/8/8/8/3N4/8/8/K7 w - - 0 1", "d4@d5", &["GetOff"]),
        ("trojan", "7k/8/8/8/2PH4/8/8/K7 w - - 0 1", "c4d4", &["Mount"]),
        ("troll", "7k/8/8/8/(p4)7/8/7P/K7 w - - 0 1 -", "h2h3", &["Travel", "Heal"]),
    ] {
        let mut app = at(spec, Some(position));
        make_all(&mut app, mv);
        assert_eq!(app.sounds(), sounds, "{mv} in {position}");
    }
}

#[test]
fn a_refusal_low_time_and_a_flag_are_each_heard_once() {
    let mut app = still(&folder());
    app.play_timed("chess", None, Some("1+0"));
    app.click("e2");
    app.click("e5");
    assert_eq!(app.sounds(), ["Refused"]);
    make_all(&mut app, "e4");
    app.sounds();
    for (seconds, heard) in
        [(30, &[][..]), (11, &["LowTime"]), (5, &[]), (20, &["GameOver"]), (5, &[])]
    {
        wait(&mut app, seconds);
        assert_eq!(app.sounds(), heard);
    }
}
