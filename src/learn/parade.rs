//! The title's show: each variant's pieces doing what they do, together on one board.

use serde::Deserialize;

use super::task::setting;
use crate::rules::Square;
use crate::rules::describe::{Beat, Figure, Layout};

pub struct Parade {
    /// The figures before the first act.
    pub layout: Layout<Figure>,
    /// One act for each variant, in the order of menus. No two touch the same square.
    pub acts: Vec<Vec<Beat>>,
}

/// An entry of `assets/parade.ron`.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Vignette {
    game: String,
    position: String,
    /// Ids, with spaces between.
    moves: String,
}

/// Whether a square is within b3 to g6.
fn is_shown(square: Option<Square>) -> bool {
    square.is_some_and(|it| (1..=6).contains(&it.file()) && (2..=5).contains(&it.rank()))
}

pub fn parade() -> Parade {
    let vignettes: Vec<Vignette> = ron::from_str(include_str!("../../assets/parade.ron"))
        .expect("the built-in parade is valid");
    let mut parade = Parade { layout: Layout::default(), acts: Vec::new() };
    for Vignette { game, position, moves } in vignettes {
        let (_, mut position) = setting("the parade", &game, &position);
        for (place, piles) in position.figures().places().filter(|(it, _)| is_shown(it.square())) {
            for pile in piles {
                parade.layout.push(place, pile.clone());
            }
        }
        let mut act = Vec::new();
        for id in moves.split_whitespace() {
            let mv = position.read(id).unwrap_or_else(|error| panic!("the parade's {id}: {error}"));
            for mut beat in position.beats(mv) {
                beat.retain(|effect| is_shown(effect.change.square()));
                if !beat.is_empty() {
                    act.push(beat);
                }
            }
            position = position.after(mv);
        }
        parade.acts.push(act);
    }
    parade
}
