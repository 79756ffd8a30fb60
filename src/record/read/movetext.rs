//! Puts a game's written moves into lines, and each note with the move that it belongs to.

use std::mem::take;
use std::ops::RangeInclusive;

use crate::record::draft::{Line, Ply};
use crate::record::{Aside, Comment, Verdict};

/// The glyph `=`. Alone in brackets it is a score sheet's sign for a draw offer.
const EQUAL: u8 = 10;
/// The glyphs that speak of the move after them, such as "better is".
const PREFIXES: RangeInclusive<u8> = 140..=145;

pub struct Movetext {
    /// The comment before the game.
    pub preface: Comment,
    pub lines: Vec<Line>,
    /// The variations that are open, each with the line of the file where it opens.
    pub open: Vec<(usize, usize)>,
    /// Whether a move's number or a variation's bracket has come, and the move has not.
    pub awaits_move: bool,
    /// The notes that wait for that move.
    next: Ply,
    /// The line and place of the move that takes comments as asides, after a variation has closed.
    aside_of: Option<(usize, usize)>,
}

impl Default for Movetext {
    fn default() -> Movetext {
        let (preface, open, next) = Default::default();
        let lines = vec![Line::default()];
        Movetext { preface, lines, open, awaits_move: false, next, aside_of: None }
    }
}

impl Movetext {
    pub fn main_line(&self) -> &[Ply] {
        &self.lines[0].moves
    }

    /// The number of the line that moves go to.
    fn current(&self) -> usize {
        self.open.last().map_or(0, |&(line, _)| line)
    }

    fn last_ply(&mut self) -> Option<&mut Ply> {
        let current = self.current();
        self.lines[current].moves.last_mut()
    }

    pub fn add_move(&mut self, id: String, at: usize) {
        let current = self.current();
        self.lines[current].moves.push(Ply { id, at, ..take(&mut self.next) });
        (self.awaits_move, self.aside_of) = (false, None);
    }

    pub fn add_glyph(&mut self, glyph: u8) {
        let leads = self.awaits_move || self.aside_of.is_some() && PREFIXES.contains(&glyph);
        match self.last_ply().filter(|_| !leads) {
            Some(ply) => ply.glyphs.push(glyph),
            None => self.next.glyphs_before.push(glyph),
        }
    }

    pub fn add_comment(&mut self, mut comment: Comment) {
        if self.awaits_move {
            return self.next.comment_before.append(comment);
        }
        let (current, aside_of) = (self.current(), self.aside_of);
        let Some(ply) = self.lines[current].moves.last_mut() else {
            return self.preface.append(comment);
        };
        ply.clock_ms = ply.clock_ms.or_else(|| comment.take_clock());
        ply.result = ply.result.or_else(|| comment.take_result());
        match aside_of {
            Some(place) => self.add_aside(place, Aside { comment, bracketed: false }),
            None => ply.comment.append(comment),
        }
    }

    fn add_aside(&mut self, (line, nth): (usize, usize), aside: Aside) {
        let asides = &mut self.lines[line].moves[nth].asides;
        match asides.last_mut() {
            _ if aside.comment.is_empty() => {}
            Some(last) if !last.bracketed && !aside.bracketed => last.comment.append(aside.comment),
            _ => asides.push(aside),
        }
    }

    /// A result inside a variation is that variation's.
    pub fn add_result(&mut self, result: Option<Verdict>) {
        if let Some(ply) = self.last_ply() {
            ply.result = ply.result.or(result);
        }
    }

    /// No move has come for the notes that wait, so they go to the one before.
    pub fn settle(&mut self) {
        let Ply { comment_before, glyphs_before, .. } = take(&mut self.next);
        self.awaits_move = false;
        self.add_comment(comment_before);
        if let Some(ply) = self.last_ply() {
            ply.glyphs.extend(glyphs_before);
        }
    }

    pub fn open_variation(&mut self, at: usize) {
        let current = self.current();
        let Line { from, after, moves } = &self.lines[current];
        // Before a variation's first move, another one replaces what that one replaces.
        let (from, after) = moves.len().checked_sub(1).map_or((*from, *after), |it| (current, it));
        if from == current {
            self.settle();
        }
        self.lines.push(Line { from, after, moves: Vec::new() });
        self.open.push((self.lines.len() - 1, at));
        self.awaits_move = true;
    }

    pub fn close_variation(&mut self) {
        let closed = self.current();
        if self.last_ply().is_some() {
            self.settle();
            self.open.pop();
            self.aside_of = Some((closed, 0));
        } else {
            self.open.pop();
            self.close_without_moves(closed);
        }
        self.awaits_move = !self.open.is_empty() && self.last_ply().is_none();
    }

    fn close_without_moves(&mut self, closed: usize) {
        let Line { from, after, .. } = self.lines[closed];
        if self.next.comment_before.is_empty() && self.next.glyphs_before == [EQUAL] {
            self.next = Ply { comment_before: "(=)".into(), ..Ply::default() };
        } else if !self.next.comment_before.is_empty() && !self.main_line().is_empty() {
            let place = *self.aside_of.get_or_insert((from, after));
            let comment = take(&mut self.next.comment_before);
            self.add_aside(place, Aside { comment, bracketed: true });
        }
        if self.open.is_empty() || self.last_ply().is_some() {
            self.settle();
        }
    }
}
