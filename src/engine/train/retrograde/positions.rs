//! The positions with one side to move that are known to be won for White.

use std::cell::Cell;

use super::force::Force;
use super::steps::{KingSet, NONE, Step};
use crate::engine::cpu::huge_page_vec;
use crate::rules::{Bitboard, Square};

pub struct Positions {
    /// By the number of the force.
    sets: Vec<KingSet>,
    /// Whether the last update added to each set. At first all count as new.
    is_new: Vec<bool>,
}

impl Positions {
    pub fn new() -> Positions {
        Positions { sets: huge_page_vec(Force::COUNT, || NONE), is_new: vec![true; Force::COUNT] }
    }

    /// Adds the wins that follow from the `later` ones, and tells `found` of each: its force's
    /// number, and the lone King's slot and square.
    pub fn update<S: Step>(
        &mut self,
        later: &Positions,
        mut found: impl FnMut(usize, usize, Square),
    ) {
        self.is_new.fill(false);
        // The rules are the same to the left and to the right, so half of the work is enough.
        for force in Force::all().filter(|force| force.king.square().file() < 4) {
            if !later.has_news_for::<S>(force) {
                continue;
            }
            let set = S::back(force, &|next| later.sets[next.index()]);
            if set == self.sets[force.index()] {
                continue;
            }
            let reflected = set.map(|squares| Bitboard(squares.0.reverse_bits().swap_bytes()));
            for (index, set) in [(force.index(), set), (force.reflected().index(), reflected)] {
                let before = std::mem::replace(&mut self.sets[index], set);
                self.is_new[index] = true;
                for (slot, (now, before)) in set.into_iter().zip(before).enumerate() {
                    for square in now & !before {
                        found(index, slot, square);
                    }
                }
            }
        }
    }

    /// Whether a step from this force reads a set that is new. Late in the analysis few do, and
    /// finding that out waits on no large table.
    fn has_news_for<S: Step>(&self, force: Force) -> bool {
        let has_news = Cell::new(false);
        S::back(force, &|next| {
            has_news.set(has_news.get() | self.is_new[next.index()]);
            NONE
        });
        has_news.get()
    }
}
