//! What a film of a game shows: which moves are worth a look, and for how long its words stay.

use std::time::Duration;

use crate::rules::describe::{Beat, EffectKind};

/// The most letters of a caption that are shown at once.
pub const PAGE: usize = 190;
/// So many highlights take about half a minute.
const HIGHLIGHTS: usize = 8;
/// A move that changes the expected result by this much is a turning point.
const TURNING_POINT: f32 = 0.15;

/// The first thing that a move does which only a variant's moves can, or a promotion.
pub fn spectacle(beats: &[Beat]) -> Option<EffectKind> {
    use EffectKind::*;
    let mut kinds = beats.iter().flatten().map(|effect| effect.kind);
    kinds.find(|kind| {
        matches!(kind, Mount | ScoopUp | GetOff | ThrownOff | Split | Heal | Transform)
    })
}

pub fn is_spectacular(beats: &[Beat]) -> bool {
    spectacle(beats).is_some()
}

/// Cuts a text into pages: after a sentence where one ends late enough, and otherwise after a word.
pub fn pages(text: &str) -> Vec<String> {
    let flowing = text.split_whitespace().collect::<Vec<&str>>().join(" ");
    let (mut rest, mut pages) = (flowing.as_str(), Vec::new());
    while let Some((limit, _)) = rest.char_indices().nth(PAGE) {
        let sentences = [". ", "! ", "? "].iter().filter_map(|end| rest[..limit].rfind(end));
        let sentence = sentences.max().filter(|&end| end > limit / 3).map(|end| end + 1);
        let (page, later) = rest.split_at(sentence.or(rest[..limit].rfind(' ')).unwrap_or(limit));
        pages.push(page.to_owned());
        rest = later.trim_start();
    }
    pages.push(rest.to_owned());
    pages
}

/// How long it takes to read a text at leisure.
pub fn reading_time(text: &str) -> Duration {
    Duration::from_millis(50) * text.chars().count() as u32
}

/// A turn, as the choice of highlights sees it.
#[derive(Clone, Copy, Default)]
pub struct Moment {
    /// By how much it changed the expected result, from 0 to 1.
    pub swing: f32,
    pub spectacle: Option<EffectKind>,
}

/// The places of the turns to show, in order: the last, the turning points and the variant's own
/// moments. Each further moment of a kind counts for less.
pub fn highlights(moments: &[Moment]) -> Vec<usize> {
    let mut seen: Vec<EffectKind> = Vec::new();
    let mut weighed: Vec<(usize, f32)> = Vec::new();
    for (i, moment) in moments.iter().enumerate() {
        let repeats = |kind| seen.iter().filter(|&&it| it == kind).count() as f32;
        let novelty = moment.spectacle.map_or(0.0, |kind| 0.4 / (1.0 + repeats(kind)));
        seen.extend(moment.spectacle);
        match i + 1 == moments.len() {
            true => weighed.push((i, f32::MAX)),
            false if novelty > 0.0 || moment.swing >= TURNING_POINT => {
                weighed.push((i, novelty + moment.swing))
            }
            false => {}
        }
    }
    weighed.sort_by(|a, b| b.1.total_cmp(&a.1));
    let mut chosen: Vec<usize> = weighed.into_iter().take(HIGHLIGHTS).map(|(i, _)| i).collect();
    chosen.sort_unstable();
    chosen
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn pages_hold_every_letter_and_end_with_sentences_where_they_can() {
        let prose = "The Horse is empty now, and cannot be taken.\n".repeat(20);
        for text in [prose.clone(), "ж".repeat(1_000), "word ".repeat(300), String::new()] {
            let pages = pages(&text);
            assert!(pages.iter().all(|page| page.chars().count() <= PAGE));
            assert_eq!(pages.concat().replace(' ', ""), text.replace([' ', '\n'], ""));
        }
        assert!(pages(&prose).iter().all(|page| page.ends_with("taken.")));
    }

    #[test]
    fn highlights_are_the_end_the_turning_points_and_each_kind_of_moment() {
        let mut moments = [Moment::default(); 60];
        assert_eq!(highlights(&moments), [59]);
        moments[40].swing = 0.5;
        moments[50].spectacle = Some(EffectKind::Split);
        for moment in &mut moments[..30] {
            moment.spectacle = Some(EffectKind::Heal);
        }
        assert_eq!(highlights(&moments), [0, 1, 2, 3, 4, 40, 50, 59]);
    }
}
