//! Game specs: a game and its options, as in `trojan,extra-horse,queen=archbishop`.

use std::fmt;
use std::str::FromStr;

use super::GAMES;

/// What a game says about itself before it is played.
#[derive(Debug)]
pub struct GameInfo {
    pub id: &'static str,
    pub name: &'static str,
    /// Who invented it; empty for a traditional game.
    pub inventor: &'static str,
    /// Two sentences at most, for the new-game screen.
    pub pitch: &'static str,
    /// A few words, for a list of the games.
    pub tagline: &'static str,
    /// The emblems that stand for it in that list, from left to right.
    pub emblems: &'static [&'static str],
    /// The text of a legal position that shows off the game's own pieces on ranks 3 to 6.
    pub showcase: &'static str,
    /// The capital letters that its written moves may have, apart from castling's.
    pub letters: &'static str,
    pub options: &'static [GameOption],
}

#[derive(Debug)]
pub struct GameOption {
    pub key: &'static str,
    pub title: &'static str,
    /// One sentence on what it changes.
    pub about: &'static str,
    pub kind: OptionKind,
}

#[derive(Debug)]
pub enum OptionKind {
    /// Off unless its key is in the spec.
    Flag,
    /// Written `key=value`.
    OneOf {
        /// The default comes first.
        choices: fn() -> Vec<Choice>,
        /// Turns a value that is not among the choices into one that is, or says why it is
        /// refused. `Err(None)` leaves the list of choices as the only explanation.
        otherwise: fn(&str) -> Result<String, Option<String>>,
    },
}

impl OptionKind {
    /// An option that takes exactly the listed values.
    pub const fn one_of(choices: fn() -> Vec<Choice>) -> OptionKind {
        OptionKind::OneOf { choices, otherwise: |_| Err(None) }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Choice {
    pub value: String,
    pub label: String,
    /// For a choice that is left to chance: the values that it is drawn from.
    pub draws: Vec<String>,
}

impl Choice {
    pub fn new(value: impl Into<String>, label: impl Into<String>) -> Choice {
        Choice { value: value.into(), label: label.into(), draws: Vec::new() }
    }
}

impl GameOption {
    /// The values that the option takes, the default first. A flag's are `off` and `on`.
    pub fn choices(&self) -> Vec<Choice> {
        match self.kind {
            OptionKind::Flag => vec![Choice::new("off", "Off"), Choice::new("on", "On")],
            OptionKind::OneOf { choices, .. } => choices(),
        }
    }

    /// The number of the choice that `value` names.
    fn read(&self, value: Option<&str>) -> Result<usize, SpecError> {
        let key = self.key;
        let OptionKind::OneOf { choices, otherwise } = self.kind else {
            return if value.is_none() { Ok(1) } else { Err(SpecError::FlagWithValue(key)) };
        };
        let values: Vec<String> = choices().into_iter().map(|choice| choice.value).collect();
        let find = |value: &str| values.iter().position(|known| known == value);
        let choices = values.join(", ");
        let Some(value) = value else { return Err(SpecError::NoValue { key, choices }) };
        let refuse = |why: Option<String>| SpecError::BadValue {
            key,
            value: value.to_owned(),
            why: why.map(|why| format!(": {why}")).unwrap_or_default(),
            choices: choices.clone(),
        };
        match find(value) {
            Some(index) => Ok(index),
            None => find(&otherwise(value).map_err(refuse)?).ok_or_else(|| refuse(None)),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SpecError {
    #[error("unknown game {id:?}; the games are {}", list(GAMES.iter().map(|game| game.id)))]
    UnknownGame { id: String },
    #[error("{game} has no option {key:?}; {known}")]
    UnknownOption { game: &'static str, key: String, known: String },
    #[error("the option {0} is given twice")]
    Repeated(&'static str),
    #[error("the option {0} takes no value; name it to turn it on")]
    FlagWithValue(&'static str),
    #[error("the option {key} needs a value; the choices are {choices}")]
    NoValue { key: &'static str, choices: String },
    #[error("the option {key} cannot be {value:?}{why}; the choices are {choices}")]
    BadValue { key: &'static str, value: String, why: String, choices: String },
}

fn list<'a>(words: impl Iterator<Item = &'a str>) -> String {
    words.collect::<Vec<_>>().join(", ")
}

/// A game with a choice for each of its options. It prints the options that are not at default.
#[derive(Clone)]
pub struct Spec {
    game: &'static GameInfo,
    chosen: Vec<usize>,
}

impl Spec {
    /// The game with every option at its default.
    pub fn of(game: &'static GameInfo) -> Spec {
        Spec { game, chosen: vec![0; game.options.len()] }
    }

    pub fn game(&self) -> &'static GameInfo {
        self.game
    }

    /// For each option, the number of its choice.
    pub fn chosen(&self) -> &[usize] {
        &self.chosen
    }

    /// Sets the game's `option`th option to its `choice`th choice, counting round.
    pub fn choose(&mut self, option: usize, choice: usize) {
        self.chosen[option] = choice % self.game.options[option].choices().len();
    }

    fn choice(&self, option: usize) -> Choice {
        self.game.options[option].choices().swap_remove(self.chosen[option])
    }

    /// The value of one of the game's own options.
    pub fn value(&self, key: &str) -> String {
        let option = self.game.options.iter().position(|option| option.key == key);
        self.choice(option.expect("a game asks only for its own options")).value
    }

    pub fn flag(&self, key: &str) -> bool {
        self.value(key) == "on"
    }

    /// Settles what is left to chance. `below(n)` gives a random number less than `n`.
    pub fn drawn(mut self, mut below: impl FnMut(usize) -> usize) -> Spec {
        for (i, option) in self.game.options.iter().enumerate() {
            let draws = self.choice(i).draws;
            if !draws.is_empty() {
                let value = &draws[below(draws.len())];
                self.chosen[i] = option.read(Some(value)).expect("only choices are drawn");
            }
        }
        self
    }

    /// Whether `drawn` would change something.
    pub fn is_left_to_chance(&self) -> bool {
        (0..self.chosen.len()).any(|i| !self.choice(i).draws.is_empty())
    }
}

impl Default for Spec {
    fn default() -> Spec {
        Spec::of(GAMES[0])
    }
}

impl PartialEq for Spec {
    fn eq(&self, other: &Spec) -> bool {
        self.game.id == other.game.id && self.chosen == other.chosen
    }
}

impl FromStr for Spec {
    type Err = SpecError;

    fn from_str(text: &str) -> Result<Spec, SpecError> {
        let mut parts = text.split(',').map(str::trim);
        let id = parts.next().unwrap_or_default();
        let game = GAMES.iter().find(|game| game.id == id);
        let mut spec = Spec::of(game.ok_or_else(|| SpecError::UnknownGame { id: id.to_owned() })?);
        let options = spec.game.options;
        let mut seen = Vec::new();
        for part in parts {
            let (key, value) = part.split_once('=').map_or((part, None), |(k, v)| (k, Some(v)));
            let Some(i) = options.iter().position(|option| option.key == key) else {
                let known = match options {
                    [] => "it has no options".to_owned(),
                    _ => format!("its options are {}", list(options.iter().map(|o| o.key))),
                };
                return Err(SpecError::UnknownOption {
                    game: spec.game.id,
                    key: key.into(),
                    known,
                });
            };
            if seen.contains(&i) {
                return Err(SpecError::Repeated(options[i].key));
            }
            seen.push(i);
            spec.chosen[i] = options[i].read(value)?;
        }
        Ok(spec)
    }
}

impl fmt::Display for Spec {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.game.id)?;
        for (i, option) in self.game.options.iter().enumerate() {
            match option.kind {
                _ if self.chosen[i] == 0 => {}
                OptionKind::Flag => write!(f, ",{}", option.key)?,
                OptionKind::OneOf { .. } => write!(f, ",{}={}", option.key, self.choice(i).value)?,
            }
        }
        Ok(())
    }
}

impl fmt::Debug for Spec {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
