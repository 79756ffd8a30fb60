use crate::learn::Draft;
use crate::rules::describe::{Figure, Place};
use crate::rules::tests::{every_spec, position, random_game};
use crate::rules::{AnyPosition, Color, Spec, Square};

fn square(name: &str) -> Square {
    Square::parse(name).unwrap()
}

fn empty(spec: &Spec) -> Draft {
    let mut draft = Draft::of(spec, &AnyPosition::start(spec));
    draft.clear();
    draft
}

fn put(draft: &mut Draft, at: &str, color: Color, name: &str) {
    let index = draft.palette(color).iter().position(|figure| figure.name == name).expect(name);
    draft.put(square(at), color, index);
}

fn figures_on(draft: &Draft, at: Square) -> Vec<Figure> {
    draft.figures().piles(Place::Square(at)).concat()
}

/// Turns the `index`th field until `is_done`, and says whether that came about.
fn turn_until(
    draft: &mut Draft,
    at: Option<Square>,
    index: usize,
    is_done: impl Fn(&Draft) -> bool,
) -> bool {
    (0..300).any(|_| {
        is_done(draft) || {
            draft.adjust(at, index, 1);
            false
        }
    })
}

/// Adds `goal` to a square with one figure of the palette and the last field of the square.
fn add(draft: &Draft, at: Square, goal: &[Figure]) -> Option<Draft> {
    // A Horse is drawn as a Unicorn only once the King is on it.
    let fits = |draft: &Draft| {
        let is_like = |(now, goal): (&Figure, &Figure)| {
            now == goal || now.name == "Horse" && goal.name == "Unicorn" && now.owner == goal.owner
        };
        let now = figures_on(draft, at);
        now.len() == goal.len() && now.iter().zip(goal).all(is_like)
    };
    let color = goal.last()?.owner.unwrap_or(Color::White);
    (0..draft.palette(color).len()).find_map(|index| {
        let mut next = draft.clone();
        next.put(at, color, index);
        let field = next.fields(Some(at)).len().saturating_sub(1);
        (0..9)
            .any(|_| {
                fits(&next) || {
                    next.adjust(Some(at), field, 1);
                    false
                }
            })
            .then_some(next)
    })
}

/// Builds a position from an empty board, as a user would who can only see and click.
fn rebuilt(spec: &Spec, goal: &AnyPosition) -> Draft {
    let mut draft = empty(spec);
    let figures = goal.figures();
    for (at, piles) in figures.places().filter_map(|(place, piles)| Some((place.square()?, piles)))
    {
        let figures = piles.concat();
        for count in 1..=figures.len() {
            draft = add(&draft, at, &figures[..count]).unwrap_or_else(|| panic!("{goal}: {at}"));
        }
    }
    for (index, field) in Draft::of(spec, goal).fields(None).iter().enumerate() {
        if let Ok(count) = field.value.parse::<i32>() {
            let now: i32 = draft.fields(None)[index].value.parse().unwrap();
            draft.adjust(None, index, count - now);
        }
        let shows = |draft: &Draft| draft.fields(None)[index].value.starts_with(&field.value);
        assert!(turn_until(&mut draft, None, index, shows), "{goal}: {}", field.label);
    }
    draft
}

#[test]
fn positions_of_random_games_can_be_built_by_clicking() {
    for (spec, seed) in every_spec()
        .iter()
        .zip(0..)
        .filter(|(spec, seed)| seed % 6 == 0 || spec.game().options.len() < 2)
    {
        for (goal, _) in random_game(spec, seed, 160).iter().step_by(53) {
            assert_eq!(rebuilt(spec, goal).position().unwrap().to_string(), goal.to_string());
        }
    }
}

#[test]
fn the_rarest_fields_can_be_built_too() {
    let rulings = include_str!("../../../tests/vectors/rulings.tsv").lines();
    let rows = rulings.map(|line| line.split('\t').collect::<Vec<_>>());
    let rare = [
        ("troll", "k7/8/8/8/(X7X3P2r5)7/8/8/8 w - - 0 1 -"),
        ("troll", "8/8/8/8/R7/8/8/7K b - - 0 1 b"),
        ("not-for-king-1", "(mn)w6/8/8/8/8/8/8/5W1W w - - 7 31 wb 12:40"),
    ];
    for (spec, text) in rows.map(|row| (row[0], row[1])).chain(rare) {
        let goal = position(spec, text);
        let built = rebuilt(&spec.parse().unwrap(), &goal).position().unwrap();
        assert_eq!(built.to_string(), goal.to_string());
    }
}

#[test]
fn a_draft_shows_the_figures_of_its_position_and_gives_them_up_one_by_one() {
    for spec in every_spec() {
        let (position, _) = random_game(&spec, 3, 90).pop().unwrap();
        let mut draft = Draft::of(&spec, &position);
        assert_eq!(draft.figures(), position.figures());
        for at in Square::all() {
            for left in (0..figures_on(&draft, at).len()).rev() {
                draft.remove(at);
                assert_eq!(figures_on(&draft, at).len(), left, "{position}: {at}");
            }
        }
        draft.reset();
        assert_eq!(draft.position().unwrap().to_string(), AnyPosition::start(&spec).to_string());
    }
}

#[test]
fn no_series_of_clicks_breaks_a_draft() {
    let mut rng = fastrand::Rng::with_seed(11);
    for spec in every_spec() {
        let mut draft = Draft::of(&spec, &AnyPosition::start(&spec));
        for _ in 0..150 {
            let (at, index) =
                (Square::at(rng.u8(3..5), [0, 3, 7][rng.usize(..3)]), rng.usize(..12));
            match rng.u8(..6) {
                0 => draft.remove(at),
                1 => draft.adjust(Some(at), index % 3, rng.i32(..)),
                2 => draft.adjust(None, index, rng.i32(..)),
                _ => draft.put(at, Color::ALL[rng.usize(..2)], index),
            }
            if let Ok(position) = draft.position() {
                assert_eq!(position.figures().iter().count(), draft.figures().iter().count());
            }
        }
    }
}

#[test]
fn figures_join_where_they_can_and_otherwise_replace() {
    let names = |spec: &str, figures: &[(Color, &str)]| {
        let mut draft = empty(&spec.parse().unwrap());
        figures.iter().for_each(|&(color, name)| put(&mut draft, "d4", color, name));
        figures_on(&draft, square("d4")).iter().map(|figure| figure.name).collect::<Vec<_>>()
    };
    let (white, black) = (Color::White, Color::Black);
    assert_eq!(names("trojan", &[(white, "Pawn"), (white, "Horse")]), ["Horse", "Pawn"]);
    assert_eq!(names("trojan", &[(white, "Horse"), (white, "Queen")]), ["Queen"]);
    assert_eq!(names("horseman", &[(white, "Jumper"), (black, "Rook")]), ["Rook"]);
    assert_eq!(
        names("horseman,setup=rush-heads", &[(white, "Jumper"), (black, "Rook")]),
        ["Jumper", "Rook"]
    );
    assert_eq!(names("trojanisch", &[(white, "Pawn"), (white, "King")]), ["King"]);
    assert_eq!(names("troll", &[(white, "Pawn"), (black, "Rook")]), ["Pawn", "Rook"]);
}

#[test]
fn an_impossible_draft_says_what_is_wrong() {
    let mut draft = empty(&Spec::default());
    put(&mut draft, "e1", Color::White, "King");
    assert_eq!(draft.position().unwrap_err().to_string(), "Black has no King");
    put(&mut draft, "e8", Color::Black, "King");
    let right = draft.fields(None).iter().position(|field| field.label == "White may castle short");
    draft.adjust(None, right.unwrap(), 1);
    assert_eq!(draft.fields(None)[right.unwrap()].value, "Yes (no effect)");
    put(&mut draft, "h1", Color::White, "Rook");
    assert_eq!(draft.position().unwrap().to_string(), "4k3/8/8/8/8/8/8/4K2R w K - 0 1");
}

#[test]
fn dragging_moves_all_that_is_on_a_square() {
    let spec: Spec = "trojanisch".parse().unwrap();
    let mut draft = Draft::of(&spec, &position("trojanisch", "7k/8/8/3n4/8/8/1(RB)6/K7 w"));
    for (from, to) in [("b2", "d5"), ("d5", "d5"), ("c3", "a1")] {
        draft.shift(square(from), square(to));
    }
    assert_eq!(draft.position().unwrap().to_string(), "7k/8/8/3(RB)4/8/8/8/K7 w - - 0 1");
}

#[test]
fn the_counters_are_the_clock_and_the_move_number() {
    for spec in every_spec() {
        let fields = empty(&spec).fields(None);
        let counters = fields.iter().filter(|field| field.is_counter).map(|field| &field.label);
        assert!(counters.eq(["Halfmove clock", "Move number"]), "{spec}");
    }
}
