//! What a wounded figure was, which only the moves before can tell.

use super::describe::{Beat, Change, Figure, Layout, Place};
use super::{AnyPosition, Move};

/// Makes each wounded figure that `beats` send to a tray appear there as it last was in full
/// health. `earlier` are the moves from `start` up to the one that `beats` show.
///
/// A position gives only the level that a figure heals to, and two kinds may share a level.
pub fn recall_kinds(
    beats: &mut [Beat],
    start: &AnyPosition,
    earlier: impl IntoIterator<Item = Move>,
) {
    let is_in_tray = |change: &Change| matches!(change, Change::Become { at, .. } if matches!(at.place, Place::Tray(_)));
    if !beats.iter().flatten().any(|effect| is_in_tray(&effect.change)) {
        return;
    }
    let (mut position, mut whole) = (start.clone(), start.figures());
    for mv in earlier {
        for effect in position.beats(mv).iter().flatten() {
            follow(&mut whole, &effect.change);
        }
        position = position.after(mv);
    }
    for effect in beats.iter_mut().flatten() {
        if is_in_tray(&effect.change)
            && let Change::Become { at, after, .. } = &mut effect.change
            && let [known, ..] = whole.from(*at)
            && !known.is_wounded()
        {
            after.clone_from(known);
        }
        follow(&mut whole, &effect.change);
    }
}

/// Makes a change to the figures, unless it leaves one wounded.
fn follow(whole: &mut Layout<Figure>, change: &Change) {
    change.apply_to(whole, Figure::clone);
    if let Change::Become { at, after, .. } = change
        && !after.is_wounded()
        && let Some(figure) = whole.get_mut(*at)
    {
        figure.clone_from(after);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Color;
    use crate::rules::tests::position;

    /// The sorted names in White's tray after a line of Troll Chess.
    fn tray_after(text: &str, line: &str) -> Vec<&'static str> {
        let start = position("troll", text);
        let (mut position, mut layout, mut played) = (start.clone(), start.figures(), Vec::new());
        for written in line.split(' ') {
            let mv = position.read(written).unwrap();
            let mut beats = position.beats(mv);
            recall_kinds(&mut beats, &start, played.iter().copied());
            for effect in beats.iter().flatten() {
                effect.change.apply(&mut layout);
            }
            position = position.after(mv);
            played.push(mv);
        }
        let tray = layout.piles(Place::Tray(Color::White)).iter().flatten();
        let mut names: Vec<_> = tray.map(|figure| figure.name).collect();
        names.sort_unstable();
        names
    }

    #[test]
    fn a_lost_piece_is_what_it_was_before_its_wounds() {
        let line = "a1a5 h8h7 e5a5";
        assert_eq!(tray_after("7k/8/8/n3R3/8/8/8/R6K w", line), ["Knight"]);
        assert_eq!(tray_after("7k/8/8/b3R3/8/8/8/R6K w", line), ["Bishop"]);
        assert_eq!(
            tray_after("7k/8/8/(rnbp)3R3/8/8/8/R6K w", line),
            ["Bishop", "Knight", "Pawn", "Rook"]
        );
    }

    #[test]
    fn a_promoted_pawn_is_lost_as_what_it_became() {
        assert_eq!(tray_after("7k/8/8/R7/8/8/p7/4R2K b", "a2a1b a5a1 h8h7 e1a1"), ["Bishop"]);
    }

    #[test]
    fn a_piece_that_starts_wounded_is_known_by_its_level() {
        assert_eq!(tray_after("7k/8/8/(p6p3)7/8/8/8/R6K w", "a1a5"), ["Queen", "Unchosen piece"]);
    }
}
