//! The commands in comments whose values Stackmate understands: clocks, results and drawings.

use std::fmt;
use std::time::Duration;

use super::draft::millis;
use super::seat::duration;
use super::verdict::{reason_key, reason_of};
use super::{Comment, Verdict};
use crate::rules::Square;

/// The most arrows and circles that are drawn at once.
const MAX_MARKS: usize = 128;

/// What an annotator drew on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Arrow { from: Square, to: Square, color: MarkColor },
    Circle { square: Square, color: MarkColor },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MarkColor {
    Green,
    Red,
    Yellow,
    Blue,
}

impl Mark {
    /// An arrow, or a circle if it ends where it starts.
    pub fn between(from: Square, to: Square, color: MarkColor) -> Mark {
        match from == to {
            true => Mark::Circle { square: from, color },
            false => Mark::Arrow { from, to, color },
        }
    }

    fn squares(self) -> (Square, Square) {
        match self {
            Mark::Arrow { from, to, .. } => (from, to),
            Mark::Circle { square, .. } => (square, square),
        }
    }

    /// Reads `Gd4` or `Rf3e5`.
    fn parse(text: &str) -> Option<Mark> {
        let (color, squares) = text.trim().split_at_checked(1)?;
        let color = match color {
            "G" => MarkColor::Green,
            "R" => MarkColor::Red,
            "Y" => MarkColor::Yellow,
            "B" => MarkColor::Blue,
            _ => return None,
        };
        let (from, to) = squares.split_at_checked(2)?;
        let from = Square::parse(from)?;
        let to = if to.is_empty() { from } else { Square::parse(to)? };
        Some(Mark::between(from, to, color))
    }
}

impl fmt::Display for Mark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let letter = |color: MarkColor| ['G', 'R', 'Y', 'B'][color as usize];
        match *self {
            Mark::Arrow { from, to, color } => write!(f, "{}{from}{to}", letter(color)),
            Mark::Circle { square, color } => write!(f, "{}{square}", letter(color)),
        }
    }
}

impl Comment {
    /// Draws a mark in place of any on the same squares. The very same mark is rubbed out.
    pub fn toggle_mark(&mut self, mark: Mark) {
        let name = if matches!(mark, Mark::Arrow { .. }) { "cal" } else { "csl" };
        let mut items: Vec<String> = Vec::new();
        while let Some(list) = self.take(name, |list| Some(list.to_owned())) {
            items.extend(list.split(',').map(|item| item.trim().to_owned()));
        }
        let was_drawn = items.iter().any(|item| Mark::parse(item) == Some(mark));
        items.retain(|item| Mark::parse(item).is_none_or(|old| old.squares() != mark.squares()));
        items.extend((!was_drawn).then(|| mark.to_string()));
        if !items.is_empty() {
            self.append(Comment::from(format!("[%{name} {}]", items.join(","))));
        }
    }

    /// The circles of `%csl` and the arrows of `%cal`.
    pub fn marks(&self) -> Vec<Mark> {
        let lists = self.values("csl").chain(self.values("cal"));
        lists.flat_map(|list| list.split(',')).filter_map(Mark::parse).take(MAX_MARKS).collect()
    }

    /// Takes out `[%clk 0:04:59.5]`, in milliseconds. Any other form stays, as `1:30` could be
    /// hours or minutes.
    pub(super) fn take_clock(&mut self) -> Option<u32> {
        self.take("clk", |value| {
            let mut parts = value.splitn(3, ':');
            let [hours, minutes]: [u32; 2] =
                [parts.next()?.parse().ok()?, parts.next()?.parse().ok()?];
            let seconds = millis(duration(parts.next()?, 1.0)?);
            let whole = hours.checked_mul(60)?.checked_add(minutes)?.checked_mul(60_000)?;
            whole.checked_add(seconds).filter(|_| minutes < 60 && seconds < 60_000)
        })
    }

    /// Takes out `[%result 0-1,resignation]`, which is how PGN holds the result of a variation.
    pub(super) fn take_result(&mut self) -> Option<Verdict> {
        self.take("result", |value| {
            let mut parts = value.split(',').peekable();
            let mut verdict = Verdict::of_score(parts.next()?)?;
            verdict.on_points = parts.next_if_eq(&"on-points").is_some();
            if let Some(key) = parts.next() {
                verdict.reason = Some(reason_of(key)?);
            }
            parts.next().is_none().then_some(verdict)
        })
    }
}

pub(super) fn clock_command(time: Duration) -> String {
    let (whole, part) = (time.as_secs(), format!(".{:03}", time.subsec_millis()));
    let part = part.trim_end_matches('0').trim_end_matches('.');
    let (hours, minutes, seconds) = (whole / 3600, whole / 60 % 60, whole % 60);
    format!("[%clk {hours}:{minutes:02}:{seconds:02}{part}]")
}

pub(super) fn result_command(verdict: Verdict) -> String {
    let points = verdict.on_points.then_some("on-points");
    let parts = [Some(verdict.score()), points, verdict.reason.map(reason_key)];
    format!("[%result {}]", parts.into_iter().flatten().collect::<Vec<_>>().join(","))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn drawings_are_data_and_what_is_not_understood_is_passed_over() {
        let comment = Comment::from("[%cal Gf3e5, Xa1a2,Bé,Rd4d4] [%csl Yh8] [%calm Ga1a2]");
        let square = |name| Square::parse(name).unwrap();
        let marks = [
            Mark::Circle { square: square("h8"), color: MarkColor::Yellow },
            Mark::Arrow { from: square("f3"), to: square("e5"), color: MarkColor::Green },
            Mark::Circle { square: square("d4"), color: MarkColor::Red },
        ];
        assert_eq!(comment.marks(), marks);
    }

    #[test]
    fn a_mark_is_drawn_recoloured_and_rubbed_out_and_the_rest_stays() {
        let mut comment = Comment::from("[%cal Xa1a2] [%eval 1] Words");
        let square = |name| Square::parse(name).unwrap();
        for (from, to, color, written) in [
            ("e2", "e4", MarkColor::Green, "[%eval 1] [%cal Xa1a2,Ge2e4] Words"),
            ("e2", "e4", MarkColor::Red, "[%eval 1] [%cal Xa1a2,Re2e4] Words"),
            ("d4", "d4", MarkColor::Blue, "[%eval 1] [%cal Xa1a2,Re2e4] [%csl Bd4] Words"),
            ("d4", "d4", MarkColor::Blue, "[%eval 1] [%cal Xa1a2,Re2e4] Words"),
        ] {
            comment.toggle_mark(Mark::between(square(from), square(to), color));
            assert_eq!(comment.to_string(), written);
        }
    }

    #[test]
    fn a_clock_that_is_in_doubt_is_kept_as_written() {
        for value in ["1:30", "90", "-0:00:05", "0:75:00", "0:00:60", "9999999:00:00", "0:1:2:3"] {
            let written = format!("[%clk {value}]");
            let mut comment = Comment::from(&*written);
            assert_eq!((comment.take_clock(), comment.to_string()), (None, written));
        }
        let mut comment = Comment::from("[%clk 1:30] [%clk 1:00:02.5] [%emt 2]");
        assert_eq!(comment.take_clock(), Some(3_602_500));
        assert_eq!(comment.to_string(), "[%clk 1:30] [%emt 2]");
    }
}
