use bevy::prelude::*;
use stackmate::harness::Gesture;

use super::*;

fn whole_game(name: &str, spec: &str) {
    let mut app = still(&folder());
    for label in ["New game", name, "Start"] {
        click(&mut app, label);
    }
    assert_eq!(app.spec(), spec);
    let mut gestures = [Gesture::Clicks, Gesture::Drag].into_iter().cycle();
    play_to_the_end(&mut app, 1, |app, id| app.make_by_mouse(id, gestures.next().unwrap()));
    assert!(app.moves().is_empty());
    click(&mut app, "Rematch");
    assert_eq!((app.result(), app.spec()), (None, spec.to_owned()));
}

macro_rules! whole_games {
    ($($test:ident: $index:literal,)*) => {$(
        #[test]
        fn $test() {
            whole_game(stackmate::harness::game_name(GAMES[$index]), GAMES[$index]);
        }
    )*};
}

whole_games! {
    a_whole_game_of_chess: 0,
    a_whole_game_of_trojan: 1,
    a_whole_game_of_not_for_king_1: 2,
    a_whole_game_of_not_for_king_2: 3,
    a_whole_game_of_trojanisch: 4,
    a_whole_game_of_horseman: 5,
    a_whole_game_of_troll: 6,
}

#[test]
fn every_move_of_rich_positions_can_be_clicked() {
    let mut app = still(&folder());
    for (spec, position) in RICH {
        app.play(spec, Some(position));
        for id in app.moves() {
            app.play(spec, Some(position));
            let wanted = app.position_after(&id);
            app.make_by_mouse(&id, Gesture::Clicks);
            assert_eq!(app.position(), wanted, "{id} in {position}");
        }
    }
}

#[test]
fn options_are_folded_away_until_wanted() {
    let mut app = still(&folder());
    click(&mut app, "New game");
    click(&mut app, stackmate::harness::game_name("not-for-king-2"));
    let folded = labels(&mut app);
    click(&mut app, "Options");
    let option = labels(&mut app).into_iter().find(|label| !folded.contains(label)).unwrap();
    click(&mut app, &option);
    click(&mut app, "Start");
    assert_eq!(app.spec(), "not-for-king-2,kings=4");
}

#[test]
fn marks_tell_targets_apart_and_show_the_last_move_and_check() {
    let mut app = at("trojanisch", Some("4k3/8/8/8/8/1p6/2P5/N3K2Q w - - 0 1"));
    app.click("a1");
    assert_eq!(app.marked("Selection"), ["a1"]);
    assert_eq!((app.marked("Capture"), app.marked("Join")), (vec!["b3".into()], vec!["c2".into()]));
    app.click("h1");
    assert!(app.marked("Step").contains(&"h8".into()));
    app.click("h8");
    assert_eq!(app.marked("LastMove"), ["h1", "h8"]);
    assert_eq!(app.marked("Danger"), ["e8"]);
}

#[test]
fn a_king_that_can_be_hit_is_marked_in_a_game_without_check() {
    assert_eq!(at("troll", Some("4k3/8/8/8/8/8/8/K3R3 w")).marked("Danger"), ["e8"]);
}

#[test]
fn clicking_an_enemy_piece_shows_where_it_could_go() {
    let mut app = at("chess", None);
    app.click("g8");
    assert_eq!(app.marked("Foreign"), ["f6", "h6"]);
    app.click("e4");
    assert!(app.marked("Foreign").is_empty());
}

#[test]
fn a_click_on_an_own_piece_never_stacks_or_castles_by_surprise() {
    for (spec, from, onto, offer) in
        [("chess", "e1", "h1", "Castle"), ("trojanisch", "h1", "h2", "Stack on top")]
    {
        let mut app = at(spec, Some("4k3/8/8/8/8/8/7P/4K2R w K - 0 1"));
        let before = app.position();
        app.click(from);
        app.click(onto);
        assert_eq!(app.offers(), [offer, "Select this piece instead"]);
        app.click_offer(1);
        assert_eq!((app.selected().unwrap(), app.position()), (onto.into(), before.clone()));
        key(&mut app, KeyCode::Escape);
        app.click(from);
        app.click(onto);
        app.click_offer(0);
        assert_ne!(app.position(), before);
    }
}

#[test]
fn the_king_castles_by_two_squares_or_by_a_drag_onto_the_rook() {
    let mut app = at("chess", Some("r3k3/8/8/8/8/8/8/4K2R w Kq - 0 1"));
    app.click("e1");
    app.click("g1");
    start_drag(&mut app, "e8", "a8");
    app.mouse(MouseButton::Left, false);
    app.settle();
    assert_eq!(app.position(), "2kr4/8/8/8/8/8/8/5RK1 w - - 2 2");
}

#[test]
fn a_gesture_that_fits_two_moves_asks_which() {
    let mut app = at("horseman", Some("1k6/8/8/8/8/8/8/4(KC)2(RJ) w K - 0 1"));
    app.click("e1");
    app.click("g1");
    let mut offers = app.offers();
    offers.sort();
    assert_eq!(offers, ["Castle", "Move here"]);
}

#[test]
fn escape_and_a_right_click_step_back_one_pick() {
    let mut app = at("chess", Some("7k/P7/8/8/8/8/8/K7 w"));
    app.click("a7");
    app.click("a8");
    assert_eq!(app.offers(), ["Queen", "Rook", "Bishop", "Knight"]);
    key(&mut app, KeyCode::Escape);
    assert_eq!((app.offers().len(), app.selected()), (0, Some("a7".into())));
    app.mouse(MouseButton::Right, true);
    app.mouse(MouseButton::Right, false);
    app.settle();
    assert_eq!((app.selected(), app.screen()), (None, "Board".into()));
}

fn start_drag(app: &mut Harness, from: &str, to: &str) {
    let (from, to) = (app.sight(from), app.middle_of(to));
    app.point_at(from);
    app.mouse(MouseButton::Left, true);
    app.point_at(to);
    app.catch_up();
}

#[test]
fn undo_a_new_game_or_lost_focus_cancels_a_drag() {
    let (start, a3, a6) = (
        "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w",
        "rnbqkbnr/pppppppp/8/8/8/P7/1PPPPPPP/RNBQKBNR b",
        "rnbqkbnr/1ppppppp/p7/8/8/P7/1PPPPPPP/RNBQKBNR w",
    );
    let interruptions: [(fn(&mut Harness), &str); 3] = [
        (|app| app.key(KeyCode::KeyZ), a3),
        (|app| app.play("chess", None), start),
        (Harness::lose_focus, a6),
    ];
    for (interrupt, position) in interruptions {
        let mut app = at("chess", None);
        make_all(&mut app, "a3 a6");
        start_drag(&mut app, "e2", "e4");
        assert_eq!(app.selected().as_deref(), Some("e2"));
        interrupt(&mut app);
        app.catch_up();
        assert_eq!(app.selected(), None);
        app.mouse(MouseButton::Left, false);
        app.settle();
        assert!(
            app.position().starts_with(position) && app.selected().is_none(),
            "{}",
            app.position()
        );
        let pawn = app.figures().into_iter().find(|figure| figure.parent == "e2").unwrap();
        assert_eq!(pawn.position, Vec3::new(0.5, 0.0, 2.5));
    }
}

#[test]
fn a_forced_pass_is_made_and_announced_and_undo_skips_it() {
    let mut app = at("troll", Some("(P7)6k/8/8/8/8/8/8/7(p4) w - - 0 1 -"));
    assert!(app.caption().contains("White has no move and passes"), "{}", app.caption());
    let after_pass = app.position();
    assert!(after_pass.contains(" b "));
    key(&mut app, KeyCode::KeyZ);
    assert_eq!(app.position(), after_pass);
    app.assert_tree_is_position();
}

#[test]
fn hovering_lists_a_square_and_a_caption_explains_a_move() {
    let mut app = at("trojan", Some("7k/8/5N2/8/8/8/8/K7 w - - 0 1"));
    let pixel = app.sight("f6");
    app.point_at(pixel);
    app.catch_up();
    assert_eq!(app.hovered(), ["White Pawn", "White Horse"]);
    app.make_by_mouse("f6@f7", Gesture::Clicks);
    assert_eq!(app.caption(), "White's Pawn gets off on f7 and becomes a Prince.");
}

#[test]
fn no_click_or_key_is_lost_when_all_arrive_in_one_frame() {
    let mut app = at("chess", None);
    for square in ["e2", "e4", "e7", "e5", "g1", "f3", "b8", "c6", "d2", "d4"] {
        let pixel = app.sight(square);
        app.click_at(pixel);
    }
    for key in [KeyCode::KeyZ, KeyCode::KeyZ, KeyCode::KeyZ, KeyCode::KeyY] {
        app.key(key);
    }
    app.settle();
    assert_eq!(app.position(), "rnbqkbnr/pppp1ppp/8/4p3/4P3/5N2/PPPP1PPP/RNBQKB1R b KQkq - 1 2");
}

#[test]
fn a_move_can_be_typed_and_its_letters_are_not_shortcuts() {
    let mut app = at("trojanisch", None);
    click(&mut app, "Type a move");
    app.type_text("Dd1 - Be2 Ke6");
    key(&mut app, KeyCode::Enter);
    assert!(app.position().contains("PPPP(QP)PPP") && !app.is_flipped());
    assert!(app.notices()[0].starts_with("Ke6: "), "{:?}", app.notices());
}

#[test]
fn a_game_can_be_resigned_drawn_or_settled_on_points() {
    for (spec, button, result) in [
        ("chess", "Resign", "0-1 resignation"),
        ("chess", "Offer a draw", "1/2-1/2 agreement"),
        ("not-for-king-1", "Settle on points", "0-1 agreement, on points"),
    ] {
        let mut app = at(spec, None);
        for label in ["Menu", button, "Yes"] {
            click(&mut app, label);
        }
        assert_eq!(app.result().as_deref(), Some(result));
    }
}

#[test]
fn clicks_find_their_squares_from_every_view() {
    let mut app = at("chess", None);
    let seat = app.middle_of("a1");
    for (view, mv) in [(KeyCode::KeyF, "e2e4"), (KeyCode::KeyT, "e7e5")] {
        key(&mut app, view);
        app.make_by_mouse(mv, Gesture::Clicks);
        assert!(app.middle_of("a1").distance(seat) > 100.0);
    }
    let (before, middle) = (app.middle_of("a1"), app.middle_of("d4"));
    app.point_at(middle);
    app.mouse(MouseButton::Right, true);
    app.point_at(middle + 90.0);
    app.mouse(MouseButton::Right, false);
    app.settle();
    assert!(app.middle_of("a1").distance(before) > 50.0);
    app.make_by_mouse("g1f3", Gesture::Drag);
    assert!(app.position().contains("5N2"));
}

#[test]
fn the_plain_form_of_a_move_takes_two_clicks_and_the_others_are_on_offer_with_ghosts() {
    for (spec, position, from, to, after) in [
        ("trojan", "7k/8/8/8/8/8/8/K5N1 w", "g1", "f3", "/5N2/8/K7 b"),
        ("trojanisch", "k7/8/8/8/8/8/4(PBR)3/K7 w", "e2", "e3", "/4(PBR)3/8/K7 b"),
        ("horseman", "k7/8/8/8/8/8/4(RC)3/K7 w", "e2", "e3", "/4(RC)3/8/K7 b"),
    ] {
        let mut app = at(spec, Some(position));
        app.click(from);
        let mut ghosts = std::collections::BTreeSet::new();
        let answers = app.answers();
        for answer in &answers {
            assert!(answer.min.x >= app.stage_rect().max.x, "an answer is over the board");
            app.point_at(answer.center());
            app.settle();
            ghosts.insert(app.ghosts());
        }
        assert!(
            answers.len() > 1 && ghosts.len() == answers.len() && !ghosts.contains(&vec![]),
            "{ghosts:?}"
        );
        app.click(to);
        assert!(app.position().contains(after), "{}", app.position());
    }
}

#[test]
fn a_click_on_a_neighbour_selects_it_and_a_refused_target_keeps_the_selection() {
    let mut app = at("not-for-king-1", None);
    let start = app.position();
    for square in ["g1", "f1", "e2", "e5"] {
        app.click(square);
    }
    assert_eq!((app.position(), app.selected()), (start, Some("e2".into())));
    assert!(app.refusal().is_some());
}

#[test]
fn a_hit_shows_what_it_will_leave_with_no_setting() {
    let mut app = at("troll", Some("k7/8/8/8/8/5q2/8/K5N1 w"));
    app.click("g1");
    assert!(app.text().contains("6 → 3") && app.text().contains("Hit"), "{}", app.text());
}

#[test]
fn castling_marks_where_the_king_and_the_rook_went() {
    let mut app = at("chess", Some("4k3/8/8/8/8/8/8/R3K3 w Q - 0 1"));
    make_all(&mut app, "O-O-O");
    assert_eq!(app.marked("LastMove"), ["a1", "c1", "d1", "e1"]);
}

#[test]
fn a_mark_says_what_a_click_on_it_would_do() {
    let mut app = at("horseman", None);
    app.click("e2");
    assert_eq!(
        (app.marked("Step"), app.marked("GetOff").len()),
        (vec!["e3".into(), "e4".into()], 0)
    );
    app.click_offer(0);
    assert_eq!(
        (app.marked("GetOff"), app.marked("Step").len()),
        (vec!["e3".into(), "e4".into()], 0)
    );
}
