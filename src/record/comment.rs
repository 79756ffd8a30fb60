//! Comments, with the commands that PGN hides in them kept apart from their text.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::wrap::push_words;

/// What is said at one place. It prints, and is stored, as its commands and then its text.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "String", into = "String")]
pub struct Comment {
    text: String,
    /// Such as `[%eval 0.17][%cal Gf3e5]`. Each ends at its only closing bracket.
    commands: String,
}

/// A comment that stands among the variations of a move.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Aside {
    pub comment: Comment,
    /// It is written as a variation that has no moves.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub bracketed: bool,
}

impl Comment {
    /// The words for people, with their line breaks and without any command.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// Replaces the words and keeps the commands. A command that is typed joins the others.
    pub fn set_text(&mut self, text: &str) {
        let typed = Comment::from(text);
        self.text = typed.text;
        self.commands += &typed.commands;
    }

    /// Whether it has neither text nor commands.
    pub fn is_empty(&self) -> bool {
        self.text.is_empty() && self.commands.is_empty()
    }

    /// Each command as it was written, with its brackets.
    pub(super) fn commands(&self) -> impl Iterator<Item = &str> {
        self.commands.split_inclusive(']')
    }

    /// The values of the commands of one name.
    pub(super) fn values(&self, name: &str) -> impl Iterator<Item = &str> {
        self.commands().filter_map(move |command| value(command, name))
    }

    /// Takes out the first command of this name whose value `read` is sure of.
    pub(super) fn take<T>(&mut self, name: &str, read: fn(&str) -> Option<T>) -> Option<T> {
        let mut start = 0;
        for command in self.commands.split_inclusive(']') {
            let end = start + command.len();
            if let Some(taken) = value(command, name).and_then(read) {
                self.commands.drain(start..end);
                return Some(taken);
            }
            start = end;
        }
        None
    }

    pub(super) fn append(&mut self, other: Comment) {
        if self.is_empty() {
            *self = other;
        } else {
            self.push_text(&other.text);
            self.commands += &other.commands;
        }
    }

    fn push_text(&mut self, text: &str) {
        let text = text.trim_matches(' ');
        let joins = |letter: char| letter != '\n';
        if self.text.ends_with(joins) && text.starts_with(joins) {
            self.text.push(' ');
        }
        self.text += text;
    }
}

fn value<'a>(command: &'a str, name: &str) -> Option<&'a str> {
    Some(
        command
            .strip_prefix("[%")?
            .strip_prefix(name)?
            .strip_prefix(' ')?
            .strip_suffix(']')?
            .trim(),
    )
}

/// Where the command starts that a piece of text ends with.
fn command_start(piece: &str) -> Option<usize> {
    let mut starts = piece.strip_suffix(']')?.match_indices("[%").map(|(at, _)| at);
    starts.find(|&at| piece[at + 2..].starts_with(|letter: char| letter.is_ascii_alphabetic()))
}

impl From<&str> for Comment {
    fn from(written: &str) -> Comment {
        let mut comment = Comment::default();
        let (mut text_start, mut end) = (0, 0);
        for piece in written.split_inclusive(']') {
            end += piece.len();
            if let Some(start) = command_start(piece) {
                comment.push_text(&written[text_start..end - piece.len() + start]);
                push_words(&mut comment.commands, &piece[start..]);
                text_start = end;
            }
        }
        if comment.commands.is_empty() {
            comment.text = written.to_owned();
        } else {
            comment.push_text(&written[text_start..]);
            comment.text = comment.text.trim().to_owned();
        }
        comment
    }
}

impl From<String> for Comment {
    fn from(written: String) -> Comment {
        written.as_str().into()
    }
}

impl From<Comment> for String {
    fn from(comment: Comment) -> String {
        comment.to_string()
    }
}

impl fmt::Display for Comment {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut gap = "";
        for part in self.commands().chain([self.text()]).filter(|part| !part.is_empty()) {
            write!(f, "{}{part}", std::mem::replace(&mut gap, " "))?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn commands_are_no_part_of_the_text() {
        for (written, text, stored) in [
            (
                " [%eval #-3] Good [%emt\n0:00:04]move. ",
                "Good move.",
                "[%eval #-3] [%emt 0:00:04] ",
            ),
            ("[%csl Gd4][%mdl 512]", "", "[%csl Gd4] [%mdl 512]"),
            ("One\n\ntwo [%x]", "One\n\ntwo", "[%x] "),
            (" 50 [%] [#] [%open ", " 50 [%] [#] [%open ", ""),
        ] {
            let comment = Comment::from(written);
            assert_eq!((comment.text(), comment.to_string()), (text, format!("{stored}{text}")));
        }
    }

    #[test]
    fn editing_the_text_keeps_the_commands() {
        let mut comment = Comment::from("Old [%eval 0.2]");
        comment.set_text("New ");
        assert_eq!((comment.text(), &*comment.to_string()), ("New ", "[%eval 0.2] New "));
        comment.set_text("[%cal Ge2e4]");
        assert_eq!((comment.text(), &*comment.to_string()), ("", "[%eval 0.2] [%cal Ge2e4]"));
    }
}
