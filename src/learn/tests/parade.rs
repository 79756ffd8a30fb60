use crate::learn::{Parade, parade};
use crate::rules::describe::EffectKind::{GetOff, Heal, Mount, Split, Transform, Wounded};
use crate::rules::describe::{EffectKind, Figure, Layout, Place, reversed};
use crate::rules::{Color, GAMES, Square};

/// All stand in the middle of the board, and none straight behind another.
fn assert_in_sight(layout: &Layout<Figure>) {
    for (place, _) in layout.places() {
        let square = place.square().expect("nothing goes to a tray");
        assert!((1..=6).contains(&square.file()) && (2..=5).contains(&square.rank()), "{square}");
        let behind = Square::at(square.file(), square.rank() + 1);
        assert!(layout.piles(Place::Square(behind)).is_empty(), "{square} hides {behind}");
    }
}

#[test]
fn the_acts_play_in_order_in_full_sight_and_back() {
    let Parade { layout: start, acts } = parade();
    for color in Color::ALL {
        assert!(start.iter().any(|(_, figure)| figure.owner == Some(color)));
    }
    let (mut layout, beats) = (start.clone(), acts.concat());
    for beat in beats.iter().chain(&reversed(&beats)) {
        assert_in_sight(&layout);
        for effect in beat {
            effect.change.apply(&mut layout);
        }
    }
    assert_eq!(layout, start);
}

#[test]
fn each_variant_shows_what_is_its_own_on_squares_of_its_own() {
    let acts = parade().acts;
    let shows: [&[EffectKind]; 6] =
        [&[GetOff], &[Transform], &[Transform], &[Split], &[Mount], &[Wounded, Heal]];
    assert_eq!([acts.len(), GAMES.len() - 1], [shows.len(); 2]);
    let mut used = Vec::new();
    for (act, kinds) in acts.iter().zip(shows) {
        let effects = act.concat();
        assert!(kinds.iter().all(|&kind| effects.iter().any(|it| it.kind == kind)), "{kinds:?}");
        let ends =
            effects.iter().flat_map(|it| [it.change.square(), it.change.reversed().square()]);
        let squares: Vec<_> = ends.collect();
        assert!(squares.iter().all(|square| !used.contains(square)), "{kinds:?}");
        used.extend(squares);
    }
}
