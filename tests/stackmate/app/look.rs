//! What the window looks like, as far as figures can say.

use bevy::prelude::*;

use super::*;

#[test]
fn the_squares_cover_45_percent_of_the_window_in_every_game() {
    let mut app = still(&folder());
    for spec in GAMES {
        app.play(spec, None);
        let corners = [(-4.0, 4.0), (4.0, 4.0), (4.0, -4.0), (-4.0, -4.0)];
        let [a, b, c, d] = corners.map(|(x, z)| app.project(Vec3::new(x, 0.0, z)));
        let share = (c - a).perp_dot(d - b).abs() / 2.0 / (1280.0 * 720.0);
        println!("{spec}: {share:.3}");
        assert!(share >= 0.45, "{spec}: {share}");
    }
}

#[test]
fn an_ending_fells_the_losers_king_moves_the_camera_and_says_who_won_and_why() {
    let mut app = still(&folder());
    let endings: [(fn(&mut Harness), _, &[&str]); 4] = [
        (|app| make_all(app, "e5 g4 Qh4"), ["Black wins", "by checkmate"], &["White King"]),
        (|app| wait(app, 61), ["White wins", "on time"], &["Black King"]),
        (
            |app| ["Menu", "Resign", "Yes"].iter().for_each(|it| click(app, it)),
            ["White wins", "by resignation"],
            &["Black King"],
        ),
        (
            |app| ["Menu", "Offer a draw", "Yes"].iter().for_each(|it| click(app, it)),
            ["Draw", "by agreement"],
            &[],
        ),
    ];
    for (end, words, fallen) in endings {
        app.play_timed("chess", None, Some("1+0"));
        make_all(&mut app, "f3");
        let corner = app.middle_of("h8");
        assert!(app.fallen().is_empty());
        end(&mut app);
        assert!(words.iter().all(|it| app.text().contains(it)), "{}", app.text());
        assert_eq!(app.fallen(), fallen);
        assert!(app.middle_of("h8").distance(corner) > 40.0);
        assert_eq!(focused(&mut app), "Rematch");
        assert!(labels(&mut app).ends_with(&["Rematch", "Review", "Watch"].map(String::from)));
    }
}

#[test]
fn the_title_shows_the_variants_at_work_and_then_rests() {
    let mut app = Harness::new(&folder());
    let mut kinds = std::collections::BTreeSet::new();
    for _ in 0..250 {
        app.frame_after(Duration::from_millis(100));
        kinds.extend(app.played());
    }
    for kind in ["GetOff", "Transform", "Split", "Mount", "Heal"] {
        assert!(kinds.contains(kind), "{kinds:?}");
    }
    app.settle();
    app.frame_after(Duration::from_secs(60));
    assert!(app.is_asleep() && app.sounds().is_empty());
}

#[test]
fn moves_are_listed_in_english_letters_unless_the_publishers_are_chosen() {
    let mut app = at("trojanisch", None);
    make_all(&mut app, "g1f3");
    assert!(
        app.text().contains("Nf3") && app.text().contains("White's Knight goes from g1 to f3.")
    );
    let pad = app.connect("Pad", None, None);
    tap(&mut app, pad, GamepadButton::Start);
    choose(&mut app, pad, &["Settings", "Piece letters"]);
    assert!(app.text().contains("published with German"), "{}", app.text());
    choose(&mut app, pad, &["Back", "Resume"]);
    assert!(app.text().contains("Sf3"), "{}", app.text());
}

#[test]
fn a_kings_sign_on_the_far_rank_is_in_the_window() {
    let mut app = still(&folder());
    for (spec, position) in [
        ("troll", "2(kq7R5)5/8/8/8/8/8/8/K7 w - - 0 1 -"),
        ("troll", "7(q7)/8/8/8/8/8/8/K7 w - - 0 1 -"),
        ("trojan", "4(kh)3/8/8/8/8/8/P7/K7 w"),
        ("horseman", "4(kc)3/8/8/8/8/8/P7/K7 w"),
    ] {
        app.play(spec, Some(position));
        let tops = app.tops_of_signs();
        assert!(!tops.is_empty() && tops.iter().all(|top| top.y >= 0.0), "{position}: {tops:?}");
    }
}
