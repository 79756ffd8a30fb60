//! `show`: prints a position as a board, with its text and result.

use std::io::{self, Write};

use super::Failure;
use super::setup::Line;
use crate::record::Record;
use crate::rules::AnyPosition;

pub fn run(line: &Line, out: &mut impl Write) -> Result<(), Failure> {
    let record = line.record()?;
    let position = record.position(record.line_end(Record::ROOT));
    board(position, out)?;
    for status in position.status() {
        writeln!(out, "{status}")?;
    }
    writeln!(out, "position: {position}")?;
    let result = record.result().map_or("*".to_owned(), |result| result.to_string());
    Ok(writeln!(out, "result: {result}")?)
}

/// Each square shows its part of the position text, in columns as wide as the longest.
fn board(position: &AnyPosition, out: &mut impl Write) -> io::Result<()> {
    let cells = position.setup().cells;
    let width = cells.iter().map(String::len).max().unwrap_or(1).max(1);
    let mut row = |label: char, texts: Vec<&str>| {
        let line: String = texts.iter().map(|text| format!(" {text:<width$}")).collect();
        writeln!(out, "{label} {}", line.trim_end())
    };
    for (label, rank) in ('1'..='8').rev().zip(cells.chunks(8).rev()) {
        row(label, rank.iter().map(|cell| if cell.is_empty() { "." } else { cell }).collect())?;
    }
    row(' ', vec!["a", "b", "c", "d", "e", "f", "g", "h"])
}
