//! The options: each side's army, and its pieces of levels 2 and 5.

use super::army::{Army, Family, Gait, Gaits};
use crate::rules::{Choice, Color, GameOption, OptionKind, Spec};

const FAMILY: OptionKind = OptionKind::OneOf { choices: families, otherwise: other_family };
const TWO: OptionKind = OptionKind::one_of(twos);
const FIVE: OptionKind = OptionKind::OneOf { choices: fives, otherwise: other_five };

const ABOUT_FAMILY: &str = "The pieces of levels 3, 4 and 6, which stand on the back rank.";
const ABOUT_TWO: &str = "How a piece moves while it is at level 2.";
const ABOUT_FIVE: &str = "How a piece moves while it is at level 5.";

pub const OPTIONS: &[GameOption] = &[
    GameOption { key: "white", title: "White's army", about: ABOUT_FAMILY, kind: FAMILY },
    GameOption { key: "white-2", title: "White's level 2", about: ABOUT_TWO, kind: TWO },
    GameOption { key: "white-5", title: "White's level 5", about: ABOUT_FIVE, kind: FIVE },
    GameOption { key: "black", title: "Black's army", about: ABOUT_FAMILY, kind: FAMILY },
    GameOption { key: "black-2", title: "Black's level 2", about: ABOUT_TWO, kind: TWO },
    GameOption { key: "black-5", title: "Black's level 5", about: ABOUT_FIVE, kind: FIVE },
];

/// The army that a spec gives a side.
pub fn army(spec: &Spec, color: Color) -> Army {
    let chosen = &spec.chosen()[color.fold(0, 3)..];
    let five = level_five().nth(chosen[2]).expect("a spec holds only listed choices");
    Army { family: Family::ALL[chosen[0]], two: level_two()[chosen[1]], five }
}

fn level_two() -> &'static [Gait] {
    &Gait::ALL[1..]
}

/// Every piece of level 5, the Cardinal first. The Bishop counts as two picks of the four.
fn level_five() -> impl Iterator<Item = Gaits> {
    let sets = |bishop: bool, size: usize| {
        let fits = move |set: &Gaits| set.has(Gait::Bishop) == bishop && set.iter().count() == size;
        (0..1 << Gait::ALL.len()).map(Gaits).filter(fits).filter(|&set| set != Gaits::CARDINAL)
    };
    [Gaits::CARDINAL].into_iter().chain(sets(true, 3)).chain(sets(false, 4))
}

fn id(gait: Gait) -> &'static str {
    ["bishop", "ferz", "wazir", "dabbaba", "alfil", "crab", "barc"][gait as usize]
}

fn joined_ids(gaits: Gaits) -> String {
    gaits.iter().map(id).collect::<Vec<_>>().join("+")
}

fn families() -> Vec<Choice> {
    let choice = |(id, family): (&str, Family)| Choice::new(id, family.name());
    ["fide", "nutty", "rookies"].into_iter().zip(Family::ALL).map(choice).collect()
}

fn twos() -> Vec<Choice> {
    level_two().iter().map(|&gait| Choice::new(id(gait), gait.name())).collect()
}

fn fives() -> Vec<Choice> {
    level_five().map(|gaits| Choice::new(joined_ids(gaits), gaits.label())).collect()
}

fn other_family(value: &str) -> Result<String, Option<String>> {
    let value = value.to_lowercase();
    let why =
        "the inventor bars the Colorbound Clobberers, whose pieces' values do not fit the levels";
    Err(["clobberer", "colorbound", "colourbound"]
        .iter()
        .any(|word| value.contains(word))
        .then(|| why.to_owned()))
}

/// Reads the picks of level 5 in any order.
fn other_five(value: &str) -> Result<String, Option<String>> {
    let mut gaits = Gaits(0);
    for word in value.split('+') {
        let gait = Gait::ALL.into_iter().find(|&gait| id(gait) == word);
        let gait = gait.ok_or_else(|| format!("{word:?} is not a way of moving"))?;
        if gaits.has(gait) {
            return Err(Some(format!("the picks must differ, and {word} is there twice")));
        }
        gaits.0 |= 1 << gait as u8;
    }
    if level_five().all(|known| known != gaits) {
        return Err(Some("level 5 is four picks from level 2, or bishop and two".to_owned()));
    }
    Ok(joined_ids(gaits))
}
