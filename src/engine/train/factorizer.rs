//! While it is trained, a feature's row is a sum of factors: one of its own, and one for each number
//! and each pair of numbers that it shares with others in its group. So a rare feature starts from
//! what like ones have taught.

use crate::engine::eval::network::{Shape, feature_count};

pub struct Factorizer {
    /// For each feature, its factors.
    pub of_feature: Vec<Vec<usize>>,
    /// For each factor, how widely it is shared.
    pub scopes: Vec<Scope>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Scope {
    Number,
    Pair,
    Input,
}

impl Factorizer {
    pub fn new(shape: &Shape) -> Factorizer {
        let (mut of_feature, mut scopes) = (Vec::new(), Vec::new());
        for sizes in &shape.0 {
            let mut table = vec![Vec::new(); feature_count(sizes)];
            let all = (1_u32 << sizes.len()) - 1;
            for subset in (1..=all).filter(|&subset| subset.count_ones() <= 2 || subset == all) {
                let kept = || (0..sizes.len()).filter(move |i| subset >> i & 1 == 1);
                for (row, factors) in table.iter_mut().enumerate() {
                    let number = |i: usize| row / feature_count(&sizes[i + 1..]) % sizes[i];
                    factors.push(scopes.len() + kept().fold(0, |at, i| at * sizes[i] + number(i)));
                }
                let more: usize = kept().map(|i| sizes[i]).product();
                let scope = match subset.count_ones() {
                    _ if subset == all => Scope::Input,
                    1 => Scope::Number,
                    _ => Scope::Pair,
                };
                scopes.resize(scopes.len() + more, scope);
            }
            of_feature.extend(table);
        }
        Factorizer { of_feature, scopes }
    }
}
