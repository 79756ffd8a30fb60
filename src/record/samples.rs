//! The annotated games that ship with Stackmate.

use super::{Read, Record, read_text};
use crate::rules::Spec;

macro_rules! files {
    ($($game:literal),*) => {
        [$(include_str!(concat!("../../assets/games/", $game, ".pgn"))),*]
    };
}

fn read() -> impl Iterator<Item = Read> {
    files!("chess", "trojan", "not-for-king-1", "not-for-king-2", "trojanisch", "horseman", "troll")
        .into_iter()
        .flat_map(|text| read_text(text, &Spec::default()))
}

/// The shipped games, in the order of menus.
pub fn samples() -> Vec<Record> {
    read().filter_map(|read| read.game.ok()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::GAMES;

    #[test]
    fn every_shipped_game_reads_cleanly_and_is_annotated() {
        for Read { game, warnings, .. } in read() {
            let game = game.unwrap();
            assert!(warnings.is_empty() && !game.title.is_empty(), "{}: {warnings:?}", game.title);
            let comments = game.line(Record::ROOT).filter(|&id| !game.node(id).comment.is_empty());
            let is_broken = |id| game.node(id).comment.text().contains('\n');
            assert!(!game.nodes().any(is_broken), "{}: wrapping is no line break", game.title);
            assert!(comments.count() >= 5, "{}", game.title);
        }
    }

    #[test]
    fn every_game_has_a_sample_that_is_won_by_the_rules() {
        let samples = samples();
        for game in GAMES {
            let mut own = samples.iter().filter(|sample| sample.spec().game().id == game.id);
            let is_won = |sample: &Record| {
                let outcome = sample.outcome_at(sample.line_end(Record::ROOT));
                outcome.is_some_and(|it| it.winner.is_some() && sample.result() == Some(it.into()))
            };
            assert!(own.any(is_won), "{}", game.id);
        }
    }
}
