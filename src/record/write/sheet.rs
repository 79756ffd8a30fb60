//! Writes a score sheet: a few headings, then White's and Black's moves in two columns.

use super::movetext::{Movetext, signed, starts_row};
use super::pgn::{one_line, reason, special_start};
use crate::record::{Format, Record};
use crate::rules::{ByColor, Color};

/// The most letters in a heading's value.
pub const MAX_VALUE: usize = 250;

/// A numbered row, and the comments and variations that are written under it.
#[derive(Default)]
struct Row {
    number: String,
    cells: ByColor<String>,
    notes: String,
}

pub fn write(record: &Record) -> String {
    let mut text = headings(record) + "\n";
    let mut line = |line: &str| text.extend([line, if line.is_empty() { "" } else { "\n" }]);
    let mut notes = Movetext::new(record, Format::Sheet);
    notes.notes_after(Record::ROOT);
    line(&notes.take());
    let rows = rows(record, notes);
    let lead = |row: &Row| match row.cells[Color::White].as_str() {
        "" => row.number.clone(),
        white => format!("{} {white}", row.number),
    };
    let width = rows.iter().map(|row| lead(row).len()).filter(|&it| it < 60).max().unwrap_or(0);
    for row in &rows {
        line(format!("{:width$}   {}", lead(row), row.cells[Color::Black]).trim_end());
        line(&row.notes);
    }
    if let Some(result) = record.result() {
        // By itself, a score such as 0-0 could be taken for a move.
        let label = if result.is_standard() { "" } else { "Result: " };
        line(&format!("{label}{}", result.score().replace("1/2", "½")));
    }
    text
}

fn headings(record: &Record) -> String {
    // Where the players may agree on any set-up, the sheet always says which.
    let arranged = record.spec().game().options.iter().any(|option| option.key == "setup");
    let start = arranged.then(|| record.position(Record::ROOT).to_string());
    let named = [
        ("Title", &record.title),
        ("White", &record.seats[Color::White].name),
        ("Black", &record.seats[Color::Black].name),
        ("Date", &record.date),
    ];
    let mut headings = vec![("Variant", record.spec().to_string())];
    headings.extend(start.or_else(|| special_start(record)).map(|start| ("Position", start)));
    headings.extend(named.map(|(label, value)| (label, one_line(value, MAX_VALUE))));
    headings.extend(reason(record).map(|reason| ("Reason", reason)));
    headings.retain(|(_, value)| !value.trim().is_empty());
    headings.iter().map(|(label, value)| format!("{label}: {value}\n")).collect()
}

fn rows(record: &Record, mut notes: Movetext) -> Vec<Row> {
    let mut rows: Vec<Row> = Vec::new();
    for (before, id) in record.line(Record::ROOT).zip(record.line(Record::ROOT).skip(1)) {
        let mut row = Row::default();
        if record.node(id).has_notes_before() {
            // No column has room for those, so the move stands among its notes.
            notes.numbered_move(id);
        } else {
            let open = rows.pop_if(|row| row.notes.is_empty() && !starts_row(record, id));
            row = open.unwrap_or_else(|| Row { number: record.move_number(id), ..row });
            let cell = &mut row.cells[record.position(before).turn()];
            let (mv, glyphs) = signed(record, id, Format::Sheet);
            cell.extend([if cell.is_empty() { "" } else { " " }, &mv]);
            cell.extend(glyphs.iter().map(|glyph| format!(" ${glyph}")));
        }
        notes.notes_after(id);
        row.notes = notes.take();
        rows.push(row);
    }
    rows
}
