//! `moves`: lists the legal moves.

use std::io::Write;

use super::Failure;
use super::setup::Line;
use crate::record::Record;
use crate::rules::notation::rivals;

pub fn run(line: &Line, out: &mut impl Write) -> Result<(), Failure> {
    let record = line.record()?;
    let position = record.position(record.line_end(Record::ROOT));
    let mut legal = position.moves();
    legal.sort_by_cached_key(|mv| mv.to_string());
    let rivals = rivals(&**position, &legal);
    for &mv in &legal {
        writeln!(out, "{mv}\t{}\t{}", position.write_among(mv, &rivals), position.after(mv))?;
    }
    Ok(())
}
