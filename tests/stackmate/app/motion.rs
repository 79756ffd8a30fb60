use std::collections::{BTreeSet, HashMap};

use bevy::prelude::*;
use stackmate::harness::Seen;

use super::*;

/// A kind of effect; a game, position and move that have it; a figure; and its parents in turn.
const EFFECTS: [(&str, &str, &str, &str, &str, &[&str]); 15] = [
    ("Travel", "chess", "k7/p7/8/8/8/8/8/K5N1 w", "g1f3", "White Knight", &["g1", "f3"]),
    ("Captured", "horseman", "k7/8/8/8/8/8/6(pj)1/K5R1 w", "g1g2", "Black Jumper", &["g2", "tray"]),
    ("Mount", "trojan", "k7/8/8/8/8/8/5PH1/K7 w", "f2g2", "White Pawn", &["f2", "White Horse"]),
    ("ScoopUp", "trojan", "k7/8/8/8/8/5P2/8/K5H1 w", "g1f3", "White Pawn", &["f3", "White Horse"]),
    ("GetOff", "trojan", "k7/8/8/8/8/8/8/K5N1 w", "g1f3@f4", "White Pawn", &["White Horse", "f4"]),
    (
        "ThrownOff",
        "trojan,queen=archbishop",
        "1k6/8/8/8/3N4/8/8/K2Q4 w",
        "d1d4@e4",
        "White Pawn",
        &["White Horse", "e4"],
    ),
    (
        "Split",
        "trojanisch",
        "k7/8/8/8/8/8/8/K5(NBR)1 w",
        "g1f3:2",
        "White Bishop",
        &["White Rook", "f3"],
    ),
    (
        "StackOn",
        "trojanisch",
        "k7/8/8/8/8/5P2/8/K5(NR)1 w",
        "g1f3:1",
        "White Knight",
        &["White Rook", "White Pawn"],
    ),
    (
        "Leave",
        "trojanisch",
        "8/P7/8/7k/8/8/8/K7 w",
        "a7a8q",
        "White Pawn",
        &["a7", "a8", "nothing"],
    ),
    (
        "Enter",
        "trojan,extra-horse",
        "k7/8/8/8/8/8/8/K7 w - - 0 1 H",
        "h@e4",
        "White Horse",
        &["reserve", "e4"],
    ),
    ("Transform", "not-for-king-1", "7w/8/8/8/8/8/8/1RW5 w", "b1=m", "White Rook", &["b1"]),
    ("Wounded", "troll", "k7/8/8/8/8/5q2/8/K5N1 w", "g1f3,n", "Black Queen", &["f3"]),
    ("Heal", "troll", "k7/8/8/(p4)7/8/8/8/K5N1 w", "g1f3", "Black Pawn", &["a5"]),
    ("Wait", "not-for-king-2", "k7/8/8/8/8/8/8/(K3)5N1 w", "g1f3", "White King", &["a1"]),
    ("Regroup", "troll", "k7/8/8/8/8/5(bn)2/8/K5N1 w", "g1f3", "White Knight", &["g1", "f3"]),
];

/// Runs frames until all is at rest, checking that nothing jumps. Gives the parents that the figure
/// had, and the kinds of effect.
fn watch(app: &mut Harness, figure: Entity) -> (Vec<String>, BTreeSet<String>) {
    let (mut parents, mut kinds) = (Vec::new(), BTreeSet::new());
    let mut places: HashMap<Entity, Vec3> = HashMap::new();
    for frame in 0.. {
        for seen in app.figures() {
            let step = places
                .insert(seen.entity, seen.position)
                .map_or(0.0, |before| before.distance(seen.position));
            assert!(step < 0.2, "the {} jumps by {step} in frame {frame}", seen.name);
            parents.extend((seen.entity == figure).then_some(seen.parent));
        }
        if frame > 3 && app.is_asleep() {
            break;
        }
        app.frame_after(std::time::Duration::from_millis(4));
        kinds.extend(app.played());
    }
    parents.dedup();
    (parents, kinds)
}

#[test]
fn every_effect_reparents_with_no_jump_and_undo_plays_it_backwards() {
    let mut app = Harness::new(&folder());
    for (kind, spec, position, id, name, parents) in EFFECTS {
        app.play(spec, Some(position));
        let before = app.figures();
        let figure = before.iter().find(|figure| figure.name.starts_with(name)).unwrap().entity;
        app.make(id);
        let (seen, kinds) = watch(&mut app, figure);
        assert!(kinds.contains(kind), "{kind}: {kinds:?}");
        assert_eq!(seen, parents, "{kind}");
        app.assert_tree_is_position();

        app.key(KeyCode::KeyZ);
        let (seen, kinds) = watch(&mut app, figure);
        assert!(kinds.contains(kind), "{kind} undone: {kinds:?}");
        app.assert_tree_is_position();
        if kind != "Leave" {
            assert!(seen.iter().eq(parents.iter().rev()), "{kind} undone: {seen:?}");
            let after = app.figures();
            assert!(
                before.iter().all(|was| after
                    .iter()
                    .any(|is| (is.entity, is.position) == (was.entity, was.position))),
                "{kind}"
            );
        }
    }
}

#[test]
fn a_captured_rider_stays_on_its_mount() {
    let mut app = at("horseman", Some("k7/8/8/8/8/8/6(pj)1/K5R1 w"));
    make_all(&mut app, "g1g2");
    let rider = app.figures().into_iter().find(|figure| figure.name == "Black Pawn").unwrap();
    assert!(rider.parent == "Black Jumper" && rider.position.x > 4.4, "{rider:?}");
}

#[test]
fn a_leaper_clears_what_it_passes_and_a_slider_stays_down() {
    let mut app = Harness::new(&folder());
    for (id, from, clears) in [("g1f3", "g1", true), ("e2e4", "e2", false)] {
        app.play("chess", None);
        let mover = app.figures().into_iter().find(|figure| figure.parent == from).unwrap().entity;
        app.make(id);
        let mut highest: f32 = 0.0;
        for _ in 0..50 {
            app.frame();
            let figures = app.figures();
            let at = figures.iter().find(|figure| figure.entity == mover).unwrap().position;
            let near = figures.iter().filter(|other| {
                other.entity != mover && other.position.xz().distance(at.xz()) < 0.5
            });
            assert!(at.y > 0.74 || near.count() == 0, "{id} passes through a Pawn at {at}");
            highest = highest.max(at.y);
        }
        assert_eq!(highest > 0.0, clears);
    }
}

/// Whether two figures are in each other, taking each as a rod half as wide as its base.
fn collide(a: &Seen, b: &Seen) -> bool {
    let along =
        |seen: &Seen| [0.1, 0.3, 0.5, 0.7, 0.9].map(|part| seen.position + seen.axis * part);
    let touch = |p: Vec3, q: Vec3| {
        p.xz().distance(q.xz()) < (a.radius + b.radius) / 2.0 && (p.y - q.y).abs() < 0.1
    };
    a.position.xz().distance(b.position.xz()) < 1.5
        && along(a).iter().any(|&p| along(b).iter().any(|&q| touch(p, q)))
}

/// Plays out the motion that has been set off. Gives the first figures that pass through each other
/// and do not share a pile at its start or its end.
fn collision(app: &mut Harness, before: &[Seen]) -> Option<String> {
    let mut frames = Vec::new();
    while frames.len() < 3 || !app.is_asleep() {
        app.frame();
        frames.push(app.figures());
    }
    let together = |figures: &[Seen], a: &Seen, b: &Seen| {
        let base =
            |of: &Seen| figures.iter().find(|seen| seen.entity == of.entity).map(|seen| seen.base);
        base(a).is_some() && base(a) == base(b)
    };
    let after = frames.last()?;
    frames.iter().find_map(|figures| {
        let mut pairs =
            figures.iter().enumerate().flat_map(|(i, a)| figures[..i].iter().map(move |b| (a, b)));
        let (a, b) = pairs
            .find(|(a, b)| collide(a, b) && !together(before, a, b) && !together(after, a, b))?;
        Some(format!("{} at {:.2} and {} at {:.2}", a.name, a.position, b.name, b.position))
    })
}

#[test]
fn nothing_passes_through_anything_in_random_games_or_their_undoing() {
    let (mut app, mut rng, mut faults) =
        (Harness::new(&folder()), fastrand::Rng::with_seed(4), Vec::new());
    app.set_speed(200);
    for spec in GAMES
        .into_iter()
        .chain(["trojan,extra-horse,queen=archbishop", "horseman,setup=rush-heads"])
    {
        app.play(spec, None);
        for ply in 0..70 {
            let (position, before) = (app.position(), app.figures());
            let choices =
                [rng.choice(app.moves()), rng.choice(app.moves()), rng.choice(app.moves())];
            let Some(id) = choices.into_iter().flatten().max_by_key(|id| app.urgency(id) % 2)
            else {
                break;
            };
            app.make(&id);
            faults.extend(
                collision(&mut app, &before)
                    .map(|fault| format!("{spec} {position} {id}: {fault}")),
            );
            if ply % 3 == 0 && app.result().is_none() {
                let before = app.figures();
                app.key(KeyCode::KeyZ);
                faults.extend(
                    collision(&mut app, &before)
                        .map(|fault| format!("{spec} {position} {id} undone: {fault}")),
                );
            }
        }
    }
    assert!(faults.is_empty(), "{} faults:\n{}", faults.len(), faults.join("\n"));
}

#[test]
fn moves_and_undos_during_motion_end_in_the_right_tree() {
    let (mut app, mut rng) = (Harness::new(&folder()), fastrand::Rng::with_seed(3));
    for spec in GAMES {
        app.play(spec, None);
        for _ in 0..120 {
            match rng.choice(app.moves()).filter(|_| rng.u8(..4) > 0) {
                Some(id) => app.make(&id),
                None => app.key(KeyCode::KeyZ),
            }
            (0..rng.usize(2..6)).for_each(|_| app.frame());
        }
        app.settle();
        app.assert_tree_is_position();
    }
}

#[test]
fn a_figure_that_is_leaving_goes_with_its_game() {
    let mut app = at("trojanisch", Some("8/P7/8/7k/8/8/8/K7 w"));
    app.set_speed(25);
    app.make("a7a8q");
    let is_leaving = |app: &mut Harness| app.figures().iter().any(|seen| seen.parent == "nothing");
    assert!((0..1_000).any(|_| {
        app.frame();
        is_leaving(&mut app)
    }));
    app.key(KeyCode::KeyM);
    app.catch_up();
    let way_out = app.controls().into_iter().find(|control| control.label == "Main menu");
    assert!(is_leaving(&mut app));
    app.click_at(way_out.unwrap().rect.center());
    app.catch_up();
    assert_eq!((app.screen().as_str(), is_leaving(&mut app)), ("Title", false));
}

#[test]
fn a_move_can_be_clicked_while_the_last_is_still_moving() {
    let mut app = Harness::new(&folder());
    app.play("chess", None);
    app.set_speed(25);
    for square in ["g1", "f3", "e7", "e5"] {
        app.click(square);
    }
    assert!(app.is_animating() && app.position().contains("4p3"));
}

#[test]
fn nothing_is_left_behind_by_2000_moves_undos_and_new_games() {
    let (mut app, mut rng) = (at("chess", None), fastrand::Rng::with_seed(5));
    key(&mut app, KeyCode::KeyZ);
    let before = app.census();
    for step in 0..2_000 {
        app.set_speed(if step % 3 == 0 { 0 } else { 300 });
        match rng.choice(app.moves()) {
            _ if step % 125 == 0 => app.play(GAMES[step / 125 % 7], None),
            Some(id) if rng.u8(..5) > 0 => app.make(&id),
            _ => app.key(KeyCode::KeyZ),
        }
        app.frame();
        app.frame();
    }
    app.settle();
    app.play("chess", None);
    assert_eq!(app.census(), before);
}
